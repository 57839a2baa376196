"""The options that say how to read a deck."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from cardgen.basics.options import model, option


@model
class ReadOptions:
    """Each is worked out from the file when left as None.

    `columns` gives roles their columns, as `{"title": "Nazwa"}` or `["title=Nazwa"]`, and
    `replace` takes its pairs in the same two ways. Only the cards in `picked` are kept, each as
    its part's name (empty in a lone deck) and its identity.
    """

    sheet: str | Sequence[str] | None = option(
        default=None,
        help="The sheet of a workbook or the path of a JSON list, several of them, or `all`.",
        in_deck=True,
    )
    where: str | None = option(
        default=None,
        help="Keeps the cards for which this is true, such as `cost <= 2`.",
        in_deck=True,
    )
    columns: Mapping[str, str | Sequence[str]] | Sequence[str] = option(
        default=(), help="Give a role its column, as in `title=Nazwa`.", spelt="column"
    )
    skip: str | Sequence[str] = option(
        default=(), help="Columns to leave off the cards, as in `Helper*`."
    )
    separator: str | None = option(default=None, help="The separator of a text file.", in_deck=True)
    encoding: str | None = option(default=None, help="The encoding of a text file.", in_deck=True)
    count_column: str | None = option(
        default=None, help="The column that holds the number of copies, or `none`.", in_deck=True
    )
    ranges: str | None = option(
        default=None,
        help="A random table's column of results, such as `5-7`. Each result is then a card.",
        in_deck=True,
    )
    header: bool | None = option(
        default=None, help="Whether a row names the columns.", in_deck=True
    )
    stacked: bool | None = option(
        default=None, help="Whether a second row of headings starts another table.", in_deck=True
    )
    every_row: bool | None = option(
        default=None,
        help="Whether rows that look like headings or totals are cards.",
        in_deck=True,
    )
    comment: str | None = option(
        default=None,
        help="Rows that start with this mark, such as `#`, are left out. With `none`, none are.",
        in_deck=True,
    )
    line_break: str | None = option(
        default=None,
        help=r"What stands for a line break in a cell, such as `\n`. With `none`, nothing does.",
        in_deck=True,
    )
    replace: Mapping[str, str] | Sequence[str] | None = option(
        default=None,
        help="Codes in the cells, each with what to print in its place, as in `{W}=:sun:`. "
        "With `none`, they print as typed.",
        in_deck=True,
    )
    fill_in: bool | None = option(
        default=None,
        help="Whether `{{ cost }}` in a cell stands for that row's Cost.",
        in_deck=True,
    )
    html: bool | None = option(
        default=None, help="Whether HTML in a cell is formatting, or prints as typed.", in_deck=True
    )
    rich_text: bool | None = option(
        default=None,
        help="Whether a workbook's bold, italic, raised and struck text count.",
        in_deck=True,
    )
    hidden_rows: bool | None = option(
        default=None,
        help="Whether all of a workbook's hidden rows are cards, or none.",
        in_deck=True,
    )
    spill: bool | None = option(
        default=None, help="Whether a long text may continue on further cards.", in_deck=True
    )
    size: str | None = option(default=None, help="A size's name, or such as `63mm,88mm`.")
    grid: str | None = option(
        default=None, help="The grid to draw on a map's picture.", choices=("square", "hex")
    )
    cell: str | None = option(default=None, help="The width of a map's cells: 1in unless given.")
    fonts: Sequence[str] = option(default=(), help="A font for missing letters.", spelt="font")
    allow: Sequence[str | Path] = option(default=(), help="Another folder that may be read.")
    theme: str | None = option(default=None, help="A shipped design; `cardgen themes` shows them.")
    art: str | None = option(
        default=None,
        help="`auto` paints what cards with no picture name; `all` gives the rest a landscape.",
    )
    lang: str | None = option(default=None, help="A translated edition's language, such as `de`.")
    vars: Mapping[str, str] | Sequence[str] = option(
        default=(), help="Set one of `vars`, as KEY=VALUE.", spelt="var"
    )
    parts: Sequence[str] = option(default=(), help="Only this part of a game.", spelt="part")
    picked: Collection[tuple[str, str]] | None = None

    @property
    def narrows(self) -> bool:
        return bool(self.where) or self.picked is not None
