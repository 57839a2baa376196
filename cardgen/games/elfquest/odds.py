"""Exact odds for a newly rolled member of a tribe, with no Psionics talent or experience."""

from functools import cache
from math import prod

from cardgen.games.elfquest.dice import parse_dice
from cardgen.games.elfquest.schema import Tables, Tribe


def expected_scores(tribe: Tribe, tables: Tables) -> dict[str, float]:
    dice = parse_dice(tables.score.dice, ("base",))
    ranges = {name: tribe.characteristics[name] for name in tables.characteristics}
    return {
        name: float(dice.odds(base=each.base).clip(each.min, each.max).mean())
        for name, each in ranges.items()
    }


def ability_odds(tribe: Tribe, tables: Tables) -> tuple[dict[str, float], float]:
    """The chance of each ability, counting those that another brings, and the chance of none."""
    born = {name: chance / 100 for name, chance in tables.chances(tribe).items()}

    @cache
    def chance_of(name: str, leading_to: frozenset[str]) -> float:
        """Exact so long as no ability leads to another by two routes."""
        missed = (
            1 - chance_of(other, leading_to | {name}) * ability.brings[name] / 100
            for other, ability in tables.abilities.items()
            if name in ability.brings and other not in leading_to | {name}
        )
        return 1 - (1 - born.get(name, 0)) * prod(missed)

    odds = {name: chance_of(name, frozenset()) for name in tables.abilities}
    return {name: p for name, p in odds.items() if p}, prod(1 - p for p in born.values())
