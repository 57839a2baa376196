"""The tables of a JSON or YAML file, in the shapes that card tools write."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.basics.findings import Findings, InputError, Place, suggest
from cardgen.basics.options import as_list
from cardgen.basics.values import as_text
from cardgen.basics.wording import named
from cardgen.sources.card import identifier
from cardgen.sources.grid_tables import tables_of_grid
from cardgen.sources.grids import Grid
from cardgen.sources.options import ReadOptions
from cardgen.sources.records import Record, Table, check_size
from cardgen.sources.vocabulary import ART, EFFECT, NAME, TEXT
from cardgen.sources.yaml_file import Document, YamlList, YamlMap

BACK_SIDE = "back side"


def tables_of_document(document: Document, findings: Findings, options: ReadOptions) -> list[Table]:
    """Several lists in one file are chosen among as a workbook's sheets are."""
    data = document.data
    if isinstance(data, YamlList):
        return _tables_of_list(data, findings, options)
    if not isinstance(data, YamlMap) or not data:
        raise InputError("bad-value", "This file should hold a list of cards.", document.start)
    lists = {key: value for key, value in data.items() if isinstance(value, YamlList)}
    if not lists:
        return [table_of(_keyed_by_name(data, document.start), findings)]
    return [
        replace(table, sheet=name)
        for name in _chosen_lists(list(lists), as_list(options.sheet), document.start)
        for table in _tables_of_list(lists[name], findings, options)
    ]


def _chosen_lists(names: list[str], wanted: list[str], place: Place) -> list[str]:
    if len(names) == 1:
        return names
    if wanted == ["all"] and "all" not in names:
        return names
    if "cards" in names and not set(wanted) & set(names):
        return ["cards"]
    if not wanted:
        lists = named(f"'{name}'" for name in names)
        message = f"This file has the lists {lists}. Choose with --sheet NAME, or --sheet all."
        raise InputError("bad-value", message, place)
    for name in wanted:
        if name not in names:
            message = f"There is no list '{name}'.{suggest(name, names)}"
            raise InputError("no-such-sheet", message, place)
    return wanted


def _keyed_by_name(data: YamlMap, place: Place) -> YamlList:
    """`{"Bog": {"cost": 1}}`, alone or under `cards`."""
    if isinstance(data.get("cards"), YamlMap):
        data = data["cards"]
    if not all(isinstance(value, YamlMap) for value in data.values()):
        raise InputError("bad-value", "This file should hold a list of cards.", place)
    items = YamlList()
    items.places = dict(enumerate(data.places[key] for key in data))
    for key, fields in data.items():
        has_name = any(column in NAME for column in fields)
        entry = fields if has_name else _entry({"name": key, **fields}, data.places[key])
        entry.places |= fields.places
        items.append(entry)
    return items


def _entry(fields: dict[str, Any], place: Place) -> YamlMap:
    entry = YamlMap(fields)
    entry.places = dict.fromkeys(fields, place)
    return entry


def _tables_of_list(items: YamlList, findings: Findings, options: ReadOptions) -> list[Table]:
    if items and all(isinstance(item, YamlList) for item in items):
        grid = Grid(Path(items.places[0].file or ""), [])
        for number, item in enumerate(items, 1):
            grid.add(number, [as_text(cell) for cell in item])
        return tables_of_grid(grid, findings, options)
    if all(isinstance(item, str) for item in items):
        places = [(word, items.places[index]) for index, word in enumerate(items) if word.strip()]
        items = YamlList(_entry({"name": word}, place) for word, place in places)
        items.places = dict(enumerate(place for _, place in places))
    return [table_of(items, findings)]


def table_of(items: YamlList, findings: Findings) -> Table:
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
    check_size(len(records), len(columns), start)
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
    entry, taken = YamlMap(item), {identifier(key) for key in item}
    entry.places = dict(item.places)
    if isinstance(front := _side(item, "front"), YamlMap):
        for key, value in front.items():
            column = f"front {key}" if identifier(key) in taken else key
            entry[column], entry.places[column] = value, front.places[key]
    if isinstance(back := _side(item, "back"), YamlMap) and back:
        entry[BACK_SIDE] = _as_paragraphs(back)
        entry.places[BACK_SIDE] = next(iter(back.places.values()))
    return entry


def _as_paragraphs(side: YamlMap) -> str:
    texts = {key: text for key, value in side.items() if (text := as_text(value).strip())}
    if len(texts) == 1 and (key := next(iter(texts))) in ART:
        return texts[key]
    titles = [f"**{text}**" for key, text in texts.items() if key in NAME]
    others = [
        text if key in TEXT or key in EFFECT else f"{key.replace('_', ' ').capitalize()}: {text}"
        for key, text in texts.items()
        if key not in NAME
    ]
    return "\n".join([*titles, *others])
