"""The references in a formula, in Excel's spelling."""

import re
from collections.abc import Callable

from cardgen.sources.editing.shifts import Cell, Shift, copied_reference

LOST = "#REF!"
_CELL, _COLUMN, _ROW = r"\$?[A-Za-z]{1,3}\$?[0-9]+", r"\$?[A-Za-z]{1,3}", r"\$?[0-9]+"
TOKEN = re.compile(
    rf"""
    (?P<text>"(?:[^"]|"")*+") | \#[\w/]+[!?]?
    | (?P<sheet>'(?:[^']|'')++'! | (?:\[[0-9]+\])?[\w.]+(?::[\w.]+)?!)?
      (?: (?P<area>{_CELL}(?::{_CELL})? | {_COLUMN}:{_COLUMN} | {_ROW}:{_ROW})(?![\w.(\[])
        | (?P<table>[\w.]*+)(?P<columns>\[(?:'.|[^\[\]']|\[(?:'.|[^\]'])*+\])*+\])
        | (?P<name>[\w.\\]++)(?P<call>\()? )
    """,
    re.VERBOSE,
)


def sheet_of(token: re.Match[str], home: str) -> str:
    return unquoted(token["sheet"][:-1]) if token["sheet"] else home


def unquoted(sheet: str) -> str:
    return sheet[1:-1].replace("''", "'") if sheet.startswith("'") else sheet


def quoted(sheet: str) -> str:
    return "'" + sheet.replace("'", "''") + "'"


def _with_areas(formula: str, change: Callable[[re.Match[str]], str]) -> str:
    return TOKEN.sub(lambda t: (t["sheet"] or "") + change(t) if t["area"] else t[0], formula)


def copied(formula: str, down: int, across: int) -> str:
    return _with_areas(formula, lambda token: copied_reference(token["area"], down, across))


def shifted(formula: str, shift: Shift, home: str, user: Cell | None = None) -> str:
    """`home` is the sheet that a reference means if it names none."""

    def area(token: re.Match[str]) -> str:
        if sheet_of(token, home).casefold() != shift.sheet.casefold():
            return token["area"]
        return shift.reference(token["area"], grows=True, user=user) or LOST

    return _with_areas(formula, area)
