"""A file's rows or entries, before they are cards or characters."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple

from cardgen.basics import limits
from cardgen.basics.findings import InputError, Place
from cardgen.sources.grids import Detail


class Record(NamedTuple):
    """`fields` has every column of its table."""

    fields: dict[str, Any]
    place: Place
    places: Mapping[str, Place]
    details: Mapping[str, Detail] = MappingProxyType({})

    def place_of(self, column: str) -> Place:
        return self.places.get(column, self.place)


@dataclass
class Table:
    """`how` says what was read, if it is a file. Only a grid has heading and total rows.

    `hidden` columns stay off the automatic layout.
    """

    columns: list[str]
    records: list[Record]
    place: Place
    how: list[str] = field(default_factory=list)
    is_grid: bool = False
    sheet: str = ""
    hidden: frozenset[str] = frozenset()


def check_size(rows: int, columns: int, place: Place) -> None:
    if rows * columns > limits.CELLS:
        raise InputError("limit", f"The table is over the limit of {limits.CELLS:,} cells.", place)
