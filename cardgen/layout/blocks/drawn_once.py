"""Shapes, pictures and icons that many cards have alike, which are drawn once for them all."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.drawing import Node, Rect
from cardgen.layout.blocks.block import Block, Surface, Values
from cardgen.layout.face import Box

_MOST_DRAWINGS = 1024


class _Drawing(NamedTuple):
    nodes: list[Node]
    boxes: list[Box]
    values: Values  # Held, so that no other object can take the id of one.


Drawings = dict[Hashable, _Drawing]


@dataclass(frozen=True)
class DrawnOnce(Block):
    """A block with no text, which looks the same wherever it has the very same values.

    Faces then share its nodes, which are also packed once.
    """

    element: Hashable = field(kw_only=True)
    among: Drawings = field(kw_only=True)

    def draw(self, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        if surface.placed is not None:
            return super().draw(rect, squeeze, surface)
        values, (label, place, path) = self.values, self.origin
        what = self.element, path, *values, *map(id, values.values())
        key = what, rect, surface.size, surface.matrix, surface.opacity
        if drawing := self.among.get(key):
            # A picture's findings lead to the cell that names it, which is each card's own.
            surface.boxes.extend(
                box if box[1:3] == (label, place) else box._replace(element=label, place=place)
                for box in drawing.boxes
            )
            return list(drawing.nodes)
        start = len(surface.boxes)
        nodes = super().draw(rect, squeeze, surface)
        if len(self.among) >= _MOST_DRAWINGS:
            self.among.clear()
        if self._is_whole(boxes := surface.boxes[start:]):
            self.among[key] = _Drawing(list(nodes), boxes, values)
        return nodes

    def _is_whole(self, boxes: list[Box]) -> bool:
        """Content that has no room draws nothing, and must be reported for every card."""
        kinds = {box.kind for box in boxes}
        return bool(kinds - {"shape"} if self.has_ground else kinds)
