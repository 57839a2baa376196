"""The options that many commands share."""

from pathlib import Path

from cardgen.basics.options import argument, model, option
from cardgen.sources.options import ReadOptions

DECK_HELP = "A shipped name, a deck or game's folder or file, a spreadsheet, or Markdown."
INKS = ("full", "low")


@model
class WithReading:
    reading: ReadOptions | None = None


@model
class WithDeck(WithReading):
    deck: str | Path = argument(help=DECK_HELP)


@model
class WithOut:
    out: str | Path = option(default="output", help="The folder for results.")


@model
class WithPaper:
    paper: str = option(
        default="letter",
        help="letter, a4, legal, tabloid, a3, or such as 9in,12in.",
        labels={name: name.title() for name in ("letter", "a4", "legal", "tabloid", "a3")},
    )


@model
class WithInk:
    ink: str = option(
        default="full",
        help="`low` is the line-art edition.",
        choices=INKS,
        labels={"full": "Full colour", "low": "Low ink"},
    )


@model
class WithStrict:
    strict: bool = option(default=False, help="Fail on warnings too.", label="Stop at a warning")


@model
class WithModel:
    model: str | Path | None = option(
        default=None, help="A Python file of your own rules, to run. It defines play()."
    )
