"""The calls that would take the site from what the record says to what is wanted."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cardgen.export.upload.kinds import FILE_FIELDS, KINDS
from cardgen.export.upload.order import GAME, Wanted, part_of
from cardgen.export.upload.record import Made, Pending, Record


@dataclass(frozen=True)
class Call:
    method: Literal["POST", "PUT", "DELETE"]
    path: str
    key: str
    what: str

    def __str__(self) -> str:
        return f"{self.method} {self.path}: {self.what}"


def described(thing: Wanted | Made | Pending) -> str:
    part = part_of(thing.parent)
    return f'{KINDS[thing.kind].noun} "{thing.name}"' + (f" of {part}" if part else "")


def fields_of(thing: Wanted, record: Record) -> dict[str, str]:
    """A file that has yet to be sent stands as its key, which is no id."""
    ids = {f: record.made[key].id if key in record.made else key for f, key in thing.files.items()}
    return {**thing.values, **ids}


def changes_to(thing: Wanted, record: Record) -> dict[str, str]:
    """The form that updates it: empty if it is up to date."""
    made, wanted = record.made[thing.key], fields_of(thing, record)
    if thing.parent == GAME:
        # A member's old back needs no clearing, since `back_from` sets it aside.
        wanted = {field: "" for field, value in made.fields.items() if value} | wanted
    changes = {field: value for field, value in wanted.items() if made.fields.get(field) != value}
    if thing.name != made.name and thing.kind not in ("file", "folder"):
        changes["name"] = thing.name
    return changes


def unproofed(changes: Mapping[str, str]) -> dict[str, str]:
    """The user's approval of an old picture must not pass to the new one."""
    sides = (field for field in changes if field in FILE_FIELDS and field != "pdf_id")
    return {f"has_proofed_{field.removesuffix('_id')}": "0" for field in sides}


def sending_calls(order: Sequence[Wanted], record: Record) -> Iterator[Call]:
    for thing in order:
        if thing.key not in record.made:
            yield Call("POST", f"/{thing.kind}", thing.key, described(thing))
        elif changes := changes_to(thing, record):
            fields = ", ".join(field.removesuffix("_id") for field in changes)
            what = f"{described(thing)} ({fields})"
            yield Call("PUT", record.made[thing.key].path, thing.key, what)


def removing_calls(
    order: Sequence[Wanted],
    record: Record,
    parts: Collection[str] | None,
    spared: Collection[str] = (),
) -> list[Call]:
    """For what has left `parts`, or with None the whole game. A set's members go with it.

    Files always stay, since the user may have put one to another use.
    """
    kept = {thing.key for thing in order} | set(spared)
    stale = {
        key: made
        for key, made in record.made.items()
        if key not in kept and (part := part_of(key)) and (parts is None or part in parts)
    }
    return [
        Call("DELETE", made.path, key, described(made))
        for key, made in stale.items()
        if made.parent not in stale
    ]
