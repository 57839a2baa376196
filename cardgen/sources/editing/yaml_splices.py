"""The least piece of a YAML or JSON text to replace, for each thing that is done to one node."""

import re
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.basics.findings import Key
from cardgen.sources.editing.plain_text import LINE_END
from cardgen.sources.editing.yaml_nodes import (
    GAP,
    Tree,
    YamlNode,
    column_of,
    end_of,
    line_end,
    line_start,
)
from cardgen.sources.editing.yaml_style import JsonStyle, YamlStyle

_COLON = re.compile(r"\s*:")
_COMMA = re.compile(rf"{GAP},")
_SPACE = re.compile(r"\s*")
_INDENT = re.compile(r"[ \t]*")
_BLANK_LINES = re.compile(r"(?:[ \t]*(?:\r\n?|\n))*")
_NEXT_LINE = re.compile(r"[\r\n]+( *)(?:\S|\Z)")


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Typed(NamedTuple):
    """An item that is being moved, as it was typed.

    `lines` has its dash and the comments above it, with no indent. `inline` is for within brackets.
    """

    value: Any
    lines: str
    inline: str


class Splicer:
    def __init__(self, text: str, is_json: bool, newline: str) -> None:
        self.text, self._is_json, self._newline = text, is_json, newline

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.text, self._is_json)

    @cached_property
    def style(self) -> YamlStyle:
        return (JsonStyle if self._is_json else YamlStyle)(self.text, self.tree.root)

    def splice(self, start: int, end: int, text: str) -> Splice:
        return Splice(start, end, text.replace("\n", self._newline))

    def whole(self, value: Any) -> Splice:
        """For a text with nothing in it, or only `{}`."""
        root, end = self.tree.root, len(self.text)
        is_block = value and isinstance(value, dict | list) and not self._is_json
        room = not root or self._has_room(root.end, 0)
        text = self.style.block(value, 0, room) if is_block else self.style.inline(value, True)
        return (
            self.splice(root.start, root.end, text) if root else self.splice(end, end, text + "\n")
        )

    def replace(self, node: YamlNode, value: Any) -> Splice:
        if not node.parent:
            return self.whole(value)
        if node.parent.is_flow:
            text = self.style.inline(value, True, node, self._indent(node.entry))
            if node.outer == node.end:
                return self.splice(
                    node.key_end, end_of(_COLON, self.text, node.key_end), f": {text}"
                )
            return self.splice(node.start, node.end, " " * (node.start == node.end) + text)
        column, within = column_of(self.text, node.entry), node.parent.kind
        text = self.style.after_mark(value, within, column, node, self._has_room(node.end, column))
        is_block = "\n" in text or (isinstance(value, dict | list) and text[1] not in "[{")
        if not (is_block or node.is_block or node.start == node.end or node.style in ("|", ">")):
            return self.splice(node.start, node.end, text[1:])
        after_mark = end_of(_COLON, self.text, node.key_end) if within == "map" else node.entry + 1
        if node.anchor and node.kind != "alias":
            is_compact = within == "list" and is_block and not isinstance(value, str)
            text = f" &{node.anchor}" + ("\n" + " " * (column + 1)) * is_compact + text
        header_end = line_end(self.text, node.start if node.style in ("|", ">") else after_mark)
        comment = re.search(r" +#.*", self.text[after_mark:header_end])
        first, newline, rest = text.partition("\n")
        if comment and header_end < node.end and comment[0] not in first:
            text = first + comment[0] + newline + rest
        return self.splice(after_mark, node.end, text)

    def rename(self, node: YamlNode, name: str) -> Splice:
        assert node.parent
        quote = self.text[node.entry]
        return Splice(node.entry, node.key_end, self.style.key(name, node.parent.is_flow, quote))

    def add(self, owner: YamlNode, key: Key, values: list[Any]) -> Splice:
        """A mapping's key goes last, and a list's items before the index `key`. It is not empty."""
        index = key if isinstance(key, int) else len(owner.children)
        near = owner.children[max(index - 1, 0)]
        if owner.is_flow:
            return self._add_in_flow(owner, key, values, index)
        column = column_of(self.text, near.entry)
        at = line_end(self.text, near.end) if index else self._with_comments(near)
        room = self._has_room(at, column) if index else True
        like = near if near.children and owner.kind == "list" else None
        entries = []
        for value in values:
            if isinstance(value, Typed) and value.lines:
                entries.append(re.sub(r"\n(?=.)", "\n" + " " * column, value.lines))
            else:
                value = value.value if isinstance(value, Typed) else value
                entries.append(self.style.entry(key, value, column, like, room))
        gap = "\n" * (1 + self._is_spaced(owner)) + " " * column
        return self.splice(at, at, "".join(gap + each if index else each + gap for each in entries))

    def _add_in_flow(self, owner: YamlNode, key: Key, values: list[Any], index: int) -> Splice:
        near, last = owner.children[max(index - 1, 0)], owner.children[-1]
        indent = self._indent(near.entry)
        if self._starts_line(last.entry):
            gap = ",\n" + self._indent(last.entry)
        else:
            gap = "," if self.text[last.entry - 1] == "," else ", "
        lead = "" if isinstance(key, int) else f"{self.style.key(key, True)}: "
        is_alike = near.children and owner.kind == "list"
        like = near if is_alike else owner if gap[1:2] != "\n" else None
        entries = []
        for value in values:
            if isinstance(value, Typed) and value.inline:
                entries.append(value.inline.replace("\n", "\n" + indent))
            else:
                value = value.value if isinstance(value, Typed) else value
                entries.append(lead + self.style.inline(value, True, like, indent))
        at = near.end if index else near.entry
        return self.splice(at, at, "".join(gap + each if index else each + gap for each in entries))

    def remove(self, node: YamlNode, with_comments: bool = False) -> Splice:
        """It has a sibling. The comment on its line goes with it, and those above it if asked."""
        assert node.parent
        if node.parent.is_flow:
            return self._remove_in_flow(node, node.parent.children)
        text, end = self.text, line_end(self.text, node.end)
        if not self._starts_line(node.entry):
            return Splice(node.entry, end_of(_SPACE, text, end), "")
        start = line_start(text, self._with_comments(node) if with_comments else node.entry)
        end = end_of(LINE_END, text, end)
        after_blanks = end_of(_BLANK_LINES, text, end)
        before_blanks = end_of(LINE_END, text, line_end(text, len(text[:start].rstrip())))
        if node is node.parent.children[-1]:
            is_kept = node.parent.children[-2].end >= before_blanks  # Text may keep blank lines.
            return Splice(start if is_kept else min(start, before_blanks), end, "")
        is_set_apart = before_blanks < start or node is node.parent.children[0]
        return Splice(start, after_blanks if is_set_apart else end, "")

    def _remove_in_flow(self, node: YamlNode, siblings: list[YamlNode]) -> Splice:
        after_comma = end_of(_COMMA, self.text, node.end)
        if node is not siblings[-1]:
            return Splice(node.entry, end_of(_SPACE, self.text, after_comma), "")
        if "#" in self.text[siblings[-2].end : node.entry]:
            return Splice(node.entry, after_comma, "")
        return Splice(siblings[-2].end, node.end, "")

    def as_typed(self, node: YamlNode, value: Any) -> Typed:
        assert node.parent
        inline = ""
        if node.is_flow or node.kind == "alias" or self._is_json:
            inline = self._unindented(node.outer, node.end, len(self._indent(node.entry)))
        if node.parent.is_flow:
            return Typed(value, f"- {inline}" if inline and "\n" not in inline else "", inline)
        start, end = self._with_comments(node), line_end(self.text, node.end)
        return Typed(value, self._unindented(start, end, column_of(self.text, node.entry)), inline)

    def _unindented(self, start: int, end: int, column: int) -> str:
        return re.sub(rf"(?:\r\n?|\n)[ \t]{{0,{column}}}", "\n", self.text[start:end])

    def _with_comments(self, node: YamlNode) -> int:
        """Where the comments just above an entry start. Those at the top are the whole file's."""
        start, column = node.entry, column_of(self.text, node.entry)
        if not self._starts_line(start) or (self.tree.root and start <= self.tree.root.start):
            return start
        while (line := line_start(self.text, start)) > 0:
            above = line_start(self.text, line - (2 if self.text.endswith("\r\n", 0, line) else 1))
            if not self.text.startswith(" " * column + "#", above):
                break
            start = above + column
        return start

    def _is_spaced(self, owner: YamlNode) -> bool:
        """Whether a blank line comes between every two entries."""
        pairs = zip(owner.children, owner.children[1:])
        gaps = (LINE_END.sub("\n", self.text[one.end : other.entry]) for one, other in pairs)
        return len(owner.children) > 1 and all("\n\n" in gap for gap in gaps)

    def _has_room(self, position: int, column: int) -> bool:
        following = _NEXT_LINE.match(self.text, position)
        return following is not None and len(following[1]) <= column

    def _starts_line(self, position: int) -> bool:
        return not self.text[line_start(self.text, position) : position].strip()

    def _indent(self, position: int) -> str:
        start = line_start(self.text, position)
        return self.text[start : end_of(_INDENT, self.text, start)]
