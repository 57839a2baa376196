"""Finds the tables in a card's text, which are typed as Markdown's are."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from cardgen.layout.text.markup import lines_of

_DIVIDER = re.compile(r"(:?)-+(:?)")
_BAR = re.compile(r"(?<!\\)\|")
_ALIGNMENTS = {(":", ""): "left", (":", ":"): "center", ("", ":"): "right"}


class PipeTable(NamedTuple):
    """Its rows are equally long. A column's alignment may be empty."""

    rows: list[list[str]]
    headers: int
    alignments: list[str]


def has_table(text: str) -> bool:
    return "|" in text and any(isinstance(part, PipeTable) for part in texts_and_tables(text))


def texts_and_tables(text: str) -> Iterator[str | PipeTable]:
    lines, start, at = lines_of(text), 0, 1
    while at < len(lines):
        if at == start or "|" not in lines[at - 1] or not (alignments := _alignments(lines[at])):
            at += 1
            continue
        yield "\n".join(lines[start : at - 1])
        header = _cells(lines[at - 1])
        body = [_cells(line) for line in takewhile(_BAR.search, lines[at + 1 :])]
        rows = [header, *body] if any(header) else body
        across = max(map(len, [alignments, *rows]))
        filled = [row + [""] * (across - len(row)) for row in (alignments, *rows)]
        yield PipeTable(filled[1:], int(any(header)), filled[0])
        start = at = at + 1 + len(body)
    yield "\n".join(lines[start:])


def _cells(line: str) -> list[str]:
    cells = _BAR.split(line.strip().removeprefix("|"))
    return [cell.strip().replace("\\|", "|") for cell in (cells if cells[-1] else cells[:-1])]


def _alignments(line: str) -> list[str]:
    """Empty, unless it is the line under a table's header."""
    dividers = [_DIVIDER.fullmatch(cell) for cell in _cells(line)]
    if "|" not in line or "--" not in line or not all(dividers):
        return []
    return [_ALIGNMENTS.get((each[1], each[2]), "") for each in dividers if each]
