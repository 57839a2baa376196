"""Reads the cards that a deck's `cards` key holds, names or combines."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from itertools import groupby, product
from pathlib import Path
from typing import Any

from cardgen.basics import limits
from cardgen.basics.cache import digest_of_file
from cardgen.basics.findings import NOWHERE, Finding, Findings, InputError, Place, suggest
from cardgen.basics.folders import Folders
from cardgen.basics.options import as_list
from cardgen.deck.conditions import UnreadCells, matches
from cardgen.deck.read_keys import Columns, Combination, Reading, SourceEntry
from cardgen.sources.card import Card, identifier
from cardgen.sources.cards import cards_of
from cardgen.sources.choices import chosen_columns, column_called, skipped_columns
from cardgen.sources.entries import table_of
from cardgen.sources.options import ReadOptions
from cardgen.sources.prose import prose
from cardgen.sources.records import Table
from cardgen.sources.tables import SUFFIXES, naming_sheet, read_tables
from cardgen.sources.validate import require_valid
from cardgen.sources.vocabulary import EFFECT, NAME, TEXT
from cardgen.sources.yaml_file import Document, YamlList, YamlMap

# A `where` in a file is applied as the rows are read, and the switch's later: both hold.
_KEYS = [key for key in Reading.model_fields if key != "where"]
_Condition = tuple[str, Place]

# What each file last gave, and from what. The studio keeps it from one edit to the next.
KeptCards = dict[Path, tuple[str, list[Card], list[Finding]]]
kept_cards: ContextVar[KeptCards | None] = ContextVar("kept_cards", default=None)


def with_deck_keys(
    options: ReadOptions, reading: Reading | None, columns: Columns | None
) -> ReadOptions:
    """The switches, with a deck file's `read` and `columns` for those that were not given."""
    unset: dict[str, Any] = {
        key: getattr(reading, key, None) for key in _KEYS if getattr(options, key) is None
    }
    in_file = {role: given for role, given in columns or () if given is not None}
    skip = [*as_list(in_file.pop("skip", None)), *as_list(options.skip)]
    by_switch = {role: own or "none" for role, own in chosen_columns(options).items()}
    return replace(options, **unset, columns=in_file | by_switch, skip=skip)


def with_keys(options: ReadOptions, entry: Reading) -> ReadOptions:
    """What one source says of its own file wins over what is said of all."""
    given = {key: value for key in _KEYS if (value := getattr(entry, key)) is not None}
    return replace(options, **given)


def names_a_file(value: Any) -> bool:
    return isinstance(value, str) and value.lower().endswith(SUFFIXES)


def read_cards(
    document: Document, folders: Folders, options: ReadOptions, findings: Findings
) -> list[Card]:
    kept, name = kept_cards.get(), document.data.get("cards")
    if kept is None or not names_a_file(name) or not (path := folders.home / name).is_file():
        return _read_cards(document, folders, options, findings)
    key = repr((digest_of_file(folders.permit(path)), name, options, document.data.get("read")))
    if path not in kept or kept[path][0] != key:
        own = Findings()
        try:
            cards = _read_cards(document, folders, options, own)
        finally:
            findings.extend(own)
        # A finding in the deck file has a line there, which the next edit may move.
        if any(finding.file != str(path) for finding in own):
            return cards
        kept[path] = key, cards, list(own)
    findings.extend(kept[path][2])
    return kept[path][1]


def _read_cards(
    document: Document, folders: Folders, options: ReadOptions, findings: Findings
) -> list[Card]:
    listed, place = document.data.get("cards"), document.place("cards")
    if listed is None:
        return []
    reader = _CardGatherer(document, folders, options)
    errors, cards = reader.findings, reader.cards_in(listed, place, reader.conditions)
    reader.unread.report(errors)
    if not cards and not errors.failed:
        why = " None matches 'where'." if reader.has_dropped_some else ""
        errors.error("no-cards", f"The deck has no cards.{why}", place)
    if sum(card.count for card in cards) > limits.CARDS:
        findings.extend(errors)
        raise InputError("limit", f"The deck is over the limit of {limits.CARDS:,} cards.", place)
    if cards and not errors.failed:
        _check_choices(reader.columns, document, options, errors)
    findings.extend(errors)
    return _with_every_column(cards) if reader.tables > 1 else cards


def _is_source(item: Any) -> bool:
    """A card may have a column called `from`, so that must name a data file or a folder."""
    if isinstance(item, YamlMap):
        return _names_a_source(item.get("from")) or isinstance(item.get("combine"), list)
    return isinstance(item, str)


def _names_a_source(value: Any) -> bool:
    return names_a_file(value) or (isinstance(value, str) and value.endswith("/"))


class _CardGatherer:
    """Reads each of a deck's sources, and remembers what is checked once all are read."""

    def __init__(self, document: Document, folders: Folders, options: ReadOptions) -> None:
        self._folders, self._options = folders, options
        read = document.data.get("read")
        where = read.get("where") if isinstance(read, YamlMap) else None
        self.conditions: list[_Condition] = []
        if where and isinstance(where, str):
            self.conditions.append((where, document.place("read", "where")))
        self.findings = Findings()
        self.columns: dict[str, None] = {}
        self.unread = UnreadCells()
        self.tables = 0
        self.has_dropped_some = False

    def cards_in(self, listed: Any, place: Place, conditions: list[_Condition]) -> list[Card]:
        """Those of one source, or of a list of sources and cards."""
        if isinstance(listed, YamlMap) and not _is_source(listed):
            message = "'cards' is a list, so start each card with '- '."
            self.findings.error("bad-value", message, place)
            return []
        items = listed if isinstance(listed, YamlList) else YamlList([(listed, place)])
        placed = [(item, at) for item, at in items.placed() if item != ""]
        cards = []
        for are_sources, run in groupby(placed, lambda entry: _is_source(entry[0])):
            entries = list(run)
            for item, where in entries if are_sources else [(None, place)]:
                with self.findings.catching(where):
                    if not are_sources:
                        cards += self._typed_in(entries, conditions)
                    elif isinstance(item, YamlMap) and "combine" in item:
                        cards += self._combined(item, where, conditions)
                    else:
                        cards += self._from_file(item, where, conditions)
        return cards

    def _typed_in(
        self, entries: Sequence[tuple[Any, Place]], conditions: list[_Condition]
    ) -> list[Card]:
        for item, place in entries:
            _refuse_if_meant_as_source(item, place)
        return self._cards([table_of(YamlList(entries), self.findings)], self._options, conditions)

    def _from_file(self, item: Any, place: Place, conditions: list[_Condition]) -> list[Card]:
        name, options, shared, ranges = item, self._options, {}, None
        if isinstance(item, YamlMap):
            source = require_valid(SourceEntry, Document(item, place), self.findings)
            name, options, shared = source.from_, with_keys(options, source), source.with_
            conditions, ranges = _with_own_condition(conditions, item), source.ranges
        tables = read_tables(self._find(name), self.findings, options, name)
        _check_ranges(ranges, [column for table in tables for column in table.columns])
        self.columns |= dict.fromkeys(shared)
        return self._cards(tables, options, conditions, shared)

    def _combined(self, item: YamlMap, place: Place, conditions: list[_Condition]) -> list[Card]:
        combination = require_valid(Combination, Document(item, place), self.findings)
        tables = [self._rows_to_combine(part, at) for part, at in item["combine"].placed()]
        cards = [_with_fields(card, combination.with_) for card in combined(tables)]
        self.columns |= dict.fromkeys(column for card in cards for column in card.fields)
        conditions = _with_own_condition(conditions, item)
        return [card for card in cards if self._is_wanted(card, conditions, [])]

    def _rows_to_combine(self, part: Any, place: Place) -> list[Card]:
        column = "name"
        if isinstance(part, YamlMap) and not _is_source(part) and len(part) == 1:
            ((column, part),) = part.items()
        if isinstance(part, YamlList):
            part = YamlList(
                (YamlMap({column: item}, {column: at}) if _is_a_word(item) else item, at)
                for item, at in part.placed()
            )
        rows = _with_every_column(self.cards_in(part, place, []))
        if not rows and not self.findings.failed:
            raise InputError("no-cards", "This table has no rows to combine.", place)
        return rows

    def _find(self, name: str) -> Path:
        if not names_a_file(name) and (folder := self._folders.home / name).is_dir():
            return self._folders.permit(folder)
        return self._folders.find(name)

    def _is_wanted(self, card: Card, conditions: list[_Condition], known: list[str]) -> bool:
        wanted = all(matches(where, card, at, known, self.unread) for where, at in conditions)
        self.has_dropped_some |= not wanted
        return wanted

    def _cards(
        self,
        tables: list[Table],
        options: ReadOptions,
        conditions: list[_Condition],
        shared: dict[str, Any] | None = None,
    ) -> list[Card]:
        known = [identifier(column) for table in tables for column in table.columns]
        has_several_sheets = len({table.sheet for table in tables}) > 1

        def is_wanted(card: Card) -> bool:
            if not conditions:
                return True
            return self._is_wanted(_with_fields(card, shared or {}), conditions, known)

        def is_asked_for(card: Card) -> bool:
            with suppress(InputError):  # It is reported when the whole deck is narrowed.
                return not options.where or matches(options.where, card, NOWHERE, known)
            return True

        cards = []
        for table, own in _with_their_options(tables, options):
            self.columns |= dict.fromkeys(table.columns)
            self.tables += 1
            with naming_sheet(table.sheet if has_several_sheets else "", self.findings) as found:
                cards += cards_of(table, found, own, is_wanted, is_asked_for)
        return [_with_fields(card, shared) for card in cards] if shared else cards


def _is_a_word(item: Any) -> bool:
    return isinstance(item, str) and not _names_a_source(item)


def _with_own_condition(conditions: list[_Condition], entry: YamlMap) -> list[_Condition]:
    own = [(entry["where"], entry.places["where"])] if entry.get("where") else []
    return conditions + own


def _check_ranges(typed: str | None, columns: list[str]) -> None:
    if typed and not column_called(typed, columns):
        message = f"There is no column '{typed}' of ranges.{suggest(typed, columns)}"
        raise InputError("no-such-column", message)


def _with_their_options(
    tables: list[Table], options: ReadOptions
) -> Iterator[tuple[Table, ReadOptions]]:
    """A count column that is named for one sheet need not be on the others."""
    has_it = [column_called(options.count_column or "", table.columns) for table in tables]
    for table, column in zip(tables, has_it):
        yield table, options if column or not any(has_it) else replace(options, count_column=None)


def _with_fields(card: Card, shared: dict[str, Any]) -> Card:
    added = {
        card.columns.get(identifier(name), name): value
        for name, value in shared.items()
        if card.get(name) == ""
    }
    return replace(card, fields={**card.fields, **added}) if added else card


def _refuse_if_meant_as_source(item: Any, place: Place) -> None:
    if not isinstance(item, YamlMap):
        return
    for key, value in item.items():
        if not names_a_file(value) or key == "name":
            continue
        has_only_read_keys = set(item) - {key} <= {*Reading.model_fields, "with"}
        if has_only_read_keys and (len(item) > 1 or key in ("file", "source", "path")):
            message = f"To read the cards of '{value}', write 'from' in place of '{key}'."
            raise InputError("unknown-key", message, place)


def _check_choices(
    columns: dict[str, None], document: Document, options: ReadOptions, findings: Findings
) -> None:
    with findings.catching(document.place("read", "ranges")):
        _check_ranges(options.ranges, list(columns))
    for role, chosen in chosen_columns(options).items():
        for typed in chosen:
            if not column_called(typed, columns):
                message = f"There is no column '{typed}' to be the {role}.{suggest(typed, columns)}"
                findings.error("no-such-column", message, document.place("columns", role))
    for pattern in as_list(options.skip):
        if not skipped_columns([pattern], columns):
            message = f"There is no column '{pattern}' to skip.{suggest(pattern, columns)}"
            findings.warning("no-such-column", message, document.place("columns", "skip"))


def _with_every_column(cards: list[Card]) -> list[Card]:
    """Cards from several sources, each given the columns that only the others have."""
    columns = {key: column for card in cards for key, column in card.columns.items()}
    return [
        replace(card, fields={**card.fields, **dict.fromkeys(missing, "")})
        if (missing := [column for key, column in columns.items() if key not in card.columns])
        else card
        for card in cards
    ]


def combined(tables: Sequence[Sequence[Card]]) -> list[Card]:
    """A card for each way of taking one row from each table. The first's row changes slowest."""
    if (total := math.prod(map(len, tables))) > limits.CARDS:
        message = f"These make {total:,} cards, which is over the limit of {limits.CARDS:,}."
        raise InputError("limit", message)
    uses = Counter(key for table in tables for key in {k for row in table for k in row.columns})
    shared = {key for key, times in uses.items() if times > 1} | {"name"}
    return [_combined_card(rows, shared) for rows in product(*tables)]


def _combined_card(rows: Sequence[Card], shared: set[str]) -> Card:
    """A column that is `shared` gets each table's number, as in `Cost 2`. Texts are joined too."""
    name, made_at = " ".join(row.name for row in rows if row.name), rows[0].place.unaddressed
    fields: dict[str, Any] = {"name": name}
    places, numbers = {"name": made_at}, {}
    hidden, number_columns = set[str](), set[str]()
    texts: dict[str, list[str]] = {}
    for position, row in enumerate(rows, 1):
        for column, value in row.fields.items():
            own = f"{column} {position}" if identifier(column) in shared else column
            fields[own], places[own] = value, row.place_of(column)
            if column in row.numbers:
                numbers[own] = row.numbers[column]
            if column in row.number_columns:
                number_columns.add(own)
            is_title = column == row.name_column and column in NAME
            if is_title or column in row.hidden or column == row.count_column:
                hidden.add(own)
            elif own != column and (column in TEXT or column in EFFECT):
                texts.setdefault(identifier(column), []).append(prose(value))
                hidden.add(own)
    for column, paragraphs in texts.items():
        fields[column], places[column] = "\n".join(filter(None, paragraphs)), made_at
    return Card(
        name,
        fields,
        count=math.prod(row.count for row in rows),
        place=made_at,
        places=places,
        name_column="name",
        hidden=frozenset(hidden),
        numbers=numbers,
        number_columns=frozenset(number_columns),
    )
