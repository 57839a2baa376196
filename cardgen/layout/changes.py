"""A deck's `changes`: single elements of layouts that it did not write, altered by name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cardgen.basics.findings import Findings, Place, suggest
from cardgen.basics.options import as_list
from cardgen.basics.values import is_true
from cardgen.layout.definitions import MODELS, Element, Layout, element_of, walk
from cardgen.sources.validate import is_valid
from cardgen.sources.yaml_file import Document, YamlMap

MOVES = ("before", "after", "into")
_CONTROLS = (*MOVES, "remove", "unset", "layouts")


@dataclass
class _Change:
    """One entry. With no `layout`, it is for each layout that has an element of that id."""

    layout: str
    name: str
    entries: YamlMap
    place: Place
    is_used: bool = False
    missing: str = ""
    problems: Findings = field(default_factory=Findings)

    def applied(self, elements: Sequence[Element]) -> Sequence[Element]:
        by_name = {e.name: e for e in walk(elements) if self.layout or e.id}
        old = by_name.get(self.name)
        move = next((key for key in MOVES if key in self.entries), None)
        if not (old or ("type" in self.entries and (move or self.layout))):
            return elements
        if is_true(self.entries.get("remove", "")):
            self.is_used = True
            return _replaced(elements, self.name, [])
        if move and self.entries[move] not in by_name:
            self.missing = self.entries[move]
            return elements
        if (new := self._element(old)) is None:
            return elements
        if move:
            return self._moved(new, move, elements)
        self.is_used = True
        return _replaced(elements, self.name, [new]) if old else [*elements, new]

    def _element(self, old: Element | None) -> Element | None:
        """`old` with the change, or else the new one. None if the change does not suit it."""
        own = self.entries.only(key for key in self.entries if key not in _CONTROLS)
        kind = own.setdefault("type", old.type if old else "")
        if kind not in MODELS:
            message = f"Unknown type '{kind}'.{suggest(kind, MODELS)}"
            self.problems.error("bad-value", message, own.places["type"])
            return None
        if not is_valid(MODELS[kind], Document(own, self.place), self.problems):
            return None
        new = replace(element_of(own, self.place), id=old.id if old else self.name, name=self.name)
        new = old.changed_by(new) if old else new
        unset = as_list(self.entries.get("unset", ()))
        kept = {name: prop for name, prop in new.properties.items() if name not in unset}
        return replace(new, properties=kept, children=_named(new.children, f"{self.name}/"))

    def _moved(self, new: Element, move: str, elements: Sequence[Element]) -> Sequence[Element]:
        others = _replaced(elements, self.name, [])
        target = next((e for e in walk(others) if e.name == self.entries[move]), None)
        if not target or (move == "into" and "elements" not in MODELS[target.type].model_fields):
            message = f"'{self.name}' cannot go {move} '{self.entries[move]}', which " + (
                f"is a {target.type} and holds no elements." if target else "is a part of it."
            )
            self.problems.error("bad-value", message, self.entries.places[move])
            return elements
        self.is_used = True
        if move == "into":
            placed = [replace(target, children=[*target.children, new])]
        else:
            placed = [new, target] if move == "before" else [target, new]
        return _replaced(others, target.name, placed)


class Changes:
    """Those of all of a deck's files, in the order written."""

    def __init__(self, looks: Iterable[Mapping[str, Any]]) -> None:
        self._changes = []
        for changes in (look["changes"] for look in looks if "changes" in look):
            for key, entries in changes.items():
                layout, name = key.split("/", 1) if "/" in key else ("", key)
                for each in as_list(entries.get("layouts", ())) or [layout]:
                    self._changes.append(_Change(each, name, entries, changes.places[key]))

    def applied(self, layout: Layout) -> Layout:
        """A change to a layout holds in those that extend it."""
        elements = _named(layout.elements)
        for change in self._changes:
            if change.layout in ("", *layout.lineage):
                elements = change.applied(elements)
        return replace(layout, elements=elements)

    def report_unused(self, layouts: Mapping[str, Layout], findings: Findings) -> None:
        """It is no error to name what is not there: a theme has only what the cards need."""
        for change in (change for change in self._changes if not change.is_used):
            findings.extend(change.problems)
            if change.problems.failed:
                continue
            wanted = change.missing or change.name
            if not change.layout:
                ids = (e.id for layout in layouts.values() for e in walk(layout.elements) if e.id)
                reason = f"no layout has an element '{wanted}'.{suggest(wanted, ids)}"
            elif change.layout not in layouts:
                reason = f"there is no layout '{change.layout}'.{suggest(change.layout, layouts)}"
            else:
                names = (element.name for element in walk(layouts[change.layout].elements))
                reason = f"'{change.layout}' has no element '{wanted}'.{suggest(wanted, names)}"
            findings.warning("unused-change", f"This changes nothing, as {reason}", change.place)


def _named(elements: Sequence[Element], prefix: str = "") -> Sequence[Element]:
    """One with no id is named by its parent and its turn among its like, as in `panel/text-2`."""
    named, unnamed_types = [], []
    for element in elements:
        if not element.id:
            unnamed_types.append(element.type)
        turn = unnamed_types.count(element.type)
        name = element.name or element.id or f"{prefix}{element.type}-{turn}"
        named.append(replace(element, name=name, children=_named(element.children, f"{name}/")))
    return named


def _replaced(elements: Sequence[Element], name: str, by: Sequence[Element]) -> Sequence[Element]:
    result: list[Element] = []
    for element in elements:
        if element.name == name:
            result += by
        else:
            result.append(replace(element, children=_replaced(element.children, name, by)))
    return result
