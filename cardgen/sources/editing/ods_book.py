"""An OpenDocument workbook that is being edited."""

import datetime
import re
from collections.abc import Iterator
from functools import cached_property
from html import unescape
from xml.sax.saxutils import escape

from cardgen.sources.as_shown import as_general, formatted
from cardgen.sources.editing import ods_spelling
from cardgen.sources.editing.book import CellError, CellValue, Stored, Unworkable, lost_input
from cardgen.sources.editing.edits import Formula
from cardgen.sources.editing.ods_sheet import EMPTY_CELL, OdsSheet, cells_of
from cardgen.sources.editing.packed_xml import (
    ATTRIBUTES,
    Package,
    all_elements,
    attribute,
    element_pattern,
    inside,
    with_attribute,
    with_inside,
)
from cardgen.sources.editing.references import LOST
from cardgen.sources.editing.shifts import ROWS, Area, Cell, Shift, copied_reference

_CONTENT, _FORMULA = "content.xml", "table:formula"
_VALUES = r"(?:office:(?:\w+-)?value|office:currency|(?:office|calcext):value-type)"
_MERGED, _SPILLED = "table:number-{}-spanned", "table:number-matrix-{}-spanned"
_NAMES_CELLS = r"(?<!end-cell)-address(?:es)?|-ranges?|:expression|:condition|calcext:value"
_ADDRESSES = re.compile(rf'((?:base-cell)?(?:{_NAMES_CELLS})=")([^"]*)')
_TAG_WITH_ADDRESSES = re.compile(
    rf"<(?!/|text:|table:table-)(?=[^>]*?(?:{_NAMES_CELLS})=){ATTRIBUTES}/?>"
)
_OTHER_MARKS = str.maketrans(".,", ",.")
_DAY_ZERO = datetime.datetime(1899, 12, 30)


class OdsBook:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._divide(package[_CONTENT])
        self.sheets = list(self._sheets)

    def _divide(self, xml: str) -> None:
        """Into its sheets, and the text before, between and after them."""
        found = list(element_pattern("table").finditer(xml))
        ends, starts = [0, *(each.end() for each in found)], [each.start() for each in found]
        self._between = [xml[end:start] for end, start in zip(ends, [*starts, len(xml)])]
        self._sheets = {attribute(each[0], "table:name"): OdsSheet(each[0]) for each in found}

    def _joined(self) -> str:
        return "".join(map(str.__add__, self._between, [*map(str, self._sheets.values()), ""]))

    def _xml(self, cell: Cell) -> str:
        return self._sheets[cell.sheet].cells(cell.row)[cell.column]

    def _put(self, cell: Cell, xml: str) -> None:
        self._sheets[cell.sheet].put(cell.row, cell.column, xml)

    def _containing(self, sheet: str, text: str) -> list[tuple[Cell, str]]:
        found = self._sheets[sheet].containing(text)
        return [(Cell(sheet, row, column), xml) for row, column, xml in found]

    def stored(self, cell: Cell) -> Stored:
        xml = self._xml(cell)
        formula = ods_spelling.as_in_excel(attribute(xml, _FORMULA)) if _FORMULA in xml else ""
        spill = _spanned(cell, xml, _SPILLED) if "matrix" in xml else None
        return Stored(_value(xml), formula, spill)

    def within(self, area: Area) -> Iterator[tuple[Cell, Stored]]:
        sheet = self._sheets[area.sheet]
        for rows in [rows for rows, xml in sheet.rows if "value-type" in xml or _FORMULA in xml]:
            for row in range(max(rows.start, area.top), min(rows.stop, area.bottom + 1)):
                for columns, xml in sheet.cells(row):
                    across = range(max(columns.start, area.left), min(columns.stop, area.right + 1))
                    for column in across if "value-type" in xml or _FORMULA in xml else ():
                        yield (cell := Cell(area.sheet, row, column)), self.stored(cell)

    def formulas(self) -> Iterator[tuple[Cell, Stored]]:
        for sheet in self.sheets:
            yield from ((cell, self.stored(cell)) for cell, _ in self._containing(sheet, _FORMULA))

    def merges(self, sheet: str) -> list[Area]:
        return self._all_spanned(sheet, _MERGED)

    def spills(self, sheet: str) -> list[Area]:
        return self._all_spanned(sheet, _SPILLED)

    def _all_spanned(self, sheet: str, name: str) -> list[Area]:
        areas = (_spanned(cell, xml, name) for cell, xml in self._containing(sheet, "-spanned"))
        return [area for area in areas if area]

    @cached_property
    def _names(self) -> dict[str, str]:
        names = {}
        for each in all_elements(self._joined(), "named-range|named-expression"):
            area = attribute(each, "table:cell-range-address")
            formula = f"[{area}]" if area else attribute(each, "table:expression")
            names[attribute(each, "table:name").casefold()] = ods_spelling.as_in_excel(formula)
        return names

    def definition(self, name: str, sheet: str) -> str:
        return self._names.get(name.casefold(), "")

    def table_area(self, table: str, columns: str, user: Cell) -> Area | None:
        return None

    def name_columns(self) -> None:
        """Its formulas are saved with no columns' names."""

    @cached_property
    def _styles(self) -> dict[str, str]:
        xml = self._package["styles.xml"] + self._between[0]
        kinds = "style|(?:number|percentage|currency|date|time|boolean|text)-style"
        return {attribute(each, "style:name"): each for each in all_elements(xml, kinds)}

    def _code(self, cell: Cell) -> str | None:
        column = self._sheets[cell.sheet].columns[cell.column]
        name = attribute(self._xml(cell), "table:style-name")
        name = name or attribute(column, "table:default-cell-style-name")
        for _ in range(len(self._styles)):  # Up through the styles that it is based on.
            style = self._styles.get(name, "<none/>")
            if data := self._styles.get(attribute(style, "style:data-style-name")):
                # A style with one of its own for numbers from zero up is for those below.
                usual = re.search(r'value\(\)&gt;=?0" style:apply-style-name="([^"]*)', data)
                return ods_spelling.format_code(self._styles.get(usual[1], data) if usual else data)
            if not (name := attribute(style, "style:parent-style-name")):
                break
        return ""

    def number_format(self, cell: Cell) -> str:
        return self._code(cell) or ""

    @cached_property
    def _has_decimal_commas(self) -> bool:
        fractions = r'office:value="-?([0-9]+)\.[0-9]+"[^>]*>\s*<text:p>[^<0-9]*\1([.,])'
        found = re.search(fractions, self._package[_CONTENT])
        return bool(found and found[2] == ",")

    def _shown(self, cell: Cell, number: float) -> str:
        """The file holds each number's text as well, and that is what is printed."""
        code = self._code(cell)
        text = None if code is None else formatted(number, code) if code else as_general(number)
        if text is None:
            raise Unworkable(f"cardgen cannot write a number in the format of {cell.name}.", cell)
        if self._has_decimal_commas:
            return re.sub(r"(?<=\d)[.,](?=\d)", lambda mark: mark[0].translate(_OTHER_MARKS), text)
        return text

    def write(self, cell: Cell, value: CellValue | Formula) -> None:
        formula = ods_spelling.from_excel(value.text) if isinstance(value, Formula) else None
        xml = with_attribute(self._xml(cell), _SPILLED.format(r"\w+"), None)
        self._put(cell, with_attribute(xml, _FORMULA, formula))
        self.write_result(cell, None if isinstance(value, Formula) else value)

    def write_result(self, cell: Cell, value: CellValue) -> None:
        xml, shown = self._xml(cell), ""
        about: dict[str, object] = {}
        if isinstance(value, CellError):
            kind, shown, about["office:string-value"] = "error", value.shown, ""
        elif isinstance(value, str):
            kind, shown = "string", re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", "", value)
        elif isinstance(value, bool):
            kind, shown, about["office:boolean-value"] = (
                "boolean",
                str(value).upper(),
                str(value).lower(),
            )
        elif value is not None:
            kind, shown = attribute(xml, "office:value-type"), self._shown(cell, value)
            kind = kind if kind in ("percentage", "currency") else "float"
            about["office:value"] = repr(value).removesuffix(".0")
            about["office:currency"] = attribute(xml, "office:currency") or None
        if value is not None:
            about["office:value-type"] = "string" if kind == "error" else kind
            about["calcext:value-type"] = kind if "xmlns:calcext" in self._between[0] else None
        xml = with_attribute(xml, _VALUES, None)
        for name, typed in about.items():
            xml = with_attribute(xml, name, typed)
        # Notes and pictures have paragraphs of their own.
        kept = re.findall(r"(?s)(<((?:draw|office):[\w-]+)(?:[^>]*/>|.*?</\2>))", inside(xml))
        words = "" if value is None else ods_spelling.paragraphs(shown)
        self._put(cell, with_inside(xml, "".join(each for each, _ in kept) + words))

    def copy_row(self, sheet: str, source: int, target: int, with_formulas: bool) -> None:
        def emptied(_: int, xml: str) -> str:
            cell = EMPTY_CELL
            for name in ("style-name", "content-validation-name", "number-columns-repeated"):
                cell = with_attribute(
                    cell, f"table:{name}", attribute(xml, f"table:{name}") or None
                )
            formula = attribute(xml, _FORMULA) if with_formulas and "matrix" not in xml else ""
            formula = ods_spelling.with_areas(
                formula, lambda _, area: copied_reference(area, target - source, 0)
            )
            return with_attribute(cell, _FORMULA, formula or None)

        row = self._sheets[sheet].rows[source]
        cells = cells_of(row)
        cells.change(emptied)
        row = with_attribute(with_inside(row, str(cells)), "table:visibility", None)
        self._sheets[sheet].put_row(target, row)

    def shift(self, shift: Shift) -> None:
        merges = [area for area in self.merges(shift.sheet) if shift.resizes(area)]
        for area in merges:
            self._merge(area, False)
        for sheet in self.sheets:
            for cell, xml in self._containing(sheet, _FORMULA):
                self._shift_formula(cell, xml, shift)
        for cell, xml in self._containing(shift.sheet, "table:end-cell-address"):
            if moved := shift.cell(cell):
                self._put(
                    cell, _with_ends_moved(xml, moved.row - cell.row, moved.column - cell.column)
                )
        self._sheets[shift.sheet].shift(shift)
        for area in filter(None, map(shift.area, merges)):
            self._merge(area, area.first != area.last)
        self._divide(_with_addresses(self._joined(), shift))
        for part in self._package.archive.namelist():
            if part.endswith(f"/{_CONTENT}"):  # A chart.
                self._package[part] = _with_addresses(self._package[part], shift)
        vars(self).pop("_names", None)

    def _shift_formula(self, cell: Cell, xml: str, shift: Shift) -> None:
        def shifted(sheet: str, area: str) -> str | None:
            is_there = (sheet or cell.sheet) == shift.sheet
            return shift.reference(area, grows=True, user=cell) if is_there else area

        old = attribute(xml, _FORMULA)
        if (new := ods_spelling.with_areas(old, shifted)) != old and shift.cell(cell):
            if new.count(LOST) > old.count(LOST):
                raise lost_input(cell)
            self._put(cell, with_attribute(xml, _FORMULA, new))

    def _merge(self, area: Area, is_merged: bool) -> None:
        for cell in area.cells():
            xml = with_attribute(self._xml(cell), _MERGED.format("(?:rows|columns)"), None)
            tag = "covered-table-cell" if is_merged and cell != area.first else "table-cell"
            xml = re.sub(r"(</?table:)(?:covered-)?table-cell", rf"\1{tag}", xml)
            if is_merged and cell == area.first:
                xml = with_attribute(xml, _MERGED.format("rows"), area.bottom - area.top + 1)
                xml = with_attribute(xml, _MERGED.format("columns"), area.right - area.left + 1)
            self._put(cell, xml)

    def to_bytes(self) -> bytes:
        self._package[_CONTENT] = self._joined()
        return self._package.to_bytes()


def _value(xml: str) -> CellValue:
    if not (kind := attribute(xml, "office:value-type")):
        return ods_spelling.text_of(xml) if "<text:p" in xml and _FORMULA in xml else None
    if attribute(xml, "calcext:value-type") == "error":
        return CellError(ods_spelling.text_of(xml))
    if kind == "boolean":
        return attribute(xml, "office:boolean-value") == "true"
    if kind == "date":
        day = datetime.datetime.fromisoformat(attribute(xml, "office:date-value"))
        return (day.replace(tzinfo=None) - _DAY_ZERO) / datetime.timedelta(days=1)
    number = attribute(xml, "office:value")
    return float(number) if number and kind != "string" else ods_spelling.text_of(xml)


def _spanned(cell: Cell, xml: str, name: str) -> Area | None:
    down, across = (attribute(xml, name.format(way)) for way in ("rows", "columns"))
    if not (down or across):
        return None
    return Area(*cell, cell.row + int(down or 1) - 1, cell.column + int(across or 1) - 1)


def _with_ends_moved(xml: str, down: int, across: int) -> str:
    """A picture that is tied to its cell also names the cell where it ends."""

    def moved(found: re.Match[str]) -> str:
        return found[1] + copied_reference(found[2], down, across)

    return re.sub(r'(table:end-cell-address="[^"]*\.)([A-Z]+[0-9]+)', moved, xml)


def _with_addresses(xml: str, shift: Shift) -> str:
    """Those of names, filters, rules and charts."""
    return _TAG_WITH_ADDRESSES.sub(lambda tag: _shifted_tag(tag[0], shift), xml)


def _shifted_tag(tag: str, shift: Shift) -> str:
    """A rule is written for its base cell. If that leaves, it is first moved to its heir."""
    base = ods_spelling.cell_at(attribute(tag, r"\w+:base-cell-address"))
    step = shift.step_to_heir(base.along(shift.axis)) if base and base.sheet == shift.sheet else 0
    steps = (step, 0) if shift.axis == ROWS else (0, step)

    def changed(found: re.Match[str]) -> str:
        def shifted(sheet: str, area: str) -> str | None:
            if (sheet or (base and base.sheet)) != shift.sheet:
                return area
            if "base-cell" in found[1]:
                area = copied_reference(area.replace("$", ""), *steps) if step else area
            elif "[" in old:
                area = copied_reference(area, *steps)
            return shift.reference(area, grows=True)

        old = unescape(found[2])
        new = ods_spelling.with_areas(old, shifted, is_list="[" not in old)
        return found[0] if new == old else found[1] + escape(new, {'"': "&quot;"})

    return _ADDRESSES.sub(changed, tag)
