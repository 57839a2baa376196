"""Typed values from text that a person wrote. Each reader raises ValueError with a sentence."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator

from cardgen.basics.findings import Findings, suggest
from cardgen.basics.values import Number
from cardgen.sources.card import Card, identifier
from cardgen.sources.headings import NAMES
from cardgen.sources.numbers import read_column
from cardgen.sources.vocabulary import squeezed

Reader = Callable[[Any], Any]


def squashed(name: str) -> str:
    """What is left of a name once letter case, spaces and separators are set aside."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def tidied(value: Any) -> str:
    if isinstance(value, list | dict):
        raise ValueError("This should be a single value.")
    return " ".join(str(value).split())


def _figure(typed: str) -> float | None:
    """Such as -2, 0.25, 2,5 or 25%, but not 1GG or 3 gold."""
    is_bare = not re.search(r"[^\W\d]", typed)
    return read_column("", [typed]).get(typed) if is_bare else None


def whole(lowest: int, highest: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        typed = tidied(value)
        found = _figure(re.sub("^[dD]", "", typed))  # The rules write a difficulty as D2.
        if not isinstance(found, int) or not lowest <= found <= highest:
            raise ValueError(f"'{typed[:60]}' is not a whole number from {lowest} to {highest}.")
        return found

    return read


def number(value: Any) -> float:
    if (found := _figure(typed := tidied(value))) is None:
        raise ValueError(f"'{typed[:60]}' is not a number such as 5, 0.25 or 25%.")
    return float(found)


def share(value: Any) -> float:
    if not 0 <= (read := number(value)) <= 1:
        raise ValueError(f"'{tidied(value)}' is not a share: write one as 0.25 or 25%.")
    return read


def one_of(
    what: str, names: Iterable[str], aliases: Mapping[str, str] | None = None
) -> Callable[[Any], str]:
    listed = list(names)
    known = {**(aliases or {}), **{squashed(name): name for name in listed}}

    def read(value: Any) -> str:
        typed = tidied(value)
        if squashed(typed) not in known:
            raise ValueError(f"There is no {what} '{typed[:60]}'.{suggest(typed, listed)}")
        return known[squashed(typed)]

    return read


def listed(read: Reader) -> Callable[[Any], tuple[Any, ...]]:
    """A list, or one value that may hold several between commas."""

    def read_all(value: Any) -> tuple[Any, ...]:
        items = value if isinstance(value, list | tuple) else tidied(value).split(",")
        return tuple(read(item) for item in items if tidied(item))

    return read_all


def plain_keys(value: Any) -> Any:
    """A mapping whose keys may be typed in any case or spacing."""
    if not isinstance(value, dict):
        return value
    plain = {identifier(key): item for key, item in value.items()}
    if len(plain) < len(value):
        raise ValueError("A key is given twice, in different spellings.")
    return plain


Modifier = Annotated[int, BeforeValidator(whole(-20, 20))]
Share = Annotated[float, BeforeValidator(share)]


class CardReader:
    """Gathers one card's typed fields. A bad value is reported, and left as it was typed."""

    def __init__(self, card: Card, findings: Findings) -> None:
        self._card, self._findings = card, findings
        self._typed: dict[str, Any] = {}

    def read(self, field: str, reader: Reader, needed_by: str = "", code: str = "bad-value") -> Any:
        """The field's value, or None. `needed_by` words the error for an empty one."""
        card, typed = self._card, self._card.get(field)
        if isinstance(typed, str) and not typed.strip():
            self._typed[field] = ""
            if needed_by:
                message = f"{needed_by} needs '{field}'."
                self._findings.error("missing-field", message, card.place_of(field), card.label)
            return None
        try:
            self._typed[field] = reader(typed)
        except ValueError as error:
            self._findings.error(code, f"'{field}': {error}", card.place_of(field), card.label)
        return self._typed.get(field)

    def card(self, *optional: str) -> Card:
        absent = {field: "" for field in optional if field not in self._card.columns}
        return with_fields(self._card, {**absent, **self._typed})


def is_named(card: Card) -> bool:
    """With no column of names, a card goes by its first words, which here are a kind or a rank."""
    return bool(card.name) and squeezed(card.name_column or "name") in NAMES


def with_fields(card: Card, values: Mapping[str, Any]) -> Card:
    """`card` with these fields set, under the column names that it already uses."""
    changed = {card.columns.get(field, field): value for field, value in values.items()}
    numbers = {column: value for column, value in changed.items() if isinstance(value, Number)}
    fields = {**card.fields, **changed, **{column: str(numbers[column]) for column in numbers}}
    return replace(card, fields=fields, numbers={**card.numbers, **numbers})
