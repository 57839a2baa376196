"""What font files hold, and which are shipped or installed."""

import os
import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardgen.basics.cache import digest_of
from cardgen.basics.folders import FONTS, on_read
from cardgen.drawing import FontFile
from cardgen.drawing.fontfile import font_bytes

_WEB_SUFFIXES = (".woff", ".woff2")
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", *_WEB_SUFFIXES)
COLOUR_TABLES = {"COLR", "CBDT", "sbix"}
_GLYPH_TABLES = {"glyf", "CFF ", "CFF2", *COLOUR_TABLES}
_FAMILY, _FULL_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 16
_CJK_EXTRA = "justmytype_intl_cjk"
_SYSTEM_FOLDERS = (
    "~/.local/share/fonts",
    "~/.fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    "$WINDIR/Fonts",
)


class Typeface(NamedTuple):
    """A font as chosen for a weight and slant, with what must be imitated."""

    file: FontFile
    thickened: bool = False
    slanted: bool = False


@dataclass(frozen=True)
class FontEntry:
    """One face of a font file."""

    path: Path
    stamp: tuple[int, int]
    index: int
    family: str
    full_name: str
    weight: float
    italic: bool
    width: float
    axes: tuple[tuple[str, float, float], ...]

    @cached_property
    def digest(self) -> str:
        return digest_of(self.path.read_bytes())

    def nearest(self, axis: str, wanted: float, otherwise: float) -> float:
        ranges = (min(max(wanted, low), high) for tag, low, high in self.axes if tag == axis)
        return next(ranges, otherwise)

    def distance(self, weight: float, italic: bool) -> tuple[float, ...]:
        return (
            abs(self.nearest("ital", italic, self.italic) - italic),
            abs(self.width - 100),
            abs(self.nearest("wght", weight, self.weight) - weight),
        )

    def typeface(self, weight: float, italic: bool) -> Typeface:
        settings = {
            "wght": self.nearest("wght", weight, self.weight),
            "ital": self.nearest("ital", italic, self.italic),
        }
        variations = tuple((tag, settings[tag]) for tag, _, _ in self.axes if tag in settings)
        return Typeface(
            FontFile(self.path, self.digest, self.index, variations),
            thickened=weight >= 600 > settings["wght"],
            slanted=italic and not settings["ital"],
        )


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def is_web_font(path: Path) -> bool:
    return path.suffix.lower() in _WEB_SUFFIXES


def blob_of(path: Path) -> Any:
    """The file is mapped, not read, unless it must be unpacked."""
    return hb.Blob(font_bytes(path)) if is_web_font(path) else hb.Blob.from_file_path(str(path))


@lru_cache(maxsize=8192)
def _read_entries(path: Path, stamp: tuple[int, int]) -> list[FontEntry]:
    blob, entries = blob_of(path), []
    for index in range(min(hb.Face(blob).count, 100)):
        face = hb.Face(blob, index)
        if not _GLYPH_TABLES & set(face.table_tags):
            continue
        style = hb.Font(face).get_style_value
        entries.append(
            FontEntry(
                path,
                stamp,
                index,
                face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or path.stem,
                face.get_name(_FULL_NAME) or path.stem,
                style(hb.StyleTag.WEIGHT),
                bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
                style(hb.StyleTag.WIDTH),
                tuple((axis.tag, axis.min_value, axis.max_value) for axis in face.axis_infos),
            )
        )
    return entries


def entries_of(path: Path) -> list[FontEntry]:
    status = path.stat()
    return _read_entries(path.absolute(), (status.st_mtime_ns, status.st_size))


def font_files(*paths: Path) -> list[Path]:
    """The fonts among `paths`. A web font is left out if it is there in another format."""
    files = [path for path in paths if path.suffix.lower() in SUFFIXES and path.is_file()]
    plain = [file for file in files if not is_web_font(file)]
    stems = {file.stem for file in plain}
    web = {file.stem: file for file in reversed(files) if file.stem not in stems}
    return plain + sorted(web.values())


def fonts_under(folder: Path) -> list[Path]:
    return font_files(*sorted(folder.glob("**/*")))


@cache
def shipped() -> list[FontEntry]:
    return [entry for path in fonts_under(FONTS) for entry in entries_of(path)]


def cjk_extra() -> list[Path]:
    """The folders of the `cjk` extra's fonts, if it is installed."""
    package = find_spec(_CJK_EXTRA)
    return [Path(folder) for folder in package.submodule_search_locations or ()] if package else []


@cache
def installed() -> list[FontEntry]:
    folders = [Path(os.path.expandvars(folder)).expanduser() for folder in _SYSTEM_FOLDERS]
    for folder in (folders := folders + cjk_extra()):
        on_read.get()(folder)
    files = (file for folder in folders for file in fonts_under(folder))
    usable = (file for file in files if os.access(file, os.R_OK) and not is_web_font(file))
    return [entry for file in usable for entry in entries_of(file)]
