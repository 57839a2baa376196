"""One record of a deck."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from cardgen.basics.findings import NOWHERE, Place
from cardgen.basics.values import Number, number_of, typed


@lru_cache(maxsize=4096)
def identifier(column: str) -> str:
    """A column's name in a template: `Rules Text` is `rules_text`, and `2nd Cost` `_2nd_cost`."""
    name = re.sub(r"\W+", "_", unicodedata.normalize("NFC", column).lower()).strip("_")
    return f"_{name}" if name[:1].isdigit() else name


def split_type(line: str) -> tuple[str, list[str]]:
    """The type and the subtypes of a line such as 'Creature — Elf Scout' or 'Ice: Barrier'."""
    kind, *rest = re.split(r"\s[-–•·]\s|\s*—\s*|:\s", line, maxsplit=1)
    return kind.strip(), re.findall(r"\w[\w'’-]*", "".join(rest))


@dataclass(frozen=True)
class Card:
    """`fields` are keyed by column as typed. They hold text, or lists and mappings of text,
    until a game's rules give them a type. `name` is empty for a card that has none.
    `identity` tells it from the deck's other cards, and survives their reordering.
    `sheet` is the workbook's sheet that holds it, and `hidden` the columns hidden there.
    `numbers` has the cells whose number is not plain from their text, and `number_columns` the
    columns in which any card of its table has one."""

    name: str
    fields: Mapping[str, Any]
    count: int = 1
    place: Place = NOWHERE
    places: Mapping[str, Place] = field(default_factory=dict)
    name_column: str | None = None
    count_column: str | None = None
    identity: str = ""
    sheet: str = ""
    hidden: frozenset[str] = frozenset()
    numbers: Mapping[str, Number] = field(default_factory=dict)
    number_columns: frozenset[str] = frozenset()

    @cached_property
    def columns(self) -> dict[str, str]:
        """Each column, by its identifier."""
        return {identifier(column): column for column in self.fields}

    def get(self, name: str, default: Any = "") -> Any:
        """A field, in whatever case and spacing its column was typed."""
        column = name if name in self.fields else self.columns.get(identifier(name))
        return default if column is None else self.fields[column]

    def value(self, name: str) -> Any:
        """A field as a template sees it: it prints as typed, and adds up as its number."""
        column = name if name in self.fields else self.columns.get(identifier(name), name)
        text, known = self.fields.get(column, ""), self.numbers.get(column)
        return known if known is not None and str(known) == text else typed(text)

    def number(self, name: str) -> int | float | None:
        """The one number of a cell, for every condition, measure, chart and filter."""
        return number_of(self.value(name))

    def place_of(self, name: str) -> Place:
        return self.places.get(self.columns.get(identifier(name), name), self.place)

    @property
    def label(self) -> str:
        """What messages and file names call the card."""
        return self.name or f"Card {self.place.line or ''}".strip()
