"""Decides whether an SVG stays vector, by drawing it both ways."""

import math
from collections.abc import Callable, Iterable

from PIL import Image, ImageChops

from cardgen.drawing import Color, Group, Matrix, Node, Page, Rect, Shape, paths
from cardgen.drawing.color import CURRENT_COLOR
from cardgen.layout.bitmaps import image_of
from cardgen.layout.svg.document import SvgDocument
from cardgen.layout.svg.vector import Tracer
from cardgen.render.raster import rasterise

_SIDE = 256  # Pixels
_GROUND = (96, 160, 128)  # On this, black, white and a wrong opacity all show.
_TOLERANCE = 14  # Of 255
_SEAM = 70  # Where two shapes meet, up to a quarter of the ground may show in a line of pixels.
_MOST_STRAYS = 0.0005  # The share of pixels that may differ, for sharp tips drawn differently.


def traced(document: SvgDocument) -> Group | None:
    try:
        return Tracer(document).drawing()
    except (ValueError, ArithmeticError, RecursionError):
        return None


def vector_of(document: SvgDocument) -> Group | None:
    """Its drawing, if that is seen to be what resvg draws. Raises SvgError if resvg cannot."""
    frame = document.frame
    width, height = (max(1, round(side * _SIDE / max(frame[2:]))) for side in frame[2:])
    truth = image_of(document.png((width, height), Color.parse(CURRENT_COLOR)))
    if not (drawing := traced(document)):
        return None
    page = Rect(0, 0, width, height)
    ground = Shape(paths.rectangle(page.grown(1)), Color(*(channel / 255 for channel in _GROUND)))
    nodes: list[Node] = [ground, Group([drawing], Matrix.onto(frame, page))]
    ours = next(rasterise([Page(width, height, nodes)], 72))
    theirs = Image.new("RGB", truth.size, _GROUND)
    theirs.paste(truth, mask=truth)
    return drawing if _share_that_differs(ours, theirs) <= _MOST_STRAYS else None


def _share_that_differs(one: Image.Image, other: Image.Image) -> float:
    """Edges aside: a pixel differs if it is outside the range of its neighbours in the other."""
    worst = Image.new("RGB", one.size)
    for first, second in ((one, other), (other, one)):
        above = ImageChops.subtract(first, _spread(second, ImageChops.lighter))
        below = ImageChops.subtract(_spread(second, ImageChops.darker), first)
        worst = ImageChops.lighter(worst, ImageChops.lighter(above, below))
    red, green, blue = worst.split()
    thin = broad = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    for x, y in ((1, 0), (0, 1)):
        broad = ImageChops.darker(broad, ImageChops.offset(broad, x, y))
    strays = sum(broad.histogram()[_TOLERANCE:]) + sum(thin.histogram()[_SEAM:])
    return strays / (one.width * one.height)


def _spread(
    image: Image.Image, pick: Callable[[Image.Image, Image.Image], Image.Image]
) -> Image.Image:
    for x, y in ((1, 0), (0, 1)):
        image = pick(image, pick(ImageChops.offset(image, x, y), ImageChops.offset(image, -x, -y)))
    return image


def thinnest_line(nodes: Iterable[Node], zoom: float = 1) -> float:
    thinnest = math.inf
    for node in nodes:
        if isinstance(node, Group):
            thinnest = min(thinnest, thinnest_line(node.children, zoom * node.transform.zoom))
        elif isinstance(node, Shape) and node.stroke:
            thinnest = min(thinnest, node.stroke_width * zoom)
    return thinnest
