"""Writes values as YAML or JSON in the manner of the file that they go into."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from cardgen.basics.values import as_text
from cardgen.sources.editing.yaml_nodes import YamlNode, column_of
from cardgen.sources.quoting import yaml_text

_PLAIN = re.compile(r"(?:[^\s\-?:,\[\]{}#&*!|>'\"%@`<]|-[\w.])(?:[^:#]|:(?=\S)|(?<=\S)#)*(?<!\s)")
_SPECIAL_IN_FLOW = re.compile(r"[,\[\]{}:?]")
_BARE_IN_JSON = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?|true|false")


def plain_data(value: Any) -> Any:
    """A copy made of dicts and lists."""
    if isinstance(value, Mapping):
        return {str(key): plain_data(item) for key, item in value.items()}
    if isinstance(value, float):  # As it will be read: 3.0 is written 3, in JSON too.
        return json.loads(as_text(value))
    return [plain_data(item) for item in value] if isinstance(value, list | tuple) else value


def as_read(value: Any) -> Any:
    """What reading gives back once `value` is written: every scalar is text."""
    if isinstance(value, dict):
        return {key: as_read(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_read(item) for item in value]
    return as_text(value)


def _holds_mappings(value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return any(
        isinstance(item, dict) or (isinstance(item, list) and _holds_mappings(item))
        for item in items
    )


def _scalar(text: str, in_flow: bool, quote: str = "") -> str:
    if quote == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    is_plain = _PLAIN.fullmatch(text) and text.isprintable() and not text.startswith("...")
    if is_plain and quote != '"' and not (in_flow and _SPECIAL_IN_FLOW.search(text)):
        return text
    return '"' + r"\n".join(yaml_text(line, quoted=True)[1:-1] for line in text.split("\n")) + '"'


class YamlStyle:
    """`like` is the value that is replaced, or a neighbour. Lines end with a line feed."""

    def __init__(self, text: str, root: YamlNode | None) -> None:
        self._text, self._root = text, root

    @cached_property
    def _habits(self) -> dict[str, int]:
        """How far the file mostly indents, and whether it sets each kind of value on one line."""
        seen: Counter[tuple[str, int]] = Counter()
        for node in self._root.walk() if self._root else ():
            if not (node.children and node.parent):
                continue
            if node.is_flow and node.kind == "map":
                seen["padding", self._text[node.start + 1] == " "] += 1
            if node.parent.is_flow:
                continue
            if node.is_block and node.parent.kind == "map":
                inner, outer = (column_of(self._text, n.entry) for n in (node.children[0], node))
                seen[f"indent of {node.kind}", inner - outer] += 1
            if not any(each.kind == "map" for child in node.children for each in child.walk()):
                seen[f"{node.kind} in {node.parent.kind}", node.is_flow] += 1
        usual = {"indent of map": 2, "indent of list": 2, "list in map": 1, "list in list": 1}
        return usual | dict(habit for habit, _ in reversed(seen.most_common()))

    def key(self, key: str, in_flow: bool, quote: str = "") -> str:
        return _scalar(key, in_flow, quote)

    def inline(
        self, value: Any, in_flow: bool, like: YamlNode | None = None, indent: str = ""
    ) -> str:
        if isinstance(value, dict):
            pairs = (f"{self.key(k, True)}: {self.inline(v, True)}" for k, v in value.items())
            padding = " " if value and self._habits.get("padding") else ""
            return f"{{{padding}{', '.join(pairs)}{padding}}}"
        if isinstance(value, list):
            return f"[{', '.join(self.inline(item, True) for item in value)}]"
        return _scalar(as_read(value), in_flow, like.style if like else "")

    def after_mark(
        self, value: Any, within: str, column: int, like: YamlNode | None, room: bool
    ) -> str:
        """What follows the colon or the dash of an entry that starts at `column`.

        `room` says whether text in a block can end here without taking in what follows.
        """
        if not isinstance(value, dict | list):
            return " " + (
                (room and self._block_text(as_read(value), column, like))
                or self.inline(value, False, like)
            )
        if self._is_flow(value, within, like):
            return " " + self.inline(value, False)
        kind = "map" if isinstance(value, dict) else "list"
        inner = column + (2 if within == "list" else self._habits[f"indent of {kind}"])
        lead = " " if within == "list" else "\n" + " " * inner
        return lead + self.block(value, inner, room)

    def block(self, value: dict[str, Any] | list[Any], column: int, room: bool) -> str:
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        entries = (self.entry(key, item, column, None, room) for key, item in pairs)
        return ("\n" + " " * column).join(entries)

    def entry(
        self, key: str | int, value: Any, column: int, like: YamlNode | None, room: bool
    ) -> str:
        if isinstance(key, int):
            return "-" + self.after_mark(value, "list", column, like, room)
        return f"{self.key(key, False)}:{self.after_mark(value, 'map', column, like, room)}"

    def _is_flow(
        self, value: dict[str, Any] | list[Any], within: str, like: YamlNode | None
    ) -> bool:
        if not value:
            return True
        if _holds_mappings(value):
            return False
        kind = "map" if isinstance(value, dict) else "list"
        if like and like.children and like.kind == kind:
            return like.is_flow
        return bool(self._habits.get(f"{kind} in {within}"))

    def _block_text(self, text: str, column: int, like: YamlNode | None) -> str:
        """Text of several lines, or that replaces a block, as a block if it can be one."""
        lines, mark = text.removesuffix("\n").split("\n"), like.style if like else ""
        is_wanted = mark in ("|", ">") or ("\n" in text and mark != '"')
        is_simple = all(line.isprintable() and line == line.rstrip() for line in lines)
        if not (is_wanted and is_simple and lines[0][:1].strip() and lines[-1]):
            return ""
        indent, comment = " " * (column + self._habits["indent of map"]), ""
        if like and mark in ("|", ">"):
            typed = self._text[like.start : like.end]
            if found := re.match(r"\S+([^\r\n]*)[\r\n]+( +)\S", typed):
                comment, indent = found.groups()
        header = (">" if mark == ">" and len(lines) == 1 else "|") + "-" * (text[-1] != "\n")
        return "\n".join([header + comment, *(line and indent + line for line in lines)])


class JsonStyle(YamlStyle):
    def key(self, key: str, in_flow: bool, quote: str = "") -> str:
        return self.inline(key, True)

    def inline(
        self, value: Any, in_flow: bool, like: YamlNode | None = None, indent: str = ""
    ) -> str:
        """A number or a string stays of its kind where it can. `indent` is that of its line."""
        if like and like.kind == "scalar" and not isinstance(value, dict | list | None):
            was_null = self._text[like.start : like.end] == "null"
            if like.style:
                value = as_read(value)
            elif not was_null and _BARE_IN_JSON.fullmatch(as_read(value)):
                return str(as_read(value))
        step = re.search(r"[\r\n]([ \t]+)\S", self._text)
        is_on_one_line = like and like.children and "\n" not in self._text[like.start : like.end]
        written = json.dumps(
            value,
            ensure_ascii=self._text.isascii() and "\\u" in self._text,
            indent=step[1] if step and not is_on_one_line else None,
        )
        return written.replace("\n", "\n" + indent)
