"""The edits that can be made. Each names its file and what it acts on by a Place.

In a sheet, a Place with only a `line` is a row, and one with only a `column` is a column.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from cardgen.basics.findings import InputError, Place


class Formula(NamedTuple):
    """A value for a workbook's cell, such as `B2*2`. Text that starts with = is only text."""

    text: str


class Set(NamedTuple):
    """Gives a key or a cell its value: text, a number, or in YAML and JSON a list or a mapping.

    Keys that the file lacks are made on the way. A formula is replaced only `over_formula`.
    """

    place: Place
    value: Any
    over_formula: bool = False


class Paste(NamedTuple):
    """Sets a block of cells, from `place` down and across. A cell given as None is left alone."""

    place: Place
    rows: Sequence[Sequence[Any]]
    over_formula: bool = False


class Insert(NamedTuple):
    """Adds `items` before a list's item, a row or a column, or just past the last.

    A row or a column is a list of cells. New rows of a workbook look like the one above, or take
    the looks and the formulas of the row numbered `like`.
    """

    place: Place
    items: Sequence[Any]
    like: int | None = None


class Delete(NamedTuple):
    """Removes a key, or `how_many` items, rows or columns from `place` on. A cell is emptied."""

    place: Place
    how_many: int = 1


class Move(NamedTuple):
    """Puts an item, a row or a column before what is now at `to`, or a value under another key."""

    place: Place
    to: Place


class Rename(NamedTuple):
    """Renames a key, or the heading in a cell."""

    place: Place
    name: str


class Rewrite(NamedTuple):
    """Replaces a whole file, or makes it. Text keeps the file's encoding and its line ends."""

    place: Place
    content: str | bytes


FileEdit = Set | Paste | Insert | Delete | Move | Rename | Rewrite


class Editor(Protocol):
    """One file being edited, in memory."""

    def apply(self, edit: FileEdit) -> None: ...

    def to_bytes(self) -> bytes:
        """The edited file, once it has been read back and found to be as meant."""


def refused(message: str, place: Place) -> InputError:
    return InputError("not-edited", message, place)


def misread(place: Place) -> InputError:
    message = "With this edit the file would not read as meant, so make it by hand."
    return refused(message, place)
