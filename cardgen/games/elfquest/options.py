"""The options of the commands for Elfquest characters."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.basics.options import argument, model, option
from cardgen.deck.options import WithInk, WithOut, WithPaper
from cardgen.sources.options import ReadOptions

# The other ways to read a deck mean nothing for a character.
_READING = (
    *("sheet", "separator", "encoding", "count_column", "header", "stacked", "comment"),
    *("rich_text", "hidden_rows", "size", "fonts", "allow"),
)


@model
class CharacterOptions(WithOut, WithPaper, WithInk):
    seed: int | None = option(default=None, help="The same seed rolls the same characters.")
    dice: bool = option(default=False, help="Show the dice behind each value.")
    tables: str | Path | None = option(
        default=None, help="Your own tribes and house rules, in YAML."
    )
    fillable: bool = option(
        default=False, help="Make the PDF a form to type in.", when={"to": ("home",)}
    )
    layout: str | None = option(default=None, help="Your own layout file for the sheet.")


@model
class RollOptions(CharacterOptions):
    """Roll Elfquest characters and print their sheets."""

    tribe: str = argument(help="A tribe, such as wolfriders, or `random`.")
    count: int = option(default=1, help="How many characters.")
    era: int | None = option(default=None, help="1, 2 or 3: the era of --year, or else 2.")
    year: int | None = option(default=None, help="Years since the Arrival; it limits ages.")
    psionic: bool = option(default=False, help="Roll on the psionics table.")
    experience: int = option(default=0, help="Points to spend: each 100 buys a roll.")
    tries: Sequence[str] = option(
        default=(), help="Spend experience on this tribal ability first.", spelt="try"
    )
    telepathy: bool = option(default=False, help="Spend 20 experience to make Sending general.")
    name: str = option(default="", help="A name of your own.")
    sheet: bool = option(default=True, help="Print sheets, or save only the data.")


@model
class SheetOptions(CharacterOptions):
    """Print Elfquest character sheets from a file of stats, or blank."""

    file: str | Path | None = argument(
        default=None, help="A YAML file, a folder of them, or a spreadsheet."
    )
    blank: str | None = option(default=None, help="An empty sheet for this tribe, or `all`.")
    to: str = option(
        default="home",
        help="Who prints it.",
        choices=("home", "gamecrafter"),
        label="Print it",
        labels={"home": "At home", "gamecrafter": "At The Game Crafter"},
    )
    roll_missing: bool = option(default=False, help="Roll what is left out.")
    any_score: bool = option(default=False, help="Allow scores outside the tribe's range.")
    card_layout: str | None = option(default=None, help="Your own layout for the jumbo card.")
    reading: ReadOptions | None = option(default=None, only=_READING)
