"""Shapes, pictures, icons, QR codes and pictures of other cards."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from cardgen.basics import limits
from cardgen.basics.findings import InputError
from cardgen.basics.units import INCH, Length
from cardgen.deck.paints import Ramp
from cardgen.drawing import BLACK, WHITE, Group, Mask, Matrix, Node, Outline, Rect, Shape, paths
from cardgen.drawing.nodes import Picture
from cardgen.layout.blocks.block import (
    Block,
    Content,
    Surface,
    Values,
    clip_shape,
    plaque,
    rounded,
    shape_of,
)
from cardgen.layout.face import Face
from cardgen.layout.finished import finished_face

_MIDDLE = Length(0, 0.5), Length(0, 0.5)
_QUIET_ZONE = 4  # The clear squares that the standard asks for on every side.


def _scaled(
    aspect: float, rect: Rect, cover: bool, focus: tuple[Length, Length] = _MIDDLE, zoom: float = 1
) -> Rect:
    """The point `focus` of the picture lies on the point `focus` of `rect`."""
    widths = rect.width, rect.height * aspect
    width = zoom * (max(widths) if cover else min(widths))
    height = width / aspect
    x, y = focus[0].of(rect.width - width), focus[1].of(rect.height - height)
    return Rect(rect.x + x, rect.y + y, width, height)


def mask_of(source: Ramp | Picture, rect: Rect) -> Mask:
    """Stretched over `rect`. One with no clear part goes by lightness, or it would hide nothing."""
    if isinstance(source, Ramp):
        is_solid = all(color.alpha == 1 for _, color in source.stops)
        return Mask((Shape(paths.rectangle(rect), source.across(rect)),), is_solid)
    is_solid = bool(source.bitmap and source.bitmap.is_opaque)
    return Mask((source.draw(rect, BLACK),), is_solid)


def _ppi(picture: Picture, width: float) -> float | None:
    return picture.bitmap.width * INCH / width if picture.bitmap else None


@dataclass
class Figure(Content):
    kind: str
    values: Values

    def __post_init__(self) -> None:
        if self.kind == "line":
            self.values = {"stroke": BLACK, **self.values}
        self.stretches = self.kind != "line" or "points" in self.values
        self.is_its_clip = self.kind == "rect"

    def width(self, squeeze: float) -> float:
        return 0 if self.stretches else float(self.values.get("stroke_width", 0.75))

    def height(self, width: float, squeeze: float) -> float:
        return self.width(squeeze)

    def _outline(self, rect: Rect) -> Outline:
        if self.kind == "ellipse":
            return paths.ellipse(rect)
        if self.kind == "path":
            return paths.transformed(self.values["d"], Matrix.onto(Rect(0, 0, 100, 100), rect))
        if given := self.values.get("points"):
            points = [(rect.x + x.of(rect.width), rect.y + y.of(rect.height)) for x, y in given]
            return paths.polygon(points) if self.kind == "polygon" else paths.polyline(points)
        if self.kind != "line":
            return clip_shape(rect, self.values)
        x, y = rect.centre
        across = rect.width >= rect.height
        return paths.polyline(
            [(rect.x, y), (rect.right, y)] if across else [(x, rect.y), (x, rect.bottom)]
        )

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        shape = shape_of(self._outline(rect), rect, self.values)
        if not (shape.fill or shape.stroke):
            return []
        if self.values.get("material", "none") != "none" and self.kind != "line":
            return plaque(shape, rect, block, surface)
        return surface.add("shape", block.origin, rect, shape, paths.bounds(shape.outline))


@dataclass
class Image(Content):
    picture: Picture
    stretches = True

    def __post_init__(self) -> None:
        self.aspect = None if self.picture.is_scene else self.picture.aspect

    def height(self, width: float, squeeze: float) -> float:
        return width / self.aspect if self.aspect else 0

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        values, whole = block.values, rect
        if values.get("fit") in ("card", "whole-card"):
            node, width = finished_face(self.picture, surface.size, values["fit"] == "whole-card")
            ppi = _ppi(self.picture, width)
            return surface.add("picture", block.origin, rect, node, surface.size.bleed, ppi=ppi)
        if min(rect.width, rect.height) < 0.5:
            return surface.no_room_for(block.origin)
        cover = values.get("fit", "cover") == "cover"
        focus, zoom = values.get("focus", _MIDDLE), values.get("zoom", 1)
        if self.aspect or zoom != 1:
            whole = _scaled(self.aspect or rect.width / rect.height, rect, cover, focus, zoom)
        if self.picture.is_scene and zoom != 1:
            node = Group((self.picture.draw(rect, BLACK),), Matrix.onto(rect, whole))
        else:
            node = self.picture.draw(whole, values.get("color", BLACK))
        seen = whole.overlap(rect) or rect
        if "radius" in values or not rect.contains(whole):
            node = Group((node,), clip=rounded(seen, {"radius": values.get("radius", ())}))
        ppi = _ppi(self.picture, whole.width)
        return surface.add("picture", block.origin, rect, node, seen, ppi=ppi)


@dataclass
class IconImage(Content):
    picture: Picture
    size: float

    def __post_init__(self) -> None:
        self.aspect = self.picture.aspect

    def width(self, squeeze: float) -> float:
        return self.size * self.picture.aspect

    def height(self, width: float, squeeze: float) -> float:
        return self.size

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        seen = _scaled(self.picture.aspect, rect, cover=False)
        if seen.width < 0.5:
            return surface.no_room_for(block.origin)
        color = block.values.get("color", BLACK)
        ppi = _ppi(self.picture, seen.width)
        node = self.picture.draw(seen, color)
        return surface.add("icon", block.origin, rect, node, seen, color=color, ppi=ppi)


@dataclass
class CardImage(Content):
    face: Face
    stretches = True

    def __post_init__(self) -> None:
        self.aspect = self.face.size.width / self.face.size.height

    def height(self, width: float, squeeze: float) -> float:
        return width * self.face.size.height / self.face.size.width

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        size = self.face.size
        seen = _scaled(size.width / size.height, rect, cover=False)
        matrix = Matrix.onto(size.trim, seen)
        card = Group((Shape(size.outline(), WHITE), self.face.art), matrix, size.outline())
        edge = shape_of(paths.transformed(size.outline(), matrix), seen, block.values)
        return surface.add(
            "card", block.origin, rect, Group((card, edge._replace(fill=None))), seen
        )


class QrCode(Content):
    stretches, aspect = True, 1.0

    def __init__(self, text: str) -> None:
        if len(text.encode()) > limits.QR_BYTES:
            raise InputError(
                "bad-value", f"A QR code holds at most {limits.QR_BYTES:,} bytes of text."
            )
        self._outline, self._across = _dark_squares(text)

    def height(self, width: float, squeeze: float) -> float:
        return width

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        side = min(rect.width, rect.height)
        if side < 0.5:
            return surface.no_room_for(block.origin)
        whole = Rect(*rect.centre, 0, 0).grown(side / 2)
        square = side / (self._across + 2 * _QUIET_ZONE)
        code, color = whole.grown(-_QUIET_ZONE * square), block.values.get("color", BLACK)
        nodes = []
        if "fill" not in block.values:
            nodes += surface.add("shape", block.origin, rect, Shape(paths.rectangle(whole), WHITE))
        onto = Matrix.onto(Rect(0, 0, self._across, self._across), code)
        node = Group((Shape(self._outline, color),), onto)
        return nodes + surface.add("qr", block.origin, rect, node, code, color=color, size=square)


@lru_cache(maxsize=64)
def _dark_squares(text: str) -> tuple[Outline, int]:
    """As one shape, so that no seams show, and how many squares it is across."""
    import segno

    rows = segno.make_qr(text, error="m", encoding="utf-8", eci=not text.isascii()).matrix
    outline: list[paths.Segment] = []
    for y, row in enumerate(rows):
        for is_dark, run in groupby(range(len(row)), row.__getitem__):
            if is_dark:
                columns = list(run)
                outline += paths.rectangle(Rect(columns[0], y, len(columns), 1))
    return tuple(outline), len(rows)
