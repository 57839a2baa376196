"""Rows of a sheet that are no cards: the heading of a section, the units, or a total."""

import math
import re
from dataclasses import replace

from cardgen.basics.findings import Findings
from cardgen.basics.folders import is_picture_name
from cardgen.basics.values import number_of
from cardgen.sources.numbers import read_column
from cardgen.sources.records import Record, Table
from cardgen.sources.vocabulary import Headings

_UNIT = re.compile(r"[(\[][^\d()\[\]]{1,12}[)\]]|[-–]+|[$€£¥%]")
_DECORATED = re.compile(r"([-–—=*#~_])\1+.*|[-–—=] .* [-–—=]|.*:")
_TOTAL = Headings(
    "total totals totalcards sum summe gesamt totale totaal razem suma итого 合計 合计"
)

# A finding's code, what the row seems to be, and whether that is certain.
_Guess = tuple[str, str, bool]


def without_other_rows(
    table: Table, named: str | None, counted: str | None, every_row: bool | None, findings: Findings
) -> Table:
    """A row that is in doubt is a card, with a warning, until `every_row` settles it."""
    if every_row or not table.is_grid or not table.records:
        return table
    guesses = _headings(table, named, counted) if counted else {}
    if _gives_units(table):
        guesses[0] = "skipped-row", "a row of units", True
    if total := _total(table, counted):
        guesses[len(table.records) - 1] = total
    skipped = set()
    for index, (code, what, is_certain) in sorted(guesses.items()):
        record = table.records[index]
        words = next(iter(_filled(record).values()), "")[:60]
        if is_certain or every_row is False:
            skipped.add(index)
            findings.note(code, f"Skipped '{words}' as {what}. --every-row keeps it.", record.place)
        else:
            message = (
                f"'{words}' is read as a card, but may be {what}. "
                "Use --no-every-row to leave such rows out, or --every-row to keep them."
            )
            findings.warning(code, message, record.place)
    return replace(table, records=[r for i, r in enumerate(table.records) if i not in skipped])


def _filled(record: Record) -> dict[str, str]:
    return {column: value for column, value in record.fields.items() if value}


def _headings(table: Table, named: str | None, counted: str) -> dict[int, _Guess]:
    """A name with no count may be a joker, unless it is set apart as only headings are."""
    lone = {
        index: text
        for index, record in enumerate(table.records)
        if len(filled := _filled(record)) == 1
        for column, text in filled.items()
        if column in (named, table.columns[0]) and not is_picture_name(text)
        if column != counted or not any(map(str.isdigit, text))
    }
    names = (r.fields.get(named or "", "") for i, r in enumerate(table.records) if i not in lone)
    last = len(table.records) - 1
    are_sections = (
        len(lone) > 1
        and 0 in lone
        and all(text.isupper() and i + 1 not in lone and i != last for i, text in lone.items())
        and not any(name.isupper() for name in names)
    )
    return {
        index: (
            "heading-row",
            "a heading, with no count",
            are_sections
            or bool(_DECORATED.fullmatch(text))
            or bool(table.records[index].fields[counted]),
        )
        for index, text in lone.items()
    }


def _total(table: Table, counted: str | None) -> _Guess | None:
    """A card may be called Total, so the row must add a column up, and say nothing else."""
    filled = _filled(table.records[-1])
    others = [value for column, value in filled.items() if column != counted]
    is_labelled = bool(others) and others[0] in _TOTAL
    has_words = any(number_of(value) is None for value in others[1:])
    if counted and (is_labelled or not others) and _adds_up(table, counted, blank=1):
        return "total-row", "a total", not has_words
    if not is_labelled or has_words or len(table.records) < 3:
        return None
    sums = sum(_adds_up(table, column) for column in filled)
    return ("total-row", "a total", sums == len(filled) - 1) if sums else None


def _adds_up(table: Table, column: str, blank: int = 0) -> bool:
    """`blank` is what an empty cell may count for, as an empty count is one copy."""
    *above, last = (_number(record, column) for record in table.records)
    total = sum(filter(None, above))
    sums = (total, total + blank * above.count(None))
    return last not in (None, 0, blank) and any(math.isclose(each, last or 0) for each in sums)


def _number(record: Record, column: str) -> float | None:
    detail = record.details.get(column)
    return number_of((detail and detail.number) or record.fields[column].strip("x× "))


def _gives_units(table: Table) -> bool:
    """Only such as `(kg)` or a dash, above a row that has a number under one of them."""
    units, below = _filled(table.records[0]), table.records[1:2]
    has_numbers = any(read_column(name, [row.fields[name]]) for row in below for name in units)
    return has_numbers and all(map(_UNIT.fullmatch, units.values()))
