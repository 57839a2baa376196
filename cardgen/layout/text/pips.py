"""A symbol as a disc with an icon or a number on it. A hybrid's disc is shared by two."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.drawing import BLACK, WHITE, Color, Group, Node, Rect, Shape, paths
from cardgen.layout.text.inking import TextPen, line_nodes
from cardgen.layout.text.parts import Drawable, LinePart

# As shares of the disc's width.
_MARK, _HYBRID_MARK, _HYBRID_OFFSET, _RING = 0.72, 0.42, 0.175, 0.07
_LETTER_HEIGHT = 0.8  # Of the room for a mark.


class PipFace(NamedTuple):
    """What one symbol shows. With no `color`, it takes one that can be read on its `fill`."""

    icon: Drawable | None = None
    letters: tuple[LinePart, ...] = ()
    fill: Color | None = None
    color: Color | None = None
    stroke: Color | None = None

    def in_low_ink(self) -> "PipFace":
        """A ring keeps the colour. A blank pip has nothing else to be told by, so it stays."""
        if not self.fill or not (self.icon or self.letters):
            return self
        return self._replace(fill=WHITE, color=BLACK, stroke=self.fill)

    def mark(self, box: Rect, text_color: Color) -> Iterator[Node]:
        readable = max(BLACK, WHITE, key=self.fill.contrast) if self.fill else text_color
        color, (x, y) = self.color or readable, box.centre
        if self.icon:
            width = box.width * min(self.icon.aspect, 1)
            height = width / self.icon.aspect
            yield self.icon.draw(Rect(x - width / 2, y - height / 2, width, height), color)
        elif self.letters:
            width = sum(part.width for part in self.letters)
            above = max(part.above for part in self.letters)
            size = box.width / max(width, above / _LETTER_HEIGHT, 0.5)
            left, baseline = x - width * size / 2, y + above * size / 2
            yield from line_nodes(self.letters, left, baseline, TextPen(size, color, color))


class Pip(NamedTuple):
    """A second face has the lower right half."""

    faces: tuple[PipFace, ...]
    aspect: float = 1.0

    def draw(self, box: Rect, color: Color) -> Node:
        if len(self.faces) == 1:
            return Group((*_disc(self.faces[0], box, box.centre, _MARK, color),))
        (x, y), offset = box.centre, _HYBRID_OFFSET * box.width
        top_left, top_right, bottom_right, bottom_left = box.corners
        halves = []
        for face, corner, way in zip(self.faces, (top_left, bottom_right), (-1, 1)):
            nodes = _disc(face, box, (x + way * offset, y + way * offset), _HYBRID_MARK, color)
            halves.append(Group((*nodes,), clip=paths.polygon([corner, top_right, bottom_left])))
        if self.faces[0].fill != self.faces[1].fill:
            return Group((*halves,))
        divider = Shape(paths.polyline([top_right, bottom_left]), None, color, box.width * 0.03)
        return Group((*halves, Group((divider,), clip=paths.ellipse(box))))


def _disc(
    face: PipFace, box: Rect, middle: tuple[float, float], share: float, color: Color
) -> Iterator[Node]:
    stroke, line = face.stroke or (None if face.fill else color), _RING * box.width
    yield Shape(paths.ellipse(box.grown(-line / 2 if stroke else 0)), face.fill, stroke, line)
    yield from face.mark(Rect(*middle, 0, 0).grown(share * box.width / 2), color)
