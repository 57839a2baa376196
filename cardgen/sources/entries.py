"""The tables of a JSON or YAML file: its lists at any depth, as card tools write them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardgen.basics.findings import Findings, InputError, Key, Place, suggest
from cardgen.basics.options import as_list
from cardgen.basics.values import as_text
from cardgen.basics.wording import named
from cardgen.sources.card import identifier
from cardgen.sources.databases import without_bookkeeping
from cardgen.sources.grid_tables import tables_of_grid
from cardgen.sources.grids import SheetGrid, check_size
from cardgen.sources.options import ReadOptions
from cardgen.sources.prose import prose
from cardgen.sources.records import Record, Table
from cardgen.sources.vocabulary import ART, CARDS, EFFECT, NAME, TEXT
from cardgen.sources.yaml_file import Document, YamlList, YamlMap

BACK_SIDE = "back side"
WHOLE_FILE = ""


def tables_of_document(document: Document, findings: Findings, options: ReadOptions) -> list[Table]:
    """Several lists in one file are chosen among as a workbook's sheets are."""
    lists = lists_in(document)
    # Beside a workbook, a plain list has no say in the deck's choice of sheet.
    is_plain = isinstance(document.data, YamlList) and WHOLE_FILE in lists
    chosen = chosen_lists(lists, [] if is_plain else as_list(options.sheet), document.start)
    if is_plain and as_list(options.sheet) not in ([], ["all"]):
        message = "This file is one list, so --sheet has nothing to choose from. Leave it out."
        findings.warning("no-such-sheet", message, document.start)
    others = named(f"'{path}'" for path in lists if path not in chosen)
    tables = []
    for path in chosen:
        how = [f"list '{path}'" + (f" (--sheet reads {others})" if others else "")] if path else []
        for table in _tables_of_list(lists[path], findings, options):
            tables.append(replace(table, sheet=path, how=[*how, *table.how]))
    return tables


@dataclass
class _ListOfRows(SheetGrid):
    """Its cells are found by their keys."""

    places: Mapping[Key, Place] = field(default_factory=dict)

    def place(self, number: int | None = None, index: int | None = None) -> Place:
        row = self.places[(number or 1) - 1]
        return row if index is None else row.inside(index)


def _tables_of_list(items: YamlList, findings: Findings, options: ReadOptions) -> list[Table]:
    if items and all(isinstance(item, YamlList) for item in items):
        grid = _ListOfRows(Path(items.places[0].file or ""), [], places=items.places)
        for number, item in enumerate(items, 1):
            grid.add(number, [as_text(cell) for cell in item])
        return tables_of_grid(grid, findings, options)
    return [without_bookkeeping(table_of(items, findings), findings)]


def table_of(items: YamlList, findings: Findings) -> Table:
    """The items are sets of fields, or else words that each name a card."""
    if all(isinstance(item, str) for item in items):
        words = ((word, at) for word, at in items.placed() if word.strip())
        items = YamlList((YamlMap({"name": word}, {"name": at}), at) for word, at in words)
    columns: dict[str, str] = {}
    records = []
    has_sides = any(map(_has_sides, items))
    for index, item in enumerate(items):
        if not isinstance(item, YamlMap):
            message = "Each entry should be a set of 'key: value' lines."
            findings.error("bad-value", message, items.places[index])
            continue
        if _has_sides(item):
            item = _with_sides_spelt_out(item)
        elif has_sides and item and all(isinstance(value, YamlMap) for value in item.values()):
            message = f"Skipped '{next(iter(item))[:60]}', which has no front."
            findings.note("skipped-row", message, items.places[index])
            continue
        fields, places = {}, {}
        for key, value in item.items():
            column = columns.setdefault(identifier(key) or key, key.strip())
            if column in fields:
                findings.error("duplicate-key", f"'{key}' is given twice.", item.places[key])
            fields[column], places[column] = value, item.places[key]
        records.append(Record(fields, items.places[index], places))
    start = items.places.get(0, Place())
    check_size(0, 0, len(records) * len(columns), start)
    blank = dict.fromkeys(columns.values(), "")
    records = [record._replace(fields=blank | record.fields) for record in records]
    sides = [columns[side] for side in ("front", "back") if side in columns]
    nested = (side for side in sides if any(isinstance(r.fields[side], dict) for r in records))
    return Table(list(blank), records, start, hidden=frozenset(nested if has_sides else ()))


def _side(item: YamlMap, side: str) -> Any:
    return next((value for key, value in item.items() if identifier(key) == side), "")


def _has_sides(item: Any) -> bool:
    return isinstance(item, YamlMap) and any(
        isinstance(_side(item, side), YamlMap) for side in ("front", "back")
    )


def _with_sides_spelt_out(item: YamlMap) -> YamlMap:
    """The front's fields become the card's, and the back's one text. A layout still has both."""
    entry, taken = YamlMap(item, item.places), {identifier(key) for key in item}
    if isinstance(front := _side(item, "front"), YamlMap):
        for key, value in front.items():
            column = f"front {key}" if identifier(key) in taken else key
            entry[column], entry.places[column] = value, front.places[key]
    if isinstance(back := _side(item, "back"), YamlMap) and back:
        entry[BACK_SIDE] = _as_paragraphs(back)
        entry.places[BACK_SIDE] = next(iter(back.places.values())).unaddressed
    return entry


def _as_paragraphs(side: YamlMap) -> str:
    texts = {key: text for key, value in side.items() if (text := prose(value))}
    if len(texts) == 1 and (key := next(iter(texts))) in ART:
        return texts[key]
    titles = [f"**{text}**" for key, text in texts.items() if key in NAME]
    others = [
        text if key in TEXT or key in EFFECT else f"{key.replace('_', ' ').capitalize()}: {text}"
        for key, text in texts.items()
        if key not in NAME
    ]
    return "\n".join([*titles, *others])


def lists_in(document: Document) -> dict[str, YamlList]:
    """By their keys with dots between, as in `data.cards`."""
    found = dict(_lists(document.data, WHOLE_FILE))
    if not found and isinstance(document.data, YamlMap) and _has_a_name(document.data):
        return {WHOLE_FILE: YamlList([(document.data, document.start)])}
    if not found:
        raise InputError("bad-value", "This file should hold a list of cards.", document.start)
    return found


def chosen_lists(lists: dict[str, YamlList], wanted: list[str], place: Place) -> list[str]:
    """A path may be given by its end alone. `all` is each list of cards, or else each list."""
    of_cards = [path for path in lists if path.rpartition(".")[2] in CARDS]
    if len(likely := of_cards or list(lists)) == 1 and not wanted:
        return likely
    if not wanted:
        names = named(f"'{path}'" for path in likely)
        message = f"This file has the lists {names}. Choose with --sheet NAME, or --sheet all."
        raise InputError("bad-value", message, place)
    chosen = []
    for typed in wanted:
        end = "." + typed.strip().replace("/", ".").casefold()
        alike = [path for path in lists if f".{path.casefold()}".endswith(end)]
        if typed in lists:
            chosen.append(typed)
        elif alike or end == ".all":
            chosen += alike or (of_cards if len(of_cards) > 1 else lists)
        else:
            hint = suggest(typed, filter(None, lists)) or " Leave --sheet out."
            raise InputError("no-such-sheet", f"There is no list '{typed}'.{hint}", place)
    return list(dict.fromkeys(chosen))


def _lists(value: Any, path: str) -> Iterator[tuple[str, YamlList]]:
    if isinstance(value, YamlList) and (value or not path):
        yield from _packs(value, path) or [(path, value)]
    elif isinstance(value, YamlMap) and value:
        inner = [each for key in value for each in _lists(value[key], f"{path}.{key}".lstrip("."))]
        if _holds_printings(value):
            yield path, _joined(value.values())
        elif _is_keyed_by_name(value, path, [path for path, _ in inner]):
            yield path, YamlList(_named(value, key) for key in value)
        else:
            yield from inner


def _packs(items: YamlList, path: str) -> list[tuple[str, YamlList]]:
    """The cards of a list of sets, each of which has its own."""
    if not items or not all(isinstance(item, YamlMap) for item in items):
        return []
    for key in items[0]:
        if key in CARDS and all(_is_list_of_maps(item.get(key)) for item in items):
            return [(f"{path}.{key}".lstrip("."), _joined(item[key] for item in items))]
    return []


def _joined(lists: Iterable[YamlList]) -> YamlList:
    return YamlList(pair for each in lists for pair in each.placed())


def _is_list_of_maps(value: Any) -> bool:
    return isinstance(value, YamlList) and all(isinstance(item, YamlMap) for item in value)


def _holds_printings(entries: YamlMap) -> bool:
    """As in `{"Bog": [{"name": "Bog"}]}`."""
    return all(
        items and _is_list_of_maps(items) and items[0].get("name") == key
        for key, items in entries.items()
    )


def _is_keyed_by_name(entries: YamlMap, path: str, inner: list[str]) -> bool:
    """As in `{"Bog": {"cost": 1}, "Fen": {"cost": 2}}`, whose values are of one kind."""
    if not all(isinstance(value, YamlMap) for value in entries.values()):
        return False
    if path.rpartition(".")[2] in CARDS:
        return True
    if any(each.rpartition(".")[2] in CARDS for each in inner):
        return False
    uses = Counter(key for value in entries.values() for key in value)
    return not inner or max(uses.values()) > max(1, len(entries) / 2)


def _has_a_name(entry: YamlMap) -> bool:
    return any(key in NAME for key in entry)


def _named(entries: YamlMap, key: str) -> tuple[YamlMap, Place]:
    entry, place = entries[key], entries.places[key]
    if not _has_a_name(entry):
        entry = YamlMap({"name": key, **entry}, {"name": place.unaddressed, **entry.places})
    return entry, place
