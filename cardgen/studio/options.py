"""The options of the commands that serve a page."""

from collections.abc import Callable
from threading import Event

from cardgen.basics.options import model, option
from cardgen.deck.options import WithDeck, WithInk, WithPaper


@model
class PreviewOptions(WithPaper, WithInk, WithDeck):
    """Show the cards in a browser, and refresh them when a file is saved."""

    port: int | None = option(
        default=None, help="8642, or any free port if that is taken.", bounds=(0, 65535)
    )
    on_ready: Callable[[str], object] = print
    stop: Event | None = None
