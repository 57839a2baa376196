"""Writes a run's files all together or not at all, and never over a file of the user's."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from filelock import FileLock
from isal.isal_zlib import crc32

from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import paths_read

_UPLOADED = {".png", ".jpg", ".jpeg"}
_LEDGER = "written.json"

_Move = tuple[Path, Path]
_PNG_TAIL = 64  # Bytes. They hold the checksum of all its pixels.
_CHUNK = 1 << 22


def seen_from(folder: Path, source: Path) -> str:
    """A deck's path as its results record it, so that the two can be moved together."""
    try:
        return Path(os.path.relpath(source.resolve(), folder.resolve())).as_posix()
    except ValueError:  # Another drive.
        return source.resolve().as_posix()


def is_same_deck(earlier: Path, source: Path) -> bool:
    """It is also so when it has moved, or is the deck that `cardgen new` made of a spreadsheet."""
    if not earlier.exists() or earlier.samefile(source):
        return True
    is_deck_file = {path: path.suffix.lower() in (".yaml", ".yml") for path in (earlier, source)}
    holds_the_sheet = (source.parent / earlier.name).is_file()
    return is_deck_file[source] and not is_deck_file[earlier] and holds_the_sheet


def stamp_of(path: Path) -> str:
    """It changes when the file does, but not when the folder is copied."""
    with path.open("rb") as file:
        size, checksum = os.fstat(file.fileno()).st_size, 0
        if path.suffix == ".png":
            file.seek(max(0, size - _PNG_TAIL))
        while chunk := file.read(_CHUNK):
            checksum = crc32(chunk, checksum)
    return f"{size} {checksum:08x}"


@dataclass
class Ledger:
    """What cardgen last wrote in a folder, and from which deck, so that it knows a user's files.

    `files` has each one's stamp, which is empty where an earlier cardgen kept none.
    """

    files: dict[str, str] = field(default_factory=dict)
    source: str = ""

    @classmethod
    def read(cls, path: Path) -> "Ledger":
        """Without a sound one, nothing is known to be cardgen's, so nothing is thrown away."""
        try:
            stored = json.loads(path.read_bytes())
            if isinstance(stored, list):
                return cls({str(name): "" for name in stored})
            return cls(
                {name: str(stamp) for name, stamp in stored["files"].items()}, str(stored["source"])
            )
        except (OSError, ValueError, TypeError, KeyError, AttributeError):
            return cls()

    def as_json(self) -> str:
        return json.dumps({"source": self.source, "files": dict(sorted(self.files.items()))})

    def vouches_for(self, name: str, path: Path) -> bool:
        if name not in self.files or path.is_symlink() or not path.is_file():
            return False
        return self.files[name] in ("", stamp_of(path))


class Output:
    """The files of one run. They wait in a hidden folder until the run has succeeded."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.state = folder / ".cardgen"
        self.names: dict[str, None] = {}
        self._staged, self._retired = self.state / "staged", self.state / "retired"
        self._made: set[str] = set()
        self._read_here: dict[str, Path] = {}  # A source in each of its files or subfolders.
        self.carried_over: set[str] = set()  # Staged as they lie, and known to be untouched.

    @property
    def files(self) -> list[Path]:
        """Those written, in order, but for cardgen's own hidden records."""
        return [self.folder / name for name in self.names if not name.startswith(".")]

    def stage(self, name: str) -> Path:
        """Where to write the file that will become `name`, such as "gamecrafter/back.png"."""
        self.names[name] = None
        path = self._staged / name
        if (folder := name.rpartition("/")[0]) not in self._made:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._made.add(folder)
        return path

    def write(self, name: str, content: bytes | str) -> Path:
        self.stage(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return self.folder / name

    def replace_folder(self, name: str) -> None:
        """Has the subfolder replaced, even if nothing is written in it."""
        if (self.folder / name).is_dir():
            (self._staged / name).mkdir(parents=True, exist_ok=True)

    def set_aside(self, name: str) -> Path:
        """Stages a copy of the file `name` where no run replaces it, and says where that is."""
        kept = f"{self._aside}/{name.lstrip('.')}"
        (self._staged / kept).parent.mkdir(parents=True, exist_ok=True)
        if (file := self.folder / name).is_symlink():
            (self._staged / kept).symlink_to(file.resolve(), file.is_dir())
        else:
            shutil.copy2(file, self._staged / kept)
        return self.folder / kept

    @property
    def _aside(self) -> str:
        names = (f"set-aside-{number}" for number in count(1))
        return next(name for name in names if not os.path.lexists(self.folder / name))

    def _refuse_sources(self, paths: Sequence[Path]) -> None:
        """cardgen's own files, such as a tuned copy, may be read unless they are to be replaced."""
        if not self.folder.is_dir():
            return
        real, ledger = self.folder.resolve(), Ledger.read(self.state / _LEDGER)
        written = {name.split("/")[0] for name in ledger.files}
        for path in filter(os.path.isfile, paths):
            if (found := path.resolve()).is_relative_to(real):
                top = found.relative_to(real).parts[0]
                if top not in written:
                    raise _holds_a_source(self.folder, path)
                self._read_here[top] = path

    def _clear(self) -> None:
        """Undo whatever an interrupted run left."""
        for retired in self._retired.glob("*"):
            if not os.path.lexists(self.folder / retired.name):
                retired.rename(self.folder / retired.name)
        for leftover in (self._retired, self._staged):
            shutil.rmtree(leftover, ignore_errors=True)

    def _plan(self, ledger: Ledger, notes: Findings) -> tuple[list[_Move], list[_Move]]:
        """The moves that take the old files away, and those that bring the new ones."""
        replaced = {entry.name for entry in self._staged.glob("*")}
        for name in sorted(replaced):
            if name in self._read_here:
                raise _holds_a_source(self.folder, self._read_here[name])
            self._keep_users_files(name, ledger, notes)
        files = {n: stamp for n, stamp in ledger.files.items() if n.split("/")[0] not in replaced}
        for name in self.names:
            known = ledger.files.get(name) if name in self.carried_over else None
            files[name] = known or stamp_of(self._staged / name)
        self._retired.mkdir()
        entries = sorted(self._staged.glob("*"))
        old = (self.folder / entry.name for entry in entries)
        retiring = [(path, self._retired / path.name) for path in old if os.path.lexists(path)]
        draft = self.state / f"{_LEDGER}.new"
        draft.write_text(Ledger(files, ledger.source).as_json())
        return retiring, [(entry, self.folder / entry.name) for entry in entries]

    def _keep_users_files(self, name: str, ledger: Ledger, notes: Findings) -> None:
        """What cardgen did not write, or someone has changed since, is never replaced."""
        top = self.folder / name
        if name.startswith("."):
            return
        for file in sorted(top.rglob("*")) if top.is_dir() and not top.is_symlink() else [top]:
            relative = file.relative_to(self.folder).as_posix()
            if relative in self.carried_over:
                continue
            is_content = file.is_symlink() or file.is_file()
            if not is_content or ledger.vouches_for(relative, file):
                continue
            kept = self._staged / relative
            if not file.is_symlink() and kept.is_file() and stamp_of(kept) == stamp_of(file):
                continue
            # A stray picture would be uploaded as a card.
            if file.is_symlink() or file.suffix.lower() in _UPLOADED or kept.exists():
                is_changed = relative in ledger.files and not file.is_symlink()
                why = "was changed after cardgen wrote it" if is_changed else "is not cardgen's"
                message = f"This {why}, so it is now at {self.set_aside(relative)}."
                notes.note("set-aside", message, Place(str(file)))
            else:
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(file, kept)


def _holds_a_source(folder: Path, source: Path) -> InputError:
    message = (
        f"The results would go in {folder}, which holds this file of the deck's, so nothing was "
        "written. Give --out another folder."
    )
    return InputError("output-holds-source", message, Place(str(source)))


def _move_all(moves: Sequence[_Move]) -> None:
    done: list[_Move] = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException as error:
        for origin, moved in reversed(done):
            with suppress(OSError):
                moved.rename(origin)
        if not isinstance(error, OSError):
            raise
        shown = target if source.parent.name == "staged" else source
        what = "this folder, or a file in it," if source.is_dir() else "it"
        message = (
            f"This cannot be replaced ({error.strerror}), so no file was changed. "
            f"Close the program that has {what} open, and run cardgen again."
        )
        raise InputError("file-system", message, Place(str(shown))) from None


def _claim(output: Output, source: Path | None, findings: Findings) -> Ledger:
    ledger = Ledger.read(output.state / _LEDGER)
    if source is None:
        return ledger
    other, own = output.folder / ledger.source, seen_from(output.folder, source)
    if ledger.source not in ("", own) and not is_same_deck(other, source):
        message = (
            f"This folder holds the results of another deck, {other.resolve()}, and files of the "
            "same name replace them. To keep both, give one its own --out."
        )
        findings.warning("shared-output", message, Place(str(output.folder)))
    return Ledger(ledger.files, own)


@contextmanager
def publishing_all(
    folders: Sequence[tuple[Path, Path | None]], findings: Findings
) -> Iterator[list[Output]]:
    """An Output for each folder and the deck that it is for. All go into place, or none."""
    outputs = [Output(folder) for folder, _ in folders]
    sources = [*(source for _, source in folders if source), *paths_read.get()]
    for output in outputs:
        output._refuse_sources(sources)
    with ExitStack() as held:
        for output in sorted(outputs, key=lambda each: each.folder):
            output.state.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(output.state / "lock"))
            output._clear()
            held.callback(output._clear)
        ledgers = [_claim(each, source, findings) for each, (_, source) in zip(outputs, folders)]
        notes = Findings()
        try:
            yield outputs
            findings.stop_if_failed()
            plans = [output._plan(ledger, notes) for output, ledger in zip(outputs, ledgers)]
        except OSError as error:
            # A full disk names no file, and a hidden folder's name would not help.
            if not error.filename or ".cardgen" in Path(os.fsdecode(error.filename)).parts:
                error.filename = str(
                    outputs[0].folder if len(outputs) == 1 else outputs[0].folder.parent
                )
            raise
        _move_all([move for step in (0, 1) for plan in plans for move in plan[step]])
        for output in outputs:
            (output.state / f"{_LEDGER}.new").replace(output.state / _LEDGER)
        findings.extend(notes)


@contextmanager
def publishing(folder: Path, findings: Findings, source: Path | None = None) -> Iterator[Output]:
    """Files staged in the block replace those in `folder` if it ends without errors.

    A subfolder is replaced whole, so nothing stale stays in it. Runs on one folder take turns.
    """
    with publishing_all([(folder, source)], findings) as (output,):
        yield output
