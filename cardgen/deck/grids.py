"""A CSV file or a workbook's sheet as rows of text, before anything is known of its header."""

import csv
import datetime
import io
from pathlib import Path
from typing import Any, NamedTuple

from cardgen import limits
from cardgen.deck.options import ReadOptions
from cardgen.deck.text_file import read_bytes, read_text
from cardgen.findings import InputError, Place, suggest

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
_SAMPLE = 8000


class Grid(NamedTuple):
    """`rows` are those that hold anything, each with its number. `how` says what was read."""

    rows: list[tuple[int, list[str]]]
    how: list[str]


def read_delimited(path: Path, options: ReadOptions) -> Grid:
    text, encoding = read_text(path, options.encoding)
    separator = _separator(text, path, options.separator)
    csv.field_size_limit(limits.FILE_BYTES)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    rows: list[tuple[int, list[str]]] = []
    line = 1
    for cells in reader:
        _keep(rows, line, cells, path)
        line = reader.line_num + 1
    return Grid(rows, [f"separator {_SEPARATORS.get(separator, repr(separator))}", encoding])


def _separator(text: str, path: Path, given: str | None) -> str:
    if given:
        names = {name: mark for mark, name in _SEPARATORS.items()} | {"\\t": "\t"}
        if len(mark := names.get(given.lower(), given)) != 1 or mark in '"\r\n':
            raise InputError("usage", "--separator is one character, or 'tab'.")
        return mark
    present = [mark for mark in _SEPARATORS if mark in text]
    if path.suffix.lower() == ".tsv" and "\t" in present:
        return "\t"
    if len(present) < 2:
        return present[0] if present else ","
    from clevercsv import Detector

    dialect = Detector().detect(text[:_SAMPLE], delimiters=present)
    return str(dialect.delimiter) if dialect and dialect.delimiter else present[0]


def read_workbook(path: Path, options: ReadOptions) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook

    place = Place(str(path))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path)))
        names = {name.strip().casefold(): name for name in book.sheet_names}
        wanted = (options.sheet or book.sheet_names[0]).strip().casefold()
        if wanted not in names:
            hint = suggest(wanted, book.sheet_names)
            raise InputError("no-such-sheet", f"There is no sheet '{options.sheet}'.{hint}", place)
        cells = book.get_sheet_by_name(names[wanted]).to_python(skip_empty_area=False)
    except CalamineError as error:
        raise InputError("bad-workbook", f"Cannot open the workbook: {error}.", place) from None
    rows: list[tuple[int, list[str]]] = []
    for number, row in enumerate(cells, 1):
        _keep(rows, number, [_as_shown(cell) for cell in row], path)
    others = ", ".join(f"'{name}'" for key, name in names.items() if key != wanted)
    return Grid(rows, [f"sheet '{names[wanted]}'" + f" (--sheet reads {others})" * bool(others)])


def _as_shown(cell: Any) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell)


def _keep(rows: list[tuple[int, list[str]]], number: int, cells: list[str], path: Path) -> None:
    cells = [cell.replace("\r\n", "\n").strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    if cells:
        rows.append((number, cells))
    if len(rows) > 2 * limits.CARDS:
        message = f"The file is over the limit of {limits.CARDS:,} cards."
        raise InputError("limit", message, Place(str(path), number))
