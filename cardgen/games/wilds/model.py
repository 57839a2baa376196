"""A Wilds deck with a party at the table, and the checks that the party makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardgen.balance.treks.plan import Plan
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.wilds.dice import chance
from cardgen.games.wilds.party import Errant, Settings
from cardgen.games.wilds.tables import JOKER, Atmosphere, Roll, Tables, Terrain, tables_of
from cardgen.sources.card import Card

ROUNDS, NEEDED, COLLAPSE = 5, 5, 3
HOURS_A_CARD = Roll(1, 4)
WOODSMAN_BONUS, EXIT_MODIFIER = 2, -4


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
class Trek:
    cards: Sequence[Card]
    tables: Tables
    party: tuple[Errant, ...]
    settings: Settings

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


def trek_of(deck: Deck, plan: Plan) -> Trek:
    return Trek(deck.cards, tables_of(deck, Findings()), plan.party, plan.settings)
