"""Works out again the formulas that depend on edited cells, and no others.

The library is given only those formulas, and the saved values that they read. So a function that
it lacks is no obstacle elsewhere in the workbook.
"""

import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Any

from cardgen.basics.values import as_text
from cardgen.sources.editing.book import Book, CellError, CellValue, Stored, Unworkable
from cardgen.sources.editing.references import TOKEN, quoted, sheet_of
from cardgen.sources.editing.shifts import LAST, Area, Cell

_SECONDS = 20
_ERRORS = {
    "Div": "#DIV/0!",
    "Na": "#N/A",
    "Value": "#VALUE!",
    "Ref": "#REF!",
    "Num": "#NUM!",
    "Null": "#NULL!",
}
_READS_ANYWHERE = {"INDIRECT", "OFFSET"}
_READS_POSITIONS = {"ROW", "COLUMN", "CELL", "ADDRESS"}
_NEVER_THE_SAME = {"RAND", "RANDBETWEEN", "RANDARRAY", "NOW", "TODAY"}
_ONLY_IN_GOOGLE = "__XLUDF.DUMMYFUNCTION"  # It holds Google's own formula as text.
_DEEPEST_NAME = 10
_LONG_FRACTION = re.compile(r"[0-9]+\.[0-9]{10,}")


class _Formula:
    """`text` has its names and its tables' columns spelt out as the `areas` that it reads."""

    def __init__(self, book: Book, sheets: Mapping[str, str], cell: Cell, stored: Stored) -> None:
        self._book, self._sheets, self.cell, self.stored = book, sheets, cell, stored
        self.areas: list[Area] = []
        self.functions: set[str] = set()
        self.has_ranges = self.is_beyond_us = False
        self.text = self._spelt_out(stored.formula, 0)
        if _ONLY_IN_GOOGLE in self.functions:
            self._spelt_out(stored.formula.replace('"', " "), 0)
        if self.functions & _READS_ANYWHERE:
            self._reads_everything()

    @property
    def results(self) -> list[Cell]:
        return list(self.stored.spill.cells()) if self.stored.spill else [self.cell]

    def _reads_everything(self) -> None:
        self.has_ranges = True
        self.areas += [Area(sheet, 0, 0, *LAST) for sheet in self._book.sheets]

    def _spelt_out(self, formula: str, depth: int) -> str:
        return TOKEN.sub(lambda token: self._token(token, depth), formula)

    def _token(self, token: re.Match[str], depth: int) -> str:
        sheet, name = sheet_of(token, self.cell.sheet), token["name"]
        if token["area"]:
            self.has_ranges |= ":" in token["area"]
            if own := self._sheets.get(sheet.casefold()):
                self.areas.append(Area.named(own, token["area"]))
            elif ":" in sheet:
                self._reads_everything()
            else:
                self.is_beyond_us = True
        elif token["call"]:
            self.functions.add(name.upper())
        elif name and name[0].isdigit():
            pass
        elif name and depth < _DEEPEST_NAME and (meant := self._book.definition(name, sheet)):
            spelt = self._spelt_out(meant, depth + 1)
            return spelt if TOKEN.fullmatch(spelt) else f"({spelt})"
        elif name or token["columns"]:
            if area := self._book.table_area(
                name or token["table"], token["columns"] or "", self.cell
            ):
                self.has_ranges = True
                self.areas.append(area)
                cells = area.first.name if area.first == area.last else area.name
                return f"{quoted(area.sheet)}!{cells}"
            if token["columns"]:
                self.is_beyond_us = True
                self._reads_everything()
        return token[0]


def recalculate(
    book: Book, edited: Mapping[Cell, CellValue], shifted: Collection[str]
) -> dict[Cell, CellValue]:
    """The results that are now different. Raises Unworkable if one cannot be had for certain.

    `edited` has the value that each cell had. `shifted` are the sheets whose cells have moved.
    """
    sheets = {sheet.casefold(): sheet for sheet in book.sheets}
    formulas = {
        c: _Formula(book, sheets, c, stored) for c, stored in book.formulas() if stored.formula
    }
    seeds = [each for each in formulas.values() if each.cell in edited or _is_moved(each, shifted)]
    if not (affected := _affected(formulas.values(), seeds, edited)):
        return {}
    inputs = _inputs(book, formulas, affected)
    saved = {cell: book.stored(cell).value for each in affected.values() for cell in each.results}
    is_repeatable = not any(each.functions & _NEVER_THE_SAME for each in affected.values())
    engine = _Engine(book.sheets, affected.values(), inputs)
    if is_repeatable and not seeds and not shifted:
        # A formula is trusted only if it gives what was saved, from the values as they were.
        for cell, value in engine.results(edited).items():
            if saved[cell] is not None and not _is_same(value, saved[cell]):
                found, kept = (as_text(each)[:60] for each in (value, saved[cell]))
                raise _unworkable(cell, f"cardgen makes it '{found}' where the file has '{kept}'")
    results = engine.results({cell: inputs.get(cell) for cell in edited if cell not in saved})
    return {cell: value for cell, value in results.items() if not _is_same(value, saved[cell])}


def _is_moved(formula: _Formula, shifted: Collection[str]) -> bool:
    """Whether rows or columns that came, went or moved may have changed its result."""
    if not shifted:
        return False
    if formula.stored.value is None or formula.functions & _READS_POSITIONS:
        return formula.cell.sheet in shifted or any(a.sheet in shifted for a in formula.areas)
    return formula.has_ranges and any(area.sheet in shifted for area in formula.areas)


def _affected(
    formulas: Iterable[_Formula], seeds: list[_Formula], edited: Iterable[Cell]
) -> dict[Cell, _Formula]:
    of_cell: dict[Cell, list[_Formula]] = defaultdict(list)
    of_range: dict[Area, list[_Formula]] = defaultdict(list)
    for formula in formulas:
        for area in formula.areas:
            (of_cell[area.first] if area.first == area.last else of_range[area]).append(formula)
    affected: dict[Cell, _Formula] = {}
    changed = list(edited)
    waiting = [*seeds, *(formula for cell in changed for formula in of_cell.get(cell, ()))]
    while waiting or changed:
        while waiting:
            if (formula := waiting.pop()).cell not in affected:
                affected[formula.cell] = formula
                changed += formula.results
                waiting += [each for cell in formula.results for each in of_cell.get(cell, ())]
        rows: dict[tuple[str, int], list[int]] = defaultdict(list)
        for cell in sorted(changed):
            rows[cell.sheet, cell.column].append(cell.row)
        for area in [area for area in of_range if _holds_any(area, rows)]:
            waiting += of_range.pop(area)
        changed = []
    return affected


def _holds_any(area: Area, rows: Mapping[tuple[str, int], list[int]]) -> bool:
    """`rows` are in order, by their sheet and column."""
    return any(
        bisect_left(own, area.top) < bisect_left(own, area.bottom + 1)
        for (sheet, column), own in rows.items()
        if sheet == area.sheet and area.left <= column <= area.right
    )


def _inputs(
    book: Book, formulas: Mapping[Cell, _Formula], affected: dict[Cell, _Formula]
) -> dict[Cell, CellValue]:
    """What the formulas read. One that was saved with no result joins those `affected`."""
    inputs: dict[Cell, CellValue] = {}
    waiting = list(affected.values())
    while waiting:
        areas, waiting = _joined({area for each in waiting for area in each.areas}), []
        for cell, stored in (found for area in areas for found in book.within(area)):
            inputs[cell] = stored.value
            if stored.value is None and cell in formulas and cell not in affected:
                affected[cell] = formulas[cell]
                waiting.append(formulas[cell])
    return inputs


def _joined(areas: Iterable[Area]) -> list[Area]:
    """A running total reads a longer range in each row, so those that touch are read as one."""
    joined: list[Area] = []
    for area in sorted(areas, key=lambda each: (each.sheet, each.left, each.right, each.top)):
        last = joined[-1] if joined else None
        if (
            last
            and last._replace(top=area.top, bottom=area.bottom) == area
            and area.top <= last.bottom + 1
        ):
            joined[-1] = last._replace(bottom=max(last.bottom, area.bottom))
        else:
            joined.append(area)
    return joined


class _Engine:
    def __init__(
        self,
        sheets: Iterable[str],
        formulas: Collection[_Formula],
        inputs: Mapping[Cell, CellValue],
    ) -> None:
        self._book, self._formulas = _new_workbook(sheets), formulas
        self._results = {cell for formula in formulas for cell in formula.results}
        self._set({cell: value for cell, value in inputs.items() if value is not None})
        for formula in formulas:
            if lacking := sorted(name for name in formula.functions if not _is_known(name)):
                name = "one of Google's own" if _ONLY_IN_GOOGLE in lacking else lacking[0]
                raise _unworkable(formula.cell, f"cardgen lacks its function, {name}")
            if formula.is_beyond_us:
                raise _unworkable(formula.cell, "what it refers to is not in this workbook")
            sheet, row, column = formula.cell
            self._book.set_formula(sheet, row + 1, column + 1, f"={formula.text}")

    def _set(self, values: Mapping[Cell, CellValue]) -> None:
        from formualizer import LiteralValue

        kinds = {shown: kind for kind, shown in _ERRORS.items()}
        for cell, value in values.items():
            if cell not in self._results:
                given = (
                    LiteralValue.error(kinds.get(value[0], "Value"), None)
                    if isinstance(value, CellError)
                    else value
                )
                self._book.set_value(cell.sheet, cell.row + 1, cell.column + 1, given)

    def results(self, values: Mapping[Cell, CellValue]) -> dict[Cell, CellValue]:
        from formualizer import ExcelEvaluationError

        self._set(values)
        try:
            self._book.evaluate_all()
        except ExcelEvaluationError as error:
            raise _unworkable(min(self._results), str(error)) from None
        for formula in self._formulas:
            self._check_size(formula)
        return {cell: self._result(cell) for cell in sorted(self._results)}

    def _check_size(self, formula: _Formula) -> None:
        """A result that fills more cells or fewer than it did cannot be saved in their place."""
        if not (spill := formula.stored.spill):
            return
        cell = formula.cell
        found = self._book.inspect_cell(f"{quoted(cell.sheet)}!{cell.name}").cell.spill
        extent = found.extent.rpartition("!")[2] if found and found.extent else cell.name
        if Area.named(cell.sheet, extent) != spill:
            raise _unworkable(cell, f"its results would no longer fill {spill.name}")

    def _result(self, cell: Cell) -> CellValue:
        value = self._book.get_value(cell.sheet, cell.row + 1, cell.column + 1)
        if isinstance(value, str):
            return _LONG_FRACTION.sub(_as_a_sheet_joins_it, value)
        if isinstance(value, bool):
            return value
        if isinstance(value, int | float | None):
            return float(value or 0)
        if isinstance(value, dict) and value.get("kind") in _ERRORS:
            return CellError(_ERRORS[value["kind"]])
        raise _unworkable(cell, "cardgen gets no result from it")


def _new_workbook(sheets: Iterable[str]) -> Any:
    import formualizer

    settings = formualizer.EvaluationConfig()
    settings.enable_parallel, settings.max_eval_time_ms = False, 1000 * _SECONDS
    config = formualizer.WorkbookConfig(eval_config=settings, enable_changelog=False)
    book = formualizer.Workbook(config=config)
    book.set_temporal_egress("serial")
    for sheet in sheets:
        book.add_sheet(sheet)
    return book


@cache
def _is_known(function: str) -> bool:
    """Asked apart, since within IFERROR a function that is lacking would pass unseen."""
    book = _new_workbook(["S"])
    book.set_formula("S", 1, 1, f"={function}()")
    result = book.evaluate_cell("S", 1, 1)
    return not (isinstance(result, dict) and result.get("kind") == "Name")


def _as_a_sheet_joins_it(number: re.Match[str]) -> str:
    """Spreadsheets join a number to text with 15 figures, and the library with up to 17."""
    is_worked_out = repr(float(number[0])) == number[0]
    return f"{float(number[0]):.15g}" if is_worked_out else number[0]


def _is_same(one: CellValue, other: CellValue) -> bool:
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-14)
    return one == other


def _unworkable(cell: Cell, why: str) -> Unworkable:
    reason = f"The formula in {cell.name} depends on this edit, and cannot be worked out: {why}."
    return Unworkable(reason, cell)
