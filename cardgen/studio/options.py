"""The options of the commands that serve a page."""

from collections.abc import Callable
from pathlib import Path
from threading import Event

from cardgen.basics.options import argument, model, option
from cardgen.deck.options import DECK_HELP, WithDeck, WithInk, WithPaper, WithReading


@model
class ServingOptions(WithPaper, WithInk, WithReading):
    port: int | None = option(
        default=None, help="8642, or any free port if that is taken.", bounds=(0, 65535)
    )
    on_ready: Callable[[str], object] = print
    stop: Event | None = None


@model
class PreviewOptions(ServingOptions, WithDeck):
    """Show the cards in a browser, and refresh them when a file is saved."""


@model
class StudioOptions(ServingOptions):
    """Design, edit, balance and print a game in a browser."""

    deck: str | Path | None = argument(default=None, help=DECK_HELP)
