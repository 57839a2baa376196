"""The open deck, if there is one: what is known of it, and the one way to edit its files."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Condition, Event
from typing import Any, NamedTuple

from cardgen.basics.findings import InputError, Key, Place
from cardgen.basics.folders import ART, DECKS, FONTS, PICTURES
from cardgen.basics.options import options_of
from cardgen.deck.load import locate, name_of
from cardgen.export.home.printer import Printer
from cardgen.sources.editing import Change, Delete, FileEdit, Move, Paste, Rewrite, Set, prepare
from cardgen.sources.editing import version_of as version_now
from cardgen.sources.front_matter import MARKDOWN
from cardgen.sources.options import ReadOptions
from cardgen.sources.tables import SUFFIXES
from cardgen.studio.deck_file import DeckKeys, deck_keys, with_its_deck_file
from cardgen.studio.history import History, Step
from cardgen.studio.pictures import FacePictures, PictureSize
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.turns import Turns, Urgency

EDITABLE = (*SUFFIXES, *MARKDOWN)
_WRITABLE = (*EDITABLE, *PICTURES, ".ttf", ".otf", ".ttc", ".woff", ".woff2", ".icc", ".icm")


@dataclass(frozen=True)
class Seen:
    """The `versions` of the files that a browser `tab` took an edit's addresses from."""

    versions: Mapping[str, str] = field(default_factory=dict)
    tab: str = ""


class Focus(NamedTuple):
    """The card that is open in the page, which is laid out and drawn before all else."""

    key: str = ""  # With none, it is the first in the gallery.
    pictures: Sequence[tuple[int, PictureSize]] = ((0, PictureSize(256)),)  # Each side shown.


class Workspace:
    """Shared between the thread that lays the deck out and those that answer the page."""

    def __init__(
        self,
        source: Path | None,
        printer: Printer,
        ink: str,
        reading: ReadOptions | None,
        is_preview: bool,
    ) -> None:
        self.root = Path.cwd()
        self.printer, self.ink, self.is_preview = printer, ink, is_preview
        self.turns = Turns()
        self.pictures, self.history, self.focus = FacePictures(self.turns), History(), Focus()
        self.saved, self.saves = Event(), 0
        self.is_closed = False
        self.listeners: set[Callable[[], object]] = set()
        self.folder_by_code: dict[str, Path] = {}  # The one that is waiting to be allowed.
        self.revision = 0
        self._news = Condition()
        self._kept_addresses: dict[Path, tuple[str, list[str]]] = {}
        self._show(source)
        self.reading = reading or ReadOptions()

    @property
    def folder(self) -> Path:
        """Where edits may land: the deck's folder, or with no deck the working folder."""
        return self.path.parent.resolve() if self.path else self.root

    @property
    def is_shipped(self) -> bool:
        return bool(self.path) and _is_shipped(self.folder)

    def open(self, source: str | Path | None) -> None:
        """Opens another deck, from the working folder or the shipped ones. None closes it."""
        path = None if source is None else locate(source)
        if path:
            self.permit_opening(path)
        with self.turns.take(Urgency.EDIT):
            self.history = History()
            self._show(path)
            self._tell_of_save()

    def permit_opening(self, path: Path) -> None:
        if not (path.resolve().is_relative_to(self.root) or _is_shipped(path.resolve())):
            message = "The studio opens only the decks in the folder that it was started in."
            raise InputError("outside-folder", message, Place(str(path)))

    def allow(self, folder: Path) -> None:
        """As `--allow` does. It is in no file, or a deck from a stranger could allow itself."""
        with self.turns.take(Urgency.EDIT):
            self.reading = replace(self.reading, allow=(*self.reading.allow, folder))
            self._tell_of_save()

    def _show(self, source: Path | None) -> None:
        self.source, self.reading, self.focus = source, ReadOptions(), Focus()
        self.path: Path | None = self._deck_file()
        self.snapshot: Snapshot = Snapshot(name_of(source) if source else "", checking=bool(source))

    def _deck_file(self) -> Path | None:
        if self.source is None or self.is_preview:
            return self.source
        return with_its_deck_file(self.source)

    def publish(self, **changes: Any) -> None:
        """Changes the snapshot, and tells every page."""
        with self._news:
            self.snapshot = replace(self.snapshot, **changes)
            self.revision += 1
            self._news.notify_all()
        for listener in list(self.listeners):
            listener()

    def draw_the_open_card(self) -> None:
        """Its pictures are then ready by the time that the page asks for them."""
        tiles = self.snapshot.tiles
        if tile := tiles.get(self.focus.key or next(iter(tiles), "")):
            with suppress(InputError, OSError):
                for side, size in self.focus.pictures:
                    for face in tile.faces[side : side + 1]:
                        self.pictures.png(face, size, Urgency.EDIT)

    def checked(self) -> Snapshot:
        """Waits until the deck as last saved is laid out and checked. Hold no turn meanwhile."""
        with self._news:
            self._news.wait_for(lambda: self.is_closed or not self.snapshot.checking)
            return self.snapshot

    def close(self) -> None:
        self.is_closed = True
        self.publish()

    def edit(
        self,
        label: str,
        edits: Sequence[FileEdit],
        seen: Seen | None = None,
        group: str = "",
        opens: Path | None = None,
        reading: ReadOptions | None = None,
    ) -> Change:
        """Saves all of the edits or none, as one step to undo, which `label` names.

        A file is refused if it is no longer as `seen`. One that was not seen is never replaced.
        `opens` is a deck in the working folder that the edits make, and that is then opened.
        """
        seen = seen or Seen()
        with self.turns.take(Urgency.EDIT):
            for place in _places(edits):
                self.permit_writing(Path(place.file or ""), self.root if opens else self.folder)
            versions = self._expected(edits, seen)
            change = prepare(edits, reading or self._reading_of(edits), versions)
            if change.after:
                change.save()
                opened = (self.source, opens) if opens else None
                self.history.add(Step(label, change, group, opened))
                self._note_addresses(edits, change, seen, versions)
            if opens:
                self._show(opens)
            if change.after or opens:
                self._tell_of_save()
        return change

    @contextmanager
    def trying(self) -> Iterator[None]:
        """If it ends in an error, its edits are taken back before anything else has read them."""
        with self.turns.take(Urgency.EDIT):
            done, undone = self.history.done[-1:], list(self.history.undone)
            try:
                yield
            except Exception:
                while self.history.done and self.history.done[-1:] != done:
                    self.undo()
                self.history.undone = undone
                raise

    def note_saved(self, label: str, change: Change) -> None:
        """For files that a command has replaced, so that this too can be undone."""
        with self.turns.take(Urgency.EDIT):
            self.history.add(Step(label, change))
            self._tell_of_save()

    def undo(self, back: bool = True) -> Step | None:
        """Undoes the last edit, or with `back` false, makes it again."""
        with self.turns.take(Urgency.EDIT):
            if step := self.history.go(back):
                self._kept_addresses.clear()
                if step.opened:
                    self._show(step.opened[1])
                self._tell_of_save()
        return step

    def deck_keys(self, part: str | None) -> DeckKeys:
        """Where to set a part's keys. Put its `setup` before the edits that do."""
        if self.path is None:
            raise InputError("usage", "No deck is open.")
        return deck_keys(self.path, part, self.reading)

    def set_keys(
        self, part: str | None, label: str, keys: Mapping[tuple[Key, ...], Any], group: str = ""
    ) -> Change:
        """Sets keys of a part's deck file, such as `("read", "header")`. None removes one."""
        with self.turns.take(Urgency.EDIT):
            home = self.deck_keys(part)
            edits = list(home.setup)
            for path, value in keys.items():
                if value is not None:
                    edits.append(Set(home.place.inside(*path), value))
                elif _holds(home.typed, path):
                    edits.append(Delete(home.place.inside(*path)))
            change = self.edit(label, edits, group=group)
            # A switch would win over the key that now stands for it.
            names = {path[-1] if path[0] == "read" else path[0] for path in keys}
            unset = {e.name: e.default for e in options_of(ReadOptions) if e.name in names}
            if (reading := replace(self.reading, **unset)) != self.reading:
                self.reading = reading
                self._tell_of_save()
        return change

    def permit_writing(self, path: Path, folder: Path) -> None:
        real, place = path.resolve(), Place(str(path))
        if self.is_preview:
            raise InputError("read-only", "The preview changes nothing. Use 'cardgen studio'.")
        if _is_shipped(real):
            message = "This comes with cardgen, and is not changed. Make your own copy of the deck."
            raise InputError("read-only", message, place)
        if not real.is_relative_to(folder):
            message = "This is outside the deck's folder, so the studio leaves it as it is."
            raise InputError("outside-folder", message, place)
        is_hidden = any(name.startswith(".") for name in real.relative_to(folder).parts)
        if is_hidden or real.suffix.lower() not in _WRITABLE:
            message = "The studio saves only decks, spreadsheets, Markdown, pictures and fonts."
            raise InputError("unknown-format", message, place)

    def _reading_of(self, edits: Sequence[FileEdit]) -> ReadOptions:
        return self.reading_of(edits[0].place.file if edits else None)

    def reading_of(self, file: str | None) -> ReadOptions:
        """With the separator and the encoding of the part whose cards are in `file`."""
        parts = self.snapshot.game.parts if self.snapshot.game else ()
        holders = (deck for deck in parts if any(card.place.file == file for card in deck.cards))
        deck = next(holders, parts[0] if len(parts) == 1 else None)
        return deck.options if deck else self.reading

    def _expected(self, edits: Sequence[FileEdit], seen: Seen) -> dict[Path, str]:
        known = {Path(file).resolve() for file in seen.versions}
        rewritten = {_path(edit.place) for edit in edits if isinstance(edit, Rewrite)}
        expected = {}
        for path in set(map(_path, _places(edits))) & {*known, *rewritten}:
            if path not in known and path.exists():
                message = f"There is a file called '{path.name}' already, and it was left as it is."
                raise InputError("changed-meanwhile", message, Place(str(path)))
            expected[path] = self.version_meant(path, seen)
        return expected

    def version_meant(self, path: Path, seen: Seen) -> str:
        """A tab need not have heard yet of its own edits, so long as those moved no address."""
        real = path.resolve()
        version = next((v for file, v in seen.versions.items() if Path(file).resolve() == real), "")
        tab, versions = self._kept_addresses.get(real, ("", []))
        is_own = tab == seen.tab and version in versions and version_now(real) == versions[-1]
        return versions[-1] if is_own else version

    def _note_addresses(
        self, edits: Sequence[FileEdit], change: Change, seen: Seen, before: Mapping[Path, str]
    ) -> None:
        moves = not all(isinstance(edit, Set | Paste) for edit in edits)
        for path, version in change.versions.items():
            tab, versions = self._kept_addresses.pop(path, ("", []))
            if path in before and not moves:
                is_unbroken = tab == seen.tab and versions[-1:] == [before[path]]
                earlier = versions[-100:] if is_unbroken else [before[path]]
                self._kept_addresses[path] = seen.tab, [*earlier, version]

    def _tell_of_save(self) -> None:
        if self.path is None or self.path == self.source or not self.path.exists():
            self.path = self._deck_file()
        self.saves += 1
        self.saved.set()
        self.turns.note_save()
        if self.path:
            self.publish(checking=True, printable=None)
        else:
            self.publish(saves=self.saves)


def _is_shipped(real: Path) -> bool:
    return any(real.is_relative_to(folder) for folder in (DECKS, ART, FONTS))


def _path(place: Place) -> Path:
    return Path(place.file or "").resolve()


def _places(edits: Iterable[FileEdit]) -> list[Place]:
    return [p for e in edits for p in ((e.place, e.to) if isinstance(e, Move) else (e.place,))]


def _holds(typed: Any, keys: Sequence[Key]) -> bool:
    for key in keys:
        if not isinstance(typed, dict) or key not in typed:
            return False
        typed = typed[key]
    return True
