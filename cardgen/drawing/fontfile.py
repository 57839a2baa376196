"""Opens a FontFile for HarfBuzz, once in each process."""

import io
from functools import lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardgen.basics.cache import cached, digest_of
from cardgen.drawing.nodes import FontFile

_WEB_SIGNATURES = (b"wOFF", b"wOF2")


@lru_cache(maxsize=128)
def open_font(file: FontFile) -> Any:
    font = hb.Font(hb.Face(hb.Blob(font_bytes(file.path)), file.index))
    if file.variations:
        font.set_variations(dict(file.variations))
    return font


def font_bytes(path: Path) -> bytes:
    """HarfBuzz cannot read WOFF or WOFF2, so those are unpacked."""
    data = path.read_bytes()
    if data.startswith(_WEB_SIGNATURES):
        return cached(f"web font {digest_of(data)}", lambda: _unpacked(data))
    return data


def _unpacked(data: bytes) -> bytes:
    """Empty if it is damaged, which HarfBuzz takes for a file with no font in it."""
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(plain := io.BytesIO())
    except Exception:  # fontTools, zlib and brotli each have their own, and some just assert.
        return b""
    return plain.getvalue()
