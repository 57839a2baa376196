"""Tables, on cards and on pages: rows of cells in columns of shared width."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from cardgen.drawing import Color, Node, Rect, Shape, paths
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
from cardgen.layout.blocks.containers import capped

_RULE = 0.5


class TableCell(NamedTuple):
    """Its column is kept as wide as `least`, if there is room. With less, its text shrinks."""

    block: Block
    column: int
    span: int = 1
    least: float = 0


@dataclass
class TableColumns:
    """The widths that some rows share."""

    rows: Sequence[Sequence[TableCell]]
    from_right: bool = False
    _widths: dict[tuple[float, float], list[float]] = field(default_factory=dict, init=False)

    @cached_property
    def least(self) -> list[float]:
        return self._widest([cell.least for row in self.rows for cell in row])

    def natural(self, squeeze: float, parent: float = 0) -> list[float]:
        return self._widest(
            [cell.block.width(squeeze, parent) for row in self.rows for cell in row]
        )

    def _widest(self, widths: Sequence[float]) -> list[float]:
        """For each column, from a width for each cell."""
        cells = [cell for row in self.rows for cell in row]
        widest = [0.0] * max((cell.column + cell.span for cell in cells), default=0)
        for cell, width in zip(cells, widths):
            for column in range(cell.column, cell.column + cell.span):
                widest[column] = max(widest[column], width / cell.span)
        return widest

    def widths(self, width: float, squeeze: float) -> list[float]:
        if (width, squeeze) not in self._widths:
            self._widths[width, squeeze] = self._shared(width, squeeze)
        return self._widths[width, squeeze]

    def _shared(self, width: float, squeeze: float) -> list[float]:
        """Short entries stay on one line if they can, and the long ones share the rest."""
        least = self.least
        if sum(least) > width:
            return capped(least, width)
        widths = list(map(max, least, self.natural(squeeze, width)))
        fixed = {
            cell.column for row in self.rows[:1] for cell in row if cell.block.values.get("width")
        }
        flexible = [index for index in range(len(widths)) if index not in fixed]
        room = max(width - sum(widths) + sum(widths[i] - least[i] for i in flexible), 0)
        granted = capped([widths[i] - least[i] for i in flexible], room)
        for index, each in zip(flexible, granted):
            widths[index] = least[index] + each + (room - sum(granted)) / len(flexible)
        return widths

    def squeeze_in(self, width: float, squeeze: float) -> float:
        """A table with no room for its words is set smaller, as far as its `min_size`."""
        return min(squeeze, 0.95 * width / sum(self.least)) if width < sum(self.least) else squeeze


@dataclass
class TableRow(Content):
    cells: Sequence[TableCell]
    columns: TableColumns
    fill: Color | None = None
    rule_above: Color | None = None
    rule_below: Color | None = None

    def _spread(self, width: float, squeeze: float = 1) -> Iterator[tuple[TableCell, float, float]]:
        """Each cell, with its left edge and its width."""
        widths = self.columns.widths(width, squeeze)
        for cell in self.cells:
            left, wide = sum(widths[: cell.column]), sum(widths[cell.column :][: cell.span])
            yield cell, width - left - wide if self.columns.from_right else left, wide

    def height(self, width: float, squeeze: float) -> float:
        own = self.columns.squeeze_in(width, squeeze)
        return max(cell.block.height(wide, own) for cell, _, wide in self._spread(width, squeeze))

    def breakable(self, width: float) -> Content:
        if width >= sum(self.columns.least):
            return self
        cells = [c._replace(block=c.block.breakable(wide)) for c, _, wide in self._spread(width)]
        is_same = all(new.block is old.block for new, old in zip(cells, self.cells))
        return self if is_same else replace(self, cells=cells)

    def split(self, width: float, height: float) -> tuple[Content | None, Content | None]:
        heads, rests = [], []
        for cell, _, wide in self._spread(width):
            head, rest = cell.block.split(wide, height)
            heads += [cell._replace(block=head)] if head else []
            rests += [cell._replace(block=rest)] if rest else []
        if not heads:
            return None, self
        return replace(self, cells=heads), replace(self, cells=rests) if rests else None

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        band = rect._replace(width=sum(self.columns.widths(rect.width, squeeze)))
        nodes = []
        if self.fill:
            nodes += surface.add(
                "shape", block.origin, band, Shape(paths.rectangle(band), self.fill)
            )
        for rule, y in ((self.rule_above, band.y), (self.rule_below, band.bottom)):
            if rule:
                edge = band._replace(y=y, height=0)
                line = Shape(paths.polyline(edge.corners[:2]), None, rule, _RULE, cap=0)
                nodes += surface.add("shape", block.origin, edge, line)
        own = self.columns.squeeze_in(rect.width, squeeze)
        for cell, left, wide in self._spread(rect.width, squeeze):
            nodes += cell.block.draw(Rect(rect.x + left, rect.y, wide, rect.height), own, surface)
        return nodes


@dataclass
class WholeTable(Shrinking):
    """The first `headers` of its rows repeat where it continues."""

    cells: Sequence[Sequence[TableCell]]
    headers: int
    values: Values

    @cached_property
    def _columns(self) -> TableColumns:
        return TableColumns(self.cells)

    @cached_property
    def _rows(self) -> list[TableRow]:
        stripe, rule = self.values.get("stripe"), self.values.get("rule")
        rows = []
        for index, cells in enumerate(self.cells):
            is_striped = index >= self.headers and (index - self.headers) % 2
            fill = stripe if is_striped else None
            rows.append(TableRow(cells, self._columns, fill, rule if index else None))
        return rows

    def texts(self) -> Iterator[tuple[int, float, Origin]]:
        for row in self.cells:
            for cell in row:
                yield from cell.block.content.texts()

    def _heights(self, width: float, squeeze: float) -> list[float]:
        return [row.height(width, squeeze) for row in self._rows]

    def width(self, squeeze: float) -> float:
        return sum(self._columns.natural(squeeze))

    def height(self, width: float, squeeze: float) -> float:
        return sum(self._heights(width, squeeze))

    def split(self, width: float, height: float) -> tuple[Content | None, Content | None]:
        taken = bisect_right(list(accumulate(self._heights(width, 1))), height + SLACK)
        if not self.headers < taken < len(self.cells):
            return None, self
        rest = [*self.cells[: self.headers], *self.cells[taken:]]
        return replace(self, cells=self.cells[:taken]), replace(self, cells=rest)

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        heights = self._heights(rect.width, squeeze)
        spare = rect.height - sum(heights)
        if self.values.get("grow") and (body := len(heights) - self.headers):
            heights[self.headers :] = [each + spare / body for each in heights[self.headers :]]
            spare = 0
        nodes, y = [], rect.y + aligned(self.values.get("valign"), spare)
        for row, height in zip(self._rows, heights):
            nodes += row.draw(block, rect._replace(y=y, height=height), squeeze, surface)
            y += height
        return nodes
