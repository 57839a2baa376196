"""Which cell each picture lies over, in Excel's old format."""

import struct
from collections.abc import Iterable, Iterator
from itertools import pairwise

from cardgen.sources.grids import Address
from cardgen.sources.looks import home_of_picture
from cardgen.sources.xls_store import (
    BITMAP,
    CONTINUE,
    Record,
    bitmaps_in_sheets,
    parts,
    pictures_of,
    records,
    stream_of,
)

_SHEET, _DRAWING, _OBJECT, _TEXT = 0x85, 0xEC, 0x5D, 0x1B6
_SHAPES, _GROUP, _SHAPE = 0xF002, 0xF003, 0xF004
_FORM, _PROPERTIES, _ANCHOR = 0xF00A, 0xF00B, 0xF010
_PICTURE_FRAME, _PICTURE_NUMBER = 75, 0x104
_ACROSS, _DOWN = 1024, 256  # An anchor's units in a cell.
_WORKSHEET = b"\0"


class XlsPictures:
    def __init__(self, workbook: bytes) -> None:
        self._stream = stream = stream_of(workbook)
        self._names = {name.partition(".")[0]: name for name in pictures_of(stream)}
        self._bitmaps = {start: n for n, start in enumerate(bitmaps_in_sheets(stream), 1)}
        self._sheets = [
            int.from_bytes(body[:4], "little")
            for kind, body, _ in records(stream)
            if kind == _SHEET and body[5:6] == _WORKSHEET
        ]

    def records_of(self, sheet: int) -> list[Record]:
        return list(records(self._stream, self._sheets[sheet])) if self._sheets else []

    def over_cells(self, sheet: int) -> Iterator[tuple[Address, str]]:
        """A picture that cannot be read has no name. Damage to the drawing raises ValueError."""
        own = self.records_of(sheet)
        try:
            for before, record in pairwise(own):
                if (before.kind, record.kind) == (_OBJECT, BITMAP):
                    name = f"bitmap{self._bitmaps.get(record.offset)}"
                    yield _cell_of(before.body[10:]), self._names.get(name, "")
            for anchor, number in _pictures(_drawing_of(own)):
                yield _cell_of(anchor[2:]), self._names.get(f"image{number}", "")
        except (struct.error, RecursionError) as error:
            raise ValueError(error) from None


def _drawing_of(sheet: Iterable[Record]) -> bytes:
    """Excel goes on with a long drawing in CONTINUE records, which also hold its shapes' words."""
    pieces: list[bytes] = []
    is_inside, letters, styling = False, 0, 0
    for kind, body, _ in sheet:
        if kind != CONTINUE:
            is_inside = kind == _DRAWING or (bool(pieces) and kind in (_OBJECT, _TEXT))
            letters, styling = struct.unpack_from("<HH", body, 10) if kind == _TEXT else (0, 0)
            pieces += [body] if kind == _DRAWING else []
        elif letters > 0:
            letters -= (len(body) - 1) // (2 if body.startswith(b"\1") else 1)
        elif styling > 0:
            styling -= len(body)
        elif is_inside:
            pieces.append(body)
    drawing = b"".join(pieces)
    if drawing and struct.unpack_from("<H", drawing, 2)[0] != _SHAPES:
        raise ValueError("not a drawing")
    return drawing


def _pictures(drawing: bytes, outer: bytes = b"") -> Iterator[tuple[bytes, int]]:
    """The anchor and number of each. A group's first shape has the anchor for them all."""
    for index, part in enumerate(parts(drawing)):
        if part.kind in (_SHAPES, _GROUP):
            yield from _pictures(part.body, outer)
        elif part.kind == _SHAPE:
            own = {each.kind: each for each in parts(part.body)}
            anchor = outer or (own[_ANCHOR].body if _ANCHOR in own else b"")
            outer = outer if index else anchor
            number = 0
            if listed := own.get(_PROPERTIES):
                pairs = struct.iter_unpack("<HI", listed.body[: 6 * listed.instance])
                number = {key & 0x3FFF: value for key, value in pairs}.get(_PICTURE_NUMBER, 0)
            if number or (_FORM in own and own[_FORM].instance == _PICTURE_FRAME):
                yield anchor, number


def _cell_of(anchor: bytes) -> Address:
    column, across, row, down, last_column, _, last_row = struct.unpack_from("<7H", anchor)
    row = home_of_picture(row, last_row, down, _DOWN)
    return row + 1, home_of_picture(column, last_column, across, _ACROSS)
