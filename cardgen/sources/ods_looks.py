"""The looks of an OpenDocument sheet. It saves each number's text as shown, so needs no formats."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from cardgen.basics import limits
from cardgen.basics.findings import Place
from cardgen.drawing import Color
from cardgen.sources.as_shown import Looks
from cardgen.sources.grids import Address, check_size
from cardgen.sources.rich_text import RunStyle, TextRun, own_colour, plain_text

_LAST_COLUMN = 16_384


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {key.rpartition("}")[2]: value for key, value in element.items()}


class OdsLooks:
    def __init__(self, archive: ZipFile, file: str) -> None:
        self._file = file
        self._content = ElementTree.fromstring(archive.read("content.xml"))
        roots = [self._content]
        if "styles.xml" in archive.namelist():
            roots.append(ElementTree.fromstring(archive.read("styles.xml")))
        styles = (style for root in roots for style in root.iterfind(".//{*}style"))
        self._styles = {_attributes(style).get("name"): style for style in styles}

    def of(self, name: str) -> Looks:
        tables = self._content.iterfind("{*}body/{*}spreadsheet/{*}table")
        table = {_attributes(each).get("name"): each for each in tables}[name]
        looks = Looks(has_unread_pictures=table.find("{*}shapes//{*}image") is not None)
        column_styles: dict[int, str] = {}
        columns = table.iterfind(".//{*}table-column")
        for indices, _, about in _repeated(columns, "columns", 0, _LAST_COLUMN):
            column_styles |= dict.fromkeys(indices, about.get("default-cell-style-name", ""))
            if about.get("visibility", "visible") != "visible":
                looks.hidden_columns.update(indices)
        rows, total = table.iterfind(".//{*}table-row"), 0
        groups = table.iterfind(".//{*}table-row-group")
        closed = (group for group in groups if _attributes(group).get("display") == "false")
        folded = {row for group in closed for row in group.iterfind(".//{*}table-row")}
        for numbers, row, about in _repeated(rows, "rows", 1, limits.ROWS + 1):
            if (visibility := about.get("visibility", "visible")) == "filter":
                looks.hidden_rows |= dict.fromkeys(numbers, "filter")
            elif visibility != "visible":
                looks.hidden_rows |= dict.fromkeys(numbers, "group" if row in folded else "hand")
            for indices, cell, own in _repeated(iter(row), "columns", 0, _LAST_COLUMN):
                if not "".join(cell.itertext()).strip() and cell.find(".//{*}frame") is None:
                    continue
                total += len(numbers) * len(indices)
                check_size(0, total, 0, Place(self._file, numbers.start))
                for address in ((number, index) for number in numbers for index in indices):
                    style = own.get("style-name", column_styles.get(address[1], ""))
                    self._read_cell(cell, own, address, self._style(style, RunStyle()), looks)
        return looks

    def _read_cell(
        self, cell: Element, about: dict[str, str], address: Address, style: RunStyle, looks: Looks
    ) -> None:
        down, across = (int(about.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down > 1:
            looks.merged.append((address, (address[0] + down - 1, address[1] + across - 1)))
        for frame in cell.iterfind(".//{*}frame"):
            if (image := frame.find("{*}image")) is not None:
                looks.pictures.append((address, _attributes(image).get("href", "")))
        runs: list[TextRun] = []
        for paragraph in cell.iterfind("{*}p"):
            runs += [*([TextRun("\n", style)] if runs else []), *self._runs(paragraph, style)]
        if style != RunStyle():
            looks.styles[address] = style
        if about.get("value-type") == "error":
            looks.errors[address] = plain_text(runs)
        elif about.get("value-type", "string") != "string":
            if runs and not plain_text(runs).startswith("###"):
                looks.shown[address] = plain_text(runs)
        elif any(run.style != style for run in runs):
            looks.runs[address] = runs

    def _runs(self, element: Element, style: RunStyle) -> Iterator[TextRun]:
        yield TextRun(element.text or "", style)
        for child in element:
            about = _attributes(child)
            if _tag(child) == "s":
                yield TextRun(" " * min(int(about.get("c", 1)), 100), style)
            elif _tag(child) in ("tab", "line-break"):
                yield TextRun("\t" if _tag(child) == "tab" else "\n", style)
            else:
                yield from self._runs(child, self._style(about.get("style-name", ""), style))
            yield TextRun(child.tail or "", style)

    def _style(self, name: str, outer: RunStyle) -> RunStyle:
        style = self._styles.get(name)
        if style is None or (properties := style.find("{*}text-properties")) is None:
            return outer
        about, changes = _attributes(properties), dict[str, Any]()
        if weight := about.get("font-weight"):
            changes["bold"] = weight in ("bold", "600", "700", "800", "900")
        if slant := about.get("font-style"):
            changes["italic"] = slant != "normal"
        if line := about.get("text-line-through-style"):
            changes["struck"] = line != "none"
        if line := about.get("text-underline-style"):
            changes["underlined"] = line != "none"
        if re.fullmatch("#[0-9a-fA-F]{6}", code := about.get("color", "")):
            changes["color"] = own_colour(Color.parse(code))
        if position := about.get("text-position"):
            changes["lowered"] = position.startswith(("sub", "-"))
            changes["raised"] = not position.startswith(("sub", "-", "0"))
        return outer._replace(**changes)


def _repeated(
    elements: Iterator[Element], way: str, start: int, limit: int
) -> Iterator[tuple[range, Element, dict[str, str]]]:
    """Each element with the rows or columns that it stands for, and its attributes."""
    for element in elements:
        about = _attributes(element)
        end = start + int(about.get(f"number-{way}-repeated", 1))
        yield range(start, min(end, limit)), element, about
        start = end
