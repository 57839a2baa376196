"""What a print-and-play PDF tells its reader: which parts it holds, and how to make them."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.export.home.imposition import Way, box_name, has_backs, way_of
from cardgen.export.home.phrases import Phrase
from cardgen.export.home.printer import Printer
from cardgen.export.home.sheets import Run
from cardgen.layout.edition import Edition, GameEdition
from cardgen.sizes.counting import counted


class Entry(NamedTuple):
    """A row of the list of parts. `name` is the part as its Sheets name it."""

    name: str
    title: str
    holds: str
    making: str


_MAKING: dict[Way, Phrase] = {
    "pieces": Phrase.CUT_AT_MARKS,
    "tiles": Phrase.FOLLOW_MAP,
    "pages": Phrase.READY,
    "reading": Phrase.READY,
    "box": Phrase.MAKE_BOX,
}


def entries(game: GameEdition, printer: Printer) -> Iterator[Entry]:
    for part in game.parts:
        deck = part.deck
        count = counted(deck.size, part.copies, printer.translate)
        title = deck.name if deck.title == game.title else deck.title
        yield Entry(deck.name, title, count, printer.say(_making(part, printer)))
        if part.box:
            title = printer.say(Phrase.TUCK_BOX_OF, title=title)
            count = counted(part.box.size, 1, printer.translate)
            yield Entry(box_name(part), title, count, printer.say(_MAKING["box"]))


def _making(part: Edition, printer: Printer) -> Phrase:
    way, size = way_of(part, printer), part.deck.size
    if way == "folded":
        return Phrase.STAPLE_LONG if printer.flip == "long" else Phrase.STAPLE_SHORT
    if way == "tiles" and has_backs(part, printer):
        return Phrase.BACK_TO_BACK
    if way != "pieces":
        return _MAKING[way]
    if printer.backs == "fold" and has_backs(part, printer):
        return Phrase.FOLD_AND_CUT
    if size.kind in ("tokens", "tile", "board"):
        return Phrase.MOUNT
    return Phrase.CUT_OUTLINES if size.shape in ("circle", "hex") else _MAKING[way]


def pages_in_words(run: Run, name: str) -> str:
    spans = run.spans(name)
    return ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in spans)


def steps(printer: Printer) -> list[str]:
    check_backs = [Phrase.HOLD_UP] if printer.backs == "duplex" else []
    advice = [Phrase.MEASURE, *check_backs, Phrase.STOCK, Phrase.KNIFE]
    return [printer.instructions, *map(printer.say, advice)]
