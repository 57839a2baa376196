"""The commands for Elfquest characters."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import cardgen
from cardgen.cli.app import OUTPUT, Ink, InkOption, OutOption, Paper, PaperOption, command

Destination = StrEnum("Destination", ["home", "gamecrafter"])

SeedOption = Annotated[int | None, Option(help="The same seed rolls the same characters.")]
DiceOption = Annotated[bool, Option("--dice", help="Show the dice behind each value.")]
TablesOption = Annotated[Path | None, Option(help="Your own tribes and house rules, in YAML.")]
FillableOption = Annotated[bool, Option("--fillable", help="Make the PDF a form to type in.")]
LayoutOption = Annotated[str | None, Option(help="Your own layout file for the sheet.")]


@command("roll")
def _roll(
    tribe: Annotated[list[str], Argument(help="A tribe, such as wolfriders, or 'random'.")],
    count: Annotated[int, Option(help="How many characters.")] = 1,
    era: Annotated[int | None, Option(help="1, 2 or 3: the era of --year, or else 2.")] = None,
    year: Annotated[int | None, Option(help="Years since the Arrival; it limits ages.")] = None,
    psionic: Annotated[bool, Option("--psionic", help="Roll on the psionics table.")] = False,
    experience: Annotated[int, Option(help="Points to spend: each 100 buys a roll.")] = 0,
    tries: Annotated[
        list[str] | None, Option("--try", help="Spend experience on this tribal ability first.")
    ] = None,
    telepathy: Annotated[
        bool, Option("--telepathy", help="Spend 20 experience to make Sending general.")
    ] = False,
    name: Annotated[str, Option(help="A name of your own.")] = "",
    seed: SeedOption = None,
    dice: DiceOption = False,
    tables: TablesOption = None,
    sheet: Annotated[bool, Option(help="Print sheets, or save only the data.")] = True,
    out: OutOption = OUTPUT,
    paper: PaperOption = Paper.letter,
    ink: InkOption = Ink.full,
    fillable: FillableOption = False,
    layout: LayoutOption = None,
) -> Any:
    """Roll Elfquest characters and print their sheets."""
    return cardgen.roll_characters(
        " ".join(tribe),
        count=count,
        era=era,
        year=year,
        psionic=psionic,
        experience=experience,
        tries=tries or (),
        telepathy=telepathy,
        name=name,
        seed=seed,
        dice=dice,
        tables=tables,
        sheet=sheet,
        out=out,
        paper=paper,
        ink=ink,
        fillable=fillable,
        layout=layout,
    )


@command("sheet")
def _sheet(
    file: Annotated[
        Path | None, Argument(help="A YAML file, a folder of them, or a spreadsheet.")
    ] = None,
    blank: Annotated[str | None, Option(help="An empty sheet for this tribe, or 'all'.")] = None,
    to: Annotated[Destination, Option(case_sensitive=False, help="Who prints it.")] = (
        Destination.home
    ),
    out: OutOption = OUTPUT,
    paper: PaperOption = Paper.letter,
    ink: InkOption = Ink.full,
    fillable: FillableOption = False,
    roll_missing: Annotated[bool, Option("--roll-missing", help="Roll what is left out.")] = False,
    seed: SeedOption = None,
    dice: DiceOption = False,
    any_score: Annotated[
        bool, Option("--any-score", help="Allow scores outside the tribe's range.")
    ] = False,
    tables: TablesOption = None,
    layout: LayoutOption = None,
    card_layout: Annotated[str | None, Option(help="The same for the jumbo card.")] = None,
    reading: Any = None,
) -> Any:
    """Print Elfquest character sheets from a file of stats, or blank."""
    return cardgen.fill_sheets(
        file,
        blank=blank,
        to=to,
        out=out,
        paper=paper,
        ink=ink,
        fillable=fillable,
        roll_missing=roll_missing,
        seed=seed,
        dice=dice,
        any_score=any_score,
        tables=tables,
        layout=layout,
        card_layout=card_layout,
        reading=reading,
    )
