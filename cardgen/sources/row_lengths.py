"""Rows of a text file whose cells have slid into the wrong columns."""

from itertools import zip_longest

from cardgen.basics.findings import Findings
from cardgen.sources.grids import Grid, Row
from cardgen.sources.headings import width_of

_FEWEST_ROWS, _MOST_KINDS = 10, 12


def check_row_lengths(grid: Grid, across: int, rows: list[Row], findings: Findings) -> None:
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
            findings.warning("extra-cells", message, grid.place(number, len(cells) - 1))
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
