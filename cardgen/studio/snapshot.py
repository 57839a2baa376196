"""All that the studio knows of a game at one moment."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.basics.findings import Finding, InputError
from cardgen.deck.model import Game
from cardgen.layout.edition import Edition, GameEdition
from cardgen.layout.face import Design, Face

TUCK_BOX = "Tuck box"


class Tile(NamedTuple):
    """One thing to look at: a card, a page, or with no `design`, a deck's tuck box."""

    key: str
    part: Edition
    design: Design | None
    faces: tuple[Face, ...]

    @property
    def name(self) -> str:
        if self.design and self.part.deck.spec.document:
            return f"Page {self.design.page}"
        return self.design.name if self.design else TUCK_BOX


@dataclass(frozen=True)
class Snapshot:
    """`game` is the last that could be opened, whole, and `versions` those of the files it read.

    `files` are the decks, sheets and documents that were read last, even if they gave no game.
    `parts` are as laid out. Where an error has spoilt a card, they hold its last good Design.
    `is_pending` says that the cards but for the `redrawn` may be about to change.
    `printable` is the game as saved, once it is checked and has no errors.
    `balance` has each part's `balance_summary`, which `is_balance_stale` over a broken deck.
    `saves` counts the studio's edits that it shows, and `reading` the times the files were read.
    """

    title: str = ""
    game: Game | None = None
    versions: Mapping[str, str] = field(default_factory=dict)
    files: Sequence[str] = ()
    parts: Sequence[Edition] = ()
    is_pending: bool = False
    redrawn: frozenset[tuple[str | None, str]] = frozenset()
    balance: Sequence[dict[str, Any]] = ()
    is_balance_stale: bool = False
    findings: Sequence[Finding] = ()
    printable: GameEdition | None = None
    checking: bool = False
    saves: int = 0
    reading: int = 0

    @property
    def designs(self) -> list[Design]:
        return [design for part in self.parts for design in part.designs]

    @cached_property
    def tiles(self) -> dict[str, Tile]:
        """By keys that outlast a reordering and a restart."""
        tiles: dict[str, Tile] = {}
        taken: Counter[str] = Counter()
        for part in self.parts:
            lead = f"{part.deck.part}/" if part.deck.part else ""
            for design in [*part.designs, *([None] if part.box else [])]:
                key = lead + (design.card.identity if design else TUCK_BOX)
                taken[key] += 1
                key += f"/{taken[key]}" if taken[key] > 1 else ""
                faces = design.faces if design else tuple(filter(None, [part.box]))
                tiles[key] = Tile(key, part, design, faces)
        return tiles

    @cached_property
    def faces(self) -> dict[str, Face]:
        return {face.digest: face for tile in self.tiles.values() for face in tile.faces}

    def tile(self, key: str) -> Tile:
        if key not in self.tiles:
            raise InputError("no-match", "That card is no longer in the deck.")
        return self.tiles[key]

    def part(self, name: str | None) -> Edition:
        """A lone deck's one part has no name."""
        for part in self.parts:
            if part.deck.part == (name or None):
                return part
        raise InputError("no-match", "That part is not laid out.")
