"""DriveThruCards: one PDF/X-1a, with each card's back and then its face."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardgen.basics.findings import Findings, InputError
from cardgen.basics.output import Output
from cardgen.basics.progress import track
from cardgen.drawing import Page
from cardgen.export.options import TargetOptions
from cardgen.export.vendors.presses import checked_press
from cardgen.layout.edition import Edition, GameEdition
from cardgen.layout.face import Face
from cardgen.sizes.size import Size
from cardgen.sizes.table import with_vendors_bleed

if TYPE_CHECKING:
    from cardgen.render.press.inks import Press

VENDOR = "DriveThruCards"


def size_for(size: Size) -> Size:
    if size.kind != "cards" or size.cut:
        raise InputError(
            "no-such-product",
            f"{VENDOR} prints decks of plain cards, and '{size.name}' is not one. "
            "Pick the decks with --part, or export --to pdf --cmyk.",
        )
    return with_vendors_bleed(size).unlisted()


def export(game: GameEdition, output: Output, findings: Findings, options: TargetOptions) -> None:
    from cardgen.render.press.pdfx import write_x1a

    for part in game.parts:
        press = checked_press("drivethrucards", part, options, findings)
        with findings.of_part(part.deck.part, part.deck.spec.waive) as own:
            if part.deck.size.name != "poker":
                own.note("check-size", f"Check that {VENDOR} sells this size of card.")
            name = f"{game.named(f'{game.stem_of(part)}-drivethrucards')}.pdf"
            write_x1a(output.stage(name), _pages(part, press, own), part.credit(), press)


def _pages(edition: Edition, press: "Press", findings: Findings) -> Iterator[Page]:
    from cardgen.render.press.flattening import TEXT_PPI, flattened

    turn = 90 if edition.deck.size.turned else 0
    flat: dict[tuple[str, int], Page] = {}
    with_text_in_picture: list[tuple[str, str]] = []

    def page_of(face: Face, turn: int, card: str) -> Page:
        if (key := (face.digest, turn)) not in flat:
            flat[key], words = flattened(face.page(turn=turn), press)
            if words.strip():
                with_text_in_picture.append((card, words.strip()))
        return flat[key]

    for design in track(edition.designs, "Exporting"):
        back = page_of(edition.back_of(design), -turn, design.name)
        yield from [back, page_of(design.stacked_front, turn, design.name)] * design.count
    if with_text_in_picture:
        card, words = with_text_in_picture[0]
        message = (
            f"Text such as '{words[:40]}' is translucent or under something translucent, which "
            f"PDF/X-1a forbids, so it is part of a {TEXT_PPI} ppi picture. "
            f"Sides with such text: {len(with_text_in_picture)}."
        )
        findings.note("flattened-text", message, card=card)
