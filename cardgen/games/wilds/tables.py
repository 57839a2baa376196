"""The two tables in a Wilds deck's file, which its cards and the solver both read."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from cardgen.balance.dice import parse_dice
from cardgen.balance.values import Modifier, listed, one_of, plain_keys, tidied, whole
from cardgen.basics.findings import Findings, InputError, Stop
from cardgen.deck.model import Deck
from cardgen.sources.validate import Schema, validate

_HIGHEST_ROLL = 20_000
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
    if max(map(abs, parse_dice(text or "0").span())) > _HIGHEST_ROLL:
        raise ValueError(f"'{text}' is a roll that can pass the limit of {_HIGHEST_ROLL:,}.")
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
