"""Edits CSV and other delimited text. Cells that are not edited keep their quotes and spaces."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.basics.findings import Place
from cardgen.basics.values import as_text
from cardgen.sources.delimited import NO_SEPARATOR, split_rows
from cardgen.sources.editing.edits import Formula, misread, refused
from cardgen.sources.editing.plain_text import EncodedText, newline_of
from cardgen.sources.editing.sheet_editor import SheetEditor
from cardgen.sources.editing.shifts import ROWS, Cell, Shift
from cardgen.sources.grids import tidied
from cardgen.sources.options import ReadOptions

_ANY_SEPARATOR = ",;\t|"
_TAKEN_FOR_A_FORMULA = re.compile(r"[=@]|[-+](?![0-9.,]*%?\Z)")


@dataclass
class _Row:
    """`typed` are its cells with their quotes, and `cells` what they are meant to read as."""

    typed: list[str]
    cells: list[str]
    end: str

    def widen(self, width: int) -> None:
        self.typed += [""] * (width - len(self.typed))
        self.cells += [""] * (width - len(self.cells))

    @property
    def is_blank(self) -> bool:
        return self.typed == [""]


class DelimitedEditor(SheetEditor):
    def __init__(self, path: Path, content: bytes, options: ReadOptions) -> None:
        self.file = EncodedText(path, content, options.encoding)
        self._path, self._given, text = path, options.separator, self.file.text
        self._separator, rows = split_rows(text, path, self._given)
        self._newline = newline_of(text)
        self._rows = [
            _Row(typed, cells, end) for (typed, end), cells in zip(self._typed_rows(text), rows)
        ]
        self._ends_open = bool(self._rows) and not self._rows[-1].end
        # Excel's line that names the separator is no row of the table.
        self._top = int(bool(re.match(r'(?i)"?sep=', text)))
        if self._text() != text:
            raise misread(Place(str(path)))

    def to_bytes(self) -> bytes:
        text = self._text()
        read = list(split_rows(text, self._path, self._given)[1])
        meant = [row.cells for row in self._rows]
        if any(map(any, read[len(meant) :] + meant[len(read) :])):
            raise misread(Place(str(self._path)))
        for number, (one, other) in enumerate(zip(read, meant), 1):
            if one != other and _tidied(one) != _tidied(other):
                raise misread(Place(str(self._path), number))
        return self.file.encoded(text)

    def span(self, place: Place) -> tuple[int, int]:
        cell = self._cell(place)
        above = self._rows[: cell.row]
        start = sum(len(self._separator.join(row.typed) + row.end) for row in above)
        typed = self._rows[cell.row].typed if cell.row < len(self._rows) else []
        end = start + len(self._separator.join(typed[: cell.column + 1] if place.column else typed))
        own = "".join(typed[cell.column : cell.column + 1])
        return (end - len(own) if place.column else start), end

    def _typed_rows(self, text: str) -> list[tuple[list[str], str]]:
        mark = re.escape(self._separator)
        cell = re.compile(rf'( *"(?:[^"]++|"")*+" *|[^{mark}\r\n]*)({mark}|\r\n?|\n|\Z)')
        rows, typed = [], []
        for own, end in cell.findall(text):
            typed.append(own)
            if end != self._separator:
                rows.append((typed, end))
                typed = []
        return rows

    def _text(self) -> str:
        lines = [self._separator.join(row.typed) + (row.end or self._newline) for row in self._rows]
        if self._ends_open and lines and not self._rows[-1].is_blank:
            lines[-1] = self._separator.join(self._rows[-1].typed)
        return "".join(lines)

    @cached_property
    def _quotes_all(self) -> bool:
        typed = [cell for row in self._rows[:20] for cell in row.typed if cell]
        return bool(typed) and all(cell.startswith('"') for cell in typed)

    @cached_property
    def _width(self) -> int:
        return max((len(row.typed) for row in self._rows), default=1)

    def _sheet(self, place: Place) -> str:
        return ""

    def _set(self, cell: Cell, value: Any, over_formula: bool) -> None:
        if isinstance(value, Formula):
            raise refused("Only a workbook holds formulas.", Place(str(self._path), cell.row + 1))
        self._reach(cell.row + 1)
        row, text = self._rows[cell.row], as_text(value)
        if "".join(map(tidied, row.cells[cell.column : cell.column + 1])) == text:
            return
        if cell.column:
            self._choose_separator()
        if cell.column >= self._width:
            self._shift(Shift("", 1, self._width, added=cell.column + 1 - self._width))
        row.widen(cell.column + 1)
        row.typed[cell.column] = self._typed(text, row.typed[cell.column])
        row.cells[cell.column] = text

    def _typed(self, text: str, old: str) -> str:
        lead = old[: len(old) - len(old.lstrip(" "))]
        if not lead and _TAKEN_FOR_A_FORMULA.match(text):
            text = f" {text}"  # The space keeps a spreadsheet from working out "+1 damage".
        marks = _ANY_SEPARATOR if self._separator == NO_SEPARATOR else self._separator
        is_usual = old.lstrip().startswith('"') or (self._quotes_all and not old)
        if (text and is_usual) or any(mark in text for mark in f'{marks}"\r\n'):
            return lead + '"' + text.replace('"', '""') + '"'
        return lead + text

    def _choose_separator(self) -> None:
        """A file of one column has none yet."""
        if self._separator != NO_SEPARATOR:
            return
        for row in self._rows:
            if row.cells and not row.typed[0].startswith('"'):
                row.typed[0] = self._typed(row.cells[0], "")
        self._separator = "\t" if self._path.suffix.lower() == ".tsv" else ","

    def _new_rows(self, number: int) -> list[_Row]:
        return [_Row([""] * self._width, [""] * self._width, self._newline) for _ in range(number)]

    def _reach(self, length: int) -> None:
        self._rows += self._new_rows(length - len(self._rows))

    def _shift(self, shift: Shift, like: int | None = None) -> None:
        reach = shift.at if shift.to is None else max(shift.at, shift.to) + 1
        if shift.axis == ROWS:
            self._reach(0 if shift.removed else reach)
            shift.reorder(self._rows, self._new_rows(shift.added))
            return
        self._choose_separator()
        width = self._width
        for row in self._rows[self._top :]:
            # A title or a short row has nothing there to move.
            is_short = len(row.typed) < width and len(row.typed) <= min(shift.at, shift.to or reach)
            if row.is_blank or (is_short and shift.to != 0):
                continue
            row.widen(0 if shift.removed else max(reach, len(row.typed)))
            for cells in (row.typed, row.cells):
                shift.reorder(cells, [""] * shift.added)
            row.widen(1)
        del self._width


def _tidied(cells: list[str]) -> list[str]:
    cells = [tidied(cell) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
