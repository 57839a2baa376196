"""Turns what is done in the grid into edits of a sheet, or of a list in YAML or JSON.

The page names a row by its number and a column by its index.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.basics.findings import InputError, Key, Place
from cardgen.sources.editing import Delete, FileEdit, Formula, Insert, Move, Rename, Set
from cardgen.sources.grids import column_letters
from cardgen.studio.routes import Json
from cardgen.studio.views.data.tables import ITEM, GridTable
from cardgen.studio.views.data.translations import translated_headings

_MOST_REORDERED = 500  # Each move goes through all of a workbook's sheet, or of a YAML file.
_NEW_CARD = "New card"


def edits_for(table: GridTable, sent: Json) -> list[FileEdit]:
    editor = _SheetEdits(table) if table.file.keys is None else _ListEdits(table)
    match sent["action"]:
        case "cells":
            edits = editor.cells(sent["cells"])
        case "insert-row":
            edits = editor.insert_row(sent["before"])
        case "duplicate-rows":
            edits = editor.duplicate_rows(sorted(sent["rows"]))
        case "delete-rows":
            edits = editor.delete_rows(sorted(sent["rows"], reverse=True))
        case "reorder":
            edits = _reordering(editor, table, sent["rows"])
        case "insert-column":
            edits = editor.insert_column(sent["before"], _free_name(table, sent["name"]))
        case "rename-column":
            edits = _renaming(editor, table, sent["column"], sent["name"].strip())
        case "delete-column":
            edits = editor.delete_column(sent["column"])
        case _:
            raise InputError("usage", "The request holds no edit that the studio knows.")
    return list(edits)


def _free_name(table: GridTable, name: str, but: int | None = None) -> str:
    others = (column.name.casefold() for n, column in enumerate(table.columns) if n != but)
    if not name.strip():
        raise InputError("not-edited", "A column needs a name.")
    if name.strip().casefold() in others:
        raise InputError("duplicate-column", f"There is a column called '{name}' already.")
    return name.strip()


def _renaming(
    editor: "_SheetEdits | _ListEdits", table: GridTable, column: int, name: str
) -> Iterator[FileEdit]:
    headings = [each.name for each in table.columns]
    for index, heading in [(column, name), *translated_headings(headings, headings[column], name)]:
        yield from editor.rename_column(index, _free_name(table, heading, but=index))


def _reordering(
    editor: "_SheetEdits | _ListEdits", table: GridTable, wanted: Sequence[int]
) -> Iterator[FileEdit]:
    order, moves = list(range(table.first, table.end)), 0
    if sorted(wanted) != order or table.is_keyed:
        raise InputError("not-edited", "These cards cannot be put in another order here.")
    is_slow = table.file.is_workbook or table.file.keys is not None
    for to, number in enumerate(wanted):
        if (at := order.index(number, to)) == to:
            continue
        if (moves := moves + 1) > _MOST_REORDERED and is_slow:
            message = f"The studio moves up to {_MOST_REORDERED} rows of this kind of file at once."
            raise InputError("limit", message)
        order.insert(to, order.pop(at))
        yield Move(editor.row(table.first + at), editor.row(table.first + to))


class _SheetEdits:
    def __init__(self, table: GridTable) -> None:
        self._table, self._place = table, Place(table.file.file, sheet=table.sheet)

    def row(self, number: int) -> Place:
        return self._place._replace(line=number)

    def _cell(self, number: int | None, index: int) -> Place:
        return self._place._replace(line=number, column=column_letters(index))

    def cells(self, cells: Sequence[Json]) -> Iterator[FileEdit]:
        """A workbook's new rows take the formulas and the looks of its last card."""
        table = self._table
        added = max((cell["row"] + 1 - table.end for cell in cells), default=0)
        if added > 0 and table.file.is_workbook and table.rows:
            like = min(table.file.last_row or table.end, table.end - 1)
            yield Insert(self.row(table.end), [[]] * added, like)
        for index in sorted({cell["column"] for cell in cells}):
            if index >= len(table.columns) and table.header:
                yield Set(self._cell(table.header, index), f"Column {column_letters(index)}")
        for cell in cells:
            is_new, text = cell["row"] >= table.end, cell["text"]
            value = Formula(text[1:]) if cell.get("isFormula") else text
            if text or not is_new:
                place = self._cell(cell["row"], cell["column"])
                yield Set(place, value, over_formula=is_new or bool(cell.get("overFormula")))

    def insert_row(self, before: int) -> Iterator[FileEdit]:
        like = min(before, self._table.end - 1) if self._table.rows else None
        yield Insert(self.row(before), [[]], like)

    def duplicate_rows(self, numbers: Sequence[int]) -> Iterator[FileEdit]:
        table = self._table
        for to, number in enumerate(numbers, numbers[-1] + 1):
            typed = enumerate(table.rows[number - table.first])
            cells = [None if (number, n) in table.formulas else text or None for n, text in typed]
            yield Insert(self.row(to), [cells], like=number)

    def delete_rows(self, falling: Sequence[int]) -> Iterator[FileEdit]:
        """Neighbours go in one edit, since each edit shifts all the rows below it."""
        chosen, length = set(falling), 0
        for number in falling:
            length += 1
            if number - 1 not in chosen:
                yield Delete(self.row(number), length)
                length = 0

    def insert_column(self, before: int, name: str) -> Iterator[FileEdit]:
        if before < len(self._table.columns):
            yield Insert(self._cell(None, before), [[]])
        yield Set(self._heading(before), name)

    def rename_column(self, index: int, name: str) -> Iterator[FileEdit]:
        yield Rename(self._heading(index), name)

    def _heading(self, index: int) -> Place:
        if not self._table.header:
            raise InputError("not-edited", "This sheet has no row that names its columns.")
        return self._cell(self._table.header, index)

    def delete_column(self, index: int) -> Iterator[FileEdit]:
        yield Delete(self._cell(None, index))


class _ListEdits:
    def __init__(self, table: GridTable) -> None:
        self._table, self._place = table, Place(table.file.file, keys=table.file.keys or ())
        self._keys = {key for key, _ in table.items}

    def row(self, number: int) -> Place:
        items = self._table.items
        return self._place.inside(items[number - 1][0] if number <= len(items) else number - 1)

    def _key(self, index: int) -> Key:
        columns = self._table.columns
        return columns[index].id if index < len(columns) else f"column {column_letters(index)}"

    def cells(self, cells: Sequence[Json]) -> Iterator[FileEdit]:
        table = self._table
        added: dict[int, dict[Key, str]] = defaultdict(dict)
        renamings = []
        for cell in cells:
            number, key, text = cell["row"], self._key(cell["column"]), cell["text"]
            if number >= table.end:
                added[number] |= {key: text} if text else {}
            elif (number, cell["column"]) in table.nested:
                message = "This cell holds a list or a mapping. Edit it in the file's text."
                raise InputError("not-edited", message)
            elif key != ITEM:
                yield Set(self.row(number).inside(key), text)
            elif table.is_keyed:
                renamings.append(Rename(self.row(number), text))
            else:
                yield Set(self.row(number), text)
        yield from renamings
        yield from self._adding(table.end, [row for _, row in sorted(added.items()) if row])

    def _adding(self, before: int, rows: Sequence[Any]) -> Iterator[FileEdit]:
        if not self._table.is_keyed:
            if rows:
                yield Insert(self.row(before), [self._as_item(row) for row in rows])
            return
        for row in rows:
            name = stem = row.get(ITEM, _NEW_CARD)
            for turn in range(2, len(self._keys) + 3):
                name = f"{stem} {turn}" if name in self._keys else name
            self._keys.add(name)
            yield Set(self._place.inside(name), {k: v for k, v in row.items() if k != ITEM})

    def _as_item(self, row: Any) -> Any:
        """In the shape of its neighbours: a word, a list of cells, or a mapping."""
        if not isinstance(row, dict):
            return row
        if list(row) == [ITEM]:
            return row[ITEM]
        if self._key(0) == 0:
            return [row.get(index, "") for index in range(len(self._table.columns))]
        return {key or "name": value for key, value in row.items()}

    def insert_row(self, before: int) -> Iterator[FileEdit]:
        yield from self._adding(before, [{self._key(0): _NEW_CARD}])

    def duplicate_rows(self, numbers: Sequence[int]) -> Iterator[FileEdit]:
        items = [self._table.items[number - 1] for number in numbers]
        rows = [{ITEM: key, **item} if self._table.is_keyed else item for key, item in items]
        yield from self._adding(numbers[-1] + 1, rows)

    def delete_rows(self, falling: Sequence[int]) -> Iterator[FileEdit]:
        yield from (Delete(self.row(number)) for number in falling)

    def _mappings(self) -> list[tuple[Place, dict[str, Any]]]:
        items = self._table.items
        found = [(self._place.inside(key), item) for key, item in items if isinstance(item, dict)]
        if not found:
            raise InputError(
                "not-edited", "These cards have no keys. Edit the file's text instead."
            )
        return found

    def insert_column(self, before: int, name: str) -> Iterator[FileEdit]:
        """A key on one card is enough to give them all the column."""
        yield Set(self._mappings()[0][0].inside(name), "")

    def rename_column(self, index: int, name: str) -> Iterator[FileEdit]:
        key = self._key(index)
        yield from (Rename(at.inside(key), name) for at, item in self._mappings() if key in item)

    def delete_column(self, index: int) -> Iterator[FileEdit]:
        key = self._key(index)
        yield from (Delete(at.inside(key)) for at, item in self._mappings() if key in item)
