"""Seeded dice and shuffles for many treks at once, and means from as many as it takes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgen.balance.measure import Z_95, Estimate

Array = NDArray[Any]
_DICE, _SHARES, _SHUFFLES = range(3)


class Randomness:
    """Each array has a column for each trek, and is the same whenever it is asked for.

    So variants of a deck meet the same dice, and what differs between them is not chance.
    """

    def __init__(self, treks: int, *seed: int) -> None:
        self.treks, self._seed = treks, seed
        self._known: dict[tuple[int, ...], Array] = {}
        self._shuffles: dict[tuple[int, ...], _Shuffle] = {}

    def generator(self, *key: int) -> np.random.Generator:
        return np.random.Generator(np.random.SFC64([*key, len(key), *self._seed]))

    def _once(self, draw: Callable[[np.random.Generator], Array], *key: int) -> Array:
        if key not in self._known:
            self._known[key] = draw(self.generator(*key))
        return self._known[key]

    def dice(self, turn: int, count: int, sides: int) -> Array:
        shape = (count, self.treks)
        return self._once(
            lambda rng: rng.integers(1, sides + 1, shape, np.int16).astype(np.int8),
            *(_DICE, turn, count, sides),
        )

    def shares(self, turn: int, count: int) -> Array:
        """`count` rows of numbers from 0 up to 1."""
        shape = (count, self.treks)
        return self._once(lambda rng: rng.random(shape, np.float32), _SHARES, turn, count)

    def card(self, pile: int, size: int, turn: int, without: int | None = None) -> Array:
        """Which of a pile's cards comes up on `turn`. An empty pile is shuffled afresh."""
        shuffle, depth = divmod(turn, size - (without is not None))
        key = (_SHUFFLES, pile, size, shuffle)
        if key not in self._shuffles:
            self._shuffles[key] = _Shuffle(size, self.treks, self.generator(*key))
        # The bottom card is picked first, so that it can stand in for one that is taken out.
        picked = self._shuffles[key].pick
        cards = picked((depth + 1) % size)
        return cards if without is None else np.where(cards == without, picked(0), cards)


class _Shuffle:
    """Decodes a random Lehmer code as far as it is needed, so a large pile costs no more."""

    def __init__(self, size: int, treks: int, rng: np.random.Generator) -> None:
        self._size, self._treks, self._rng = size, treks, rng
        self._digits: list[Array] = []
        self._cards: list[Array] = []

    def pick(self, index: int) -> Array:
        while len(self._cards) <= index:
            left = self._size - len(self._cards)
            digit = self._rng.integers(0, left, self._treks, np.int16)
            cards = digit.copy()
            for earlier in reversed(self._digits):
                cards += cards >= earlier
            self._digits.append(digit)
            self._cards.append(cards)
        return self._cards[index]


Treks = Mapping[str, Array]
"""For each measure, its value in every trek. A share's values are true or false.
Every game gives `cards`, the number turned, by which work is counted."""

SHARE_WITHIN, MEAN_WITHIN = 0.003, 0.01
_PILOT, _BATCH, _FEWEST_BATCHES = 200, 30_000, 3
# Work is counted in cards turned, so that a deck of long treks is slower only by so much.
_BATCH_CARDS, _MOST_CARDS = 400_000, 10_000_000
_USUAL_CARDS = 10


@dataclass
class _Sums:
    count: int = 0
    total: float = 0
    squares: float = 0
    is_share: bool = False

    def add(self, values: Array) -> None:
        self.is_share = values.dtype == bool
        numbers = values.astype(float)
        self.count += len(numbers)
        self.total += float(numbers.sum())
        self.squares += float(np.square(numbers).sum())

    def estimate(self) -> Estimate:
        mean = self.total / self.count
        variance = max(0.0, self.squares / self.count - mean**2)
        return Estimate(mean, Z_95 * (variance / self.count) ** 0.5)

    @property
    def precise(self) -> bool:
        mean, ci95 = self.estimate()
        return ci95 <= (SHARE_WITHIN if self.is_share else MEAN_WITHIN * mean)


@dataclass(frozen=True)
class Sample:
    """`rough` names the measures that the limit on work left short of the promised precision."""

    estimates: dict[str, Estimate]
    treks: int
    rough: list[str]

    @property
    def means(self) -> dict[str, float]:
        return {name: estimate.mean for name, estimate in self.estimates.items()}

    def affordable(self, treks: int) -> int:
        """`treks`, or fewer if they are long ones."""
        return max(_PILOT, int(treks * min(1, _USUAL_CARDS / self.estimates["cards"].mean)))


def sample(play: Callable[[Randomness], Treks], promised: Iterable[str], *seed: int) -> Sample:
    """Plays until the `promised` shares are within 0.3 points, and the means within 1%."""
    pilot = play(Randomness(_PILOT, *seed, 0))
    batch = max(_PILOT, min(_BATCH, int(_BATCH_CARDS / pilot["cards"].mean())))
    sums = {name: _Sums() for name in pilot}
    rough = wanted = list(promised)
    played = sums["cards"]
    while (rough or played.count < _FEWEST_BATCHES * batch) and played.total < _MOST_CARDS:
        for name, values in play(Randomness(batch, *seed, 1 + played.count)).items():
            sums[name].add(values)
        rough = [name for name in wanted if not sums[name].precise]
    estimates = {name: each.estimate() for name, each in sums.items()}
    return Sample(estimates, played.count, rough)


def estimate_of(values: Array) -> Estimate:
    sums = _Sums()
    sums.add(values)
    return sums.estimate()


def means(treks: Treks) -> dict[str, float]:
    return {name: float(values.mean()) for name, values in treks.items()}


def worst(values: Array) -> int:
    """What only one trek in twenty exceeds."""
    rank = int(np.ceil(0.95 * len(values))) - 1
    return round(float(np.partition(values, rank)[rank]))
