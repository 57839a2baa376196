"""Outlines as polygons, to ask what they cover."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.drawing import IDENTITY, Matrix, Outline, Point, Rect, paths


class Region(NamedTuple):
    """`lines` are its subpaths, flattened. As an area, each is closed."""

    lines: tuple[tuple[Point, ...], ...]
    bounds: Rect
    even_odd: bool = False

    def edges(self, closed: bool = True) -> Iterator[tuple[Point, Point]]:
        for line in self.lines:
            yield from pairwise((*line, line[0]) if closed else line)

    def holds(self, point: Point) -> bool:
        (x, y), winding = point, 0
        if not self.bounds.contains(Rect(x, y, 0, 0)):
            return False
        for (x0, y0), (x1, y1) in self.edges():
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
        return bool(winding % 2 if self.even_odd else winding)

    def crosses(self, start: Point, end: Point, closed: bool = True) -> bool:
        """Whether its edge passes between the two points."""
        return any(
            _left(a, b, start) != _left(a, b, end) and _left(start, end, a) != _left(start, end, b)
            for a, b in self.edges(closed)
        )

    def touches(self, rect: Rect) -> bool:
        """Whether its edge may enter `rect`."""
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        return any(
            min(x0, x1) < right
            and max(x0, x1) > left
            and min(y0, y1) < bottom
            and max(y0, y1) > top
            for (x0, y0), (x1, y1) in self.edges()
        )


def _left(a: Point, b: Point, point: Point) -> bool:
    return (b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])


@lru_cache(maxsize=2048)
def region(outline: Outline, matrix: Matrix = IDENTITY, even_odd: bool = False) -> Region:
    lines = paths.flattened(paths.transformed(outline, matrix))
    every = [point for line in lines for point in line] or [(0, 0)]
    return Region(tuple(tuple(line) for line in lines if line), Rect.around(every), even_odd)
