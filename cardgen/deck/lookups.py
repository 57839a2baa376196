"""Entries of `tables` that stand for the rows of a spreadsheet."""

from typing import Any

from cardgen.basics.findings import Findings, InputError, Place, suggest
from cardgen.basics.folders import Folders
from cardgen.basics.values import as_text
from cardgen.deck.conditions import UnreadCells, matches
from cardgen.deck.read_keys import Lookup
from cardgen.deck.schema import DeckFile
from cardgen.deck.sources import names_a_file, with_keys
from cardgen.sources.card import Card
from cardgen.sources.cell_syntax import with_syntax_read
from cardgen.sources.choices import column_called
from cardgen.sources.numbers import numbers_in
from cardgen.sources.options import ReadOptions
from cardgen.sources.ranges import with_a_record_for_each_result
from cardgen.sources.tables import read_tables
from cardgen.sources.validate import validate
from cardgen.sources.yaml_file import Document, YamlMap


def with_lookups(spec: DeckFile, folders: Folders, findings: Findings) -> DeckFile:
    tables = dict(spec.tables)
    with findings.step() as problems:
        for name, entry in spec.tables.items():
            if isinstance(entry, YamlMap) and names_a_file(entry.get("from")):
                own = Document(entry, entry.places["from"])
                with problems.catching(own.start):
                    if lookup := validate(Lookup, own, problems):
                        tables[name] = _looked_up(lookup, own, folders, problems)
    return spec if tables == spec.tables else spec.model_copy(update={"tables": tables})


def _looked_up(lookup: Lookup, entry: Document, folders: Folders, findings: Findings) -> Any:
    options = with_keys(ReadOptions(), lookup)
    rows = []
    for table in read_tables(folders.find(lookup.from_), findings, options, lookup.from_):
        table = with_a_record_for_each_result(table, options.ranges, findings)
        records = with_syntax_read(table, table.hidden, findings, options).records
        for row, numbers in zip(records, numbers_in(records)):
            row.refuse_broken_formulas(table.hidden)
            rows.append(
                Card("", row.fields, 1, row.place, row.places, sheet=table.sheet, **numbers)
            )
    if lookup.where:
        place, unread = entry.place("where"), UnreadCells()
        rows = [row for row in rows if matches(lookup.where, row, place, unread=unread)]
        unread.report(findings)
    if lookup.key is None:
        return [_fields(row) for row in rows]
    return _by_key(rows, lookup.key, entry.place("key"), findings)


def _fields(row: Card) -> dict[str, Any]:
    return {
        name: row.numbers.get(column, row.fields[column]) for name, column in row.columns.items()
    }


def _by_key(rows: list[Card], key: str, place: Place, findings: Findings) -> dict[str, Any]:
    known: dict[str, Card] = {}
    for row in rows:
        if not (column := column_called(key, row.fields)):
            message = f"The table has no column '{key}'.{suggest(key, row.fields)}"
            raise InputError("no-such-column", message, place)
        if (value := as_text(row.fields[column])) in known:
            message = f"'{value[:60]}' is given twice; it is also in row {known[value].place.line}."
            findings.error("duplicate-key", message, row.place_of(column))
        elif value:
            known[value] = row
    return {value: _fields(row) for value, row in known.items()}
