"""What the site should hold, read from an export's manifests."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from cardgen.basics.file_names import UniqueNames, safe_name
from cardgen.export.manifest import MANIFEST, DesignEntry, PartManifest
from cardgen.export.upload.kinds import KINDS, kind_of
from cardgen.layout.edition import GameEdition
from cardgen.sizes.table import MOST_COPIES, named_sizes

GAME, FOLDER = "game", "folder"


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
