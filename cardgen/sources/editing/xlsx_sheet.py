"""The cells of one sheet of an xlsx workbook. A row is taken apart only when it is needed."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from html import unescape
from xml.sax.saxutils import escape

from cardgen.sources.editing import references
from cardgen.sources.editing.book import CellError, CellValue, Stored
from cardgen.sources.editing.edits import Formula
from cardgen.sources.editing.packed_xml import (
    PREFIX,
    all_elements,
    attribute,
    element_pattern,
    first_element,
    inside,
    with_attribute,
    with_elements,
    with_inside,
)
from cardgen.sources.editing.shifts import ROWS, Area, Cell, Shift
from cardgen.sources.grids import column_index

_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_ROW_NUMBER = re.compile(rf"""<{PREFIX}row\b[^>]*?\sr=["']([0-9]+)""")
_CELL_NAME = re.compile(rf"""(<{PREFIX}c\b[^>]*?\sr=["']([A-Z]+))[0-9]+""")
_FORMULA, _VALUE = element_pattern("f"), element_pattern("v")


def text_of(xml: str) -> str:
    """A string's words, without their looks or their phonetic guide."""
    pieces = element_pattern("t").finditer(with_elements(xml, "rPh", lambda _: ""))
    return from_xml("".join(piece["inside"] or "" for piece in pieces))


def from_xml(text: str) -> str:
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), unescape(text))


def with_codes(text: str) -> str:
    return _TO_ESCAPE.sub(lambda letter: f"_x{ord(letter[0]):04X}_", text)


class XlsxSheet:
    """`head` and `tail` are the XML before and after its rows."""

    def __init__(self, name: str, xml: str, strings: Callable[[], Sequence[str]]) -> None:
        self.name, self._strings, self.is_edited = name, strings, False
        if not (found := re.search(rf"<({PREFIX})sheetData\b[^>]*?(/?)>", xml)):
            raise ValueError(f"the sheet '{name}' has no cells")
        self._prefix = prefix = found[1]
        if found[2]:
            xml = (
                f"{xml[: found.start()]}<{prefix}sheetData></{prefix}sheetData>{xml[found.end() :]}"
            )
        end = xml.rindex(f"</{prefix}sheetData")
        self.head, *rows = re.split(rf"(?=<{prefix}row[\s>/])", xml[:end])
        self.tail, index = xml[end:], -1
        self._rows: dict[int, str] = {}
        self._cells: dict[int, dict[int, str]] = {}
        self._edited_rows: set[int] = set()
        for row in rows:
            index = int(number[1]) - 1 if (number := _ROW_NUMBER.match(row)) else index + 1
            self._rows[index] = row

    def to_xml(self) -> str:
        self._join_rows()
        return "".join([self.head, *(self._rows[index] for index in sorted(self._rows)), self.tail])

    def row_attribute(self, row: int, name: str) -> str:
        return attribute(self._rows[row], name) if row in self._rows else ""

    def column_attribute(self, column: int, name: str) -> str:
        for each in all_elements(self.head, "col"):
            if int(attribute(each, "min")) <= column + 1 <= int(attribute(each, "max")):
                return attribute(each, name)
        return ""

    def style(self, cell: Cell) -> str:
        if xml := self._cells_of(cell.row).get(cell.column):
            return attribute(xml, "s")
        return self.row_attribute(cell.row, "s") or self.column_attribute(cell.column, "style")

    def stored(self, cell: Cell) -> Stored:
        if not (xml := self._cells_of(cell.row).get(cell.column)):
            return Stored()
        if not (found := _FORMULA.search(xml)):
            return Stored(self._value(xml))
        formula, kind = unescape(found["inside"] or ""), attribute(found[0], "t")
        if kind == "shared" and not formula:
            first, shared = self._shared[attribute(found[0], "si")]
            formula = references.copied(shared, cell.row - first.row, cell.column - first.column)
        spill = Area.named(self.name, attribute(found[0], "ref")) if kind == "array" else None
        return Stored(self._value(xml), formula, spill)

    def within(self, area: Area) -> Iterator[tuple[Cell, Stored]]:
        is_short = area.bottom - area.top < len(self._rows)
        for row in range(area.top, area.bottom + 1) if is_short else self._rows:
            for column in self._cells_of(row) if area.top <= row <= area.bottom else ():
                if area.left <= column <= area.right:
                    yield (cell := Cell(self.name, row, column)), self.stored(cell)

    def formula_cells(self, containing: str = "") -> Iterator[tuple[Cell, str]]:
        """Each with the element of its formula."""
        self._join_rows()
        mark = f"<{self._prefix}f"
        for row in [i for i, xml in self._rows.items() if mark in xml and containing in xml]:
            for column, xml in list(self._cells_of(row).items()):
                if mark in xml and (formula := first_element(xml, "f")) and containing in formula:
                    yield Cell(self.name, row, column), formula

    def write(self, cell: Cell, value: CellValue | Formula) -> None:
        xml = self._xml_of(cell)
        if "shared" in first_element(xml, "f"):
            self._unshare()
        xml = with_attribute(xml, "(?:cm|vm)", None)
        if isinstance(value, Formula):
            formula = self._element("f", escape(value.text.removeprefix("=")))
            self._put(cell, self._holding(xml, None, formula))
        elif isinstance(value, str):
            words = with_attribute(
                self._element("t", escape(with_codes(value))), "xml:space", "preserve"
            )
            xml = with_attribute(xml, "t", "inlineStr")
            self._put(cell, with_inside(xml, self._element("is", words)))
        else:
            self._put(cell, self._holding(xml, value))

    def write_result(self, cell: Cell, value: CellValue) -> None:
        xml = self._xml_of(cell)
        self._put(cell, self._holding(xml, value, first_element(xml, "f")))

    def change_formulas(self, change: Callable[[Cell, str], str], containing: str = "") -> None:
        """One that several cells share is spelt out in each, since they may now differ."""
        if next(self.formula_cells(containing), None):
            self._unshare()
        for cell, element in self.formula_cells(containing):
            if (new := change(cell, old := unescape(inside(element)))) != old:
                self._put_formula(cell, with_inside(element, escape(new)))

    def shift(self, shift: Shift) -> None:
        for cell, element in self.formula_cells("ref="):
            if area := shift.reference(attribute(element, "ref")):
                self._put_formula(cell, with_attribute(element, "ref", area))
        self._join_rows()
        if shift.axis == ROWS:
            rows = shift.keyed({index: (index, xml) for index, xml in self._rows.items()})
            self._rows = {
                i: xml if i == was else _numbered(xml, i) for i, (was, xml) in rows.items()
            }
            self._cells = {}
        for row in self._rows if shift.axis != ROWS else ():
            cells = shift.keyed(
                {column: (column, xml) for column, xml in self._cells_of(row).items()}
            )
            self._cells[row] = {
                i: xml if i == was else with_attribute(xml, "r", Cell("", row, i).name)
                for i, (was, xml) in cells.items()
            }
            self._edited_rows.add(row)
        self.is_edited = True

    def copy_row(self, source: int, target: int, with_formulas: bool) -> None:
        if source not in self._rows:
            return
        row = with_attribute(with_inside(self._rows[source], ""), "(?:hidden|collapsed)", None)
        self._rows[target], self._cells[target] = _numbered(row, target), {}
        for column in self._cells_of(source):
            old, new = Cell(self.name, source, column), Cell(self.name, target, column)
            if style := self.style(old):
                self._put(new, with_attribute(self._xml_of(new), "s", style))
            stored = self.stored(old)
            if with_formulas and stored.formula and not stored.spill:
                self.write(new, Formula(references.copied(stored.formula, target - source, 0)))

    def _element(self, name: str, content: str = "") -> str:
        return with_inside(f"<{self._prefix}{name}/>", content)

    def _holding(self, xml: str, value: CellValue, formula: str = "") -> str:
        kind, typed = None, ""
        if isinstance(value, CellError):
            kind, typed = "e", value.shown
        elif isinstance(value, str):
            kind, typed = "str", with_codes(value)
        elif isinstance(value, bool):
            kind, typed = "b", str(int(value))
        elif value is not None:
            typed = repr(value).removesuffix(".0")
        if kind or attribute(xml, "t") != "n":
            xml = with_attribute(xml, "t", kind)
        return with_inside(xml, formula + self._element("v", escape(typed)) * (value is not None))

    def _value(self, xml: str) -> CellValue:
        kind, found = attribute(xml, "t"), _VALUE.search(xml)
        typed = found and found["inside"]
        if kind == "inlineStr":
            return text_of(xml)
        if kind in ("str", "d"):
            return from_xml(typed or "")
        if not typed:
            return None
        if kind == "s":
            return text_of(self._strings()[int(typed)])
        return CellError(typed) if kind == "e" else typed == "1" if kind == "b" else float(typed)

    @cached_property
    def _shared(self) -> dict[str, tuple[Cell, str]]:
        """Each formula that several cells share, with the cell in which it is spelt out."""
        spelt = ((cell, xml) for cell, xml in self.formula_cells("shared") if inside(xml))
        return {attribute(xml, "si"): (cell, unescape(inside(xml))) for cell, xml in spelt}

    def _unshare(self) -> None:
        shared = [cell for cell, xml in self.formula_cells("shared") if attribute(xml, "si")]
        for cell, formula in [(cell, self.stored(cell).formula) for cell in shared]:
            self._put_formula(cell, self._element("f", escape(formula)))

    def _cells_of(self, row: int) -> dict[int, str]:
        if row not in self._cells:
            cells, column = {}, -1
            content = inside(self._rows[row]) if row in self._rows else ""
            for xml in re.split(rf"(?=<{self._prefix}c[\s>/])", content)[1:]:
                column = column_index(name[2]) if (name := _CELL_NAME.match(xml)) else column + 1
                cells[column] = xml
            self._cells[row] = cells
        return self._cells[row]

    def _xml_of(self, cell: Cell) -> str:
        if xml := self._cells_of(cell.row).get(cell.column):
            return xml
        xml = with_attribute(self._element("c"), "r", cell.name)
        return with_attribute(xml, "s", self.style(cell) or None)

    def _put_formula(self, cell: Cell, element: str) -> None:
        self._put(cell, with_elements(self._xml_of(cell), "f", lambda _: element))

    def _put(self, cell: Cell, xml: str) -> None:
        self._cells_of(cell.row)[cell.column] = xml
        self._edited_rows.add(cell.row)
        if cell.row not in self._rows:
            self._rows[cell.row] = _numbered(self._element("row"), cell.row)
        self.is_edited = True

    def _join_rows(self) -> None:
        """`spans` and `dimension` say how far the cells reach, and some readers trust them."""
        last = Cell(self.name, 0, 0)
        for row in self._edited_rows:
            cells, xml = self._cells[row], self._rows[row]
            low, _, high = attribute(xml, "spans").partition(":")
            if high.isdigit() and not all(int(low) <= column + 1 <= int(high) for column in cells):
                xml = with_attribute(xml, "spans", None)
            self._rows[row] = with_inside(xml, "".join(cells[column] for column in sorted(cells)))
            last = Cell(self.name, max(last.row, row), max([last.column, *cells]))
        if self._edited_rows:
            self.head = with_elements(self.head, "dimension", lambda xml: _reaching(xml, last))
        self._edited_rows = set()


def _numbered(row: str, index: int) -> str:
    row = _CELL_NAME.sub(lambda name: f"{name[1]}{index + 1}", row)
    return with_attribute(row, "r", index + 1)


def _reaching(dimension: str, last: Cell) -> str:
    old = Area.named(last.sheet, attribute(dimension, "ref"))
    new = old._replace(bottom=max(old.bottom, last.row), right=max(old.right, last.column))
    return dimension if new == old else with_attribute(dimension, "ref", new.name)
