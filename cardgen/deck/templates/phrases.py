"""Fills in a template in another language.

Conditions and filters see the source's values, so a layout works the same in every language.
Only what is printed is translated: each value, and the template's own words round the values.
"""

import re
from collections import ChainMap
from collections.abc import Callable
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from cardgen.basics.values import as_text
from cardgen.deck.templates.sandbox import Names, compile_template, is_template

SLOT = re.compile(r"\{(\w+)\}")
_NOT_WORDS = re.compile(r"\{\w+\}|:[\w/-]+:|\b\d*d\d+\w*")
# Wide ranges are slow to compile, so this waits until a text needs it.
_WORDS = r"[^\W\d_]{2}|[\u2e80-\ud7ff]"
_EDGE = r"(?:\{\w+\}|:[\w/-]+:|[\W_])*"
_LABEL = re.compile(rf"({_EDGE})(\w+(?:[ '’-]\w+){{0,2}})({_EDGE})")
_PRINT = "__phrase__"  # No column's name can be this.

PhraseLookup = Callable[[str], str]


def has_words(text: str) -> bool:
    """Numbers, dice and icons read the same in every language."""
    return bool(re.search(_WORDS, _NOT_WORDS.sub("", text)))


class _Phrased(NodeTransformer):
    """Makes each run of words and `{{ values }}` one phrase, with a `{slot}` for each value."""

    def visit_Output(self, output: nodes.Output) -> nodes.Output:
        phrase = ""
        slots: dict[str, nodes.Expr] = {}
        for node in output.nodes:
            if isinstance(node, nodes.TemplateData):
                phrase += node.data
            else:
                name = _name_of(node)
                name = f"{name}{len(slots) + 1}" if name in slots else name
                phrase, slots[name] = f"{phrase}{{{name}}}", node
        values = nodes.Dict([nodes.Pair(nodes.Const(name), node) for name, node in slots.items()])
        call = nodes.Call(nodes.Name(_PRINT, "load"), [nodes.Const(phrase), values], [], None, None)
        return nodes.Output([call.set_lineno(output.lineno)], lineno=output.lineno)


def _name_of(node: nodes.Node) -> str:
    while isinstance(node, nodes.Filter) and node.node:
        node = node.node
    if isinstance(node, nodes.Getattr):
        return node.attr
    return node.name if isinstance(node, nodes.Name) else "value"


def render_translated(value: Any, names: Names, look_up: PhraseLookup) -> Any:
    """As `render`, for a value that has rendered without error."""
    if isinstance(value, list):
        return [render_translated(item, names, look_up) for item in value]
    if not is_template(value):
        return _translated(value, look_up)

    def printed(phrase: str, values: dict[str, Any]) -> Any:
        # A value between colons is the name of an icon.
        filled = {
            name.casefold(): each if f":{{{name}}}:" in phrase else _translated(each, look_up)
            for name, each in values.items()
        }
        if len(filled) == 1 and SLOT.fullmatch(phrase):
            return next(iter(filled.values()))  # It may be a table's rows.
        worded = _phrase(phrase, look_up)
        return SLOT.sub(lambda slot: as_text(filled.get(slot[1].casefold(), slot[0])), worded)

    return compile_template(value, _Phrased)(ChainMap({_PRINT: printed}, names))  # type: ignore[arg-type]


def _phrase(phrase: str, look_up: PhraseLookup) -> str:
    """A translator is asked for "Attack", and not for "**Attack:** {attack}"."""
    label = _LABEL.fullmatch(phrase) if len(SLOT.findall(phrase)) == 1 else None
    if label and has_words(phrase):
        return label[1] + look_up(label[2]) + label[3]
    return as_text(_translated(phrase, look_up))


def _translated(value: Any, look_up: PhraseLookup) -> Any:
    if isinstance(value, list | tuple):
        return [_translated(item, look_up) for item in value]
    if not isinstance(value, str) or not has_words(value):
        return value
    return value.replace(value.strip(), look_up(value.strip()), 1)
