"""Notices when a file that the deck needs is saved.

It polls, because the files are few and scattered, some do not exist yet, and the folder of a
bare spreadsheet may be a whole home directory.
"""

import time
from pathlib import Path
from threading import Event

_PAUSE = 0.02  # Seconds.
_IDLE_SHARE = 20  # The pause is at least this many times as long as one look at every file.

Stamp = tuple[int, ...] | None


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class Watch:
    """`saved` is set when the studio itself has saved, which needs no waiting to be sure of."""

    def __init__(self, saved: Event, stop: Event) -> None:
        self._saved, self._stop = saved, stop
        self._stamps: dict[Path, Stamp] = {}
        self._next_look = 0.0

    def add(self, path: Path) -> None:
        """Call this before reading `path`, so that no save is missed."""
        if path not in self._stamps:
            self._stamps[path] = _stamp(path)

    def start_again(self) -> None:
        """Call this before the files are read afresh."""
        self._saved.clear()
        self._stamps = {}

    def _look(self) -> dict[Path, Stamp]:
        start = time.thread_time()
        stamps = {path: _stamp(path) for path in self._stamps}
        pause = max(_PAUSE, (time.thread_time() - start) * _IDLE_SHARE)
        self._next_look = time.monotonic() + pause
        return stamps

    def has_changed(self) -> bool:
        """Cheap enough to ask at every step of other work. A stop counts as a change."""
        if self._saved.is_set() or self._stop.is_set():
            return True
        return time.monotonic() >= self._next_look and self._look() != self._stamps

    def wait(self) -> None:
        """Until a file has been saved and has stopped changing, or the studio is stopped."""
        seen = self._stamps
        while not self._saved.is_set() and not self._stop.is_set():
            before, seen = seen, self._look()
            if seen == before != self._stamps:
                return
            self._saved.wait(self._next_look - time.monotonic())
