"""The kinds of thing that the site keeps, and which it should hold, by an export's manifests."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from cardgen.basics.file_names import UniqueNames, safe_name
from cardgen.export.manifest import MANIFEST, DesignEntry, PartManifest
from cardgen.layout.edition import GameEdition
from cardgen.sizes.size import Size
from cardgen.sizes.table import MOST_COPIES, named_sizes

GAME, FOLDER = "game", "folder"


class SiteKind(NamedTuple):
    """A kind of thing at the site, and how its API names it.

    `listings` names its parent's lists of them, and `parent` is the field that names that
    parent. `sides` are the fields for an entry's face and back, and `member` is what a set holds.
    `back_from` has the words for a member that takes its set's back, and for one with its own.
    """

    noun: str
    listings: str
    parent: str = "game_id"
    sides: tuple[str, ...] = ()
    member: str = ""
    back_from: tuple[str, ...] = ()


_BOTH = ("face_id", "back_id")
_HALVES = ("top_id", "bottom_id")

# By the name that each has in the API's addresses.
KINDS = {
    "game": SiteKind("game", "games", "designer_id"),
    "folder": SiteKind("folder", "folders", "parent_id"),
    "file": SiteKind("file", "files", "folder_id"),
    "deck": SiteKind("deck", "decks", member="card"),
    "card": SiteKind("card", "cards", "deck_id", _BOTH, back_from=("Deck", "Card")),
    "twosidedset": SiteKind("set", "twosidedsets", member="twosided"),
    "twosided": SiteKind("piece", "members", "set_id", _BOTH, back_from=("Set", "Component")),
    "twosidedsluggedset": SiteKind("set", "twosidedsluggedsets", member="twosidedslugged"),
    "twosidedslugged": SiteKind(
        "piece", "members", "set_id", _BOTH, back_from=("Set", "Component")
    ),
    "booklet": SiteKind("booklet", "booklets", member="bookletpage"),
    "bookletpage": SiteKind("page", "pages", "booklet_id", ("image_id",)),
    "onesided": SiteKind("mat", "smallgamemats mediumgamemats", sides=("face_id",)),
    "onesidedgloss": SiteKind("board", "onesidedglosses", sides=("face_id",)),
    "document": SiteKind("document", "documents", sides=("pdf_id",)),
    "scorepad": SiteKind("score pad", "scorepads", sides=_BOTH),
    "tuckbox": SiteKind("box", "tuckboxes", sides=("outside_id",)),
    "twosidedbox": SiteKind("box", "twosidedboxes", sides=_HALVES),
    "twosidedboxgloss": SiteKind("box", "twosidedboxglosses", sides=_HALVES),
}
FILE_FIELDS = frozenset(field for kind in KINDS.values() for field in kind.sides)


def kind_of(size: Size) -> str:
    match size.kind:
        case "cards":
            return "deck"
        case "tokens" | "tile":
            return "twosidedsluggedset"
        case "mat" | "board" if size.sides == 2:
            return "twosidedset"
        case "mat":
            return "onesided"
        case "board":
            return "onesidedgloss"
        case "booklet":
            return "booklet"
        case "page":
            return "document" if size.is_paper else "scorepad"
        case "box" if size.is_two_piece:
            return "twosidedboxgloss" if size.identity == "LargeStoutBox" else "twosidedbox"
        case "box":
            return "tuckbox"


@dataclass(frozen=True)
class OrderItem:
    """One thing at the site. Its `key` names it from one run to the next.

    `parent` and the values of `files` are other things' keys. A file's own bytes are at `path`.
    """

    key: str
    kind: str
    name: str
    parent: str = ""
    values: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    identity: str = ""
    path: Path | None = None


def file_key(content: bytes) -> str:
    """Files go by their content, so that a picture is sent once however many cards show it."""
    return f"file/{hashlib.sha256(content).hexdigest()[:24]}"


def part_of(key: str) -> str | None:
    """The name of the part that a thing belongs to. The game, its folder and files have none."""
    return key.split("/")[1] if key.startswith("part/") else None


def read_order(game: GameEdition, output: Path, title: str) -> list[OrderItem]:
    """Each thing comes after those that it needs."""
    things = {GAME: OrderItem(GAME, "game", title), FOLDER: OrderItem(FOLDER, "folder", title)}
    for part in game.parts:
        folder = output / game.folder_of(part, "gamecrafter")
        manifest = TypeAdapter(PartManifest).validate_json((folder / MANIFEST).read_bytes())
        reader = _PartReader(folder, part.deck.name, things)
        reader.add_product(manifest.identity, list(manifest.cards), manifest.back)
        for component in manifest.components:
            entries = [DesignEntry(Path(file).stem, 1, file, None) for file in component.files]
            reader.add_product(component.identity, entries, None)
    return list(things.values())


class _PartReader:
    def __init__(self, folder: Path, part: str, things: dict[str, OrderItem]) -> None:
        self._folder, self._part, self._things = folder, part, things
        self._names = UniqueNames()

    def add_product(
        self, identity: str | None, entries: list[DesignEntry], back: str | None
    ) -> None:
        size = next(size for size in named_sizes().values() if size.identity == identity)
        kind, identity = kind_of(size), identity or ""
        key = f"part/{self._part}/{identity}"
        if member := KINDS[kind].member:
            files = {"back_id": self._file(back)} if back else {}
            self._add(OrderItem(key, kind, self._part, GAME, files=files, identity=identity))
            for number, entry in enumerate(entries, 1):
                self._add(self._member(key, member, entry, number, back))
            return
        for number, (entry, copies) in enumerate(_in_lots(entries), 1):
            own = self._names.take(entry.name)
            name = self._part if len(entries) == 1 and number == 1 else f"{self._part}: {own}"
            # A box's entry has the game's title, and a new title does not make it another box.
            own_key = f"{key}/{number if size.kind == 'box' else own}"
            values, files = {"quantity": str(copies)}, self._sides(kind, entry.face, entry.back)
            self._add(OrderItem(own_key, kind, name, GAME, values, files, identity))

    def _member(
        self, parent: str, kind: str, entry: DesignEntry, number: int, shared_back: str | None
    ) -> OrderItem:
        own_back = None if entry.back == shared_back else entry.back
        if kind == "bookletpage":
            values = {"sequence_number": str(number)}
        else:
            from_set, from_itself = KINDS[kind].back_from
            back_from = from_itself if own_back else from_set
            values = {"quantity": str(entry.count), "back_from": back_from}
        name, files = self._names.take(entry.name), self._sides(kind, entry.face, own_back)
        return OrderItem(f"{parent}/{name}", kind, name, parent, values, files)

    def _sides(self, kind: str, face: str, back: str | None) -> dict[str, str]:
        sides = zip(KINDS[kind].sides, (face, back))
        return {side: self._file(name) for side, name in sides if name}

    def _file(self, name: str) -> str:
        path = self._folder / name
        key = file_key(path.read_bytes())
        stem = safe_name(path.stem.partition("[")[0])
        self._add(OrderItem(key, "file", f"{stem} {key[-12:]}{path.suffix}", FOLDER, path=path))
        return key

    def _add(self, thing: OrderItem) -> None:
        self._things.setdefault(thing.key, thing)


def _in_lots(entries: list[DesignEntry]) -> Iterator[tuple[DesignEntry, int]]:
    for entry in entries:
        for start in range(0, entry.count, MOST_COPIES):
            yield entry, min(entry.count - start, MOST_COPIES)
