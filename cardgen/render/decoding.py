"""A picture's file as pixels: upright, of the size asked for, and in sRGB or as inks."""

import io
import math
import warnings
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import ExifTags, Image, ImageFilter, PngImagePlugin

from cardgen.basics.cache import digest_of_file
from cardgen.basics.findings import InputError
from cardgen.drawing import BitmapFile
from cardgen.drawing.nodes import Crop
from cardgen.render import photoshop
from cardgen.render.pixel_modes import eight_bit, is_srgb, to_srgb

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "JPEG2000")
_STRIP = 8_000_000  # Pixels at a time, so that a huge picture is never in memory twice.
_SPREAD = 2  # Pixels
_REMEMBERED = 24_000_000  # Pixels
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
# Editors keep a picture's history in its text, and Pillow would refuse over 1 MB of that.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


class Pixels(NamedTuple):
    colour: Image.Image
    alpha: Image.Image | None = None
    is_from_jpeg: bool = False

    def resized(self, scale: float) -> "Pixels":
        size = math.ceil(self.colour.width * scale), math.ceil(self.colour.height * scale)
        colour, alpha = _apart(self.together().resize(size, Image.Resampling.LANCZOS))
        return Pixels(colour, alpha, self.is_from_jpeg)

    def together(self) -> Image.Image:
        if not self.alpha:
            return self.colour
        return Image.merge("RGBA", [*self.colour.split(), self.alpha])


@contextmanager
def opened(source: Path | bytes) -> Iterator[Image.Image]:
    """The picture in a file.

    Pillow's warnings, which concern odd metadata and size, are silenced meanwhile.
    """
    file: BinaryIO = io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")
    with file, warnings.catch_warnings(action="ignore"):
        is_photoshop = file.read(4) == photoshop.SIGNATURE
        file.seek(0)
        yield photoshop.flattened(file) if is_photoshop else Image.open(file, formats=_FORMATS)


def orientation(image: Image.Image) -> int:
    """The turn that is still to be made once it is loaded. Pillow itself turns a TIFF."""
    try:
        turn = 1 if image.format == "TIFF" else image.getexif().get(ExifTags.Base.Orientation)
    except (OSError, SyntaxError, ValueError):
        return 1  # Viewers ignore broken EXIF too.
    return turn if turn in _TURNS else 1


def upright(size: tuple[int, int], turn: int) -> tuple[int, int]:
    return (size[1], size[0]) if turn in _SIDEWAYS else size


def plain_jpeg(file: BitmapFile) -> bytes | None:
    """Its bytes, if a PDF can hold them as they are."""
    if callable(file.source):
        return None
    with opened(_unchanged(file.source, file.digest)) as image:
        if image.format not in ("JPEG", "MPO") or image.mode != "RGB":
            return None
        if orientation(image) != 1 or not is_srgb(image.info.get("icc_profile")):
            return None
    return file.source if isinstance(file.source, bytes) else file.source.read_bytes()


def decode(
    file: BitmapFile, size: tuple[int, int], keep_inks: bool = False, crop: Crop | None = None
) -> Pixels:
    """Its pixels. `crop` is the part wanted, once it is upright and of that size."""
    if callable(file.source):
        colour, alpha = _apart(file.source(size, crop or (0, 0, *size)))
        return Pixels(colour if keep_inks and file.is_cmyk else to_srgb(colour, {}), alpha)
    with opened(_unchanged(file.source, file.digest)) as original:
        if original.width * original.height > _STRIP:
            shrunk = 2 * size[0] / file.width
            original.draft(None, (int(original.width * shrunk), int(original.height * shrunk)))
        original.load()
        turn, about = orientation(original), original.info
        is_from_jpeg = original.format in ("JPEG", "MPO")
        image = _resampled(original, upright(size, turn))
    del original
    if turn in _TURNS:
        image = image.transpose(_TURNS[turn])
    if crop:
        with warnings.catch_warnings(action="ignore"):
            image = image.crop(crop)
    colour, alpha = _apart(image)
    del image
    if not (keep_inks and colour.mode == "CMYK"):
        colour = to_srgb(colour, about)
    return Pixels(colour, alpha, is_from_jpeg)


_recent: dict[Hashable, Pixels] = {}


def decode_again(
    file: BitmapFile, size: tuple[int, int], keep_inks: bool, crop: Crop | None
) -> Pixels:
    """The same, for when card after card may show one picture."""
    key = file, size, keep_inks, crop
    _recent[key] = pixels = _recent.pop(key, None) or decode(*key)
    while sum(math.prod(held.colour.size) for held in _recent.values()) > _REMEMBERED:
        del _recent[next(iter(_recent))]
    return pixels


def _unchanged(source: Path | bytes, digest: str) -> Path | bytes:
    if isinstance(source, Path):
        require_unchanged(source, digest)
    return source


def require_unchanged(path: Path, digest: str) -> None:
    if not path.is_file() or digest_of_file(path) != digest:
        raise InputError("changed", f"{path} changed while cardgen ran. Run it again.")


def _resampled(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Colour and alpha shrink together, so that hidden colours leave no fringe."""
    convert = eight_bit(image)
    if image.size == size:
        return convert(image)
    # Lanczos overshoots at an edge, which would add ink that the artist did not.
    method = Image.Resampling.HAMMING if image.mode == "CMYK" else Image.Resampling.LANCZOS
    ratio = image.height / size[1]
    rows, reach = max(1, int(_STRIP / image.width / ratio)), 4 * math.ceil(ratio)
    whole = Image.new(convert(image.crop((0, 0, 1, 1))).mode, size)
    for row in range(0, size[1], rows):
        height = min(rows, size[1] - row)
        start, end = row * ratio, min((row + height) * ratio, image.height)
        top, bottom = max(0, int(start) - reach), min(image.height, int(end) + reach)
        strip = convert(image.crop((0, top, image.width, bottom)))
        box = 0, start - top, image.width, end - top
        whole.paste(strip.resize((size[0], height), method, box, reducing_gap=2), (0, row))
    return whole


def _apart(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    if image.mode not in ("RGBA", "LA"):
        return image, None
    alpha = image.getchannel("A")
    if not any(alpha.histogram()[:255]):
        return image.convert(image.mode[:-1]), None
    return _with_colour_spread(image, alpha).convert(image.mode[:-1]), alpha


def _with_colour_spread(image: Image.Image, alpha: Image.Image) -> Image.Image:
    """A viewer smooths colour and alpha apart, so a clear pixel needs its neighbours' colour.

    What was erased to make it clear is thereby gone.
    """
    rows = max(1, _STRIP // image.width)
    for top in range(0, image.height, rows):
        box = 0, max(top - _SPREAD, 0), image.width, min(top + rows + _SPREAD, image.height)
        if (stencil := alpha.crop(box)).histogram()[0]:
            weighted = image.crop(box).convert(image.mode[:-1] + "a")
            around = weighted.filter(ImageFilter.BoxBlur(_SPREAD)).convert(image.mode)
            around.putalpha(0)
            image.paste(around, box, stencil.point(lambda value: 0 if value else 255))
    return image
