"""The options of the commands that start, list, check and translate decks."""

from pathlib import Path

from cardgen.basics.options import argument, model, option
from cardgen.deck.options import (
    DECK_HELP,
    WithDeck,
    WithInk,
    WithModel,
    WithOut,
    WithReading,
    WithStrict,
)


@model
class NoOptions:
    """For a function that takes none."""


@model
class ListOptions(WithReading):
    """List the shipped decks, or one deck's cards."""

    deck: str | Path | None = argument(default=None, help=DECK_HELP)


@model
class CheckOptions(WithStrict, WithInk, WithModel, WithDeck):
    """Check completeness, balance targets and how it would print."""


@model
class NewOptions(WithReading):
    """Start a deck: blank, or from a shipped deck or a spreadsheet."""

    folder: str | Path = argument(help="The new deck's folder.")
    source: str | Path | None = option(
        default=None, help="A shipped deck, a spreadsheet, or a sheet's link.", spelt="from"
    )
    copy_theme: bool = option(
        default=False, help="Write the theme's layouts into the deck, and do not just name it."
    )


@model
class PullOptions(WithDeck):
    """Fetch a deck's linked sheets, such as a Google Sheet, and say what changed."""


@model
class TranslateOptions(WithDeck):
    """Write or update lang/LANG.csv, with a row for each text to translate."""

    lang: str | None = None  # The switch is that of `reading`.


@model
class ThemesOptions(WithOut, WithReading):
    """Show your own cards in every theme, on one page."""

    deck: str | Path | None = argument(default=None, help="A spreadsheet or deck to show in each.")


@model
class SearchOptions:
    word: str = argument(default="", help="What to look for. Without it, all.")
    folder: str | Path = option(default=".", help="A deck's folder, whose own art counts too.")
    out: str | Path | None = option(
        default=None, help="Also picture them, in a PDF in this folder."
    )


@model
class IconsOptions(SearchOptions):
    """Search the icons that card text can use."""


@model
class ScenesOptions(SearchOptions):
    """Search the words that the painter knows."""
