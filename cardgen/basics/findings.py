"""Problems with the user's input, gathered so that a run shows them all together."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

Level = Literal["error", "warning", "note"]
Key = str | int


class Place(NamedTuple):
    """The address of a value in a user's file, for pointing at it and for editing it.

    In a spreadsheet, `line` is the row, `column` its letter and `sheet` the workbook's sheet.
    In YAML and JSON, `keys` lead to it from the top of the file. Where they lead through an alias,
    they name that use of it, while `line` is where the anchor's value was typed.
    """

    file: str | None = None
    line: int | None = None
    column: str | None = None
    sheet: str = ""
    keys: tuple[Key, ...] = ()

    def __str__(self) -> str:
        parts = self.file, self.line, self.column
        return ":".join(str(part) for part in parts if part is not None)

    @property
    def unaddressed(self) -> "Place":
        """For a value worked out from what is here, which can be pointed at but not edited."""
        return self._replace(column=None, keys=())

    def inside(self, *keys: Key) -> "Place":
        """The address of a value within this one, which the file need not have yet."""
        return self._replace(keys=(*self.keys, *keys))


NOWHERE = Place()


@dataclass(frozen=True)
class Finding:
    level: Level
    code: str
    message: str
    file: str | None = None
    line: int | None = None
    column: str | None = None
    card: str | None = None
    element: str | None = None
    part: str | None = None
    # Two findings that read the same are one, whichever value on the line each points at.
    sheet: str = field(default="", compare=False, repr=False)
    keys: tuple[Key, ...] = field(default=(), compare=False, repr=False)
    element_path: str = field(default="", compare=False, repr=False)  # See layout/element_tree.py.

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column, self.sheet, self.keys)

    def at(self, place: Place) -> "Finding":
        return replace(self, **place._asdict())

    def as_json(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.compare}

    def __str__(self) -> str:
        place = str(self.place)
        where = f"{place}: " if place else ""
        card = f'card "{self.card}": ' if self.card else ""
        part = f'part "{self.part}": ' if self.part else ""
        return f"{where}{self.level}: {part}{card}{self.message} [{self.code}]"


class InputError(Exception):
    """Stops work that bad input makes impossible. The API turns it into a finding."""

    def __init__(self, code: str, message: str, place: Place = NOWHERE) -> None:
        super().__init__(code, message, place)
        self.code, self.message, self.place = code, message, place

    def __str__(self) -> str:
        return self.message


@contextmanager
def errors_at(place: Place) -> Iterator[None]:
    """An InputError in the block points at `place`, where its cause was named."""
    try:
        yield
    except InputError as error:
        raise InputError(error.code, error.message, place) from None


class BadValue(ValueError):
    """A value that cannot be read. It is kept, so that a finding can lead to where it was typed."""

    def __init__(self, message: str, value: str = "") -> None:
        super().__init__(message)
        self.value = value


class Stop(Exception):
    """Ends a run whose errors are already among its findings."""


class Findings:
    """An ordered set of findings."""

    def __init__(self, found: Iterable[Finding] = ()) -> None:
        self._found = dict.fromkeys(found)
        self.waived: set[str] = set()
        self.lenient: set[str] = set()  # The codes whose errors are taken as warnings.

    def __iter__(self) -> Iterator[Finding]:
        """Warnings and notes with a waived code are left out. An error cannot be waived."""
        return (f for f in self._found if f.level == "error" or f.code not in self.waived)

    def extend(self, found: Iterable[Finding]) -> None:
        self._found.update(dict.fromkeys(found))

    def add(
        self,
        level: Level,
        code: str,
        message: str,
        place: Place = NOWHERE,
        card: str | None = None,
        element: str | None = None,
        element_path: str = "",
    ) -> None:
        level = "warning" if level == "error" and code in self.lenient else level
        finding = Finding(level, code, message, card=card, element=element)
        self._found[replace(finding, element_path=element_path, **place._asdict())] = None

    def error(
        self, code: str, message: str, place: Place = NOWHERE, card: str | None = None
    ) -> None:
        self.add("error", code, message, place, card)

    def warning(
        self, code: str, message: str, place: Place = NOWHERE, card: str | None = None
    ) -> None:
        self.add("warning", code, message, place, card)

    def note(
        self, code: str, message: str, place: Place = NOWHERE, card: str | None = None
    ) -> None:
        self.add("note", code, message, place, card)

    @property
    def failed(self) -> bool:
        return any(finding.level == "error" for finding in self._found)

    def stop_if_failed(self, strict: bool = False) -> None:
        if self.failed or (strict and any(finding.level == "warning" for finding in self)):
            raise Stop

    @contextmanager
    def catching(self, place: Place = NOWHERE, card: str | None = None) -> Iterator[None]:
        """Record an InputError (at `place`, if it names none) and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.error(error.code, error.message, error.place if error.place.file else place, card)
        except Stop:
            pass

    @contextmanager
    def step(self) -> Iterator["Findings"]:
        """Findings for one step. The run stops after it if it has errors of its own."""
        own = Findings()
        try:
            yield own
        finally:
            self.extend(own)
        own.stop_if_failed()

    @contextmanager
    def of_part(self, part: str | None, waived: Iterable[str] = ()) -> Iterator["Findings"]:
        """Findings for one part of a game, whose errors and waivers are not another's.

        Whatever stops the part ends only the block. A lone deck, whose `part` is None, has these.
        """
        if part is None:
            self.waived.update(waived)
            yield self
            return
        own = Findings(replace(found, part=None) for found in self._found if found.part == part)
        own.waived, own.lenient = self.waived | set(waived), self.lenient
        with own.catching():
            yield own
        self.extend(replace(finding, part=part) for finding in own)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message: the nearest known name, or else the choices."""
    names = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold()[:100], names, n=1):
        return f" Did you mean '{names[close[0]]}'?"
    return f" Choose from: {', '.join(names.values())}." if 0 < len(names) <= 24 else ""
