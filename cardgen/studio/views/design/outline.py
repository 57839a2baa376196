"""One layout's elements while they are rearranged, and the edits that do so where it is typed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardgen.basics.findings import Place
from cardgen.layout.definitions import Element, Layout, walk
from cardgen.sources.editing import Delete, FileEdit, Insert, Move
from cardgen.studio.views.design.side import Side


@dataclass(eq=False)
class Item:
    """An `element` that was there, or a new one's `spec`. `place` is where it is typed by now."""

    name: str
    element: Element | None = None
    spec: Mapping[str, Any] | None = None
    place: Place | None = None
    parent: "Item | None" = None
    children: list["Item"] = field(default_factory=list)

    @classmethod
    def new(cls, spec: Mapping[str, Any]) -> "Item":
        item = cls(spec.get("id", ""), spec=spec)
        return item.holding([cls.new(child) for child in spec.get("elements", ())])

    @classmethod
    def over(cls, elements: Sequence[Element], element: Element | None = None) -> "Item":
        item = cls(element.name if element else "", element)
        return item.holding([cls.over(each.children, each) for each in elements])

    def holding(self, children: list["Item"]) -> "Item":
        self.children = children
        for child in children:
            child.parent = self
        return self

    def walk(self) -> Iterator["Item"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def siblings(self) -> list["Item"]:
        return self.parent.children if self.parent else [self]

    @property
    def next(self) -> "Item | None":
        return next(iter(self.siblings[self.siblings.index(self) + 1 :]), None)

    @property
    def path(self) -> str:
        """From the top of its layout."""
        return f"{self.parent.path}/{self.siblings.index(self)}" if self.parent else ""

    @property
    def names(self) -> list[tuple[str, str]]:
        """Equal for two arrangements that are the same."""
        return [(item.path, item.name) for item in self.walk()]


class LayoutOutline:
    """`edits` is None once a step cannot be made in the user's own layouts."""

    def __init__(self, side: Side, layout: Layout, is_changed: bool) -> None:
        """A layout that `is_changed` by name stays as typed, since those names count its items."""
        self.root = Item.over(layout.elements)
        self.edits: list[FileEdit] | None = None if is_changed else []
        self.is_rearranged = False
        self._altered = {
            place
            for other in side.library.layouts.values()
            for element in walk(other.elements)
            for place in element.changes
        }
        for item in self.root.walk():
            place = item.element.place if item.element else layout.place
            is_whole = not (item.element and item.element.changes)
            if side.is_own(place) and is_whole and "changes" not in place.keys:
                item.place = place

    def item(self, element: Element | None) -> Item:
        """With no element, the layout itself."""
        return next(item for item in self.root.walk() if item.element is element)

    def put(self, item: Item, parent: Item, before: Item | None, like: Item | None = None) -> None:
        """Adds or moves it. A new one is typed in the same layout as the one that it is `like`."""
        before = item.next if before is item else before
        if item.parent is parent and item.next is before:
            return
        is_new, self.is_rearranged = item.parent is None, True
        home = (like or parent).place if is_new else item.place
        if item.parent:
            item.parent.children.remove(item)
        index = parent.children.index(before) if before else len(parent.children)
        to = home and self._address(parent, index, home)
        if self.edits is None or not to:
            self.edits = None
        elif is_new:
            self.edits.append(Insert(to, [item.spec]))
            self._shift(to, 1)
            _typed_at(item, to)
        else:
            self._move(item, to)
        parent.children.insert(index, item)
        item.parent = parent

    def remove(self, item: Item) -> None:
        item.siblings.remove(item)
        self.is_rearranged = True
        is_altered = any(e.element and e.element.place in self._altered for e in item.walk())
        if self.edits is None or not item.place or is_altered:
            self.edits = None
        else:
            self.edits.append(Delete(item.place))
            self._shift(item.place, -1)

    def _address(self, parent: Item, index: int, home: Place) -> Place | None:
        """Beside a neighbour that is typed in the same layout as `home`, if that will do."""
        places = [child.place for child in parent.children]
        near = [place if place and _layout(place) == _layout(home) else None for place in places]
        if index and (previous := near[index - 1]):
            return _beside(previous, 1)
        if near[index:] and (following := near[index]):
            return following
        is_last = index == len(places) and not any(near) and not (places and parent.parent)
        if is_last and parent.place and _layout(parent.place) == _layout(home):
            return parent.place.inside("elements", 0)
        return None

    def _move(self, item: Item, to: Place) -> None:
        assert self.edits is not None and item.place
        self.edits.append(Move(item.place, to))
        left_behind = _after(item.place, to, 1)
        self._shift(to, 1)
        self._shift(left_behind, -1)
        start, end = len(item.place.keys), _after(to, left_behind, -1)
        for each in item.walk():
            each.place = each.place and end.inside(*each.place.keys[start:])

    def _shift(self, at: Place, by: int) -> None:
        for item in self.root.walk():
            item.place = item.place and _after(item.place, at, by)


def _layout(place: Place) -> tuple[Any, ...]:
    keys = place.keys
    return place.file, *(keys[: keys.index("elements")] if "elements" in keys else keys)


def _beside(place: Place, by: int) -> Place:
    return place._replace(keys=(*place.keys[:-1], int(place.keys[-1]) + by))


def _after(place: Place, at: Place, by: int) -> Place:
    """What becomes of `place` when a list gains, or loses, the item `at`."""
    depth, keys = len(at.keys), place.keys
    is_in_list = place.file == at.file and len(keys) >= depth and keys[: depth - 1] == at.keys[:-1]
    if not is_in_list or int(keys[depth - 1]) < int(at.keys[-1]):
        return place
    return _beside(place._replace(keys=keys[:depth]), by).inside(*keys[depth:])


def _typed_at(item: Item, place: Place) -> None:
    item.place = place
    for index, child in enumerate(item.children):
        _typed_at(child, place.inside("elements", index))
