"""A lossless PNG writer. The Up filter with ISA-L is many times as fast as Pillow's encoder."""

import struct

from isal import isal_zlib
from PIL import Image, ImageChops

_UP = 2
_STRIP = 250_000  # Bytes at a time. Whole pictures would spend longer in page faults than in work.
# Unless its first bytes are flushed alone, ISA-L's level 1 depends on where it lies in memory,
# and about one picture in a thousand comes out as different bytes of the same pixels.
_PRIMER = 16
_PIXELS_PER_METRE = 11811  # 300 an inch


def deflated_rows(samples: bytes | bytearray, height: int) -> bytes:
    """Each row as its difference from the row above, behind PNG's filter byte, all deflated."""
    length = len(samples) // height
    plane = Image.frombuffer("L", (length, height), samples, "raw", "L", 0, 1)
    deflater, parts, step = isal_zlib.compressobj(1), [], max(1, _STRIP // length)
    for top in range(0, height, step):
        rows, above = (Image.new("L", (1 + length, min(step, height - top))) for _ in range(2))
        rows.paste(plane, (1, -top))
        above.paste(plane, (1, 1 - top))
        difference = ImageChops.subtract_modulo(rows, above)
        difference.paste(_UP, (0, 0, 1, rows.height))
        filtered = difference.tobytes()
        if not top:
            parts += [deflater.compress(filtered[:_PRIMER]), deflater.flush(isal_zlib.Z_SYNC_FLUSH)]
            filtered = filtered[_PRIMER:]
        parts.append(deflater.compress(filtered))
    return b"".join([*parts, deflater.flush()])


def encode_png(image: Image.Image) -> bytes:
    """An RGB image as an opaque PNG marked 300 ppi."""
    return png_of_samples(image.size, image.tobytes())


def png_of_samples(size: tuple[int, int], rgb: bytes | bytearray) -> bytes:
    parts = [b"\x89PNG\r\n\x1a\n"]
    for kind, data in (
        (b"IHDR", struct.pack(">IIBBBBB", *size, 8, 2, 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", _PIXELS_PER_METRE, _PIXELS_PER_METRE, 1)),
        (b"IDAT", deflated_rows(rgb, size[1])),
        (b"IEND", b""),
    ):
        checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
        parts += [struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)]
    return b"".join(parts)
