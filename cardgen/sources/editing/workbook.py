"""Edits a workbook, and keeps the results of its formulas true."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError

from python_calamine import CalamineWorkbook

from cardgen.basics.findings import InputError, Place, suggest
from cardgen.basics.values import as_text
from cardgen.sources.as_shown import formatted
from cardgen.sources.editing.book import Book, CellValue, Unworkable
from cardgen.sources.editing.edits import FileEdit, Formula, misread, refused
from cardgen.sources.editing.ods_book import OdsBook
from cardgen.sources.editing.packed_xml import Package
from cardgen.sources.editing.recalculation import recalculate
from cardgen.sources.editing.sheet_editor import SheetEditor
from cardgen.sources.editing.shifts import ROWS, Area, Cell, Shift
from cardgen.sources.editing.xlsx_book import XlsxBook
from cardgen.sources.grids import column_letters
from cardgen.sources.workbooks import DAMAGE, archive_of

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,14})?")


class WorkbookEditor(SheetEditor):
    def __init__(self, path: Path, content: bytes) -> None:
        self._file = str(path)
        with self._explaining():
            if not (archive := archive_of(content, place := Place(self._file))):
                raise refused(f"cardgen cannot write {path.name}: save it as .xlsx.", place)
            package = Package(content, archive)
            self._book: Book = OdsBook(package) if package["content.xml"] else XlsxBook(package)
        self._merges, self._spills = cache(self._book.merges), cache(self._book.spills)
        self._was: dict[Cell, CellValue] = {}
        self._shifted: set[str] = set()

    def apply(self, edit: FileEdit) -> None:
        with self._explaining():
            super().apply(edit)

    def formulas(self) -> dict[Place, str]:
        with self._explaining():
            return {
                self._place(cell): stored.formula
                for first, stored in self._book.formulas()
                for cell in (stored.spill.cells() if stored.spill else [first])
            }

    def to_bytes(self) -> bytes:
        with self._explaining():
            self._book.name_columns()
            results = recalculate(self._book, self._was, self._shifted)
            for cell, value in results.items():
                self._book.write_result(cell, value)
            content = self._book.to_bytes()
            self._read_back(content, [*self._was, *results])
        self._was, self._shifted = {}, set()
        return content

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except Unworkable as error:
            message = f"{error.reason} Make the edit in your spreadsheet program."
            raise refused(message, self._place(error.cell)) from None
        except (*DAMAGE, ExpatError) as error:
            message = f"Cannot edit the workbook ({error}). Save it again, with no password."
            raise InputError("bad-workbook", message, Place(self._file)) from None

    def _place(self, cell: Cell) -> Place:
        return Place(self._file, cell.row + 1, column_letters(cell.column), cell.sheet)

    def _sheet(self, place: Place) -> str:
        sheets = self._book.sheets
        if place.sheet and place.sheet not in sheets:
            message = f"There is no sheet '{place.sheet}'.{suggest(place.sheet, sheets)}"
            raise InputError("no-such-sheet", message, place)
        return place.sheet or sheets[0]

    def _set(self, cell: Cell, value: Any, over_formula: bool) -> None:
        cell = next((area.first for area in self._merges(cell.sheet) if area.holds(cell)), cell)
        old = self._book.stored(cell)
        for area in self._spills(cell.sheet):
            if area.holds(cell) and area.first != area.last:
                raise Unworkable(f"One formula fills all of {area.name}.", cell)
        if old.formula and not (over_formula or isinstance(value, Formula)):
            message = f"{cell.name} is worked out by the formula ={old.formula[:80]}."
            raise InputError("formula-cell", message, self._place(cell))
        new = value if isinstance(value, Formula) else self._as_typed_in(cell, value, old.value)
        if old.formula or new != old.value or type(new) is not type(old.value):
            self._was.setdefault(cell, old.value)
            self._book.write(cell, new)

    def _as_typed_in(self, cell: Cell, value: Any, old: CellValue) -> CellValue:
        """Text becomes a number only where the cell would show that text, or has a format."""
        if isinstance(value, bool):
            return value
        if isinstance(value, int | float) and math.isfinite(value):
            return float(value)
        text, code = re.sub(r"\r\n?", "\n", as_text(value)), self._book.number_format(cell)
        if not text or text == old or code == "@":
            return text or None
        if isinstance(old, bool) and text.upper() in ("TRUE", "FALSE"):
            return text.upper() == "TRUE"
        if not _NUMBER.fullmatch(
            figures := re.sub(r"^0+(?=[0-9])", "", re.sub(r"[^-0-9.]", "", text))
        ):
            return text
        number = float(f"{figures}e-2") if "%" in code else float(figures)
        is_plain = code.lower() in ("", "general")
        shown = formatted(number, "General" if is_plain else code)
        return number if shown == text or (figures == text and not is_plain) else text

    def _shift(self, shift: Shift, like: int | None = None) -> None:
        book, sheet = self._book, shift.sheet
        for area in self._spills(sheet):
            if _is_cut(area, shift):
                raise Unworkable(f"One formula fills all of {area.name}.", area.first)
        heirs = {}
        for area in self._merges(sheet):
            if shift.to is not None and _is_cut(area, shift):
                raise Unworkable(
                    f"This would cut through the merged cells {area.name}.", area.first
                )
            if not shift.cell(area.first) and (rest := shift.area(area)):
                heirs[rest.first] = book.stored(area.first).value
        book.shift(shift)
        self._merges, self._spills = cache(book.merges), cache(book.spills)
        self._was = {new: was for cell, was in self._was.items() if (new := shift.cell(cell))}
        self._shifted.add(sheet)
        for cell, value in heirs.items():  # What is left of merged cells keeps their value.
            self._was[cell] = None
            book.write(cell, value)
        if shift.axis == ROWS and shift.added:
            # The first row is mostly the headings, whose looks no card should have.
            model = like if like is not None else shift.at - 1 if shift.at > 1 else shift.at
            for row in range(shift.at, shift.at + shift.added):
                book.copy_row(sheet, shift.index(model) or 0, row, with_formulas=like is not None)

    def _read_back(self, content: bytes, cells: list[Cell]) -> None:
        """With the library that reads a deck, which knows nothing of how it was written."""
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for sheet in {cell.sheet for cell in cells} | self._shifted:
            values = workbook.get_sheet_by_name(sheet, load_merged_cells=False)
            rows = values.to_python(skip_empty_area=False)
            for cell in (cell for cell in cells if cell.sheet == sheet):
                row = rows[cell.row] if cell.row < len(rows) else []
                read = row[cell.column] if cell.column < len(row) else ""
                if not _reads_as(read, self._book.stored(cell).value):
                    raise misread(self._place(cell))


def _is_cut(area: Area, shift: Shift) -> bool:
    first, last = area.span(shift.axis)
    if shift.to is not None and first <= shift.at <= last:
        return first < last
    return shift.resizes(area)


def _reads_as(read: object, meant: CellValue) -> bool:
    """That library makes dates of some numbers, and reads an error as empty."""
    if isinstance(meant, str | None):
        return str(read).split() == (meant or "").split()
    return (
        read == meant
        or not isinstance(meant, float | bool)
        or not isinstance(read, str | int | float)
    )
