"""Gathers one step's edits, and decides where each is written.

What the user typed is edited where it stands. A theme or a shipped layout gets an entry under the
deck's `changes`.
"""

from collections.abc import Mapping
from typing import Any

from cardgen.basics.findings import Key, Place
from cardgen.basics.options import as_list
from cardgen.layout.definitions import Element, walk
from cardgen.layout.element_tree import TreeNode
from cardgen.pipeline.looks import GENERATED
from cardgen.sources.editing import Delete, FileEdit, Set
from cardgen.sources.editing.yaml_style import as_read, plain_data
from cardgen.studio.deck_file import DeckKeys
from cardgen.studio.views.design.change_entries import Entries, arranged, edits_between
from cardgen.studio.views.design.outline import Item, LayoutOutline
from cardgen.studio.views.design.side import (
    Side,
    ancestors,
    element_of,
    layout_of,
    origin_of,
    path_of,
)

# A theme has several fronts. These suit only one of them, and all else is changed in every one.
_PLACING = ("box", "offset", "rotate", "width", "height", "min_height", "grow", "padding")


class Draft:
    def __init__(self, side: Side, home: DeckKeys) -> None:
        self.side, self.home = side, home
        self._changes = home.place.inside("changes")
        self._before: Entries = plain_data(home.typed.get("changes") or {})
        self.entries: Entries = plain_data(self._before)
        self._edits: list[FileEdit] = []
        self._outlines: dict[str, LayoutOutline] = {}
        self._selected: list[tuple[str, Item]] = []
        self._names = set(side.library.ids)

    def set(self, node: TreeNode, name: str, value: Any) -> None:
        """It writes nothing if the element has that value already, from wherever."""
        if name not in node.properties or node.properties[name].typed != as_read(value):
            self.write_on(node, name, value)

    def write_on(self, node: TreeNode, name: str, value: Any) -> None:
        for entry in self._entries_of(element_of(node)):
            if name in (unset := as_list(entry.get("unset", ()))):
                entry["unset"] = [each for each in unset if each != name]
                if not entry["unset"]:
                    del entry["unset"]
        self.write(self._holder(node, name).inside(name), value)

    def reset(self, node: TreeNode, name: str) -> None:
        """Takes the user's own value away, so that the theme's or a style's shows again."""
        if (own := element_of(node).properties.get(name)) and self.side.is_own(own.place):
            self.write(own.place, None)

    def unset(self, node: TreeNode, name: str) -> None:
        """Takes it off the element, whoever gave it."""
        element = element_of(node)
        if name not in element.properties:
            return
        self.reset(node, name)
        if not self.side.is_own(element.properties[name].place) or self._had(node, name):
            entry = self.entries.setdefault(node.change_key, {})
            entry["unset"] = [*as_list(entry.get("unset", ())), name]

    def _had(self, node: TreeNode, name: str) -> bool:
        """Whether it has that property from under the one that is in force."""
        in_force = element_of(node).properties[name].place.keys[:-1]
        for place in (*node.changes, node.place):
            for document in self.side.deck.libraries:
                if document.start.file == place.file and place.keys != in_force:
                    keys = (*place.keys[len(document.start.keys) :], name)
                    if document.place(*keys).keys == (*place.keys, name):
                        return True
        return False

    def set_shared(self, section: str, keys: tuple[Key, ...], at: Place | None, value: Any) -> None:
        """A style's property or a variable: `at` where it is typed, or else in the deck's own."""
        if at and self.side.is_own(at):
            self.write(at, value)
        elif value is not None:
            self.write(self.home.place.inside(section, *keys), value)

    def write(self, place: Place, value: Any) -> None:
        """None deletes it."""
        if not self._is_entry(place):
            self._edits.append(Delete(place) if value is None else Set(place, value))
            return
        holder: Any = self.entries
        *steps, last = place.keys[len(self._changes.keys) :]
        for step in steps:
            holder = holder.setdefault(step, {}) if isinstance(holder, dict) else holder[step]
        if value is None:
            holder.pop(last, None)
        else:
            holder[last] = as_read(value)

    def _is_entry(self, place: Place) -> bool:
        keys = self._changes.keys
        return place.file == self._changes.file and place.keys[: len(keys)] == keys

    def _entries_of(self, element: Element) -> list[dict[str, Any]]:
        places = filter(self._is_entry, (*element.changes, element.place))
        return [self.entries[key] for p in places if (key := str(p.keys[-1])) in self.entries]

    def _holder(self, node: TreeNode, name: str) -> Place:
        element, is_own = element_of(node), self.side.is_own
        own = element.properties.get(name)
        if own and is_own(own.place) and "changes" in own.place.keys:
            return own.place._replace(keys=own.place.keys[:-1])
        places = [place for place in (*element.changes, element.place) if is_own(place)]
        if typed := [place for place in places if "changes" not in place.keys]:
            return typed[-1]
        if is_own(origin := origin_of(element)):
            return origin
        is_everywhere = node.id and origin.file == GENERATED and name not in _PLACING
        return self._changes.inside(node.id if is_everywhere else node.change_key)

    def outline(self, layout: str) -> LayoutOutline:
        if layout not in self._outlines:
            defined = self.side.library.layout(layout)
            self._outlines[layout] = LayoutOutline(self.side, defined, self.is_changed(layout))
        return self._outlines[layout]

    def is_changed(self, layout: str) -> bool:
        """Whether any file's `changes` name it, or a layout that it extends or that extends it."""
        layouts = self.side.library.layouts
        kin = {name for each in layouts.values() if layout in each.lineage for name in each.lineage}
        looks = (document.data.get("changes", ()) for document in self.side.deck.libraries)
        return any("/" in key and key.partition("/")[0] in kin for keys in looks for key in keys)

    def item(self, node: TreeNode) -> Item:
        return self.outline(layout_of(node)).item(node.element)

    def named(self, spec: Mapping[str, Any], stem: str = "") -> dict[str, Any]:
        """A new element, with a free id for itself and for each within it."""
        stem = stem or spec.get("id") or spec["type"]
        head, _, tail = stem.rpartition("-")
        stem, name, turn = head if head and tail.isdecimal() else stem, stem, 1
        # One such as `text-2` would be taken for the name of an element that has no id.
        while name in self._names:
            turn += 1
            name = f"{stem}{turn}" if stem == spec["type"] else f"{stem}-{turn}"
        self._names.add(name)
        named = {"id": name, **{key: value for key, value in spec.items() if key != "id"}}
        if "elements" in spec:
            named["elements"] = [self.named(child) for child in spec["elements"]]
        return named

    def add_on_top(self, spec: Mapping[str, Any]) -> Item:
        """On a theme it goes on every front, so that a card with a long text has it too."""
        root, item = self.side.tree.root, Item.new(spec)
        outline = self.outline(root.id)
        outline.put(item, outline.root, None)
        if len(fronts := self._fronts()) > 1:
            for each in item.walk():
                entry = {k: v for k, v in (each.spec or {}).items() if k not in ("id", "elements")}
                if each.parent and each is not item:
                    self.entries[each.name] = as_read({**entry, "into": each.parent.name})
                else:
                    self.entries[each.name] = as_read({**entry, "layouts": fronts})
        return item

    def _fronts(self) -> list[str]:
        """The theme's layouts that stand in for each other, but for those that extend another."""
        layouts, root = self.side.library.layouts, self.side.tree.root
        if root.place.file != GENERATED:
            return []
        pairs = [(name, each.otherwise.raw) for name, each in layouts.items() if each.otherwise]
        chained = [name for name in layouts if any(name in pair for pair in pairs)]
        bases = [name for name in chained if not set(layouts[name].lineage[:-1]) & set(chained)]
        return bases if root.id in chained else []

    def remove(self, node: TreeNode) -> None:
        """A theme's text or picture, and what was added to every front, go from all of them."""
        element = element_of(node)
        is_added = "type" in self.entries.get(node.id, {})
        is_leaf = not element.children and node.type != "use"
        if not (is_added or (node.id and is_leaf and origin_of(element).file == GENERATED)):
            self.outline(layout_of(node)).remove(self.item(node))
            self._forget(element)
            return
        for name, layout in self.side.library.layouts.items():
            for each in walk(layout.elements):
                if each.id == node.id and self.is_changed(name):
                    self.outline(name).remove(self.outline(name).item(each))
        self._forget(element)
        if not is_added:
            self.entries.pop(node.id, None)
            self.entries[node.id] = {"remove": "true"}

    def _forget(self, element: Element) -> None:
        """Drops the entries that added it, and what is still in it, to several layouts."""
        outlines = self._outlines.values()
        left = {item.name for each in outlines if each.is_rearranged for item in each.root.walk()}
        for each in walk([element]):
            if "type" in self.entries.get(each.id, {}) and each.id not in left:
                del self.entries[each.id]

    def select(self, item: Item, near: TreeNode) -> None:
        """Has the page select it afterwards. `near` is any node in its layout, or the layout's."""
        holders = (each for each in ancestors(near) if each.type in ("use", "layout"))
        self._selected.append((path_of(next(holders, near)), item))

    @property
    def selection(self) -> list[str]:
        return [top + item.path for top, item in self._selected]

    def edits(self) -> list[FileEdit]:
        """Values are set first, as their addresses are those from before anything moved."""
        edits, entries = list(self._edits), self.entries
        for name, outline in self._outlines.items():
            if outline.edits is not None:
                edits += outline.edits
            elif outline.is_rearranged:
                entries = arranged(self.side, entries, name, outline.root)
        entries = {key: as_read(entry) for key, entry in entries.items() if entry}
        edits += edits_between(self._before, entries, self._changes)
        return [*self.home.setup, *edits] if edits else []
