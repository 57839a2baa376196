"""The small changes that the tuner may make to the tables of a Wilds deck."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.balance.edits import Edit
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.wilds.tables import Roll, read_suit, tables_of
from cardgen.sources.card import identifier

_SIDES = (1, 2, 3, 4, 6, 8, 10, 12)
_FARTHEST = 4


def edits(deck: Deck) -> Iterator[Edit]:
    tables, typed = tables_of(deck, Findings()), deck.document.data["tables"]

    def edit(table: str, key: Any, name: str, field: str, before: Any, after: Any) -> Edit:
        rows = typed[table].copy()
        rows[key] = {identifier(column): value for column, value in rows[key].items()}
        rows[key][field] = str(after)
        for words in ("text", "failure"):
            if isinstance(before, str) and "d" in before and words in rows[key]:
                rows[key][words] = rows[key][words].replace(before, after)
        data = deck.document.data | {"tables": typed | {table: rows}}
        edited = replace(deck, document=replace(deck.document, data=data))
        return Edit(name, field, before, after, lambda _: edited)

    for suit in typed["atmospheres"]:
        air = tables.atmospheres[read_suit(suit)]
        for penalty in (air.penalty - 1, air.penalty + 1):
            if -_FARTHEST <= penalty <= -1:
                yield edit("atmospheres", suit, air.name, "penalty", air.penalty, penalty)
    for index, row in enumerate(tables.terrains):
        for modifier in (row.modifier - 1, row.modifier + 1):
            if row.trait and abs(modifier) <= _FARTHEST:
                yield edit("terrains", index, row.name, "modifier", row.modifier, modifier)
        for field in ("fatigue", "lost_hours", "lost_days"):
            for roll in _neighbours(Roll.parse(getattr(row, field))):
                yield edit("terrains", index, row.name, field, getattr(row, field), str(roll))


def _neighbours(roll: Roll) -> list[Roll]:
    """The same roll on the next die down and the next die up."""
    if not roll.dice:
        return [Roll(plus=plus) for plus in (roll.plus - 1, roll.plus + 1) if plus > 0 < roll.plus]
    smaller = [sides for sides in _SIDES if sides < roll.sides][-1:]
    larger = [sides for sides in _SIDES if sides > roll.sides][:1]
    return [
        roll._replace(sides=sides) if sides > 1 else Roll(plus=max(1, roll.dice + roll.plus))
        for sides in smaller + larger
    ]
