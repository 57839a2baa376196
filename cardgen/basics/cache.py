"""The one cache: work that is slow to redo, by a key made from all that it depends on.

It lies in the user's cache folder, never beside a deck, so no stranger's file is unpickled.
An entry that is missing, damaged or unwritable only costs time.
"""

import hashlib
import os
import pickle
import secrets
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from isal.isal_zlib import crc32
from platformdirs import user_cache_path

Value = TypeVar("Value")

_USUAL_MEGABYTES = 1000
_BLOCK = 4096  # The least that a file takes on a disk.
_CHECKSUM = 4  # Bytes, at the start of an entry.
_TALLY = "tally"  # Holds a byte for each block written since the cache was last trimmed.
_MOST_SHELVED = 50_000  # Entries that a Shelf can find. The oldest are forgotten.
CLOCK_STEP = 2  # Seconds. Two saves this close together may get the same time on some disks.


def digest_of(content: bytes | str) -> str:
    data = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:24]


@cache
def fingerprint() -> str:
    """Tells one build of cardgen, with the libraries installed beside it, from any other."""
    sources = sorted(
        (entry.name, entry.stat().st_size, entry.stat().st_mtime_ns)
        for entry in _files_in(str(Path(__file__).parents[1]))
    )
    pillow = find_spec("PIL")
    libraries = Path(pillow.origin).parents[1] if pillow and pillow.origin else Path()
    versions = sorted(path.name for path in libraries.glob("*.dist-info"))
    return digest_of(f"{sources}{sys.version}{versions}")


def _files_in(folder: str) -> Iterator[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry
            elif entry.name not in ("__pycache__", "shipped"):
                yield from _files_in(entry.path)


def recall(key: str) -> Any:
    """What was kept under `key` by this very build, or None."""
    path = _path_of(key)
    try:
        entry = memoryview(path.read_bytes())
    except OSError:
        return None
    if entry[:_CHECKSUM] != _checksum(path, entry[_CHECKSUM:]):
        return None
    with suppress(OSError):
        os.utime(path)
    return pickle.loads(entry[_CHECKSUM:])


def keep(key: str, value: object) -> None:
    path, data = _path_of(key), pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    headroom = _bound() // 8
    if len(data) > headroom:
        return
    draft = path.with_suffix(f".{secrets.token_hex(4)}.entry")
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.writelines([_checksum(path, data), data])
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        with (path.parent / _TALLY).open("ab") as tally:
            tally.write(b"." * (1 + len(data) // _BLOCK))
            written = tally.tell() * _BLOCK
        if written > headroom:
            _trim(path.parent, _bound() - 2 * headroom)


def cached(key: str, make: Callable[[], Value]) -> Value:
    """`key` must change whenever what `make` gives would. That must pickle. None is not kept."""
    value: Value = recall(key)
    if value is None and (value := make()) is not None:
        keep(key, value)
    return value


class Shelf:
    """Many small entries, which are kept in batches, since a file for each would be slow.

    An index says which batch holds each one. It is saved as the `with` block ends.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._index: dict[str, str] = recall(name) or {}
        self._batches: dict[str, dict[str, Any]] = {}
        self._has_grown = False

    def __enter__(self) -> "Shelf":
        return self

    def __exit__(self, *_: object) -> None:
        if self._has_grown:
            oldest = max(0, len(self._index) - _MOST_SHELVED)
            keep(self._name, dict(islice(self._index.items(), oldest, None)))

    def recall(self, key: str) -> Any:
        if not (batch := self._index.get(digest := digest_of(key))):
            return None
        if batch not in self._batches:
            self._batches[batch] = recall(f"{self._name} {batch}") or {}
        return self._batches[batch].get(digest)

    def keep(self, entries: Mapping[str, object]) -> None:
        """As one batch."""
        if by_digest := {digest_of(key): value for key, value in entries.items()}:
            batch = digest_of("".join(by_digest))
            keep(f"{self._name} {batch}", by_digest)
            self._index |= dict.fromkeys(by_digest, batch)
            self._has_grown = True


def _bound() -> int:
    given = os.environ.get("CARDGEN_CACHE_MB", "").strip()
    return 1_000_000 * (int(given) if given.isdecimal() else _USUAL_MEGABYTES)


def cache_folder() -> Path:
    return _folder(os.environ.get("CARDGEN_CACHE"))


def _path_of(key: str) -> Path:
    return cache_folder() / f"{digest_of(fingerprint() + key)}.entry"


@cache
def _folder(given: str | None) -> Path:
    return Path(given) if given else user_cache_path("cardgen", appauthor=False)


def _checksum(path: Path, data: bytes | memoryview) -> bytes:
    """It covers the name too, so that one entry cannot pass for another."""
    return crc32(data, crc32(path.name.encode())).to_bytes(_CHECKSUM)


def _trim(folder: Path, room: int) -> None:
    """Keeps the entries that were used last."""
    (folder / _TALLY).write_bytes(b"")
    entries = []
    for path in folder.glob("*.entry"):
        with suppress(OSError):  # Another run may be trimming too.
            status = path.stat()
            entries.append((status.st_mtime_ns, status.st_size, path))
    for _, size, path in sorted(entries, reverse=True):
        room -= _BLOCK * (1 + size // _BLOCK)
        if room < 0:
            with suppress(OSError):
                path.unlink()


def digest_of_file(path: Path) -> str:
    """The same as `digest_of` its bytes, which are read again only if it may have changed."""
    status = path.stat()
    if time.time() - max(status.st_mtime, status.st_ctime) < CLOCK_STEP:
        return _digest_read(path)
    return _remembered(path.absolute(), status.st_mtime_ns, status.st_ctime_ns, status.st_size)


@lru_cache(maxsize=8192)
def _remembered(path: Path, *stamp: int) -> str:
    return _digest_read(path)


def _digest_read(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:24]
