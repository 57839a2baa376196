"""Notes each property in the user's layouts that does nothing where it stands."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.basics.findings import Findings, Place
from cardgen.basics.folders import is_shipped
from cardgen.layout.definitions import Element, Layout, Property, walk

_SQUARE_CORNERS = ("ellipse", "line", "polygon", "path")
_OWN_CORNERS = ("image", "rect", "card")
_LETTERED = ("text", "field", "table", "use")


def note_idle_properties(layouts: Iterable[Layout], findings: Findings) -> None:
    """One that is inherited is idle only if no layout makes use of it."""
    idle: dict[Place, str] = {}
    working: set[Place] = set()
    for layout in layouts:
        for element, is_queued in _with_queues(layout.elements, False):
            if all(is_shipped(prop.place.file) for prop in element.properties.values()):
                continue
            reasons = dict(_reasons(element, is_queued))
            for name, prop in element.properties.items():
                if name in reasons:
                    idle[prop.place] = f"'{name}' does nothing here: {reasons[name]}"
                else:
                    working.add(prop.place)
    for place, message in idle.items():
        if place not in working and not is_shipped(place.file):
            findings.note("idle-property", message, place)


def _with_queues(elements: Sequence[Element], in_queue: bool) -> Iterator[tuple[Element, bool]]:
    for element in elements:
        yield element, in_queue and "box" not in element.properties
        yield from _with_queues(element.children, element.type in ("row", "column"))


def _reasons(element: Element, is_queued: bool) -> Iterator[tuple[str, str]]:
    """Each property that would be idle, whether or not the element has it, and why."""
    kind, own = element.type, element.properties

    def lacks(*names: str) -> bool:
        """A style may give any of them."""
        return not any(name in own for name in (*names, "style"))

    if not is_queued:
        reason = "it is for a child of a row or column, with no 'box'."
        yield "keep_with_next", reason
        if kind != "table":
            yield "grow", reason
    for side in _sides_given(own.get("box")):
        yield side, f"its 'box' gives the {side}."
    if kind == "group":
        for name in ("align", "valign"):
            yield name, "a group's children go by their boxes. Use a row or column, or align each."
    if kind in _SQUARE_CORNERS:
        yield "radius", "only a rectangle or a hex has corners to round."
    elif kind not in _OWN_CORNERS and lacks("fill", "stroke", "clip"):
        yield "radius", "it has no 'fill', 'stroke' or 'clip' to round."
    if kind != "line" and lacks("stroke"):
        for name in ("stroke_width", "dash"):
            yield name, "give 'stroke' a colour."
    if kind == "line" and "points" not in own:
        yield "fill", "a line's colour is its 'stroke'."
    if kind == "line" or lacks("fill", "stroke"):
        yield "material", "it needs a shape with a 'fill' or a 'stroke'."
    if not any(each.type in _LETTERED for each in walk([element])):
        yield "shadow", "it is for letters. Any element takes a 'drop_shadow'."
        yield "outline", "it is for letters. A shape's line is its 'stroke'."
    if kind == "table" and "header" not in own:
        yield "header_style", "the table has no 'header'."


def _sides_given(box: Property | None) -> list[str]:
    sides = ["width", "height"]
    if box and isinstance(box.raw, dict):
        return [side for side in sides if side in box.raw]
    return sides if box and isinstance(box.raw, list) else []
