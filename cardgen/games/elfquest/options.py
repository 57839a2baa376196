"""The options of the commands for Elfquest characters."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.basics.options import argument, model, option
from cardgen.deck.options import WithInk, WithOut, WithPaper
from cardgen.export.options import WithBacks, WithDuplex
from cardgen.sources.options import ReadOptions

# The other ways to read a deck mean nothing for a character.
_READING = (
    *("sheet", "separator", "encoding", "count_column", "header", "stacked", "comment"),
    *("rich_text", "hidden_rows", "size", "fonts", "allow"),
)


@model
class CharacterOptions(WithOut, WithPaper, WithDuplex, WithBacks, WithInk):
    seed: int | None = option(default=None, help="The same seed rolls the same characters.")
    dice: bool = option(default=False, help="Show the dice behind each value.")
    tables: str | Path | None = option(
        default=None, help="Your own tribes and house rules, in YAML."
    )
    fillable: bool = option(
        default=False, help="Make the PDF a form to type in.", when={"to": ("home",)}
    )
    layout: str | None = option(default=None, help="Your own layout file for the sheet.")
    cards: bool = option(
        default=False,
        help="Print a two-sided jumbo card for each, too.",
        label="Jumbo card",
        when={"to": ("home",)},
    )


@model
class WithPurchases:
    tries: Sequence[str] = option(
        default=(), help="Spend experience on this tribal ability first.", spelt="try"
    )
    telepathy: bool = option(default=False, help="Spend 20 experience to make Sending general.")


@model
class RollOptions(WithPurchases, CharacterOptions):
    """Roll Elfquest characters and print their sheets."""

    tribe: str = argument(help="A tribe, `random`, or a party: 2 wolfriders, 1 troll.")
    count: int = option(default=1, help="How many characters, or of each in a party.")
    era: int | None = option(default=None, help="1, 2 or 3: the era of --year, or else 2.")
    year: int | None = option(default=None, help="Years since the Arrival; it limits ages.")
    psionic: bool = option(default=False, help="Roll on the psionics table.")
    experience: int = option(default=0, help="Points to spend: each 100 buys a roll.")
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


@model
class AdvanceOptions(WithPurchases, CharacterOptions):
    """Spend experience on a saved Elfquest character, and print the new sheet."""

    file: str | Path = argument(help="The character's YAML file, or a party's spreadsheet.")
    experience: int = option(
        default=0, help="Points earned, which join those that were left.", bounds=(0, 1_000_000)
    )
    name: str = option(default="", help="Whom, if the file holds several: a name, or `all`.")
    undo: bool = option(default=False, help="Put the file back as it was before its last advance.")
    dice: bool = option(default=True)
    sheet: bool = option(  # --sheet names a workbook's sheet here.
        default=True, help="Print the new sheet, or only save the character.", spelt="pdf"
    )
    any_score: bool = option(default=False, help="Allow scores outside the tribe's range.")
    reading: ReadOptions | None = option(default=None, only=_READING)
