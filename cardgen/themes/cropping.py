"""Columns that say how a card's picture is cropped. A Focus or Zoom of 3 is a card's figure."""

import re

from cardgen.sources.vocabulary import Headings
from cardgen.themes.columns import Column

_FOCUS = Headings("focus artfocus imagefocus picturefocus")
_ZOOM = Headings("artzoom imagezoom picturezoom")
_SHARE, _SIDE = r"(\d{1,3}(\.\d+)?%|0?\.\d+|[01](\.0+)?)", "(top|bottom|left|right|cent(re|er))"
_POINT = re.compile(rf"{_SHARE}[ ,;]+{_SHARE}|{_SIDE}([ -]{_SIDE})?", re.IGNORECASE)
_FACTOR = re.compile(r"[1-9]\d\d%|[1-9](\.\d+)?")


def holds_focus(column: Column) -> bool:
    return column.is_called(_FOCUS) and all(map(_POINT.fullmatch, column.filled))


def holds_zoom(column: Column, has_focus: bool) -> bool:
    is_no_figure = has_focus or not all(value.isdecimal() for value in column.filled)
    is_called_so = column.is_called(_ZOOM) or (column.name.casefold() == "zoom" and is_no_figure)
    return is_called_so and all(map(_FACTOR.fullmatch, column.filled))
