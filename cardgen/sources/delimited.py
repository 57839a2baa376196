"""A CSV file as a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.wording import some
from cardgen.sources.grids import SheetGrid, check_size
from cardgen.sources.headings import TOP_ROWS, familiar_headings, width_of
from cardgen.sources.options import ReadOptions
from cardgen.sources.text_file import how_decoded, read_text

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
NO_SEPARATOR = "\x1f"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_FENCE = re.compile(r"```\w*\s*")  # Round text that was copied from a chat or a web page.
_SAMPLE = 8000
_LONGEST_CELL = 10 * limits.FIELD_CHARACTERS  # A shorter one is refused later, with its column.


def read_delimited(path: Path, options: ReadOptions, findings: Findings) -> SheetGrid:
    text, encoding = read_text(path, options.encoding, findings)
    separator, rows = split_rows(text, path, options.separator)
    name = "none" if separator == NO_SEPARATOR else _SEPARATORS.get(separator, repr(separator))
    grid = SheetGrid(path, [f"separator {name} (--separator)", how_decoded(text, encoding)])
    for number, cells in enumerate(rows, 1):
        if any(cells) and not (len(cells) == 1 and _FENCE.fullmatch(cells[0])):
            grid.lengths[number] = len(cells)
            grid.add(number, cells)
    _check_for_swallowed_rows(grid, separator, findings)
    return grid


def split_rows(text: str, path: Path, given: str | None) -> tuple[str, Iterator[list[str]]]:
    """The separator, and the cells of every row."""
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
    separator = _separator(text[:_SAMPLE], path, given or (hint[1] if hint else None))
    return separator, _rows(text, separator, path)


def _check_for_swallowed_rows(grid: SheetGrid, separator: str, findings: Findings) -> None:
    """A stray quote that a later one happens to close makes one cell of the rows between."""
    across = max(grid.lengths.values(), default=0)
    for number, cells in grid.rows if across > 1 else ():
        for index, cell in enumerate(cells):
            if "\n" not in cell or separator + " " in cell:
                continue
            first, *inner, last = cell.split("\n")
            marks = [line.count(separator) for line in inner]
            ends_row = first[:2].isalnum() and first.count(separator) == across - 1 - index
            if ends_row and set(marks) == {across - 1} and last.count(separator) == index > 0:
                message = (
                    f"This cell seems to hold the next {some(len(inner) + 1, 'row')} too. "
                    "If so, it starts with a quote that is not closed: close it, or remove it."
                )
                findings.warning("csv", message, grid.place(number, index))


def _rows(text: str, separator: str, path: Path) -> Iterator[list[str]]:
    """The rows as a spreadsheet shows them: a cell of several lines does not move the count."""
    csv.field_size_limit(_LONGEST_CELL)
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for match in re.finditer(r"[^\r\n]++(?:\r\n?|\n)?|\r\n?|\n", text):
            if match.end() - match.start() > limits.CELLS:
                check_size(0, 0, text.count(separator, *match.span()), Place(str(path), line))
            taken.append(match[0])
            yield taken[-1]

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        taken.clear()
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if "field limit" in str(error):
                message = (
                    f"A cell is over the limit of {limits.FIELD_CHARACTERS:,} characters, "
                    "or starts with a quote that is never closed."
                )
                raise InputError("limit", message, Place(str(path), line)) from None
            yield _typed_by_hand("".join(taken), separator, Place(str(path), line))


def _typed_by_hand(row: str, separator: str, place: Place) -> list[str]:
    """A row with spaces after its quotes, or a cell such as `"Halt!" he said`, kept as typed."""
    mark = re.escape(separator)
    bare = rf"[^\r\n{mark}]*"
    cell = re.compile(
        rf' *(?:"((?:[^"]|"")*+)" *|("[^"\r\n{mark}]*"{bare}|(?! *"){bare}))(?:{mark}|\Z)'
    )
    row, cells, position = row.rstrip("\r\n"), [], 0
    while position < len(row):
        if not (match := cell.match(row, position)):
            message = (
                "A cell starts with a quote that is not closed at its end. "
                'Put quotes round the whole cell, and double those inside it: "He said ""no""".'
            )
            opened = (place.line or 1) + row.count("\n", 0, position)
            raise InputError("csv", message, place._replace(line=opened))
        cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        position = match.end()
    return cells


def _separator(sample: str, path: Path, given: str | None) -> str:
    if given:
        names = {name: mark for mark, name in _SEPARATORS.items()}
        names |= {"\\t": "\t", "none": NO_SEPARATOR}
        if len(mark := names.get(given.lower(), given)) != 1 or mark in '"\r\n':
            raise InputError("usage", "--separator is one character, 'tab' or 'none'.")
        return mark
    present = [mark for mark in _SEPARATORS if mark in sample]
    if path.suffix.lower() == ".tsv":
        return "\t" if "\t" in present else _by_header(sample, present) or NO_SEPARATOR
    if certain := _by_header(sample, present):
        return certain
    return max(present, key=lambda mark: _evenness(sample, mark), default=NO_SEPARATOR)


def _evenness(sample: str, mark: str) -> tuple[float, bool, int]:
    """The share of rows that `mark` cuts into the usual number of cells. Commas lose a tie."""
    rows = csv.reader(io.StringIO(sample, newline=None), delimiter=mark)
    lengths = Counter(len(cells) for cells in islice(filter(None, rows), TOP_ROWS))
    usual = max((length for length in lengths if length > 1), key=lengths.__getitem__, default=0)
    return lengths[usual] / lengths.total(), mark != ",", usual


def _by_header(sample: str, marks: list[str]) -> str | None:
    """The mark that splits a line into familiar headings, or none if one stands alone."""
    lines = list(islice(filter(str.strip, io.StringIO(sample, newline=None)), TOP_ROWS))
    for line in lines:
        splits = {mark: next(csv.reader([line], delimiter=mark)) for mark in marks}
        headers = {m: width_of(cells) for m, cells in splits.items() if familiar_headings(cells)}
        if headers and headers[best := max(headers, key=headers.__getitem__)] > 1:
            return best
    alone = lines and familiar_headings(lines[:1]) and not any(m in lines[0] for m in marks)
    return NO_SEPARATOR if alone else None
