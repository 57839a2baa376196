"""The pictures of an xlsx workbook, which lie either in cells or over them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from cardgen.sources.as_shown import home_of_picture
from cardgen.sources.grids import Address
from cardgen.sources.xlsx_parts import elements, link_of, links

PER_POINT, PER_CHARACTER = 12_700, 66_675  # In the units of a drawing.
USUAL_HEIGHT, USUAL_WIDTH = 15.0, 9.14


@dataclass
class Spacing:
    """Rows' heights in points and columns' widths in characters, both counted from 0."""

    heights: dict[int, float] = field(default_factory=dict)
    widths: dict[int, float] = field(default_factory=dict)

    def add_row(self, number: int, row: Element) -> None:
        if height := row.get("ht"):
            self.heights[number - 1] = float(height)

    def add_columns(self, indices: range, columns: Element) -> None:
        self.widths |= dict.fromkeys(indices, float(columns.get("width", USUAL_WIDTH)))


def pictures_over_cells(
    archive: ZipFile, drawing: str, spacing: Spacing
) -> Iterator[tuple[Address, str]]:
    files = links(archive, drawing)
    for anchor in elements(archive, drawing, ".//{*}from/.."):
        start, end = (
            {part.tag.rpartition("}")[2]: int(part.text or 0) for part in anchor.iterfind(corner)}
            for corner in ("{*}from/*", "{*}to/*")
        )
        row, column = start["row"], start["col"]
        height = spacing.heights.get(row, USUAL_HEIGHT) * PER_POINT
        width = spacing.widths.get(column, USUAL_WIDTH) * PER_CHARACTER
        row = home_of_picture(row, end.get("row"), start.get("rowOff", 0), height)
        column = home_of_picture(column, end.get("col"), start.get("colOff", 0), width)
        for picture in anchor.iterfind(".//{*}pic//{*}blip"):
            if link_of(picture) in files:
                yield (row + 1, column), files[link_of(picture)]


def pictures_in_cells(archive: ZipFile) -> dict[str, str]:
    """By a cell's `vm`, which leads through four lists to the picture's file."""
    notes = elements(archive, "xl/metadata.xml", "{*}valueMetadata/{*}bk/{*}rc")
    pointers = elements(archive, "xl/metadata.xml", "{*}futureMetadata//{*}rvb")
    values = elements(archive, "xl/richData/rdrichvalue.xml", "{*}rv")
    structures = elements(archive, "xl/richData/rdrichvaluestructure.xml", "{*}s")
    references = elements(archive, "xl/richData/richValueRel.xml", "{*}rel")
    files = links(archive, "xl/richData/richValueRel.xml")
    pictures = {}
    for number, note in enumerate(notes, 1):
        with suppress(LookupError, ValueError):  # Not every rich value is a picture.
            value = values[int(pointers[int(note.get("v", ""))].get("i", ""))]
            keys = [key.get("n") for key in structures[int(value.get("s", ""))]]
            which = value.findall("{*}v")[keys.index("_rvRel:LocalImageIdentifier")].text
            pictures[str(number)] = files[link_of(references[int(which or "")])]
    return pictures
