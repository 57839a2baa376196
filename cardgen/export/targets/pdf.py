"""The print-ready PDF: one side to a page, with bleed, TrimBox and BleedBox."""

from cardgen.drawing import Page
from cardgen.export.edition import Edition
from cardgen.export.sizes import Size
from cardgen.findings import Findings
from cardgen.layout.face import Face
from cardgen.output import Output
from cardgen.progress import track
from cardgen.render.pdf import write_pdf

VENDOR = "any printer that takes a PDF"


def size_for(size: Size) -> Size:
    return size


def export(edition: Edition, output: Output, findings: Findings) -> None:
    deck = edition.deck
    two_sided = any(design.back for design in edition.designs)
    blank = Face(deck.size, (), ())
    pages: list[Page] = []
    for design in edition.designs:
        sides = (design.front, design.back or blank) if two_sided else (design.front,)
        pages += [side.page() for side in sides] * design.count
    title = " · ".join(filter(None, [deck.title, deck.spec.notice]))
    output.write(
        f"{edition.named(f'{deck.name}-print-ready')}.pdf",
        write_pdf(track(pages, "Exporting"), title),
    )
