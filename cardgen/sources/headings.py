"""Finds a spreadsheet's header row, and any further ones that start other tables."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardgen.basics.findings import Findings, InputError, Place
from cardgen.sources.grids import GridRow
from cardgen.sources.vocabulary import FAMILIAR, NAME, squeezed

NAMES = ("name", "cardname", "title", "cardtitle", "card", "nom", "nombre", "nome", "naam", "titel")
TOP_ROWS = 50
_NUMBER = re.compile(r"[+\-−]?\d+([.,]\d+)?")
_LONGEST_HEADING = 40


def familiar_headings(cells: Sequence[str]) -> int:
    short = {squeezed(cell): cell for cell in cells if 0 < len(cell) < _LONGEST_HEADING}
    return sum(map(_is_familiar, short.values()))


@lru_cache(maxsize=4096)
def _is_familiar(heading: str) -> bool:
    return any(heading in kind for kind in FAMILIAR)


def width_of(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def header_index(rows: Sequence[GridRow]) -> int:
    """Titles and remarks may come first: they fill fewer cells than the header does."""
    top = [cells for _, cells in rows[:TOP_ROWS]]
    widths = [width_of(cells) for cells in top]
    usual = sorted(widths)[len(widths) // 2]
    wide = next(i for i, width in enumerate(widths) if width >= min(2, max(widths)))
    candidates = [i for i, width in enumerate(widths) if width >= max(widths[: i + 1])]
    for index in sorted(candidates, key=lambda i: -familiar_headings(top[i])):
        higher = index == wide or widths[index] > max(widths[:index], default=0)
        alone = max(widths) == 1 and index < 4
        if familiar_headings(top[index]) and (alone or (higher and widths[index] > 1)):
            return _first_of_stack(top, index)
    if familiar_headings(top[0]) and len(top[0]) == 1:
        return 0
    return next(i for i, width in enumerate(widths) if i >= wide and 2 * width > usual)


def _first_of_stack(top: list[list[str]], found: int) -> int:
    """The best header may be that of a wider table, stacked under the first."""
    headers = (i for i in range(found - 1) if familiar_headings(top[i]) > 1)
    return next((i for i in headers if width_of(top[i + 1]) > 1), found)


def check_is_header(
    header: GridRow, rows: Sequence[GridRow], place: Place, findings: Findings
) -> bool:
    """False if it may be a card, which would be lost if it were only taken for the header."""
    titles = header[1]
    if familiar_headings(titles):
        return True
    switches = "Use --no-header if it is a card, or --header if it names the columns."
    for index, title in enumerate(titles):
        below = [cells[index] for _, cells in rows[:TOP_ROWS] if index < len(cells)]
        if title and (_NUMBER.fullmatch(title) or title in below or _is_sentence(title)):
            message = f"The first row looks like a card, because it holds '{title[:40]}'. "
            raise InputError("no-header", message + switches, place)
    if len(titles) == 1:
        message = f"'{titles[0][:40]}' is printed, but may only be the column's name. "
        findings.warning("header", message + switches, place)
    return len(titles) > 1


def _is_sentence(text: str) -> bool:
    return len(text.split()) > 2 and text.endswith((".", "!", "。"))


def starts_a_table(
    cells: Sequence[str], header: GridRow, above: Sequence[GridRow], gap: bool
) -> bool:
    """Whether a row under a table reads as headings. `gap` says that an empty row comes first.

    One sign is not enough, since a card may well be called Name or have the type Action.
    """
    filled, titles = [cell for cell in cells if cell], header[1]
    if len(filled) < 2 or len(set(filled)) < len(filled) or not all(map(_may_be_heading, filled)):
        return False
    shared = {cell for cell, title in zip(cells, titles) if cell and cell.lower() == title.lower()}
    others = [cell for cell in filled if cell not in shared]
    names_a_name = any(map(NAME.appear_in, others))
    familiar = familiar_headings(filled)
    mostly_familiar = familiar > 1 and 2 * familiar >= len(filled)
    if not (shared or mostly_familiar or names_a_name or (gap and familiar)):
        return False
    signs = [
        gap,
        bool(shared),
        len(shared) > 1,
        mostly_familiar and len(filled) > 2,
        names_a_name,
        any(_holds_numbers(above, index) for index, cell in enumerate(cells) if cell),
    ]
    return sum(signs) > 1


def _may_be_heading(cell: str) -> bool:
    return len(cell) < _LONGEST_HEADING and not _NUMBER.match(cell) and not _is_sentence(cell)


def _holds_numbers(rows: Sequence[GridRow], index: int) -> bool:
    values = [cells[index] for _, cells in rows[-TOP_ROWS:] if index < len(cells) and cells[index]]
    return bool(values) and all(map(_NUMBER.fullmatch, values))
