"""The cells of one sheet of an ods workbook, where one element may stand for a run of them."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cardgen.sources.editing.packed_xml import (
    attribute,
    element_pattern,
    inside,
    with_attribute,
    with_inside,
)
from cardgen.sources.editing.shifts import ROWS, Shift

_ROWS_REPEATED, _COLUMNS_REPEATED = "table:number-rows-repeated", "table:number-columns-repeated"
EMPTY_CELL = "<table:table-cell/>"
_EMPTY_ROW = f"<table:table-row>{EMPTY_CELL}</table:table-row>"
_PADDING = 100  # A last run that is longer only fills the sheet out to its edge.


@dataclass
class _Run:
    """`lead` is whatever stands between it and the run before, such as the start of a group."""

    lead: str
    xml: str
    length: int


class Runs:
    """The rows of a sheet, its columns, or the cells of a row."""

    def __init__(self, xml: str, tag: str, repeats: str, blank: str) -> None:
        self._repeats, self._blank, position = repeats, blank, 0
        self._runs: list[_Run] = []
        for found in element_pattern(tag).finditer(xml):
            length = int(attribute(found[0], repeats) or 1) if repeats in found[0] else 1
            self._runs.append(_Run(xml[position : found.start()], found[0], length))
            position = found.end()
        self._rest = xml[position:]
        self._count()

    def __str__(self) -> str:
        return "".join(run.lead + run.xml for run in self._runs) + self._rest

    def __iter__(self) -> Iterator[tuple[range, str]]:
        for start, run in zip(self._starts, self._runs):
            yield range(start, start + run.length), run.xml

    def __getitem__(self, index: int) -> str:
        if index >= self._starts[-1]:
            return self._blank
        return self._runs[bisect_right(self._starts, index) - 1].xml

    def __setitem__(self, index: int, xml: str) -> None:
        position = self._cut(index)
        self._cut(index + 1)
        self._runs[position].xml = with_attribute(xml, self._repeats, None)

    def change(self, change: Callable[[int, str], str]) -> None:
        """Changes each run as a whole."""
        for start, run in zip(self._starts, self._runs):
            run.xml = change(start, run.xml)

    def shift(self, shift: Shift) -> None:
        reached = shift.at if shift.to is None else min(shift.at, shift.to)
        if reached >= self._starts[-1]:
            return
        is_padded = self._runs[-1].length > _PADDING
        new = [self._sized(_Run("", self._blank, 1), shift.added)] if shift.added else []
        if shift.to is None:
            self._splice(shift.at, shift.removed, new)
        else:
            self._splice(shift.to, 0, self._splice(shift.at, 1, []))
        if is_padded and (last := self._runs[-1]).length > shift.added:
            self._sized(last, last.length - shift.added)
        self._runs = self._runs or [_Run("", self._blank, 1)]
        self._count()

    def _splice(self, index: int, length: int, new: list[_Run]) -> list[_Run]:
        """Gives the runs that are taken out. What stood between them stays."""
        start, end = self._cut(index), self._cut(index + length)
        old, lead = self._runs[start:end], ""
        for run in old:
            lead, run.lead = lead + run.lead, ""
        if end < len(self._runs):
            self._runs[end].lead = lead + self._runs[end].lead
            if new and not start:
                new[0].lead, self._runs[end].lead = self._runs[end].lead, ""
        else:
            self._rest = lead + self._rest
        self._runs[start:end] = new
        self._count()
        return old

    def _cut(self, index: int) -> int:
        """Makes a run start at `index`, and gives its position among the runs."""
        if index > self._starts[-1]:
            self._runs.append(self._sized(_Run("", self._blank, 1), index - self._starts[-1]))
            self._count()
        position = bisect_right(self._starts, index) - 1
        if not (before := index - self._starts[position]):
            return position
        run = self._runs[position]
        self._runs.insert(position + 1, self._sized(_Run("", run.xml, 1), run.length - before))
        self._sized(run, before)
        self._starts.insert(position + 1, index)
        return position + 1

    def _sized(self, run: _Run, length: int) -> _Run:
        run.xml = with_attribute(run.xml, self._repeats, length if length > 1 else None)
        run.length = length
        return run

    def _count(self) -> None:
        self._starts = [0]
        for run in self._runs:
            self._starts.append(self._starts[-1] + run.length)


def cells_of(row: str) -> Runs:
    return Runs(inside(row), "(?:covered-)?table-cell", _COLUMNS_REPEATED, EMPTY_CELL)


class OdsSheet:
    def __init__(self, xml: str) -> None:
        first = element_pattern("table-row").search(xml)
        start = first.start() if first else xml.rindex("</")
        self.columns = Runs(xml[:start], "table-column", _COLUMNS_REPEATED, "<table:table-column/>")
        self._rows = Runs(xml[start : xml.rindex("</")], "table-row", _ROWS_REPEATED, _EMPTY_ROW)
        self._end = xml[xml.rindex("</") :]
        self._cells: dict[int, Runs] = {}
        self._edited_rows: set[int] = set()

    def __str__(self) -> str:
        return f"{self.columns}{self.rows}{self._end}"

    @property
    def rows(self) -> Runs:
        for row in self._edited_rows:
            self._rows[row] = with_inside(self._rows[row], str(self._cells[row]))
        self._edited_rows = set()
        return self._rows

    def cells(self, row: int) -> Runs:
        if row not in self._cells:
            self._cells[row] = cells_of(self._rows[row])
        return self._cells[row]

    def put(self, row: int, column: int, xml: str) -> None:
        self.cells(row)[column] = xml
        self._edited_rows.add(row)

    def put_row(self, row: int, xml: str) -> None:
        self.rows[row] = xml
        self._cells.pop(row, None)

    def containing(self, text: str) -> list[tuple[int, int, str]]:
        """The row, the column and the XML of each cell that has such text."""
        return [
            (row, column, xml)
            for rows, row_xml in self.rows
            if text in row_xml
            for row in rows
            for columns, xml in self.cells(row)
            if text in xml
            for column in columns
        ]

    def shift(self, shift: Shift) -> None:
        def in_row(_: int, row: str) -> str:
            cells = cells_of(row)
            cells.shift(shift)
            return with_inside(row, str(cells))

        if shift.axis == ROWS:
            self.rows.shift(shift)
        else:
            self.columns.shift(shift)
            self.rows.change(in_row)
        self._cells = {}
