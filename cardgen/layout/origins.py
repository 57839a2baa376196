"""Traces a value in a layout back to the cell or the variable that the user typed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.basics.findings import BadValue, Place
from cardgen.basics.folders import is_shipped
from cardgen.basics.values import as_text
from cardgen.layout.definitions import Property
from cardgen.layout.scope import Read, Variable
from cardgen.sources.card import Card


class Inputs(NamedTuple):
    """What a card's templates may read: its cells, and the deck's `vars`."""

    card: Card
    variables: Mapping[str, Property]

    def place_of(self, read: Read) -> Place:
        if isinstance(read, Variable):
            return self.variables[read.name].place
        return self.card.place_of(read)

    def _text_of(self, read: Read) -> str:
        if isinstance(read, Variable):
            return as_text(self.variables[read.name].raw)
        return as_text(self.card.fields[read])

    def _length_of(self, column: str) -> int:
        return len(str(self.card.fields[column]))

    def holding(self, reads: Sequence[Read], value: str) -> list[Read]:
        """Those of `reads` that are `value`, or else that overlap it."""
        value = value.strip().casefold()
        texts = {read: self._text_of(read).strip().casefold() for read in reads if value}
        return [read for read, text in texts.items() if text == value] or [
            read for read, text in texts.items() if text and (text in value or value in text)
        ]

    def chief(self, reads: Sequence[Read], or_variable: bool) -> tuple[str, Place] | None:
        """The label and place of the longest cell among `reads`, or else of a user's variable."""
        if columns := [read for read in dict.fromkeys(reads) if isinstance(read, str)]:
            column = max(columns, key=self._length_of) if columns[1:] else columns[0]
            return f"the field '{column}'", self.card.place_of(column)
        for read in reversed(reads) if or_variable else ():
            if isinstance(read, Variable) and not is_shipped((place := self.place_of(read)).file):
                return f"the variable '{read.name}'", place
        return None


def bad_value_behind(error: BaseException | None) -> BadValue | None:
    """An error is reworded on its way up, but the first of them knows the value at fault."""
    while error is not None and not isinstance(error, BadValue):
        error = error.__cause__ or error.__context__
    return error
