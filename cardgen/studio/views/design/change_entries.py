"""Works out the entries under `changes` that arrange a layout as its outline has it."""

import json
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any

from cardgen.basics.findings import Findings, Place
from cardgen.layout.changes import MOVES
from cardgen.layout.library import Library
from cardgen.sources.editing import Delete, FileEdit, Set
from cardgen.sources.yaml_file import Document, parse_yaml
from cardgen.studio.views.design.outline import Item
from cardgen.studio.views.design.side import Side, refusal

Entries = dict[str, dict[str, Any]]


def arranged(side: Side, entries: Entries, layout: str, wanted: Item) -> Entries:
    """Every move is worked out afresh, so that none is left that leans on what has gone."""
    prefix = f"{layout}/"
    own = {key.removeprefix(prefix): e for key, e in entries.items() if key.startswith(prefix)}
    others = {key: entry for key, entry in entries.items() if not key.startswith(prefix)}
    base = _outline(side, others, layout)
    in_base, in_wanted = ({item.name for item in root.walk()} for root in (base, wanted))
    placed = {prefix + name: entry for name, entry in _placing(base, wanted, own)}
    for item in base.walk():
        if item.name not in in_wanted and item.parent and item.parent.name in in_wanted:
            placed[prefix + item.name] = {"remove": "true"}
    kept = {
        prefix + name: _unplaced(entry)
        for name, entry in own.items()
        if name in in_wanted or not (name in in_base or "type" in entry or "remove" in entry)
    }
    now = {key: entry for key, entry in (others | kept | placed).items() if entry}
    in_place = {key: now[key] for key in (*entries, *now) if key in now}
    # Entries apply in the order written. They are reordered only if they must be.
    heirs = [name for name, each in side.library.layouts.items() if layout in each.lineage[:-1]]
    last = [*placed, *(key for key in others if key.partition("/")[0] in heirs and "/" in key)]
    reordered = {key: now[key] for key in (*(key for key in in_place if key not in last), *last)}
    for candidate in (in_place, reordered):
        if _outline(side, candidate, layout).names == wanted.names:
            return candidate
    raise refusal("The deck's own 'changes' do not allow this. Make it in the deck file.")


def _placing(base: Item, wanted: Item, own: Entries) -> Iterator[tuple[str, dict[str, Any]]]:
    """An entry for each element that is new or has moved, in an order that works."""
    before = {item.name: [child.name for child in item.children] for item in base.walk()}
    for parent in wanted.walk():
        old, names = before.get(parent.name, []), [child.name for child in parent.children]
        runs = SequenceMatcher(None, old, names, autojunk=False).get_matching_blocks()
        staying = [name for run in runs for name in names[run.b : run.b + run.size]]
        for index, child in enumerate(parent.children):
            entry = _unplaced(child.spec or own.get(child.name, {}))
            if child.spec:
                entry = {key: entry[key] for key in entry if key not in ("id", "elements")}
            if child.name in staying or not (child.name in before or "type" in entry):
                continue
            if not parent.parent and before.keys().isdisjoint(names[index:]):
                move = {}  # A new one is drawn last anyway.
            elif index:
                move = {"after": names[index - 1]}
            elif staying or not parent.parent:
                move = {"before": (staying or old)[0]}
            else:
                move = {"into": parent.name}
            yield child.name, entry | move


def _unplaced(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in (*MOVES, "remove")}


def _outline(side: Side, entries: Entries, layout: str) -> Item:
    """The layout as it would be if these were the deck's changes."""
    *earlier, own = side.deck.libraries
    bare = Document(own.data.only(key for key in own.data if key != "changes"), own.start)
    changes = parse_yaml(json.dumps({"changes": entries}, ensure_ascii=False), "(draft)")
    library = Library([*earlier, bare, changes], side.library.ink, Findings())
    return Item.over(library.layout(layout).elements)


def edits_between(old: Entries, new: Entries, place: Place) -> list[FileEdit]:
    """An entry that must now come later is taken out and added again."""
    if not new:
        return [Delete(place)] if old else []
    rest, staying = iter(old), []
    for key in new:
        if key not in rest:
            break
        staying.append(key)
    gone = [Delete(place.inside(key)) for key in old if key not in staying]
    differing = (key for key in new if key not in staying or new[key] != old[key])
    return [*gone, *(Set(place.inside(key), new[key]) for key in differing)]
