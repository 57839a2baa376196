"""`lang/de.csv`: a deck's text beside its translation, in a sheet that is the translator's own."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.basics.findings import Findings, InputError, Place
from cardgen.deck.templates.phrases import SLOT
from cardgen.sources.delimited import read_delimited
from cardgen.sources.grid_tables import tables_of_grid
from cardgen.sources.grids import SheetGrid, column_index, column_letters
from cardgen.sources.options import ReadOptions
from cardgen.sources.records import Record
from cardgen.sources.text_file import read_text

CHANGED, UNUSED = "changed", "unused"
COLUMNS = ("source", "text", "status", "was", "where")
_MARK = re.compile(rf"({CHANGED}|{UNUSED})(?:;\s*|\Z)", re.IGNORECASE)
_PLAIN_TABLE = ReadOptions(header=True, stacked=False, comment="none")
# In a file with no spaces after its separators, a comma and a space are part of a sentence.
_COMMA_IN_A_SENTENCE = re.compile(r',([^ ,"\r\n][^,"\r\n]*)(?=, ([^-+=@,\r\n][^,\r\n]*))')
_ICON = re.compile(r":[^\W\d][\w/-]*:")
_NUMBER = re.compile(r"\d+(?:[.,'’ \xa0\u202f]\d{3}(?!\d))*")


@dataclass(frozen=True)
class LangRow:
    """`was` is the source that a changed row's `text` translates."""

    source: str
    text: str
    status: str
    was: str
    where: str
    has_notes: bool
    place: Place

    @property
    def mark(self) -> str:
        """cardgen's word at the start of the status. The rest of it is the translator's."""
        return found[1].lower() if (found := _MARK.match(self.status)) else ""

    def marked(self, mark: str) -> "LangRow":
        own = _MARK.sub("", self.status, 1) if self.mark else self.status
        return (
            self
            if mark == self.mark
            else replace(self, status="; ".join(filter(None, (mark, own))))
        )


@dataclass(frozen=True)
class LangFile:
    """`columns` gives the letters of those of COLUMNS that it has, within `width` and `length`."""

    rows: list[LangRow]
    columns: Mapping[str, str]
    header_line: int = 1
    width: int = 0
    length: int = 1


def read_lang_file(path: Path, findings: Findings, encoding: str | None) -> LangFile:
    if not path.is_file():
        return LangFile([], {})
    grid = read_delimited(path, ReadOptions(encoding=encoding), findings)
    if not grid.rows:
        return LangFile([], {})
    length, width = grid.rows[-1][0], max(len(cells) for _, cells in grid.rows)
    line, headings = _from_header(grid)
    columns = {name: column_letters(headings.index(name)) for name in COLUMNS if name in headings}
    (table,) = tables_of_grid(grid, findings, _PLAIN_TABLE)
    _check_for_commas(grid, column_index(columns["text"]), read_text(path, encoding)[0], findings)
    return LangFile([*map(_row, table.records)], columns, line, width, length)


def _row(record: Record) -> LangRow:
    source, text, status, was, where = (record.fields.get(name, "") for name in COLUMNS)
    has_notes = any(value for name, value in record.fields.items() if name not in COLUMNS)
    return LangRow(source, text, status, was, where, has_notes, record.place)


def _from_header(grid: SheetGrid) -> tuple[int, list[str]]:
    """Cuts off what is above the header. The translator's own headings may repeat, so they go."""
    for start, (line, cells) in enumerate(grid.rows):
        names = [cell.casefold() for cell in cells]
        if {"source", "text"} <= set(names):
            headings = [
                name if name in COLUMNS and name not in names[:index] else f"own {index}"
                for index, name in enumerate(names)
            ]
            grid.rows[: start + 1] = [(line, headings)]
            return line, headings
    message = "A file of translations needs a row with the headings 'source' and 'text'."
    raise InputError("bad-value", message, grid.place(grid.rows[0][0]))


def _check_for_commas(grid: SheetGrid, index: int, typed: str, findings: Findings) -> None:
    """A row of the header's length may only have a note that starts with a space."""
    parted = {(one.strip(), other.strip()) for one, other in _COMMA_IN_A_SENTENCE.findall(typed)}
    for line, cells in grid.rows[1:]:
        if tuple(cells[index : index + 2]) in parted:
            message = (
                f"A comma cuts this translation short, before '{cells[index + 1][:40]}'. "
                "Put quotes round all of it, or if that is a note, take out the space before it."
            )
            is_certain = grid.lengths[line] != grid.lengths[grid.rows[0][0]]
            findings.add(
                "error" if is_certain else "warning", "cut-short", message, grid.place(line, index)
            )


def losses(source: str, text: str) -> Iterator[tuple[str, str]]:
    """The code and the message for each thing that a translation should have kept as it was."""
    slots = {slot.casefold() for slot in SLOT.findall(text)}
    for slot in SLOT.findall(source):
        if slot.casefold() not in slots:
            yield "lost-slot", f"This translation lacks '{{{slot}}}', so that will not be printed."
    for icon in Counter(_ICON.findall(source)) - Counter(_ICON.findall(text)):
        yield "lost-icon", f"This translation lacks an icon of its source, '{icon}'. Keep its name."
    before, after = _numbers(source), _numbers(text)
    gone, new = sorted(before - after), sorted(after - before)
    # Many languages say 1 with an article, or a word's ending.
    if gone and (new or gone != [1]):
        instead = f"has {new[0]} where" if new else "has no number where"
        yield "changed-number", f"This translation {instead} its source has {gone[0]}."


def _numbers(text: str) -> set[int]:
    """Whatever their script, and their marks for thousands and fractions."""
    words = _ICON.sub(" ", SLOT.sub(" ", text))
    return {int(re.sub(r"\D", "", number)[:100]) for number in _NUMBER.findall(words)}
