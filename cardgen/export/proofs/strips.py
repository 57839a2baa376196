"""The bands that a proof's pages are made of: a line of words, or faces with their guides."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.basics.units import INCH
from cardgen.drawing import Group, Matrix, Node, Rect
from cardgen.export.proofs import views
from cardgen.layout.caption import caption
from cardgen.layout.face import Box, Face
from cardgen.sizes.table import PAPERS

PAPER = Rect(0, 0, *PAPERS["letter"])
WIDTH, HEIGHT, MARGIN = PAPER.width - INCH, PAPER.height - 1.25 * INCH, INCH / 2
GAP = 10.0
_TALLEST = 4.2 * INCH
_DRIFT_SCALE = 0.45


class Strip(NamedTuple):
    """A band across the page, drawn from its own top left. Strips fill pages in order."""

    height: float
    nodes: Sequence[Node] = ()


class Marked(NamedTuple):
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


def sides_strip(title: str, sides: Sequence[Marked]) -> Strip:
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
        guided = views.with_guides(face, marks, scale, page)
        nodes.append(Group(guided, Matrix.onto(bleed, cell)))
        if drifts:
            small = scale * _DRIFT_SCALE
            cell = Rect(
                2 * step, top + index * cell.height / 2, bleed.width * small, bleed.height * small
            )
            nodes.append(Group(views.drifted(face, 1 - 2 * index, small), Matrix.onto(bleed, cell)))
    if len(sides) == 1 and drifts:
        nodes += caption("No back", Rect(step, top, step - GAP, bleed.height * scale), 9, "center")
    return Strip(top + bleed.height * scale + 3, nodes)
