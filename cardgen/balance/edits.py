"""One small change to a deck."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cardgen.balance.values import with_fields
from cardgen.basics.values import as_text, tidy
from cardgen.check.expressions import cell_number
from cardgen.deck.model import Deck
from cardgen.sources.card import Card

COUNT = "count"


class Edit(NamedTuple):
    """One value changed by one step. `card` is the card before it, or None for a game's table."""

    subject: str
    field: str
    before: float | str
    after: float | str
    apply: Callable[[Deck], Deck]
    card: Card | None = None

    @property
    def cell(self) -> tuple[str, str]:
        return self.card.identity if self.card else self.subject, self.field


def with_card(deck: Deck, changed: Card) -> Deck:
    """`changed` takes the place of the card with its identity. With no copies, it is dropped."""
    cards = (changed if card.identity == changed.identity else card for card in deck.cards)
    return replace(deck, cards=[card for card in cards if card.count])


def count_edit(card: Card, copies: int) -> Edit:
    changed = replace(card, count=copies)
    return Edit(card.label, COUNT, card.count, copies, lambda deck: with_card(deck, changed), card)


def field_edit(card: Card, field: str, number: float) -> Edit:
    typed, number = card.get(field), tidy(number)
    changed = with_fields(card, {field: written_like(typed, number)})
    before = cell_number(typed) or 0
    return Edit(card.label, field, before, number, lambda deck: with_card(deck, changed), card)


def written_like(cell: object, number: float) -> float | str:
    """With the plus sign or the decimal comma that the cell had."""
    if not isinstance(cell, str):
        return number
    text = as_text(number).replace(".", "," if "," in cell else ".")
    return f"+{text}" if cell.startswith("+") and number >= 0 else text
