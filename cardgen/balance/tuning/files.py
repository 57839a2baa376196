"""Where each of the tuner's edits is in the user's files, and those files with the edits made."""

import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.balance.edits import COUNT, Edit, written_like
from cardgen.balance.tuning.cells import Cell, Workbook, delimited_with
from cardgen.balance.tuning.yaml_text import with_card_value
from cardgen.basics.findings import NOWHERE, InputError, Place
from cardgen.basics.values import as_text
from cardgen.sources.card import Card, identifier
from cardgen.sources.options import ReadOptions
from cardgen.sources.text_file import read_text
from cardgen.sources.yaml_file import Key

_LISTS = (".yaml", ".yml", ".json")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")


def _heading(card: Card, field: str) -> str:
    if field == COUNT:
        return card.count_column or COUNT
    return card.columns.get(identifier(field), field)


def heading_of(edit: Edit) -> str:
    return _heading(edit.card, edit.field) if edit.card else edit.field


def place_of(edit: Edit) -> Place:
    return edit.card.place_of(heading_of(edit)) if edit.card else NOWHERE


class Locks:
    """Tells which cells a copy could not change, and remembers why."""

    def __init__(self) -> None:
        self._workbook = cache(Workbook)
        self._known: dict[tuple[str, str], bool] = {}
        self._reasons: dict[str, None] = {}

    @property
    def advice(self) -> str:
        return "".join(f" {reason}" for reason in self._reasons)

    def __call__(self, card: Card, field: str) -> bool:
        if (key := (card.identity, field)) not in self._known:
            if reason := self._reason(card, _heading(card, field)):
                self._reasons[reason] = None
            self._known[key] = bool(reason)
        return self._known[key]

    def _reason(self, card: Card, heading: str) -> str:
        file, row, column, *_ = card.place_of(heading)
        path = Path(file or "")
        if path.suffix.lower() in _LISTS:
            return ""
        if not (row and column):
            return f"{path.name} has no column '{heading}' to change."
        if path.suffix.lower() in _WORKBOOKS and zipfile.is_zipfile(path):
            is_formula = self._workbook(path).has_formula(Cell(card.sheet, row, column))
            return f"The formulas in '{heading}' were left alone." if is_formula else ""
        return ""


def with_edits(path: Path, data: bytes, edits: Sequence[Edit], options: ReadOptions) -> bytes:
    """`data` is the file at `path`, which holds the cards of these edits."""
    suffix, cells = path.suffix.lower(), [*map(_cell, edits)]
    if suffix in _LISTS:
        return retyped(path, data, options, lambda text: _in_list(text, edits, cells))
    if suffix in (".csv", ".tsv", ".txt"):
        return retyped(path, data, options, lambda t: delimited_with(t, cells, options.separator))
    if suffix not in _WORKBOOKS or not zipfile.is_zipfile(path):
        raise InputError("no-copy", f"cardgen cannot write {path.name}: save it as .xlsx.")
    workbook = Workbook(path)
    for cell in cells:
        workbook.set(cell)
    return workbook.to_bytes()


def retyped(path: Path, data: bytes, options: ReadOptions, change: Callable[[str], str]) -> bytes:
    """In the encoding that it had, with any byte order mark."""
    encoding = read_text(path, options.encoding)[1]
    text = data.decode(encoding)
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    return (mark + change(text.removeprefix(mark))).encode(encoding)


def _cell(edit: Edit) -> Cell:
    assert edit.card
    before, place = as_text(edit.card.get(heading_of(edit))), place_of(edit)
    after = as_text(written_like(edit.card.value(heading_of(edit)), float(edit.after)))
    return Cell(edit.card.sheet, place.line or 0, place.column or "", before, after)


def _in_list(text: str, edits: Sequence[Edit], cells: Sequence[Cell]) -> str:
    """From the bottom up, since a key that is added moves the lines below it."""
    placed = [
        (edit.card.place.line or 0, edit.card.name, heading_of(edit), cell.after)
        for edit, cell in zip(edits, cells)
        if edit.card
    ]
    for line, name, heading, value in sorted(placed, reverse=True):
        text = with_card_value(text, line, name, heading, value)
    return text


def changed_values(old: Any, new: Any, *path: Key) -> Iterator[tuple[tuple[Key, ...], Any]]:
    """Each single value of `new` that `old` lacks, after the keys that lead to it."""
    if isinstance(old, dict) and isinstance(new, dict):
        before = {identifier(key): value for key, value in old.items()}
        for key, value in new.items():
            yield from changed_values(before.get(identifier(key)), value, *path, key)
    elif isinstance(old, list) and isinstance(new, list):
        for index, pair in enumerate(zip(old, new)):
            yield from changed_values(*pair, *path, index)
    elif old != new:
        yield path, new
