"""Opens a bitmap far enough to know its size, and that all of it can be printed."""

import math
import struct
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from cardgen.basics import limits
from cardgen.basics.cache import cached, digest_of, digest_of_file
from cardgen.basics.findings import InputError
from cardgen.drawing import Bitmap, BitmapFile, Rect
from cardgen.drawing.nodes import Drawer
from cardgen.render.decoding import opened, orientation, upright
from cardgen.render.photoshop import NotFlattenedError
from cardgen.render.pixel_modes import eight_bit, to_srgb

_KINDS = "PNG, JPEG, SVG, WebP, AVIF, GIF, BMP, TIFF, PSD or PDF"
_FAILURES = (OSError, SyntaxError, ValueError, EOFError, IndexError, RuntimeError, struct.error)
# How files of each kind start.
_ALWAYS_READ, _MOSTLY_READ = (b"\x89PNG", b"GIF8"), (b"II", b"MM", b"8BPS", b"\xff\xd8", b"BM")
_DRAWN_PPI = 600


def open_bitmap(source: Path | bytes, name: str) -> BitmapFile:
    """Examines the file. `name` starts the sentence of an error."""
    digest = digest_of(source) if isinstance(source, bytes) else digest_of_file(source)
    return BitmapFile(source, digest, *cached(f"bitmap {digest}", lambda: _examine(source, name)))


def image_of(png: bytes) -> Image.Image:
    with opened(png) as image:
        image.load()
    return image


def drawn_bitmap(draw: Drawer, key: str, box: Rect, doubts: tuple[str, ...] = ()) -> Bitmap:
    """A picture that has no pixels of its own. `key` must change whenever its look would."""
    area = max(box.width * box.height, 1)
    scale = min(_DRAWN_PPI / 72, math.sqrt(limits.PICTURE_PIXELS / area))
    width, height = (max(1, math.ceil(side * scale - 1e-6)) for side in (box.width, box.height))
    return Bitmap(BitmapFile(draw, digest_of(key), width, height, doubts=doubts), box)


def _examine(source: Path | bytes, name: str) -> tuple[int, int, bool, bool]:
    """Its width and height, and whether it is opaque and whether CMYK."""
    try:
        with opened(source) as image:
            width, height = image.size
            if width * height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (1, 1))
            image.load()
            to_srgb(eight_bit(image)(image.crop((0, 0, 1, 1))), image.info)
            size = upright((width, height), orientation(image))
            return *size, _is_opaque(image), image.mode == "CMYK"
    except Image.DecompressionBombError:
        message = f"{name} is over the limit of {limits.PICTURE_PIXELS // 10**6} megapixels."
        raise InputError("limit", message) from None
    except NotFlattenedError:
        fault = "holds only layers. Save it with 'Maximize Compatibility', or export a PNG"
    except _FAILURES as error:
        fault = _fault(_start_of(source), error)
    raise InputError("bad-picture", f"{name} {fault}.")


def _fault(start: bytes, error: Exception) -> str:
    """A file is called damaged only where it is sure to be."""
    if start.startswith(_ALWAYS_READ) or "truncated" in str(error).lower():
        return "is damaged or cut short. Save it again"
    if isinstance(error, UnidentifiedImageError) and not start.startswith(_MOSTLY_READ):
        return f"is not a kind of picture that cardgen reads ({_KINDS}). Export it as a PNG"
    return "is incomplete, or saved in a rare way that cardgen cannot read. Export it as a PNG"


def _is_opaque(image: Image.Image) -> bool:
    if image.mode in ("RGBA", "LA"):
        return not any(image.getchannel("A").histogram()[:255])
    return not image.has_transparency_data


def _start_of(source: Path | bytes) -> bytes:
    if isinstance(source, bytes):
        return source[:4]
    with source.open("rb") as file:
        return file.read(4)
