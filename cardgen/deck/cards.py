"""Records as cards: the only two columns that mean anything are the name and the count."""

import re

from cardgen import limits
from cardgen.deck.card import Card, identifier
from cardgen.deck.options import ReadOptions
from cardgen.deck.tables import Record, Table
from cardgen.findings import Findings, InputError, suggest
from cardgen.layout.templates.values import as_text

_COUNTS = ("count", "qty", "quantity", "copies", "cardcount")
_NAMES = ("name", "cardname", "title", "cardtitle", "card")
_WHOLE = re.compile(r"[x×]?\s*(\d{1,12})(?:[.,]0+)?\s*[x×]?", re.IGNORECASE | re.ASCII)


def squeezed(column: str) -> str:
    return identifier(column).replace("_", "")


def count_column(table: Table, given: str | None) -> str | None:
    if given and given.lower() == "none":
        return None
    wanted = (squeezed(given),) if given else _COUNTS
    found = [column for column in table.columns if squeezed(column) in wanted]
    if given and not found:
        message = f"There is no column '{given}' to count by.{suggest(given, table.columns)}"
        raise InputError("no-such-column", message, table.place)
    if len(found) > 1:
        message = f"Both '{found[0]}' and '{found[1]}' could be the count. Use --count-column."
        raise InputError("ambiguous-count", message, table.place)
    return found[0] if found else None


def name_column(table: Table, counted: str | None) -> str | None:
    """The column called name or title, or else the first."""
    columns = {squeezed(column): column for column in reversed(table.columns) if column != counted}
    first = next((column for column in table.columns if column != counted), None)
    return next((columns[name] for name in _NAMES if name in columns), first)


def cards_of(table: Table, findings: Findings, options: ReadOptions) -> list[Card]:
    counted = count_column(table, options.count_column)
    named = name_column(table, counted)
    cards = []
    for record in table.records:
        name = " ".join(as_text(record.fields[named]).split()) if named else ""
        filled = [column for column, value in record.fields.items() if value != ""]
        if table.how and counted and len(table.columns) > 2 and filled == [named]:
            findings.note("heading-row", f"Skipped '{name}' as a heading.", record.place)
            continue
        with findings.catching(record.place, name):
            _check_lengths(record)
            if count := _count(record, counted) if counted else 1:
                cards.append(Card(name, record.fields, count, record.place, record.places))
            else:
                findings.note("no-copies", "Left out: it has 0 copies.", record.place, name)
    if table.how:
        copies = sum(card.count for card in cards)
        how = [*table.how, f"count column '{counted}'" if counted else "no count column"]
        message = f"Read {len(cards)} designs, {copies} cards: {', '.join(how)}."
        findings.note("read", message, table.place._replace(line=None))
    return cards


def _count(record: Record, column: str) -> int:
    text, place = as_text(record.fields[column]).strip(), record.places.get(column, record.place)
    if not text:
        return 1
    if not (match := _WHOLE.fullmatch(text)):
        message = f"'{column}' should be a whole number of copies, not '{text[:40]}'."
        raise InputError("bad-count", message, place)
    if int(match[1]) > limits.COPIES:
        raise InputError("limit", f"{text} copies is over the limit of {limits.COPIES}.", place)
    return int(match[1])


def _check_lengths(record: Record) -> None:
    for column, value in record.fields.items():
        if len(as_text(value)) > limits.FIELD_CHARACTERS:
            message = f"'{column}' is over the limit of {limits.FIELD_CHARACTERS:,} characters."
            raise InputError("limit", message, record.places.get(column, record.place))
