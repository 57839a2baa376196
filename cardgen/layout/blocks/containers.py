"""Groups, rows and columns: the Blocks that measure and place other Blocks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardgen.drawing import Node, Rect
from cardgen.layout.blocks.block import (
    SLACK,
    Block,
    Content,
    Origin,
    Shrinking,
    Surface,
    Values,
    aligned,
)
from cardgen.layout.blocks.paginator import ColumnFiller, Cursor
from cardgen.layout.blocks.pieces import Keep, PagePiece


def capped(lengths: Sequence[float], room: float) -> list[float]:
    """Each length in full if there is room. Otherwise the largest are cut, to one size."""
    cap = float("inf")
    for index, length in enumerate(sorted(lengths)):
        if length * (len(lengths) - index) > room:
            cap = room / (len(lengths) - index)
            break
        room -= length
    return [min(length, cap) for length in lengths]


@dataclass
class Container(Content):
    """A group. In a row or column, children with a `box` still go where it says."""

    children: Sequence[Block]
    values: Values
    _heights: dict[tuple[float, float], float] = field(default_factory=dict, init=False)
    has_children = True

    @cached_property
    def queue(self) -> list[Block]:
        return [child for child in self.children if "box" not in child.values]

    @property
    def gap(self) -> float:
        return float(self.values.get("gap", 0))

    def texts(self) -> Iterator[tuple[int, float, Origin]]:
        for child in self.children:
            yield from child.content.texts()

    def width(self, squeeze: float) -> float:
        return max((child.width(squeeze) for child in self.queue), default=0)

    def height(self, width: float, squeeze: float) -> float:
        # Nested containers ask again and again.
        if (width, squeeze) not in self._heights:
            self._heights[width, squeeze] = self._measure(width, squeeze)
        return self._heights[width, squeeze]

    def _measure(self, width: float, squeeze: float) -> float:
        sized = (c for c in self.queue if not c.content.stretches or c.values.get("height"))
        return max((child.height(width, squeeze) for child in sized), default=0)

    def _arrange(self, block: Block, rect: Rect, squeeze: float) -> list[Rect]:
        """A place for each child in the queue; a group leaves that to their boxes."""
        return []

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        places = iter(self._arrange(block, rect, squeeze))
        nodes = []
        for child in self.children:
            if "box" not in child.values and (place := next(places, None)):
                nodes += child.draw(place, squeeze, surface)
            else:
                nodes += child.draw_within(rect, squeeze, surface)
        return nodes

    def _offsets(self, sizes: Sequence[float], room: float, alignment: str | None) -> list[float]:
        gap, spare = self.gap, room - sum(sizes) - self.gap * (len(sizes) - 1)
        if self.values.get("spread") and len(sizes) > 1:
            gap, spare = gap + spare / (len(sizes) - 1), 0
        offsets, position = [], aligned(alignment, spare)
        for size in sizes:
            offsets.append(position)
            position += size + gap
        return offsets


class Column(Container, Shrinking):
    def _width_of(self, child: Block, width: float, squeeze: float) -> float:
        natural = (
            "align" in self.values and not child.content.stretches and "flow" not in child.values
        )
        if natural or "width" in child.values:
            return min(child.width(squeeze, width), width)
        return width

    def _height_of(self, child: Block, width: float, squeeze: float, parent: float = 0) -> float:
        if child.content.stretches and child.grow("height"):
            return float(child.values.get("min_height", 0))
        return child.height(self._width_of(child, width, squeeze), squeeze, parent)

    def _measure(self, width: float, squeeze: float, parent: float = 0) -> float:
        heights = [self._height_of(child, width, squeeze, parent) for child in self.queue]
        return sum(heights) + self.gap * max(len(heights) - 1, 0)

    def fits(self, rect: Rect, squeeze: float) -> bool:
        return self._measure(rect.width, squeeze, rect.height) <= rect.height + SLACK

    def _arrange(self, block: Block, rect: Rect, squeeze: float) -> list[Rect]:
        spare = rect.height - self._measure(rect.width, squeeze, rect.height)
        shares = sum(child.grow("height") for child in self.queue) or 1
        heights = [
            self._height_of(child, rect.width, squeeze, rect.height)
            + spare * child.grow("height") / shares
            for child in self.queue
        ]
        offsets = self._offsets(heights, rect.height, block.values.get("valign"))
        places = []
        for child, offset, height in zip(self.queue, offsets, heights):
            width = self._width_of(child, rect.width, squeeze)
            x = rect.x + aligned(self.values.get("align"), rect.width - width)
            places.append(Rect(x, rect.y + offset, width, height))
        return places

    def breakable(self, width: float) -> Content:
        children = [
            child
            if "box" in child.values
            else child.breakable(self._width_of(child, width, 1) + SLACK)
            for child in self.children
        ]
        return replace(self, children=children)

    def split(self, width: float, height: float) -> tuple[Content | None, Content | None]:
        pieces = [_Queued(child, self, height).piece for child in self.queue]
        filler = ColumnFiller(pieces, Rect(0, 0, width, height), spare=math.inf, urgent=True)
        placed, end = filler.fill(Cursor(0), len(pieces))
        left = [end.rest or pieces[end.at], *pieces[end.at + 1 :]] if pieces[end.at :] else []
        head, rest = [_child_in(each.piece) for each in placed], list(map(_child_in, left))
        fixed = [child for child in self.children if "box" in child.values]
        return (
            replace(self, children=fixed + head) if head else None,
            replace(self, children=fixed + rest) if rest else None,
        )


@dataclass
class _Queued(Content):
    """A child as the paginator sees it: sized by its `column`, in a box that is `whole` high."""

    child: Block
    column: Column
    whole: float

    @property
    def piece(self) -> PagePiece:
        keep = Keep.REQUIRED if self.child.values.get("keep_with_next") else Keep.FREE
        block = Block({}, self, self.child.origin)
        return PagePiece(block, gap=self.column.gap, keep=keep, least_share=0)

    def height(self, width: float, squeeze: float) -> float:
        return self.column._height_of(self.child, width, 1, self.whole)

    def split(self, width: float, height: float) -> tuple[Content | None, Content | None]:
        # A nested column stays in one piece unless no card could hold it.
        if isinstance(self.child.content, Column) and self.height(width, 1) <= self.whole:
            return None, self
        head, rest = self.child.split(self.column._width_of(self.child, width, 1), height)
        first, second = (replace(self, child=part) if part else None for part in (head, rest))
        return first, second


def _child_in(piece: PagePiece) -> Block:
    assert isinstance(piece.block.content, _Queued)
    return piece.block.content.child


class Row(Container, Shrinking):
    def width(self, squeeze: float) -> float:
        return sum(c.width(squeeze) for c in self.queue) + self.gap * max(len(self.queue) - 1, 0)

    def _lines(self, width: float, squeeze: float) -> list[list[Block]]:
        if not self.values.get("multiline"):
            return [self.queue] if self.queue else []
        lines: list[list[Block]] = []
        room = 0.0
        for child in self.queue:
            needed = child.width(squeeze, width)
            if not lines or needed > room + SLACK:
                lines.append([])
                room = width
            lines[-1].append(child)
            room -= needed + self.gap
        return lines

    def _widths(self, line: Sequence[Block], width: float, squeeze: float) -> list[float]:
        widths = [child.width(squeeze, width) for child in line]
        flexible = [index for index, child in enumerate(line) if not child.values.get("width")]
        room = width - self.gap * (len(line) - 1) - sum(widths) + sum(widths[i] for i in flexible)
        for index, granted in zip(flexible, capped([widths[i] for i in flexible], max(room, 0))):
            widths[index] = 0 if line[index].grow("width") else granted
            room -= widths[index]
        shares = sum(child.grow("width") for child in line) or 1
        return [
            each + max(room, 0) * child.grow("width") / shares for each, child in zip(widths, line)
        ]

    def _line_height(self, line: Sequence[Block], width: float, squeeze: float) -> float:
        return max(c.height(w, squeeze) for c, w in zip(line, self._widths(line, width, squeeze)))

    def _measure(self, width: float, squeeze: float) -> float:
        heights = [self._line_height(line, width, squeeze) for line in self._lines(width, squeeze)]
        return sum(heights) + self.gap * max(len(heights) - 1, 0)

    def fits(self, rect: Rect, squeeze: float) -> bool:
        """In a single line, each child shrinks by itself."""
        if self.values.get("multiline"):
            return super().fits(rect, squeeze)
        widths = self._widths(self.queue, rect.width, squeeze)
        return sum(widths) + self.gap * (len(widths) - 1) <= rect.width + SLACK

    def split(self, width: float, height: float) -> tuple[Content | None, Content | None]:
        taken, room = 0, height
        for line in self._lines(width, 1):
            needed = self._line_height(line, width, 1)
            if needed > room + SLACK:
                break
            taken, room = taken + len(line), room - needed - self.gap
        if not 0 < taken < len(self.queue):
            return None, self
        head, rest = self.queue[:taken], self.queue[taken:]
        return replace(self, children=head), replace(self, children=rest)

    def _arrange(self, block: Block, rect: Rect, squeeze: float) -> list[Rect]:
        places, top, valign = [], rect.y, self.values.get("valign")
        multiline = self.values.get("multiline")
        if multiline:
            top += aligned(valign, rect.height - self.height(rect.width, squeeze))
        for line in self._lines(rect.width, squeeze):
            tall = self._line_height(line, rect.width, squeeze) if multiline else rect.height
            widths = self._widths(line, rect.width, squeeze)
            offsets = self._offsets(widths, rect.width, self.values.get("align"))
            for child, offset, width in zip(line, offsets, widths):
                height = tall
                if "height" in child.values or (valign and child.height(width, squeeze)):
                    height = min(child.height(width, squeeze, tall), tall)
                places.append(
                    Rect(rect.x + offset, top + aligned(valign, tall - height), width, height)
                )
            top += tall + self.gap
        return places
