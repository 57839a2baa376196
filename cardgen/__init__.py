"""Print-ready cards from deck files. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import Any

__version__ = "0.2.0"

# Imported on first use, so that `cardgen --help` loads no PDF library.
_MODULES = {
    "Finding": "basics.findings",
    "ReadOptions": "sources.options",
    "Result": "pipeline.result",
    "advance_characters": "games.elfquest.advancing",
    "balance_deck": "api.balancing",
    "build_decks": "api.exporting",
    "calibrate_printer": "api.printing",
    "check_deck": "api.checking",
    "compare_themes": "api.authoring",
    "deal_trek": "games.treks.dealing",
    "deck_odds": "api.balancing",
    "diff_decks": "api.balancing",
    "export_deck": "api.exporting",
    "fill_sheets": "games.elfquest.sheets",
    "find_icons": "api.listing",
    "find_scenes": "api.listing",
    "list_cards": "api.listing",
    "list_decks": "api.listing",
    "new_deck": "api.authoring",
    "open_studio": "studio.serving",
    "preview_deck": "studio.serving",
    "print_deck": "api.printing",
    "pull_deck": "api.authoring",
    "roll_characters": "games.elfquest.rolling",
    "translate_deck": "api.authoring",
    "upload_deck": "api.exporting",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
    return getattr(import_module(f"cardgen.{_MODULES[name]}"), name)
