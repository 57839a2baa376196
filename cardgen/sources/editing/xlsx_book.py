"""An xlsx workbook that is being edited."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from html import unescape
from itertools import count

from cardgen.basics.values import as_text
from cardgen.sources.as_shown import BUILT_IN
from cardgen.sources.editing import references, xlsx_followers
from cardgen.sources.editing.book import CellValue, Stored, Unworkable, lost_input
from cardgen.sources.editing.edits import Formula
from cardgen.sources.editing.packed_xml import (
    Package,
    all_elements,
    attribute,
    first_element,
    inside,
    with_attribute,
    with_elements,
)
from cardgen.sources.editing.shifts import Area, Cell, Shift
from cardgen.sources.editing.xlsx_sheet import XlsxSheet
from cardgen.sources.editing.xlsx_tables import XlsxTable
from cardgen.sources.xlsx_parts import elements, link_of, links

_BOOK, _ORDER_OF_WORKING = "xl/workbook.xml", "calcChain.xml"


class XlsxBook:
    def __init__(self, package: Package) -> None:
        self._package, archive = package, package.archive
        targets = links(archive, _BOOK)
        self._listed = elements(archive, _BOOK, ".//{*}sheet")
        parts = {each.get("name", ""): targets.get(link_of(each), "") for each in self._listed}
        self._parts = {name: part for name, part in parts.items() if "sheetData" in package[part]}
        self.sheets = list(self._parts)
        self._strings = cache(lambda: all_elements(package["xl/sharedStrings.xml"], "si"))
        self._open: dict[str, XlsxSheet] = {}
        self._written: set[Cell] = set()

    def _sheet(self, name: str) -> XlsxSheet:
        if name not in self._open:
            self._open[name] = XlsxSheet(name, self._package[self._parts[name]], self._strings)
        return self._open[name]

    def stored(self, cell: Cell) -> Stored:
        return self._sheet(cell.sheet).stored(cell)

    def within(self, area: Area) -> Iterator[tuple[Cell, Stored]]:
        return self._sheet(area.sheet).within(area)

    def formulas(self) -> Iterator[tuple[Cell, Stored]]:
        for sheet in map(self._sheet, self.sheets):
            yield from ((cell, sheet.stored(cell)) for cell, _ in sheet.formula_cells())

    def merges(self, sheet: str) -> list[Area]:
        merges = all_elements(self._sheet(sheet).tail, "mergeCell")
        return [Area.named(sheet, attribute(each, "ref")) for each in merges]

    def spills(self, sheet: str) -> list[Area]:
        arrays = self._sheet(sheet).formula_cells("array")
        return [spill for cell, _ in arrays if (spill := self.stored(cell).spill)]

    @cached_property
    def _names(self) -> dict[tuple[str, str], str]:
        """By the name in lower case, and the sheet if it is that sheet's own."""
        sheets = {str(index): each.get("name", "") for index, each in enumerate(self._listed)}
        return {
            (
                attribute(xml, "name").casefold(),
                sheets.get(attribute(xml, "localSheetId"), ""),
            ): unescape(inside(xml))
            for xml in all_elements(self._package[_BOOK], "definedName")
        }

    def definition(self, name: str, sheet: str) -> str:
        names, name = self._names, name.casefold()
        return names.get((name, sheet)) or names.get((name, ""), "")

    @cached_property
    def _tables(self) -> list[XlsxTable]:
        return [
            XlsxTable(sheet, part, self._package[part])
            for sheet, own in self._parts.items()
            for part in links(self._package.archive, own).values()
            if "tableColumn" in self._xml(part)
        ]

    def _xml(self, part: str) -> str:
        return self._package[part] if part.endswith((".xml", ".vml")) else ""

    def table_area(self, table: str, columns: str, user: Cell) -> Area | None:
        for each in self._tables:
            if each.name.casefold() == table.casefold() if table else each.area.holds(user):
                return each.area_of(columns, user)
        return None

    @cached_property
    def _formats(self) -> list[str]:
        styles = self._package["xl/styles.xml"]
        codes = {str(number): code for number, code in BUILT_IN.items()} | {"49": "@"}
        for each in all_elements(first_element(styles, "numFmts"), "numFmt"):
            codes[attribute(each, "numFmtId")] = attribute(each, "formatCode")
        listed = all_elements(first_element(styles, "cellXfs"), "xf")
        return [codes.get(attribute(each, "numFmtId"), "") for each in listed]

    def number_format(self, cell: Cell) -> str:
        style = int(self._sheet(cell.sheet).style(cell) or 0)
        return self._formats[style] if style < len(self._formats) else ""

    def write(self, cell: Cell, value: CellValue | Formula) -> None:
        if self.stored(cell).formula:
            self._forget_order_of_working()
        self._written.add(cell)
        self._sheet(cell.sheet).write(cell, value)

    def write_result(self, cell: Cell, value: CellValue) -> None:
        self._sheet(cell.sheet).write_result(cell, value)

    def copy_row(self, sheet: str, source: int, target: int, with_formulas: bool) -> None:
        self._sheet(sheet).copy_row(source, target, with_formulas)

    def shift(self, shift: Shift) -> None:
        sheet, package = self._sheet(shift.sheet), self._package
        for table in self._tables:
            if table.sheet == shift.sheet:
                table.shift(shift)
        for part in links(package.archive, self._parts[shift.sheet]).values():
            if part.endswith(".vml"):
                package[part] = xlsx_followers.shift_note_boxes(package[part], shift)
            elif xml := self._xml(part):
                xml = xlsx_followers.shift_drawing(xml, shift, sheet)
                package[part] = xlsx_followers.shift_notes(xml, shift)
        xlsx_followers.shift_sheet(sheet, shift)

        def shifted(formula: str, home: str, cell: Cell | None) -> str:
            new = references.shifted(formula, shift, home, cell)
            if (
                cell
                and shift.cell(cell)
                and new.count(references.LOST) > formula.count(references.LOST)
            ):
                raise lost_input(cell)
            return new

        self._change_formulas(shifted, shift.sheet)
        sheet.shift(shift)
        self._written = set(filter(None, map(shift.cell, self._written)))
        self._shift_pivots(shift)
        self._forget_order_of_working()

    def _shift_pivots(self, shift: Shift) -> None:
        def source(xml: str) -> str:
            is_ours = attribute(xml, "sheet") == shift.sheet
            area = is_ours and shift.reference(attribute(xml, "ref"), grows=True)
            return with_attribute(xml, "ref", area) if area else xml

        for part in self._parts_named("pivotCacheDefinition"):
            self._package[part] = with_elements(self._package[part], "worksheetSource", source)

    def _parts_named(self, word: str) -> list[str]:
        return [n for n in self._package.archive.namelist() if word in n and n.endswith(".xml")]

    def _change_formulas(self, change: Callable[[str, str, Cell | None], str], about: str) -> None:
        """`change` is given each formula, its sheet and its cell. It concerns sheet `about`."""
        for sheet in map(self._sheet, self.sheets):
            is_other = about and sheet.name != about
            sheet.change_formulas(
                lambda cell, f: change(f, cell.sheet, cell), "!" if is_other else ""
            )
            tail = xlsx_followers.with_formulas(sheet.tail, partial(_outside, change, sheet.name))
            sheet.is_edited |= tail != sheet.tail
            sheet.tail = tail
        for table in self._tables:
            table.xml = xlsx_followers.with_formulas(
                table.xml, partial(_outside, change, table.sheet)
            )
        for part in (_BOOK, *self._parts_named("charts/")):
            xml = xlsx_followers.with_formulas(self._package[part], partial(_outside, change, ""))
            self._package[part] = xml
        vars(self).pop("_names", None)

    def name_columns(self) -> None:
        for table in filter(lambda each: each.has_headings, self._tables):
            old, cells = table.columns, list(table.area._replace(bottom=table.area.top).cells())
            if all(old) and self._written.isdisjoint(cells):
                continue
            new = [as_text(self.stored(cell).value) for cell in cells]
            spare = (name for n in count(1) if (name := f"Column{n}") not in new)
            new = [name or next(spare) for name in new]
            if len({name.casefold() for name in new}) < len(new):
                raise Unworkable(
                    f"Two columns of the table '{table.name}' would have one name.", cells[0]
                )
            for cell, name in zip(cells, new):
                if self.stored(cell).value != name:
                    self.write(cell, name)
            table.name_columns(new)
            if names := {was.casefold(): now for was, now in zip(old, new) if was and was != now}:
                self._rename_columns(table, names)

    def _rename_columns(self, table: XlsxTable, names: dict[str, str]) -> None:
        self._change_formulas(lambda formula, *_: table.renaming(formula, names), "")

    def _forget_order_of_working(self) -> None:
        """A list of the formulas. Excel makes it again, but takes a wrong one for damage."""
        if not self._package[f"xl/{_ORDER_OF_WORKING}"]:
            return
        del self._package[f"xl/{_ORDER_OF_WORKING}"]
        for part in ("[Content_Types].xml", "xl/_rels/workbook.xml.rels"):
            self._package[part] = with_elements(
                self._package[part],
                "Override|Relationship",
                lambda xml: "" if _ORDER_OF_WORKING in xml else xml,
            )

    def to_bytes(self) -> bytes:
        for name, sheet in self._open.items():
            if sheet.is_edited:
                self._package[self._parts[name]] = sheet.to_xml()
        for table in self._tables:
            self._package[table.part] = table.xml
        return self._package.to_bytes()


def _outside(change: Callable[[str, str, Cell | None], str], home: str, formula: str) -> str:
    """For a formula that is in no cell."""
    return change(formula, home, None)
