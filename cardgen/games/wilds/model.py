"""Savage Worlds trait rolls, the errants who make them, and a Wilds deck with them at the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from cardgen.balance.values import Modifier, tidied, whole
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.treks.rules import Plan
from cardgen.games.wilds.tables import JOKER, Atmosphere, Terrain, WildsTables, tables_of
from cardgen.sources.card import Card
from cardgen.sources.validate import Schema

ROUNDS, NEEDED, COLLAPSE = 5, 5, 3
HOURS_DIE = 4
WOODSMAN_BONUS, EXIT_MODIFIER = 2, -4
DICE = (4, 6, 8, 10, 12)
WILD_DIE, SUCCESS = 6, 4
PACK, JOKERS, CLUBS = 54, 2, 13
ACTION_MODIFIERS = {"joker": 2, "plain": 0, "club": -2}


def _reaches(sides: int, total: int) -> Fraction:
    """The chance that a die which rolls again on its top face comes to `total` or more."""
    aces, short = divmod(max(total - 1, 0), sides)
    return Fraction(sides - short, sides ** (aces + 1))


@cache
def chance(sides: int, modifier: int = 0, successes: int = 1) -> Fraction:
    """Of at least so many successes, from the higher of a trait die and the Wild Die."""
    total = SUCCESS * successes - modifier
    return 1 - (1 - _reaches(sides, total)) * (1 - _reaches(WILD_DIE, total))


def action_chances(woodsman: bool) -> dict[str, float]:
    """A Woodsman keeps the better of two cards."""
    dealt = 2 if woodsman else 1
    joker = 1 - comb(PACK - JOKERS, dealt) / comb(PACK, dealt)
    club = comb(CLUBS, dealt) / comb(PACK, dealt)
    return {"joker": joker, "plain": 1 - joker - club, "club": club}


class WildsSettings(Schema):
    """What `--set` changes."""

    task_modifier: Modifier = -2
    stop_early: bool = True


def _sides(value: Any) -> int:
    typed = tidied(value).lower().replace(" ", "").removeprefix("1d").removeprefix("d")
    if typed not in map(str, DICE):
        raise ValueError(f"'{tidied(value)[:60]}' is not one of d4, d6, d8, d10 and d12.")
    return int(typed)


Die = Annotated[int, BeforeValidator(_sides)]


class Errant(Schema):
    """Traits are the sides of their dice."""

    name: Annotated[str, BeforeValidator(tidied)] = Field(min_length=1, max_length=60)
    agility: Die
    smarts: Die
    spirit: Die
    strength: Die = 6
    vigor: Die
    survival: Die
    woodsman: bool = False
    bennies: Annotated[int, BeforeValidator(whole(0, 20))] = 0

    def die(self, trait: str) -> int:
        return int(getattr(self, trait.lower()))


class Check(NamedTuple):
    errant: int
    sides: int
    modifier: int

    @property
    def chance(self) -> float:
        return float(chance(self.sides, self.modifier))


@lru_cache(maxsize=4096)
def checks(party: tuple[Errant, ...], trait: str, modifier: int, woodcraft: bool) -> list[Check]:
    """Each errant's check. `woodcraft` gives a Woodsman their bonus."""
    bonus = WOODSMAN_BONUS if woodcraft else 0
    return [
        Check(index, errant.die(trait), modifier + (bonus if errant.woodsman else 0))
        for index, errant in enumerate(party)
    ]


def likeliest(choices: Sequence[Check]) -> Check:
    return max(choices, key=lambda check: chance(check.sides, check.modifier))


@dataclass(frozen=True)
class WildsTrek:
    cards: Sequence[Card]
    tables: WildsTables
    party: tuple[Errant, ...]
    settings: WildsSettings

    def rows(self, card: Card) -> tuple[Terrain, Atmosphere | None]:
        rank = card.get("rank")
        terrain = next(row for row in self.tables.terrains if rank in row.ranks)
        return terrain, None if rank == JOKER else self.tables.atmospheres[card.get("suit")]

    def checks(self, card: Card, fatigue: int = 0) -> list[Check]:
        """Each errant's check on this card, before action cards; none if it asks for none."""
        terrain, atmosphere = self.rows(card)
        if not terrain.trait:
            return []
        task = 0 if terrain.free else self.settings.task_modifier
        modifier = terrain.modifier_in(atmosphere) + task - fatigue
        woodcraft = bool(terrain.free) and terrain.trait == "Survival"
        return checks(self.party, terrain.trait, modifier, woodcraft)

    @property
    def exit_check(self) -> Check:
        return likeliest(checks(self.party, "Survival", EXIT_MODIFIER, True))


def trek_of(deck: Deck, plan: Plan) -> WildsTrek:
    return WildsTrek(deck.cards, tables_of(deck, Findings()), plan.party, plan.settings)
