"""Where a sheet's cells go when rows or columns are added, removed or moved. All count from 0."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from cardgen.sources.grids import column_index, column_letters

ROWS, COLUMNS = 0, 1
LAST = (1_048_575, 16_383)  # On each axis.
_CORNER = re.compile(r"(\$?[A-Z]+)?(\$?[0-9]+)?")
_Item = TypeVar("_Item")


class Cell(NamedTuple):
    sheet: str
    row: int
    column: int

    @property
    def name(self) -> str:
        return f"{column_letters(self.column)}{self.row + 1}"

    def along(self, axis: int) -> int:
        return self.column if axis == COLUMNS else self.row


class Area(NamedTuple):
    sheet: str
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    @lru_cache(maxsize=1 << 15)  # Each edit reads every formula's references again.
    def named(cls, sheet: str, name: str) -> "Area":
        """Such as `B2`, `$A$1:C9`, `B:B` or `2:3`."""
        corners = [_Corner.named(corner) for corner in name.split(":")]
        (top, bottom), (left, right) = (_span(corners, axis) or (0, LAST[axis]) for axis in (0, 1))
        return cls(sheet, top, left, bottom, right)

    @property
    def first(self) -> Cell:
        return Cell(self.sheet, self.top, self.left)

    @property
    def last(self) -> Cell:
        return Cell(self.sheet, self.bottom, self.right)

    @property
    def name(self) -> str:
        return f"{self.first.name}:{self.last.name}"

    def span(self, axis: int) -> tuple[int, int]:
        return self.first.along(axis), self.last.along(axis)

    def holds(self, cell: Cell) -> bool:
        is_level = cell.sheet == self.sheet and self.top <= cell.row <= self.bottom
        return is_level and self.left <= cell.column <= self.right

    def cells(self) -> Iterator[Cell]:
        for row in range(self.top, self.bottom + 1):
            for column in range(self.left, self.right + 1):
                yield Cell(self.sheet, row, column)


class _Corner(NamedTuple):
    """A row and a column as typed, each with any `$`. Either may be empty."""

    row: str
    column: str

    @classmethod
    def named(cls, name: str) -> "_Corner":
        found = _CORNER.fullmatch(name.upper())
        return cls(found[2] or "", found[1] or "") if found else cls("", "")

    def along(self, axis: int) -> int:
        typed = self[axis].lstrip("$")
        return column_index(typed) if axis == COLUMNS else int(typed) - 1

    def is_fixed(self, axis: int) -> bool:
        return self[axis].startswith("$")

    def at(self, axis: int, index: int) -> "_Corner":
        mark = "$" * self.is_fixed(axis)
        if axis == COLUMNS:
            return _Corner(self.row, mark + column_letters(index))
        return _Corner(f"{mark}{index + 1}", self.column)

    def __str__(self) -> str:
        return self.column + self.row


def _span(corners: Sequence[_Corner], axis: int) -> tuple[int, int] | None:
    if not all(corner[axis] for corner in corners):
        return None
    indices = [corner.along(axis) for corner in corners]
    return min(indices), max(indices)


def copied_reference(name: str, down: int, across: int) -> str:
    """What a reference such as `B2:$C$9` becomes in a formula that is copied so far."""
    corners = [_Corner.named(corner) for corner in name.split(":")]
    for axis, step in enumerate((down, across)):
        corners = [
            each.at(axis, (each.along(axis) + step) % (LAST[axis] + 1))
            if step and each[axis] and not each.is_fixed(axis)
            else each
            for each in corners
        ]
    return ":".join(map(str, corners))


@dataclass(frozen=True)
class Shift:
    """At the index `at`, some are `added` or `removed`, or one leaves to end up at `to`."""

    sheet: str
    axis: int
    at: int
    added: int = 0
    removed: int = 0
    to: int | None = None

    def index(self, old: int) -> int | None:
        if self.to is not None:
            closed_up = old - (old > self.at)
            return self.to if old == self.at else closed_up + (closed_up >= self.to)
        if old < self.at:
            return old
        return None if old < self.at + self.removed else old + self.added - self.removed

    def step_to_heir(self, old: int) -> int:
        """How far off the row or column is that takes this one's place. 0 if none does."""
        if self.to is None:
            return 0 if self.index(old) is not None else self.at + self.removed - old
        return (
            next(each for each in (old, self.at, old + 1, old - 1) if self.index(each) == old) - old
        )

    def cell(self, old: Cell) -> Cell | None:
        if old.sheet != self.sheet:
            return old
        if (index := self.index(old.along(self.axis))) is None:
            return None
        return old._replace(column=index) if self.axis == COLUMNS else old._replace(row=index)

    def keyed(self, items: dict[int, _Item]) -> dict[int, _Item]:
        moved = ((self.index(old), item) for old, item in items.items())
        return {new: item for new, item in moved if new is not None}

    def reorder(self, items: list[_Item], new: Sequence[_Item] = ()) -> None:
        """Does the same to a list, which must reach as far as the shift does."""
        if self.to is None:
            items[self.at : self.at + self.removed] = new
        else:
            items.insert(self.to, items.pop(self.at))

    def span(self, first: int, last: int, grows: bool = False) -> tuple[int, int] | None:
        """None if all of it goes. One that `grows` takes in the rows added just below it."""
        at, end = self.at, LAST[self.axis]
        if self.to is not None:
            if first == last == at:
                return self.to, self.to
            low, high = first - (first > at), last - (last >= at)
            if first <= at <= last and low <= self.to <= high + 1:
                return first, last
            return low + (low >= self.to), high + (high >= self.to)
        if self.added:
            is_next = grows and self.axis == ROWS and first < last == at - 1
            low = first + self.added * (first >= at)
            return min(low, end), min(last + self.added * (last >= at or is_next), end)
        low = first - min(max(first - at, 0), self.removed)
        high = last if last == end else last - min(max(last + 1 - at, 0), self.removed)
        return (low, high) if low <= high else None

    def area(self, old: Area, grows: bool = False) -> Area | None:
        name = self.reference(old.name, grows)
        return Area.named(old.sheet, name) if name else None

    def resizes(self, area: Area) -> bool:
        first, last = area.span(self.axis)
        new = self.span(first, last)
        return new is not None and new[1] - new[0] != last - first

    def reference(self, name: str, grows: bool = False, user: Cell | None = None) -> str | None:
        """What a reference such as `$B$2:B9` becomes, in the formula of the cell `user`.

        A range that runs only as far as its own formula, as a running total does, does not grow.
        """
        corners = [_Corner.named(corner) for corner in name.split(":")]
        if not (old := _span(corners, self.axis)):
            return name
        if user and user.sheet == self.sheet and user.row <= old[1]:
            grows = grows and corners[-1].is_fixed(ROWS)
        if not (new := self.span(*old, grows)):
            return None
        if new == old:
            return name
        return ":".join(str(each.at(self.axis, index)) for each, index in zip(corners, new))
