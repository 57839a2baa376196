"""The small changes that the tuner may make to the tables of a Wilds deck."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.balance.dice import parse_dice
from cardgen.balance.edits import Edit
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.wilds.tables import read_suit, tables_of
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
            for roll in _neighbours(getattr(row, field)):
                yield edit("terrains", index, row.name, field, getattr(row, field), roll)


def _neighbours(roll: str) -> list[str]:
    """The same roll on the next die down and the next die up."""
    lowest = parse_dice(roll or "0").span()[0]
    if not (die := re.search(r"d(\d+)", roll)):
        return [str(number) for number in (lowest - 1, lowest + 1) if number > 0 < lowest]
    smaller = [sides for sides in _SIDES if sides < int(die[1])][-1:]
    larger = [sides for sides in _SIDES if sides > int(die[1])][:1]
    return [
        roll.replace(die[0], f"d{sides}", 1) if sides > 1 else str(max(1, lowest))
        for sides in smaller + larger
    ]
