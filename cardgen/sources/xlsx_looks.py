"""The looks of an xlsx sheet, which the reader of its values passes over."""

import re
from functools import cached_property
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from cardgen.basics import limits
from cardgen.basics.findings import InputError, Place
from cardgen.sources.grids import Address, column_letters
from cardgen.sources.looks import Looks
from cardgen.sources.number_formats import BUILT_IN
from cardgen.sources.rich_text import Run, Style
from cardgen.sources.xlsx_parts import elements, is_on, link_of, links, member
from cardgen.sources.xlsx_pictures import Spacing, pictures_in_cells, pictures_over_cells

_BOOK, _STYLES = "xl/workbook.xml", "xl/styles.xml"
_ADDRESS = re.compile(r"([A-Z]{1,3})(\d+)")
_LAST_COLUMN = 16_384
_PLAIN = Style()


class XlsxLooks:
    def __init__(self, archive: ZipFile, file: str) -> None:
        self._archive, self._file = archive, file

    def of(self, sheet: str) -> Looks:
        sheets = {each.get("name"): each for each in elements(self._archive, _BOOK, ".//{*}sheet")}
        part = links(self._archive, _BOOK)[link_of(sheets[sheet])]
        settings = elements(self._archive, _BOOK, "{*}workbookPr")
        looks = Looks(counts_days_from_1904=any(is_on(each.get("date1904")) for each in settings))
        spacing, number, across = Spacing(), 0, 0
        with self._archive.open(member(self._archive, part)) as file:
            for _, element in iterparse(file):
                kind = element.tag.rpartition("}")[2]
                if kind == "row":
                    number = int(element.get("r", number + 1))
                    across = self._read_row(element, number, across, looks)
                    spacing.add_row(number, element)
                    element.clear()
                elif kind == "col":
                    first, last = int(element.get("min", 1)), int(element.get("max", 1))
                    indices = range(first - 1, min(last, _LAST_COLUMN))
                    spacing.add_columns(indices, element)
                    if is_on(element.get("hidden")):
                        looks.hidden_columns.update(indices)
                elif kind == "mergeCell":
                    corners = [_address(each) for each in _ADDRESS.finditer(element.get("ref", ""))]
                    looks.merged += [(corners[0], corners[-1])] if corners else []
                elif kind == "drawing" and link_of(element) in links(self._archive, part):
                    drawing = links(self._archive, part)[link_of(element)]
                    looks.pictures += pictures_over_cells(self._archive, drawing, spacing)
        return looks

    def _read_row(self, row: Element, number: int, across: int, looks: Looks) -> int:
        """Gives the greatest number of columns so far."""
        if is_on(row.get("hidden")):
            looks.hidden_rows.add(number)
        index = -1
        for cell in row:
            named = _ADDRESS.fullmatch(cell.get("r", ""))
            number, index = _address(named) if named else (number, index + 1)
            if not len(cell):
                continue
            across = max(across, index + 1)
            # The reader of values would make room for every empty cell before it.
            if number * across > limits.CELLS or number > limits.ROWS:
                message = (
                    f"This cell takes the sheet past the limit of {limits.CELLS:,} cells "
                    f"or {limits.CARDS:,} cards."
                )
                raise InputError("limit", message, Place(self._file, number, column_letters(index)))
            self._read_cell(cell, (number, index), looks)
        return across

    def _read_cell(self, cell: Element, address: Address, looks: Looks) -> None:
        parts = {child.tag.rpartition("}")[2]: child for child in cell}
        kind, value = cell.get("t", "n"), parts["v"].text if "v" in parts else None
        code, style = self._cell_styles.get(cell.get("s", "0"), ("", _PLAIN))
        if style != _PLAIN:
            looks.styles[address] = style
        text = parts.get("is", self._rich_strings.get(value or "") if kind == "s" else None)
        if picture := self._pictures_in_cells.get(cell.get("vm", "")):
            looks.pictures.append((address, picture))
        elif kind == "e":
            looks.errors[address] = value or "an error"
        elif "f" in parts and kind != "str" and not value and text is None:
            looks.unsaved_formulas.append(address)
        elif kind == "n" and value and code:
            looks.formats[address] = float(value), code
        elif text is not None and (runs := text.findall("{*}r")):
            looks.runs[address] = [Run(text.findtext("{*}t", ""), style)] + [
                Run(run.findtext("{*}t", ""), _style(run.find("{*}rPr"), style)) for run in runs
            ]

    @cached_property
    def _cell_styles(self) -> dict[str, tuple[str, Style]]:
        """The number format and lettering of each."""
        own = elements(self._archive, _STYLES, "{*}numFmts/*")
        codes = {str(number): code for number, code in BUILT_IN.items()}
        codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in own}
        listed = elements(self._archive, _STYLES, "{*}fonts/*")
        fonts = {str(number): _style(font, _PLAIN) for number, font in enumerate(listed)}
        return {
            str(n): (codes.get(xf.get("numFmtId", ""), ""), fonts.get(xf.get("fontId", ""), _PLAIN))
            for n, xf in enumerate(elements(self._archive, _STYLES, "{*}cellXfs/*"))
        }

    @cached_property
    def _rich_strings(self) -> dict[str, Element]:
        strings = elements(self._archive, "xl/sharedStrings.xml", "{*}si")
        return {str(n): each for n, each in enumerate(strings) if each.find("{*}r") is not None}

    @cached_property
    def _pictures_in_cells(self) -> dict[str, str]:
        return pictures_in_cells(self._archive)


def _address(match: re.Match[str]) -> Address:
    index = 0
    for letter in match[1]:
        index = index * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), index - 1


def _style(font: Element | None, otherwise: Style) -> Style:
    if font is None:
        return otherwise
    set_to = {child.tag.rpartition("}")[2]: child.get("val", "1") for child in font}
    return Style(
        bold=is_on(set_to.get("b")),
        italic=is_on(set_to.get("i")),
        struck=is_on(set_to.get("strike")),
        raised=set_to.get("vertAlign") == "superscript",
        lowered=set_to.get("vertAlign") == "subscript",
    )
