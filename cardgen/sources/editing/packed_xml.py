"""The XML files in a workbook's zip, edited as text so that what is not edited stays the same."""

import copy
import io
import re
import zipfile
from collections.abc import Callable
from functools import lru_cache
from html import unescape
from xml.parsers import expat
from xml.sax.saxutils import escape

from cardgen.sources.xlsx_parts import member

PREFIX = r"(?:[\w.-]++:)?"
ATTRIBUTES = r"""(?:[^>"'/]++|"[^"]*+"|'[^']*+')*+"""
_OPENING = re.compile(rf"\s*<([^\s>/]+)({ATTRIBUTES})(/?)>")


@lru_cache(maxsize=256)
def element_pattern(name: str) -> re.Pattern[str]:
    """Matches an element that holds none of its own kind. `name` is a pattern, with no prefix."""
    return re.compile(
        rf"<(?P<tag>{PREFIX}(?:{name}))(?=[\s>/]){ATTRIBUTES}"
        r"(?:/>|>(?P<inside>(?:[^<]++|<(?!/(?P=tag)>))*+)</(?P=tag)>)"
    )


@lru_cache(maxsize=256)
def _attribute_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"""\s{name}\s*=\s*(?:"([^"]*)"|'([^']*)')""")


def _opening(xml: str) -> re.Match[str]:
    if not (found := _OPENING.match(xml)):
        raise ValueError("a tag is not closed")
    return found


def attribute(xml: str, name: str) -> str:
    """Of the element that `xml` starts with. Empty if it has none."""
    found = _attribute_pattern(name).search(_opening(xml)[2])
    return unescape(found[1] or found[2] or "") if found else ""


def with_attribute(xml: str, name: str, value: object) -> str:
    """None removes it, and `name` may then be a pattern."""
    start, end = _opening(xml).span(2)
    entities = {'"': "&quot;", "\n": "&#10;", "\t": "&#9;"}
    typed = "" if value is None else f' {name}="{escape(str(value), entities)}"'
    own, found = _attribute_pattern(name).subn(lambda _: typed, xml[start:end])
    return xml[:start] + (own if found else own.rstrip() + typed) + xml[end:]


def inside(xml: str) -> str:
    opening = _opening(xml)
    return "" if opening[3] else xml[opening.end() : xml.rindex(f"</{opening[1]}")]


def with_inside(xml: str, content: str) -> str:
    opening = _opening(xml)
    after = opening.end() if opening[3] else xml.index(">", xml.rindex(f"</{opening[1]}")) + 1
    closed = f">{content}</{opening[1]}>" if content else "/>"
    return xml[: opening.end(2)] + closed + xml[after:]


def first_element(xml: str, name: str) -> str:
    found = element_pattern(name).search(xml)
    return found[0] if found else ""


def all_elements(xml: str, name: str) -> list[str]:
    return [found[0] for found in element_pattern(name).finditer(xml)]


def with_elements(xml: str, name: str, change: Callable[[str], str]) -> str:
    return element_pattern(name).sub(lambda found: change(found[0]), xml)


def with_texts(xml: str, name: str, change: Callable[[str], str]) -> str:
    """Changes the text that such elements hold."""

    def changed(found: re.Match[str]) -> str:
        text = unescape(found["inside"] or "")
        new = text and change(text)
        return found[0] if new == text else with_inside(found[0], escape(new))

    return element_pattern(name).sub(changed, xml)


class Package:
    """A zip of parts, each of which is got and set as text."""

    def __init__(self, content: bytes, archive: zipfile.ZipFile) -> None:
        self._content, self.archive = content, archive
        self._read: dict[str, str] = {}
        self._written: dict[str, str | None] = {}

    def __getitem__(self, part: str) -> str:
        """Empty if there is no such part."""
        if not (name := member(self.archive, part)) or name in self._written:
            return self._written.get(name) or ""
        if name not in self._read:
            self._read[name] = self.archive.read(name).decode()
        return self._read[name]

    def __setitem__(self, part: str, text: str) -> None:
        if text != self[part]:
            self._written[member(self.archive, part)] = text

    def __delitem__(self, part: str) -> None:
        self._written[member(self.archive, part)] = None

    def to_bytes(self) -> bytes:
        """Other parts are copied still packed, which saves packing every picture again."""
        if not self._written:
            return self._content
        parts = self.archive.infolist()
        starts = sorted(part.header_offset for part in parts)
        ends = dict(zip(starts, [*starts[1:], self.archive.start_dir]))
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            archive.comment = self.archive.comment
            for part in map(copy.copy, parts):
                if part.filename not in self._written:
                    start, part.header_offset = part.header_offset, packed.tell()
                    packed.write(self._content[start : ends[start]])
                    archive.filelist.append(part)
                    archive.start_dir = packed.tell()
                elif text := self._written[part.filename]:
                    expat.ParserCreate().Parse(data := text.encode(), True)
                    archive.writestr(part, data, compresslevel=3)
        return packed.getvalue()
