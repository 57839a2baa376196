"""Saves edited files: all or none, each whole, and never over someone else's change."""

import errno
import os
import secrets
import shutil
import stat
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from cardgen.basics.cache import digest_of
from cardgen.basics.findings import InputError, Place
from cardgen.sources.text_file import read_bytes

_SAVING = threading.Lock()


def content_of(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None


def version_of(path: Path) -> str:
    """Stands for the file as it is now. Take it before reading, and give it to `prepare`."""
    return version(content_of(path))


def version(content: bytes | None) -> str:
    return "" if content is None else digest_of(content)


def changed_meanwhile(path: Path) -> InputError:
    message = "Something else has changed this file since it was read, so it was left as it is."
    return InputError("changed-meanwhile", message, Place(str(path)))


@dataclass(frozen=True)
class Change:
    """The bytes of each file that differs, `before` and `after`. None stands for no file."""

    before: Mapping[Path, bytes | None]
    after: Mapping[Path, bytes | None]

    def reversed(self) -> "Change":
        return Change(self.after, self.before)

    @property
    def versions(self) -> dict[Path, str]:
        """Those of the files once it is saved."""
        return {path: version(content) for path, content in self.after.items()}

    def save(self) -> None:
        """Every file is written beside itself first, so a full disk stops it in time."""
        drafts: dict[Path, Path | None] = {}
        with _SAVING:
            try:
                for path, content in self.after.items():
                    _check_writable(path)
                    drafts[path] = _draft(path, content)
                for path, content in self.before.items():
                    if content_of(path) != content:
                        raise changed_meanwhile(path)
                self._put_in_place(drafts)
            finally:
                for draft in filter(None, drafts.values()):
                    draft.unlink(missing_ok=True)

    def _put_in_place(self, drafts: Mapping[Path, Path | None]) -> None:
        done = []
        try:
            for path, draft in drafts.items():
                _replace(path, draft)
                done.append(path)
        except InputError:
            for path in done:
                _replace(path, _draft(path, self.before[path]))
            raise


def _check_writable(path: Path) -> None:
    """A spreadsheet program that has the file open would save its own copy over the edit."""
    if not path.exists():
        return
    real, place = path.resolve(), Place(str(path))
    if not (real.stat().st_mode & stat.S_IWUSR and os.access(real, os.W_OK)):
        raise InputError("read-only", "This file is read-only, so it was left as it is.", place)
    for program, mark in (("Excel", f"~${real.name}"), ("LibreOffice", f".~lock.{real.name}#")):
        if real.with_name(mark).exists():
            message = f"This is open in {program}. Close it there, or if it is not, delete {mark}."
            raise InputError("locked", message, place)


def _draft(path: Path, content: bytes | None) -> Path | None:
    if content is None:
        return None
    real = path.resolve()
    draft = real.with_name(f".cardgen-{secrets.token_hex(4)}.new")
    with _explaining(path):
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                with suppress(OSError):  # The file is new, or its disk keeps no permissions.
                    shutil.copymode(real, draft)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        except BaseException:
            draft.unlink(missing_ok=True)
            raise
    return draft


def _replace(path: Path, draft: Path | None) -> None:
    with _explaining(path):
        if draft:
            draft.replace(path.resolve())
        else:
            path.unlink()


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            code, message = "disk-full", "The disk is full, so this file was left as it is."
        else:
            code = "file-system"
            message = (
                f"This cannot be written ({error.strerror}). Close it, if a program has it open."
            )
        raise InputError(code, message, Place(str(path))) from None
