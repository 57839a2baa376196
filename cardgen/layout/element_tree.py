"""A Face's elements as a tree: where each is typed and drawn, and what gave each property.

It is for an editor, and is made on request by laying the card out again. A Box or a Finding holds
only its element's path, which leads into the tree.
"""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cardgen.basics.findings import InputError, Place
from cardgen.deck.templates import budget
from cardgen.deck.templates.sandbox import render
from cardgen.drawing import IDENTITY, Matrix, Rect
from cardgen.layout.blocks.block import Block, Content, Origin
from cardgen.layout.builder import Appearance
from cardgen.layout.composer import Composer, Trace
from cardgen.layout.definitions import ACCEPTED, LETTERING, Element, Properties, Property
from cardgen.layout.face import Face
from cardgen.layout.library import Library
from cardgen.layout.scope import Scope, Variable
from cardgen.sizes.size import Size
from cardgen.sources.card import Card


@dataclass(frozen=True)
class PropertyOrigin:
    """One property of one element, and where it came from.

    `typed` is as the file has it at `place`, and `value` the same with its templates filled in,
    or None if they fail. `style` or `layout` names the one that holds it. `is_inherited` is for
    lettering from a container or the style `default`. `cells` and `variables` are what it read.
    """

    typed: Any
    value: Any
    is_template: bool
    place: Place
    style: str
    layout: str
    is_inherited: bool = False
    cells: Mapping[str, Place] = field(default_factory=dict)
    variables: Mapping[str, Place] = field(default_factory=dict)


@dataclass(eq=False)
class TreeNode:
    """One appearance of an element. The root's type is "layout", and its `id` that layout's name.

    `place` is where it is typed, in `layout`; `changes` are the inherited elements that it alters.
    `change_key` is the key under a deck's `changes` that alters it in the layout that is drawn.
    `repeat` counts from 0 under a `for`. `hidden_by` is "if", "for", "parent" or empty.
    `rect`, and `inner` within its padding, are upright; `matrix` turns them onto the card.
    `frame` is what its `box` is measured from. If it is not drawn, `rect` is where it would be,
    or None where that depends on its neighbours.
    """

    path: str
    type: str
    id: str
    place: Place
    layout: str
    parent: "TreeNode | None" = field(default=None, repr=False)
    children: list["TreeNode"] = field(default_factory=list, repr=False)
    properties: Mapping[str, PropertyOrigin] = field(default_factory=dict, repr=False)
    element: Element | None = field(default=None, repr=False)
    changes: tuple[Place, ...] = ()
    name: str = ""
    change_key: str = ""
    repeat: int | None = None
    hidden_by: str = ""
    is_queued: bool = False
    is_drawn: bool = False
    rect: Rect | None = None
    inner: Rect | None = None
    frame: Rect | None = None
    rotation: float = 0
    matrix: Matrix = IDENTITY

    def walk(self) -> Iterator["TreeNode"]:
        """Itself and all within it, in the order drawn."""
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class ElementTree:
    """`nodes` are by path. They include earlier sides', from which text may have flowed here."""

    face: Face
    root: TreeNode
    nodes: Mapping[str, TreeNode]
    library: Library


def element_trees(
    composer: Composer, card: Card | None, box: Size | None = None
) -> dict[tuple[int, str], ElementTree]:
    """By page (from 1) and "front" or "back". With no card, the tuck "box" of that size."""
    trees: dict[tuple[int, str], ElementTree] = {}
    nodes: ChainMap[str, TreeNode] = ChainMap()
    for key, trace in composer.traces(card, box).items():
        root = _Grower(trace).root()
        nodes = nodes.new_child({node.path: node for node in root.walk()})
        trees[key] = ElementTree(trace.face, root, nodes, trace.builder.library)
    return trees


def _holder(place: Place, section: str) -> str:
    """The name of the style or layout that `place` lies in."""
    keys = place.keys
    return str(keys[keys.index(section) + 1]) if section in keys[:-1] else ""


class _Grower:
    def __init__(self, trace: Trace) -> None:
        self._trace, self._builder, self._library = trace, trace.builder, trace.builder.library

    def root(self) -> TreeNode:
        trace, layout = self._trace, self._library.layout(self._trace.layout)
        root = TreeNode(trace.path, "layout", trace.layout, layout.place, trace.layout)
        self._locate(root, trace.scope, {})
        self._add_layout(root, trace.layout, trace.scope, self._library.style("default"))
        return root

    def _add_layout(self, parent: TreeNode, name: str, scope: Scope, lettering: Properties) -> None:
        layout = self._library.layout(name)
        for index, element in enumerate(layout.elements):
            self._add(parent, index, element, scope.bind(layout.names), lettering, name)

    def _add(
        self,
        parent: TreeNode,
        index: int,
        element: Element,
        scope: Scope,
        lettering: Properties,
        layout: str,
    ) -> None:
        path = f"{parent.path}/{index}"
        unseen = "parent" if parent.hidden_by else "for" if "for" in element.properties else ""
        appearances = self._trace.appearances.get(path) or [Appearance(path, scope, None, unseen)]
        for appearance in appearances:
            node = TreeNode(
                appearance.path,
                element.type,
                element.id,
                element.place,
                _holder(element.place, "layouts"),
                parent,
                element=element,
                changes=element.changes,
                name=element.name,
                change_key=f"{layout}/{element.name}",
                repeat=appearance.repeat,
                hidden_by=appearance.hidden_by,
            )
            parent.children.append(node)
            self._fill(node, element, appearance.scope, lettering)

    def _fill(self, node: TreeNode, element: Element, scope: Scope, lettering: Properties) -> None:
        own = dict(element.properties)
        with suppress(InputError):
            own = self._builder.styled(element.properties, scope) | own
        node.properties = {
            name: self._origin(prop, scope, name not in own)
            for name, prop in {**lettering, **own}.items()
            if name in ACCEPTED[element.type] and (name in own or name in LETTERING)
        }
        self._locate(node, scope, own)
        lettering = {name: p for name, p in {**lettering, **own}.items() if name in LETTERING}
        # A layout may use itself, and be stopped only by an `if`.
        if element.type == "use" and not node.hidden_by:
            with suppress(InputError):
                self._add_layout(node, self._builder.value(own["layout"], scope), scope, lettering)
        spaces = self._trace.appearances.get(f"{node.path}/*", ())
        holders = [(self._add_space(node, space), space.scope) for space in spaces]
        for holder, inner in holders or [(node, scope)]:
            for index, child in enumerate(element.children):
                self._add(holder, index, child, inner, lettering, node.change_key.partition("/")[0])

    def _add_space(self, parent: TreeNode, space: Appearance) -> TreeNode:
        """One cell of a grid, or one space of a track. It has no properties of its own."""
        kind = "cell" if parent.type == "grid" else "space"
        node = TreeNode(space.path, kind, "", parent.place, parent.layout, parent)
        node.repeat = space.repeat
        parent.children.append(node)
        self._locate(node, space.scope, {})
        return node

    def _origin(self, prop: Property, scope: Scope, is_inherited: bool) -> PropertyOrigin:
        start, value = len(scope.reads), None
        budget.renew()
        with suppress(InputError):
            value = render(prop.constant if prop.name == "if" else prop.raw, scope)
        reads, place_of = scope.reads[start:], self._builder.inputs.place_of
        return PropertyOrigin(
            prop.raw,
            value,
            prop.varies,
            prop.place,
            _holder(prop.place, "styles"),
            _holder(prop.place, "layouts"),
            is_inherited,
            {read: place_of(read) for read in reads if isinstance(read, str)},
            {read.name: place_of(read) for read in reads if isinstance(read, Variable)},
        )

    def _locate(self, node: TreeNode, scope: Scope, own: Properties) -> None:
        size, parent, values = self._trace.face.size, node.parent, {}
        for name in own.keys() & {"box", "width", "height", "rotate", "offset"}:
            with suppress(InputError):
                values[name] = self._builder.value(own[name], scope)
        node.rotation = values.get("rotate", 0)
        node.is_queued = bool(parent and parent.type in ("row", "column") and "box" not in own)
        area = values["box"].area if "box" in values else None
        node.frame = size.areas.get(area) if area else parent.inner if parent else size.trim
        if placed := self._trace.placed.get(node.path):
            node.is_drawn, (node.rect, node.inner, node.matrix) = True, placed
        elif parent and node.frame and not node.is_queued:
            ghost = Block(values, Content(), Origin("", node.place))
            node.rect = node.inner = ghost.anchor(node.frame, 1, size)
            node.matrix = ghost.matrix(node.rect).then(parent.matrix)
