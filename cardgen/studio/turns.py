"""Lets one thread at a time lay out or draw, and the most urgent first.

Python's threads would only slow each other.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import count

_LULL = 0.03  # Seconds after a request in which another is likely.


class Urgency(IntEnum):
    EDIT = 0  # Saving, and the open card after it.
    ANSWER = 1  # What a view has asked for.
    THUMBNAIL = 2
    BACKGROUND = 3  # Checks and exports.


class Turns:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._tickets = count()
        self._waiting: set[tuple[Urgency, int]] = set()
        self._holder: int | None = None
        self._urgency = Urgency.BACKGROUND
        self._busy_until = 0.0

    def note_request(self) -> None:
        """Work in the background rests while the page is loading or asking."""
        self._busy_until = time.monotonic() + _LULL

    def note_save(self) -> None:
        """Work that is resting must wake, to find that it has to start again."""
        with self._changed:
            self._busy_until = 0
            self._changed.notify_all()

    @contextmanager
    def take(self, urgency: Urgency = Urgency.ANSWER) -> Iterator[None]:
        """Waits for a turn. A thread that has one keeps it."""
        if self._holder == threading.get_ident():
            yield
            return
        self._wait(urgency)
        try:
            yield
        finally:
            self._release()

    def give_way(self) -> None:
        """Long work calls this at each step, to let in whoever is waiting and no less urgent."""
        urgency = self._urgency
        with self._changed:
            is_wanted = any(other <= urgency for other, _ in self._waiting)
        rest = self._busy_until - time.monotonic() if urgency is Urgency.BACKGROUND else 0
        if (is_wanted or rest > 0) and self._holder == threading.get_ident():
            self._release()
            with self._changed:
                self._changed.wait_for(lambda: not self._busy_until, max(rest, 0))
            self._wait(urgency)

    def _wait(self, urgency: Urgency) -> None:
        with self._changed:
            self._waiting.add(ticket := (urgency, next(self._tickets)))
            try:
                self._changed.wait_for(lambda: not self._holder and min(self._waiting) == ticket)
                self._holder, self._urgency = threading.get_ident(), urgency
            finally:
                self._waiting.remove(ticket)
                self._changed.notify_all()

    def _release(self) -> None:
        with self._changed:
            if self._holder == threading.get_ident():  # Ctrl+C may come while it gives way.
                self._holder = None
                self._changed.notify_all()
