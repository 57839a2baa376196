"""Exact odds of 2d20 tests."""

from functools import cache
from typing import NamedTuple

import numpy as np

SIDES, FREE_DICE, MOST_BOUGHT = 20, 2, 3
COMBAT_DIE = (1, 2, 0, 0, 1, 1)
MEAN_DAMAGE = sum(COMBAT_DIE) / len(COMBAT_DIE)


class Rating(NamedTuple):
    """How good a player is at one skill."""

    target: int
    focus: int = 0
    trained: bool = True

    @property
    def complication(self) -> int:
        """The lowest face that is one."""
        return SIDES if self.trained else SIDES - 1

    def score(self, face: int) -> int:
        return (face <= self.target) + (face <= self.focus)


@cache
def _ways(rating: Rating, dice: int) -> list[int]:
    """The number of rolls that give each score."""
    scores = np.bincount([rating.score(face) for face in range(1, SIDES + 1)])
    return [int(ways) for ways in np.convolve(scores, _ways(rating, dice - 1))] if dice else [1]


@cache
def chance(rating: Rating, difficulty: int, dice: int = FREE_DICE) -> float:
    """One division of whole numbers, so equal chances compare as equal."""
    return float(sum(_ways(rating, dice)[difficulty:]) / SIDES**dice)
