"""The print-ready PDF: one side to a page, with bleed, TrimBox and BleedBox."""

from collections.abc import Callable, Iterable

from cardgen.basics.findings import Findings
from cardgen.basics.output import Output
from cardgen.basics.progress import track
from cardgen.drawing import Group, Matrix, Node, Page, Rect, Shape, SpotColor, paths
from cardgen.export.options import TargetOptions
from cardgen.export.vendors.presses import checked_press, is_for_press
from cardgen.layout.edition import Edition, GameEdition
from cardgen.layout.face import Face
from cardgen.render.pdf import write_pdf
from cardgen.sizes.boxes import die_line, folds_of

VENDOR = "any printer that takes a PDF"
# The names that most presses look for. Such a line overprints, and is not itself printed.
_CUT = SpotColor.named("CutContour", (0, 1, 0, 0))
_FOLD = SpotColor.named("Crease", (1, 0, 0, 0))
_DIE_LINE_WIDTH = 0.5


def export(game: GameEdition, output: Output, findings: Findings, options: TargetOptions) -> None:
    for part in game.parts:
        stem = f"{game.stem_of(part)}-print-ready"
        pages = _pages(part, _with_die_lines if options.die_lines else Face.page)
        if not is_for_press("pdf", options):
            file = output.stage(f"{game.named(stem)}.pdf")
            write_pdf(file, pages, part.credit(), lossless=True, bookmarks=part.bookmarks)
            continue
        from cardgen.render.press.flattening import without_blends
        from cardgen.render.press.pdfx import write_x4

        press = checked_press("pdf", part, options, findings)
        file = output.stage(f"{game.named(f'{stem}-cmyk')}.pdf")
        write_x4(file, (without_blends(page, press).page for page in pages), part.credit(), press)


def _pages(edition: Edition, page_of: Callable[[Face], Page]) -> Iterable[Page]:
    two_sided = any(design.back for design in edition.designs)
    pages: list[Page] = []
    for design in edition.designs:
        sides = [design.stacked_front, *([edition.back_of(design)] if two_sided else [])]
        pages += [page_of(side) for side in sides] * design.count
    return track(pages, "Exporting")


def _with_die_lines(face: Face) -> Page:
    """A box's page grows where its flaps run past its picture."""
    size, cut = face.size, die_line(face.size)
    nodes: list[Node] = [face.art, Shape(cut, None, _CUT, _DIE_LINE_WIDTH)]
    if folds := folds_of(size):
        nodes.append(Shape(folds, None, _FOLD, _DIE_LINE_WIDTH, cap=0))
    trim, paper = size.trim, size.bleed
    if size.panels:
        trim = paths.bounds(cut)
        paper = Rect.enclosing([paper, trim.grown(size.bleed_across)])
    matrix = Matrix.move(-paper.x, -paper.y)
    return Page(paper.width, paper.height, [Group(nodes, matrix)], matrix.bounds(trim))
