"""A workbook's sheets, and which of them hold the cards."""

import io
import posixpath
import re
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, Place, suggest
from cardgen.basics.folders import is_picture_name
from cardgen.basics.options import as_list
from cardgen.sources.as_shown import Looks, fill_as_shown
from cardgen.sources.grids import SheetGrid
from cardgen.sources.headings import TOP_ROWS, familiar_headings, header_index
from cardgen.sources.options import ReadOptions
from cardgen.sources.text_file import read_bytes

DAMAGE = (
    *(CalamineError, zipfile.BadZipFile, zlib.error, struct.error, ParseError),
    *(RecursionError, LookupError, ValueError),
)
_COVER = re.compile(
    r"\W*(cover|title page|read ?me|intro(duction)?|instructions?|about|info|notes|overview|summary"
    r"|contents|change ?log|credits|legend|settings|to ?do|anleitung|deckblatt|portada)\W*",
    re.IGNORECASE,
)


class Workbook:
    """An xlsx, xls or ods file, open for reading."""

    def __init__(self, path: Path, known_as: str = "") -> None:
        self._path, self._known_as, self._data = path, known_as, read_bytes(path)
        with self._opening():
            self._archive = archive_of(self._data, Place(str(path)))
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(self._data))
        self.names = list(self._book.sheet_names)
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        self.visible = [s.name for s in self._book.sheets_metadata if (s.typ, s.visible) == shown]

    @contextmanager
    def _opening(self) -> Iterator[None]:
        try:
            yield
        except DAMAGE:
            message = (
                "Cannot open the workbook: it is damaged, locked, or another kind of file. "
                "Save it again as xlsx, with no password."
            )
            raise InputError("bad-workbook", message, Place(str(self._path))) from None

    def sheets_named(self, given: str | Sequence[str] | None) -> list[str]:
        """By name or number. `all`, or no choice, gives those that are visible."""
        known = {"all": self.visible} | {str(n): [name] for n, name in enumerate(self.names, 1)}
        known |= {name.strip().casefold(): [name] for name in self.names}
        chosen = []
        for typed in as_list(given):
            if (wanted := typed.strip().casefold()) not in known:
                message = f"There is no sheet '{typed}'.{suggest(typed, self.names)}"
                raise InputError("no-such-sheet", message, Place(str(self._path)))
            chosen += known[wanted]
        return list(dict.fromkeys(chosen)) or self.visible

    def grid(self, name: str, options: ReadOptions, findings: Findings) -> SheetGrid:
        read = self.sheets_named(options.sheet) if options.sheet else [name]
        others = _quoted([other for other in self.names if other not in read])
        how = f"sheet '{name}' (--sheet reads {others})" if others else f"sheet '{name}'"
        grid = SheetGrid(self._path, [how], sheet=name)
        with self._opening():
            looks = self._looks_of(name)
            trimmed = io.BytesIO(looks.without_strays)
            book = CalamineWorkbook.from_filelike(trimmed) if looks.without_strays else self._book
            # Merged cells come with the looks: calamine has none for an .ods.
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            values = sheet.to_python(skip_empty_area=False)
        if looks.is_unread and not options.hidden_rows:
            message = (
                "Only the values of this sheet can be read, and not its number formats, pictures, "
                "or what is hidden. Save it as xlsx, or print it all with --hidden-rows."
            )
            findings.error("bad-workbook", message, grid.place())
        fill_as_shown(grid, values, looks, options.rich_text is not False, findings)
        self._add_pictures(grid, looks, findings)
        return grid

    @cached_property
    def _looks_of(self) -> Callable[[str], Looks]:
        """The format is told from the contents, since files are renamed."""
        if not self._archive:
            from cardgen.sources.xls_looks import XlsLooks

            return XlsLooks(self._data).of
        if "content.xml" in self._archive.namelist():
            from cardgen.sources.ods_looks import OdsLooks

            return OdsLooks(self._archive, str(self._path)).of
        from cardgen.sources.xlsx_looks import XlsxLooks

        return XlsxLooks(self._archive, str(self._path)).of

    def _add_pictures(self, grid: SheetGrid, looks: Looks, findings: Findings) -> None:
        if looks.has_unread_pictures:
            message = (
                "Left out pictures that belong to no cell, or are in a damaged part of the sheet. "
                "To use them, save it as xlsx."
            )
            findings.warning("stray-picture", message, grid.place())
        members = self._archive.namelist() if self._archive else [n for _, n in looks.pictures]
        for address, member in looks.pictures:
            name = f"{self._known_as}#{posixpath.basename(member)}"
            if member not in members or not is_picture_name(name):
                message = "This picture is only linked, or cannot be read. Insert a PNG or JPEG."
                findings.warning("stray-picture", message, grid.place(*address))
            elif grid.pictures.setdefault(address, name) != name:
                message = "This cell has several pictures, and only the first is used."
                findings.warning("stray-picture", message, grid.place(*address))


def is_plainly_a_cover(grid: SheetGrid) -> bool:
    """It is called Read Me or the like, and has none of a card's headings either."""
    rows = (cells for _, cells in grid.rows[:TOP_ROWS])
    return bool(_COVER.fullmatch(grid.sheet)) and all(familiar_headings(row) < 2 for row in rows)


def check_for_cover(
    grid: SheetGrid, book: Workbook, given: str | Sequence[str] | None, findings: Findings
) -> None:
    """Warns of a sheet that was not asked for by name, and may not be one of cards."""
    others = [name for name in book.visible if name != grid.sheet]
    is_all = [typed.casefold() for typed in as_list(given)] == ["all"]
    if others and (is_all or not given) and is_like_a_cover(grid, lenient=is_all):
        message = (
            f"The sheet '{grid.sheet}' was read, but may not hold cards. "
            f"Name those that do: --sheet reads {_quoted(others)} or '{grid.sheet}'."
        )
        findings.warning("cover-sheet", message, grid.place())


def is_like_a_cover(grid: SheetGrid, lenient: bool) -> bool:
    """If `lenient`, unfamiliar headings over several columns are no reason for doubt."""
    if _COVER.fullmatch(grid.sheet):
        return True
    if not grid.rows:
        return False
    start = header_index(grid.rows)
    titles, below = grid.rows[start][1], len(grid.rows) - start - 1
    familiar = familiar_headings(titles)
    is_key_and_value = len(titles) == 2 and below < 8 and titles[0].lower().startswith("title")
    if familiar > 1 or (familiar and not is_key_and_value):
        return not below and not grid.pictures
    return not (len(titles) > 2 and below >= (1 if lenient else 20))


def _quoted(names: list[str]) -> str:
    return ", ".join(f"'{name}'" for name in names)


def archive_of(data: bytes, place: Place) -> zipfile.ZipFile | None:
    if not data.startswith(b"PK"):
        return None
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = (part for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
    if sum(part.file_size for part in parts) > limits.FILE_BYTES:
        message = f"Unpacked, the workbook is over the limit of {limits.FILE_BYTES // 10**6} MB."
        raise InputError("limit", message, place)
    return archive
