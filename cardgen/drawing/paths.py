"""Outlines: sequences of segments, told apart by their length.

A segment is `(x, y, MOVE)`, a line `(x, y)`, a curve `(x1, y1, x2, y2, x, y)` or `CLOSE`.
Outlines are tuples, so `+` joins them into one shape.
"""

from collections.abc import Iterable

from cardgen.drawing.geometry import Matrix, Point, Rect

Segment = tuple[float, ...]
Outline = tuple[Segment, ...]
MOVE = 0.0
CLOSE: Segment = ()
_ARC = 0.5522847498  # A cubic with handles this long is a quarter circle.


def polyline(points: Iterable[Point]) -> Outline:
    first, *rest = points
    return ((*first, MOVE), *rest)


def polygon(points: Iterable[Point]) -> Outline:
    return (*polyline(points), CLOSE)


def rectangle(box: Rect, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius) if radius > 0 else polygon(box.corners)


def ellipse(box: Rect) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Rect, across: float, down: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    dx, dy = across * (1 - _ARC), down * (1 - _ARC)
    return (
        (left + across, top, MOVE),
        (right - across, top),
        (right - dx, top, right, top + dy, right, top + down),
        (right, bottom - down),
        (right, bottom - dy, right - dx, bottom, right - across, bottom),
        (left + across, bottom),
        (left + dx, bottom, left, bottom - dy, left, bottom - down),
        (left, top + down),
        (left, top + dy, left + dx, top, left + across, top),
        CLOSE,
    )


def points_of(segment: Segment) -> list[Point]:
    return list(zip(segment[0::2], segment[1::2]))


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        tuple(value for point in points_of(segment) for value in matrix.apply(point))
        + ((MOVE,) if len(segment) == 3 else ())
        for segment in outline
    )


def bounds(outline: Outline) -> Rect:
    """Curve handles count, so this can be a little larger than the ink."""
    return Rect.around(point for segment in outline for point in points_of(segment))
