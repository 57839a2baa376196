"""Answers a command again without running it, if nothing that it read or wrote has changed.

It watches far more than the command reads: every file in or below the folder of each file that
was read, so that a new font, icon or translation is noticed too. In any doubt the command runs.
It needs a fresh process, since one that has run other commands may not read every file again.
"""

import os
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR
from typing import Any, NamedTuple

from cardgen.basics import cache
from cardgen.basics.cache import cache_folder, keep, recall
from cardgen.basics.folders import ART, DECKS, FONTS, on_read
from cardgen.pipeline.result import Result

_MOST_ENTRIES = 10_000  # Files and folders. To look through more would take too long.
_STATE = ".cardgen"  # The hidden folder that marks a folder of results.
_USERS_FOLDER = Path(os.path.expanduser("~"))  # noqa: PTH111  (Path's fails if there is none.)
_UNRELATED = ("node_modules", "venv", "__pycache__")


class _Stamp(NamedTuple):
    """That of a folder is blank: it is known by its files."""

    size: int = 0
    modified: int = 0
    changed: int = 0
    inode: int = 0


_Stamps = dict[str, _Stamp | None]


class _KeptRun(NamedTuple):
    """`read` has what it read or looked for, and `around` all that is in the `homes` of those."""

    result: Result
    read: _Stamps
    homes: Collection[str]
    around: _Stamps
    output: str
    written: _Stamps

    @property
    def still_holds(self) -> bool:
        return (
            self.read == _stamps(self.read)
            and self.written == _stamps(_files_in([self.output], is_output=True))
            and self.around == _stamps(_files_in(self.homes))
        )


def unless_unchanged(name: str, keywords: Mapping[str, Any], run: Callable[[], Result]) -> Result:
    """`run` calls the API's function `name` with the `keywords`, and writes one folder."""
    try:
        key = f"run {name} in {Path.cwd()} with {keywords!r}"
    except OSError:  # The working folder has gone, which the command will report.
        return run()
    earlier: _KeptRun | None = recall(key)
    with suppress(OSError):
        if earlier and earlier.still_holds:
            return earlier.result
    started, outer = time.time(), on_read.get()
    # A deck's name finds a shipped deck only while no file has that name.
    read = _stamps(v for k, v in keywords.items() if isinstance(v, str) and k != "out")

    def note(path: Path) -> None:
        if str(path) not in read:
            read[str(path)] = _stamp(str(path))
        outer(path)

    listener = on_read.set(note)
    try:
        result = run()
    finally:
        on_read.reset(listener)
    with suppress(OSError):
        if repeatable := _repeatable(result, read, started):
            keep(key, repeatable)
    return result


def _repeatable(result: Result, read: _Stamps, started: float) -> _KeptRun | None:
    ended = time.time_ns()
    folders = result.files[0].parents if result.ok and result.files else ()
    if not (output := next((each for each in folders if (each / _STATE).is_dir()), None)):
        return None
    # Such as a note that a stray file was set aside, which the next run would not give.
    if any(each.file and Path(each.file).is_relative_to(output) for each in result.findings):
        return None
    homes = _homes(read)
    if any(_USERS_FOLDER.is_relative_to(home) for home in homes):
        return None  # All of someone's files are not ours to look through.
    around = _stamps(_files_in(homes))
    settled = (started - cache.CLOCK_STEP) * 1e9
    for stamp in (*read.values(), *around.values()):
        if stamp and max(stamp.modified, stamp.changed) > settled:
            return None
    written = _stamps(_files_in([str(output)], is_output=True))
    if any(stamp and stamp.changed > ended for stamp in written.values()):
        return None  # Another run has written there since.
    return _KeptRun(result, read, homes, around, str(output), written)


def _homes(read: _Stamps) -> set[str]:
    homes = {str(folder) for folder in (ART, DECKS, FONTS)}
    for name, stamp in read.items():
        if stamp:
            path = Path(name).absolute()
            homes.add(str(path if stamp == _Stamp() else path.parent))
    return homes


def _stamps(paths: Iterable[str]) -> _Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: str) -> _Stamp | None:
    try:
        status = os.stat(path)  # noqa: PTH116  (A Path for each of thousands would be slow.)
    except (OSError, ValueError):
        return None
    if S_ISDIR(status.st_mode):
        return _Stamp()
    return _Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)


def _files_in(folders: Collection[str], is_output: bool = False) -> list[str]:
    """Sources are taken not to be hidden, nor to lie among any deck's results or in the cache."""
    files: list[str] = []
    waiting, seen = list(folders), {*folders, str(cache_folder().absolute())}
    while waiting:
        with os.scandir(folder := waiting.pop()) as listing:
            entries = list(listing)
        if not (is_output or folder in folders) and any(e.name == _STATE for e in entries):
            continue
        for entry in entries:
            is_unrelated = entry.name.startswith(".") or entry.name in _UNRELATED
            if entry.path not in seen and (is_output or not is_unrelated):
                seen.add(entry.path)
                (waiting if entry.is_dir() else files).append(entry.path)
        if len(seen) > _MOST_ENTRIES:
            raise OSError("There are too many files to watch.")
    return files
