"""Every command, with its options and its function, and the little that only a terminal needs."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import typer

from cardgen.api import options as api
from cardgen.balance import options as balance
from cardgen.basics import progress
from cardgen.basics.options import model, option
from cardgen.export import options as export
from cardgen.games.elfquest import options as elfquest
from cardgen.games.treks import options as treks
from cardgen.studio import options as studio

Keywords = dict[str, Any]


class Command(NamedTuple):
    """`function` is its name in the API. `adapt` turns what was typed into its keywords."""

    options: type[Any]
    function: str
    adapt: Callable[[Keywords], Keywords] = dict
    with_no_deck: str = ""
    may_be_skipped: bool = False  # It does nothing new unless a file has changed.


@model
class _WithBrowser:
    open: bool | None = option(default=None, help="Open a browser; from a terminal it does.")


@model
class _Preview(_WithBrowser, studio.PreviewOptions):
    __doc__ = studio.PreviewOptions.__doc__


@model
class _Studio(_WithBrowser, studio.StudioOptions):
    __doc__ = studio.StudioOptions.__doc__


def _announcing(name: str, given: Keywords) -> Keywords:
    opens = given.pop("open", sys.stdout.isatty())

    def announce(address: str) -> None:
        import webbrowser

        print(f"The {name} is at {address} until you press Ctrl+C.", file=sys.stderr, flush=True)
        if opens:
            webbrowser.open(address)

    return given | {"on_ready": announce}


def _asking(given: Keywords) -> Keywords:
    return {"remove": _ask if sys.stdin.isatty() and sys.stderr.isatty() else False} | given


def _ask(names: Sequence[str]) -> bool:
    """All on stderr, so that --json stays one object."""
    if listen := progress.listener.get():
        listen("", 0, 0)  # Takes the progress bar away.
    lines = ["These are at The Game Crafter, but no longer in the game:", *names]
    typer.echo("\n  ".join(lines) + "\nDelete them there? [y/N] ", nl=False, err=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


COMMANDS = {
    "studio": Command(_Studio, "open_studio", partial(_announcing, "studio")),
    "build": Command(export.BuildOptions, "build_decks"),
    "list": Command(api.ListOptions, "list_cards", with_no_deck="list_decks"),
    "print": Command(export.PrintOptions, "print_deck"),
    "check": Command(api.CheckOptions, "check_deck"),
    "calibrate": Command(export.CalibrateOptions, "calibrate_printer"),
    "export": Command(export.ExportOptions, "export_deck", may_be_skipped=True),
    "upload": Command(export.UploadOptions, "upload_deck", _asking),
    "balance": Command(balance.BalanceOptions, "balance_deck"),
    "odds": Command(balance.OddsOptions, "deck_odds"),
    "diff": Command(balance.DiffOptions, "diff_decks"),
    "deal": Command(treks.DealOptions, "deal_trek"),
    "new": Command(api.NewOptions, "new_deck"),
    "pull": Command(api.PullOptions, "pull_deck"),
    "preview": Command(_Preview, "preview_deck", partial(_announcing, "preview")),
    "translate": Command(api.TranslateOptions, "translate_deck"),
    "themes": Command(api.ThemesOptions, "compare_themes"),
    "icons": Command(api.IconsOptions, "find_icons"),
    "scenes": Command(api.ScenesOptions, "find_scenes"),
    "roll": Command(elfquest.RollOptions, "roll_characters"),
    "sheet": Command(elfquest.SheetOptions, "fill_sheets"),
    "advance": Command(elfquest.AdvanceOptions, "advance_characters"),
}
