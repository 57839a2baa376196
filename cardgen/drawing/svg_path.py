"""SVG path data, such as "M0 0 L10 5 Z", as an Outline."""

from functools import lru_cache

from fontTools.pens.basePen import BasePen

from cardgen.drawing.geometry import Point
from cardgen.drawing.paths import CLOSE, Curve, Line, MoveTo, Outline, Segment


class OutlinePen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []

    def _moveTo(self, point: Point) -> None:
        self.segments.append(MoveTo(*point))

    def _lineTo(self, point: Point) -> None:
        self.segments.append(Line(*point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(Curve(*first, *second, *end))

    def _closePath(self) -> None:
        self.segments.append(CLOSE)


@lru_cache(maxsize=1024)
def parse_path(data: str) -> Outline:
    from fontTools.svgLib import path as svg

    pen = OutlinePen()
    try:
        svg.parse_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        pen.segments.clear()
    if not pen.segments or not isinstance(pen.segments[0], MoveTo):
        raise ValueError(f"'{data[:40]}' is not SVG path data, such as 'M0 0 L10 5 L0 10 Z'.")
    return tuple(pen.segments)
