"""The records of a workbook in Excel's old format, and the picture files that they hold.

The formats are Microsoft's MS-XLS and MS-ODRAW. No kept library reads their pictures.
"""

import io
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

CONTINUE, BITMAP = 0x3C, 0x7F
_START, _END, _DRAWING_GROUP = 0x809, 0x0A, 0xEB
_GROUP, _STORE = 0xF000, 0xF001
_SUFFIXES = {0xF01D: "jpeg", 0xF02A: "jpeg", 0xF01E: "png", 0xF01F: "bmp", 0xF029: "tiff"}
_ENTRY_HEAD, _NAME_LENGTH_AT, _CHECKSUM = 36, 33, 16
_IS_BITMAP = b"\x09\x00"


class Record(NamedTuple):
    kind: int
    body: bytes
    offset: int


class Part(NamedTuple):
    """A record of a drawing. What `instance` means depends on its kind."""

    kind: int
    instance: int
    body: bytes


def stream_of(workbook: bytes) -> bytes:
    """Raises ValueError."""
    from xlrd.compdoc import SIGNATURE, CompDoc, CompDocError

    if not workbook.startswith(SIGNATURE):
        return workbook
    try:
        document = CompDoc(workbook, logfile=io.StringIO(), ignore_workbook_corruption=True)
        return bytes(document.get_named_stream("Workbook") or document.get_named_stream("Book"))
    except (CompDocError, AssertionError, LookupError, TypeError, struct.error) as error:
        raise ValueError(error) from None


def records(stream: bytes, offset: int = 0) -> Iterator[Record]:
    """Those of the sheet that starts there, but not of the charts within it."""
    depth = 0
    while offset + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, offset)
        depth += kind == _START
        if depth == 1:
            yield Record(kind, stream[offset + 4 : offset + 4 + size], offset)
        depth -= kind == _END
        if depth <= 0:
            return
        offset += 4 + size


def parts(drawing: bytes) -> Iterator[Part]:
    offset = 0
    while offset + 8 <= len(drawing):
        head, kind, size = struct.unpack_from("<HHI", drawing, offset)
        yield Part(kind, head >> 4, drawing[offset + 8 : offset + 8 + size])
        offset += 8 + size


def pictures_of(stream: bytes) -> dict[str, bytes]:
    """By name: `image2.png` is the second in the store, and `bitmap1.bmp` the first in a sheet."""
    pictures = {}
    groups = (part for part in parts(_drawing_group(stream)) if part.kind == _GROUP)
    stores = (part for group in groups for part in parts(group.body) if part.kind == _STORE)
    entries = (entry for store in stores for entry in parts(store.body))
    for number, entry in enumerate(entries, 1):
        with suppress(LookupError, struct.error):  # A metafile, or a picture that is cut short.
            suffix, data = _stored_picture(entry.body)
            pictures[f"image{number}.{suffix}"] = data
    for number, body in enumerate(bitmaps_in_sheets(stream).values(), 1):
        if body.startswith(_IS_BITMAP):
            pictures[f"bitmap{number}.bmp"] = _as_bmp(body[8:])
    return pictures


def bitmaps_in_sheets(stream: bytes) -> dict[int, bytes]:
    """By offset. Excel 95 and some libraries keep each picture in its sheet."""
    pieces: dict[int, list[bytes]] = {}
    offset, current = 0, None
    while offset + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, offset)
        if kind != CONTINUE:
            current = pieces.setdefault(offset, []) if kind == BITMAP else None
        if current is not None:
            current.append(stream[offset + 4 : offset + 4 + size])
        offset += 4 + size
    return {start: b"".join(each) for start, each in pieces.items()}


def _drawing_group(stream: bytes) -> bytes:
    pieces, is_inside = [], False
    for kind, body, _ in records(stream):
        if is_inside := kind == _DRAWING_GROUP or (is_inside and kind == CONTINUE):
            pieces.append(body)
    return b"".join(pieces)


def _stored_picture(entry: bytes) -> tuple[str, bytes]:
    start = _ENTRY_HEAD + entry[_NAME_LENGTH_AT]
    head, kind, size = struct.unpack_from("<HHI", entry, start)
    if start + 8 + size > len(entry):
        raise LookupError
    checksums = 2 if head & 0x10 else 1
    data = entry[start + 8 + checksums * _CHECKSUM + 1 : start + 8 + size]
    return _SUFFIXES[kind], _as_bmp(data) if _SUFFIXES[kind] == "bmp" else data


def _as_bmp(bitmap: bytes) -> bytes:
    """With no offset given, Pillow looks for the pixels just after the palette."""
    return struct.pack("<2sI8x", b"BM", 14 + len(bitmap)) + bitmap
