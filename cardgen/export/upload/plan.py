"""The calls that would take the site from what the record says to what is wanted."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cardgen.export.upload.order import FILE_FIELDS, GAME, KINDS, OrderItem, part_of
from cardgen.export.upload.record import PendingItem, UploadedItem, UploadRecord


@dataclass(frozen=True)
class SiteCall:
    method: Literal["POST", "PUT", "DELETE"]
    path: str
    key: str
    what: str

    def __str__(self) -> str:
        return f"{self.method} {self.path}: {self.what}"


def described(thing: OrderItem | UploadedItem | PendingItem) -> str:
    part = part_of(thing.parent)
    return f'{KINDS[thing.kind].noun} "{thing.name}"' + (f" of {part}" if part else "")


def fields_of(thing: OrderItem, record: UploadRecord) -> dict[str, str]:
    """A file that has yet to be sent stands as its key, which is no id."""
    ids = {f: record.made[key].id if key in record.made else key for f, key in thing.files.items()}
    return {**thing.values, **ids}


def changes_to(thing: OrderItem, record: UploadRecord) -> dict[str, str]:
    """The form that updates it: empty if it is up to date."""
    made, wanted = record.made[thing.key], fields_of(thing, record)
    if thing.parent == GAME:
        # A member's old back needs no clearing, since `back_from` sets it aside.
        wanted = {field: "" for field, value in made.fields.items() if value} | wanted
    changes = {field: value for field, value in wanted.items() if made.fields.get(field) != value}
    if thing.name != made.name and thing.kind not in ("file", "folder"):
        changes["name"] = thing.name
    return changes


def cleared_proofs(changes: Mapping[str, str]) -> dict[str, str]:
    """The user's approval of an old picture must not pass to the new one."""
    sides = (field for field in changes if field in FILE_FIELDS and field != "pdf_id")
    return {f"has_proofed_{field.removesuffix('_id')}": "0" for field in sides}


def sending_calls(order: Sequence[OrderItem], record: UploadRecord) -> Iterator[SiteCall]:
    for thing in order:
        if thing.key not in record.made:
            yield SiteCall("POST", f"/{thing.kind}", thing.key, described(thing))
        elif changes := changes_to(thing, record):
            fields = ", ".join(field.removesuffix("_id") for field in changes)
            what = f"{described(thing)} ({fields})"
            yield SiteCall("PUT", record.made[thing.key].path, thing.key, what)


def removing_calls(
    order: Sequence[OrderItem],
    record: UploadRecord,
    parts: Collection[str] | None,
    spared: Collection[str] = (),
) -> list[SiteCall]:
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
        SiteCall("DELETE", made.path, key, described(made))
        for key, made in stale.items()
        if made.parent not in stale
    ]
