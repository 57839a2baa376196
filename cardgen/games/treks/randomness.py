"""Seeded dice and shuffles for many treks at once."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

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
