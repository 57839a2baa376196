"""Where a deck's files are looked for, and which folders it may read at all."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path, PureWindowsPath

from cardgen.basics.findings import InputError, suggest
from cardgen.basics.wording import named, quoted

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout has it alongside.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
DECKS, ART, FONTS = SHIPPED / "decks", SHIPPED / "art", SHIPPED / "fonts"

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
PICTURES = (
    *(".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp"),
    *(".tif", ".tiff", ".avif", ".psd", ".psb", ".svgz", ".jp2", ".pdf", ".ai"),
)
# A spreadsheet may be saved at the top of a home folder, so the search below it is bounded.
_DEEPEST_SUBFOLDER, _MOST_SUBFOLDERS = 4, 2000
_NEVER_SEARCHED = ("output", "node_modules", "venv", "__pycache__")

# Told of each path just before it is read or looked for, so that the preview can watch it.
on_read: ContextVar[Callable[[Path], None]] = ContextVar("on_read", default=lambda _: None)
paths_read: ContextVar[Collection[Path]] = ContextVar("paths_read", default=())


@contextmanager
def noting_reads() -> Iterator[Collection[Path]]:
    """Gathers in `paths_read` what the block reads or looks for."""
    read: dict[Path, None] = {}
    outer = on_read.get()

    def note(path: Path) -> None:
        read[path] = None
        outer(path)

    listener, gathered = on_read.set(note), paths_read.set(read)
    try:
        yield read
    finally:
        on_read.reset(listener)
        paths_read.reset(gathered)


@cache
def is_shipped(file: str | None) -> bool:
    """Whether cardgen wrote it, and not the user. A generated layout has a name in brackets."""
    name = file or ""
    is_generated = name.startswith("(") and name.endswith(")")
    return is_generated or any(Path(name).is_relative_to(folder) for folder in (DECKS, ART))


def is_picture_name(text: str) -> bool:
    """Such as `heron.png`, `book.xlsx#image1.png` or `cards.pdf#2`, but no web address."""
    name = text.lower()
    if name.rpartition("#")[0].endswith((".pdf", ".ai")):
        name = name.rpartition("#")[0]
    return name.endswith(PICTURES) and "://" not in name and "\n" not in name


@dataclass(frozen=True)
class Folders:
    """`game` is the folder of the game that the deck is a part of."""

    home: Path
    allowed: tuple[Path, ...] = ()
    game: Path | None = None

    @property
    def _own(self) -> list[Path]:
        return [self.home, self.game] if self.game and self.game != self.home else [self.home]

    @cached_property
    def _readable(self) -> list[Path]:
        return [
            folder.resolve()
            for folder in (*self._own, Path.cwd(), DECKS, ART, FONTS, *self.allowed)
        ]

    def search_path(self, kind: str) -> list[Path]:
        """The folders that hold `kind` (such as "art/icons"), the user's before the shipped."""
        return [folder / kind for folder in (*self._own, SHIPPED)]

    def permit(self, path: Path) -> Path:
        """`path`, unless it leads (by `..` or a link) out of the readable folders."""
        real = path.resolve()
        if not any(real.is_relative_to(folder) for folder in self._readable):
            raise InputError(
                "outside-folder",
                f"'{path}' is outside the deck's folder and the working folder. "
                f"To read it, pass --allow {quoted(str(real.parent))}",
            )
        on_read.get()(path)
        return path

    def find(self, name: str, kind: str | None = None) -> Path:
        """The file `name`: beside the deck, in a `kind` folder, or in the working folder.

        A picture may also be in any subfolder if it is the only one so named.
        """
        if "://" in name:
            raise InputError(
                "missing-file", f"'{name}' is an address, and nothing is fetched. Save the file."
            )
        folders = [*self._own, *(self.search_path(kind) if kind else ()), Path(), *self.allowed]
        # Decks written on Windows separate folders with backslashes.
        candidates = [folder / name.replace("\\", "/") for folder in folders]
        # A path on a web site, or on another computer, is looked for by its end.
        root, *steps = PureWindowsPath(name).parts if PureWindowsPath(name).anchor else ("",)
        candidates += [folder.joinpath(*steps[i:]) for i in range(len(steps)) for folder in folders]
        try:
            for path in candidates:
                on_read.get()(path)
                if path.is_file():
                    return self.permit(path)
            if kind == "art" and (found := self._in_subfolder(name)):
                return self.permit(found)
            hint = suggest(candidates[0].name, self._siblings(candidates))
            if root:
                hint = f" Save it beside the deck as '{candidates[-1].name}'."
        except (OSError, ValueError):
            hint = ""
        raise InputError("missing-file", f"There is no file '{name[:200]}'.{hint}")

    def _in_subfolder(self, name: str) -> Path | None:
        """In any letter case, since Windows and macOS let a cell differ from the file."""
        wanted = Path(name.replace("\\", "/").casefold()).parts
        found = [
            path
            for path in self.pictures_below.get(wanted[-1] if wanted else "", ())
            if tuple(part.casefold() for part in path.parts[-len(wanted) :]) == wanted
        ]
        if len(found) > 1:
            places = named(Path(os.path.relpath(path, self.home)).as_posix() for path in found)
            message = f"Several files are called '{name[:200]}': {places}. Name its folder too."
            raise InputError("missing-file", message)
        return found[0] if found else None

    @cached_property
    def pictures_below(self) -> dict[str, list[Path]]:
        """By their names in lower case."""
        files: dict[str, list[Path]] = {}
        for searched, (root, folders, names) in enumerate(os.walk(self.home)):
            on_read.get()(Path(root))
            is_deep = len(Path(root).relative_to(self.home).parts) >= _DEEPEST_SUBFOLDER
            wanted = (f for f in sorted(folders) if f[0] != "." and f not in _NEVER_SEARCHED)
            folders[:] = [] if is_deep or searched > _MOST_SUBFOLDERS else wanted
            for name in filter(is_picture_name, names):
                files.setdefault(name.casefold(), []).append(Path(root, name))
        return files

    def _siblings(self, candidates: list[Path]) -> Iterable[str]:
        for path in candidates:
            if any(path.resolve().is_relative_to(folder) for folder in self._readable):
                for sibling in sorted(path.parent.glob("*")):
                    if sibling.suffix.lower() == path.suffix.lower() and sibling.is_file():
                        yield sibling.name


def shipped_decks() -> dict[str, Path]:
    return {file.parent.name: file for file in sorted(DECKS.glob("*/deck.yaml"))}
