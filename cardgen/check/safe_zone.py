"""Text and icons that a drifting cut, a fold or the thumb notch could spoil."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardgen.check.layers import BoxLayer
from cardgen.check.regions import Region, region
from cardgen.drawing import Art, Bitmap, Group, Matrix, Node, Point, Rect, Shape, paths
from cardgen.layout.face import Box
from cardgen.sizes.boxes import notch, safe_zones
from cardgen.sizes.size import SAFE_MARGIN, Size

_SLACK = 0.5


@lru_cache(maxsize=16)
def _zones(size: Size) -> list[Region]:
    return [region(zone) for zone in safe_zones(size, _SLACK)]


def unsafe(layer: BoxLayer, size: Size) -> str | None:
    """Where the text or icon strays, as the end of a sentence."""
    box = layer.box
    inks = map(box.matrix.bounds, box.ink)
    if size.holds and any(ink.overlap(notch(size).grown(-_SLACK)) for ink in inks):
        return "is in the thumb notch, which is cut away"
    square = size.is_oblong and not size.panels
    if square and size.safe.contains(box.reach, _SLACK):
        return None
    corners = [box.matrix.apply(corner) for ink in box.ink for corner in ink.corners]
    if _inside(corners, layer, size) and not (size.cut and _spans_a_gap(box, layer, size)):
        return None
    # An icon seldom fills the corners of its box.
    if box.kind == "icon" and _inside(list(_points([box.node], box.matrix)), layer, size):
        return None
    if size.panels:
        return "is within 1/8 in of a fold or cut"
    if size.is_thick:
        return "is outside the safe zone: a booklet of over 20 pages keeps 3/8 in clear each side"
    if size.is_paper:
        return "is within 1/4 in of the paper's edge, where printers leave it blank"
    return "is outside the safe zone, and may be cut"


def _spans_a_gap(box: Box, layer: BoxLayer, size: Size) -> bool:
    """A line may start and end in the safe zone, and yet cross a notch or a hole."""
    from cardgen.drawing.offsets import covers

    inks = (_clipped([box.matrix.apply(each) for each in ink.corners], layer) for ink in box.ink)
    return not all(covers(safe_zones(size, _SLACK)[0], paths.polygon(ink)) for ink in inks)


def on_a_crease(box: Box, size: Size) -> bool:
    """Whether it touches the strip along a fold of a board or mat."""
    strips = [Rect.around(line).grown(SAFE_MARGIN - _SLACK) for line in size.creases]
    return any(box.matrix.bounds(ink).overlap(strip) for strip in strips for ink in box.ink)


def in_the_spine(box: Box, size: Size, page: int) -> bool:
    """`page` counts from 1, which is the booklet's cover."""
    strip = size.spine(page).grown(-_SLACK)
    return any(box.matrix.bounds(ink).overlap(strip) for ink in box.ink)


def _inside(points: list[Point], layer: BoxLayer, size: Size) -> bool:
    points = _clipped(points, layer)
    return any(all(map(zone.holds, points)) for zone in _zones(size))


def _clipped(points: list[Point], layer: BoxLayer) -> list[Point]:
    for clip in layer.clips:
        window = region(*clip).bounds
        points = [_nearest(window, point) for point in points]
    return points


def _nearest(rect: Rect, point: Point) -> Point:
    return min(max(point[0], rect.x), rect.right), min(max(point[1], rect.y), rect.bottom)


def _points(nodes: Iterable[Node], matrix: Matrix) -> Iterator[Point]:
    for node in nodes:
        if isinstance(node, Shape) and (node.fill or node.stroke):
            yield from (point for line in region(node.outline, matrix).lines for point in line)
        elif isinstance(node, Group):
            yield from _points(node.children, node.transform.then(matrix))
        elif isinstance(node, Art):
            yield from _points(node.make(), matrix)
        elif isinstance(node, Bitmap):
            yield from map(matrix.apply, node.box.corners)
