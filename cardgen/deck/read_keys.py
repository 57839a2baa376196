"""The schema of the keys that say how a deck's spreadsheets are read."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from cardgen.sources.validate import Schema


def _one_or_more(value: Any) -> Any:
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise ValueError("This should be a name, or a list of names.")
    return value


OneOrMore = Annotated[Any, AfterValidator(_one_or_more)]


class Reading(Schema):
    """How to read the cards' spreadsheet. The switch of the same name wins."""

    sheet: OneOrMore = None
    """The sheet of a workbook, a list of sheets, or `all` for each visible one."""
    where: str | None = None
    """Keeps the rows for which this expression is true, such as `status != 'cut'`."""
    separator: str | None = None
    """The separator of a text file."""
    encoding: str | None = None
    """The encoding of a text file."""
    count_column: str | None = None
    """The column that holds the number of copies, or `none`."""
    header: bool | None = None
    """False when the first row is a card."""
    stacked: bool | None = None
    """Whether a second row of headings starts another table."""
    comment: str | None = None
    """Rows that start with this mark, such as `#`, are left out. `none` says that none are."""
    line_break: str | None = None
    r"""What stands for a line break in a cell, such as `\n`. `none` says that nothing does."""
    replace: dict[str, str] | None = None
    """Text in the cells, such as another tool's codes, and what to print in its place."""
    fill_in: bool | None = None
    """Whether `{{ cost }}` in a cell stands for that row's Cost."""
    html: bool | None = None
    """False prints HTML tags as typed."""
    rich_text: bool | None = None
    """False ignores a workbook's bold, italic, raised and struck text."""
    hidden_rows: bool | None = None
    """Whether a workbook's hidden rows are cards."""
    spill: bool | None = None
    """Whether the automatic layout may continue a long text on further cards."""


class Source(Reading):
    """An entry of `cards` that stands for the rows of a file."""

    from_: str = Field(alias="from")
    """A spreadsheet, a JSON or YAML list, or a folder of pictures."""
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
