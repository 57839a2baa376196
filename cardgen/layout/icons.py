"""Where icons are found: single files, folders of them, and Iconify sets."""

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from cardgen.basics.findings import InputError, Place, suggest
from cardgen.basics.folders import ART, Folders
from cardgen.sources.text_file import read_bytes

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
COMMON = "common"  # The shipped set whose icons also answer to their bare names.
_DEEPEST_ALIAS = 8


@dataclass(frozen=True)
class IconSet:
    """An Iconify JSON file. `about` is its name, author and licence, where those are known."""

    path: Path
    data: Mapping[str, Any]
    about: Mapping[str, Any]

    @cached_property
    def names(self) -> list[str]:
        return sorted([*self.data["icons"], *self.data.get("aliases", {})])

    def svg(self, name: str) -> bytes:
        """An alias takes its parent's drawing, and adds to its turns and flips."""
        chain = [self._entry(name)]
        while "body" not in chain[-1] and len(chain) < _DEEPEST_ALIAS:
            chain.append(self._entry(chain[-1]["parent"]))
        icon = {"left": 0, "top": 0, "width": 16, "height": 16, **self.data}
        for entry in reversed(chain):
            icon |= entry
        left, top, width, height = (float(icon[key]) for key in ("left", "top", "width", "height"))
        if not (0 < width < math.inf and 0 < height < math.inf):
            raise ValueError("An icon needs a size.")
        turns = sum(int(entry.get("rotate", 0)) for entry in chain)
        across, down = (
            (-1) ** sum(bool(entry.get(flip)) for entry in chain) for flip in ("hFlip", "vFlip")
        )
        centred = f"translate({-left - width / 2:g} {-top - height / 2:g})"
        if turns % 2:
            width, height = height, width
        placed = f"translate({width / 2:g} {height / 2:g}) rotate({90 * turns})"
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'viewBox="0 0 {width:g} {height:g}">'
            f'<g transform="{placed} scale({across} {down}) {centred}">{icon["body"]}</g></svg>'
        ).encode()

    def _entry(self, name: str) -> Mapping[str, Any]:
        return dict(self.data["icons"].get(name) or self.data["aliases"][name])


def _files(home: Path) -> dict[str, Path]:
    return {
        file.relative_to(home).with_suffix("").as_posix(): file
        for file in sorted([*home.glob("*"), *home.glob("*/*")])
        if file.suffix.lower() in SUFFIXES
    }


_shipped_files = cache(_files)


class Icons:
    """The icons that a deck can name. Its own come before the shipped ones."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._homes = folders.search_path("art/icons")[::-1]

    @cached_property
    def files(self) -> dict[str, Path]:
        """`coin.svg` is `coin`, and `mine/coin.svg` is `mine/coin`."""
        return {
            name: file
            for home in self._homes
            for name, file in (_shipped_files if home.is_relative_to(ART) else _files)(home).items()
        }

    @cached_property
    def sets(self) -> dict[str, Path]:
        """By name: `NAME.json`, or a package's own `NAME/icons.json`."""
        found: dict[str, Path] = {}
        for home in self._homes:
            found |= {file.parent.name: file for file in sorted(home.glob("*/icons.json"))}
            for file in sorted(home.glob("*.json")):
                if file.name == "icons.json":
                    found[str(self._read(file).data.get("prefix", "icons"))] = file
                elif file.name != "info.json" and not file.name.endswith(".info.json"):
                    found[file.stem] = file
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __contains__(self, name: object) -> bool:
        """Any name within an Iconify set counts, so that a misspelt one is an error."""
        prefix, slash, _ = str(name).partition("/")
        return name in self.files or bool(slash and prefix in self.sets)

    def set_called(self, prefix: str) -> IconSet:
        return self._read(self.sets[prefix])

    def path(self, name: str) -> Path:
        """The file that holds the icon: its own, or its set's."""
        if file := self.files.get(name) or self.files.get(f"{COMMON}/{name}"):
            return self._folders.permit(file)
        prefix, _, inner = name.partition("/")
        if name not in self:
            known = [each.removeprefix(f"{COMMON}/") for each in self.files]
            hint = suggest(name, known) or " 'cardgen icons' lists them."
            raise InputError("missing-file", f"There is no icon '{name}'.{hint}")
        if inner not in (names := self.set_called(prefix).names):
            message = f"The set '{prefix}' has no icon '{inner}'.{suggest(inner, names)}"
            raise InputError("missing-file", message)
        return self.sets[prefix]

    def svg(self, name: str) -> bytes | None:
        """The drawing of an icon from an Iconify set. None for one that has a file to itself."""
        if (path := self.path(name)).suffix != ".json":
            return None
        try:
            return self._read(path).svg(name.partition("/")[2])
        except (KeyError, TypeError, ValueError):
            message = f"'{path.name}' has no sound drawing of '{name}'."
            raise InputError("bad-picture", message) from None

    def _read(self, path: Path) -> IconSet:
        data = _json(self._folders.permit(path))
        if not all(isinstance(part, dict) for part in (data.get("icons"), data.get("aliases", {}))):
            message = "This is not an Iconify set: it has no 'icons'."
            raise InputError("bad-picture", message, Place(str(path)))
        about = data.get("info")
        for name in (f"{path.stem}.info.json", "info.json"):
            if not about and (beside := path.with_name(name)).is_file():
                info = _json(self._folders.permit(beside))
                about = info if info.get("prefix") in (None, data.get("prefix")) else None
        return IconSet(path, data, about if isinstance(about, dict) else {})


def _json(path: Path) -> dict[str, Any]:
    status = path.stat()
    return _parsed(path.absolute(), (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=8)
def _parsed(path: Path, stamp: tuple[int, int]) -> dict[str, Any]:
    """A set may be many megabytes, so it is read once for as long as `stamp` stays the same."""
    try:
        data = json.loads(read_bytes(path))
    except (ValueError, RecursionError) as error:
        place = Place(str(path), getattr(error, "lineno", None))
        raise InputError("bad-picture", "This icon set is not valid JSON.", place) from None
    return data if isinstance(data, dict) else {}
