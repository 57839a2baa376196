"""The record of what cardgen has made at the site. It is the user's data, not a cache.

docs/guides/upload.md describes the format. It holds ids and names, and no credential.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from filelock import FileLock, Timeout
from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from cardgen.basics.findings import InputError, Place
from cardgen.basics.output import seen_from
from cardgen.export.upload.order import KINDS

RECORD = "upload-record.json"
_FORMAT = 1


def _known(kind: str) -> str:
    if kind not in KINDS:
        raise ValueError(kind)
    return kind


Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$")]


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _RecordedItem(_Stored):
    """`parent` is another thing's key. `fields` are the site's values, as last seen."""

    kind: Annotated[str, AfterValidator(_known)]
    name: str
    parent: str
    fields: dict[str, str]


class UploadedItem(_RecordedItem):
    id: Id

    @property
    def path(self) -> str:
        return f"/{self.kind}/{self.id}"


class PendingItem(_RecordedItem):
    """A creating call whose outcome is not known. `namesakes` had its name beforehand."""

    key: str
    namesakes: list[Id]


class UploadRecord(_Stored):
    format: Literal[1] = 1
    site: str
    account: str = ""
    source: str
    pending: PendingItem | None = None
    made: dict[str, UploadedItem] = {}

    def accept(self, pending: PendingItem, id: str) -> UploadedItem:
        made = UploadedItem(id=id, **pending.model_dump(exclude={"key", "namesakes"}))
        self.made[pending.key], self.pending = made, None
        return made

    def forget(self, key: str) -> None:
        """With all that it holds."""
        self.made.pop(key, None)
        for child in [child for child, made in self.made.items() if made.parent == key]:
            self.forget(child)

    def save(self, path: Path) -> None:
        """Whole or not at all, and on the disk before the call that it announces."""
        draft = path.with_name(f".{path.name}.new")
        with draft.open("wb") as file:
            file.write(self.model_dump_json(indent=1).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def read_record(path: Path, site: str, source: Path) -> UploadRecord:
    """An empty one if there is no file. One that is not this deck's, at this site, is refused."""
    own = seen_from(path.parent, source)
    if not path.exists():
        return UploadRecord(site=site, source=own)
    record = _parsed(path)
    other = path.parent / record.source
    if record.site != site:
        raise other_record_error(path, "another address than this run's (see TGC_API_URL)")
    if other.exists() and not other.samefile(source):
        advice = f"If this deck has taken its place, change 'source' in the record to {own}."
        raise other_record_error(path, f"another deck of this name, {other.resolve()}", advice)
    record.source = own
    return record


def other_record_error(path: Path, whose: str, advice: str = "") -> InputError:
    message = (
        f"This is the record of an upload for {whose}, so nothing was changed at the site. "
        f"For a separate upload, give it its own --out. {advice}"
    )
    return InputError("other-record", message.strip(), Place(str(path)))


def _parsed(path: Path) -> UploadRecord:
    line = None
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > _FORMAT:
            message = "A newer cardgen wrote this record. Update cardgen to carry on from it."
            raise InputError("bad-record", message, Place(str(path)))
        record = UploadRecord.model_validate(stored)
        things = [*record.made.values(), *filter(None, [record.pending])]
        if record.account and all(t.parent in record.made or not t.parent for t in things):
            return record
    except (ValueError, KeyError, TypeError) as error:
        line = getattr(error, "lineno", None)
    message = (
        "This record of an earlier upload is damaged, so nothing was changed at the site. "
        "Put back a copy of it, or move it away to start a new game."
    )
    raise InputError("bad-record", message, Place(str(path), line))


@contextmanager
def upload_lock(path: Path) -> Iterator[None]:
    """Two uploads at once would each make what the record lacks."""
    try:
        lock = FileLock(path.parent / ".cardgen" / "upload-lock").acquire(timeout=0)
    except Timeout:
        message = "Another upload of this deck is running. Wait for it to finish."
        raise InputError("upload-running", message, Place(str(path))) from None
    with lock:
        yield
