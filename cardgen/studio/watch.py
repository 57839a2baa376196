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
    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}
        self._next_look = 0.0

    def add(self, path: Path) -> None:
        """Call this before reading `path`, so that no save is missed."""
        if path not in self._stamps:
            self._stamps[path] = _stamp(path)

    def _look(self) -> dict[Path, Stamp]:
        start = time.monotonic()
        stamps = {path: _stamp(path) for path in self._stamps}
        now = time.monotonic()
        self._next_look = now + max(_PAUSE, (now - start) * _IDLE_SHARE)
        return stamps

    def has_changed(self) -> bool:
        """Cheap enough to ask at every step of other work."""
        return time.monotonic() >= self._next_look and self._look() != self._stamps

    def wait(self, stop: Event) -> None:
        """Until a file has been saved and has stopped changing, or `stop` is set."""
        seen = self._look()
        while not stop.wait(self._next_look - time.monotonic()):
            before, seen = seen, self._look()
            if seen == before != self._stamps:
                self._stamps = seen
                return
