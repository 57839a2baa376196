"""A finished picture of a whole card, placed so that its edges fall on the cut."""

import io
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from PIL import Image

from cardgen.basics.cache import digest_of
from cardgen.basics.units import INCH
from cardgen.drawing import (
    BLACK,
    WHITE,
    Art,
    Bitmap,
    BitmapFile,
    Color,
    Group,
    Matrix,
    Node,
    Page,
    Rect,
    Shape,
    paths,
)
from cardgen.drawing.nodes import Picture
from cardgen.sizes.size import Size

# In points. Less than the least is only a rounded size, as 63 by 88 mm is of a poker card.
_LEAST_BLEED, _MOST_BLEED = 4, 15
_UNSEEN_STRETCH = 0.012
_USUAL_PPI = (300, 600, 1200, 150, 350, 400, 800)
_EDGE_PIXELS = 1050  # Along the longer side.
_WIDEST_CORNER = 0.15  # Of the shorter side.
_NEARLY_SOLID = 8  # Of 255, the most that the ground may show through.
_OVERLAP = 0.5  # Points of the extension that lie under the picture, so that no seam shows.


class CardPlacement(NamedTuple):
    """How a picture lies on its card. `box` is where the whole picture goes, once it is turned."""

    box: Rect
    is_turned: bool = False
    is_another_shape: bool = False


def placement_of(picture: Picture, size: Size, whole: bool = False) -> CardPlacement:
    """One of another shape fills the bleed or, if it must be `whole`, lies within the cut."""
    bitmap, trim = picture.bitmap, size.trim
    for aspect, is_turned in ((picture.aspect, False), (1 / picture.aspect, True)):
        pixels = (bitmap.height if is_turned else bitmap.width) if bitmap else 0
        if (bleed := _bleed_of(aspect, pixels, size)) is not None:
            return CardPlacement(trim.grown(bleed), is_turned)
    width = max(size.bleed.width, size.bleed.height * picture.aspect)
    if whole:
        width = min(trim.width, trim.height * picture.aspect)
    spare = (width - trim.width) / 2, (width / picture.aspect - trim.height) / 2
    return CardPlacement(trim.grown(*spare), is_another_shape=True)


def _bleed_of(aspect: float, pixels_across: int, size: Size) -> float | None:
    """The even margin that would give the card these proportions, if any would."""
    width, height = size.width, size.height
    if abs(width / height - 1) < 0.05:  # A margin leaves a square square, so ask its pixels.
        with_bleed = (size.bleed.width / INCH * ppi for ppi in _USUAL_PPI)
        without = (width / INCH * ppi for ppi in _USUAL_PPI)
        has_bleed = any(abs(pixels_across - each) <= 2 for each in with_bleed)
        if abs(aspect * height / width - 1) > 2 * _UNSEEN_STRETCH:
            return None
        return size.bleed_across if has_bleed and pixels_across not in without else 0
    bleed = (aspect * height - width) / (2 * (1 - aspect)) if aspect != 1 else -1
    if _LEAST_BLEED <= bleed <= _MOST_BLEED:
        # One pixel more or less moves the answer by a point.
        return size.bleed_across if abs(bleed - size.bleed_across) < 0.75 else bleed
    return 0 if abs(aspect * height / width - 1) <= _UNSEEN_STRETCH else None


def finished_face(picture: Picture, size: Size, whole: bool) -> tuple[Node, float]:
    """The picture over the whole bleed, and the width at which it is drawn, for its resolution."""
    if picture.is_scene:
        return picture.draw(size.bleed, BLACK), size.bleed.width
    box, is_turned, _ = placement_of(picture, size, whole)
    if is_turned:
        upright = picture.draw(Rect(0, 0, box.height, box.width), BLACK)
        node: Node = Group((upright,), Matrix(0, -1, 1, 0, box.x, box.bottom))
    else:
        node = picture.draw(box, BLACK)
    if not (picture.bitmap and picture.bitmap.is_opaque):
        key = f"corners of {picture.digest} {box} {is_turned}"
        node = Group((Art(key, box, partial(_filled_corners, node, box)), node))
    nodes = [node]
    if not box.grown(0.01).contains(size.bleed):
        key = f"edges of {picture.digest} {box} {size.bleed} {is_turned}"
        nodes.insert(0, Art(key, size.bleed, partial(_extended_edges, node, box, size.bleed)))
    return Group(nodes, clip=paths.rectangle(size.bleed)), box.height if is_turned else box.width


def _filled_corners(node: Node, box: Rect) -> Sequence[Node]:
    """Under each corner that is rounded off and clear, a square of the colour beside it."""
    import numpy as np

    grounds = (Shape(paths.rectangle(box.grown(1)), ground) for ground in (WHITE, BLACK))
    on_white, on_black = (np.asarray(_image(Group((each, node)), box), int) for each in grounds)
    solid = (on_white - on_black).max(axis=2) < _NEARLY_SOLID
    reach = int(min(solid.shape) * _WIDEST_CORNER)
    squares = []
    for across, down in product((1, -1), repeat=2):
        corner = solid[::down, ::across][:reach, :reach]
        if corner[1, 1] or not (corner[1, -1] and corner[-1, 1] and corner[-1, -1]):
            continue
        inside = min(int(corner.diagonal().argmax()) + 2, reach - 1)
        colour = Color(*(on_white[::down, ::across][inside, inside] / 255).tolist())
        radius = max(corner[1].argmax(), corner[:, 1].argmax()) * box.width / solid.shape[1]
        side = min(2 * float(radius), box.width * _WIDEST_CORNER)
        x, y = box.x if across > 0 else box.right - side, box.y if down > 0 else box.bottom - side
        squares.append(Shape(paths.rectangle(Rect(x, y, side, side)), colour))
    return squares


def _image(node: Node, box: Rect) -> Image.Image:
    from cardgen.render.raster import rasterise

    page = Page(box.width, box.height, [Group((node,), Matrix.move(-box.x, -box.y))])
    return next(rasterise([page], INCH * _EDGE_PIXELS / max(box.width, box.height)))


def _extended_edges(node: Node, box: Rect, bleed: Rect) -> Sequence[Node]:
    """Four strips, each the picture's outermost line of pixels drawn out to the bleed's edge."""
    image = _image(node, box)
    columns, rows = image.size
    across, down = box.x - bleed.x, box.y - bleed.y
    beyond = max(round(across * columns / box.width), 0)
    top, bottom = (_widened(image.crop((0, y, columns, y + 1)), beyond) for y in (0, rows - 1))
    left, right = (image.crop((x, 0, x + 1, rows)) for x in (0, columns - 1))
    wide, tall = across + _OVERLAP, down + _OVERLAP
    strips = [
        (top, Rect(bleed.x, bleed.y, bleed.width, tall)),
        (bottom, Rect(bleed.x, bleed.bottom - tall, bleed.width, tall)),
        (left, Rect(bleed.x, box.y, wide, box.height)),
        (right, Rect(bleed.right - wide, box.y, wide, box.height)),
    ]
    return [Bitmap(_as_file(line), rect) for line, rect in strips if min(rect[2:]) > 0]


def _widened(line: Image.Image, pixels: int) -> Image.Image:
    """With its first and last pixel repeated, for the corners."""
    data = line.tobytes()
    wider = data[:3] * pixels + data + data[-3:] * pixels
    return Image.frombytes("RGB", (line.width + 2 * pixels, 1), wider)


def _as_file(image: Image.Image) -> BitmapFile:
    image.save(data := io.BytesIO(), "PNG")
    return BitmapFile(data.getvalue(), digest_of(data.getvalue()), *image.size, is_opaque=True)
