"""Edits YAML, JSON and a Markdown file's front matter.

Each edit is made twice, to the data and to the text, and the text must then read as the data.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.basics.findings import InputError, Key, Place
from cardgen.sources.editing.edits import (
    Delete,
    FileEdit,
    Insert,
    Move,
    Rename,
    Set,
    misread,
    refused,
)
from cardgen.sources.editing.plain_text import LINE_END, EncodedText, newline_of
from cardgen.sources.editing.yaml_nodes import MERGE, YamlNode
from cardgen.sources.editing.yaml_splices import Splice, Splicer, Typed
from cardgen.sources.editing.yaml_style import as_read, plain_data
from cardgen.sources.front_matter import FRONT_MATTER, MARKDOWN
from cardgen.sources.json_file import parse_json
from cardgen.sources.yaml_file import Keys, parse_yaml


class YamlEditor:
    def __init__(self, path: Path, content: bytes, encoding: str | None) -> None:
        self._file, self._place = EncodedText(path, content, encoding), Place(str(path))
        self._is_json = path.suffix.lower() == ".json"
        self._above, text, self._below = "", self._file.text, ""
        if path.suffix.lower() in MARKDOWN:
            self._above, text, self._below = _around_front_matter(text)
        self._data, self._is_edited = self._read(text), False
        # With a line end after the last line too, every line is edited in the same way.
        self._newline = newline_of(self._file.text)
        self._added_end = "" if text[-1:] in "\r\n" else self._newline
        self._splicer = self._splicer_for(text + self._added_end)
        self._ending = self._keep_last_block_text(text)
        # Splices wait until an edit needs their result, so that a long batch is parsed once.
        self._waiting: list[Splice] = []
        self._spliced: set[Keys] = set()
        self._above_spliced: set[Keys] = set()
        self._reaches_aliases = False

    def apply(self, edit: FileEdit) -> None:
        self._place, self._is_edited, keys = edit.place, True, edit.place.keys
        if not keys:
            raise refused("This value has no key in the file, so edit it by hand.", edit.place)
        match edit:
            case Set():
                self._set(keys, plain_data(edit.value))
            case Insert():
                self._insert(keys, plain_data(edit.items))
            case Delete():
                for _ in range(edit.how_many):
                    self._delete(keys)
            case Move():
                self._move(keys, edit.to.keys)
            case Rename():
                self._rename(keys, edit.name)
            case _:
                raise refused("Cells can be pasted only into a sheet.", edit.place)

    def to_bytes(self) -> bytes:
        self._settle()
        text = self._splicer.text
        if self._added_end:
            ending, as_typed = self._ending
            shorter = text.removesuffix(self._added_end)
            shorter = (
                shorter.removesuffix(ending) + as_typed if shorter.endswith(ending) else shorter
            )
            text = shorter if self._is_json or self._read(shorter) == self._data else text
        whole = self._above + text + self._below if self._is_edited else self._file.text
        return self._file.encoded(whole)

    def value_at(self, place: Place) -> Any:
        self._place = place
        self._settle()
        return self._copy(place.keys)

    def span(self, place: Place) -> tuple[int, int]:
        """Of a value that comes through an alias, that of the alias or of the mapping it joins."""
        self.value_at(place)
        node = self._splicer.tree.nearest(place.keys)[0]
        return len(self._above) + node.start, len(self._above) + node.end

    def uses(self, place: Place) -> list[Place]:
        tree = self._splicer.tree
        aliases = tree.uses_of(tree.nearest(place.keys)[0]) if tree.root else []
        return [Place(place.file, self._line_of(alias), keys=alias.keys) for alias in aliases]

    def _line_of(self, node: YamlNode) -> int:
        return len(LINE_END.findall(self._above + self._splicer.text[: node.start])) + 1

    @property
    def _is_shared(self) -> bool:
        """Whether an edit in one place may show in another."""
        return bool(self._splicer.tree.aliases) or f"{MERGE}:" in self._splicer.text

    def _splicer_for(self, text: str) -> Splicer:
        return Splicer(text, self._is_json, self._newline)

    def _read(self, text: str) -> Any:
        lead = "\n" * len(LINE_END.findall(self._above))
        parse = parse_json if self._is_json else parse_yaml
        return parse(lead + text, self._place.file or "").data

    def _keep_last_block_text(self, text: str) -> tuple[str, str]:
        """Text in a block that ends the file must not gain the line end. Gives both spellings."""
        node = self._splicer.tree.root
        while node and node.is_block:
            node = node.children[-1]
        if not (node and self._added_end and node.style in ("|", ">") and node.end == len(text)):
            return "", ""
        typed = text[node.start :]
        ending = re.sub(r"^(.\d?)[-+]?", r"\1-", typed)
        self._splicer = self._splicer_for(text[: node.start] + ending + self._added_end)
        return ending, typed

    def _depth(self, keys: Keys) -> int:
        """How many of the keys the data has."""
        value = self._data
        for depth, key in enumerate(keys):
            is_item = isinstance(value, list) and isinstance(key, int) and 0 <= key < len(value)
            if not (is_item or (isinstance(value, dict) and key in value)):
                return depth
            value = value[key]
        return len(keys)

    def _value(self, keys: Keys) -> Any:
        if self._depth(keys) < len(keys):
            raise refused(f"The file has no '{_spelt(keys)}'.", self._place)
        value = self._data
        for key in keys:
            value = value[key]
        return value

    def _copy(self, keys: Keys) -> Any:
        """In JSON, numbers are not text."""
        value = plain_data(self._value(keys))
        node = self._splicer.tree.nearest(keys)[0]
        typed = self._splicer.text[node.start : node.end]
        return json.loads(typed, parse_float=_fraction) if self._is_json else value

    def _set(self, keys: Keys, value: Any) -> None:
        if self._is_shared:
            self._settle()
        if (depth := self._depth(keys)) < len(keys):
            for key in reversed(keys[depth + 1 :]):
                if isinstance(key, int) and key:
                    raise refused(f"The file has no '{_spelt(keys)}'.", self._place)
                value = [value] if key == 0 else {key: value}
            self._add(keys[:depth], keys[depth], [value])
            return
        old = self._value(keys)
        if isinstance(old, dict) and isinstance(value, dict) and old.keys() & value.keys():
            for key, item in value.items():
                self._set((*keys, key), item)
            for key in [key for key in self._value(keys) if key not in value]:
                self._delete((*keys, key))
        elif isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
            for index, item in enumerate(value):
                self._set((*keys, index), item)
        elif old != as_read(value):
            self._replace(keys, value)

    def _replace(self, keys: Keys, value: Any) -> None:
        def is_lost(alias: Any, node: YamlNode) -> bool:
            if alias.target is node:  # Only a mapping can be merged.
                return MERGE in alias.keys[-2:] and not isinstance(value, dict)
            return bool(alias.target.is_within(node))

        self._spell_out_aliases(keys, is_lost)
        node = self._node_to_splice(keys, is_replaced=True)
        if keys:
            self._value(keys[:-1])[keys[-1]] = as_read(value)
        else:
            self._data = as_read(value)
        if not keys:
            self._waiting.append(self._splicer.whole(value))
        elif node:
            self._waiting.append(self._splicer.replace(node, value))
        else:
            self._override(keys)

    def _insert(self, keys: Keys, values: list[Any]) -> None:
        if not isinstance(keys[-1], int):
            raise refused(f"'{_spelt(keys)}' is no item of a list.", self._place)
        if self._depth(keys) < len(keys) - 1 and keys[-1] == 0:
            self._set(keys[:-1], [_untyped(value) for value in values])
        elif values:
            self._add(keys[:-1], keys[-1], values)

    def _add(self, keys: Keys, key: Key, values: list[Any]) -> None:
        owner, plain = self._value(keys), [_untyped(value) for value in values]
        is_list = isinstance(key, int)
        if owner != "" and not isinstance(owner, list if is_list else dict):
            kind = "a list" if is_list else "a set of 'key: value' lines"
            raise refused(f"'{_spelt(keys)}' is not {kind}.", self._place)
        if isinstance(key, int) and not 0 <= key <= len(owner):
            raise refused(f"'{_spelt(keys)}' has no item {key + 1}.", self._place)
        if not owner:
            self._replace(keys, plain if is_list else {key: plain[0]})
            return
        node, owner = self._node_to_splice(keys), self._value(keys)
        if isinstance(key, int):
            owner[key:key] = as_read(plain)
        else:
            owner[key] = as_read(plain[0])
        if node:
            self._waiting.append(self._splicer.add(node, key, values))
        else:
            self._override((*keys, key))

    def _delete(self, keys: Keys, is_moving: bool = False) -> None:
        self._value(keys)
        if not is_moving:
            self._spell_out_aliases(keys, lambda alias, node: alias.target.is_within(node))
        self._spell_out_merge(keys)
        owner = self._node_to_splice(keys[:-1])
        del self._value(keys[:-1])[keys[-1]]
        if not owner:
            self._override(keys[:-1])
        elif len(owner.children) == 1:
            self._waiting.append(self._splicer.replace(owner, self._value(keys[:-1])))
        elif node := owner.child(keys[-1]):
            self._waiting.append(self._splicer.remove(node, with_comments=is_moving))

    def _rename(self, keys: Keys, name: str) -> None:
        self._value(keys)
        if name == keys[-1]:
            return
        if isinstance(keys[-1], int) or name in self._value(keys[:-1]):
            raise refused(f"'{_spelt(keys)}' cannot be renamed: '{name}' is taken.", self._place)
        self._spell_out_merge(keys)
        owner, entries = self._node_to_splice(keys[:-1]), self._value(keys[:-1])
        entries[name] = entries.pop(keys[-1])
        if owner and (node := owner.child(keys[-1])):
            self._waiting.append(self._splicer.rename(node, name))
        else:
            self._override(keys[:-1])

    def _move(self, keys: Keys, to: Keys) -> None:
        if keys == to:
            return
        if not to or (to[: len(keys)] == keys and len(to) > len(keys)):
            raise refused(f"'{_spelt(keys)}' cannot be moved into itself.", self._place)
        if isinstance(to[-1], str) and self._depth(to) == len(to):
            raise refused(f"There is already a '{_spelt(to)}'.", self._place)
        depth, index = len(keys) - 1, keys[-1]
        if isinstance(index, int) and to[:depth] == keys[:depth] and len(to) > depth:
            beside = to[depth]
            if isinstance(beside, int) and beside > index:
                to = (*to[:depth], beside - 1, *to[depth + 1 :])
        if keys == to:
            return
        self._settle()
        if self._splicer.tree.aliases:
            # Anchors and aliases go along as typed, unless an alias would lose its anchor.
            saved = self._splicer, plain_data(self._data)
            with suppress(InputError):
                self._carry(keys, to)
                return
            self._splicer, self._data = saved
            self._forget_splices()
            self._spell_out_aliases(keys, _is_either_within)
        self._carry(keys, to)

    def _carry(self, keys: Keys, to: Keys) -> None:
        value = self._copy(keys)
        node, depth = self._splicer.tree.nearest(keys)
        is_item = depth == len(keys) and isinstance(keys[-1], int)
        typed = self._splicer.as_typed(node, value) if is_item else value
        self._delete(keys, is_moving=True)
        self._settle(is_checked=False)
        if isinstance(to[-1], int):
            self._insert(to, [typed])
        else:
            self._set(to, value)
        self._settle()

    def _node_to_splice(self, keys: Keys, is_replaced: bool = False) -> YamlNode | None:
        """The value's own node, with no splice waiting in or around it. None behind an alias."""
        around = (keys[:depth] for depth in range(len(keys) + 1))
        is_busy = keys in self._above_spliced or not self._spliced.isdisjoint(around)
        if is_busy or self._is_shared:
            self._settle()
        self._spliced.add(keys)
        self._above_spliced.update(keys[:depth] for depth in range(len(keys)))
        tree = self._splicer.tree
        if not tree.root:
            return None
        node, depth = tree.nearest(keys)
        self._reaches_aliases |= bool(tree.uses_of(node))
        return node if depth == len(keys) and (is_replaced or node.kind != "alias") else None

    def _override(self, keys: Keys) -> None:
        """Writes changed data that came through an alias where it is used, and not at the anchor.

        A mapping stays tied to its anchor by `<<`, unless it has lost a key.
        """
        node, depth = self._splicer.tree.nearest(keys)
        here = self._value(keys[:depth])
        if node.kind != "alias":
            splice = self._splicer.add(node, keys[depth], [here[keys[depth]]])
        elif isinstance(here, dict) and depth < len(keys):
            own = self._splicer.style.inline({keys[depth]: here[keys[depth]]}, True)
            splice = Splice(node.start, node.end, f"{{{MERGE}: *{node.anchor}, {own[1:].lstrip()}")
        else:
            splice = self._splicer.replace(node, here)
        self._waiting.append(splice)

    def _spell_out_aliases(self, keys: Keys, is_lost: Callable[[Any, YamlNode], bool]) -> None:
        """Writes out the aliases that an edit at `keys` would part from their anchors."""
        if not self._splicer.tree.aliases:
            return
        self._settle()
        node, depth = self._splicer.tree.nearest(keys)
        for alias in self._splicer.tree.aliases if depth == len(keys) else ():
            if alias.target and is_lost(alias, node):
                text = self._splicer.style.inline(self._typed_value(alias.target), True)
                self._waiting.append(Splice(alias.start, alias.end, text))
        self._settle()

    def _typed_value(self, node: YamlNode) -> Any:
        """An anchor within a `<<` has no keys of its own in the data."""
        if MERGE in node.keys:
            raise misread(self._place)
        return self._value(node.keys)

    def _spell_out_merge(self, keys: Keys) -> None:
        """A key can be taken from a mapping only if no `<<` gives it back."""
        if not self._is_shared:
            return
        self._settle()
        owner, depth = self._splicer.tree.nearest(keys[:-1])
        if depth < len(keys) - 1 or not (merge := owner.child(MERGE)):
            return
        if keys[-1] not in merge.merged_keys():
            return
        for key, value in list(self._value(keys[:-1]).items()):
            if not owner.child(key):
                self._waiting.append(self._splicer.add(owner, key, [value]))
        self._settle()
        merge = self._splicer.tree.nearest((*keys[:-1], MERGE))[0]
        self._waiting.append(self._splicer.remove(merge))
        self._settle()

    def _settle(self, is_checked: bool = True) -> None:
        """Makes the waiting splices, and reads the text back."""
        if not self._waiting:
            return
        pieces, position, text = [], 0, self._splicer.text
        for start, end, new in sorted(self._waiting, key=lambda splice: splice[:2]):
            pieces += [text[position:start], new]
            position = end
        text, reaches_aliases = "".join(pieces) + text[position:], self._reaches_aliases
        self._forget_splices()
        try:
            self._splicer = self._splicer_for(text)
            read = self._read(text) if is_checked else self._data
        except InputError:
            raise misread(self._place) from None
        root = self._splicer.tree.root if reaches_aliases else None
        if read != self._data and not (root and _agree(root, read, self._data)):
            raise misread(self._place)
        self._data, self._reaches_aliases = read, reaches_aliases and not is_checked

    def _forget_splices(self) -> None:
        self._waiting, self._spliced, self._above_spliced = [], set(), set()
        self._reaches_aliases = False


def _agree(node: YamlNode, read: Any, meant: Any) -> bool:
    """Whether all that is typed in place is as meant. What comes through an alias follows it."""
    if not node.children:
        return node.kind == "alias" or bool(read == meant)
    own = [child for child in node.children if child.key != MERGE]
    if not isinstance(meant, dict | list) or (own == node.children and len(read) != len(meant)):
        return False
    try:
        return all(_agree(child, read[child.key], meant[child.key]) for child in own)  # type: ignore[index]
    except (LookupError, TypeError):
        return False


def _is_either_within(alias: Any, node: YamlNode) -> bool:
    return bool(alias.is_within(node) or alias.target.is_within(node))


def _fraction(typed: str) -> float | str:
    """One such as 1.50 prints as it is typed, so it is kept as text."""
    return float(typed) if as_read(float(typed)) == typed else typed


def _untyped(value: Any) -> Any:
    return value.value if isinstance(value, Typed) else value


def _spelt(keys: Keys) -> str:
    return ".".join(str(key + 1) if isinstance(key, int) else key for key in keys)


def _around_front_matter(text: str) -> tuple[str, str, str]:
    """What is above the front matter's keys, the keys, and what is below them."""
    newline, plain = newline_of(text), LINE_END.sub("\n", text)
    if not (found := FRONT_MATTER.match(plain)):
        return f"---{newline}", "", f"---{newline}{text}"
    starts = [0, *(each.end() for each in LINE_END.finditer(text))]
    start, end = (starts[plain.count("\n", 0, position)] for position in found.span(1))
    return text[:start], text[start:end], text[end:]
