"""A random table, whose rows are for results such as `5-7`, as a record for each result."""

import re
from dataclasses import replace
from itertools import groupby

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.values import as_text
from cardgen.basics.wording import named
from cardgen.sources.choices import column_called
from cardgen.sources.records import Record, Table

WHOLE_RANGE = "whole range"
_RANGE = re.compile(r"([-−]?\d{1,6})(?:\s*(?:[-–—−~]|\.\.+|…|to)\s*([-−]?\d{1,6}))?\.?")
_OPEN_ENDED = re.compile(r"[<>≤≥]=?\s*(\d{1,6})|(\d{1,6})\s*(?:[-+–]|or \w+)")
_DICE = re.compile(r"(?<![a-z\d])(\d{0,2})[dw](\d{1,4}|%)(?:\s*([-+]\s*\d{1,3}))?", re.IGNORECASE)
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]

_Result = tuple[int, str]  # Its number, and how it is printed.


def with_a_record_for_each_result(table: Table, typed: str | None, findings: Findings) -> Table:
    """The column `typed` then holds one result, and the hidden `WHOLE_RANGE` the cell as it was.

    A table that lacks the column is left as it is, since a deck may have other sources too.
    """
    if not typed or not (column := column_called(typed, table.columns)):
        return table
    rows: list[tuple[Record, list[_Result]]] = []
    total = 0
    for record in table.records:
        with findings.catching(record.place_of(column)):
            rows.append((record, results := _results(record, column)))
            total += len(results)
        if total > limits.CARDS:
            message = f"With a card for each result, this is over the limit of {limits.CARDS:,}."
            raise InputError("limit", message, record.place_of(column))
    possible = _possible(column, [number for _, results in rows for number, _ in results])
    if possible == _D66:
        rows = [(record, [r for r in results if r[0] in _D66]) for record, results in rows]
    if len(rows) == len(table.records):
        _check(rows, possible, column, findings)
    records = [_one(record, column, text) for record, own in rows for _, text in own or [(0, "")]]
    columns = [*table.columns, WHOLE_RANGE]
    return replace(table, columns=columns, records=records, hidden=table.hidden | {WHOLE_RANGE})


def _results(record: Record, column: str) -> list[_Result]:
    """`96-00` ends at 100, and `9-0` at 10. `18+` is one result, as nothing says where it ends."""
    results: list[_Result] = []
    cell = as_text(record.fields[column])
    for part in filter(None, (part.strip() for part in re.split("[,;]", cell))):
        if match := _OPEN_ENDED.fullmatch(part):
            step = {"<": -1, ">": 1}.get(part.rstrip("0123456789 "), 0)
            results.append((int(match[1] or match[2]) + step, part))
            continue
        ends = _RANGE.fullmatch(part)
        first, last = (ends[1], ends[2] or ends[1]) if ends else ("1", "-1")
        low, high = (100 if end == "00" else int(end.replace("−", "-")) for end in (first, last))
        if first == "00" != last:
            low = 0
        high = 10 if last == "0" and 0 < low < 10 else high
        if high < low:
            message = (
                f"'{cell[:40]}' is no range such as 4, 5-7 or 96-00. "
                "If a spreadsheet made a date of it, type it again with ' before it."
            )
            raise InputError("ranges", message)
        width = len(first) if first.startswith("0") else 1
        for number in range(low, min(high, low + limits.CARDS) + 1):
            results.append((number, last if number == high else f"{number:0{width}}"))
    return results


def _possible(column: str, numbers: list[int]) -> list[int]:
    """What the dice in the heading can roll, or else all from the lowest result to the highest."""
    dice = _DICE.search(column)
    low, high = min(numbers, default=1), max(numbers, default=0)
    if dice[2] == "66" if dice else (low, high) == (11, 66) and not {17, 20, 57, 60} <= {*numbers}:
        return _D66
    if dice and low > 0:
        count, sides = int(dice[1] or 1), 100 if dice[2] in ("%", "00") else int(dice[2])
        bonus = int((dice[3] or "0").replace(" ", ""))
        low, high = min(low, count + bonus), max(high, count * sides + bonus)
    return list(range(low, min(high, low + limits.CARDS) + 1))


def _check(
    rows: list[tuple[Record, list[_Result]]], possible: list[int], column: str, findings: Findings
) -> None:
    owners: dict[int, Record] = {}
    for record, results in rows:
        if shared := [number for number, _ in results if number in owners]:
            other = owners[shared[0]]
            message = (
                f"This range overlaps '{as_text(other.fields[column])}' at "
                f"{other.place_of(column)}, so two cards are for {_spans(shared)}."
            )
            findings.warning("ranges", message, record.place_of(column))
        owners |= {number: record for number, _ in results}
    if owners and (gap := [number for number in possible if number not in owners]):
        nearest = owners[min(owners, key=lambda number: abs(number - gap[0]))]
        message = f"The ranges have a gap: no row is for {_spans(gap)}."
        findings.warning("ranges", message, nearest.place_of(column))


def _spans(numbers: list[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return named(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _one(record: Record, column: str, result: str) -> Record:
    cell = record.place_of(column)
    return record._replace(
        fields=record.fields | {column: result, WHOLE_RANGE: record.fields[column]},
        places={**record.places, column: cell.unaddressed, WHOLE_RANGE: cell},
        details={other: own for other, own in record.details.items() if other != column},
    )
