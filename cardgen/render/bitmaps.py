"""Embeds pictures: no finer than needed, and in a saved PDF only the part that is seen."""

import io
import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PIL import Image

from cardgen.basics.cache import cached
from cardgen.basics.workers import in_batches
from cardgen.drawing import BitmapFile, Rect
from cardgen.drawing.nodes import Crop
from cardgen.render.colours import SRGB, Colours
from cardgen.render.decoding import Pixels, decode, decode_again, plain_jpeg
from cardgen.render.objects import Stream, numbers, stream
from cardgen.render.png import deflated_rows

WHOLE = Rect(0, 0, 1, 1)
_LARGE = 16_000_000  # Pixels. Past this, memory matters more than a whole factor's sharpness.
_WORTH_CROPPING, _WORTH_SHRINKING = 0.8, 0.85
_MARGIN = 4  # Pixels kept round what is seen, for a reader's smoothing.
_PHOTOGRAPH_QUALITY, _RECODED_QUALITY = 90, 95
_SMALL_FILE, _SMALL_PICTURE = 30_000, 40_000  # Bytes, and pixels.
_BAND = 16  # Rows of a sample.
_PHOTOGRAPH_BYTES = 0.7  # For each pixel, when deflated. A photograph takes from 1 to 2.5.
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


class Quality(NamedTuple):
    """Without `lossless`, a picture that is like a photograph becomes a JPEG."""

    compress: bool = True
    lossless: bool = False
    ppi: float = 300
    colours: Colours = SRGB


class PictureUse(NamedTuple):
    """`scale` is the share of the picture's width in pixels that would be fine enough."""

    file: BitmapFile
    scale: float
    window: Rect = WHOLE
    colours: Colours = SRGB

    @property
    def factor(self) -> int:
        """The whole factor by which the picture can shrink."""
        return max(1, int(1 / max(self.scale, 1e-6) + 1e-9))

    def joined(self, other: "PictureUse") -> "PictureUse":
        window = Rect.around([*self.window.corners, *other.window.corners])
        return PictureUse(self.file, max(self.scale, other.scale), window, self.colours)

    def size(self, scale: float) -> tuple[int, int]:
        width, height = (int(side * scale + 1e-6) for side in (self.file.width, self.file.height))
        return max(1, width), max(1, height)


def _is_large(use: PictureUse) -> bool:
    return math.prod(use.size(1 / use.factor)) > _LARGE


def is_costly(use: PictureUse) -> bool:
    """Whether it is worth cropping even for a PDF that is only to be rasterised."""
    return callable(use.file.source) or _is_large(use)


def embed_all(uses: Sequence[PictureUse], quality: Quality) -> Iterator[Stream]:
    """For each, an object that fills the unit square."""
    if not quality.compress:
        return (_embed(use, quality) for use in uses)
    return in_batches(partial(_embed_some, quality), uses)


def _embed_some(quality: Quality, uses: Sequence[PictureUse]) -> list[Stream]:
    if quality.lossless:  # Too large to be worth keeping.
        return [_embed(use, quality) for use in uses]
    return [cached(f"picture {use} {quality}", partial(_embed, use, quality)) for use in uses]


def _size(use: PictureUse, quality: Quality) -> tuple[int, int]:
    if callable(use.file.source):
        # It was drawn twice as fine as a photograph need be, for the sake of its lines.
        finest = use.size(1 / PictureUse(use.file, 2 * use.scale).factor)
        if quality.compress or math.prod(finest) * math.prod(use.window[2:]) <= _LARGE:
            return finest
    if _is_large(use) and use.scale < _WORTH_SHRINKING:
        return use.size(use.scale)
    return use.size(1 / use.factor)


def _embed(use: PictureUse, quality: Quality) -> Stream:
    file, size = use.file, _size(use, quality)
    crop = None
    if quality.compress or is_costly(use):
        crop = _crop(use.window, size)
    jpeg = plain_jpeg(file) if size == (file.width, file.height) else None
    if jpeg and use.colours == SRGB and _serves_as_it_is(jpeg, use, quality):
        return Stream(_describe(size, "RGB") | {"Filter": "/DCTDecode"}, jpeg)
    read = decode if quality.compress else decode_again
    pixels = read(file, size, use.colours.knows_inks, crop)
    pixels = pixels._replace(colour=use.colours.of_picture(pixels.colour))
    image = _compressed(pixels, use.scale * file.width / size[0], file, quality)
    return _placed(image, crop, size) if crop else image


def _serves_as_it_is(jpeg: bytes, use: PictureUse, quality: Quality) -> bool:
    """Coding a JPEG again loses a little, so it is done only to save much."""
    if not quality.compress:
        return not _is_large(use)
    needed = math.prod(use.size(min(use.scale, 1))) * use.window.width * use.window.height
    return quality.lossless or len(jpeg) < max(needed / 2, _SMALL_FILE)


def _crop(window: Rect, size: tuple[int, int]) -> Crop | None:
    if window.width * window.height > _WORTH_CROPPING:
        return None
    left, top, right, bottom = (
        share * side for share, side in zip((*window[:2], window.right, window.bottom), size * 2)
    )
    return (
        max(0, int(left) - _MARGIN),
        max(0, int(top) - _MARGIN),
        min(size[0], int(right) + 1 + _MARGIN),
        min(size[1], int(bottom) + 1 + _MARGIN),
    )


def _placed(image: Stream, crop: Crop, size: tuple[int, int]) -> Stream:
    left, top, right, bottom = (edge / side for edge, side in zip(crop, size * 2))
    place = numbers(right - left, 0, 0, bottom - top, left, 1 - bottom)
    form = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[0 0 1 1]"}
    return Stream(form | {"Resources": {"XObject": {"P": image}}}, f"{place} cm /P Do".encode())


def _compressed(pixels: Pixels, spare: float, file: BitmapFile, quality: Quality) -> Stream:
    """`spare` is the scale to which it could still shrink."""
    may_lose = quality.compress and (pixels.is_from_jpeg or not quality.lossless)
    if may_lose and pixels.colour.mode == "RGB" and _is_like_a_photograph(pixels.colour):
        if not quality.lossless and not callable(file.source) and spare < _WORTH_SHRINKING:
            pixels = pixels.resized(spare)
        level = _RECODED_QUALITY if quality.lossless else _PHOTOGRAPH_QUALITY
        pixels.colour.save(jpeg := io.BytesIO(), "JPEG", quality=level, subsampling=0)
        entries = _describe(pixels.colour.size, "RGB") | {"Filter": "/DCTDecode"}
        image = Stream(entries, jpeg.getvalue())
    else:
        image = _samples(pixels.colour, quality.compress)
    if pixels.alpha:
        image.entries["SMask"] = _samples(pixels.alpha, quality.compress)
    return image


def _is_like_a_photograph(image: Image.Image) -> bool:
    """Line art and flat colour, which a JPEG would blur, take little room as they are."""
    width, height = image.size
    if width * height < _SMALL_PICTURE:
        return False
    tops = range(0, height, 8 * _BAND)
    bands = [image.crop((0, top, width, min(top + _BAND, height))) for top in tops]
    rows = sum(band.height for band in bands)
    stored = len(deflated_rows(b"".join(band.tobytes() for band in bands), rows))
    return stored > _PHOTOGRAPH_BYTES * width * rows


def _describe(size: tuple[int, int], mode: str) -> dict[str, Any]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": size[0],
        "Height": size[1],
        "BitsPerComponent": 8,
        "ColorSpace": _SPACES[mode],
    }


def _samples(image: Image.Image, compress: bool) -> Stream:
    entries = _describe(image.size, image.mode)
    if not compress:
        return Stream(entries, image.tobytes())
    predictor = {"Predictor": 12, "Colors": len(image.mode), "Columns": image.width}
    rows = deflated_rows(image.tobytes(), image.height)
    return stream(rows, False, Filter="/FlateDecode", DecodeParms=predictor, **entries)
