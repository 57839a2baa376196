"""Cells that hold another tool's syntax: read as the switches say, or else pointed out."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import is_picture_name
from cardgen.basics.values import as_text
from cardgen.basics.wording import short, some
from cardgen.sources.card import identifier
from cardgen.sources.choices import replacements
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


def with_syntax_read(
    table: Table, unprinted: Collection[str], findings: Findings, options: ReadOptions
) -> Table:
    """Nothing is said of `unprinted` columns."""
    reader = _Reader(table, unprinted, options)
    records = [reader.read(record) for record in table.records]
    for code, (example, place, cells) in reader.found.items():
        where = f"{some(cells, 'cell')}, such as this one"
        if code == "html-read":
            message = f"Read the HTML in {where}, as formatting. --no-html prints it as typed."
            findings.note(code, message, place)
        elif code == "comment":
            findings.note("not-printed", f"Left out the %% comments %% in {where}.", place)
        else:
            advice = _ADVICE[code].format(example=example)
            findings.warning(code, f"'{example}' prints as typed in {where}. {advice}", place)
    return replace(table, records=records)


_ADVICE = {
    "line-break": "Use --line-break '{example}' to start a new line there, "
    "or --line-break none to keep it.",
    "column-reference": "Use --fill-in to put the value there, or --no-fill-in to keep it.",
    "html": "Write **bold**, *italic* or :icon: instead, or use --replace 'OLD=NEW' for each "
    "such tag; --no-html keeps them all.",
}


class _Reader:
    def __init__(self, table: Table, unprinted: Collection[str], options: ReadOptions) -> None:
        self._columns = {identifier(column): column for column in table.columns}
        self._unprinted, self._options = unprinted, options
        self._line_break = options.line_break or ""
        if self._line_break.lower() == "none":
            self._line_break = ""
        self._replacements = replacements(options)
        longest_first = sorted(self._replacements, key=len, reverse=True)
        self._replaced = re.compile("|".join(map(re.escape, longest_first)))
        self.found: dict[str, tuple[str, Place, int]] = {}

    def read(self, record: Record) -> Record:
        fields = {
            column: self._value(value, record, column) for column, value in record.fields.items()
        }
        return record if fields == record.fields else record._replace(fields=fields)

    def _value(self, value: Any, record: Record, column: str) -> Any:
        if isinstance(value, list):
            items = [self._value(item, record, column) for item in value]
            return value if items == value else items
        if isinstance(value, dict):
            entries = {key: self._value(item, record, column) for key, item in value.items()}
            return value if entries == value else entries
        if self._replacements and isinstance(value, str):
            value = self._replaced.sub(lambda old: self._replacements[old[0]], value).strip()
        if not isinstance(value, str) or not (self._line_break or _MAY_BE_SYNTAX.search(value)):
            return value
        if len(value) > limits.FIELD_CHARACTERS or is_picture_name(value):
            return value

        def count(code: str, example: str) -> None:
            if column not in self._unprinted:
                first = (short(example, 40), record.place_of(column), 0)
                example, place, cells = self.found.get(code, first)
                self.found[code] = (example, place, cells + 1)

        try:
            return self._text(value, record, count)
        except InputError as error:
            raise InputError(error.code, error.message, record.place_of(column)) from None

    def _text(self, text: str, record: Record, count: Callable[[str, str], None]) -> str:
        options = self._options
        if (bare := without_comments(text)) != text:
            count("comment", "")
            text = bare.strip()
        if options.html is not False:
            if (converted := from_html(text)) != text and options.html is None:
                count("html-read", "")
            text = converted
            if tag := _OTHER_TAGS.search(text):
                count("html", tag[0].strip())
        if self._line_break:
            text = re.sub(f" *{re.escape(self._line_break)} *", "\n", text)
        elif options.line_break is None and (mark := _LINE_BREAK.search(text)):
            count("line-break", mark[0])

        def filled_in(reference: re.Match[str]) -> str:
            column = self._columns.get(identifier(reference[1]))
            if column is not None and options.fill_in:
                return as_text(record.fields[column])[: limits.FIELD_CHARACTERS]
            if column is not None and options.fill_in is None:
                count("column-reference", reference[0])
            return reference[0]

        return _REFERENCE.sub(filled_in, text)
