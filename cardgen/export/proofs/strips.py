"""The bands of a proof's pages: a line of words, or faces with their guides, faults and drift."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.basics.units import INCH
from cardgen.drawing import WHITE, Color, Group, Matrix, Node, Rect, Shape, paths
from cardgen.layout.caption import GREY, caption
from cardgen.layout.face import Box, Face
from cardgen.sizes.boxes import die_line, folds_of, safe_zones
from cardgen.sizes.papers import PAPERS

PAPER = Rect(0, 0, *PAPERS["letter"])
WIDTH, HEIGHT, MARGIN = PAPER.width - INCH, PAPER.height - 1.25 * INCH, INCH / 2
GAP = 10.0
_TALLEST = 4.2 * INCH
_DRIFT_SCALE = 0.45
CUT, SAFE, FAULT = Color.parse("#e0002a"), Color.parse("#0077e6"), Color.parse("#ff8a00")
SAFE_DASH = (3.0, 2.0)


class Strip(NamedTuple):
    """A band across the page, drawn from its own top left. Strips fill pages in order."""

    height: float
    nodes: Sequence[Node] = ()


class MarkedFace(NamedTuple):
    """A Face with its findings, by their numbers. `page` is its place in a booklet."""

    face: Face
    marks: Sequence[tuple[int, Box]]
    page: int | None = None


def paged(strips: Sequence[Strip]) -> Iterator[list[Node]]:
    body: list[Node] = []
    y = 0.0
    for strip in strips:
        if strip.nodes and body and y + strip.height > HEIGHT:
            yield body
            body, y = [], 0
        body.append(Group(strip.nodes, Matrix.move(0, y)))
        y += strip.height
    yield body


def words(text: str, size: float = 9, x: float = 0) -> Strip:
    lines = math.ceil(len(text) * size * 0.45 / (WIDTH - x))
    rect = Rect(x, 0, WIDTH - x, size * (1.1 * lines + 0.4))
    # A card's name may be in a script that the shipped fonts lack.
    nodes = caption(text, rect, size) or caption(
        text.encode("ascii", "replace").decode(), rect, size
    )
    return Strip(rect.height, nodes)


def sides_strip(title: str, sides: Sequence[MarkedFace]) -> Strip:
    """A front beside its back, or a booklet's two facing pages."""
    size = sides[0].face.size
    is_small = size.kind in ("cards", "tokens", "tile", "mat", "page") and size.sides == 2
    bleed, drifts = size.bleed, is_small and not size.is_paper and sides[0].page is None
    if drifts:
        across, tallest = 2 + _DRIFT_SCALE, _TALLEST
    elif sides[0].page:
        across, tallest = 2, HEIGHT * 0.41
    else:
        across, tallest = len(sides), HEIGHT * 0.8
    scale = min(1, (WIDTH - 2 * GAP) / across / bleed.width, tallest / bleed.height)
    top, heading = words(title + (f" (shown at {scale:.0%})" if scale < 1 else ""), 11)
    nodes, step = list(heading), bleed.width * scale + GAP
    for index, (face, marks, page) in enumerate(sides):
        column = page % 2 if page else index  # Odd pages are on the right.
        cell = Rect(column * step, top, bleed.width * scale, bleed.height * scale)
        guided = _with_guides(face, marks, scale, page)
        nodes.append(Group(guided, Matrix.onto(bleed, cell)))
        if drifts:
            small = scale * _DRIFT_SCALE
            cell = Rect(
                2 * step, top + index * cell.height / 2, bleed.width * small, bleed.height * small
            )
            nodes.append(Group(_drifted(face, 1 - 2 * index, small), Matrix.onto(bleed, cell)))
    if len(sides) == 1 and drifts:
        nodes += caption("No back", Rect(step, top, step - GAP, bleed.height * scale), 9, "center")
    return Strip(top + bleed.height * scale + 3, nodes)


def _with_guides(
    face: Face, marks: Sequence[tuple[int, Box]], scale: float, page: int | None = None
) -> list[Node]:
    """`scale` is that at which it will be shown, so that lines keep their weight.

    `page` is its number in a booklet, whose spine is shaded.
    """
    size, weight = face.size, 0.6 / scale
    cut, safe = die_line(size), sum(safe_zones(size), ())
    nodes: list[Node] = [
        face.art,
        Shape(paths.rectangle(size.bleed) + cut, WHITE.faded(0.6), even_odd=True),
        Shape(cut, None, CUT, weight),
        # The pale line under the dashes shows them on dark art.
        Shape(safe, None, WHITE.faded(0.6), weight),
        Shape(safe, None, SAFE, weight, tuple(dash / scale for dash in SAFE_DASH), cap=0),
    ]
    if folds := folds_of(size):
        nodes.append(Shape(folds, None, CUT, weight, (6 / scale, 3 / scale), cap=0))
    if page and size.kind == "booklet":
        nodes.append(Shape(paths.rectangle(size.spine(page)), SAFE.faded(0.2)))
    tags: list[Rect] = []
    for number, box in marks:
        whole = Rect.around(box.matrix.apply(corner) for ink in box.ink for corner in ink.corners)
        ring = whole.grown(1).overlap(size.bleed) or size.bleed
        tag = Rect(ring.x, ring.y - 9 / scale, 15 / scale, 9 / scale)
        if tag.y < size.bleed.y:
            tag = tag._replace(y=min(ring.bottom, size.bleed.bottom - tag.height))
        while any(tag.overlap(other) for other in tags):
            tag = tag._replace(x=tag.right + 1)
        tags.append(tag)
        nodes += [
            Shape(paths.rectangle(ring), None, FAULT, 2 * weight),
            Shape(paths.rectangle(tag), FAULT),
            *caption(str(number), tag, 7 / scale, "center"),
        ]
    return nodes


def _drifted(face: Face, way: int, scale: float) -> list[Node]:
    """The card when its cut is off by the whole bleed, down and right (1) or up and left (-1)."""
    size, cut = face.size, face.size.outline()
    # Shaped pieces have their margin in every direction, not along each axis.
    reach = way * (1 if size.is_oblong else 0.5**0.5)
    dx, dy = (reach * min(size.margin, bleed) for bleed in (size.bleed_across, size.bleed_down))
    art = Group([face.art], Matrix.move(-dx, -dy))
    return [Group([art], clip=cut), Shape(cut, None, GREY, 0.3 / scale)]
