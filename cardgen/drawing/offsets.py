"""The shape that lies a fixed distance inside or outside any outline, as a safe zone does."""

from functools import lru_cache

import pyclipper

from cardgen.drawing import paths
from cardgen.drawing.paths import Outline

_UNITS = 1000  # To a point. Clipper works in whole numbers.
_CURVE_STEPS = 32

_Polygons = list[list[tuple[int, int]]]


@lru_cache(maxsize=64)
def inset(outline: Outline, distance: float) -> Outline:
    """Outside it, if `distance` is negative. A loop within a loop is a hole.

    The result's edges run clockwise round what it holds. It is empty if nothing is left.
    """
    offset = pyclipper.PyclipperOffset(arc_tolerance=_UNITS / 50)
    for loop in pyclipper.SimplifyPolygons(_polygons(outline), pyclipper.PFT_EVENODD):
        offset.AddPath(loop, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    loops = ([(x / _UNITS, y / _UNITS) for x, y in p] for p in offset.Execute(-distance * _UNITS))
    return tuple(segment for loop in loops for segment in paths.polygon(loop))


def covers(outer: Outline, inner: Outline) -> bool:
    """Whether none of `inner` lies outside `outer`, or in one of its holes."""
    if not outer:
        return False
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(_polygons(outer), pyclipper.PT_CLIP)
    for loop in filter(pyclipper.Area, _polygons(inner)):
        clipper.AddPath(loop, pyclipper.PT_SUBJECT)
    return not clipper.Execute(pyclipper.CT_DIFFERENCE, pyclipper.PFT_NONZERO)


def _polygons(outline: Outline) -> _Polygons:
    lines = paths.flattened(outline, _CURVE_STEPS)
    return [[(round(x * _UNITS), round(y * _UNITS)) for x, y in line] for line in lines]
