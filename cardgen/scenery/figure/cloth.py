"""Cloth and hair that hang by their weight and move in the wind."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from cardgen.drawing import Outline, Point
from cardgen.scenery.shapes import Knot, between, blob, join, knots, polar, sampled

# A cloth's patterns run from 0 to 10: across to its lit edge, and down to its hem.
WHOLE = "1.2,10.15 2.4,9.75! 3.4,10.2 5,10.25 5.7,9.8! 7,10.25 8.6,10.1"
TORN = "1,8.8! 1.8,10.2! 2.6,9.3 3,7.8! 3.8,10.6! 5,9.2! 5.8,10! 6.8,8.4! 7.6,10.4! 8.8,9.2!"
_FOLDS = (
    "5.8,2! 6.2,7 7,10.6! 5.4,10.6! 5.6,7;3,2.4! 2.8,7 3,10.6! 1.6,10.6! 2.1,7",
    "8.6,3! 8.6,10.6! 7,10.6! 7.9,7;5.6,2! 3.8,7 2.8,10.6! 1.4,10.6! 3.1,6.6",
    "6,2! 6.8,7 7.2,10.6! 5.6,10.6! 6,7;2.4,3! 3.4,10.6! 2,10.6!",
)


class Cutting(NamedTuple):
    """One flat piece of a person. In colour, all whose `role` does not glow merge into one.
    `tone` is its own colour, and `folds` are its marks as an accent or in line art."""

    role: str
    tone: str
    outline: Outline
    folds: Outline = ()


def placed(points: str, move: Callable[[float, float], Point]) -> list[Knot]:
    """Typed points, moved, with their corners kept."""
    return [
        (*move(x, y), 1) if word.endswith("!") else move(x, y)
        for word, (x, y) in zip(points.split(), knots(points))
    ]


def flow(
    root: Point, start: float, end: float, length: float, wave: float = 0, phase: float = 0
) -> list[Point]:
    """Five points that leave at one heading, and wave their way round to another."""
    points = [root]
    for share in (0.1, 0.4, 0.7, 1):
        heading = start + (end - start) * share**0.6 + wave * math.sin(phase + share * 6) * share
        points.append(polar(*points[-1], length / 4, heading))
    return points


def drape(
    role: str, tone: str, back: list[Point], front: list[Point], rng: Random, hem: str = WHOLE
) -> Cutting:
    """Cloth that hangs between two edges."""
    edges = sampled(back, 3), sampled(front, 3)

    def on_cloth(across: float, down: float) -> Point:
        steps = down / 10 * (len(edges[0]) - 1)
        step = min(max(int(steps), 0), len(edges[0]) - 2)
        one, other = (between(e[step][:2], e[step + 1][:2], steps - step) for e in edges)  # type: ignore[arg-type]
        x, y = between(one, other, across / 10)
        return x, y - across * (10 - across) * down / 110

    foot = (*back[-1], 1), *placed(hem, on_cloth), (*front[-1], 1)
    outline = blob([*back[:-1], *foot, *front[-2::-1]])
    folds = join(blob(placed(shape, on_cloth)) for shape in rng.choice(_FOLDS).split(";"))
    return Cutting(role, tone, outline, folds)
