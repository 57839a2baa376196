"""Sets a property: to a value or a rule, on the element or in the style that it has it from."""

from collections.abc import Mapping
from typing import Any

from cardgen.basics.findings import InputError
from cardgen.basics.values import as_text
from cardgen.drawing.materials import MATERIALS
from cardgen.layout.element_tree import TreeNode
from cardgen.studio.views.design import form
from cardgen.studio.views.design.adding import FIRST_FILL
from cardgen.studio.views.design.choices import natural_fill
from cardgen.studio.views.design.draft import Draft
from cardgen.studio.views.design.rules import template_of, values_in
from cardgen.studio.views.design.side import Side, refusal

_MAY_BE_EMPTY = ("text", "line", "picture", "icon")
_NEEDED = ("text", "src", "name", "d", "card", "layout", "cells")


def row_for(node: TreeNode, name: str) -> form.PropertyRow:
    if name not in (rows := form.rows_of(node.type)):
        raise refusal(f"A {node.type} has no '{name}'.")
    return rows[name]


def value_of_rule(side: Side, node: TreeNode, name: str, rule: Mapping[str, Any]) -> str:
    """Every value that it could give is checked first, so that it spoils no other card."""
    row = row_for(node, name)
    if rule["kind"] != "when":
        otherwise = rule.get("otherwise") or ("none" if row.can_be_none else "")
        cases = [(cell, value) for cell, value in rule.get("cases", ()) if value != ""]
        cells = values_in(side.deck, rule["column"])
        if rule["kind"] == "column":
            _check_cells(node.type, row, rule["column"], [cell for cell in cells if cell])
            otherwise = otherwise if "" in cells else ""
        needs_one = rule["kind"] == "cases" or "" in cells
        if needs_one and not otherwise and row.control not in _MAY_BE_EMPTY:
            raise refusal("Choose a value for the other cards too.")
        rule = {
            **rule,
            "cases": [(cell, form.typed(node.type, row, value)) for cell, value in cases],
            "otherwise": otherwise and form.typed(node.type, row, otherwise),
        }
    form.check(node.type, {name: (template := template_of(rule, side.card))})
    return template


def _check_cells(kind: str, row: form.PropertyRow, column: str, cells: list[str]) -> None:
    for cell in cells if row.control not in _MAY_BE_EMPTY else ():
        try:
            form.check(kind, {row.name: cell})
        except InputError:
            message = f"'{column}' holds '{cell[:40]}', which cannot be used as it stands."
            raise refusal(f"{message} Choose a value for each instead.") from None


def set_property(draft: Draft, node: TreeNode, name: str, value: Any, style: str) -> None:
    """None gives back what it had before the user changed it, or else takes it off."""
    origin = node.properties.get(name)
    if style and row_for(node, name).in_style:
        held = draft.side.library.styles.get(style, {}).get(name)
        draft.set_shared("styles", (style, name), held.place if held else None, value)
        draft.unset(node, name)
    elif value is not None:
        draft.set(node, name, value)
        if name == "material" and value in MATERIALS:
            _colour_as_its_swatch(draft, node, value)
    elif name == "if" or (origin and not draft.side.is_own(origin.place) and name not in _NEEDED):
        draft.unset(node, name)
    elif name in _NEEDED and not node.changes:
        draft.set(node, name, "")
    else:
        draft.reset(node, name)


def _colour_as_its_swatch(draft: Draft, node: TreeNode, material: str) -> None:
    """Unless a colour has been chosen for it."""
    fill, before = (node.properties.get(name) for name in ("fill", "material"))
    unchosen = ("none", FIRST_FILL, before and natural_fill(as_text(before.value)))
    if not fill or fill.typed in unchosen:
        draft.set(node, "fill", natural_fill(material))


def set_variable(draft: Draft, name: str, value: Any) -> None:
    if name not in draft.side.library.variables:
        raise refusal(f"The design has no value called '{name}'.")
    form.check("text", {"text": as_text(value)})
    givers = [each for each in draft.side.deck.libraries if name in each.data.get("vars", ())]
    is_reset = value == "" and givers[1:]  # The shipped design's own then shows again.
    place = draft.side.library.variables[name].place
    draft.set_shared("vars", (name,), place, None if is_reset else value)
