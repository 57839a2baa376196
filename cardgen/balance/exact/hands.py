"""The chance that a hand meets several needs at once."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.balance.measure import Z_95, Estimate

Kinds = Mapping[tuple[float, ...], int]
"""The number of cards of each kind. A kind is what such a card adds to each need's total."""
CountRange = tuple[float, float]

HANDS_DEALT = 200_000
_MOST_STATES, _MOST_WORK = 4_000_000, 250_000_000
_CARDS_A_BATCH = 2_000_000
_SLACK = 1e-9


class _Tally(NamedTuple):
    """A need in whole numbers, with each kind's `steps` from 0 up. Totals stop at `top`."""

    steps: list[int]
    low: int
    high: int
    top: int


def chance_of_hand(kinds: Kinds, draw: int, needs: Sequence[CountRange], seed: int = 1) -> Estimate:
    """Exact, unless that is too much work: then hands are dealt, and `ci95` is above 0."""
    return _chance(tuple(sorted(kinds.items())), draw, tuple(needs), seed)


@lru_cache(maxsize=4096)
def _chance(
    kinds: tuple[tuple[tuple[float, ...], int], ...],
    draw: int,
    needs: tuple[CountRange, ...],
    seed: int,
) -> Estimate:
    values, copies = zip(*kinds)
    tallies = [_tally(column, copies, draw, need) for column, need in zip(zip(*values), needs)]
    if any(tally.low > tally.high for tally in tallies):
        return Estimate(0.0)
    alike: Counter[tuple[int, ...]] = Counter()
    for index, count in enumerate(copies):
        alike[tuple(min(tally.steps[index], tally.top) for tally in tallies)] += count
    states = (draw + 1) * math.prod(tally.top + 1 for tally in tallies)
    cards_added = sum(min(count, draw) for count in alike.values())
    if states > _MOST_STATES or states * cards_added > _MOST_WORK:
        return _dealt(np.array(values), copies, draw, needs, seed)
    return Estimate(_counted(alike, draw, tallies))


def _tally(values: Sequence[float], copies: Sequence[int], draw: int, need: CountRange) -> _Tally:
    """A hand has a fixed size, so the same amount may be taken off every card."""
    exact = [Fraction(str(value)) for value in values]
    least, common = min(exact), math.lcm(*(value.denominator for value in exact))
    wholes = [int((value - least) * common) for value in exact]
    divisor = math.gcd(*wholes) or 1
    steps = [whole // divisor for whole in wholes]
    reach, left = 0, draw
    for step, count in sorted(zip(steps, copies), reverse=True):
        reach, left = reach + step * min(count, left), max(0, left - count)

    def in_steps(bound: float) -> Fraction:
        return (Fraction(str(bound)) - least * draw) * common / divisor

    low = max(0, math.ceil(in_steps(need[0]))) if math.isfinite(need[0]) else 0
    high = min(reach, math.floor(in_steps(need[1]))) if math.isfinite(need[1]) else reach
    return _Tally(steps, low, high, top=low if high == reach else high + 1)


def _counted(kinds: Mapping[tuple[int, ...], int], draw: int, tallies: Sequence[_Tally]) -> float:
    """Takes the kinds in turn, and keeps the chance of each hand size and set of totals.

    Cards drawn each on a coin's toss, given that `draw` of them were, are a fair hand. Counting
    that way keeps every figure between 0 and 1, however large the deck.
    """
    toss = draw / (sum(kinds.values()) + 1)
    chances = np.zeros([draw + 1, *(tally.top + 1 for tally in tallies)])
    chances.flat[0] = 1
    for steps, count in kinds.items():
        taken, chances = chances, chances * _binomial(0, count, toss)
        for drawn in range(1, min(count, draw) + 1):
            taken = taken[:-1]
            for axis, step in enumerate(steps, 1):
                taken = _raised(taken, axis, step)
            chances[drawn:] += taken * _binomial(drawn, count, toss)
    hands = chances[draw]
    met = hands[tuple(slice(tally.low, tally.high + 1) for tally in tallies)]
    return float(f"{met.sum() / hands.sum():.13g}")


def _binomial(drawn: int, count: int, toss: float) -> float:
    ways = math.log(math.comb(count, drawn))
    return math.exp(ways + drawn * math.log(toss) + (count - drawn) * math.log1p(-toss))


def _raised(chances: NDArray[Any], axis: int, step: int) -> NDArray[Any]:
    """With `step` added to one total. The last place holds all that are at or past it."""
    if not step:
        return chances
    raised = np.zeros_like(chances)
    before, after = chances.swapaxes(0, axis), raised.swapaxes(0, axis)
    after[step:-1] = before[: -step - 1]
    after[-1] = before[-step - 1 :].sum(axis=0)
    return raised


def _dealt(
    values: NDArray[Any], copies: Sequence[int], draw: int, needs: Sequence[CountRange], seed: int
) -> Estimate:
    rng, (low, high) = np.random.default_rng(seed), np.array(needs).T
    batch, met = max(1, _CARDS_A_BATCH // len(copies)), 0
    for start in range(0, HANDS_DEALT, batch):
        size = min(batch, HANDS_DEALT - start)
        totals = rng.multivariate_hypergeometric(copies, draw, size, method="count") @ values
        met += int(((totals >= low - _SLACK) & (totals <= high + _SLACK)).all(axis=1).sum())
    # Agresti and Coull's interval, which is not empty when every hand went one way.
    centre = (met + 2) / (HANDS_DEALT + 4)
    return Estimate(met / HANDS_DEALT, Z_95 * math.sqrt(centre * (1 - centre) / HANDS_DEALT))


def with_redraws(once: Estimate, redraws: int) -> Estimate:
    """Each redraw is a fresh hand from the whole deck."""
    if not redraws:
        return once
    lowest = max(0.0, once.mean - once.ci95)
    return Estimate(
        1 - (1 - once.mean) ** (redraws + 1), once.ci95 * (redraws + 1) * (1 - lowest) ** redraws
    )


def chance_of_any(wanted: int, cards: int, draw: int) -> float:
    """That a hand holds at least one of the `wanted` cards."""
    draw = min(draw, cards)
    return 1 - math.comb(cards - wanted, draw) / math.comb(cards, draw)
