"""What each edit means in a sheet, whether that is delimited text or a workbook's."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from cardgen.basics import limits
from cardgen.basics.findings import InputError, Place
from cardgen.sources.editing.edits import (
    Delete,
    FileEdit,
    Insert,
    Move,
    Paste,
    Rename,
    Set,
    refused,
)
from cardgen.sources.editing.shifts import COLUMNS, LAST, ROWS, Cell, Shift
from cardgen.sources.grids import column_index


class SheetEditor(ABC):
    @abstractmethod
    def _sheet(self, place: Place) -> str: ...

    @abstractmethod
    def _set(self, cell: Cell, value: Any, over_formula: bool) -> None: ...

    @abstractmethod
    def _shift(self, shift: Shift, like: int | None = None) -> None:
        """Rows that are added copy the one that was at the index `like`."""

    def apply(self, edit: FileEdit) -> None:
        place = edit.place
        if not (place.line or place.column):
            raise refused("Name a cell, a row or a column to edit.", place)
        start, is_cell = self._cell(place), place.line and place.column
        axis = ROWS if place.line else COLUMNS
        match edit:
            case Set() if is_cell:
                self._paste(start, [["" if edit.value is None else edit.value]], edit)
            case Rename() if is_cell:
                self._paste(start, [[edit.name]], edit)
            case Delete() if is_cell:
                self._paste(start, [[""]], edit)
            case Paste():
                self._paste(start, edit.rows, edit)
            case Delete():
                self._shift(Shift(start.sheet, axis, start.along(axis), removed=edit.how_many))
            case Insert() if not is_cell:
                self._insert(start, axis, edit)
            case Move() if not is_cell and self._sheet(edit.to) == start.sheet:
                at, to = start.along(axis), self._cell(edit.to).along(axis)
                if to not in (at, at + 1):
                    self._shift(Shift(start.sheet, axis, at, to=to - (to > at)))
            case Insert() | Move():
                raise refused(
                    "Only whole rows and columns are added or moved, in one sheet.", place
                )
            case _:
                raise refused(
                    "The sheet has no column for this value. Add the column first.", place
                )

    def _cell(self, place: Place) -> Cell:
        cell = Cell(self._sheet(place), (place.line or 1) - 1, column_index(place.column or "A"))
        _check_reach(cell.row, cell.column, place)
        return cell

    def _insert(self, start: Cell, axis: int, edit: Insert) -> None:
        if not edit.items:
            return
        shift = Shift(start.sheet, axis, start.along(axis), added=len(edit.items))
        self._shift(shift, edit.like - 1 if edit.like else None)
        if axis == ROWS:
            self._paste(start, edit.items, edit)
            return
        for offset, cells in enumerate(edit.items):
            self._paste(start._replace(column=start.column + offset), [[c] for c in cells], edit)

    def _paste(self, start: Cell, rows: Sequence[Sequence[Any]], edit: FileEdit) -> None:
        width = max(map(len, rows), default=0)
        _check_reach(start.row + len(rows) - 1, start.column + width - 1, edit.place)
        over_formula = getattr(edit, "over_formula", isinstance(edit, Insert))
        for row, values in enumerate(rows, start.row):
            for column, value in enumerate(values, start.column):
                if isinstance(value, dict | list):
                    raise refused("A cell holds a single value.", edit.place)
                if isinstance(value, str) and len(value) > limits.FIELD_CHARACTERS:
                    message = f"A cell is over the limit of {limits.FIELD_CHARACTERS:,} characters."
                    raise InputError("limit", message, edit.place)
                if value is not None:
                    self._set(Cell(start.sheet, row, column), value, over_formula)


def _check_reach(row: int, column: int, place: Place) -> None:
    if not (row < limits.ROWS and column <= LAST[COLUMNS]):
        message = f"A sheet has at most {limits.ROWS:,} rows and {LAST[COLUMNS] + 1:,} columns."
        raise InputError("limit", message, place)
