"""Cells that hold another tool's syntax: read as the switches say, or else pointed out."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import is_picture_name
from cardgen.basics.values import as_text
from cardgen.basics.wording import short, some
from cardgen.sources.choices import column_called, replacements
from cardgen.sources.comments import without_comments
from cardgen.sources.html_cells import from_html
from cardgen.sources.options import ReadOptions
from cardgen.sources.records import Record, Table

_MAY_BE_SYNTAX = re.compile(r"[<&\\{\[=%]")
_LINE_BREAK = re.compile(r"(?<!\\)\\n|\\13\\")
_REFERENCE = re.compile(r"\{\{([^{}]{1,80})\}\}")
_OTHER_TAGS = re.compile(
    r"<img\s[^<>]{0,200}>|</[a-z][\w-]{0,20}>|<(?:sprite|color|size)[ =][^<>]{0,80}>"
    r"|\[/(?:b|i|u|s|color|size|img|center|url)\]|\\(?:text[a-z]{2}|emph|begin)\{|\{@\w+ "
    r"|^=(?:DISPIMG|IMAGE)\(",
    re.IGNORECASE,
)
_ADVICE = {
    "line-break": "Use --line-break '{example}' to start a new line there, "
    "or --line-break none to keep it.",
    "column-reference": "Use --fill-in to put the value there, or --no-fill-in to keep it.",
    "html": "Write **bold**, *italic* or :icon: instead, or use --replace 'OLD=NEW' for each "
    "such tag; --no-html keeps them all.",
}


def with_syntax_read(
    table: Table, unprinted: Collection[str], findings: Findings, options: ReadOptions
) -> Table:
    """Nothing is said of `unprinted` columns."""
    pairs = replacements(options)
    replaced = re.compile("|".join(map(re.escape, sorted(pairs, key=len, reverse=True))))
    found: dict[str, list[tuple[str, Place]]] = {}

    def read(value: Any, record: Record, column: str) -> Any:
        if isinstance(value, list):
            items = [read(item, record, column) for item in value]
            return value if items == value else items
        if isinstance(value, dict):
            entries = {key: read(item, record, column) for key, item in value.items()}
            return value if entries == value else entries
        if pairs:
            value = replaced.sub(lambda old: pairs[old[0]], value).strip()
        if not (options.line_break or _MAY_BE_SYNTAX.search(value)):
            return value
        try:
            text, examples = _converted(value, record, options)
        except InputError as error:
            raise InputError(error.code, error.message, record.place_of(column)) from None
        for code, example in () if column in unprinted else examples.items():
            found.setdefault(code, []).append((short(example, 40), record.place_of(column)))
        return text

    def with_cells_read(record: Record) -> Record:
        cells, is_only_text = record.fields, table.is_grid and not (pairs or options.line_break)
        if is_only_text and not _MAY_BE_SYNTAX.search("".join(cells.values())):
            return record
        return record._replace(fields={c: read(value, record, c) for c, value in cells.items()})

    records = [with_cells_read(record) for record in table.records]
    for code, ((example, place), *others) in found.items():
        where = f"{some(len(others) + 1, 'cell')}, such as this one"
        if code == "html-read":
            message = f"Read the HTML in {where}, as formatting. --no-html prints it as typed."
            findings.note(code, message, place)
        elif code == "comment":
            findings.note("not-printed", f"Left out the %% comments %% in {where}.", place)
        else:
            advice = _ADVICE[code].format(example=example)
            findings.warning(code, f"'{example}' prints as typed in {where}. {advice}", place)
    return replace(table, records=records)


def _converted(typed: str, record: Record, options: ReadOptions) -> tuple[str, dict[str, str]]:
    """The text, and by a finding's code an example of each thing in it that is worth a word."""
    if len(typed) > limits.FIELD_CHARACTERS or is_picture_name(typed):
        return typed, {}
    examples = {}
    if (bare := without_comments(typed)) != typed:
        examples["comment"], typed = "", bare.strip()
    text = typed if options.html is False else from_html(typed)
    if text != typed and options.html is None:
        examples["html-read"] = ""
    if options.html is not False and (tag := _OTHER_TAGS.search(text)):
        examples["html"] = tag[0].strip()
    if options.line_break and options.line_break.lower() != "none":
        text = re.sub(f" *{re.escape(options.line_break)} *", "\n", text)
    elif options.line_break is None and (mark := _LINE_BREAK.search(text)):
        examples["line-break"] = mark[0]

    def filled_in(reference: re.Match[str]) -> str:
        column = column_called(reference[1], record.fields)
        if column and options.fill_in:
            return as_text(record.fields[column])[: limits.FIELD_CHARACTERS]
        if column and options.fill_in is None:
            examples.setdefault("column-reference", reference[0])
        return reference[0]

    return _REFERENCE.sub(filled_in, text), examples
