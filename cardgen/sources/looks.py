"""How a workbook's sheet looks, beyond the values that it holds."""

from dataclasses import dataclass, field

from cardgen.sources.grids import Address
from cardgen.sources.rich_text import Run, Style


@dataclass
class Looks:
    """`formats` has a number and its format's code, and `shown` the text that was saved with one.

    `styles` are those of whole cells, and `runs` of the pieces of a cell. `merged` has the first
    and last cell of each range. `pictures` are named by their paths within the workbook.
    """

    formats: dict[Address, tuple[float, str]] = field(default_factory=dict)
    counts_days_from_1904: bool = False
    shown: dict[Address, str] = field(default_factory=dict)
    styles: dict[Address, Style] = field(default_factory=dict)
    runs: dict[Address, list[Run]] = field(default_factory=dict)
    merged: list[tuple[Address, Address]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    pictures: list[tuple[Address, str]] = field(default_factory=list)
    errors: dict[Address, str] = field(default_factory=dict)
    unsaved_formulas: list[Address] = field(default_factory=list)
    has_unread_pictures: bool = False
    is_unread: bool = False


def home_of_picture(first: int, last: int | None, offset: float, size: float) -> int:
    """The row or column where it starts, unless it only just reaches into that."""
    return first + 1 if offset > 0.7 * size and last != first else first
