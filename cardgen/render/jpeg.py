"""JPEGs for a PDF: with no metadata, and where one must be coded again, coded as it was."""

import io
import re
from typing import Any

from PIL import Image, JpegImagePlugin

from cardgen.render.decoding import opened

LARGEST_BLOCK = 16  # Pixels. A picture that is cut along its blocks loses nearly nothing.
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_END, _SCAN, _JFIF, _ADOBE = 0xD9, 0xDA, 0xE0, 0xEE
_BARE_JFIF = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_BARE_ADOBE = b"\xff\xee\0\x0eAdobe\0\x64\0\0\0\0"


def without_metadata(jpeg: bytes) -> bytes:
    """With no EXIF, XMP, thumbnail or comment, and nothing after its end, as phones put there."""
    kept, at, is_in_scan = [jpeg[:2]], 2, False
    while True:
        marker = _MARKER.search(jpeg, at)
        if is_in_scan:
            kept.append(jpeg[at : marker.start() if marker else None])
        if not marker or (kind := marker[0][1]) == _END:
            return b"".join([*kept, b"\xff\xd9"])
        at = marker.end() + int.from_bytes(jpeg[marker.end() : marker.end() + 2])
        segment, is_in_scan = jpeg[marker.start() : at], kind == _SCAN
        # These two say how its colours are coded.
        if kind == _JFIF and segment[4:9] == b"JFIF\0":
            kept.append(_BARE_JFIF)
        elif kind == _ADOBE and segment[4:9] == b"Adobe" and len(segment) > len(_BARE_ADOBE):
            kept.append(_BARE_ADOBE + segment[15:16])
        elif kind < _JFIF:
            kept.append(segment)


def coding_of(jpeg: bytes) -> dict[str, Any]:
    with opened(jpeg) as image:
        assert isinstance(image, JpegImagePlugin.JpegImageFile)
        sampling = max(JpegImagePlugin.get_sampling(image), 0)
        return {"qtables": image.quantization, "subsampling": sampling, "optimize": True}


def encode_jpeg(image: Image.Image, coding: dict[str, Any]) -> bytes:
    image.info = {}  # Pillow would carry a comment over.
    image.save(jpeg := io.BytesIO(), "JPEG", **coding)
    return jpeg.getvalue()
