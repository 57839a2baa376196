"""Faults that show when the cut drifts: art with no bleed, and thin borders."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardgen.basics.units import MM
from cardgen.check.layers import BoxLayer, PaintedArea, paint_at
from cardgen.check.regions import region
from cardgen.drawing import Color, Point, Rect
from cardgen.layout.face import Box
from cardgen.sizes.size import BLEED, Size

_STEP = 2 * MM
_AT_CUT = 0.4  # Points inside the cut.
_ENOUGH_BLEED = 2.9 * MM  # So that art made with 3 mm passes where 1/8 in is asked for.
_SHORTEST_RUN = 4  # In steps. A slanting band leaves a shorter gap as it crosses the bleed.
_BORDER, _BORDER_PART = 0.7, 0.12  # Shares of the cut's length.
_UNSEEN = 0.04  # The largest change in a colour channel that makes no visible edge.


class _Probe(NamedTuple):
    """A point on the cut, and the direction inwards."""

    x: float
    y: float
    dx: float
    dy: float

    def at(self, depth: float) -> Point:
        return self.x + self.dx * depth, self.y + self.dy * depth


@lru_cache(maxsize=16)
def _probes(size: Size) -> list[_Probe]:
    cuts = list(region(size.outline()).edges())
    if size.is_two_piece:
        # The rim of each wall, clockwise. The paper wraps on over it.
        walls = [size.areas[name].corners for name in ("top", "right", "bottom", "left")]
        cuts = [(wall[side], wall[(side + 1) % 4]) for side, wall in enumerate(walls)]
    elif size.panels:
        # A box's other edges are folds, or are hidden inside it.
        left, back = size.areas["left"].corners, size.areas["back"].corners
        cuts = [(left[3], left[0]), (back[0], back[1]), (back[2], back[3])]
    probes, along = [], _STEP / 2
    for (x0, y0), (x1, y1) in cuts:
        length = math.dist((x0, y0), (x1, y1))
        while along < length:
            dx, dy = (x1 - x0) / length, (y1 - y0) / length
            probes.append(_Probe(x0 + dx * along, y0 + dy * along, -dy, dx))
            along += _STEP
        along -= length
    return probes


def _differ(one: Color | Box, other: Color | Box) -> bool:
    if isinstance(one, Color) and isinstance(other, Color):
        return max(abs(a - b) for a, b in zip(one, other)) > _UNSEEN
    return one is not other


def _enough_bleed(size: Size) -> float:
    """A size may ask for less than the usual, or for more."""
    asked = min(size.bleed_across, size.bleed_down)
    return min(_ENOUGH_BLEED, asked - 0.1) if size.identity or asked <= BLEED else asked - 1


def _clear_of_edge(bounds: Rect, size: Size) -> bool:
    return size.is_oblong and not size.panels and size.safe.contains(bounds, 0.5)


@lru_cache(maxsize=2048)
def _short_of_bleed(area: PaintedArea, size: Size) -> list[_Probe]:
    """The middle of each stretch where the area reaches the cut but not the bleed."""
    if _clear_of_edge(area.regions[0].bounds, size):
        return []
    stretches = groupby(
        _probes(size),
        lambda p: area.holds(p.at(_AT_CUT)) and not area.holds(p.at(-_enough_bleed(size))),
    )
    runs = [list(run) for short, run in stretches if short]
    return [run[len(run) // 2] for run in runs if len(run) >= _SHORTEST_RUN]


def without_bleed(layers: Sequence[BoxLayer], size: Size) -> Iterator[Box]:
    for index, layer in enumerate(layers):
        if layer.box.kind not in ("picture", "shape") or not layer.colours:
            continue
        for probe in _short_of_bleed(layer.area, size):
            inside, outside = probe.at(_AT_CUT), probe.at(-_enough_bleed(size))
            paint = paint_at(layers, inside)
            shows = _differ(paint, paint_at([*layers[:index], *layers[index + 1 :]], inside))
            if shows and _differ(paint, paint_at(layers, outside)):
                yield layer.box
                break


@lru_cache(maxsize=2048)
def _along_cut(area: PaintedArea, size: Size, stroke: float) -> list[_Probe]:
    """Where the area's edge, or its line if `stroke` is a width, runs inside the margin."""
    own, *clips = area.regions
    if _clear_of_edge(own.bounds, size) or stroke > 2 * size.margin - 1:
        return []
    ends = [
        (p, p.at(-stroke / 2 - _AT_CUT if stroke else _AT_CUT), p.at(size.margin - 0.75))
        for p in _probes(size)
    ]
    if stroke:
        found = [
            probe
            for probe, outer, inner in ends
            if own.crosses(outer, inner, closed=False) and all(c.holds(inner) for c in clips)
        ]
    else:
        found = [
            probe
            for probe, outer, inner in ends
            if area.holds(outer) != area.holds(inner)
            or (own.crosses(outer, inner) and all(c.holds(inner) for c in clips))
        ]
    return found if len(found) >= _BORDER_PART * len(ends) else []


def thin_border(layers: Sequence[BoxLayer], size: Size) -> Box | None:
    """The element that does most to draw a border narrower than the safe margin."""
    edges: list[tuple[int, list[_Probe]]] = []
    for index, layer in enumerate(layers):
        if layer.box.kind in ("picture", "shape"):
            stroke = layer.shape.stroke_width if layer.shape and layer.shape.stroke else 0
            edges.append((index, _along_cut(layer.area, size, stroke)))
    needed = _BORDER * len(_probes(size))
    if sum(len(probes) for _, probes in edges) < needed:
        return None
    seen = [(i, probes) for i, probes in edges if probes and _shows(layers, i, probes, size)]
    if len({probe for _, probes in seen for probe in probes}) < needed:
        return None
    return layers[max(seen, key=lambda edge: len(edge[1]))[0]].box


def _shows(layers: Sequence[BoxLayer], index: int, probes: Sequence[_Probe], size: Size) -> bool:
    """Whether the margin looks any different for this layer."""
    probe, shape = probes[len(probes) // 2], layers[index].shape
    if shape and shape.stroke:
        line = shape._replace(fill=shape.stroke, outline=(size.outline(-size.margin)))
        as_ground = BoxLayer(layers[index].box._replace(node=line), ())
        point, others = probe.at(size.margin / 2), [*layers[:index], *layers[index + 1 :]]
        return _differ(
            paint_at([*layers[:index], as_ground, *layers[index + 1 :]], point),
            paint_at(others, point),
        )
    first, *rest = (paint_at(layers, probe.at(size.margin * step / 12)) for step in range(1, 12))
    return any(_differ(first, paint) for paint in rest)
