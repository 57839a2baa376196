"""Reads a recipe: a line of words, a mapping, or the name of one in `art/scenes/`."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.basics import limits
from cardgen.basics.findings import BadValue, InputError, suggest
from cardgen.basics.folders import Folders
from cardgen.basics.values import as_text, number_of
from cardgen.scenery.figure.words import figure_words
from cardgen.scenery.palette import Palette, palette_of, read_palettes
from cardgen.scenery.pieces import Spot, pieces
from cardgen.sources.yaml_file import YamlMap, read_yaml

MODIFIERS = ("flipped", "twisted", "line-art")
# A deck's own palette may have had one of these names before the painter knew the word.
_YIELD_TO_PALETTES = frozenset(
    """archer backdrop brood-mother cataract close-up cocoons cragsman from-above from-below
    from-left from-right green-torchbearer hawk-rider knife-edge knight ladder-climber mage
    narrow-ledge nightfall open-view party person priest psi-stream psi-vision rogue shaft
    snowslide taproots tilted underworld wanderer wanderers dryad wisps""".split()  # noqa: SIM905
)
_KEYS = ("setting", "palette", "subjects", "seed")
_NAMED = re.compile(r"([\w-]+)/([\w-]+)")
_WORD = re.compile(r"([^\s,()]+)(?:\s*\(([^()]*)\))?|[()]")
_RANGES = {"x": (-400, 400), "y": (-100, 200), "size": (0.05, 5), "depth": (0, 1)}
_RANGES |= {"turn": (-360, 360)}


class Recipe(NamedTuple):
    """The setting comes first in `pieces`."""

    pieces: tuple[tuple[str, Spot], ...]
    palette: Palette
    seed: int
    modifiers: tuple[str, ...]


def read_recipe(source: str | Mapping[str, Any], folders: Folders) -> Recipe:
    if isinstance(source, str) and (named := _NAMED.fullmatch(source.strip())):
        source = _look_up(named[1], named[2], folders)
    palettes: dict[str, Palette] = {}
    for folder in reversed(folders.search_path("art")):
        palettes |= read_palettes(folders.permit(folder / "palettes.yaml"))
    try:
        if not isinstance(source, Mapping):
            return _parse(as_text(source), palettes)
        for key in source:
            if key not in _KEYS:
                raise ValueError(f"A recipe has no key '{key}'.{suggest(key, _KEYS)}")
        if isinstance(source.get("palette"), list):
            palettes["own"] = palette_of(source["palette"])
            source = {**source, "palette": "own"}
        return _parse(" ".join(as_text(source.get(key)) for key in _KEYS), palettes)
    except ValueError as error:
        bad = error if isinstance(error, BadValue) else BadValue(str(error), as_text(source))
        raise InputError("bad-recipe", str(error)) from bad


def _look_up(file: str, name: str, folders: Folders) -> Any:
    paths = (folder / f"{file}.yaml" for folder in folders.search_path("art/scenes"))
    if not (path := next((path for path in paths if path.is_file()), None)):
        raise InputError("missing-file", f"There is no file 'art/scenes/{file}.yaml'.")
    scenes = read_yaml(folders.permit(path)).data
    if not isinstance(scenes, YamlMap) or name not in scenes:
        raise InputError("bad-recipe", f"{path.name} has no scene '{name}'.{suggest(name, scenes)}")
    return scenes[name]


def _parse(line: str, palettes: Mapping[str, Palette]) -> Recipe:
    known, seed, palette = pieces(), 0, None
    settings: list[tuple[str, Spot]] = []
    others: list[tuple[str, Spot]] = []
    modifiers: list[str] = []
    for match in _WORD.finditer(line.lower()):
        word = match[1] or match[0]
        if word in known and not (word in palettes and word in _YIELD_TO_PALETTES):
            spot = _spot(match[2] or "", word)
            (settings if known[word].kind == "setting" else others).append((word, spot))
        elif word in palettes:
            palette = palettes[word]
        elif word in MODIFIERS:
            modifiers.append(word)
        elif word.isascii() and word.isdecimal():
            seed = int(word[:18])
        else:
            hint = suggest(word, [*known, *palettes, *MODIFIERS])
            message = f"'{word}' is no file name, and the painter does not know the word.{hint}"
            raise BadValue(message, word)
    if len(settings) != 1:
        names = ", ".join(name for name, piece in known.items() if piece.kind == "setting")
        raise ValueError(f"A scene needs exactly one setting: {names}.")
    if len(others) > limits.SCENE_PIECES:
        raise ValueError(f"A scene is over the limit of {limits.SCENE_PIECES} pieces.")
    palette = palette or palettes[known[settings[0][0]].palette]
    return Recipe((*settings, *others), palette, seed, tuple(modifiers))


def _spot(options: str, piece: str) -> Spot:
    values: dict[str, Any] = {}
    look, words = {}, figure_words() if pieces()[piece].is_person else pieces()[piece].options()
    for option in re.sub(r"\s*=\s*", "=", options).replace(",", " ").split():
        key, _, text = option.partition("=")
        if option == "flip":
            values["flip"] = True
        elif key in words:
            if text not in words[key]:
                hint = suggest(text, words[key]) or f" Choose from {', '.join(words[key])}."
                raise BadValue(f"'{text}' is not a word for '{key}'.{hint}", option)
            look[key] = text
        elif key in figure_words():
            raise ValueError(f"'{piece}' is not a person, so it has no option '{key}'.")
        elif key not in _RANGES:
            keys = [*_RANGES, "flip", *words]
            raise ValueError(f"A piece has no option '{key}'.{suggest(key, keys)}")
        elif (value := number_of(text)) is None or not _RANGES[key][0] <= value <= _RANGES[key][1]:
            raise ValueError("'{}' should be from {} to {}.".format(option, *_RANGES[key]))
        else:
            values[key] = value
    return Spot(**values, look=tuple(look.items()))
