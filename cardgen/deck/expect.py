"""The schema of a deck's `expect:` block."""

import re
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, model_validator

from cardgen.basics.values import as_text, number_of
from cardgen.sources.validate import Schema


class NumberRange(NamedTuple):
    low: float
    high: float

    def holds(self, number: float) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        if self.low == self.high:
            return f"{self.low:g}"
        if self.high == float("inf"):
            return f"at least {self.low:g}"
        if self.low == -float("inf"):
            return f"at most {self.high:g}"
        return f"{self.low:g} to {self.high:g}"


def _span(value: Any) -> NumberRange:
    if isinstance(value, dict) and value and set(value) <= {"min", "max"}:
        ends = [value.get("min", -float("inf")), value.get("max", float("inf"))]
    elif isinstance(value, str):
        ends = re.split(r"(?<=\d)\s*(?:-|–|\.\.|to)\s*", value)
    else:
        ends = list(value)
    numbers = [number for number in map(number_of, ends) if number is not None]
    if len(numbers) != len(ends) or len(ends) not in (1, 2) or numbers[0] > numbers[-1]:
        raise ValueError(f"'{as_text(value)}' should be a number, [least, most], or {{min: 1}}.")
    return NumberRange(numbers[0], numbers[-1])


ExpectedRange = Annotated[NumberRange, PlainValidator(_span), WithJsonSchema({})]
_Headings = Annotated[
    list[str],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    WithJsonSchema({"type": ["string", "array"]}),
]


class Rule(Schema):
    """A condition that each card must meet, or bounds on how many cards meet one."""

    each: str = ""
    """What must be true of every card, as in `attack + health <= 2 * cost + 2`."""
    count: str | None = None
    """The cards to count, with copies, as in `rarity == 'rare'`. `true` counts them all."""
    min: int | None = None
    """The least that `count` may be."""
    max: int | None = None
    """The most that `count` may be."""
    by: str = ""
    """A field: `count` then holds for each of its values."""
    where: str = ""
    """The rule is only for the cards that meet this."""
    say: str = ""
    """Your own words for a breach."""

    @property
    def span(self) -> NumberRange:
        low = -float("inf") if self.min is None else self.min
        return NumberRange(low, float("inf") if self.max is None else self.max)

    @model_validator(mode="after")
    def _is_one_rule(self) -> Self:
        is_bounded = self.min is not None or self.max is not None
        if bool(self.each) == (self.count is not None):
            raise ValueError("A rule has either 'each' or 'count'.")
        if self.each and (is_bounded or self.by):
            raise ValueError("'min', 'max' and 'by' go with 'count', not with 'each'.")
        if not self.each and not (is_bounded and self.span.low <= self.span.high):
            raise ValueError("'count' needs a 'min', a 'max', or both in order.")
        return self


class Expect(Schema):
    """What a whole deck holds. A range is a number, `[least, most]`, `{min: n}` or `{max: n}`."""

    cards: ExpectedRange | None = None
    """The number of cards, with copies."""
    designs: ExpectedRange | None = None
    """The number of distinct cards."""
    counts: dict[str, dict[str, ExpectedRange]] = Field(default_factory=dict)
    """For a field, how many cards have each value, as in `kind: {spell: 12, item: [4, 6]}`."""
    required: _Headings = Field(default_factory=list)
    """Fields that no card may leave empty."""
    unique: _Headings = Field(default_factory=list)
    """Fields whose value no two designs may share."""
    ranges: dict[str, ExpectedRange] = Field(default_factory=dict)
    """For a field, the range of its numbers. Empty values pass."""
    values: dict[str, list[str]] = Field(default_factory=dict)
    """For a field, the only values allowed. Empty values pass."""
    combinations: dict[str, list[str]] = Field(default_factory=dict)
    """Fields and their values: the deck holds every combination exactly once."""
    rules: list[Rule] = Field(default_factory=list)
    """Conditions on each card, and on how many cards meet one."""
