"""The record of what is on paper, for `--changed`. It is the user's data, not a cache.

The file is JSON: `{"format": 1, "decks": {DECK: [DESIGN, ...]}}`. DECK is the deck's path from
the record's folder, so two decks of one name are kept apart. Each DESIGN has the fields of
`PrintedDesign`, and its `look` is made as `drawing/digest.py` describes.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from cardgen.basics.findings import Findings, Place
from cardgen.basics.output import Output, is_same_deck, seen_from
from cardgen.export.home.first_record import first_look
from cardgen.layout.edition import Edition, GameEdition
from cardgen.layout.face import Design

_FORMAT = 1


class PrintedDesign(NamedTuple):
    """Copies of one design that are already on paper. `card` is its card's identity."""

    look: str
    card: str
    name: str
    copies: int
    part: str = ""


def _look_of(design: Design) -> str:
    return " ".join(face.digest for face in design.faces)


def as_printed(designs: Sequence[Design], part: str | None = None) -> list[PrintedDesign]:
    return [
        PrintedDesign(_look_of(d), d.card.identity, d.name, d.count, part or "") for d in designs
    ]


class PrintRecord:
    """One folder's record. `printed` is this game's part of it, or None if it has none.

    `fault` says why the file could not be read, if it could not.
    """

    def __init__(self, folder: Path, game: GameEdition) -> None:
        self.name = f".{game.named('printed')}.json"
        self._source = seen_from(folder, game.game.path)
        self._decks: dict[str, list[PrintedDesign]] = {}
        self.fault = ""
        try:
            self._decks = self._read(json.loads((folder / self.name).read_bytes()), game.parts[0])
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            self.fault = "is damaged"
        same = [each for each in self._decks if is_same_deck(folder / each, game.game.path)]
        if self._source not in self._decks and len(same) == 1:
            self._decks[self._source] = self._decks.pop(same[0])
        self.printed = self._decks.get(self._source)

    def _read(self, stored: Any, edition: Edition) -> dict[str, list[PrintedDesign]]:
        if isinstance(stored, list):
            return {self._source: _migrated(stored, edition.designs)}
        if stored["format"] > _FORMAT:
            self.fault = "is from a later cardgen"
            return {}
        return TypeAdapter(dict[str, list[PrintedDesign]]).validate_python(stored["decks"])

    def save(self, printed: Sequence[PrintedDesign], output: Output, findings: Findings) -> None:
        """`printed` is what is now on paper of this game. A file that was not read is kept."""
        if self.fault:
            message = (
                f"This record of what has been printed {self.fault}, so it is now at "
                f"{output.set_aside(self.name)}. Every card of every deck in it counts as new."
            )
            findings.warning("bad-record", message, Place(str(output.folder / self.name)))
        decks = {
            source: [entry._asdict() for entry in entries]
            for source, entries in (self._decks | {self._source: list(printed)}).items()
        }
        output.write(self.name, json.dumps({"format": _FORMAT, "decks": decks}))


def _migrated(rows: list[Any], designs: Sequence[Design]) -> list[PrintedDesign]:
    """cardgen 0.1 kept a list of `[look, label, name, copies]`, with a look of its own."""
    looks = {first_look(design): _look_of(design) for design in designs}
    identities = {design.card.label: design.card.identity for design in designs}
    return [
        PrintedDesign(looks.get(look, look), identities.get(label, label), name, int(copies))
        for look, label, name, copies in rows
    ]
