"""Joins a sheet's values to its looks, so that it reads as it does on the screen."""

import datetime
import re
from bisect import bisect
from collections.abc import Sequence
from typing import Any

from cardgen.basics.findings import Findings
from cardgen.basics.wording import some
from cardgen.sources.grids import Address, Detail, Grid, tidied
from cardgen.sources.looks import Looks
from cardgen.sources.number_formats import as_general, formatted
from cardgen.sources.rich_text import TextRun, as_seen, marked_up, plain_text


def fill_as_shown(
    grid: Grid, values: Sequence[Sequence[Any]], looks: Looks, rich: bool, findings: Findings
) -> None:
    filled = ((n, row) for n, row in enumerate(values, 1) if row.count("") < len(row))
    rows = {number: [_as_text(cell) for cell in row] for number, row in filled}

    def holds(address: Address) -> bool:
        return address[1] < len(rows.get(address[0], ()))

    for address in looks.unsaved_formulas:
        message = "This formula has no saved result. Open the workbook and save it again."
        findings.error("cell-error", message, grid.place(*address))
    for address, text in _numbers_as_shown(grid, looks, findings).items():
        if holds(address):
            number, index = address
            if type(values[number - 1][index]) in (int, float):
                grid.details[address] = Detail(number=rows[number][index])
            rows[number][index] = text
    for number, index in filter(holds, [*looks.errors]):
        rows[number][index] = ""
        grid.details[number, index] = Detail(error=looks.errors[number, index])
    grid.hidden_rows, grid.hidden_columns = looks.hidden_rows, looks.hidden_columns
    for number in grid.hidden_rows.keys() & rows:
        if any(each.may_hide(number, rows[number]) for each in looks.filters):
            grid.hidden_rows[number] = "filter"
    if rich:
        styled = sorted(filter(holds, {*looks.styles, *looks.runs}))
        _apply_lettering(grid, rows, styled, looks, findings)
    _fill_merged(grid, rows, [cells for cells in looks.merged if holds(cells[0])], looks)
    for number, cells in rows.items():
        grid.add(number, cells)


def _as_text(cell: Any) -> str:
    if isinstance(cell, str):
        return _unescaped(cell)
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        return as_general(cell)
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    if isinstance(cell, datetime.time) and not cell.second:
        return f"{cell.hour}:{cell.minute:02}"
    return str(cell)


def _unescaped(text: str) -> str:
    return re.sub("_x000D_\n?", "\n", text) if "_x" in text else text


def _numbers_as_shown(grid: Grid, looks: Looks, findings: Findings) -> dict[Address, str]:
    shown, unread = dict(looks.shown), set()
    for address, (number, code) in looks.formats.items():
        if (text := formatted(number, code, looks.counts_days_from_1904)) is not None:
            shown[address] = text
        elif code not in unread:
            unread.add(code)
            message = (
                f"Cannot read the number format '{code[:60]}', so cells that have it print "
                "plainly. Choose another format, or type them as text."
            )
            findings.warning("number-format", message, grid.place(*address))
    return shown


def _apply_lettering(
    grid: Grid, rows: dict[int, list[str]], styled: list[Address], looks: Looks, findings: Findings
) -> None:
    struck = []
    for address in styled:
        number, index = address
        if not (text := rows[number][index]):
            continue
        runs = looks.runs.get(address) or [TextRun(text, looks.styles[address])]
        if any(run.style.struck and run.text.strip() for run in runs):
            struck.append(address)
        seen = _undressed(as_seen(TextRun(_unescaped(run.text), run.style) for run in runs))
        rows[number][index] = plain = tidied(plain_text(seen))
        if not plain:
            grid.details[address] = Detail(struck=text.strip())
        elif _has_emphasis(seen, plain) and (marked := tidied(marked_up(seen))) != plain:
            grid.details[address] = Detail(marked)
    if struck:
        message = (
            f"Left out the struck text in {some(len(struck), 'cell')}, such as this one. "
            "--no-rich-text keeps it."
        )
        findings.note("struck-text", message, grid.place(*struck[0]))


def _undressed(runs: list[TextRun]) -> list[TextRun]:
    """A colour or an underline that all of a cell has is a heading's, a link's or a reminder's."""
    styles = [run.style for run in runs if run.text.strip()]
    plain: dict[str, Any] = {"color": None} if len({each.color for each in styles}) == 1 else {}
    plain |= {"underlined": False} if all(each.underlined for each in styles) else {}
    return [TextRun(text, style._replace(**plain)) for text, style in runs]


def _has_emphasis(runs: list[TextRun], text: str) -> bool:
    """A word or figure that is wholly bold is the sheet's dress, and layouts compare with it."""
    looks = {run.style._replace(raised=False, lowered=False) for run in runs if run.text.strip()}
    is_sentence = " " in text and text.endswith((".", "!", "?", "”", '"'))
    return len(looks) > 1 or is_sentence


def _fill_merged(
    grid: Grid, rows: dict[int, list[str]], merged: list[tuple[Address, Address]], looks: Looks
) -> None:
    """A row with nothing of its own only makes the card above it taller."""
    pictures = dict(looks.pictures)
    filled = [number for number, cells in rows.items() if any(cells)]
    for (top, index), (bottom, _) in merged:
        for number in filled[bisect(filled, top) : bisect(filled, bottom)]:
            grid.joined.add(number)
            rows[number][index] = rows[top][index]
            if (top, index) in grid.details:
                grid.details[number, index] = grid.details[top, index]
            if (top, index) in pictures:
                looks.pictures.append(((number, index), pictures[top, index]))
