"""The shop picture: a fan of cards beside their box."""

from collections.abc import Iterator, Sequence

from cardgen.drawing import (
    BLACK,
    WHITE,
    Color,
    Gradient,
    Group,
    Matrix,
    Node,
    Outline,
    Page,
    Rect,
    Shape,
    paths,
)
from cardgen.export.edition import Edition
from cardgen.layout.face import Face
from cardgen.render.raster import pngs_of
from cardgen.units import PIXEL

FRAME = Rect(0, 0, 2400 * PIXEL, 1500 * PIXEL)
_MOST_FACES, _SPREAD = 5, 11  # The spread is in degrees between cards.
_DEPTH = (0.62, -0.36)  # How the box's sides recede.
_TABLE = ((0.0, Color.parse("#f6f1e7")), (1.0, Color.parse("#d5ccbb")))


def shop_png(edition: Edition) -> bytes:
    return next(pngs_of([Page(FRAME.width, FRAME.height, shop_picture(edition))]))


def shop_picture(edition: Edition) -> list[Node]:
    """It fills FRAME."""
    nodes, covered = _fan(_chosen(edition))
    if edition.box:
        carton, solid = _carton(edition.box)
        beside = Matrix.move(covered.right + solid.width * 0.03, covered.bottom - solid.bottom)
        nodes.append(Group(carton, beside))
        covered = Rect.around(covered.corners + beside.bounds(solid).corners)
    room = FRAME.grown(-FRAME.height * 0.07)
    scale = min(room.width / covered.width, room.height / covered.height)
    shown = Rect(*FRAME.centre, 0, 0).grown(covered.width * scale / 2, covered.height * scale / 2)
    table = Shape(paths.rectangle(FRAME), Gradient(_TABLE, FRAME.centre, (0, 0), radial=True))
    return [table, Group(nodes, Matrix.onto(covered, shown))]


def _chosen(edition: Edition) -> list[Face]:
    """A back, then faces from all through the deck, with the first card on top."""
    firsts = [design for design in edition.designs if design.page == 1]
    count = min(_MOST_FACES, len(firsts))
    picked = [firsts[index * len(firsts) // count] for index in reversed(range(count))]
    return [*picked[0].faces[1:], *(design.front for design in picked)]


def _fan(faces: Sequence[Face]) -> tuple[list[Node], Rect]:
    size = faces[0].size
    cut, pivot = size.outline(), (size.width / 2, size.height / 2 + 1.55 * size.width)
    nodes: list[Node] = []
    corners = []
    for index, face in enumerate(faces):
        turn = Matrix.turn((index - (len(faces) - 1) / 2) * _SPREAD, pivot)
        card = Group([Shape(cut, WHITE), face.art], clip=cut)
        nodes.append(Group([*_shadow(cut, size.width / 30), card], turn))
        corners += turn.bounds(size.trim).corners
    return nodes, Rect.around(corners)


def _shadow(outline: Outline, blur: float) -> Iterator[Node]:
    for step in range(1, 9):
        halo = Shape(outline, None, BLACK.faded(0.035), blur * step / 4)
        yield Group([halo], Matrix.move(0, blur / 4))


def _carton(box: Face) -> tuple[list[Node], Rect]:
    """The front, right side and top of the folded box, with the front's corner at the origin."""
    front, side, top = (box.size.areas[name] for name in ("front", "right", "top"))
    dx, dy = _DEPTH
    # The lid hinges on the front, so each panel folds back from its edge of that one.
    views = [
        (
            side,
            Matrix.move(-side.x, -side.y).then(Matrix(dx, dy, 0, 1, front.width, 0)),
            BLACK.faded(0.3),
        ),
        (top, Matrix.move(-top.x, -top.bottom).then(Matrix(1, 0, -dx, -dy)), WHITE.faded(0.14)),
        (front, Matrix.move(-front.x, -front.y), None),
    ]
    width, height, back, up = front.width, front.height, side.width * dx, side.width * dy
    corners = [
        (0, 0),
        (back, up),
        (width + back, up),
        (width + back, height + up),
        (width, height),
        (0, height),
    ]
    silhouette = paths.polygon(corners)
    nodes = [*_shadow(silhouette, width / 22), Shape(silhouette, Color(0.6, 0.6, 0.6))]
    for panel, matrix, light in views:
        edge = paths.rectangle(panel)
        nodes.append(Group([Shape(edge, WHITE), box.art, Shape(edge, light)], matrix, edge))
    return nodes, Rect.around(corners)
