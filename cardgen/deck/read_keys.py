"""The schema of the keys that say how a deck's spreadsheets are read."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, Field, create_model

from cardgen.basics.options import Option, options_of
from cardgen.sources.options import ReadOptions
from cardgen.sources.validate import Schema


def _one_or_more(value: Any) -> Any:
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise ValueError("This should be a name, or a list of names.")
    return value


OneOrMore = Annotated[Any, AfterValidator(_one_or_more)]


def _key(option: Option) -> Any:
    if Mapping in option.types:
        kind: Any = dict[str, str] | Literal["none"] | None
    else:
        kind = OneOrMore if option.repeats else option.typed_as | None
    return kind, Field(None, description=option.help)


if TYPE_CHECKING:

    class Reading(Schema):
        where: str | None = None
        ranges: str | None = None

else:
    Reading = create_model(
        "Reading",
        __base__=Schema,
        __module__=__name__,
        __doc__="How to read the cards' spreadsheet. The switch of the same name wins.",
        **{each.name: _key(each) for each in options_of(ReadOptions) if each.in_deck},
    )


class SourceEntry(Reading):
    """An entry of `cards` that stands for the rows of a file."""

    from_: str = Field(alias="from")
    """A spreadsheet, a JSON or YAML list, or a folder of pictures."""
    with_: dict[str, Any] = Field(default_factory=dict, alias="with")
    """Fields for each of its cards. A cell that is filled in wins."""


def _two_or_more(tables: list[Any]) -> list[Any]:
    if len(tables) < 2:
        raise ValueError("Give two or more files or lists, as in [places.csv, weather.csv].")
    return tables


class Combination(Schema):
    """An entry of `cards` that stands for each pairing of the rows of several tables."""

    combine: Annotated[list[Any], AfterValidator(_two_or_more)]
    """The tables: each a file, a source, a list of cards or words, or `{column: [words]}`."""
    where: str | None = None
    """Keeps the pairings for which this is true."""
    with_: dict[str, Any] = Field(default_factory=dict, alias="with")
    """Fields for each of its cards. A cell that is filled in wins."""


class Lookup(Reading):
    """An entry of `tables` that stands for the rows of a file."""

    from_: str = Field(alias="from")
    """A spreadsheet, or a JSON or YAML list."""
    key: str | None = None
    """The column by which a row is looked up. Without one, the table is a list of rows."""


class Columns(Schema):
    """Which column takes which role in the automatic layout; `none` leaves the role empty."""

    title: OneOrMore = None
    """The card's name. Give a list where sheets call it by different headings."""
    type: str | None = None
    """A line under the title, which also chooses the card's colour and emblem."""
    cost: str | None = None
    """A disc beside the title."""
    art: str | None = None
    """The picture."""
    face: str | None = None
    """A finished picture of the whole card, which is then all that is printed."""
    colour: str | None = None
    """The card's own colour."""
    text: OneOrMore = None
    """Paragraphs, with no heading."""
    flavour: str | None = None
    """Italics, after the text."""
    id: str | None = None
    """Small print in the corner."""
    back: str | None = None
    """The back's text or picture."""
    skip: OneOrMore = None
    """Columns that are not printed. `*` stands for any letters, as in `Helper*`."""
