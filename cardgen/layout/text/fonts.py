"""Finds fonts by family or file name: the deck's own, then the shipped, then the installed."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from cardgen.basics.findings import InputError, suggest
from cardgen.basics.folders import FONTS, Folders
from cardgen.layout.text import catalogue
from cardgen.layout.text.catalogue import FontEntry, entries_of, font_files, is_web_font, name_key
from cardgen.layout.text.catalogue import Typeface as Typeface
from cardgen.layout.text.coverage import choose, has
from cardgen.layout.text.shaping import Shaper

DEFAULT_FAMILY = "Alegreya Sans"
_FALLBACKS = (
    "Alegreya",
    "Noto Sans Symbols 2",
    "Noto Emoji",
    "Noto Sans Arabic",
    "Noto Sans Hebrew",
    "Noto Sans Thai Looped",
    "Noto Sans Devanagari",
)


@cache
def is_shipped_character(character: str) -> bool:
    """Whether it prints with no further font."""
    return choose(character, _shipped_stack(DEFAULT_FAMILY)) is not None


@cache
def _shipped_stack(name: str) -> tuple[Typeface, ...]:
    return FontLibrary(Folders(FONTS), ()).stack((name,), None, False)


def is_font_file(name: str) -> bool:
    return name.lower().endswith(catalogue.SUFFIXES)


class FontLibrary:
    def __init__(
        self, folders: Folders, fallbacks: Sequence[str], files: Sequence[Path] = ()
    ) -> None:
        """`files` are fonts to have besides those in `folders`."""
        self._files = files
        self._folders, self._fallbacks = folders, fallbacks
        self._stacks: dict[tuple[tuple[str, ...], float | None, bool], tuple[Typeface, ...]] = {}
        self.shapers: dict[Hashable, Shaper] = {}  # Made from its stacks, by what was asked for.

    def stack(
        self, names: tuple[str, ...], weight: float | None, italic: bool
    ) -> tuple[Typeface, ...]:
        """The fonts to try for each character, in order. No weight means the font's own."""
        key = names, weight, italic
        if key not in self._stacks:
            every = dict.fromkeys([*(names or [DEFAULT_FAMILY]), *self._fallbacks, *_FALLBACKS])
            self._stacks[key] = tuple(
                font for name in every for font in self._choose(name, weight, italic)
            )
        return self._stacks[key]

    def has_family(self, name: str) -> bool:
        families = (entry.family for entries in self._catalogues() for entry in entries)
        return name_key(name) in map(name_key, families)

    def own_files(self, name: str) -> set[Path]:
        """The files of a font's family that must go wherever the deck goes."""
        everywhere = {entry.path for entry in (*catalogue.shipped(), *catalogue.installed())}
        return {entry.path for entry in self._find(name)[1]} - everywhere

    def _choose(self, name: str, weight: float | None, italic: bool) -> list[Typeface]:
        named, family = self._find(name)
        if named and not named.axes:
            if weight is None and (named.italic or not italic):
                return [named.typeface(named.weight, False)]
            weight = weight or named.weight
        wanted = weight or 400, italic or bool(named and named.italic)
        best = min(family, key=lambda entry: entry.distance(*wanted))
        if not is_web_font(best.path):
            return [best.typeface(*wanted)]
        # A web font often comes as a file for each script. The Latin one sets the line.
        alike = (entry for entry in family if entry.distance(*wanted) == best.distance(*wanted))
        parts = [entry.typeface(*wanted) for entry in alike]
        return sorted(parts, key=lambda part: not has(part, "H"))

    @cached_property
    def _own(self) -> list[FontEntry]:
        home = self._folders.home
        files = font_files(*sorted(home.glob("*")), *sorted(home.glob("fonts/**/*")))
        permitted = [*self._files, *map(self._folders.permit, files)]
        return [entry for file in permitted for entry in entries_of(file)]

    def _catalogues(self) -> Iterator[list[FontEntry]]:
        yield self._own
        yield catalogue.shipped()
        yield catalogue.installed()

    def _find(self, name: str) -> tuple[FontEntry | None, list[FontEntry]]:
        """The face that `name` means, if it means just one, and the faces of its family."""
        if is_font_file(name):
            entries = entries_of(path := self._find_file(name))
            if not entries:
                message = f"'{name}' is damaged, or is not a TrueType, OpenType or WOFF font."
                raise InputError("bad-font", message)
            files = font_files(*sorted(path.parent.glob("*")))
            nearby = (entry for file in files for entry in entries_of(file))
            return entries[0], [entries[0], *(e for e in nearby if e.family == entries[0].family)]
        key = name_key(name)
        for entries in self._catalogues():
            if family := [entry for entry in entries if name_key(entry.family) == key]:
                return None, family
            for entry in entries:
                if key in (name_key(entry.full_name), name_key(entry.path.stem)):
                    return entry, [other for other in entries if other.family == entry.family]
        families = sorted({entry.family for entries in self._catalogues() for entry in entries})
        raise InputError("missing-font", f"There is no font '{name}'.{suggest(name, families)}")

    def _find_file(self, name: str) -> Path:
        try:
            return self._folders.find(name, "fonts")
        except InputError:
            for entries in self._catalogues():
                for entry in entries:
                    if name.casefold() in (entry.path.name.casefold(), str(entry.path).casefold()):
                        return entry.path
            raise
