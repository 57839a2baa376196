"""Reads outlines, shadows and a text's language."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.basics.units import Length
from cardgen.basics.values import as_text
from cardgen.deck import properties as read
from cardgen.drawing import BLACK, Color

_WORD = re.compile(r"\w+\([^)]*\)|[^\s,]+")
_STARTS_A_LENGTH = re.compile(r"[-+−.\d]")
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z\d]{1,8})*", re.IGNORECASE)
_OUTLINE = {"width": Length(0, 0.06)}
_SHADOW = {"x": Length(0, 0.06), "y": Length(0, 0.06), "blur": Length(0)}
_DROP_SHADOW = {"x": Length(1), "y": Length(1), "blur": Length(0)}
_SHADOW_USAGE = "A shadow is x, y, blur and a colour, such as 1pt 1pt 2pt black."


class Effect(NamedTuple):
    """A percentage in `lengths` is of the type size, or of an element's shorter side."""

    color: Color
    lengths: tuple[Length, ...]


def outline(value: Any) -> Effect | None:
    return _effect(value, _OUTLINE, "An outline is a width and a colour, such as 1pt black.")


def shadow(value: Any) -> Effect | None:
    return _effect(value, _SHADOW, _SHADOW_USAGE)


def drop_shadow(value: Any) -> Effect | None:
    return _effect(value, _DROP_SHADOW, _SHADOW_USAGE)


def _effect(value: Any, usual: Mapping[str, Length], usage: str) -> Effect | None:
    if isinstance(value, Mapping):
        given = _named(value, [*usual, "color"])
    elif value == "":
        raise ValueError('It is empty. Write none for none. In YAML, "#rrggbb" needs its quotes.')
    elif (word := as_text(value).lower()) in ("none", "false", "no"):
        return None
    else:
        given = {} if word in ("true", "yes") else _in_order(value, list(usual), usage)
    lengths = {name: read.length(given[name]) if name in given else usual[name] for name in usual}
    for name in ("width", "blur"):
        if name in lengths and min(lengths[name]) < 0:
            raise ValueError(f"Its {name} cannot be negative.")
    return Effect(read.color(given["color"]) if "color" in given else BLACK, (*lengths.values(),))


def _named(value: Mapping[str, Any], known: list[str]) -> dict[str, Any]:
    given = {"color" if key == "colour" else key: item for key, item in value.items()}
    if "offset" in given and "x" in known:
        offset = read.several(given.pop("offset"))
        given = {"x": offset[0], "y": offset[-1], **given} if offset else given
    read.only_keys(given, tuple(known))
    return given


def _in_order(value: Any, names: list[str], usage: str) -> dict[str, Any]:
    words = _WORD.findall(" ".join(read.names(value)))
    lengths = [word for word in words if _STARTS_A_LENGTH.match(word)]
    colours = [word for word in words if word not in lengths]
    if len(lengths) > len(names) or len(colours) > 1:
        raise ValueError(usage)
    if len(lengths) == 1:
        lengths *= 2  # One offset serves for both x and y.
    return dict(zip(names, lengths)) | ({"color": colours[0]} if colours else {})


def language(value: Any) -> str:
    tag = as_text(value).strip().replace("_", "-")
    if not _LANGUAGE_TAG.fullmatch(tag):
        raise ValueError(f"'{tag}' is not a language tag, such as en, de or pt-BR.")
    return tag
