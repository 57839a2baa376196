"""The XML files inside an xlsx workbook, and the links between them."""

import io
import posixpath
import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

_CELL = re.compile(rb'<((?:\w+:)?c)\s[^<>]*?\br="(\w+)"[^<>]*(?<!/)>.*?</\1>', re.DOTALL)


def member(archive: ZipFile, part: str) -> str:
    """Its name in the archive, where some programs use backslashes or another letter case."""
    wanted = part.lower()
    named = (name for name in archive.namelist() if name.replace("\\", "/").lower() == wanted)
    return next(named, "")


def elements(archive: ZipFile, part: str, pattern: str) -> list[Element]:
    """Nothing, if the workbook has no such part."""
    if not (name := member(archive, part)):
        return []
    return ElementTree.fromstring(archive.read(name)).findall(pattern)


def links(archive: ZipFile, part: str) -> dict[str, str]:
    """The parts that this one refers to, by their ids."""
    folder, name = posixpath.split(part)
    return {
        link.get("Id", ""): posixpath.normpath(
            posixpath.join("/", folder, link.get("Target", ""))
        ).lstrip("/")
        for link in elements(archive, f"{folder}/_rels/{name}.rels", "*")
        if link.get("TargetMode") != "External"
    }


def without_cells(archive: ZipFile, sheet: str, addresses: set[str]) -> bytes:
    """A copy of the workbook's values, less those cells of one sheet."""
    with ZipFile(copy := io.BytesIO(), "w") as written:
        for name in archive.namelist():
            data = archive.read(name) if name.lower().endswith((".xml", ".rels")) else b""
            if name == member(archive, sheet):
                data = _CELL.sub(lambda c: b"" if c[2].decode() in addresses else c[0], data)
            written.writestr(name, data)
    return copy.getvalue()


def link_of(element: Element) -> str:
    """The id that it refers to, in either of the format's two namespaces."""
    return next((value for key, value in element.items() if key.endswith(("}id", "}embed"))), "")


def is_on(value: str | None) -> bool:
    return value in ("1", "true")
