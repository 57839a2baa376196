"""Rows of a text file that a line break has split, or whose cells have slid into other columns."""

import re
from itertools import zip_longest

from cardgen.basics.findings import Findings
from cardgen.sources.grids import GridRow, SheetGrid
from cardgen.sources.headings import width_of

_FEWEST_ROWS, _MOST_KINDS, _MOST_BREAKS = 10, 12, 8
_FIGURE = re.compile(r"[+\-−x×]?[\d.,]+x?")


def without_split_rows(
    grid: SheetGrid, across: int, rows: list[GridRow], findings: Findings
) -> list[GridRow]:
    """A line break in a cell with no quotes leaves short rows that together are a whole one."""
    whole = [cells for number, cells in rows if grid.lengths[number] == across]
    if len(whole) in (0, len(rows)):
        return rows
    columns = enumerate(zip_longest(*whole, fillvalue=""))
    figures = {
        i for i, own in columns if any(own) and all(map(_FIGURE.fullmatch, filter(None, own)))
    }

    def is_out_of_place(cells: list[str]) -> bool:
        filled = ((i, cell) for i, cell in enumerate(cells) if cell)
        return any(bool(_FIGURE.fullmatch(cell)) != (i in figures) for i, cell in filled)

    broken: set[int] = set()
    for start, (number, _) in enumerate(rows):
        if number in broken or not 1 < grid.lengths[number] < across:
            continue
        pieces = _rest_of_row(grid, across, rows[start : start + _MOST_BREAKS])
        if not pieces:
            continue
        rest = pieces[0][1][0][:40]
        message = (
            f"A line break seems to split row {number}, which goes on with '{rest}'. "
            "Put quotes round that cell, or join the lines."
        )
        place = grid.place(number, grid.lengths[number] - 1)
        if any(is_out_of_place(piece) for _, piece in pieces):
            findings.error("split-row", message, place)
            broken |= {number, *(line for line, _ in pieces)}
        elif len(whole) > len(rows) / 2:
            message += " If they are separate cards, give each the header's number of separators."
            findings.warning("split-row", message, place)
    return [row for row in rows if row[0] not in broken]


def _rest_of_row(grid: SheetGrid, across: int, rows: list[GridRow]) -> list[GridRow]:
    """The rows after the first that make up its missing cells exactly, if any do."""
    cells = grid.lengths[rows[0][0]]
    for count, (number, _) in enumerate(rows[1:], 1):
        cells += grid.lengths[number] - 1
        if cells >= across:
            return rows[1 : count + 1] if cells == across else []
    return []


def check_row_lengths(
    grid: SheetGrid, across: int, rows: list[GridRow], findings: Findings
) -> None:
    """A row may differ only in empty cells at its end, so it needs a stray value to be doubted."""
    odd = [
        (n, c)
        for n, c in rows
        if grid.lengths[n] != across and width_of(c) > 1 and len(c) <= across
    ]
    whole = [cells for number, cells in rows if grid.lengths[number] == across]
    for number, cells in rows:
        if len(cells) > across:
            message = (
                f"This row has {len(cells)} cells and the header has {across}. "
                "Put quotes round a cell that holds the separator, or name the column."
            )
            findings.error("extra-cells", message, grid.place(number, len(cells) - 1))
    if not odd or len(whole) < max(_FEWEST_ROWS, 4 * len(odd)):
        return
    usual = [set(column) for column in zip_longest(*whole, fillvalue="")]
    few = min(_MOST_KINDS, len(whole) / 3)
    for number, cells in odd:
        pairs = enumerate(zip([*cells, *[""] * across], usual))
        strays = [i for i, (cell, known) in pairs if len(known) <= few and cell not in known]
        if strays:
            message = (
                f"This row has {grid.lengths[number]} cells and the header has {across}, and "
                "they seem to have slid into other columns. Check its separators."
            )
            findings.warning("slid-cells", message, grid.place(number, strays[0]))
