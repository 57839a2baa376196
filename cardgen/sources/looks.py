"""How a workbook's sheet looks, beyond the values that it holds."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.sources.grids import Address, HiddenBy
from cardgen.sources.rich_text import RunStyle, TextRun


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
