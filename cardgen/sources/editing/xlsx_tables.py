"""The tables of an xlsx sheet, whose columns are named by their headings and used by name."""

import re
from dataclasses import dataclass
from itertools import count

from cardgen.sources.editing.book import Unworkable
from cardgen.sources.editing.packed_xml import (
    all_elements,
    attribute,
    first_element,
    with_attribute,
    with_elements,
    with_inside,
)
from cardgen.sources.editing.references import TOKEN
from cardgen.sources.editing.shifts import COLUMNS, Area, Cell, Shift
from cardgen.sources.editing.xlsx_followers import shift_filters
from cardgen.sources.editing.xlsx_sheet import from_xml, with_codes

_BRACKETED = re.compile(r"\[@?((?:'.|[^\[\]'])*)\]")


@dataclass
class XlsxTable:
    sheet: str
    part: str
    xml: str

    def _about(self, name: str) -> str:
        return attribute(first_element(self.xml, "table"), name)

    @property
    def name(self) -> str:
        return self._about("displayName")

    @property
    def area(self) -> Area:
        return Area.named(self.sheet, self._about("ref"))

    @property
    def has_headings(self) -> bool:
        return self._about("headerRowCount") != "0"

    @property
    def columns(self) -> list[str]:
        return [from_xml(attribute(each, "name")) for each in all_elements(self.xml, "tableColumn")]

    def area_of(self, columns: str, user: Cell) -> Area | None:
        """`columns` is what follows the table's name, such as `[[#This Row],[Cost]]`."""
        whole, known = self.area, [name.casefold() for name in self.columns]
        top, bottom = (
            whole.top + self.has_headings,
            whole.bottom - int(self._about("totalsRowCount") or 0),
        )
        rows = {
            "#all": (whole.top, whole.bottom),
            "#data": (top, bottom),
            "#headers": (whole.top,),
            "#totals": (whole.bottom,),
            "#this row": (user.row,),
        }
        named = [name.casefold() for name in _BRACKETED.findall(columns) if name]
        down = [row for name in named for row in rows.get(name, ())]
        down = [user.row] if columns.startswith("[@") else down or [top, bottom]
        wanted = [_unescaped(name) for name in named if name not in rows]
        if not set(wanted) <= set(known):
            return None
        across = [whole.left + known.index(name) for name in wanted] or [whole.left, whole.right]
        return Area(self.sheet, min(down), min(across), max(down), max(across))

    def shift(self, shift: Shift) -> None:
        old = self.area
        new = shift.area(old, grows=not int(self._about("totalsRowCount") or 0))
        heading = shift.cell(old.first)
        keeps_headings = shift.axis == COLUMNS or (heading and new and heading.row == new.top)
        if not new or (self.has_headings and not (keeps_headings and new.bottom > new.top)):
            reason = f"The table '{self.name}' must keep its headings, and a row below them."
            raise Unworkable(reason, old.first)
        xml = shift_filters(self.xml, shift)
        if shift.axis == COLUMNS:
            xml = with_elements(xml, "tableColumns", lambda each: _columns(each, shift, old, new))
        self.xml = with_elements(xml, "table", lambda each: with_attribute(each, "ref", new.name))

    def name_columns(self, names: list[str]) -> None:
        each = iter(names)
        self.xml = with_elements(
            self.xml,
            "tableColumn",
            lambda xml: with_attribute(
                xml, "name", with_codes(next(each)).replace("\n", "_x000a_")
            ),
        )

    def renaming(self, formula: str, names: dict[str, str]) -> str:
        """`names` has each new name, by the old one in lower case."""

        def column(found: re.Match[str]) -> str:
            new = names.get(_unescaped(found[1]).casefold())
            return f"[{re.sub(r'''[][#'@]''', _escaped, new)}]" if new else found[0]

        def token(found: re.Match[str]) -> str:
            if not found["columns"] or found["table"].casefold() not in ("", self.name.casefold()):
                return found[0]
            return found[0].removesuffix(found["columns"]) + _BRACKETED.sub(
                column, found["columns"]
            )

        return TOKEN.sub(token, formula)


def _escaped(mark: re.Match[str]) -> str:
    return f"'{mark[0]}"


def _unescaped(name: str) -> str:
    return re.sub(r"'(.)", r"\1", name)


def _columns(element: str, shift: Shift, old: Area, new: Area) -> str:
    """A column that is added has no name yet."""
    own = all_elements(element, "tableColumn")
    kept = shift.keyed(dict(enumerate(own, old.left)))
    blank = own[0].split(None, 1)[0] + ' id="" name=""/>'
    ids = count(max(int(attribute(each, "id")) for each in own) + 1)
    places = range(new.left, new.right + 1)
    columns = [kept.get(index) or with_attribute(blank, "id", next(ids)) for index in places]
    return with_attribute(with_inside(element, "".join(columns)), "count", len(columns))
