"""The credits that a deck owes for the icon sets that it uses."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.basics.values import as_text, texts_in
from cardgen.deck.model import Deck
from cardgen.layout.icons import Icons, IconSet

_SET_NAME = re.compile(r"(?<![\w/-])([\w-]+)/")


def icon_credits(deck: Deck) -> list[str]:
    """A line for each Iconify set that the deck's cards or layouts name."""
    icons = Icons(deck.folders)
    if not icons.sets:
        return []
    sources = [[card.fields for card in deck.cards], [each.data for each in deck.libraries]]
    named = {name for _, text in texts_in(sources) for name in _SET_NAME.findall(text)}
    return [credit(name, icons.set_called(name)) for name in sorted(named & set(icons.sets))]


def credit(name: str, icon_set: IconSet) -> str:
    about = icon_set.about
    if not (licence := _with_address(about.get("license"), "title")):
        return (
            f"Icons from the set '{name}', whose file names no licence. "
            f"Save the set's info.json beside it as {icon_set.path.stem}.info.json."
        )
    author = _with_address(about.get("author"), "name")
    by = f" by {author}" if author else ""
    return f"Icons from {as_text(about.get('name', name))}{by}, used under {licence}."


def _with_address(entry: Any, key: str) -> str:
    if not isinstance(entry, Mapping):
        return as_text(entry or "")
    name, address = as_text(entry.get(key, "")), entry.get("url")
    return f"{name} ({address})" if name and address else name
