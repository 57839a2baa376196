"""Outlines with corners that are each rounded by their own amount."""

import math
from collections.abc import Sequence

from cardgen.drawing.geometry import Point, Rect
from cardgen.drawing.paths import CLOSE, Curve, Line, Move, Outline, Segment

HEX_LENGTH = 2 / math.sqrt(3)  # From point to point, where flat to flat is 1.


def rounded_polygon(points: Sequence[Point], radii: Sequence[float]) -> Outline:
    """Its angles must be equal. Radii that would overlap all shrink alike, as they do in CSS."""
    turn = 2 * math.pi / len(points)
    cuts = [max(radius, 0) * math.tan(turn / 2) for radius in radii]
    sides = [(math.dist(points[i - 1], points[i]), cuts[i - 1] + cuts[i]) for i in range(len(cuts))]
    shrink = min([1, *(length / needed for length, needed in sides if needed)])
    handle = 1 - 4 / 3 * math.tan(turn / 4) / math.tan(turn / 2)
    segments: list[Segment] = []
    for index, (corner, cut) in enumerate(zip(points, cuts)):
        before, after, cut = points[index - 1], points[(index + 1) % len(points)], cut * shrink
        segments.append((Line if index else Move)(*_towards(corner, before, cut)))
        if cut:
            first, second = (_towards(corner, end, cut * handle) for end in (before, after))
            segments.append(Curve(*first, *second, *_towards(corner, after, cut)))
    return (*segments, CLOSE)


def hexagon(box: Rect, radius: float = 0) -> Outline:
    """The largest regular one in the box. It stands on a point, unless the box is the wider."""
    is_flat = box.width > box.height + 0.01
    reach = min(min(box[2:]) * HEX_LENGTH, max(box[2:])) / 2
    angles = (math.radians(60 * corner + (0 if is_flat else 30)) for corner in range(6))
    x, y = box.centre
    points = [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for angle in angles]
    return rounded_polygon(points, [radius] * 6)


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
