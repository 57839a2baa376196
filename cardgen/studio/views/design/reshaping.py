"""Moves, resizes, turns and aligns elements, and keeps one in place when its parent changes."""

import math
from collections.abc import Sequence
from typing import Any

from cardgen.basics.findings import NOWHERE
from cardgen.basics.units import Length
from cardgen.deck import properties as read
from cardgen.deck.templates.sandbox import is_template
from cardgen.drawing import Matrix, Rect
from cardgen.layout.blocks.block import Block, Content, Origin
from cardgen.layout.element_tree import TreeNode
from cardgen.studio.views.design.draft import Draft
from cardgen.studio.views.design.lengths import (
    AXES,
    LEAST,
    Edges,
    anchors_of,
    in_form_of,
    shifted,
    unit_of,
    written,
)
from cardgen.studio.views.design.side import (
    ancestors,
    bounds_in,
    is_frameless,
    label_of,
    outline_of,
    refusal,
)

Pair = tuple[float, float]
_STILL, _NONE = Edges(), Origin("", NOWHERE)
# The axis of each, and how far along it the edges are made to meet.
_ALIGNMENTS = {"left": (0, 0), "centre": (0, 0.5), "right": (0, 1)}
_ALIGNMENTS |= {"top": (1, 0), "middle": (1, 0.5), "bottom": (1, 1)}
_SPREADS = ("across", "down")


def is_locked(node: TreeNode) -> bool:
    origins = (each.properties.get("locked") for each in (node, *ancestors(node)))
    return any(str(origin.value).lower() in ("true", "yes") for origin in origins if origin)


def refuse_if_locked(nodes: Sequence[TreeNode]) -> None:
    for node in filter(is_locked, nodes):
        raise refusal(f"'{label_of(node)}' is locked. Unlock it first.")


def _typed(node: TreeNode, name: str, otherwise: Any = None) -> Any:
    return node.properties[name].typed if name in node.properties else otherwise


def _value(node: TreeNode, name: str) -> Any:
    return node.properties[name].value if name in node.properties else None


def has_fixed_box(node: TreeNode) -> bool:
    """Whether a template chooses its whole box, so that no edge of it can be changed."""
    box, style = node.properties.get("box"), node.properties.get("style")
    is_chosen = bool(box and box.style and style and style.is_template)
    return is_chosen or bool(box and box.is_template and isinstance(box.typed, str))


def can_resize(node: TreeNode) -> bool:
    return not has_fixed_box(node) and not (node.type == "use" and is_frameless(node))


def can_turn(node: TreeNode) -> bool:
    return not is_template(_typed(node, "rotate"))


def _holds_anchored(node: TreeNode) -> bool:
    """Whether anything in it is measured from the card, and so would not follow its box."""
    return any("in" in anchors_of(_value(each, "box")) for each in list(node.walk())[1:])


def _linear(matrix: Matrix, vector: Pair) -> Pair:
    return matrix._replace(e=0, f=0).apply(vector)


def reshape(
    draft: Draft, node: TreeNode, by: Pair = (0, 0), edges: Edges = _STILL, turn: float = 0
) -> None:
    """`by` is across and down the card, `edges` are its own, and `turn` is about its middle."""
    if not (node.parent and node.rect):
        raise refusal(f"'{label_of(node)}' is not on this card. Go to one that shows it.")
    if any(edges) and not can_resize(node):
        raise refusal(f"The size of '{label_of(node)}' is worked out for each card.")
    outer = node.parent.matrix
    own, (across, down) = node.matrix.then(outer.inverse), _linear(outer.inverse, by)
    if turn:
        turn *= math.copysign(1, outer.a * outer.d - outer.b * outer.c)
        _turn(draft, node, turn)
        middle = own.apply((outline_of(node) or node.rect).centre)
        swung = Matrix.turn(turn, own.apply(node.rect.centre)).apply(middle)
        across, down = across + middle[0] - swung[0], down + middle[1] - swung[1]
    if is_frameless(node):
        _scale_children(draft, node, edges)
        _offset(draft, node, across, down)
    elif node.is_queued:
        _resize_queued(draft, node, edges)
        _offset(draft, node, across, down)
    else:
        # A box turns about its middle, which a resize moves.
        drift = (edges.left + edges.right) / 2, (edges.top + edges.bottom) / 2
        turned = _linear(own, drift)
        across, down = across + turned[0] - drift[0], down + turned[1] - drift[1]
        if not (has_fixed_box(node) or _holds_anchored(node)):
            edges, across, down = edges.moved(across, down), 0, 0
        left_over = _move_edges(draft, node, node.frame or node.rect, edges)
        _offset(draft, node, across + left_over[0], down + left_over[1])


def _turn(draft: Draft, node: TreeNode, by: float) -> None:
    if not can_turn(node):
        raise refusal(f"The angle of '{label_of(node)}' is worked out for each card.")
    if angle := round(180 - (180 - node.rotation - by) % 360, 2):
        draft.set(node, "rotate", angle)
    else:
        draft.unset(node, "rotate")


def _offset(draft: Draft, node: TreeNode, across: float, down: float) -> None:
    if max(abs(across), abs(down)) < LEAST or not node.rect:
        return
    typed = _typed(node, "offset", ["0", "0"])
    if not isinstance(typed, list):
        raise refusal(f"The place of '{label_of(node)}' is worked out for each card.")
    offset = [shifted(typed[0], across, node.rect.width), shifted(typed[1], down, node.rect.height)]
    if not is_template(offset) and not any(map(any, read.point(offset))):
        draft.unset(node, "offset")
    else:
        draft.set(node, "offset", offset)


def _resized(node: TreeNode, typed: Any, value: Any, axis: int, by: float, room: float) -> str:
    """One that went by its content is given the size that it has on this card."""
    assert node.rect
    if typed is not None and value != "auto" and not (is_template(typed) and "auto" in typed):
        return shifted(typed, by, room)
    if is_template(typed):
        raise refusal(f"The size of '{label_of(node)}' is worked out for each card.")
    return written(node.rect[axis + 2] + by)


def _resize_queued(draft: Draft, node: TreeNode, edges: Edges) -> None:
    assert node.parent and node.frame
    for axis, name in enumerate(("width", "height")):
        start, end = edges.along(axis)
        if abs(end - start) >= LEAST:
            grows = node.parent.type == ("row", "column")[axis] and _value(node, "grow")
            typed = None if grows and grows != "0" else _typed(node, name)
            room = node.frame[axis + 2]
            draft.set(
                node, name, _resized(node, typed, _value(node, name), axis, end - start, room)
            )
            if grows:
                draft.set(node, "grow", 0)


def _move_edges(draft: Draft, node: TreeNode, frame: Rect, edges: Edges) -> Pair:
    """Gives back what no anchor could take: how far one that is centred has still to move."""
    if max(map(abs, edges)) < LEAST:
        return 0, 0
    typed = _typed(node, "box")
    box, values, unit = anchors_of(typed), anchors_of(_value(node, "box")), unit_of(typed)
    if "inset" in values:
        inset = read.length(values["inset"])
        frame = frame.grown(-inset.of(frame.width), -inset.of(frame.height))
    left_over = [0.0, 0.0]
    for axis, (before, after, size) in enumerate(AXES):
        (start, end), room = edges.along(axis), frame[axis + 2]
        has_size = size in box or _value(node, size) not in (None, "auto")
        if has_size and abs(end - start) >= LEAST:
            if size in box:
                box[size] = _resized(node, box[size], values.get(size), axis, end - start, room)
            else:
                draft.set(node, size, shifted(_typed(node, size), end - start, room))
        moves = {before: start, after: -end}
        if has_size:
            moves = {key: moves[key] for key in [key for key in moves if key in box][:1]}
            left_over[axis] = 0 if moves else (start + end) / 2
        for key, by in moves.items():
            if abs(by) >= LEAST:
                box[key] = shifted(box.get(key, "0"), by, room, unit)
    if box:
        draft.set(node, "box", in_form_of(typed, box))
    return left_over[0], left_over[1]


def _scale_children(draft: Draft, group: TreeNode, edges: Edges) -> None:
    old = outline_of(group)
    if not (old and any(edges)):
        return
    wider, taller = edges.right - edges.left, edges.bottom - edges.top
    scale = 1 + wider / (old.width or math.inf), 1 + taller / (old.height or math.inf)
    for child in group.children:
        bounds, own = bounds_in(child, group), outline_of(child)
        if bounds and own and not child.repeat:
            x, y = bounds.centre
            by = edges.left + (x - old.x) * (scale[0] - 1), edges.top + (y - old.y) * (scale[1] - 1)
            is_on_its_side = 45 < child.rotation % 180 < 135
            across, down = scale[::-1] if is_on_its_side else scale
            half = own.width * (across - 1) / 2, own.height * (down - 1) / 2
            grown = Edges(-half[0], -half[1], *half) if can_resize(child) else _STILL
            reshape(draft, child, _linear(group.matrix, by), grown)


def _angle(matrix: Matrix) -> float:
    return math.degrees(math.atan2(matrix.b, matrix.a))


def keep_in_place(draft: Draft, node: TreeNode, parent: TreeNode) -> None:
    """Rewrites its box so that it stays where it is on the card, once it is in `parent`."""
    if parent.type in ("grid", "track"):
        parent = next(iter(parent.children), parent)
    if not (node.parent and parent.inner):
        return
    rect, frame = node.rect or node.parent.inner or parent.inner, parent.inner
    between = node.parent.matrix.then(parent.matrix.inverse)
    middle = node.matrix.then(node.parent.matrix.inverse).apply(rect.centre)
    across, down = (new - old for new, old in zip(between.apply(middle), middle))
    if abs(turn := _angle(between)) > 0.01:
        _turn(draft, node, turn)
    if node.is_queued:
        give_box(draft, node, rect._replace(x=rect.x + across, y=rect.y + down), frame)
        return
    box = read.box(_value(node, "box") or {})
    sizes = {side: Length(getattr(rect, side)) for side in box.auto}
    own = {name: _value(node, name) for name in ("width", "height")}
    values = {name: read.extent(value) for name, value in own.items() if value}
    block = Block(
        {**values, "box": read.Anchors(box.area, {**box.edges, **sizes})}, Content(), _NONE
    )
    lands = block.anchor(frame, 1, draft.side.tree.face.size)
    edges = Edges(
        rect.x - lands.x, rect.y - lands.y, rect.right - lands.right, rect.bottom - lands.bottom
    )
    if has_fixed_box(node):
        edges, across, down = _STILL, across + edges.left, down + edges.top
    elif not (is_frameless(node) or _holds_anchored(node)):
        edges, across, down = edges.moved(across, down), 0, 0
    if "box" not in node.properties and parent.type in ("row", "column"):
        draft.set(node, "box", {"inset": "0"})
    left_over = _move_edges(draft, node, (node.frame or frame) if box.area else frame, edges)
    _offset(draft, node, across + left_over[0], down + left_over[1])


def give_box(draft: Draft, node: TreeNode, rect: Rect, frame: Rect | None) -> None:
    """Takes it out of its queue. With no `frame`, it is measured from the trim."""
    x, y = (rect.x - frame.x, rect.y - frame.y) if frame else rect[:2]
    box = [written(each) for each in (x, y, rect.width, rect.height)]
    draft.set(node, "box", box if frame else {"in": "trim", **anchors_of(box)})
    for name in ("width", "height", "grow", "keep_with_next"):
        if not is_template(_typed(node, name)):
            draft.reset(node, name)


def align(draft: Draft, nodes: Sequence[TreeNode], how: str) -> None:
    """Several are lined up with each other, and one alone with its parent or the safe area."""
    root = draft.side.tree.root
    placed = [(node, bounds) for node in nodes if (bounds := bounds_in(node, root))]
    free = [(node, bounds) for node, bounds in placed if not node.is_queued]
    if not free:
        raise refusal("A row or a column places what is in it. Set its own alignment instead.")
    whole = Rect.around(corner for _, bounds in placed for corner in bounds.corners)
    if how in _SPREADS:
        axis = _SPREADS.index(how)
        free.sort(key=lambda pair: pair[1].centre[axis])
        spare = whole[axis + 2] - sum(bounds[axis + 2] for _, bounds in free)
        position, starts = whole[axis], []
        for _, bounds in free:
            starts.append(position)
            position += bounds[axis + 2] + spare / max(len(free) - 1, 1)
    else:
        axis, share = _ALIGNMENTS[how]
        within = whole if placed[1:] else _surroundings(draft, free[0][0], whole)
        starts = [within[axis] + share * (within[axis + 2] - b[axis + 2]) for _, b in free]
    for (node, bounds), start in zip(free, starts):
        by = start - bounds[axis]
        reshape(draft, node, (0, by) if axis else (by, 0))


def _surroundings(draft: Draft, node: TreeNode, bounds: Rect) -> Rect:
    if "in" not in anchors_of(_value(node, "box")):
        for parent in ancestors(node):
            if parent.parent and parent.inner and not is_frameless(parent):
                return parent.matrix.bounds(parent.inner)
    return min(draft.side.areas, key=lambda area: math.dist(area.centre, bounds.centre))
