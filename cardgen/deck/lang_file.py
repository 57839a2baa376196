"""`lang/de.csv`: a deck's text beside its translation."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path

from cardgen.basics.findings import NOWHERE, Findings, InputError, Place
from cardgen.sources.delimited import read_delimited
from cardgen.sources.grids import column_letters
from cardgen.sources.options import ReadOptions

CHANGED, UNUSED = "changed", "unused"
_COLUMNS = ("source", "text", "status", "was", "where")
_ALIKE = 0.6  # How like an old source a new one must be to inherit its translation.


@dataclass(frozen=True)
class Row:
    """`was` is the source that a changed row's `text` translates. `own` is a translator's notes."""

    source: str
    text: str = ""
    status: str = ""
    was: str = ""
    where: str = ""
    own: Mapping[str, str] = field(default_factory=dict)
    place: Place = NOWHERE


def read_rows(path: Path, findings: Findings, encoding: str | None) -> list[Row]:
    grid = read_delimited(path, ReadOptions(encoding=encoding), findings)
    for start, (_, cells) in enumerate(grid.rows):
        if {"source", "text"} <= {cell.casefold() for cell in cells}:
            return [_row(cells, *row, path) for row in grid.rows[start + 1 :]]
    if not grid.rows:
        return []
    message = "A file of translations needs a row with the headings 'source' and 'text'."
    raise InputError("bad-value", message, grid.place(grid.rows[0][0]))


def _row(headings: Sequence[str], number: int, cells: Sequence[str], path: Path) -> Row:
    known, own = {}, {}
    for index, cell in enumerate(cells):
        heading = headings[index] if index < len(headings) else ""
        if heading.casefold() in _COLUMNS:
            known[heading.casefold()] = cell
        elif cell:
            own[heading or column_letters(index)] = cell
    source, text, status, was, where = (known.get(column, "") for column in _COLUMNS)
    return Row(source, text, status.casefold(), was, where, own, Place(str(path), number))


def updated(rows: Sequence[Row], wanted: Mapping[str, str]) -> list[Row]:
    """A row for each source in `wanted`, which says where it is. No translation is dropped."""
    best = sorted(rows, key=lambda row: bool(row.text))
    known = {row.source: row for row in best}
    loose = {row.source: row for row in best if row.text and row.source not in wanted}
    fresh, taken = [], set()
    for source, where in wanted.items():
        if row := known.get(source):
            is_changed = row.status == CHANGED
            kept = replace(
                row, status=CHANGED if is_changed else "", was=row.was if is_changed else ""
            )
        elif alike := get_close_matches(source, loose, 1, _ALIKE):
            row = loose.pop(alike[0])
            was = row.was if row.status == CHANGED else row.source
            is_restored = was == source
            kept = replace(
                row,
                source=source,
                status="" if is_restored else CHANGED,
                was="" if is_restored else was,
            )
        else:
            kept = Row(source)
        fresh.append(replace(kept, where=where))
        taken.add(id(row))
    spare = (row for row in rows if id(row) not in taken and (row.text or row.own))
    return fresh + [_unused(row) for row in spare]


def _unused(row: Row) -> Row:
    """It goes back to the source that it does translate."""
    source = row.was if row.status == CHANGED and row.was else row.source
    return replace(row, source=source, status=UNUSED, was="", where="")


def as_csv(rows: Sequence[Row]) -> bytes:
    """With a byte-order mark, which Excel needs to read it as UTF-8."""
    own = list(dict.fromkeys(heading for row in rows for heading in row.own))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*_COLUMNS, *own])
    for row in rows:
        cells = [row.source, row.text, row.status, row.was, row.where]
        cells += [row.own.get(heading, "") for heading in own]
        # The space keeps a spreadsheet from taking "+1 damage" for a formula.
        writer.writerow(f" {cell}" if cell.startswith(tuple("=+-@")) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")
