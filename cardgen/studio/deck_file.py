"""Finds where a part's own keys are typed, and makes a deck file for a bare spreadsheet."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.basics.file_names import safe_name
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.options import options_of
from cardgen.deck.load import deck_document, is_game, locate
from cardgen.sources.editing import FileEdit, Rewrite, Set
from cardgen.sources.front_matter import MARKDOWN
from cardgen.sources.options import ReadOptions
from cardgen.sources.yaml_file import Document, YamlMap


class DeckKeys(NamedTuple):
    """`place` is the mapping of a part's keys once the edits in `setup` are made.

    `typed` is what it holds.
    """

    place: Place
    setup: list[FileEdit]
    typed: dict[str, Any]


def deck_keys(path: Path, part: str | None, reading: ReadOptions) -> DeckKeys:
    """It goes by the files alone, so it serves a deck whose cards cannot be read too."""
    document = deck_document(path, reading, Findings())
    if is_game(document) and part:
        return _of_part(path, document, part, reading)
    if not _is_bare(path, document):
        return DeckKeys(Place(str(path)), [], document.data)
    free = next((file for file in _beside(path) if not file.exists()), None)
    if free is None:
        message = f"There is no free name for a deck file beside '{path.name}'. Rename it."
        raise InputError("not-edited", message)
    place, keys = Place(str(free)), {"cards": path.name, **_switches_as_keys(reading)}
    settings = [Set(place.inside(key), value) for key, value in keys.items()]
    return DeckKeys(place, [Rewrite(place, "format: 1\n"), *settings], keys)


def with_its_deck_file(source: Path) -> Path:
    """The deck file that was made beside a bare spreadsheet, or else `source` itself."""
    for file in _beside(source):
        with suppress(InputError):
            if file != source and file.is_file() and _names(file, source):
                return file
    return source


def _names(file: Path, source: Path) -> bool:
    data = deck_document(file, ReadOptions(), Findings()).data
    return isinstance(data, YamlMap) and data.get("cards") == source.name


def _beside(path: Path) -> list[Path]:
    """The first keeps the name that the deck and its output go by."""
    stem = path.name if path.is_dir() else path.stem
    return [path.with_name(f"{stem}{ending}.yaml") for ending in ("", "-deck", "-cardgen")]


def _is_bare(path: Path, document: Document) -> bool:
    return isinstance(document.data, YamlMap) and document.data.get("cards") == path.name


def _of_part(path: Path, game: Document, part: str, reading: ReadOptions) -> DeckKeys:
    key = next((key for key in game.data["parts"] if safe_name(key) == part), None)
    if key is None:
        raise InputError("no-match", f"The game has no part '{part}'.")
    entry, place = game.data["parts"][key], Place(str(path)).inside("parts", key)
    if isinstance(entry, YamlMap):
        return DeckKeys(place, [], entry)
    beside = path.parent / entry.replace("\\", "/")
    file = locate(beside if beside.exists() else entry)
    document = deck_document(file, reading, Findings())
    if file.suffix.lower() in MARKDOWN or not _is_bare(file, document):
        return DeckKeys(Place(str(file)), [], document.data)
    return DeckKeys(place, [Set(place, {"cards": entry})], {"cards": entry})


def _switches_as_keys(reading: ReadOptions) -> dict[str, Any]:
    """So that the new file gives the same cards when it is opened with no switches."""
    names = [each.name for each in options_of(ReadOptions) if each.in_deck and each.name != "where"]
    read = {
        name: value for name in names if isinstance(value := getattr(reading, name), str | bool)
    }
    if reading.sheet and not isinstance(reading.sheet, str):
        read["sheet"] = list(reading.sheet)  # type: ignore[assignment]
    keys = {"theme": reading.theme, "size": reading.size, "art": reading.art, "read": read}
    return {key: value for key, value in keys.items() if value}
