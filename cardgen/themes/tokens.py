"""Gives each marker a colour, an icon and a rim of its own, so that no two are confused."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from cardgen.basics.values import as_text
from cardgen.sources.card import Card
from cardgen.themes.roles import Roles
from cardgen.themes.words import full_name, icon_for

# Neighbours differ in lightness as well as hue.
_COLOURS = """#c4202b #ffd21f #1652b8 #8fdc3a #6b2aa8 #ff9a2e #0b6e4f #8fdcff #23222b #ffa3cf
#74431a #f4f0e4 #b01678 #37d6bd #4f5d75 #cbb2ff"""
_SPARE_ICONS = "star target gem moon sun key crown shield bomb clock mask gear cup ring atom"
_RIMS = 5
# By how a condition's name starts, where that is not an icon's own word.
_CONDITIONS = {
    "eye": "blind",
    "heart": "charm",
    "music": "deaf silenc",
    "ghost": "fright fear afraid panic",
    "fist": "grappl grab rage raging",
    "ban": "incapac",
    "mask": "invisib hidden hiding",
    "energy": "paraly shock haste",
    "stone": "petrif",
    "poison": "poison sick",
    "arrow-down": "prone",
    "lock": "restrain immobil bound",
    "star": "stun dazed",
    "moon": "unconscious asleep sleep",
    "fatigue": "exhaust fatigu tired",
    "fire": "burn ablaze",
    "ice": "froz freez chill",
    "water": "bleed bloodied",
    "sun": "bless",
    "doom": "curs dead dying",
    "idea": "concentrat inspir",
    "question": "confus",
    "timer": "slow",
    "target": "marked",
}
_KIND_COLUMNS = ("class", "type", "kind", "role")
_MOST_LOOKS = 240


class Marker(NamedTuple):
    colour: str
    icon: str
    rim: int


def markers(cards: Sequence[Card], roles: Roles) -> dict[str, Marker]:
    """By name, in the order of the sheet: a row added at its end changes no other marker."""
    icons = {card.name: _icon_of(card) for card in cards[:_MOST_LOOKS]} | {"": None}
    spare = [full_name(icon) for icon in _SPARE_ICONS.split()]
    unused = cycle([icon for icon in spare if icon not in icons.values()] or spare)
    return {
        name: Marker(colour, icon or next(unused), turn % _RIMS)
        for turn, ((name, icon), colour) in enumerate(zip(icons.items(), cycle(_COLOURS.split())))
    }


def _icon_of(card: Card) -> str | None:
    name, kinds = card.name, (as_text(card.get(column)) for column in _KIND_COLUMNS)
    for icon, starts in _CONDITIONS.items():
        if name.lower().startswith(tuple(starts.split())):
            return full_name(icon)
    return next(filter(None, map(icon_for, [name, *kinds])), None)
