"""Where each value of a YAML or JSON text is typed."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from cardgen.basics.findings import NOWHERE, Key
from cardgen.sources.editing.edits import misread

MERGE = "<<"
GAP = r"(?:\s|#[^\r\n]*)*+"  # Spaces, line ends and comments.
_LABELS = re.compile(rf"((?:{GAP}(?:&[\w-]+|!\S*))+){GAP}")
_DASH = re.compile(rf"{GAP}-")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
# What JSON allows and YAML does not. Each is masked by one character, so that positions hold.
_ONLY_JSON = re.compile(r"(?<=\\)u|[^ -~\r\n]")


@dataclass(eq=False, slots=True)
class YamlNode:
    """`start` is after any anchor, and `outer` before it. `entry` is where its key or dash starts.

    `style` is a scalar's quote or block mark. `anchor` is its own name, or an alias's.
    """

    kind: Literal["scalar", "alias", "map", "list"]
    outer: int
    start: int
    end: int
    parent: "YamlNode | None"
    entry: int = 0
    key: Key = ""
    key_end: int = 0
    style: str = ""
    is_flow: bool = False
    anchor: str = ""
    target: "YamlNode | None" = None
    children: list["YamlNode"] = field(default_factory=list)

    @property
    def keys(self) -> tuple[Key, ...]:
        return (*self.parent.keys, self.key) if self.parent else ()

    @property
    def is_block(self) -> bool:
        """Whether it is a list or a mapping with a line for each entry."""
        return bool(self.children) and not self.is_flow

    def child(self, key: Key) -> "YamlNode | None":
        if self.kind == "list":
            return self.children[key] if isinstance(key, int) and key < len(self.children) else None
        return next((each for each in self.children if each.key == key), None)

    def walk(self) -> Iterator["YamlNode"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def merged_keys(self) -> set[Key]:
        """Those that it gives as the value of a `<<`."""
        if self.target:
            return self.target.merged_keys()
        merged = (each for each in self.children if self.kind == "list" or each.key == MERGE)
        return {each.key for each in self.children}.union(*map(YamlNode.merged_keys, merged))

    def is_within(self, other: "YamlNode") -> bool:
        return self is other or (self.parent is not None and self.parent.is_within(other))


def line_start(text: str, position: int) -> int:
    after_feed = text.rfind("\n", 0, position) + 1
    return max(after_feed, text.rfind("\r", after_feed, position) + 1)


def line_end(text: str, position: int) -> int:
    return end_of(_REST_OF_LINE, text, position)


def column_of(text: str, position: int) -> int:
    return position - line_start(text, position)


def end_of(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


class Tree:
    """`root` is None for a text that holds nothing."""

    def __init__(self, text: str, is_json: bool) -> None:
        self._text, self._is_json = text, is_json
        self._anchors: dict[str, YamlNode] = {}
        self.aliases: list[YamlNode] = []
        if is_json:
            text = _ONLY_JSON.sub(lambda found: " " if found[0] == "\t" else "n", text)
        self._events: Iterator[Any] = iter(yaml.CSafeLoader(text).get_event, None)
        try:
            roots = [self._node(e, None) for e in self._events if isinstance(e, yaml.NodeEvent)]
        except yaml.YAMLError:
            raise misread(NOWHERE) from None
        self.root = next((root for root in roots if root.end > root.start), None)

    def nearest(self, keys: tuple[Key, ...]) -> tuple[YamlNode, int]:
        """The last node on the way to `keys` that is typed there, and how many keys lead to it."""
        assert self.root
        node = self.root
        for depth, key in enumerate(keys):
            if not (child := node.child(key)):
                return node, depth
            node = child
        return node, len(keys)

    def uses_of(self, node: YamlNode) -> list[YamlNode]:
        """The aliases whose anchor's value holds it."""
        return [alias for alias in self.aliases if alias.target and node.is_within(alias.target)]

    def _node(self, event: Any, parent: YamlNode | None) -> YamlNode:
        start = event.start_mark.index
        node = YamlNode("scalar", start, start, event.end_mark.index, parent, start)
        if isinstance(event, yaml.AliasEvent):
            node.kind, node.anchor = "alias", event.anchor or ""
            node.target = self._anchors.get(node.anchor)
            self.aliases.append(node)
            return node
        if event.anchor or event.tag:
            node.anchor, node.start = event.anchor or "", end_of(_LABELS, self._text, start)
        if isinstance(event, yaml.ScalarEvent):
            node.start, node.style = min(node.start, node.end), event.style or ""
            if node.style in ("|", ">"):
                node.end = self._end_of_block_text(node)
        else:
            node.kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "map"
            node.is_flow = bool(event.flow_style)
            self._add_children(node)
        if node.anchor:
            self._anchors[node.anchor] = node
        return node

    def _end_of_block_text(self, node: YamlNode) -> int:
        """The blank lines after it are its own only if its header keeps them."""
        typed = self._text[node.start : node.end]
        if "+" in typed.split(None, 1)[0]:
            return node.start + len(re.sub(r"(\r\n?|\n) *\Z", "", typed))
        return line_end(self._text, node.start + len(typed.rstrip()))

    def _add_children(self, node: YamlNode) -> None:
        position = node.start
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if node.kind == "map":
                key = self._node(event, node)
                child = self._node(next(self._events), node)
                child.entry, child.key_end = key.outer, key.end
                typed = self._text[key.start : key.end]
                child.key = json.loads(typed) if self._is_json else getattr(event, "value", typed)
            else:
                child = self._node(event, node)
                child.key = len(node.children)
                if not node.is_flow:
                    child.entry = end_of(_DASH, self._text, position) - 1
            node.children.append(child)
            position = child.end
        closing: Any = event
        node.end = closing.end_mark.index if node.is_flow else position
