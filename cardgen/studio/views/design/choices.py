"""What there is to pick from by sight, and a small picture of each, drawn as a card's would be."""

import os
import re
from pathlib import Path

from cardgen.basics.findings import Findings
from cardgen.basics.folders import Folders
from cardgen.deck.load import deck_of
from cardgen.layout.composer import lay_out
from cardgen.layout.face import Face
from cardgen.layout.text import catalogue
from cardgen.sizes.size import Size
from cardgen.sources.card import Card
from cardgen.studio.routes import Json

_SWATCH_SIZES = {"icon": (36, 36), "font": (190, 24), "material": (72, 48), "picture": (110, 90)}
_MOST = 400
_TAN = "#cfa972"
_NATURAL_FILLS = {"bark": "#6b4a2f", "birch": "#ece6d8", "slate": "#5c6670", "iron": "#4a4d52"}
_NATURAL_FILLS |= {"gilt": "#5a1d1a", "hull": "#35506b", "wax": "#a3271f", "parchment": "#f3e5c3"}
_SCENE_WORD = re.compile(r"[^\s,()]+(?:\s*\([^()]*\))?")
_ONE_AT_A_TIME = ("Settings", "Palettes")


def natural_fill(material: str) -> str:
    return _NATURAL_FILLS.get(material, _TAN)


def swatch(folders: Folders, kind: str, value: str) -> Face | None:
    """None if it cannot be drawn."""
    if kind not in _SWATCH_SIZES:
        return None
    size = Size("swatch", *_SWATCH_SIZES[kind], 0, 0, 0, "page", sides=1)
    fields = {"kind": kind, "value": value, "fill": natural_fill(value)}
    card, findings = Card(kind, fields), Findings()
    (design,) = lay_out(deck_of(kind, kind, [card], size, "swatches", folders, findings), findings)
    return None if findings.failed else design.front


def fonts(folders: Folders, word: str) -> list[Json]:
    own = catalogue.font_files(*folders.home.glob("*"), *folders.home.glob("fonts/**/*"))
    groups = {
        "Your own": [entry for file in own for entry in catalogue.entries_of(file)],
        "Included": [e for e in catalogue.shipped() if word or not e.family.startswith("Noto")],
        "On this computer": catalogue.installed(),
    }
    found: dict[str, str] = {}
    for group, entries in groups.items():
        for family in sorted({entry.family for entry in entries}):
            found.setdefault(family, group)
    return [_choice(name, group) for name, group in found.items() if _has(name, word)][:_MOST]


def icons(folders: Folders, word: str) -> list[Json]:
    from cardgen.api.listing import find_icons

    found = find_icons(word=word, folder=folders.home).data["icons"][:_MOST]
    return [_choice(icon["name"], "" if word else icon["group"]) for icon in found]


def pictures(folders: Folders, word: str) -> list[Json]:
    files = (path for paths in Folders(folders.home).pictures_below.values() for path in paths)
    names = sorted(Path(os.path.relpath(path, folders.home)).as_posix() for path in files)
    return [_choice(name, "") for name in names if _has(name, word)][:_MOST]


def scenes(folders: Folders, word: str, recipe: str) -> list[Json]:
    """The painter's words. Each one's `value` is `recipe` with that word put in, or taken out."""
    from cardgen.api.listing import find_scenes

    every = find_scenes(word="", folder=folders.home).data["scenes"]
    groups = {each["name"]: each["group"] for each in every}
    words = _SCENE_WORD.findall(recipe)
    if not any(groups.get(_bare(each)) == "Settings" for each in words):
        words = []
    found = []
    for each in find_scenes(word=word, folder=folders.home).data["scenes"] if word else every:
        name, group = each["name"], each["group"]
        if "=" in name:
            continue
        own = each["recipe"].partition(" ")[2] if "(" in each["recipe"] and "peo" in group else name
        is_chosen = any(own in (typed, _bare(typed)) for typed in words)
        if group in _ONE_AT_A_TIME:
            rest = [typed for typed in words if groups.get(_bare(typed)) != group]
            new = [own, *rest] if group == "Settings" else [*rest, own]
        else:
            new = [t for t in words if own not in (t, _bare(t))] if is_chosen else [*words, own]
        value = " ".join(new) if words else each["recipe"]
        more = {"value": value, "swatch": each["recipe"], "isChosen": is_chosen}
        found.append(_choice(name, group) | more)
    return found


def _bare(word: str) -> str:
    return word.partition("(")[0].strip().lower()


def _has(name: str, word: str) -> bool:
    return word.strip().casefold() in name.casefold()


def _choice(name: str, group: str) -> Json:
    return {"name": name, "group": group, "value": name, "swatch": name}
