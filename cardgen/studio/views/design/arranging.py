"""Reorders, groups, copies, renames and deletes elements."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.deck.element_basics import ElementEffects
from cardgen.layout.changes import MOVES
from cardgen.layout.definitions import ACCEPTED, LETTERING, Element, walk
from cardgen.layout.element_tree import TreeNode
from cardgen.sources.editing.yaml_style import plain_data
from cardgen.studio.views.design.draft import Draft
from cardgen.studio.views.design.lengths import anchors_of, in_form_of, shifted, written
from cardgen.studio.views.design.outline import Item
from cardgen.studio.views.design.reshaping import give_box, has_fixed_box, keep_in_place
from cardgen.studio.views.design.side import (
    Side,
    ancestors,
    element_of,
    holder_of,
    is_frameless,
    label_of,
    layout_of,
    origin_of,
    path_of,
    refusal,
)

QUEUES = ("row", "column")
_STEP = 6  # Points between an element and its copy.
_OF_THE_WHOLE = ["for", "with", "flow", "fill", "stroke", "clip", "opacity"]
_OF_THE_WHOLE += ElementEffects.model_fields


def holds_elements(node: TreeNode) -> bool:
    return "elements" in ACCEPTED.get(node.type, ())


def place(draft: Draft, nodes: Sequence[TreeNode], relation: str, target: TreeNode) -> None:
    """Puts them `before`, `after` or `into` the target. A new parent leaves them where they are."""
    if any(path_of(target) == path_of(node) for node in nodes):
        return
    if {path_of(node) for node in nodes} & set(map(path_of, ancestors(target))):
        raise refusal("An element cannot go inside itself.")
    if relation == "into" and not holds_elements(target):
        raise refusal(f"'{label_of(target)}' holds no elements.")
    for node in nodes:
        if layout_of(node) != layout_of(target):
            raise refusal(
                f"'{label_of(node)}' belongs to the layout '{layout_of(node)}', and can move only "
                "within that. Cut and paste it instead."
            )
    outline, beside = draft.outline(layout_of(target)), draft.item(target)
    parent = target if relation == "into" else holder_of(target)
    for node in nodes:
        if path_of(holder_of(node)) != path_of(parent):
            _settle(draft, node, parent)
    holder = beside if relation == "into" else beside.parent
    assert holder
    for node in reversed(nodes) if relation == "after" else nodes:
        before = {"before": beside, "after": beside.next}.get(relation)
        outline.put(draft.item(node), holder, before)
        draft.select(draft.item(node), node)


def _settle(draft: Draft, node: TreeNode, parent: TreeNode) -> None:
    box = node.properties.get("box")
    if parent.type in QUEUES and not (box and (box.style or box.is_template)):
        if not node.is_queued and not is_frameless(node):
            join_queue(draft, node)
        elif is_frameless(node):
            keep_in_place(draft, node, parent)
    elif parent.type in ("grid", "track") and not (box and box.is_template):
        draft.unset(node, "box")
    else:
        keep_in_place(draft, node, parent)


def join_queue(draft: Draft, node: TreeNode) -> None:
    """Words then take the room that they need, and anything else keeps its size."""
    if (box := node.properties.get("box")) and (box.style or box.is_template):
        raise refusal(f"The box of '{label_of(node)}' comes from a style or a template.")
    draft.unset(node, "box")
    draft.unset(node, "offset")
    is_added = draft.side.is_own(origin_of(element_of(node)))
    if node.rect and is_added and node.type not in ("text", "field", "table", *QUEUES):
        draft.set(node, "width", written(node.rect.width))
        draft.set(node, "height", written(node.rect.height))


def leave_queue(draft: Draft, node: TreeNode, by: tuple[float, float]) -> None:
    """It is measured from the card, as its row or column may shrink without it."""
    if node.is_queued and node.rect:
        repeats = len([n for n in draft.side.tree.root.walk() if n.element is node.element]) > 1
        rect = node.rect._replace(x=node.rect.x + by[0], y=node.rect.y + by[1])
        give_box(draft, node, rect, node.frame if repeats else None)


def restack(draft: Draft, nodes: Sequence[TreeNode], how: str) -> None:
    """`how` is forward, backward, front or back, among each one's own siblings."""
    items = [(node, draft.item(node)) for node in nodes]
    chosen = [item for _, item in items]
    for node, item in reversed(items) if how in ("forward", "back") else items:
        assert item.parent
        siblings, index = item.siblings, item.siblings.index(item)
        neighbour = siblings[
            min(max(index + (1 if how == "forward" else -1), 0), len(siblings) - 1)
        ]
        if how in ("front", "back") or neighbour not in chosen:
            before = {"forward": neighbour.next, "backward": neighbour, "back": siblings[0]}.get(
                how
            )
            draft.outline(layout_of(node)).put(item, item.parent, before)
        draft.select(item, node)


def group(draft: Draft, nodes: Sequence[TreeNode]) -> None:
    """The group has no box of its own, so that theirs stay exactly as they are typed."""
    parent = holder_of(nodes[0])
    if any(path_of(holder_of(node)) != path_of(parent) for node in nodes):
        raise refusal("These are in different groups. In the layers, drag them together first.")
    if len({node.is_queued for node in nodes}) > 1:
        raise refusal(f"Some of these take their turn in the {parent.type}, and some do not.")
    spec: dict[str, Any] = {"type": "group"}
    if nodes[0].is_queued:
        shared = [name for name in ("gap", "align", "valign") if name in parent.properties]
        spec = {"type": parent.type, **{name: parent.properties[name].typed for name in shared}}
        if any("grow" in node.properties for node in nodes):
            spec["grow"] = "1"
    elif parent.type in QUEUES:
        spec["box"] = {"inset": "0"}
    # With a stand-in, the list has a line for each item, and so their comments can go along.
    made = Item.new({**draft.named(spec, "group"), "elements": [{"type": "rect"}]})
    outline, top = draft.outline(layout_of(nodes[0])), draft.item(nodes[-1])
    assert top.parent
    outline.put(made, top.parent, top.next, like=top)
    for node in nodes:
        outline.put(draft.item(node), made, None)
    outline.remove(made.children[0])
    draft.select(made, nodes[0])


def ungroup(draft: Draft, node: TreeNode) -> None:
    if node.type not in ("group", *QUEUES):
        raise refusal(f"'{label_of(node)}' is not a group, a row or a column.")
    children = [child for child in node.children if not child.repeat]
    whole = [name for name in _OF_THE_WHOLE if name in node.properties]
    if "if" in node.properties and any("if" in child.properties for child in children):
        whole.append("if")
    if whole:
        raise refusal(f"'{label_of(node)}' has a '{whole[0]}' of its own, which would be lost.")
    outline, item, parent = draft.outline(layout_of(node)), draft.item(node), holder_of(node)
    assert item.parent and node.parent
    for child in children:
        for name, origin in node.properties.items():
            inherits = name in child.properties and child.properties[name].is_inherited
            if name == "if" or (name in LETTERING and inherits and not origin.is_inherited):
                draft.write_on(child, name, origin.typed)
        if not (child.is_queued and node.is_queued and parent.type == node.type):
            keep_in_place(draft, child, node.parent)
        outline.put(draft.item(child), item.parent, item)
        draft.select(draft.item(child), child)
    outline.remove(item)


def spec_of(element: Element) -> dict[str, Any]:
    """As it would be typed, with every change that has been made to it."""
    spec: dict[str, Any] = {"id": element.id} if element.id else {}
    spec |= {"type": element.type, **{name: p.raw for name, p in element.properties.items()}}
    spec.pop("locked", None)
    if element.columns:
        spec["columns"] = [{name: p.raw for name, p in each.items()} for each in element.columns]
    if element.children:
        spec["elements"] = [spec_of(child) for child in element.children]
    return dict(plain_data(spec))


def stepped_aside(spec: Mapping[str, Any]) -> dict[str, Any]:
    """So that a copy does not hide behind its original."""
    box = anchors_of(spec.get("box"))
    if "{{" not in str(box) and box.keys() >= {"left", "top", "width", "height"}:
        box |= {key: shifted(box[key], _STEP, 0) for key in ("left", "top")}
        return {**spec, "box": in_form_of(spec["box"], box)}
    offset = spec.get("offset", ["0", "0"])
    if not isinstance(offset, list):
        return dict(spec)
    return {**spec, "offset": [shifted(each, _STEP, 0) for each in offset]}


def duplicate(draft: Draft, node: TreeNode) -> None:
    spec, original = draft.named(spec_of(element_of(node))), draft.item(node)
    spec = spec if node.is_queued else stepped_aside(spec)
    assert original.parent
    if "layouts" in draft.entries.get(node.id, {}) and not original.parent.parent:
        copy = draft.add_on_top(spec)
    else:
        copy = Item.new(spec)
        draft.outline(layout_of(node)).put(copy, original.parent, original.next, like=original)
    draft.select(copy, node)


def standing_alone(side: Side, node: TreeNode) -> dict[str, Any]:
    """A copy to paste at the top of any layout: with its place and the lettering it inherits."""
    spec = spec_of(element_of(node))
    for name, origin in node.properties.items():
        if origin.is_inherited and origin.style != "default":
            spec[name] = plain_data(origin.typed)
    is_anchored = "in" in anchors_of(
        node.properties["box"].value if "box" in node.properties else {}
    )
    if (
        node.rect
        and node.frame != side.tree.root.inner
        and not (is_anchored or has_fixed_box(node))
    ):
        spec = {key: spec[key] for key in spec if key not in ("width", "height", "grow")}
        spec["box"] = [written(each) for each in node.rect]
    return spec


def can_rename(side: Side, node: TreeNode) -> bool:
    """Only the user's own, and not one that another layout knows by its id."""
    element = element_of(node)
    everything = [
        each for layout in side.library.layouts.values() for each in walk(layout.elements)
    ]
    origin = origin_of(element)
    is_altered = any(
        "changes" not in place.keys
        for each in everything
        if origin_of(each) == origin and each.changes
        for place in (*each.changes[1:], each.place)
    )
    wrapping = (each.properties["around"] for each in everything if "around" in each.properties)
    is_wrapped = bool(node.id) and any(node.id in str(prop.raw) for prop in wrapping)
    return side.is_own(origin) and not (is_altered or is_wrapped)


def rename(draft: Draft, node: TreeNode, typed: str) -> None:
    name, old = "-".join(re.findall(r"[\w-]+", typed)), node.name
    if not name or name == node.id:
        return
    has_counted_names = draft.is_changed(layout_of(node)) and not node.id
    if not can_rename(draft.side, node) or has_counted_names:
        raise refusal(f"'{label_of(node)}' keeps its name, as other parts of the design use it.")
    if name in draft.side.library.ids:
        raise refusal(f"Another element is called '{name}'.")
    origin = origin_of(element_of(node))
    if origin.keys[-2] != "changes":
        draft.write(origin.inside("id"), name)
    pattern = re.compile(rf"^([^/]+/)?{re.escape(old)}(?=/|$)")
    for entry in draft.entries.values():
        entry |= {key: pattern.sub(name, entry[key]) for key in MOVES if entry.get(key) == old}
    draft.entries = {
        pattern.sub(rf"\g<1>{name}", key): entry for key, entry in draft.entries.items()
    }
    draft.select(draft.item(node), node)
