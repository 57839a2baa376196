"""Printed things as they look on a table: fanned cards, a folded box, a board with its shadow."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.drawing import (
    BLACK,
    IDENTITY,
    WHITE,
    Anchor,
    Color,
    Group,
    Link,
    Matrix,
    Node,
    Outline,
    Rect,
    Shape,
    paths,
)
from cardgen.layout.face import Face

_SPREAD = 7  # Degrees between neighbours in a fan.
_STANDING, _LYING = (0.62, -0.36), (0.36, 0.5)  # How a box's sides recede.


class MockUp(NamedTuple):
    nodes: Sequence[Node]
    covered: Rect

    def moved(self, matrix: Matrix) -> "MockUp":
        return MockUp([Group(self.nodes, matrix)], matrix.bounds(self.covered))

    def fitted(self, room: Rect) -> "MockUp":
        """As large as it can be, in the middle of `room`."""
        width, height = self.covered.width, self.covered.height
        scale = min(room.width / width, room.height / height)
        shown = Rect(*room.centre, 0, 0).grown(width * scale / 2, height * scale / 2)
        return self.moved(Matrix.onto(self.covered, shown))

    def as_tall_as(self, height: float) -> "MockUp":
        return self.moved(Matrix.scale(height / self.covered.height))


def together(things: Sequence[MockUp]) -> MockUp:
    covered = Rect.enclosing(thing.covered for thing in things)
    return MockUp([node for thing in things for node in thing.nodes], covered)


def in_a_row(things: Sequence[MockUp], gap: float) -> MockUp:
    """Side by side, with their middles level."""
    placed, x = [], 0.0
    for thing in things:
        placed.append(thing.moved(Matrix.move(x - thing.covered.x, -thing.covered.centre[1])))
        x += thing.covered.width + gap
    return together(placed)


def flat_piece(face: Face, matrix: Matrix = IDENTITY) -> MockUp:
    size, cut = face.size, face.size.outline()
    art = Group(_without_links(face.nodes)) if size.kind in ("booklet", "page") else face.art
    card = Group([Shape(cut, WHITE), art], clip=cut)
    # The pale edge parts one dark card from the next.
    edge = Shape(cut, None, WHITE.faded(0.45), size.width / 300)
    nodes = [Group([*_shadow(cut, size.width / 24), card, edge], matrix)]
    return MockUp(nodes, paths.bounds(paths.transformed(cut, matrix)))


def _without_links(nodes: Sequence[Node]) -> list[Node]:
    """A document's links must lead to its own pages, and not to a picture of one."""
    return [
        node._replace(children=_without_links(node.children)) if isinstance(node, Group) else node
        for node in nodes
        if not isinstance(node, Link | Anchor)
    ]


def fans(rows: Sequence[Sequence[Face]]) -> MockUp:
    """One fan under another, each with its middle card on top. The cards are of one size."""
    size = rows[0][0].size
    # Only an upright card can lose its edge to a neighbour and still be read.
    step = size.width * (0.97 if size.height > 1.2 * size.width else 1.1)
    pivot = size.width / 2, size.height / 2 + step / math.radians(_SPREAD)
    cards = []
    for row, faces in enumerate(rows):
        places = [(index - (len(faces) - 1) / 2, face) for index, face in enumerate(faces)]
        for place, face in sorted(places, key=lambda pair: -abs(pair[0])):
            turn = Matrix.turn(place * _SPREAD, pivot).then(Matrix.move(0, row * size.height * 1.1))
            cards.append(flat_piece(face, turn))
    return together(cards)


def _shadow(outline: Outline, blur: float) -> Iterator[Node]:
    for step in range(1, 17):
        halo = Shape(outline, None, BLACK.faded(0.016), blur * step / 8)
        yield Group([halo], Matrix.move(0, blur / 2.5))


def folded_box(box: Face) -> MockUp:
    """The folded box, with its front's corner at the origin.

    A tuck box stands, and shows its top. A two-piece box lies flat, and shows its nearest wall.
    """
    front, side, top, bottom = (
        box.size.areas[name] for name in ("front", "right", "top", "bottom")
    )
    width, height = front.width, front.height
    dx, dy = _LYING if box.size.is_two_piece else _STANDING
    back, rise = side.width * dx, side.width * dy
    # Each panel folds back from its own edge of the front.
    beside = Matrix.move(-side.x, -side.y).then(Matrix(dx, dy, 0, 1, width, 0))
    views = [(side, beside, BLACK.faded(0.3)), (front, Matrix.move(-front.x, -front.y), None)]
    if box.size.is_two_piece:
        below = Matrix.move(-bottom.x, -bottom.y).then(Matrix(1, 0, dx, dy, 0, height))
        views.insert(1, (bottom, below, WHITE.faded(0.1)))
        far = [
            (width, 0),
            (width + back, rise),
            (width + back, height + rise),
            (back, height + rise),
        ]
    else:
        above = Matrix.move(-top.x, -top.bottom).then(Matrix(1, 0, -dx, -dy))
        views.insert(1, (top, above, WHITE.faded(0.14)))
        far = [(back, rise), (width + back, rise), (width + back, height + rise), (width, height)]
    corners = [(0, 0), *far, (0, height)]
    silhouette = paths.polygon(corners)
    nodes = [*_shadow(silhouette, width / 22), Shape(silhouette, Color(0.6, 0.6, 0.6))]
    for panel, matrix, light in views:
        edge = paths.rectangle(panel)
        nodes.append(Group([Shape(edge, WHITE), box.art, Shape(edge, light)], matrix, edge))
    return MockUp(nodes, Rect.around(corners))
