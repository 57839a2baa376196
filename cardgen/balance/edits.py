"""One small change to a deck."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cardgen.balance.values import with_fields
from cardgen.basics.values import Number, as_text, number_of, tidy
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
    number = tidy(number)
    changed = with_fields(card, {field: written_like(card.value(field), number)})
    before = card.number(field) or 0
    return Edit(card.label, field, before, number, lambda deck: with_card(deck, changed), card)


def written_like(cell: object, number: float) -> float | str:
    """As the cell was written: 4 for 3 is '+4' for '+3', '4 gold' for '3 gold', '2GG' for '1GG'."""
    if not isinstance(cell, Number):
        return Number(as_text(number), number) if isinstance(cell, str) else number
    if cell.is_format:
        return Number(as_text(number), number, is_format=True)
    rewritten = figures_changed(cell, number)
    return Number(rewritten or as_text(number), number)


def figures_changed(cell: Number, number: float) -> str | None:
    """None where the figures alone cannot make the change, as from GG to 1."""
    if cell.is_format or number_of(str(cell)) == cell.number:
        return f"+{as_text(number)}" if cell[:1] == "+" and number >= 0 else as_text(number)
    if not (found := re.search(r"\d(?:[\d.,' ’]*\d)?", cell)) or min(cell.number, number) < 0:
        return None
    number, before = (each * (100 if "%" in cell else 1) for each in (number, cell.number))
    # Pips, and the later items of a list, stay as they are.
    rest = before - int(found[0]) if found[0].isdecimal() else 0
    if number < rest:
        return None
    is_comma = before != int(before) and found[0].rfind(",") > found[0].rfind(".")
    figures = as_text(tidy(number - rest)).replace(".", "," if is_comma else ".")
    return cell[: found.start()] + figures + cell[found.end() :]
