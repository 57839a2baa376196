"""CSS's clips and transforms that depend on an element's box: measured, and made plain SVG."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import partial
from xml.etree.ElementTree import Element, SubElement

from cardgen.drawing import Matrix, Rect
from cardgen.layout.bitmaps import image_of
from cardgen.layout.svg.clip_shapes import clip_shape
from cardgen.layout.svg.css_values import position, tokens_of
from cardgen.layout.svg.measures import (
    SHAPES,
    exact_bounds,
    length,
    length_of,
    listed,
    outline_of,
    size_of,
    transform_of,
    view_box,
    view_matrix,
)
from cardgen.layout.svg.parsing import by_id, named_by
from cardgen.layout.svg.styles import MOVES

Inherited = Mapping[str, str]

GROUPS = ("g", "a")
DRAWN = (*SHAPES, *GROUPS, "use", "text", "image", "svg", "switch")
_NOT_ITS_SHAPE = ("transform", "transform-origin", "clip-path", "mask", "filter", "opacity")
_SIDE = 600  # Pixels
_WRAPPERS = ("id", "transform", "clip-path")
_SHAPE = re.compile(r"(?!url)(\w+\(|\w+-box)", re.IGNORECASE)


class Bounds:
    def __init__(self, root: Element, render: Callable[[Element], bytes]) -> None:
        self._known, self._render = by_id(root), render

    def reference(self, kind: str, element: Element, style: Inherited, view: Rect) -> Rect:
        """`kind` is CSS's word for it, and `style` what it inherits. Raises ValueError."""
        with_stroke = kind in ("stroke-box", "border-box", "margin-box")
        if not with_stroke and kind not in ("fill-box", "content-box", "padding-box"):
            return Rect(0, 0, view.width, view.height)
        if element.tag == "use":  # Its own `x` and `y` move it only afterwards.
            element = Element("use", element.attrib, x="0", y="0")
        return self._box(element, style, view, with_stroke) or Rect(0, 0, 0, 0)

    def _box(self, element: Element, style: Inherited, view: Rect, stroked: bool) -> Rect | None:
        style = inherited_from(element, style)
        if element.get("display") == "none" or element.tag not in DRAWN:
            return None
        if element.tag in GROUPS:
            corners = []
            for child in element:
                if box := self._box(child, style, view, stroked):
                    corners += transform_of(child.get("transform", "")).bounds(box).corners
            return Rect.around(corners) if corners else None
        if element.tag == "image" and {"width", "height"} <= set(element.attrib):
            return Rect(*(length_of(element, name, view) for name in Rect._fields))
        box = None
        if element.tag in SHAPES:
            with suppress(ValueError):
                if not (outline := outline_of(element, view)):
                    return None
                box = exact_bounds(outline)
        if box is None:
            return self._measured(element, style, view, stroked)
        if not stroked or style.get("stroke", "none") == "none":
            return box
        if element.tag in ("rect", "circle", "ellipse"):
            return box.grown(length(style.get("stroke-width", "1")) / 2)
        return self._measured(element, style, view, stroked)

    def _measured(
        self, element: Element, style: Inherited, view: Rect, stroked: bool
    ) -> Rect | None:
        """resvg tells no measures, but a filter can flood the box that it has worked out."""
        bare = deepcopy(element)
        for name in (*_NOT_ITS_SHAPE, "id"):
            bare.attrib.pop(name, None)
        root = Element("svg", width=str(_SIDE), height=str(_SIDE), preserveAspectRatio="none")
        root.set("viewBox", listed(view))
        SubElement(root, "defs").extend(named_by([bare], self._known))
        flood = SubElement(root, "filter", id="its-box", x="0", y="0", width="1", height="1")
        SubElement(flood, "feFlood")
        camera = SubElement(root, "g", dict(style))
        SubElement(camera, "g", filter="url(#its-box)").append(bare)
        if stroked:
            camera.append(bare)
        # Once from afar, and once close up.
        window, box = view.grown(3 * view.width, 3 * view.height), None
        for _ in range(2):
            camera.set("transform", f"matrix({listed(Matrix.onto(window, view))})")
            if not (ink := image_of(self._render(root)).getchannel("A").getbbox()):
                break
            to_units = Matrix.onto(Rect(0, 0, _SIDE, _SIDE), window)
            box = to_units.bounds(Rect.around([ink[:2], ink[2:]]))
            window = box.grown(to_units.a, to_units.d)
        return box


def inherited_from(element: Element, outer: Inherited) -> Inherited:
    """As far as it bears on size."""
    own = {
        name: value
        for name, value in element.items()
        if name.startswith(("stroke", "font", "text-anchor", "letter-", "word-", "dominant-"))
    }
    return {**outer, **own} if own else outer


def place_by_boxes(root: Element, view: Rect, render: Callable[[Element], bytes]) -> list[str]:
    """Gives the names of the properties whose values could not be read."""
    bounds, clips, unread = Bounds(root, render), Element("defs"), []

    def clip(element: Element, box_of: Callable[[str], Rect], matrix: str = "") -> None:
        if _SHAPE.match(value := element.get("clip-path", "")):
            del element.attrib["clip-path"]
            try:
                shape = clip_shape(value, box_of)
            except ValueError:
                unread.append(f"the clip-path '{value[:40]}'")
                return
            name = f"css-shape-{len(clips)}"
            SubElement(clips, "clipPath", id=name, transform=matrix).append(shape)
            element.set("clip-path", f"url(#{name})")

    def walk(parent: Element, outer: Inherited, view: Rect) -> None:
        style = inherited_from(parent, outer)
        for element in parent:
            walk(element, style, _view_inside(element, view))
            if element.tag in DRAWN:
                box_of = partial(bounds.reference, element=element, style=style, view=view)
                try:
                    _transform(element, box_of)
                except ValueError:
                    unread.append("a transform")
                if element.tag in ("use", "svg") and _SHAPE.match(element.get("clip-path", "")):
                    _wrap(element)
                clip(element, box_of)

    walk(root, {}, view)
    # The clip of the whole picture is in the pixels of its frame.
    frame = Rect(0, 0, *(size_of(root) or view[2:]))
    clip(root, lambda _: frame, f"matrix({listed(view_matrix(root, view, frame).inverse)})")
    if len(clips):
        root.append(clips)
    return unread


def _wrap(element: Element) -> None:
    """In a group that takes its clip, since resvg would move that with what it shows."""
    outer = {name: element.attrib.pop(name) for name in _WRAPPERS if name in element.attrib}
    (inner := Element(element.tag, element.attrib)).extend(element)
    element.tag, element.attrib, element[:] = "g", outer, [inner]


def _view_inside(element: Element, view: Rect) -> Rect:
    if element.tag not in ("svg", "symbol"):
        return view
    try:
        width = length(element.get("width", "100%"), view.width)
        height = length(element.get("height", "100%"), view.height)
    except ValueError:
        width, height = view[2:]
    return view_box(element) or (Rect(0, 0, width, height) if min(width, height) > 0 else view)


def _transform(element: Element, box_of: Callable[[str], Rect]) -> None:
    kind = element.attrib.pop("transform-box", "view-box")
    origin = element.attrib.pop("transform-origin", "")
    steps = [element.attrib.pop(name) for name in MOVES.values() if name in element.attrib]
    if not steps and not (element.get("transform") and (origin or kind != "view-box")):
        return
    box = box_of(kind)
    x, y = position(tokens_of(origin or "0 0")[:2], box)
    matrix = transform_of(" ".join([*steps, element.get("transform", "")]), box)
    about = Matrix.move(-x, -y).then(matrix).then(Matrix.move(x, y))
    element.set("transform", f"matrix({listed(about)})")
