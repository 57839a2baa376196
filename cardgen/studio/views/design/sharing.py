"""Says who else a change reaches: other layouts, other elements, other cards and other decks."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from cardgen.basics.findings import Place
from cardgen.basics.wording import named, some
from cardgen.deck.properties import words
from cardgen.layout.definitions import walk
from cardgen.layout.element_tree import TreeNode
from cardgen.pipeline.looks import GENERATED
from cardgen.studio.snapshot import Tile
from cardgen.studio.views.design.side import Side, ancestors, element_of, layout_of, origin_of


class Sharing:
    def __init__(self, side: Side) -> None:
        self._side, self._layouts = side, side.library.layouts
        self._uses = Counter(
            node.properties["layout"].value
            for node in side.tree.root.walk()
            if node.type == "use" and "layout" in node.properties
        )

    @cached_property
    def _users(self) -> dict[str, list[str]]:
        """The layouts that extend or use each layout."""
        users: dict[str, list[str]] = {}
        for name, layout in self._layouts.items():
            used = [e.properties["layout"].raw for e in walk(layout.elements) if e.type == "use"]
            for other in dict.fromkeys([*layout.lineage[:-1], *map(str, used)]):
                users.setdefault(other, []).append(name)
        return users

    def of_element(self, node: TreeNode) -> str:
        """A sentence or two, or nothing if a change to it reaches only this layout's cards."""
        is_typed_here = self._side.is_own(node.place) and node.layout
        layout = node.layout if is_typed_here else layout_of(node)
        here = {layout, *(layout_of(each) for each in (node, *ancestors(node)))}
        others = [name for name in self._users.get(layout, ()) if name not in here]
        sentences = []
        if others and origin_of(element_of(node)).file != GENERATED:
            users = named(f"'{name}'" for name in others)
            sentences.append(f"This is in the layout '{layout}', which is shared with {users}.")
        elif self._uses[layout] > 1:
            sentences.append(f"The layout '{layout}' is used {self._uses[layout]} times here.")
        if is_typed_here:
            sentences += self._of_file(node.place)
        return " ".join([*sentences, "A change here reaches them all."]) if sentences else ""

    def _of_file(self, place: Place) -> list[str]:
        deck, name = self._side.deck, Path(place.file or "").name
        if deck.game and place.file == deck.game.start.file and place.keys[0] != "parts":
            return [f"It is in {name}, for every part of the game."]
        if place.file != deck.document.start.file:
            return [f"It is in {name}, which other decks may use."]
        return []

    def of_style(self, style: str) -> str:
        own = self._side.library.styles.get(style, {}).values()
        files = (self._of_file(prop.place) for prop in own if self._side.is_own(prop.place))
        reach = f"{some(self._styled[style], 'element')} in this deck's layouts"
        return " ".join(
            [f"The style '{style}' is shared by {reach}.", *next(filter(None, files), [])]
        )

    @cached_property
    def _styled(self) -> Counter[str]:
        elements = {e.place: e for each in self._layouts.values() for e in walk(each.elements)}
        styles = (e.properties["style"].raw for e in elements.values() if "style" in e.properties)
        return Counter(name for typed in styles for name in self._with_bases(words(typed)))

    def _with_bases(self, names: Iterable[str]) -> set[str]:
        found, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                if base := self._side.library.styles.get(name, {}).get("style"):
                    waiting += words(base.raw)
        return found


def layouts_in_use(
    tiles: Iterable[Tile], side: int, pause: Callable[[], None]
) -> dict[str, list[str]]:
    """The keys of the cards that each layout draws."""
    keys: dict[str, list[str]] = {}
    for tile in tiles:
        pause()
        for face in tile.faces[side : side + 1]:
            for box in face.boxes[:1]:
                keys.setdefault(box.path.partition("/")[0].partition(":")[2], []).append(tile.key)
    return keys
