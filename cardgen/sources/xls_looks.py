"""The looks of a sheet in Excel's old format."""

import io
import struct
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

import xlrd

from cardgen.drawing import Color
from cardgen.sources.as_shown import BUILT_IN, Looks, RowFilter
from cardgen.sources.rich_text import RunStyle, TextRun, own_colour
from cardgen.sources.xls_pictures import XlsPictures

_FIRST_OWN_FORMAT = 164
_FILTER_MODE = 0x9B  # The record which says that a filter is hiding rows.
_REFUSALS = (
    *(xlrd.XLRDError, xlrd.compdoc.CompDocError, xlrd.formula.FormulaError),
    *(AssertionError, LookupError, ValueError, struct.error),
)


class XlsLooks:
    def __init__(self, data: bytes) -> None:
        self._data = data

    @cached_property
    def _pictures(self) -> XlsPictures:
        return XlsPictures(self._data)

    @cached_property
    def _book(self) -> xlrd.Book:
        return xlrd.open_workbook(
            file_contents=self._data,
            formatting_info=True,
            on_demand=True,
            ignore_workbook_corruption=True,
            logfile=io.StringIO(),
        )

    def of(self, name: str) -> Looks:
        """xlrd refuses some odd files whose values can be read all the same."""
        try:
            return self._read(name)
        except _REFUSALS:
            return Looks(is_unread=True)

    def _read(self, name: str) -> Looks:
        book, sheet = self._book, self._book.sheet_by_name(name)
        looks = Looks(
            counts_days_from_1904=bool(book.datemode),
            merged=[((r + 1, c), (rows, cols - 1)) for r, rows, c, cols in sheet.merged_cells],
            hidden_rows={
                index + 1: "group" if row.outline_level else "hand"
                for index, row in sheet.rowinfo_map.items()
                if row.hidden
            },
            hidden_columns={index for index, column in sheet.colinfo_map.items() if column.hidden},
        )
        try:
            if any(kind == _FILTER_MODE for kind, *_ in self._pictures.records_of(sheet.number)):
                looks.filters.append(RowFilter(self._filtered_rows(sheet)))
            looks.pictures.extend(self._pictures.over_cells(sheet.number))
        except ValueError:
            looks.has_unread_pictures = True
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                if cell.value == "":
                    continue
                address, xf = (row + 1, column), book.xf_list[cell.xf_index]
                if (style := self._style(xf.font_index)) != RunStyle():
                    looks.styles[address] = style
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    looks.errors[address] = xlrd.error_text_from_code.get(cell.value, "an error")
                elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    if code := self._format(xf.format_key):
                        looks.formats[address] = cell.value, code
                elif changes := sheet.rich_text_runlist_map.get((row, column)):
                    starts = [(0, xf.font_index), *changes, (len(cell.value), 0)]
                    looks.runs[address] = [
                        TextRun(cell.value[start:end], self._style(font))
                        for (start, font), (end, _) in pairwise(starts)
                    ]
        return looks

    def _filtered_rows(self, sheet: xlrd.sheet.Sheet) -> range:
        with suppress(*_REFUSALS):
            area = self._book.name_and_scope_map["_filterdatabase", sheet.number].area2d()
            return range(area[1] + 2, area[2] + 1)
        return range(sheet.nrows + 1)

    def _format(self, key: int) -> str:
        """A workbook spells out its currency formats, which differ from country to country."""
        is_spelt_out = key >= _FIRST_OWN_FORMAT or key in (5, 6, 7, 8, 42, 44)
        if is_spelt_out and key in self._book.format_map:
            return str(self._book.format_map[key].format_str or "")
        return BUILT_IN.get(key, "")

    def _style(self, index: int) -> RunStyle:
        font = self._book.font_list[index]
        channels = self._book.colour_map.get(font.colour_index) or (0, 0, 0)
        return RunStyle(
            bold=font.weight >= 600,
            italic=bool(font.italic),
            struck=bool(font.struck_out),
            raised=font.escapement == 1,
            lowered=font.escapement == 2,
            underlined=bool(font.underline_type),
            color=own_colour(Color(*(channel / 255 for channel in channels))),
        )
