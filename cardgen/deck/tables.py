"""Records from a spreadsheet, a JSON file or a YAML list. Cards and characters both start here."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.deck.card import identifier
from cardgen.deck.grids import Grid, read_delimited, read_workbook
from cardgen.deck.options import ReadOptions
from cardgen.deck.text_file import read_text
from cardgen.deck.yaml_file import Document, YamlList, YamlMap, parse_yaml, read_yaml
from cardgen.findings import Findings, InputError, Place

_DELIMITED = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*_DELIMITED, *_WORKBOOKS, ".json", ".yaml", ".yml")


class Record(NamedTuple):
    """`fields` has every column of its table."""

    fields: dict[str, Any]
    place: Place
    places: Mapping[str, Place]


@dataclass
class Table:
    """`how` says what was read; only a spreadsheet has any."""

    columns: list[str]
    records: list[Record]
    place: Place
    how: list[str] = field(default_factory=list)


def read_table(path: Path, findings: Findings, options: ReadOptions) -> Table:
    suffix, place = path.suffix.lower(), Place(str(path))
    if suffix in _DELIMITED or suffix in _WORKBOOKS:
        grid = (read_delimited if suffix in _DELIMITED else read_workbook)(path, options)
        return _table_of_grid(grid, place, findings, options.header)
    if suffix not in SUFFIXES:
        message = f"cardgen reads {', '.join(sorted(SUFFIXES))} files. Save it as one of those."
        raise InputError("unknown-format", message, place)
    document = (_read_json if suffix == ".json" else read_yaml)(path, options.encoding)
    listed = document.data.get("cards") if isinstance(document.data, YamlMap) else document.data
    if not isinstance(listed, YamlList):
        raise InputError("bad-value", "This file should hold a list of cards.", document.start)
    return table_of(listed, findings)


def _read_json(path: Path, encoding: str | None) -> Document:
    """JSON is YAML, and the YAML reader knows lines and keeps numbers as typed."""
    text = read_text(path, encoding)[0]
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        place = Place(str(path), error.lineno)
        raise InputError("json", f"This is not valid JSON: {error.msg}.", place) from None
    except RecursionError:
        pass  # The YAML reader names the limit.
    return parse_yaml(text.replace("\t", " "), str(path))


def table_of(items: YamlList, findings: Findings) -> Table:
    columns: dict[str, str] = {}
    records = []
    for index, item in enumerate(items):
        if not isinstance(item, YamlMap):
            message = "Each entry should be a set of 'key: value' lines."
            findings.error("bad-value", message, items.places[index])
            continue
        fields, places = {}, {}
        for key, value in item.items():
            column = columns.setdefault(identifier(key) or key, key.strip())
            if column in fields:
                findings.error("duplicate-key", f"'{key}' is given twice.", item.places[key])
            fields[column], places[column] = value, item.places[key]
        records.append(Record(fields, items.places[index], places))
    blank = dict.fromkeys(columns.values(), "")
    records = [record._replace(fields=blank | record.fields) for record in records]
    return Table(list(blank), records, items.places.get(0, Place()))


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _table_of_grid(grid: Grid, place: Place, findings: Findings, header: bool | None) -> Table:
    rows, titles = grid.rows, []
    if header is not False and rows:
        filled = [sum(map(bool, cells)) for _, cells in rows[:50]]
        start = next(i for i, count in enumerate(filled) if count > 1 or max(filled) == 1)
        for number, cells in rows[:start]:
            message = f"Skipped '{max(cells)[:60]}', which is above the header."
            findings.note("skipped-row", message, place._replace(line=number))
        (line, titles), rows = rows[start], rows[start + 1 :]
        place = place._replace(line=line)
    used = {index for _, cells in rows for index, cell in enumerate(cells) if cell}
    columns: dict[int, str] = {}
    taken: set[str] = set()
    for index in sorted(used | {index for index, title in enumerate(titles) if title}):
        title = " ".join(titles[index].split()) if index < len(titles) else ""
        column = title or f"Column {_letters(index)}"
        if (key := identifier(column) or column) in taken:
            message = f"Two columns are called '{column}'. Rename one, or use --no-header."
            raise InputError("duplicate-column", message, place._replace(column=_letters(index)))
        taken.add(key)
        columns[index] = column
    letters = {column: _letters(index) for index, column in columns.items()}
    records = [
        Record(
            {column: cells[i] if i < len(cells) else "" for i, column in columns.items()},
            Place(place.file, number),
            {column: Place(place.file, number, letter) for column, letter in letters.items()},
        )
        for number, cells in rows
    ]
    return Table(list(columns.values()), records, place, grid.how)
