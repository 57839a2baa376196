"""The schema of a deck's `symbols` and `keywords`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints

from cardgen.deck import properties as read
from cardgen.deck.element_basics import Colour, ColourOrNone, Names, Words
from cardgen.deck.properties import Kind
from cardgen.sources.validate import Schema


class Symbol(Schema):
    """A pip, or an icon. An icon's name alone is short for `{icon: NAME}`."""

    icon: Words = None
    """The icon that it shows. With no other key, it has no disc."""
    text: Words = None
    """What it shows in place of an icon. `#` is the number that was typed."""
    fill: ColourOrNone = None
    """The colour of its disc."""
    color: Colour = None
    """The colour of its icon or text: black or white, to suit `fill`, unless given."""
    stroke: ColourOrNone = None
    """The colour of a ring round it."""
    font: Annotated[Any, Kind("name or list", read.names)] = None
    """The font of its text: Alegreya Sans unless given."""


class Keyword(Schema):
    """A word of the rules. A sentence alone is short for `{reminder: SENTENCE}`."""

    style: Names = None
    """Named styles for it: `keyword` unless given, which is bold unless you define it."""
    reminder: Words = None
    """Printed in brackets after its first use on a card. `#` is the number that was typed."""


def in_full(value: Any, key: str) -> Any:
    """The mapping that one value is short for."""
    if isinstance(value, dict | list):
        return value
    return {key: value} if value else {}


_Name = Annotated[str, StringConstraints(pattern=r"\S")]


class RulesText(Schema):
    """The words and signs that a deck's text may use."""

    symbols: dict[_Name, Annotated[Symbol, BeforeValidator(lambda v: in_full(v, "icon"))]] = Field(
        default_factory=dict
    )
    """Codes such as `"{G}"` that [print as pips or icons](rules-text.md). `#` is any number."""
    keywords: dict[_Name, Annotated[Keyword, BeforeValidator(lambda v: in_full(v, "reminder"))]] = (
        Field(default_factory=dict)
    )
    """Words that [style themselves and bring a reminder](rules-text.md). `#` is any number."""
