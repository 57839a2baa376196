"""A sheet as rows of text, before anything is known of its header."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.basics import limits
from cardgen.basics.findings import InputError, Place

GridRow = tuple[int, list[str]]
Address = tuple[int, int]  # A row's number, from 1, and a column's index, from 0.
HiddenBy = Literal["hand", "filter", "group"]


class Detail(NamedTuple):
    """What a workbook's cell holds besides its plain text.

    `marked` is the text with its bold and italics as markup, and `number` the figure behind it.
    `struck` is its text, if all of that is struck through, and `error` such as `#REF!`.
    """

    marked: str = ""
    number: str = ""
    struck: str = ""
    error: str = ""


@dataclass
class SheetGrid:
    """`rows` are those that hold anything, each with its number. `how` says what was read.

    `lengths` has each row's number of cells in a text file, empty ones too. The fields after it
    are a workbook's: `joined` are the rows that a merged cell joins to the row above.
    """

    path: Path
    how: list[str]
    rows: list[GridRow] = field(default_factory=list)
    lengths: dict[int, int] = field(default_factory=dict)
    sheet: str = ""
    details: dict[Address, Detail] = field(default_factory=dict)
    pictures: dict[Address, str] = field(default_factory=dict)
    joined: set[int] = field(default_factory=set)
    hidden_rows: dict[int, HiddenBy] = field(default_factory=dict)
    hidden_columns: set[int] = field(default_factory=set)
    _filled: int = 0
    _spanned: int = 0

    def add(self, number: int, cells: list[str]) -> None:
        cells = [cell and tidied(cell) for cell in cells]
        if not any(cells):
            return
        while not cells[-1]:
            cells.pop()
        self._filled += len(cells) - cells.count("")
        self._spanned += len(cells)
        check_size(len(self.rows), self._filled, self._spanned, self.place(number, len(cells) - 1))
        self.rows.append((number, cells))

    def place(self, number: int | None = None, index: int | None = None) -> Place:
        column = None if index is None else column_letters(index)
        return Place(str(self.path), number, column, self.sheet)


def tidied(cell: str) -> str:
    return cell.replace("\r\n", "\n").replace("\r", "\n").strip()


def column_letters(index: int) -> str:
    before = column_letters(index // 26 - 1) if index >= 26 else ""
    return before + chr(ord("A") + index % 26)


def column_index(letters: str) -> int:
    before = column_index(letters[:-1]) + 1 if len(letters) > 1 else 0
    return 26 * before + ord(letters[-1]) - ord("A")


def check_size(rows: int, filled: int, spanned: int, place: Place) -> None:
    """`rows` and `filled` count those that hold something, and `spanned` the empty cells too."""
    if rows > limits.ROWS:
        message = f"The file is over the limit of {limits.CARDS:,} cards. Split it."
    elif filled > limits.CELLS:
        message = f"The sheet is over the limit of {limits.CELLS:,} filled cells. Split it."
    elif spanned > limits.SPANNED_CELLS:
        message = (
            f"Here the sheet spans {spanned:,} cells, empty ones included, and the limit is "
            f"{limits.SPANNED_CELLS:,}. Delete this cell if it is a stray one, or split the sheet."
        )
    else:
        return
    raise InputError("limit", message, place)
