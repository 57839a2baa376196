"""Effects on any drawing: a drop shadow, and lettering in a gradient."""

from collections.abc import Iterable, Sequence
from functools import partial

from PIL import ImageChops, ImageFilter

from cardgen.basics.cache import cached, digest_of
from cardgen.drawing import (
    BLACK,
    Art,
    Bitmap,
    BitmapFile,
    Color,
    Glyphs,
    Gradient,
    Group,
    Mask,
    Matrix,
    Node,
    Page,
    Rect,
    Shape,
    paths,
)
from cardgen.drawing.digest import digest_of_drawing
from cardgen.drawing.nodes import bounds_of_all
from cardgen.render.png import encode_png

_BLUR_PPI, _MOST_BLUR_PIXELS = 200, 2000
_BLUR_REACH = 1.5  # Times the blur: three standard deviations.


def drop_shadow(
    nodes: Sequence[Node], color: Color, across: float, down: float, blur: float = 0
) -> Group:
    """The shadow that the nodes cast, to draw under them. With no blur it stays vector."""
    if not (box := bounds_of_all(nodes)):
        return Group(())
    box = box.grown(2 + _BLUR_REACH * blur)
    mask = Mask(nodes)
    if blur > 0:
        key = f"blurred {digest_of_drawing(nodes, blur)}"
        mask = Mask([Art(key, box, partial(_blurred, nodes, blur, box, key))], by_lightness=True)
    # Within the mask, since some viewers draw a hairline along its edge.
    return Group(
        [Shape(paths.rectangle(box.grown(-1)), color)], Matrix.move(across, down), mask=mask
    )


def _blurred(nodes: Sequence[Node], blur: float, box: Rect, key: str) -> list[Node]:
    """A picture that is white where the nodes are opaque. Cards whose shapes match share it."""

    def draw() -> tuple[bytes, tuple[int, int]]:
        from cardgen.render.raster import rasterise

        zoom = min(_BLUR_PPI / 72, _MOST_BLUR_PIXELS / max(box.width, box.height))
        black = Shape(paths.rectangle(box), BLACK)
        silhouette = Group([black], Matrix.move(-box.x, -box.y), mask=Mask(nodes))
        sharp = next(rasterise([Page(box.width, box.height, [silhouette])], zoom * 72))
        soft = sharp.filter(ImageFilter.GaussianBlur(blur * zoom / 2))  # As CSS measures a blur.
        return encode_png(ImageChops.invert(soft)), soft.size

    png, size = cached(key, draw)
    return [Bitmap(BitmapFile(png, digest_of(png), *size, is_opaque=True), box)]


def lettered_in(gradient: Gradient, nodes: Iterable[Node], only: Color | None = None) -> list[Node]:
    """The nodes with one gradient across their text, or across the text of the colour `only`."""
    lettered = []
    for node in nodes:
        if isinstance(node, Glyphs) and only in (None, node.color):
            node = node._replace(gradient=gradient)
        elif isinstance(node, Group):
            inner = gradient._replace(transform=gradient.transform.then(node.transform.inverse))
            node = node._replace(children=lettered_in(inner, node.children, only))
        lettered.append(node)
    return lettered
