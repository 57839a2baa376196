"""A lossless PNG writer. The Up filter with ISA-L is many times as fast as Pillow's encoder."""

import struct

import numpy as np
from isal import isal_zlib
from PIL import Image

_UP = 2
_PIXELS_PER_METRE = 11811  # 300 an inch


def filtered_rows(image: Image.Image) -> memoryview:
    """Each row as its difference from the row above, behind PNG's filter byte."""
    pixels = np.asarray(image).reshape(image.height, -1)
    rows = np.empty((image.height, pixels.shape[1] + 1), np.uint8)
    rows[:, 0] = _UP
    rows[0, 1:] = pixels[0]
    np.subtract(pixels[1:], pixels[:-1], out=rows[1:, 1:])
    return rows.reshape(-1).data


def encode_png(image: Image.Image) -> bytes:
    """An RGB image as an opaque PNG marked 300 ppi."""
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", image.width, image.height, 8, 2, 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", _PIXELS_PER_METRE, _PIXELS_PER_METRE, 1)),
        (b"IDAT", isal_zlib.compress(filtered_rows(image), 1)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
        for kind, data in chunks
    )
