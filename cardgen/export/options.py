"""The options of the commands that print, export and upload."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from cardgen.basics.findings import InputError
from cardgen.basics.options import argument, model, option
from cardgen.deck.options import (
    DECK_HELP,
    WithDeck,
    WithInk,
    WithOut,
    WithPaper,
    WithReading,
    WithStrict,
)

# Each value of `--to`, with the package that holds its module.
TARGETS = {
    "gamecrafter": "vendors",
    "pdf": "vendors",
    "mpc": "vendors",
    "tts": "online",
    "drivethrucards": "vendors",
    "foundry": "online",
    "screentop": "online",
    "playingcards": "online",
    "png": "online",
}
_TARGET_LABELS = {
    "gamecrafter": "The Game Crafter",
    "pdf": "Any print shop",
    "mpc": "MakePlayingCards",
    "tts": "Tabletop Simulator",
    "drivethrucards": "DriveThruCards",
    "foundry": "Foundry VTT",
    "screentop": "Screentop",
    "playingcards": "PlayingCards.io",
    "png": "Pictures (PNG)",
}
_FOR_A_PRESS = {"to": ("pdf", "drivethrucards")}
_IN_DUPLEX = {"backs": ("duplex",)}
# A password would be handed to every player, and a file's name cannot follow a query.
_FOLDER_ADDRESS = re.compile(r"https?://[^\s/?#@\\]+(/[^?#\\\r\n]*)?", re.IGNORECASE)


@model
class WithDuplex:
    flip: str = option(
        default="long",
        help="The edge that duplex flips on.",
        choices=("long", "short"),
        label="The printer turns the paper on its",
        labels={"long": "Long edge", "short": "Short edge"},
        when=_IN_DUPLEX,
    )
    offset: str | None = option(
        default=None,
        help="Move the back pages right and down, such as 1.5mm,-1mm.",
        label="Line up the backs",
        when=_IN_DUPLEX,
    )


@model
class WithBacks:
    backs: str = option(
        default="duplex",
        help="How backs are printed.",
        choices=("duplex", "fold", "none"),
        labels={"duplex": "Double-sided", "fold": "Fold and glue", "none": "Fronts only"},
    )


@model
class PrintOptions(WithOut, WithPaper, WithDuplex, WithBacks, WithInk, WithDeck):
    """Write a PDF for a home printer."""

    bleed: bool = option(default=False, help="Give each card its own bleed.")
    back_marks: bool = option(
        default=False,
        help="Put cut marks on the backs too.",
        label="Marks on backs",
        when=_IN_DUPLEX,
    )
    cut_files: bool = option(default=False, help="Add an SVG of each sheet for a cutting machine.")
    only: str | Sequence[str] = option(
        default=(), help="Cards by NAME or FIELD=VALUE; * matches anything."
    )
    changed: bool = option(default=False, help="Only what differs from the last print.")
    booklet: bool = option(default=False, help="Impose pages to fold and staple.")
    fillable: bool = option(default=False, help="Make the layout's fields a form to type in.")
    playtest: bool = False  # A missed balance target is then only a warning.


@model
class CalibrateOptions(WithOut, WithPaper, WithDuplex):
    """Write a page that measures a printer's duplex drift."""

    save: str | None = option(default=None, help="Keep this offset as the default for `print`.")


@model
class TargetOptions:
    """Those that only some targets take. Each says which, in its `when`."""

    cmyk: bool = option(
        default=False,
        help="With --to pdf: write PDF/X-4, in CMYK.",
        label="Press colours",
        when=_FOR_A_PRESS,
    )
    profile: str | Path | None = option(
        default=None,
        help="The press's ICC profile.",
        label="Colour profile",
        when=_FOR_A_PRESS,
        suffixes=(".icc", ".icm"),
    )
    die_lines: bool = option(
        default=False,
        help="With --to pdf: add each cut and fold as a spot colour.",
        when={"to": ("pdf",)},
    )
    ppi: int | None = option(
        default=None,
        help="With --to png: pixels to the inch (300).",
        bounds=(10, 2400),
        label="Resolution",
        when={"to": ("png",)},
    )
    base_url: str | None = option(
        default=None,
        help="The address where an online table's pictures will be hosted.",
        label="Web address",
        when={"to": ("tts", "foundry", "playingcards")},
    )

    def check_address(self) -> None:
        if self.base_url is not None and not _FOLDER_ADDRESS.fullmatch(self.base_url):
            message = (
                "--base-url must be the web address of a folder, such as "
                "https://example.com/my-game/, with no password, ? or # in it. "
                "A drive's sharing link will not do."
            )
            raise InputError("usage", message)


@model
class ExportOptions(TargetOptions, WithOut, WithInk, WithStrict, WithDeck):
    """Write the files for a printer or a virtual tabletop."""

    to: str = option(
        default="gamecrafter", help="Whose format.", choices=tuple(TARGETS), labels=_TARGET_LABELS
    )
    proof: bool = option(default=False, help="Add a proof PDF and a shop picture.")
    zip: bool = option(default=False, help="Pack the files to upload.", label="ZIP file")


@model
class BuildOptions(WithOut, WithPaper, WithInk, WithStrict, WithReading):
    """Check, print and export; with no deck, all of the shipped ones."""

    decks: str | Path | Sequence[str | Path] = argument(default=(), help=DECK_HELP)


@model
class UploadOptions(WithOut, WithStrict, WithDeck):
    """Make or update the game at The Game Crafter.

    It signs in with TGC_API_KEY_ID, TGC_USERNAME and TGC_PASSWORD, leaves proofing to you, and
    orders nothing. No real upload has been tried: it is tested against a stand-in for the site.
    """

    dry_run: bool = option(default=False, help="List the calls, and send nothing.")
    remove: bool | Callable[[Sequence[str]], bool] = option(
        default=False, help="Whether to delete there what has left the game, without asking."
    )
    new_game: bool = option(
        default=False, help="Make the game although the account has one of its name."
    )
    designer: str | None = option(default=None, help="Which of your designers a new game has.")
