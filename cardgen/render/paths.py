"""Outlines and line styles as PDF operators."""

import math
from functools import lru_cache

from cardgen.drawing import Matrix, Outline, Shape
from cardgen.drawing.paths import Close, Curve, Line, Move
from cardgen.render.objects import array, numbers


class PathWriter:
    """Writes outlines as operators, each only once: a painted form uses one several times."""

    def __init__(self) -> None:
        # By `id`, as hashing is slow. The outline is held so that no other can take its id.
        self._written: dict[tuple[int, int], tuple[Outline, str]] = {}

    def of(self, outline: Outline, matrix: Matrix) -> str:
        """Coordinates are written to within 0.02 pt on paper, and no finer."""
        decimals = max(0, math.ceil(math.log10(max(matrix.zoom, 1e-6) * 25)))
        if (key := (id(outline), decimals)) not in self._written:
            formats = _formats(decimals)
            path = " ".join([formats[type(segment)] % segment for segment in outline])
            self._written[key] = outline, path
        return self._written[key][1]


def line_style(shape: Shape) -> str:
    mitre = f"{numbers(shape.mitre_limit)} M " if shape.join == 0 else ""
    width, dash = numbers(shape.stroke_width), array(*shape.dash)
    return f"{width} w {shape.cap} J {shape.join} j {mitre}{dash} 0 d "


@lru_cache
def _formats(decimals: int) -> dict[type, str]:
    point = f"%.{decimals}f %.{decimals}f "
    return {Move: f"{point}m", Line: f"{point}l", Curve: f"{point * 3}c", Close: "h"}
