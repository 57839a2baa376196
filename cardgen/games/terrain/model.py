"""A terrain deck with a party at the table, and the choices that the party makes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardgen.deck.model import Deck
from cardgen.games.terrain.cards import ENCOUNTERS, of_kind
from cardgen.games.terrain.party import (
    FREE_DICE,
    MEAN_DAMAGE,
    Player,
    Rating,
    TerrainSettings,
    chance,
)
from cardgen.games.treks.rules import Plan
from cardgen.sources.card import Card

HIGHEST_DIE, MOST_MOMENTUM = 5, 6


class Attempt(NamedTuple):
    """A test that a player could take. `best` is its chance with every die they would buy."""

    skill: str
    rating: Rating
    difficulty: int
    dice: int
    best: float

    @property
    def chance(self) -> float:
        return chance(self.rating, self.difficulty, self.dice)


class Response(NamedTuple):
    """How a player meets an obstacle."""

    chance: float
    pays_first: bool
    pays_on_miss: bool

    @property
    def pays(self) -> float:
        if self.pays_first:
            return 1.0
        return 1 - self.chance if self.pays_on_miss else 0.0

    @property
    def is_hurt(self) -> float:
        return 0.0 if self.pays_first or self.pays_on_miss else 1 - self.chance


@dataclass(frozen=True)
class TerrainTrek:
    """`terrain` and `encounters` hold each design once, with its count."""

    terrain: Sequence[Card]
    encounters: Sequence[Card]
    party: tuple[Player, ...]
    settings: TerrainSettings
    goal: int

    def attempt(self, player: int, card: Card, die: int) -> Attempt:
        skill, other = card.get("skill"), card.get("other")
        return best_attempt(self.party[player], skill, other, die, self.settings)

    def leader(self, waiting: Iterable[int], card: Card, die: int) -> int:
        return max(sorted(waiting), key=lambda player: self.attempt(player, card, die).best)

    def response(self, player: int, obstacle: Card) -> Response:
        rating = self.party[player].rating(obstacle.get("skill"))
        passes, worth = chance(rating, obstacle.get("difficulty")), self.settings.doom_worth
        if worth is None:
            return Response(passes, passes < self.settings.skip_below, False)
        saving = obstacle.get("damage") * MEAN_DAMAGE - obstacle.get("doom") * worth
        return Response(passes, False, saving > 1e-9)


def trek_of(deck: Deck, plan: Plan) -> TerrainTrek:
    terrain, encounters = of_kind(deck, "terrain"), of_kind(deck, *ENCOUNTERS)
    return TerrainTrek(terrain, encounters, plan.party, plan.settings, plan.goal)


@lru_cache(maxsize=20_000)
def best_attempt(
    player: Player, skill: str, other: int, die: int, settings: TerrainSettings
) -> Attempt:
    choices = [(skill, die), *((name, die + other) for name in player.improvise if name != skill)]
    most = FREE_DICE + settings.extra_dice
    name, difficulty = max(choices, key=lambda c: chance(player.rating(c[0]), c[1], most))
    rating = player.rating(name)
    enough = (n for n in range(FREE_DICE, most) if chance(rating, difficulty, n) >= settings.aim)
    return Attempt(name, rating, difficulty, next(enough, most), chance(rating, difficulty, most))
