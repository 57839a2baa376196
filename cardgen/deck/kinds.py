"""The kinds of part that a game has. Each answers for how it is treated."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PartKind:
    called: str
    """What a list says of it where it has no cards to show."""
    has_cards: bool = True
    """Its rows are drawn one by one, so they can be themed, filtered, listed and measured.
    Any other kind has only a stand-in for a card, and may show the game's other parts."""
    has_pages: bool = False
    """It is read one page after another."""
    is_for_reading: bool = False
    """At an online table it is opened, and not dealt."""
    is_packed: bool = True
    """It goes in the box, and on the table."""
    sides_to_a_leaf: int = 1
    """How many of its Designs one piece of paper or card carries."""
    turn: int = 0
    """When it is laid out. A document may show the cards, and a box holds them all."""


PIECES = PartKind("no cards")
SHEETS = PartKind("no cards", is_for_reading=True)
BOOKLET = PartKind("no cards", has_pages=True, is_for_reading=True)
DOCUMENT = PartKind(
    "a document", has_cards=False, has_pages=True, is_for_reading=True, sides_to_a_leaf=2, turn=1
)
BOX = PartKind("a box", has_cards=False, is_packed=False, turn=2)
