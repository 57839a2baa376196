"""An SVG as a node. What is slow to learn is cached, so its libraries are seldom loaded."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from cardgen.basics.cache import cached, keep
from cardgen.basics.folders import ART
from cardgen.drawing import Art, Color, Gradient, Group, Matrix, Node, Rect, Shape
from cardgen.drawing.color import CURRENT_COLOR
from cardgen.drawing.nodes import Crop
from cardgen.layout.bitmaps import drawn_bitmap, image_of
from cardgen.layout.svg.file import SvgFile

# Points. A printer or viewer draws no line thinner than its dot, so a finer one would go dark.
_FINEST_LINE = 0.18


class Verdict(NamedTuple):
    frame: Rect
    is_vector: bool
    thinnest_line: float
    doubts: tuple[str, ...]


@lru_cache(maxsize=1024)
def examined(file: SvgFile) -> Verdict:
    """Raises SvgError."""
    return cached(f"svg {file.digest}", partial(_examine, file))


def _examine(file: SvgFile) -> Verdict:
    from cardgen.layout.svg.document import SvgDocument
    from cardgen.layout.svg.vector import thinnest_line, traced, vector_of

    document = SvgDocument(file)
    # The tests have compared each shipped icon already.
    is_shipped = isinstance(file.source, Path) and file.source.is_relative_to(ART)
    drawing = traced(document) if is_shipped else vector_of(document)
    if drawing:
        keep(f"svg drawing {file.digest}", drawing)
    thinnest = thinnest_line([drawing]) if drawing else 0
    return Verdict(document.frame, bool(drawing), thinnest, tuple(document.doubts))


def draw_svg(file: SvgFile, name: str, box: Rect, color: Color) -> Node:
    """`name` starts the sentence of a doubt."""
    frame, is_vector, thinnest, doubts = examined(file)
    key, matrix = f"{file.digest}{color.text}", Matrix.onto(frame, box)
    if is_vector and not doubts and thinnest * matrix.zoom >= _FINEST_LINE:
        art = Art(key, frame, partial(_drawing, file, color), is_users_picture=True)
        return Group((art,), matrix)
    warnings = tuple(f"{name} {doubt}." for doubt in doubts)
    return drawn_bitmap(partial(_pixels, file, color), key, box, warnings)


@lru_cache(maxsize=256)
def _drawing(file: SvgFile, color: Color) -> Sequence[Node]:
    def trace() -> Group:
        from cardgen.layout.svg.document import SvgDocument
        from cardgen.layout.svg.vector import Tracer

        return Tracer(SvgDocument(file)).drawing()

    return [_tinted(cached(f"svg drawing {file.digest}", trace), color)]


def _pixels(file: SvgFile, color: Color, size: tuple[int, int], crop: Crop) -> Image.Image:
    def draw() -> bytes:
        from cardgen.layout.svg.document import SvgDocument

        return SvgDocument(file).png(size, color, crop)

    return image_of(cached(f"svg pixels {file.digest} {color.hex} {size} {crop}", draw))


def _tinted(node: Node, tint: Color) -> Node:
    def swap(paint: Any) -> Any:
        if isinstance(paint, Gradient):
            return paint._replace(stops=tuple((at, swap(color)) for at, color in paint.stops))
        is_current = paint and paint._replace(alpha=1).hex == CURRENT_COLOR
        return tint.faded(paint.alpha) if is_current else paint

    if isinstance(node, Group):
        return node._replace(children=[_tinted(child, tint) for child in node.children])
    if isinstance(node, Shape):
        return node._replace(fill=swap(node.fill), stroke=swap(node.stroke))
    return node
