"""A file's rows or entries, before they are cards or characters."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, NamedTuple

from cardgen.basics.findings import InputError, Place
from cardgen.sources.grids import Detail

_SAVED_ERRORS = ("#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!")  # As they reach a CSV file.


class Record(NamedTuple):
    """`fields` has every column of its table."""

    fields: dict[str, Any]
    place: Place
    places: Mapping[str, Place]
    details: Mapping[str, Detail] = MappingProxyType({})

    def place_of(self, column: str) -> Place:
        return self.places.get(column, self.place)

    def refuse_broken_formulas(self, unprinted: Collection[str]) -> None:
        for column, value in self.fields.items():
            shown = self.details[column].error if column in self.details else ""
            if (shown or value in _SAVED_ERRORS) and column not in unprinted:
                message = f"This cell shows {shown or value}. Mend its formula, or clear it."
                raise InputError("cell-error", message, self.place_of(column))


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

    def with_columns(self, made_from: Callable[[Record], dict[str, str]]) -> "Table":
        """With fields that are worked out from each record, and so are in no cell to edit."""
        records = []
        for record in self.records:
            made = {c: text for c, text in made_from(record).items() if not record.fields.get(c)}
            places = {**record.places, **dict.fromkeys(made, record.place.unaddressed)}
            records.append(record._replace(fields=record.fields | made, places=places))
        columns = dict.fromkeys(column for record in records for column in record.fields)
        return replace(self, columns=list(columns), records=records)
