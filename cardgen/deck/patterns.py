"""Reads a grid's `cells` and a track's `along`."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.basics import limits
from cardgen.basics.findings import suggest
from cardgen.basics.values import as_text
from cardgen.deck import properties as read
from cardgen.drawing import Outline

_SIZE = re.compile(r"\[?(\d+)\s*[x×,]\s*(\d+)\]?")
_WAYS = ("edge", "circle")


def cells(value: Any) -> list[list[str]]:
    """Each row's values. Those of a grid that is only given a size are empty."""
    items = read.several(value)
    is_flat = not any(isinstance(item, list | tuple) for item in items)
    if is_flat and (size := _SIZE.fullmatch(",".join(map(as_text, items)).strip())):
        columns, rows = map(int, size.groups())
        if max(columns * rows, rows, columns) > limits.FACE_ELEMENTS:
            raise ValueError(f"This is over the limit of {limits.FACE_ELEMENTS:,} cells.")
        return [[""] * columns] * rows
    if isinstance(value, Mapping) or (len(items) == 1 and as_text(items[0]).strip().isdecimal()):
        raise ValueError('Give [columns, rows], or a pattern with / after each row, as in "X./XX".')
    if not is_flat:
        return [[as_text(cell) for cell in read.several(row)] for row in items]
    lines = [line.strip() for item in items for line in re.split(r"[/\n]", as_text(item))]
    has_words = any(" " in line for line in lines)
    return [line.split() if has_words else list(line) for line in lines if line]


def count(value: Any) -> int:
    number = read.number(0, limits.FACE_ELEMENTS).read(as_text(value).strip() or 0)
    if number % 1:
        raise ValueError(f"'{as_text(value)}' should be a whole number.")
    return int(number)


def way(value: Any) -> str | float | Outline:
    """The word "edge", the degrees of an arc, or a path."""
    if isinstance(value, Mapping):
        read.only_keys(value, ("arc", "path"))
        if "arc" in value:
            return float(read.number(-360, 360).read(value["arc"]))
        value = value.get("path", "")
    if (word := as_text(value).strip()).isalpha():
        if word.lower() not in _WAYS:
            raise ValueError(f"A track cannot go along '{word}'.{suggest(word, _WAYS)}")
        return 360.0 if word.lower() == "circle" else "edge"
    outline: Outline = read.path_data(word)
    return outline
