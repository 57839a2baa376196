"""Lets long work report how far it is, to whoever is listening."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")

# Called with a label, the steps done and the steps in all.
listener: ContextVar[Callable[[str, int, int], None] | None] = ContextVar("listener", default=None)
# Called between steps too small to report, so that the studio can let more urgent work in.
on_step: ContextVar[Callable[[], None]] = ContextVar("on_step", default=lambda: None)


def in_steps(items: Iterable[Item]) -> Iterator[Item]:
    step = on_step.get()
    for item in items:
        yield item
        step()


def track(items: Iterable[Item], label: str, total: int = 0) -> Iterator[Item]:
    listen = listener.get()
    total = len(items) if isinstance(items, Sized) else total
    for done, item in enumerate(items, 1):
        yield item
        if listen:
            listen(label, done, total)
