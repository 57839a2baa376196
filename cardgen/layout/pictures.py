"""Finds and opens what an image or icon names: a bitmap, an SVG or a painted scene."""

import hashlib
import io
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from PIL import ExifTags, Image

from cardgen import limits
from cardgen.drawing import Art, Bitmap, BitmapFile, Color, Group, Matrix, Node, Rect
from cardgen.findings import InputError, suggest
from cardgen.folders import Folders

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_FILE_NAME = re.compile(r"\.[A-Za-z]\w{1,4}$|://")
_SIDEWAYS = (5, 6, 7, 8)


class Picture(NamedTuple):
    """`draw` fills a box; its colour stands for an SVG's `currentColor`.

    A scene is painted to fit any box, so it has no shape of its own to keep.
    """

    draw: Callable[[Rect, Color], Node]
    aspect: float = 1.0
    bitmap: BitmapFile | None = None
    is_scene: bool = False


def open_bitmap(source: Path | bytes, name: str) -> BitmapFile:
    data = source if isinstance(source, bytes) else source.read_bytes()
    too_large = f"{name} is over the limit of {limits.PICTURE_PIXELS // 10**6} megapixels."
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        width, height = image.size
        if width * height > limits.PICTURE_PIXELS:
            raise InputError("limit", too_large)
        # Asking a PNG for EXIF that it lacks would decode it whole.
        has_exif = image.format != "PNG" or b"eXIf" in data
        if has_exif and image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS:
            width, height = height, width
        if image.format == "PNG":
            with warnings.catch_warnings(action="ignore"):
                Image.open(io.BytesIO(data)).verify()
        else:
            image.draft(None, (1, 1))
            image.load()
    except Image.DecompressionBombError:
        raise InputError("limit", too_large) from None
    except (OSError, SyntaxError, ValueError):
        message = f"{name} is damaged, or is not a PNG, JPEG or SVG picture."
        raise InputError("bad-picture", message) from None
    return BitmapFile(source, hashlib.sha256(data).hexdigest()[:24], width, height)


class Pictures:
    """Opens each picture once in a run."""

    def __init__(self, folders: Folders, ink: str) -> None:
        self._folders, self._ink = folders, ink
        self._opened: dict[str, Picture] = {}
        self._recipes: dict[str, Any] = {}

    @cached_property
    def icons(self) -> dict[str, Path]:
        folders = reversed(self._folders.search_path("art/icons"))
        files = (file for folder in folders for file in sorted(folder.glob("*")))
        return {file.stem: file for file in files if file.suffix.lower() in SUFFIXES}

    def icon(self, name: str) -> Picture:
        if name not in self.icons:
            raise InputError(
                "missing-file", f"There is no icon '{name}'.{suggest(name, self.icons)}"
            )
        if (key := f":{name}:") not in self._opened:
            self._opened[key] = _open_file(self._folders.permit(self.icons[name]))
        return self._opened[key]

    def picture(self, source: str | Mapping[str, Any]) -> Picture:
        if not is_file_name(source):
            return Picture(partial(_draw_scene, self._recipe(source), self._ink), is_scene=True)
        if (name := str(source)) not in self._opened:
            self._opened[name] = _open_file(self._folders.find(name, "art"))
        return self._opened[name]

    def palette(self, source: str | Mapping[str, Any], otherwise: Any = "") -> dict[str, str]:
        """A scene's colours by role. A file, or nothing, takes those of the scene `otherwise`."""
        recipe = self._recipe(source if source and not is_file_name(source) else otherwise)
        return {role: color.hex for role, color in recipe.palette.colors().items()}

    def _recipe(self, source: str | Mapping[str, Any]) -> Any:
        from cardgen.scenery import read_recipe

        if (key := repr(source)) not in self._recipes:
            self._recipes[key] = read_recipe(source, self._folders)
        return self._recipes[key]


def is_file_name(source: str | Mapping[str, Any]) -> bool:
    return isinstance(source, str) and bool(_FILE_NAME.search(source))


def _open_file(path: Path) -> Picture:
    if path.suffix.lower() == ".svg":
        from cardgen.layout.svg import open_svg

        return open_svg(path)
    file = open_bitmap(path.absolute(), f"'{path.name}'")
    return Picture(lambda box, _: Bitmap(file, box), file.width / file.height, file)


def _draw_scene(recipe: Any, ink: str, box: Rect, _: Color) -> Node:
    from cardgen.scenery import paint

    width, height = round(box.width, 2), round(box.height, 2)
    key = hashlib.sha256(repr((recipe, width, height, ink)).encode()).hexdigest()[:24]
    make: Callable[[], Sequence[Node]] = partial(paint, recipe, width, height, ink)
    return Group((Art(key, Rect(0, 0, width, height), make),), Matrix.move(box.x, box.y))
