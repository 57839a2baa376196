"""The plaque that a material draws on, and the cuts and marks that materials share."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from random import Random
from typing import TypeVar

from cardgen.drawing import paths
from cardgen.drawing.color import Color, Paint
from cardgen.drawing.geometry import Point, Rect
from cardgen.drawing.nodes import Node, Shape
from cardgen.drawing.paths import Outline, Segment

LIGHT = Color.parse("#fffaf0")
_Item = TypeVar("_Item")
_SUN = (-0.5, -0.87)  # Up and to the left.


class Plaque:
    """Textures are translucent, so one drawing suits every colour of ground.

    `surface` is clipped to the edge and `fittings` are not. `lines` stand for both in low ink.
    """

    def __init__(
        self, material: str, width: float, height: float, shape: Outline | None, trim: Color | None
    ) -> None:
        self.width, self.height, self.trim = width, height, trim
        self.box = Rect(0, 0, width, height)
        self.short = min(width, height)
        self.rng = Random(f"{material} {width} {height}")
        ring = ring_of(shape) if shape else []
        self.given = ring if len(ring) > 2 else None
        self.edge: list[Point] = self.given or self.box.corners
        self.casts_shadow = True
        self.is_dark = False
        self.surface: list[Node] = []
        self.fittings: list[Node] = []
        self.lines: list[Segment] = []

    @property
    def outline(self) -> Outline:
        return paths.polygon(self.edge)

    def pale(self, strength: float) -> Color:
        """For pale marks behind the words, which show far more on a dark ground."""
        return LIGHT.faded(strength * 0.3 if self.is_dark else strength)

    def cut(self, corners: Sequence[Point]) -> None:
        """Gives it the material's own shape, unless the layout gave it one."""
        self.edge = self.given or list(corners)

    def roughen(self, step: float, depth: float) -> None:
        points = spaced(self.edge, step) if self.given else resampled(self.edge, step, self.rng)
        self.edge = inset(points, lambda _: depth * self.rng.random() ** 2)

    def fill(self, outlines: Iterable[Outline], paint: Paint) -> None:
        if joined := tuple(chain.from_iterable(outlines)):
            self.surface.append(Shape(joined, paint))

    def stroke(self, outlines: Iterable[Outline], colour: Color, width: float) -> None:
        if joined := tuple(chain.from_iterable(outlines)):
            self.surface.append(Shape(joined, None, colour, width))

    def sketch(self, outlines: Iterable[Outline]) -> None:
        self.lines += chain.from_iterable(outlines)

    def spots(self, area_each: float) -> list[Point]:
        """Random places, one for each so many square points."""
        count = min(round(self.width * self.height / area_each), 600)
        return [
            (self.rng.uniform(0, self.width), self.rng.uniform(0, self.height))
            for _ in range(count)
        ]

    def speckle(self, area_each: float, size: float, colour: Color) -> None:
        radii = ((spot, size * self.rng.uniform(0.4, 1)) for spot in self.spots(area_each))
        self.fill((self.blot(spot, radius, radius, 5) for spot, radius in radii), colour)

    def blot(self, centre: Point, across: float, down: float, corners: int = 14) -> Outline:
        reaches = [self.rng.uniform(0.72, 1) for _ in range(corners)]
        turns = (math.tau * corner / corners for corner in range(corners))
        return paths.polygon(
            (centre[0] + across * reach * math.cos(turn), centre[1] + down * reach * math.sin(turn))
            for turn, reach in zip(turns, reaches)
        )

    def darken_edge(self, colour: Color, depth: float, steps: int = 5) -> None:
        for step in range(steps, 0, -1):
            self.stroke([self.outline], colour, 2 * depth * step / steps)

    def bevel(self, outer: Sequence[Point], inner: Sequence[Point], dark: Color, by: float) -> None:
        """Lights each facet between two rings. A negative `by` sinks it."""
        facets = defaultdict(list)
        for (a, a_in), (b, b_in) in around(list(zip(outer, inner))):
            x, y = direction(a, b)
            lit = (y * _SUN[0] - x * _SUN[1]) * math.copysign(1, by)
            facets[round(lit * 6)].append(paths.polygon([a, b, b_in, a_in]))
        for level, outlines in sorted(facets.items()):
            colour = LIGHT if level > 0 else dark
            self.fill(outlines, colour.faded(abs(by) * max(abs(level), 1) / 6))


def around(ring: Sequence[_Item]) -> Iterator[tuple[_Item, _Item]]:
    return pairwise([*ring, ring[0]])


def direction(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def resampled(ring: Sequence[Point], step: float, rng: Random) -> list[Point]:
    """The same ring with a point about every `step`, unevenly."""
    points = []
    for start, end in around(ring):
        count = max(round(math.dist(start, end) / step), 1)
        shares = ((index + rng.uniform(-0.35, 0.35)) / count for index in range(1, count))
        points += [start, *(between(start, end, share) for share in shares)]
    return points


def spaced(ring: Sequence[Point], step: float) -> list[Point]:
    """Points at equal distances round a ring."""
    length = sum(math.dist(start, end) for start, end in around(ring))
    step = length / max(round(length / step), 3)
    points, along = [], step / 2
    for start, end in around(ring):
        side = math.dist(start, end)
        while along < side:
            points.append(between(start, end, along / side))
            along += step
        along -= side
    return points


def inset(ring: Sequence[Point], depth: float | Callable[[int], float]) -> list[Point]:
    """A clockwise ring moved inwards, by one depth or by a depth for each point."""
    points = []
    for index, point in enumerate(ring):
        ax, ay = direction(ring[index - 1], point)
        bx, by = direction(point, ring[(index + 1) % len(ring)])
        reach = (depth(index) if callable(depth) else depth) / max(1 + ax * bx + ay * by, 0.5)
        points.append((point[0] - (ay + by) * reach, point[1] + (ax + bx) * reach))
    return points


def chamfered(box: Rect, *cuts: float) -> list[Point]:
    """A box with its corners cut off, clockwise from the top left."""
    a, b, c, d = (max(cut, 0.05) for cut in (cuts * 4)[:4])
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    upper = [(left, top + a), (left + a, top), (right - b, top), (right, top + b)]
    return [
        *upper,
        (right, bottom - c),
        (right - c, bottom),
        (left + d, bottom),
        (left, bottom - d),
    ]


def sliver(line: Sequence[Point], width: float) -> Outline:
    """A mark that tapers to both ends, as a gouge leaves. The line runs more or less level."""
    swell = [width / 2 * math.sin(math.pi * i / (len(line) - 1)) for i in range(len(line))]
    above = [(x, y - half) for (x, y), half in zip(line, swell)]
    below = [(x, y + half) for (x, y), half in zip(line, swell)]
    return paths.polygon([*above, *reversed(below)])


def disc(centre: Point, radius: float) -> Outline:
    return paths.ellipse(Rect(*centre, 0, 0).grown(radius))


def wave(rng: Random, length: float) -> Callable[[float], float]:
    """Smooth noise between -1 and 1, with crests about `length` apart."""
    parts = [(math.tau / length * pace, rng.uniform(0, math.tau)) for pace in (1, 2.3, 4.9)]
    return lambda x: sum(
        weight * math.sin(x * pace + phase)
        for weight, (pace, phase) in zip((0.58, 0.28, 0.14), parts)
    )


def ring_of(outline: Outline) -> list[Point]:
    """The outline's first loop as a clockwise ring."""
    points = paths.flattened(outline)[0]
    ring = [a for a, b in around(points) if math.dist(a, b) > 0.02] or points
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in around(ring))
    return ring if area >= 0 else ring[::-1]
