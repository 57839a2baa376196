"""Gradients as PDF shadings."""

import math
from itertools import pairwise
from typing import Any

from cardgen.drawing import Gradient
from cardgen.render.objects import array


def shading(gradient: Gradient, of_alpha: bool = False) -> dict[str, Any]:
    """The gradient's colours or, for a soft mask, its opacity as grey."""
    stops = [
        (min(max(position, 0), 1), color[3:] if of_alpha else color[:3])
        for position, color in gradient.stops
    ]
    stops = [(0, stops[0][1]), *stops, (1, stops[-1][1])]
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    function = {
        "FunctionType": 3,
        "Domain": "[0 1]",
        "Bounds": array(*(start[0] for start, _ in spans[1:])),
        "Encode": array(*(0, 1) * len(spans)),
        "Functions": [
            {"FunctionType": 2, "Domain": "[0 1]", "N": 1, "C0": array(*a), "C1": array(*b)}
            for (_, a), (_, b) in spans
        ],
    }
    start, end = gradient.start, gradient.end
    coordinates = (*start, 0, *start, math.dist(start, end)) if gradient.radial else (*start, *end)
    return {
        "ShadingType": 3 if gradient.radial else 2,
        "ColorSpace": "/DeviceGray" if of_alpha else "/DeviceRGB",
        "Coords": array(*coordinates),
        "Function": function,
        "Extend": "[true true]",
    }
