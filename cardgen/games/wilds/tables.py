"""The two tables in a Wilds deck's file, and the small changes that the tuner may make to them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator

from cardgen.balance.dice import parse_dice
from cardgen.balance.edits import Edit
from cardgen.balance.values import Modifier, listed, one_of, plain_keys, tidied, whole
from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, Stop
from cardgen.deck.model import Deck
from cardgen.sources.card import identifier
from cardgen.sources.validate import Schema, validate

_SIDES = (1, 2, 3, 4, 6, 8, 10, 12)
_FARTHEST = 4
JOKER = "Joker"
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
SUITS = ("clubs", "diamonds", "hearts", "spades")
SUIT_SIGNS = "♣♦♥♠"
TRAITS = ("Agility", "Smarts", "Spirit", "Strength", "Vigor", "Survival")
RANK_WORDS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}

read_rank = one_of(
    "rank", (*RANKS, JOKER), {word.lower(): rank for rank, word in RANK_WORDS.items()}
)
read_suit = one_of(
    "suit", SUITS, dict(zip([*SUIT_SIGNS, *(suit[:-1] for suit in SUITS)], SUITS * 2))
)
read_trait = one_of("trait", TRAITS, {"vigour": "Vigor"})


def _roll_text(value: Any) -> str:
    """As a card prints it, such as 2d6+1. A roll of 0 is empty."""
    text = re.sub(r"(?<!\d)d", "1d", tidied(value).lower().replace(" ", "").replace("−", "-"))
    if max(map(abs, parse_dice(text or "0").span())) > limits.DICE_RESULTS:
        raise ValueError(f"'{text}' is a roll that can pass the limit of {limits.DICE_RESULTS:,}.")
    return text.lstrip("0") if text.isdecimal() else text


RollText = Annotated[str, BeforeValidator(_roll_text)]


class Atmosphere(Schema):
    """What a suit does."""

    name: str
    traits: Annotated[tuple[str, ...], BeforeValidator(listed(read_trait))] = ()
    penalty: Modifier = -2
    lethal: bool = False
    text: str = ""
    icon: str = ""


class Terrain(Schema):
    """What some ranks do."""

    ranks: Annotated[tuple[str, ...], BeforeValidator(listed(read_rank))]
    name: str
    trait: Annotated[str, BeforeValidator(lambda value: value and read_trait(value))] = ""
    modifier: Modifier = 0
    draws: Annotated[int, BeforeValidator(whole(0, 4))] = 0
    free: Annotated[int, BeforeValidator(whole(0, 5))] = 0
    everyone: bool = False
    fatigue: RollText = ""
    lost_hours: RollText = ""
    lost_days: RollText = ""
    deed: str = ""
    text: str = ""
    failure: str = ""
    icon: str = ""

    def modifier_in(self, atmosphere: Atmosphere | None) -> int:
        named = atmosphere and self.trait in atmosphere.traits
        return self.modifier + (atmosphere.penalty if atmosphere and named else 0)


class WildsTables(Schema):
    model_config = Schema.model_config | {"extra": "ignore"}  # Layouts may have their own.

    atmospheres: dict[
        Annotated[str, BeforeValidator(read_suit)],
        Annotated[Atmosphere, BeforeValidator(plain_keys)],
    ]
    terrains: list[Annotated[Terrain, BeforeValidator(plain_keys)]]

    def terrain(self, rank: Any) -> Terrain | None:
        return next((row for row in self.terrains if rank in row.ranks), None)


def tables_of(deck: Deck, findings: Findings) -> WildsTables:
    if "tables" not in deck.document.data:
        message = (
            "A Wilds deck needs 'tables', with 'atmospheres' and 'terrains'. "
            "'cardgen new FOLDER --from elven-wilds' starts one."
        )
        raise InputError("missing-key", message, deck.document.place("rules"))
    if not (tables := validate(WildsTables, deck.document, findings, "tables")):
        raise Stop
    return tables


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
