"""Saves what characters have gained into the player's own file, and keeps a way back."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from cardgen.basics.findings import InputError, Place
from cardgen.games.elfquest import values
from cardgen.games.elfquest.character import Character
from cardgen.games.elfquest.schema import SENDING, TELEPATHY
from cardgen.sources.editing import Change, FileEdit, Insert, Rename, Rewrite, Set, prepare
from cardgen.sources.grids import column_index, column_letters
from cardgen.sources.options import ReadOptions
from cardgen.sources.text_file import read_bytes

EARLIER = "before-advance"
_GROWING = ("abilities", "experience", "tries")
_SENDING = re.compile(rf"\b{SENDING}\b", re.IGNORECASE)


def advancing(
    file: Path, version: str, pairs: Sequence[tuple[Character, Character]], reading: ReadOptions
) -> tuple[Change, Path]:
    """The change that turns each character into its grown self, and where it keeps a copy."""
    if not (edits := list(_edits(pairs))):
        message = "Nothing would change. Give what was earned, as in --experience 100."
        raise InputError("usage", message)
    copy = _copy(file, _last(file, "") + 1)
    edits.append(Rewrite(Place(str(copy)), read_bytes(file)))
    return prepare(edits, reading, {file: version}), copy


def undoing(file: Path) -> tuple[Change, Path]:
    """The change that brings back the last copy, and where it keeps what the file holds now."""
    if not (number := _last(file, "")):
        message = f"No advance of this file is kept in {file.parent / EARLIER}."
        raise InputError("missing-file", message, Place(str(file)))
    copy, undone = _copy(file, number), _copy(file, _last(file, "undone-") + 1, "undone-")
    earlier, now = read_bytes(copy), read_bytes(file)
    before = {undone: None, file: now, copy: earlier}
    return Change(before, {undone: now, file: earlier, copy: None}), undone


def _copy(file: Path, number: int, mark: str = "") -> Path:
    return file.parent / EARLIER / f"{file.stem}.{mark}{number}{file.suffix}"


def _last(file: Path, mark: str) -> int:
    pattern = re.compile(rf"{re.escape(file.stem)}\.{mark}(\d+){re.escape(file.suffix)}")
    found = (pattern.fullmatch(each.name) for each in (file.parent / EARLIER).glob("*"))
    return max((int(each[1]) for each in found if each), default=0)


def _edits(pairs: Sequence[tuple[Character, Character]]) -> Iterator[FileEdit]:
    new_columns: dict[tuple[Place, str], dict[int, Any]] = {}
    for (before, after), key in product(pairs, _GROWING):
        if (getattr(before, key) or None) == (getattr(after, key) or None):
            continue
        typed, place = before.as_typed.get(key, ("", before.place.inside(key)))
        if key == "abilities":
            yield from _ability_edits(typed, place, before, after)
            continue
        value = getattr(after, key)
        if key == "tries" and before.heading:
            value = ", ".join(f"{name} {count}" for name, count in value.items())
        if key in before.as_typed or not before.heading:
            yield Set(place, value)
        else:
            new_columns.setdefault((before.heading, key), {})[before.place.line or 0] = value
    # These come last, since they move any cells to their right.
    for (heading, key), cells in reversed(new_columns.items()):
        cells[heading.line or 0] = key.title()
        letters = column_letters(column_index(heading.column or "A") + 1)
        column = [cells.get(row) for row in range(1, max(cells) + 1)]
        yield Insert(heading._replace(line=None, column=letters), [column])


def _ability_edits(
    typed: Any, place: Place, before: Character, after: Character
) -> Iterator[FileEdit]:
    """They keep the form that the player gave them: a list, names with levels, or one cell."""
    held, grown = before.abilities or [], after.abilities or []
    gained = grown[len(held) :]
    if isinstance(typed, str) and not values.items(typed):
        yield Set(place, ", ".join(gained) if before.heading else gained)
    elif isinstance(typed, str):
        words = typed.strip() if grown[: len(held)] == held else _SENDING.sub(TELEPATHY, typed)
        separator = next((mark for mark in ("\n", "; ", " | ") if mark in words.strip()), ", ")
        yield Set(place, separator.join([words.strip(), *gained]))
    else:
        if grown[: len(held)] != held:
            yield from _sending_made_general(typed, place)
        if isinstance(typed, dict):
            yield from (Set(place.inside(name), "") for name in gained)
        elif gained:
            yield Insert(place.inside(len(typed)), gained)


def _sending_made_general(typed: Any, place: Place) -> Iterator[FileEdit]:
    if isinstance(typed, list):
        for index, item in enumerate(typed):
            yield from _sending_made_general(item, place.inside(index))
    elif isinstance(typed, dict):
        yield from (Rename(place.inside(key), TELEPATHY) for key in filter(_SENDING.match, typed))
    elif _SENDING.match(typed):
        yield Set(place, _SENDING.sub(TELEPATHY, typed))
