"""A way along an outline, to put things at distances on it."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain, groupby, pairwise

from cardgen.drawing.geometry import Matrix, Point
from cardgen.drawing.paths import Outline, flattened

_STEPS_OF_A_CURVE = 32


class Route:
    def __init__(self, points: Sequence[Point]) -> None:
        self._points = [point for point, _ in groupby(points)]
        steps = (math.dist(*pair) for pair in pairwise(self._points))
        self._distances = list(accumulate(steps, initial=0.0))
        self.length = self._distances[-1]

    @staticmethod
    def of(outline: Outline) -> "Route":
        return Route(list(chain.from_iterable(flattened(outline, _STEPS_OF_A_CURVE))))

    def point_at(self, distance: float) -> Point:
        if not self.length:
            return self._points[0]
        index = min(max(bisect_right(self._distances, distance), 1), len(self._points) - 1)
        (x, y), (next_x, next_y) = self._points[index - 1 : index + 1]
        start, end = self._distances[index - 1 : index + 1]
        share = (distance - start) / (end - start or 1)
        return x + (next_x - x) * share, y + (next_y - y) * share

    def at(self, distance: float, width: float = 0) -> Matrix:
        """Takes the origin to that point, and the x axis along the way, as `width` of it runs."""
        reach = max(width / 2, 0.01)
        (x, y), (far_x, far_y) = self.point_at(distance - reach), self.point_at(distance + reach)
        turn = Matrix.turn(math.degrees(math.atan2(far_y - y, far_x - x)))
        return turn.then(Matrix.move(*self.point_at(distance)))

    def beside(self, offset: float) -> "Route":
        """The same way, that far to its left."""
        return Route([self.at(distance).apply((0, -offset)) for distance in self._distances])
