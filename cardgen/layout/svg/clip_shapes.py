"""A clip given as one of CSS's basic shapes, as the SVG path that it stands for."""

import math
from collections.abc import Callable, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from cardgen.drawing import Rect
from cardgen.layout.svg.css_values import amount, four_sides, position, split_at, tokens_of, word_of
from cardgen.layout.svg.measures import listed


def clip_shape(value: str, box_of: Callable[[str], Rect]) -> Element:
    """`box_of` gives the box that a word such as `fill-box` names. Raises ValueError."""
    tokens = tokens_of(value)
    box = box_of(next(filter(None, map(word_of, tokens)), "stroke-box"))
    shape = next((token for token in tokens if token.type == "function"), None)
    if shape is None:
        return _rounded(box, [], box)
    name, given = shape.lower_name, tokens_of(shape.arguments)
    if name in ("circle", "ellipse"):
        return _ellipse(name, given, box)
    if name in ("inset", "rect", "xywh"):
        sides, *corners = split_at(given, "round")
        return _rounded(_rectangle(name, sides, box), corners[0] if corners else [], box)
    pieces = split_at(given, ",")
    rule = word_of(pieces.pop(0)[0]) if given and word_of(given[0]) else "nonzero"
    path = Element("path", {"clip-rule": rule, "transform": f"translate({box.x} {box.y})"})
    if name == "polygon" and rule in ("nonzero", "evenodd"):
        points = (listed([amount(x, box.width), amount(y, box.height)]) for x, y in pieces)
        path.set("d", f"M{'L'.join(points)}Z")
    elif name == "path" and given and given[-1].type == "string":
        path.set("d", given[-1].value)
    else:
        raise ValueError(name)
    return path


def _ellipse(name: str, given: Sequence[Any], box: Rect) -> Element:
    radii, *at = split_at(given, "at")
    x, y = position(at[0] if at else [], box)
    across = [abs(x - box.x), abs(box.right - x)]
    down = [abs(y - box.y), abs(box.bottom - y)]

    def radius(index: int, to_sides: list[float], whole: float) -> float:
        word = word_of(radii[index]) if index < len(radii) else "closest-side"
        if word in ("closest-side", "farthest-side"):
            return min(to_sides) if word == "closest-side" else max(to_sides)
        return amount(radii[index], whole)

    if name == "circle":
        rx = ry = radius(0, across + down, math.hypot(box.width, box.height) / math.sqrt(2))
    else:
        rx, ry = radius(0, across, box.width), radius(1, down, box.height)
    return Element("ellipse", cx=str(x), cy=str(y), rx=str(rx), ry=str(ry))


def _rectangle(name: str, given: Sequence[Any], box: Rect) -> Rect:
    if name == "xywh":
        x, y, width, height = map(amount, given, [box.width, box.height] * 2)
        return Rect(box.x + x, box.y + y, width, height)
    wholes = [box.height, box.width] * 2
    edges = [0, box.width, box.height, 0]
    top, right, bottom, left = (
        edge if name == "rect" and word_of(side) == "auto" else amount(side, whole)
        for side, whole, edge in zip(four_sides(given), wholes, edges)
    )
    if name == "inset":
        right, bottom = box.width - right, box.height - bottom
    return Rect(box.x + left, box.y + top, max(right - left, 0), max(bottom - top, 0))


def _rounded(rect: Rect, radii: Sequence[Any], box: Rect) -> Element:
    """`radii` are those of a `border-radius`, whose percentages are of `box`."""
    halves = split_at(radii or tokens_of("0"), "/")
    xs = [amount(each, box.width) for each in four_sides(halves[0])]
    ys = [amount(each, box.height) for each in four_sides(halves[-1])]
    needed = [xs[0] + xs[1], xs[2] + xs[3], ys[0] + ys[3], ys[1] + ys[2]]
    sides = [rect.width, rect.width, rect.height, rect.height]
    fit = min([1, *(side / need for side, need in zip(sides, needed) if need > 0)])
    xs, ys = [x * fit for x in xs], [y * fit for y in ys]
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    corners = [
        ((left, top + ys[0]), (left + xs[0], top)),
        ((right - xs[1], top), (right, top + ys[1])),
        ((right, bottom - ys[2]), (right - xs[2], bottom)),
        ((left + xs[3], bottom), (left, bottom - ys[3])),
    ]
    arcs = (
        listed(start) + (f"A{x} {y} 0 0 1 " if x and y else "L") + listed(end)
        for (start, end), x, y in zip(corners, xs, ys)
    )
    return Element("path", d=f"M{'L'.join(arcs)}Z")
