"""The print-ready PDF: one side to a page, with bleed, TrimBox and BleedBox."""

from collections.abc import Iterable

from cardgen.basics.findings import Findings
from cardgen.basics.output import Output
from cardgen.basics.progress import track
from cardgen.drawing import Page
from cardgen.export.options import TargetOptions
from cardgen.export.vendors.presses import is_for_press, press_for
from cardgen.layout.edition import Edition, GameEdition
from cardgen.render.pdf import write_pdf
from cardgen.sizes.table import Size

VENDOR = "any printer that takes a PDF"
OPTIONS = ("cmyk", "profile")


def size_for(size: Size) -> Size:
    return size.unlisted()


def export(game: GameEdition, output: Output, findings: Findings, options: TargetOptions) -> None:
    if is_for_press("pdf", options):
        _export_cmyk(game, output, findings, options)
        return
    for part in game.parts:
        file = output.stage(f"{game.named(f'{game.stem_of(part)}-print-ready')}.pdf")
        write_pdf(file, _pages(part), part.credit(), lossless=True, bookmarks=part.bookmarks)


def _export_cmyk(
    game: GameEdition, output: Output, findings: Findings, options: TargetOptions
) -> None:
    from cardgen.check.press import check_for_press
    from cardgen.render.press.flattening import without_blends
    from cardgen.render.press.pdfx import write_x4

    for part in game.parts:
        press = press_for("pdf", options, {*findings.waived, *part.deck.spec.waive})
        with findings.of_part(part.deck.part, part.deck.spec.waive) as own:
            check_for_press(part, press, own)
        name = f"{game.named(f'{game.stem_of(part)}-print-ready-cmyk')}.pdf"
        pages = (without_blends(page, press).page for page in _pages(part))
        write_x4(output.stage(name), pages, part.credit(), press)


def _pages(edition: Edition) -> Iterable[Page]:
    two_sided = any(design.back for design in edition.designs)
    pages: list[Page] = []
    for design in edition.designs:
        sides = (design.front, edition.back_of(design)) if two_sided else (design.front,)
        pages += [side.page() for side in sides] * design.count
    return track(pages, "Exporting")
