"""The edits that can be undone and redone, each as the bytes of its files."""

from pathlib import Path
from typing import NamedTuple

from cardgen.sources.editing import Change

_MOST_BYTES = 300_000_000


class Step(NamedTuple):
    """`opened` is the deck that was open before it and the one after, if it opened another."""

    label: str
    change: Change
    group: str = ""
    opened: tuple[Path | None, Path | None] | None = None

    def reversed(self) -> "Step":
        opened = self.opened and (self.opened[1], self.opened[0])
        return Step(self.label, self.change.reversed(), opened=opened)

    @property
    def size(self) -> int:
        contents = (*self.change.before.values(), *self.change.after.values())
        return sum(len(content or b"") for content in contents)


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def add(self, step: Step) -> None:
        """Steps of one `group` that follow each other, such as nudges, are undone together."""
        self.undone.clear()
        last = self.done[-1] if self.done else None
        if last and step.group and last.group == step.group and _follows(step, last):
            before = {**step.change.before, **last.change.before}
            after = {**last.change.after, **step.change.after}
            step = self.done.pop()._replace(change=Change(before, after))
        self.done.append(step)
        while len(self.done) > 1 and sum(each.size for each in self.done) > _MOST_BYTES:
            del self.done[0]

    def go(self, back: bool) -> Step | None:
        """Undoes or redoes a step, and gives what was saved. One that is refused stays."""
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        if not source:
            return None
        step = source[-1].reversed()
        step.change.save()
        source.pop()
        target.append(step)
        return step


def _follows(step: Step, last: Step) -> bool:
    """Whether nothing else has changed their files in between."""
    before = step.change.before
    return all(last.change.after.get(path, content) == content for path, content in before.items())
