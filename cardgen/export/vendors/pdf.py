"""The print-ready PDF: one side to a page, with bleed, TrimBox and BleedBox."""

from collections.abc import Iterable

from cardgen.basics.findings import Findings
from cardgen.basics.output import Output
from cardgen.basics.progress import track
from cardgen.drawing import Page
from cardgen.export.options import TargetOptions
from cardgen.export.vendors.presses import checked_press, is_for_press
from cardgen.layout.edition import Edition, GameEdition
from cardgen.render.pdf import write_pdf

VENDOR = "any printer that takes a PDF"


def export(game: GameEdition, output: Output, findings: Findings, options: TargetOptions) -> None:
    for part in game.parts:
        stem, pages = f"{game.stem_of(part)}-print-ready", _pages(part)
        if not is_for_press("pdf", options):
            file = output.stage(f"{game.named(stem)}.pdf")
            write_pdf(file, pages, part.credit(), lossless=True, bookmarks=part.bookmarks)
            continue
        from cardgen.render.press.flattening import without_blends
        from cardgen.render.press.pdfx import write_x4

        press = checked_press("pdf", part, options, findings)
        file = output.stage(f"{game.named(f'{stem}-cmyk')}.pdf")
        write_x4(file, (without_blends(page, press).page for page in pages), part.credit(), press)


def _pages(edition: Edition) -> Iterable[Page]:
    two_sided = any(design.back for design in edition.designs)
    pages: list[Page] = []
    for design in edition.designs:
        sides = (design.front, edition.back_of(design)) if two_sided else (design.front,)
        pages += [side.page() for side in sides] * design.count
    return track(pages, "Exporting")
