"""Rids a page of transparency: all that is translucent, and all beneath it, becomes one picture.

Text and icons stay vector above that picture, unless something in it visibly covers them.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from cardgen.drawing import (
    IDENTITY,
    Art,
    Bitmap,
    BitmapFile,
    Color,
    Field,
    Glyphs,
    Group,
    Matrix,
    Node,
    Page,
    Rect,
    Shape,
    SpotColor,
    paths,
)
from cardgen.drawing.color import InkColor
from cardgen.drawing.digest import digest_of_drawing
from cardgen.drawing.nodes import bounds_of
from cardgen.render.colours import LARGEST_ICON
from cardgen.render.press.inks import Press
from cardgen.render.press.plates import plates
from cardgen.render.raster import rasterise
from cardgen.render.survey import has_blends, traits_of

ART_PPI, TEXT_PPI = 300, 600
_TRIAL_PPI = 144
_EVEN_GROUND, _UNSEEN_CHANGE = 8, 40  # Of 255: a standard deviation, and a difference.
_FEW_PIXELS = 3


class Flattened(NamedTuple):
    page: Page
    text_in_picture: str = ""  # Words that could not stay vector.


class _Leaf(NamedTuple):
    node: Node
    bounds: Rect | None  # On the page. None if it is out of sight.

    @property
    def is_text(self) -> bool:
        return isinstance(self.node, Glyphs)

    @property
    def must_stay_sharp(self) -> bool:
        if isinstance(self.node, Art) and self.bounds:
            return max(self.bounds[2:]) <= LARGEST_ICON
        return self.is_text

    @property
    def is_die_line(self) -> bool:
        return isinstance(self.node, Shape) and isinstance(self.node.stroke, SpotColor)

    @property
    def is_translucent(self) -> bool:
        return self.bounds is not None and traits_of([self.node]).is_translucent


def flattened(page: Page, press: Press) -> Flattened:
    """The page with no transparency, as PDF/X-1a demands."""
    if not traits_of(page.nodes).is_translucent:
        return Flattened(page)
    page, leaves = _taken_apart(page)
    leaves = _with_solid_text(page, leaves)
    return _sunk(page, leaves, {i for i, leaf in enumerate(leaves) if leaf.is_translucent}, press)


def without_blends(page: Page, press: Press) -> Flattened:
    """The page for PDF/X-4. In inks, a blend would look different, and could pass the limit."""
    if not has_blends(page.nodes):
        return Flattened(page)
    page, leaves = _taken_apart(page)
    blends = {index for index, leaf in enumerate(leaves) if has_blends([leaf.node])}
    return _sunk(page, leaves, blends, press)


def _taken_apart(page: Page) -> tuple[Page, list[_Leaf]]:
    page = page._replace(nodes=list(_opened(page.nodes)))
    return page, list(_leaves(page.nodes, IDENTITY, Rect(0, 0, page.width, page.height)))


def _sunk(page: Page, leaves: Sequence[_Leaf], seeds: set[int], press: Press) -> Flattened:
    """With those leaves, and all that must go with them, as one picture under the rest."""
    sunk = _with_all_beneath(seeds, leaves)
    sunk = _with_all_beneath(sunk | _covered_text(page, leaves, sunk), leaves)
    above = {index: leaf.node for index, leaf in enumerate(leaves) if leaf.bounds}
    below = {index: _in_black_ink(above.pop(index), press) for index in sorted(sunk)}
    runs = list(_runs_in(below.values()))
    nodes = list(_only(page, above).nodes)
    if areas := [box for index in sunk if (box := leaves[index].bounds)]:
        area = Rect.enclosing(areas)
        nodes.insert(0, _picture(_only(page, below), area, TEXT_PPI if runs else ART_PPI, press))
    words = " ".join("".join(glyph.text for glyph in run.glyphs) for run in runs)
    return Flattened(page._replace(nodes=nodes), words)


def _opened(nodes: Iterable[Node], opacity: float = 1) -> Iterator[Node]:
    """With each text out in the open, where it can be told from the art."""
    for node in nodes:
        if isinstance(node, Field):
            yield from _opened(node.appearance, opacity)
        elif isinstance(node, Art) and traits_of([node]).has_text:
            yield from _opened([Group(node.make(), clip=paths.rectangle(node.box))], opacity)
        elif isinstance(node, Group) and _can_open(node):
            children = list(_opened(node.children, opacity * node.opacity))
            yield node._replace(children=children, opacity=1)
        elif isinstance(node, Glyphs):
            gradient = node.gradient and node.gradient.faded(opacity)
            yield node._replace(color=node.color.faded(opacity), gradient=gradient)
        elif isinstance(node, Shape | Group | Art | Bitmap):
            yield Group([node], opacity=opacity) if opacity < 1 else node


def _can_open(group: Group) -> bool:
    if group.mask or (group.is_layer and has_blends([group])):
        return False
    return traits_of([group]).has_text


def _runs_in(nodes: Iterable[Node]) -> Iterator[Glyphs]:
    for node in nodes:
        if isinstance(node, Glyphs):
            yield node
        elif isinstance(node, Group):
            yield from _runs_in(node.children)


def _leaves(nodes: Iterable[Node], matrix: Matrix, window: Rect | None) -> Iterator[_Leaf]:
    for node in nodes:
        if not isinstance(node, Group):
            box = bounds_of(node)
            yield _Leaf(node, box and window and matrix.bounds(box).overlap(window))
            continue
        inner, seen = node.transform.then(matrix), window
        if node.clip:
            seen = window and window.overlap(inner.bounds(paths.bounds(node.clip)))
        within = _leaves(node.children, inner, seen)
        if not node.is_layer:
            yield from within
        else:
            boxes = [box for _, box in within if box]
            yield _Leaf(node, Rect.enclosing(boxes) if boxes else None)


def _only(page: Page, kept: Mapping[int, Node]) -> Page:
    """The page with just these leaves, which are numbered as `_leaves` gives them."""
    numbers = iter(range(2**31))

    def pruned(nodes: Iterable[Node]) -> Iterator[Node]:
        for node in nodes:
            if not isinstance(node, Group) or node.is_layer:
                if (number := next(numbers)) in kept:
                    yield kept[number]
            elif children := list(pruned(node.children)):
                yield node._replace(children=children)

    return page._replace(nodes=list(pruned(page.nodes)))


def _with_all_beneath(seeds: set[int], leaves: Sequence[_Leaf]) -> set[int]:
    sunk, areas = set(), list[Rect]()
    for index, leaf in reversed(list(enumerate(leaves))):
        if not (box := leaf.bounds) or leaf.is_die_line:
            continue
        if index in seeds or (not leaf.must_stay_sharp and any(map(box.overlap, areas))):
            sunk.add(index)
            if not any(area.contains(box) for area in areas):
                areas.append(box)
    return sunk


def _trial(page: Page, leaves: Sequence[_Leaf], *layers: Iterable[int]) -> Image.Image:
    """A quick look at some of the leaves, in layers."""
    parts = (_only(page, {index: leaves[index].node for index in layer}) for layer in layers)
    nodes = [node for part in parts for node in part.nodes]
    return next(rasterise([page._replace(nodes=nodes)], _TRIAL_PPI))


def _part(image: Image.Image, box: Rect) -> Image.Image:
    left, top, right, bottom = (side * _TRIAL_PPI / 72 for side in (*box[:2], *box.corners[2]))
    return image.crop((int(left), int(top), int(right) + 1, int(bottom) + 1))


def _with_solid_text(page: Page, leaves: list[_Leaf]) -> list[_Leaf]:
    """On an even ground, translucent text is the same as solid text of the mixed colour."""
    faint = [index for index, leaf in enumerate(leaves) if leaf.is_text and leaf.is_translucent]
    if not faint:
        return leaves
    ground = _trial(page, leaves, (i for i in range(faint[-1]) if not leaves[i].is_text))
    for index in faint:
        run, box = leaves[index]
        if isinstance(run, Glyphs) and box and not run.gradient:
            behind = ImageStat.Stat(_part(ground, box.grown(0, -box.height / 4)))
            if max(behind.stddev) <= _EVEN_GROUND:
                paper = Color(*(channel / 255 for channel in behind.median))
                solid = paper.mix(run.color.faded(1 / max(run.color.alpha, 1e-9)), run.color.alpha)
                solid = InkColor.of(solid.inks) if solid.inks else Color(*solid[:3])
                leaves[index] = _Leaf(run._replace(color=solid), box)
    return leaves


def _covered_text(page: Page, leaves: Sequence[_Leaf], sunk: set[int]) -> set[int]:
    """Text and icons that would look different if they were lifted above the picture."""
    suspects = {
        index: box
        for index, leaf in enumerate(leaves)
        if (box := leaf.bounds) and leaf.must_stay_sharp and index not in sunk
        if any(box.overlap(over) for i in sunk if i > index and (over := leaves[i].bounds))
    }
    if not suspects:
        return set()
    later = {index for index in sunk if index > min(suspects)}
    in_order = _trial(page, leaves, later | set(suspects))
    change = ImageChops.difference(in_order, _trial(page, leaves, later, suspects))
    return {
        index
        for index, box in suspects.items()
        if any(
            sum(band.histogram()[_UNSEEN_CHANGE:]) > _FEW_PIXELS
            for band in _part(change, box).split()
        )
    }


def _in_black_ink(node: Node, press: Press) -> Node:
    if isinstance(node, Group):
        return node._replace(children=[_in_black_ink(child, press) for child in node.children])
    if isinstance(node, Glyphs) and not node.color.inks and (inks := press.black_alone(node.color)):
        return node._replace(color=InkColor.of(inks, node.color.alpha))
    return node


def _picture(page: Page, area: Rect, ppi: int, press: Press) -> Bitmap:
    pixel = 72 / ppi
    left, top = math.floor(area.x / pixel + 1e-6), math.floor(area.y / pixel + 1e-6)
    width = math.ceil(area.right / pixel - 1e-6) - left
    height = math.ceil(area.bottom / pixel - 1e-6) - top
    box = Rect(left * pixel, top * pixel, max(width, 1) * pixel, max(height, 1) * pixel)
    alone = Page(box.width, box.height, [Group(page.nodes, Matrix.move(-box.x, -box.y))])
    draw = partial(plates, alone, press)
    digest = digest_of_drawing(page.nodes, *box) + press.digest
    size = round(box.width / pixel), round(box.height / pixel)
    return Bitmap(BitmapFile(draw, digest, *size, is_opaque=True, is_cmyk=True), box)
