"""A scene's seven colours, and the ramp from near to far that they make."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cardgen.basics.findings import InputError
from cardgen.drawing import Color
from cardgen.sources.yaml_file import YamlMap, read_yaml


class Palette(NamedTuple):
    shade: Color
    mid: Color
    far: Color
    haze: Color
    sky: Color
    light: Color
    accent: Color

    def colors(self) -> dict[str, Color]:
        return self._asdict()

    def at(self, depth: float) -> Color:
        """The colour of a silhouette, from the frame at 0 to the horizon at 1."""
        position = min(max(depth, 0), 1) * 3
        index = min(int(position), 2)
        return self[index].mix(self[index + 1], position - index)


def palette_of(colors: object) -> Palette:
    words = colors.split() if isinstance(colors, str) else colors
    if not isinstance(words, list) or len(words) != len(Palette._fields):
        raise ValueError(f"A palette is seven colours: {', '.join(Palette._fields)}.")
    return Palette(*(Color.parse(str(word)) for word in words))


def read_palettes(path: Path) -> dict[str, Palette]:
    return _read(path, path.stat().st_mtime_ns) if path.is_file() else {}


@lru_cache(maxsize=16)
def _read(path: Path, _changed: int) -> dict[str, Palette]:
    document, palettes = read_yaml(path), {}
    if not isinstance(document.data, YamlMap):
        raise InputError("bad-value", "Each line should be 'name: colours'.", document.start)
    for name, colors in document.data.items():
        try:
            palettes[name.lower()] = palette_of(colors)
        except ValueError as error:
            raise InputError("bad-value", str(error), document.place(name)) from None
    return palettes
