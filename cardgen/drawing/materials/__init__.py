"""Plaques of bark, stone, iron and other stuff, drawn afresh for each size of box."""

from functools import lru_cache, partial
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.color import BLACK, WHITE, Color, Gradient, Paint, colors_in
from cardgen.drawing.geometry import Matrix, Rect
from cardgen.drawing.materials import made, natural
from cardgen.drawing.materials.plaque import Plaque
from cardgen.drawing.nodes import Art, Group, Node, Shape

MATERIALS = {
    "bark": natural.bark,
    "birch": natural.birch,
    "sandstone": natural.sandstone,
    "slate": natural.slate,
    "hide": natural.hide,
    "parchment": natural.parchment,
    "iron": made.iron,
    "rope": made.rope,
    "gilt": made.gilt,
    "hull": made.hull,
    "wax": made.wax,
    "socket": made.socket,
}
_SMALLEST = 4.0  # Points. Anything thinner has no room for a texture.
_REACH = 8.0  # How far a shadow or a knot may stand outside the box.


class Order(NamedTuple):
    """All that a plaque depends on. `shape` is None where the material cuts its own."""

    material: str
    width: float
    height: float
    shape: paths.Outline | None
    trim: Color | None
    is_line_art: bool
    is_dark: bool


def in_material(shape: Shape, rect: Rect, material: str) -> tuple[list[Node], Shape, list[Node]]:
    """What goes under the shape, the shape with its new edge, and what goes over it."""
    extent = paths.bounds(shape.outline)
    if material == "none" or min(extent.width, extent.height, rect.width, rect.height) < _SMALLEST:
        return [], shape, []
    own = None
    if not _is_plain_box(shape.outline, rect):
        own = paths.transformed(shape.outline, Matrix.move(-rect.x, -rect.y))
    is_line_art = shape.fill in (None, WHITE)
    width, height = round(rect.width, 1), round(rect.height, 1)
    trim = next(iter(colors_in(shape.stroke)), None)
    order = Order(material, width, height, own, trim, is_line_art, _is_dark(shape.fill))
    place = Matrix.move(rect.x, rect.y)
    face = shape._replace(outline=paths.transformed(_plaque(order).outline, place), join=1)
    box = Rect(0, 0, order.width, order.height).grown(_REACH)
    over = Group((Art(f"over {order}", box, partial(_over, order)),), place)
    if is_line_art:
        return [], face, [over]
    under = Group((Art(f"under {order}", box, partial(_under, order)),), place)
    return [under], face._replace(stroke=None), [over]


def _is_dark(paint: Paint | None) -> bool:
    if isinstance(paint, Gradient):
        paint = paint.stops[0][1]
    return paint is not None and paint.luminance < 0.2


def _is_plain_box(outline: paths.Outline, rect: Rect) -> bool:
    """A rectangle, with square or rounded corners, but not a disc or a lozenge."""
    radius = paths.points_of(outline[0])[0][0] - rect.x
    plain = paths.rectangle(rect, radius)
    if radius > 0.49 * min(rect.width, rect.height) or len(plain) != len(outline):
        return False
    pairs = (zip(one, other) for one, other in zip(plain, outline))
    return all(abs(a - b) < 0.01 for pair in pairs for a, b in pair)


@lru_cache(maxsize=256)
def _plaque(order: Order) -> Plaque:
    plaque = Plaque(order.material, order.width, order.height, order.shape, order.trim)
    plaque.is_dark = order.is_dark
    MATERIALS[order.material](plaque)
    return plaque


def _under(order: Order) -> list[Node]:
    plaque = _plaque(order)
    if not plaque.casts_shadow:
        return []
    soft = Shape(plaque.outline, None, BLACK.faded(0.13), 3)
    cast = Shape(plaque.outline, BLACK.faded(0.32))
    return [Group((soft, cast), Matrix.move(0.4, 0.9))]


def _over(order: Order) -> list[Node]:
    plaque = _plaque(order)
    if not order.is_line_art:
        return [Group(tuple(plaque.surface), clip=plaque.outline), *plaque.fittings]
    if order.trim and plaque.lines:
        return [Group((Shape(tuple(plaque.lines), None, order.trim, 0.35),), clip=plaque.outline)]
    return []
