"""Vector drawings to JSON and back."""

import json
from typing import Any

from cardgen.drawing.color import Color, Gradient
from cardgen.drawing.geometry import Matrix, Rect
from cardgen.drawing.nodes import Group, Shape

_TYPES: dict[str, Any] = {t.__name__: t for t in (Color, Gradient, Group, Matrix, Rect, Shape)}


def to_json(drawing: Any) -> str | None:
    """None if it holds anything but shapes and groups."""
    try:
        return json.dumps(_tagged(drawing))
    except TypeError:
        return None


def from_json(text: str) -> Any:
    return _restored(json.loads(text))


def _tagged(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    items = [_tagged(item) for item in value]
    return items if type(value) is tuple else {type(value).__name__: items}


def _restored(value: Any) -> Any:
    if isinstance(value, dict):
        ((name, items),) = value.items()
        return _TYPES[name](*_restored(items))
    return tuple(map(_restored, value)) if isinstance(value, list) else value
