"""Makes a workbook's sheet read as it does on the screen, from its values and its looks."""

import datetime
import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from xlfmt import format_value
from xlrd.formatting import std_format_strings

from cardgen.basics.findings import Findings
from cardgen.basics.wording import some
from cardgen.sources.grids import Address, Detail, HiddenBy, SheetGrid, tidied
from cardgen.sources.rich_text import RunStyle, TextRun, as_seen, marked_up, plain_text

# The formats that a workbook gives by number alone. 14 and 22 follow the reader's own country.
BUILT_IN: dict[int, str] = {
    key: code for key, code in std_format_strings.items() if key not in (0, 14, 22, 49)
}
# The library knows only English months and days, and Western numerals.
_NOT_ENGLISH = re.compile(r"\[\$-(?![0-9a-f]*09\]|en)[^\]]*\].*(mmm|ddd)|\[(DB|Nat)Num", re.I)


class RowFilter(NamedTuple):
    """A filter that is in force. `allowed` has the texts that it lets through in each column.

    It is None if the filter has any other kind of condition.
    """

    rows: range
    allowed: dict[int, set[str]] | None = None

    def may_hide(self, number: int, cells: list[str]) -> bool:
        if number not in self.rows or self.allowed is None:
            return number in self.rows
        texts = dict(enumerate(cell.strip().casefold() for cell in cells))
        return any(texts.get(index, "") not in own for index, own in self.allowed.items())


@dataclass
class Looks:
    """`formats` has a number and its format's code, and `shown` the text that was saved with one.

    `styles` are those of whole cells, and `runs` of the pieces of a cell. `merged` has the first
    and last cell of each range. `pictures` are named by their paths within the workbook.
    """

    formats: dict[Address, tuple[float, str]] = field(default_factory=dict)
    counts_days_from_1904: bool = False
    shown: dict[Address, str] = field(default_factory=dict)
    styles: dict[Address, RunStyle] = field(default_factory=dict)
    runs: dict[Address, list[TextRun]] = field(default_factory=dict)
    merged: list[tuple[Address, Address]] = field(default_factory=list)
    hidden_rows: dict[int, HiddenBy] = field(default_factory=dict)
    filters: list[RowFilter] = field(default_factory=list)
    hidden_columns: set[int] = field(default_factory=set)
    pictures: list[tuple[Address, str]] = field(default_factory=list)
    errors: dict[Address, str] = field(default_factory=dict)
    unsaved_formulas: list[Address] = field(default_factory=list)
    has_unread_pictures: bool = False
    is_unread: bool = False
    without_strays: bytes = b""  # The workbook, less blank cells that lie far from the rest.


def home_of_picture(first: int, last: int | None, offset: float, size: float) -> int:
    """The row or column where it starts, unless it only just reaches into that."""
    return first + 1 if offset > 0.7 * size and last != first else first


def formatted(number: float, code: str, from_1904: bool = False) -> str | None:
    """None if the format cannot be read."""
    if code.lower() in ("general", "@"):
        return as_general(number)
    if _NOT_ENGLISH.search(code):
        return None
    try:
        text = " ".join(format_value(number, code, date1904=from_1904).split())
    except (ArithmeticError, ValueError, LookupError):
        return None
    return None if text.startswith("###") else text


def as_general(number: float) -> str:
    """With no format, a sheet shows about ten figures of a long fraction."""
    has_long_tail = len(text := f"{number:.15g}") > 12 and 1e-4 < abs(number) < 1e9
    return str(format_value(number, "General")) if has_long_tail else text


def fill_as_shown(
    grid: SheetGrid, values: Sequence[Sequence[Any]], looks: Looks, rich: bool, findings: Findings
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


def _numbers_as_shown(grid: SheetGrid, looks: Looks, findings: Findings) -> dict[Address, str]:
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
    grid: SheetGrid,
    rows: dict[int, list[str]],
    styled: list[Address],
    looks: Looks,
    findings: Findings,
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
    grid: SheetGrid, rows: dict[int, list[str]], merged: list[tuple[Address, Address]], looks: Looks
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
