"""Changes one value in the text of a YAML or JSON file, and leaves every other character be."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from cardgen.basics.findings import InputError
from cardgen.sources.card import identifier
from cardgen.sources.yaml_file import Key

_PLAIN = re.compile(r"[\w+.%-][\w .%+-]*(?<! )")


def _tree(text: str) -> Any:
    # A tab between JSON's tokens is not YAML, and a space takes the same room.
    try:
        return yaml.compose(text.replace("\t", " "), yaml.SafeLoader)
    except yaml.YAMLError:
        raise InputError("no-copy", "An edited value is shared through a YAML anchor.") from None


def _entry(node: Any, key: Key) -> Any:
    if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
        return node.value[key]
    entries = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((v for k, v in entries if identifier(k.value) == identifier(str(key))), None)


def _mappings(node: Any) -> Iterator[Any]:
    if isinstance(node, yaml.MappingNode):
        yield node
        for _, value in node.value:
            yield from _mappings(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _mappings(item)


def with_card_value(text: str, line: int, name: str, key: str, value: Any) -> str:
    """In the card that starts on `line`. Its `name` tells it from others on that line."""
    on_line = [node for node in _mappings(_tree(text)) if node.start_mark.line + 1 == line]
    named = (node for node in on_line if any(item.value == name for _, item in node.value))
    card = next(named, on_line[-1] if on_line else None)
    return _with_entry(text, card, [key], value) if card else text


def with_value(text: str, path: Sequence[Key], value: Any) -> str:
    """Keys that the file lacks are added."""
    return _with_entry(text, _tree(text), path, value, is_root=True)


def _with_entry(
    text: str, node: Any, path: Sequence[Key], value: Any, is_root: bool = False
) -> str:
    key, *rest = path
    child = _entry(node, key)
    if rest and isinstance(child, yaml.CollectionNode):
        return _with_entry(text, child, rest, value)
    for inner in reversed(rest):
        value = {inner: value}
    if child is None:
        return _with_new_key(text, node, str(key), value, is_root)
    quote = getattr(child, "style", None)
    written = json.dumps(str(value), ensure_ascii=False) if quote else _flow(value)
    start, end = child.start_mark.index, _end(child)
    if start == end or not (isinstance(child, yaml.ScalarNode) or child.flow_style):
        # What stood on lines of its own, or nowhere, now goes beside its key.
        start = next(name.end_mark.index for name, item in node.value if item is child)
        written = f": {written}"
    return f"{text[:start]}{written}{text[end:]}"


def _end(node: Any) -> int:
    """A block's own end would take in the comments that follow it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    return _end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])


def _with_new_key(text: str, node: Any, key: str, value: Any, is_root: bool) -> str:
    first = node.value[0][0] if node.value else None
    entry = f"{json.dumps(key) if first and first.style == chr(34) else _flow(key)}: {_flow(value)}"
    newline = "\r\n" if "\r\n" in text else "\n"
    if node.flow_style:
        at = _end(node.value[-1][1]) if first else node.end_mark.index - 1
        return f"{text[:at]}{', ' if first else ''}{entry}{text[at:]}"
    if is_root:
        return f"{text.rstrip()}{newline}{entry}{newline}"
    last = len(text[: _end(node)].rstrip())
    at = last + len(re.split(r"[\r\n]", text[last:], maxsplit=1)[0])
    return f"{text[:at]}{newline}{' ' * node.value[0][0].start_mark.column}{entry}{text[at:]}"


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)
