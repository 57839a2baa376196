"""The side of a card that is being designed: its elements by path, and whose they are."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import is_shipped
from cardgen.deck.model import Deck
from cardgen.drawing import Rect
from cardgen.layout.composer import Composer
from cardgen.layout.definitions import Element
from cardgen.layout.element_tree import ElementTree, TreeNode, element_trees
from cardgen.layout.library import Library
from cardgen.pipeline.looks import GENERATED
from cardgen.pipeline.whole_parts import with_box_facts
from cardgen.sources.card import Card
from cardgen.studio.snapshot import Tile
from cardgen.studio.workspace import Workspace

_TURNS = re.compile(r"#\d+|/\*")
_GROUND = ("fill", "stroke", "clip", "mask", "padding", "width", "height")


def path_of(node: TreeNode) -> str:
    """The same for each turn of a `for`, and in each cell of a grid."""
    return _TURNS.sub("", node.path)


def element_of(node: TreeNode) -> Element:
    if node.element is None:
        raise refusal("Choose an element first.")
    return node.element


def layout_of(node: TreeNode) -> str:
    """The layout that is drawn, or used, with this element in it."""
    return node.change_key.partition("/")[0] or node.id


def origin_of(element: Element) -> Place:
    """Where it was first typed, before anything changed it."""
    return (*element.changes, element.place)[0]


def ancestors(node: TreeNode) -> Iterator[TreeNode]:
    while node.parent:
        node = node.parent
        yield node


def holder_of(node: TreeNode) -> TreeNode:
    """Its parent, or for one in a cell, the grid."""
    return next(each for each in ancestors(node) if each.element or not each.parent)


def label_of(node: TreeNode) -> str:
    return node.id or node.type


def is_frameless(node: TreeNode) -> bool:
    """Whether it only gathers its children, so that its outline is the one round them."""
    own = {name: origin.typed for name, origin in node.properties.items()}
    has_no_box = own.get("box", {"inset": "0"}) == {"inset": "0"} and not node.is_queued
    return node.type in ("group", "use") and has_no_box and own.keys().isdisjoint(_GROUND)


def outline_of(node: TreeNode) -> Rect | None:
    """The upright rectangle that its handles are on."""
    if is_frameless(node):
        inside = [bounds_in(child, node) for child in node.children if child.is_drawn]
        if corners := [corner for rect in inside if rect for corner in rect.corners]:
            return Rect.around(corners)
    return node.rect


def bounds_in(node: TreeNode, other: TreeNode) -> Rect | None:
    """The rectangle round its outline, as `other` sees it before it is turned."""
    outline = outline_of(node)
    return outline and node.matrix.then(other.matrix.inverse).bounds(outline)


def refusal(message: str) -> InputError:
    return InputError("not-edited", message)


@dataclass(frozen=True)
class Side:
    """`name` is front, back or box. It `is_stale` if the files have been read again since."""

    tile: Tile
    name: str
    deck: Deck
    tree: ElementTree
    folder: Path
    is_stale: bool

    @property
    def library(self) -> Library:
        return self.tree.library

    @property
    def card(self) -> Card:
        return self.tile.design.card if self.tile.design else Card("", {})

    @cached_property
    def turns(self) -> dict[str, list[TreeNode]]:
        """Every appearance of each element, those that are drawn first."""
        turns: dict[str, list[TreeNode]] = {}
        for node in self.tree.root.walk():
            if node.element or not node.parent:
                turns.setdefault(path_of(node), []).append(node)
        return {path: sorted(each, key=lambda n: not n.is_drawn) for path, each in turns.items()}

    def node(self, path: str) -> TreeNode:
        if path not in self.turns:
            raise refusal("That element is no longer on this card.")
        return self.turns[path][0]

    def outermost(self, paths: Iterable[str]) -> list[TreeNode]:
        """In the order drawn, and without those that are inside another of them."""
        nodes = {path: self.node(path) for path in paths}
        outer = [n for n in nodes.values() if nodes.keys().isdisjoint(map(path_of, ancestors(n)))]
        return sorted(outer, key=lambda node: list(self.turns).index(path_of(node)))

    def is_own(self, place: Place) -> bool:
        """Whether the studio may write there."""
        return place.file in self._own_files

    @cached_property
    def _own_files(self) -> set[str]:
        files = {document.start.file or "" for document in self.deck.libraries}
        inside = {file for file in files if Path(file).resolve().is_relative_to(self.folder)}
        return {file for file in inside if not is_shipped(file)}

    @property
    def is_themed(self) -> bool:
        return any(document.start.file == GENERATED for document in self.deck.libraries)

    @cached_property
    def areas(self) -> list[Rect]:
        """Where it is safe to put things: inside the card, or inside each panel of a box."""
        size = self.tree.face.size
        panels = sorted(size.panels, key=lambda panel: panel[0] != "front")
        return [panel.grown(-size.margin) for _, panel in panels] or [size.safe]


_last: WeakKeyDictionary[Workspace, Side] = WeakKeyDictionary()


def open_side(workspace: Workspace, key: str, is_back: bool) -> Side:
    """The last one is kept, as an edit asks for the side that the page was just shown."""
    snapshot = workspace.snapshot
    tile, deck = snapshot.tile(key), snapshot.tile(key).part.deck
    name = "box" if not tile.design else "back" if is_back else "front"
    if (last := _last.get(workspace)) and last.tile is tile and last.name == name:
        return last
    if deck.spec.document:
        raise refusal("These pages are set from Markdown, which the Data view edits.")
    if tile.design:
        trees = element_trees(Composer(deck, Findings(), workspace.ink), tile.design.card)
    else:
        deck = with_box_facts(deck, [tile.part])
        trees = element_trees(Composer(deck, Findings(), workspace.ink), None, tile.faces[0].size)
    if not (tree := trees.get((tile.design.page if tile.design else 1, name))):
        raise refusal("This side cannot be laid out until the deck's errors are mended.")
    read_last = snapshot.game.parts if snapshot.game else ()
    is_stale = not any(part.document is deck.document for part in read_last)
    _last[workspace] = Side(tile, name, deck, tree, workspace.folder, is_stale)
    return _last[workspace]
