"""What the editor of workbooks needs of each format."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from cardgen.sources.editing.edits import Formula
from cardgen.sources.editing.shifts import Area, Cell, Shift


class CellError(NamedTuple):
    """What a cell shows when its formula fails, such as `#DIV/0!`."""

    shown: str


CellValue = str | float | bool | CellError | None


class Stored(NamedTuple):
    """A cell. A `formula` is in Excel's spelling, and an array's results fill its `spill`."""

    value: CellValue = None
    formula: str = ""
    spill: Area | None = None


class Unworkable(Exception):
    """The edit would spoil the workbook, for a reason that is worded for the user."""

    def __init__(self, reason: str, cell: Cell) -> None:
        super().__init__(reason)
        self.reason, self.cell = reason, cell


def lost_input(cell: Cell) -> Unworkable:
    return Unworkable(f"The formula in {cell.name} uses what would be deleted.", cell)


class Book(Protocol):
    sheets: list[str]

    def stored(self, cell: Cell) -> Stored: ...

    def within(self, area: Area) -> Iterator[tuple[Cell, Stored]]:
        """The cells there that may hold something."""

    def formulas(self) -> Iterator[tuple[Cell, Stored]]: ...

    def merges(self, sheet: str) -> list[Area]: ...

    def spills(self, sheet: str) -> list[Area]: ...

    def definition(self, name: str, sheet: str) -> str:
        """The formula that a name stands for on that sheet, if it is defined."""

    def table_area(self, table: str, columns: str, user: Cell) -> Area | None:
        """What a reference such as `Cards[Cost]` means in the formula of the cell `user`."""

    def number_format(self, cell: Cell) -> str:
        """In Excel's spelling. Empty if it has none."""

    def write(self, cell: Cell, value: CellValue | Formula) -> None: ...

    def write_result(self, cell: Cell, value: CellValue) -> None:
        """Keeps the cell's formula."""

    def shift(self, shift: Shift) -> None:
        """Moves the cells, and all that refers to them."""

    def copy_row(self, sheet: str, source: int, target: int, with_formulas: bool) -> None:
        """Gives an empty row the looks of another."""

    def name_columns(self) -> None:
        """Brings the names of tables' columns into line with their headings."""

    def to_bytes(self) -> bytes: ...
