"""Records as cards: the only two columns that mean anything are the name and the count."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.folders import DECKS, is_picture_name
from cardgen.basics.options import as_list
from cardgen.basics.values import as_text
from cardgen.basics.wording import some
from cardgen.sources.card import Card
from cardgen.sources.cell_syntax import with_syntax_read
from cardgen.sources.choices import chosen_columns, column_called, skipped_columns
from cardgen.sources.counts import check_for_uncounted, copies_of, count_column
from cardgen.sources.numbers import numbers_in
from cardgen.sources.options import ReadOptions
from cardgen.sources.other_rows import without_other_rows
from cardgen.sources.picture_folder import copies_in_name
from cardgen.sources.prose import prose
from cardgen.sources.ranges import with_a_record_for_each_result
from cardgen.sources.records import Record, Table
from cardgen.sources.titles import name_column


def cards_of(
    table: Table,
    findings: Findings,
    options: ReadOptions,
    is_wanted: Callable[[Card], bool] = lambda _: True,
    is_asked_for: Callable[[Card], bool] = lambda _: True,
) -> list[Card]:
    """A row that is not wanted is passed over. So is a faulty one that this run did not ask for."""
    counted = count_column(table, options.count_column)
    if not counted and len(table.records) > limits.CARDS:
        message = f"The deck is over the limit of {limits.CARDS:,} cards."
        raise InputError("limit", message, table.records[limits.CARDS].place)
    skipped = skipped_columns(as_list(options.skip), table.columns)
    rolled = skipped_columns(as_list(options.ranges), table.columns)
    named = _name_column(table, counted, skipped | rolled, options)
    table = without_other_rows(table, named, counted, options.every_row, findings)
    table = with_a_record_for_each_result(table, options.ranges, findings)
    table = replace(table, records=[_with_markup(record, named) for record in table.records])
    typed = table.records
    table = with_syntax_read(table, skipped | table.hidden, findings, options)
    cards: list[Card] = []
    for record, as_typed, numbers in zip(table.records, typed, numbers_in(table.records)):
        name = _name(record.fields[named], as_typed.fields[named]) if named else ""
        card = Card(
            name, record.fields, 1, record.place, record.places, named, counted,
            sheet=table.sheet, hidden=table.hidden, **numbers,
        )  # fmt: skip
        if _is_struck_out(record, named, findings):
            continue
        problems = Findings()
        with problems.catching(record.place, name[:80]):
            record.refuse_broken_formulas(skipped | table.hidden)
            _check_lengths(record)
            if (copies := _copies(record, counted, problems)) != card.count:
                card = replace(card, count=copies)
        if not is_wanted(card) or (problems.failed and not is_asked_for(card)):
            continue
        findings.extend(problems)
        if not card.count:
            findings.note("no-copies", "Left out: it has 0 copies.", record.place, name)
        elif not problems.failed:
            cards.append(card)
    is_shipped = table.place.file and Path(table.place.file).is_relative_to(DECKS)
    if table.how and not is_shipped:  # How a shipped deck was read is no news to its user.
        _say_what_was_read(table, cards, counted, findings)
        if not counted and not options.count_column:
            check_for_uncounted(table, skipped | rolled | table.hidden, findings)
    return cards


def _name_column(
    table: Table, counted: str | None, skipped: set[str], options: ReadOptions
) -> str | None:
    """A title that is chosen for one sheet leaves the others to be guessed."""
    chosen = chosen_columns(options)
    if chosen.get("title") == []:
        return None
    for typed in reversed(chosen.pop("title", [])):
        if column := column_called(typed, table.columns):
            return column
    taken = {column_called(typed, table.columns) or "" for own in chosen.values() for typed in own}
    return name_column(table, counted, skipped | taken | table.hidden)


def _name(value: object, as_typed: object) -> str:
    """Without the markup that its HTML became."""
    name = " ".join(prose(value).split())
    return name if "*" in as_text(as_typed) else name.replace("*", "").replace("\u2060", "")


def _with_markup(record: Record, named: str | None) -> Record:
    """A name stays plain, since files and other cards go by it."""
    marked = {c: own.marked for c, own in record.details.items() if own.marked and c != named}
    return record._replace(fields=record.fields | marked) if marked else record


def _is_struck_out(record: Record, named: str | None, findings: Findings) -> bool:
    if not (named and named in record.details and record.details[named].struck):
        return False
    message = "Left out this row, as its name is struck through. --no-rich-text keeps it."
    findings.warning("struck-card", message, record.place_of(named))
    return True


def _copies(record: Record, counted: str | None, findings: Findings) -> int:
    if counted:
        if counted in record.details and (struck := record.details[counted].struck):
            message = (
                f"This count of {struck[:20]} is struck through, but is printed. "
                "Type the count that you mean without striking it, or 0 for none."
            )
            findings.warning("struck-count", message, record.place_of(counted))
        return copies_of(record, counted)
    for column, value in record.fields.items():
        if isinstance(value, str) and "[" in value and is_picture_name(value):
            return copies_of(record._replace(fields={column: copies_in_name(value)}), column)
    return 1


def _check_lengths(record: Record) -> None:
    for column, value in record.fields.items():
        if len(as_text(value)) > limits.FIELD_CHARACTERS:
            message = f"'{column}' is over the limit of {limits.FIELD_CHARACTERS:,} characters."
            raise InputError("limit", message, record.place_of(column))


def _say_what_was_read(
    table: Table, cards: Sequence[Card], counted: str | None, findings: Findings
) -> None:
    counting = f"count column '{counted}'" if counted else "no count column"
    message = (
        f"Read {some(len(cards), 'design')}, {some(sum(card.count for card in cards), 'card')}: "
        f"{', '.join(table.how)}, {counting} (--count-column)."
    )
    findings.note("read", message, table.place._replace(line=None))
