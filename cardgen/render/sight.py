"""Finds what is seen of each picture in a saved PDF, so that the rest can be left out of it.

Whoever has a PDF can take its pictures out, and look behind every crop, clip, mask and cover.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from cardgen.drawing import (
    BLACK,
    WHITE,
    Art,
    Bitmap,
    Group,
    Mask,
    Matrix,
    Node,
    Outline,
    Page,
    Rect,
    Shape,
    SpotColor,
    paths,
)
from cardgen.drawing.color import Paint, colors_in
from cardgen.drawing.digest import digest_of_drawing
from cardgen.drawing.nodes import bounds_of
from cardgen.render.colours import LARGEST_ICON
from cardgen.render.objects import Handle
from cardgen.render.survey import colors_of

Rasteriser = Callable[[Sequence[Page], float], Iterator[Image.Image]]
Enclosure = tuple[Group, Matrix]  # A group that clips or masks, and the transform inside it.
SQUARE = Rect(0, 0, 1000, 1000)  # Every picture, in the coordinates of its Views.
_NARROWEST_COVER = 2  # Points. A narrower line hides nothing but the margin.
_MOST_COSTLY_VIEWS = 24  # Past this it is a deck's background, and only shapes count as covers.
_MOST_CELLS, _MARGIN_CELLS = 2000, 2  # A viewer smooths a picture with the pixels just beside it.
_BLOCK, _STRIP = 8, 128  # Pixels: the side of a JPEG's block, and rows at a time.
_ANY = [0] + [255] * 255  # Turns every grey but black to white.


class View(NamedTuple):
    """One use of a picture: `window`, through each of `frames`, and under `covers`."""

    window: Rect = SQUARE
    frames: tuple[Group, ...] = ()
    covers: tuple[Node, ...] = ()

    @property
    def digest(self) -> str:
        return digest_of_drawing([*self.frames, *self.covers], *self.window)


class Sighting(NamedTuple):
    """A View while its page is being drawn. `place` takes the View to the page."""

    picture: Handle
    place: Matrix
    view: View = View()
    can_be_covered: bool = True
    inside: Sequence[Enclosure] = ()
    area: Rect = SQUARE  # Bounds on what is seen, on the page.

    def within(self, frames: Sequence[Enclosure]) -> "Sighting | None":
        """None if they leave nothing of it."""
        try:
            to_view = self.place.inverse
        except ZeroDivisionError:
            return None
        window, shaped, covers = self.view
        for group, matrix in frames:
            placed = _rounded(matrix.then(to_view))
            if group.clip:
                left, shape = _clipped(window, tuple(group.clip), placed)
                if not left:
                    return None
                window, shaped = left, shaped + shape
            if mask := group.mask:
                shaped += (Group((), mask=Mask([Group(mask.nodes, placed)], mask.by_lightness)),)
        view = View(window, shaped, covers)
        return self._replace(view=view, inside=frames, area=self.place.bounds(window))

    def under(self, cover: Node, matrix: Matrix, frames: Sequence[Enclosure]) -> "Sighting":
        to_view = self.place.inverse
        cover = Group((cover,), _rounded(matrix.then(to_view)))
        for frame in frames:
            group, inner = frame
            if group.clip and not any(frame is shared for shared in self.inside):
                clip = paths.transformed(group.clip, _rounded(inner.then(to_view)))
                cover = Group((cover,), clip=clip)
        return self._replace(view=self.view._replace(covers=(*self.view.covers, cover)))


def _rounded(matrix: Matrix) -> Matrix:
    """So that like uses give one View, wherever they lie."""
    return Matrix(*[round(number, 5) + 0.0 for number in matrix])


@lru_cache(maxsize=256)
def _clipped(window: Rect, clip: Outline, matrix: Matrix) -> tuple[Rect | None, tuple[Group, ...]]:
    """What the clip leaves of the window, and the clip as a frame if that does not say it all."""
    clip = paths.transformed(clip, matrix)
    if left := window.overlap(paths.bounds(clip)):
        left = Rect(*[round(side, 2) for side in left])
    return left, () if _is_upright_box(clip) else (Group((), clip=clip),)


def _is_upright_box(outline: Outline) -> bool:
    if [type(segment) for segment in outline] != [paths.MoveTo, *[paths.Line] * 3, paths.Close]:
        return False
    corners = [point for segment in outline for point in paths.points_of(segment)]
    return all(x == u or y == v for (x, y), (u, v) in pairwise([*corners, corners[0]]))


def as_cover(node: Node, zoom: float) -> Node | None:
    """As much of it as may hide what lies beneath, in black where that makes no difference."""
    if isinstance(node, Shape):
        has_line = node.stroke_width * zoom >= _NARROWEST_COVER and _is_opaque(node.stroke)
        fill, stroke = BLACK if _is_opaque(node.fill) else None, BLACK if has_line else None
        return node._replace(fill=fill, stroke=stroke) if fill or stroke else None
    if isinstance(node, Bitmap) and node.file.is_opaque:
        return Shape(paths.rectangle(node.box), BLACK)
    if isinstance(node, Bitmap | Art):
        return node if min(node.box[2:]) * zoom > LARGEST_ICON else None
    if isinstance(node, Group) and node.opacity >= 1 and node.blend == "normal":
        inner = zoom * node.transform.zoom
        covers = [cover for child in node.children if (cover := as_cover(child, inner))]
        return node._replace(children=covers) if covers else None
    return None


def _is_opaque(paint: Paint | None) -> bool:
    is_solid = all(color.alpha >= 1 for color in colors_in(paint))
    return paint is not None and is_solid and not isinstance(paint, SpotColor)


def _is_only_shapes(node: Node) -> bool:
    if isinstance(node, Group):
        return not node.mask and all(map(_is_only_shapes, node.children))
    return isinstance(node, Shape)


def seen_part(
    views: Mapping[str, View], cells: tuple[float, float], rasterise: Rasteriser
) -> Image.Image | None:
    """A stencil of about that size, white where any View shows the picture. None if all of it."""
    if View() in views.values():
        return None
    if len(views) > _MOST_COSTLY_VIEWS:
        plain = (
            v._replace(covers=tuple(filter(_is_only_shapes, v.covers))) for v in views.values()
        )
        views = {view.digest: view for view in plain}
    scale = min(1, _MOST_CELLS / max(cells))
    width, height = (max(1, round(side * scale)) for side in cells)
    seen, to_cells = Image.new("L", (width, height)), Matrix.onto(SQUARE, Rect(0, 0, width, height))
    pages = []
    for view in views.values():
        if view.frames or view.covers:
            for paint in (BLACK, WHITE):
                pages.append(Page(width, height, [Group(_painted(view, paint), to_cells)]))
        else:
            box = to_cells.bounds(view.window)
            seen.paste(255, (int(box.x), int(box.y), int(box.right) + 1, int(box.bottom) + 1))
    trials = rasterise(pages, 72)
    for black, white in zip(trials, trials):
        for band in ImageChops.difference(black, white).split():
            seen = ImageChops.lighter(seen, band)
    seen = with_margin(seen)
    return seen if seen.histogram()[0] else None


def _painted(view: View, paint: Paint) -> list[Node]:
    """The picture is seen wherever its colour makes a difference to this."""
    picture: Node = Shape(paths.rectangle(view.window), paint)
    for frame in view.frames:
        picture = frame._replace(children=[picture])
    return [picture, *view.covers]


def with_margin(seen: Image.Image) -> Image.Image:
    """White wherever `seen` is not black, and a little beyond."""
    return seen.point(_ANY).filter(ImageFilter.BoxBlur(_MARGIN_CELLS)).point(_ANY)


def blank_unseen(image: Image.Image, seen: Image.Image) -> None:
    """Fills what is not seen with the mean of what is, which leaves no dark or light seam."""
    for top in range(0, image.height, _STRIP):
        rows = 0, top, image.width, min(top + _STRIP, image.height)
        if not (stencil := seen.crop(rows)).histogram()[0]:
            continue
        strip = image.crop(rows)
        mean = tuple(map(int, ImageStat.Stat(strip, stencil).mean))
        for left, right in _columns_with_unseen(stencil):
            part = left, 0, right, strip.height
            image.paste(_filled(strip.crop(part), stencil.crop(part), mean), (left, top))


def _columns_with_unseen(stencil: Image.Image) -> Iterator[tuple[int, int]]:
    """Stretches of whole blocks. Most often they are only a picture's edges."""
    unseen, _ = ImageChops.invert(stencil).getprojection()
    starts = range(0, stencil.width, _BLOCK)
    for has_unseen, alike in groupby(starts, lambda x: any(unseen[x : x + _BLOCK])):
        if has_unseen:
            blocks = list(alike)
            yield blocks[0], min(blocks[-1] + _BLOCK, stencil.width)


def _filled(part: Image.Image, stencil: Image.Image, mean: tuple[int, ...]) -> Image.Image:
    fill = Image.new(part.mode, part.size, mean)
    if part.mode == "RGB":  # A step inside a JPEG's block would ripple into what is seen.
        blocks = Image.merge("RGBA", [*part.split(), stencil]).reduce(_BLOCK)
        blocks.putalpha(blocks.getchannel("A").point(_ANY))
        blocks = blocks.resize(
            (blocks.width * _BLOCK, blocks.height * _BLOCK), Image.Resampling.NEAREST
        )
        fill.paste(blocks, mask=blocks)
    fill.paste(part, mask=stencil)
    return fill


def seen_shapes(nodes: Iterable[Node], box: Rect, seen: Image.Image | None) -> list[Node]:
    """A drawing without the lines and shapes of which nothing shows. `seen` spans `box`."""
    stencil = seen or Image.new("L", (200, 200), 255)

    def showing(shape: Shape, matrix: Matrix, window: Rect) -> Outline:
        starts = [
            at for at, segment in enumerate(shape.outline) if isinstance(segment, paths.MoveTo)
        ]
        kept: list[paths.Segment] = []
        for start, end in pairwise([*starts, len(shape.outline)]):
            reach = bounds_of(shape._replace(outline=shape.outline[start:end]))
            if reach and (cells := matrix.bounds(reach).grown(1).overlap(window)):
                corners = int(cells.x), int(cells.y), int(cells.right) + 1, int(cells.bottom) + 1
                if stencil.crop(corners).getbbox():
                    kept += shape.outline[start:end]
        return tuple(kept)

    def pruned(nodes: Iterable[Node], matrix: Matrix, window: Rect) -> Iterator[Node]:
        for node in nodes:
            if isinstance(node, Shape):
                has_ink = any(color.alpha > 0 for color in colors_of(node))
                if has_ink and (outline := showing(node, matrix, window)):
                    yield node._replace(outline=outline)
            elif not isinstance(node, Group):
                yield node
            elif not node.clip:
                inner = node.transform.then(matrix)
                yield node._replace(children=list(pruned(node.children, inner, window)))
            elif clip := showing(Shape(node.clip), inner := node.transform.then(matrix), window):
                left = inner.bounds(paths.bounds(clip)).grown(1).overlap(window) or window
                yield node._replace(children=list(pruned(node.children, inner, left)), clip=clip)

    whole = Rect(0, 0, *stencil.size)
    return list(pruned(nodes, Matrix.onto(box, whole), whole))
