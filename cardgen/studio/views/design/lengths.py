"""Moves a length, or the edges of a box, and keeps the units, anchors and templates as typed."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.basics.units import parse_length
from cardgen.basics.values import as_text
from cardgen.deck.templates.sandbox import is_template

LEAST = 0.005  # Points. Less is no change.
_PLACES = {"in": 4, "cm": 3, "mm": 3, "pt": 2, "px": 1, "%": 3}
_UNIT = re.compile(r"(?<=[\d.])\s*(in|mm|cm|pt|px)\b")
_ADDED = re.compile(r"(.*\S)( [+-] [\d.]+pt)", re.DOTALL)
LISTED = ("left", "top", "width", "height")
AXES = (("left", "right", "width"), ("top", "bottom", "height"))


class Edges(NamedTuple):
    """How far each edge moves, rightwards or down, in points."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def moved(self, across: float, down: float) -> "Edges":
        return Edges(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def along(self, axis: int) -> tuple[float, float]:
        return self[axis], self[axis + 2]


def written(points: float, unit: str = "pt") -> str:
    return _figures(points / parse_length(f"1{unit}").points, unit)


def _figures(amount: float, unit: str) -> str:
    return as_text(round(amount, _PLACES[unit]) + 0.0) + unit


def _sum(head: str, points: float, unit: str) -> str:
    if not head:
        return written(points, unit)
    term = written(abs(points), unit)
    return head if term == f"0{unit}" else f"{head} {'-' if points < 0 else '+'} {term}"


def unit_of(typed: Any) -> str:
    """The first that it uses, or else points."""
    found = _UNIT.search(as_text(typed).lower())
    return found[1] if found else "pt"


def shifted(typed: str, by: float, room: float, unit: str = "pt") -> str:
    """`room` is what a percentage is of, and `unit` is for a bare 0. A template gains a term."""
    if abs(by) < LEAST:
        return typed
    if is_template(typed):
        added = _ADDED.fullmatch(typed)
        head, points = (added[1], parse_length(added[2]).points) if added else (typed, 0.0)
        return _sum(head, points + by, "pt")
    length, has_unit = parse_length(typed), _UNIT.search(typed.lower())
    if "%" in typed and not has_unit and room:
        return _figures(100 * (length.share + by / room), "%")
    head = _figures(100 * length.share, "%") if length.share else ""
    unit, points = unit_of(typed) if has_unit else unit, length.points + by
    # A point is no round number of inches, and what is lost would add up over many nudges.
    return _sum(head, round(points, 2) if unit == "in" else points, unit)


def anchors_of(box: Any) -> dict[str, Any]:
    """Any form of `box`, as a mapping."""
    if isinstance(box, list):
        return dict(zip(LISTED, box))
    return dict(box) if isinstance(box, Mapping) else {"in": box} if box else {}


def in_form_of(typed: Any, anchors: Mapping[str, Any]) -> Any:
    """A list stays a list, and an area's name stays a name."""
    if isinstance(typed, list):
        return [anchors[key] for key in LISTED]
    return anchors["in"] if anchors.keys() == {"in"} and isinstance(typed, str) else dict(anchors)
