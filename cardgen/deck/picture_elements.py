"""The schema of images and icons."""

import re
from typing import Annotated, Any, Literal

from cardgen.basics.units import Length
from cardgen.basics.values import as_text, number_of
from cardgen.deck import properties as read
from cardgen.deck.element_basics import (
    Anything,
    LetterColour,
    Outlined,
    Placement,
    Words,
)
from cardgen.deck.properties import Kind, choice

_PLACES = {"left": "0%", "top": "0%", "right": "100%", "bottom": "100%"}
_PLACES |= dict.fromkeys(("center", "centre", "middle", ""), "50%")


def _focus(value: Any) -> tuple[Length, Length]:
    """[x, y], or what fits in one cell: "30% 20%", "0.3, 0.2" or "top left"."""
    words = [as_text(item).strip().lower() for item in read.several(value)]
    if len(words) == 1:
        words = re.split(r"\s*[,;]\s*|\s+(?=[-+.\d]|[a-z]{3})", words[0].strip("[]() "))
    if len(words) == 1 and words[0] in _PLACES:
        words.append("")
    if len(words) != 2:
        raise ValueError("A focus is two shares, as in [30%, 20%], or words such as 'top left'.")
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    return _along(words[0]), _along(words[1])


def _along(word: str) -> Length:
    # A spreadsheet holds 30% as 0.3.
    if (share := number_of(word)) is not None and 0 < share <= 1:
        return Length(0, share)
    return read.length(_PLACES.get(word, word))


def _zoom(value: Any) -> Any:
    return read.number(0.1, 20).read(value) if as_text(value).strip() else 1


class ImageElement(Placement, Outlined):
    """A picture's file (a bitmap, an SVG or a page of a PDF), or a painted scene."""

    type: Literal["image"]
    src: Anything = None
    """A file name or a scene's recipe. Empty leaves the picture out."""
    fit: Annotated[Any, choice("cover", "contain", "card", "whole-card")] = None
    """`cover` crops to fill the box, and is the default; `contain` shows it all. `card` is a
    finished picture of the whole card, whose bleed is seen from its proportions or else is made by
    extending its edges. `card` crops one of another shape, and `whole-card` shows all of it."""
    focus: Annotated[Any, Kind("[x, y]", _focus)] = None
    """The point kept in view: [50%, 50%] unless given. A cell may say `30% 20%` or `top left`."""
    zoom: Annotated[Any, Kind("number", _zoom)] = None
    """How much larger than `fit` makes it, about the focus: 1.5 or 150%. Empty is 1."""
    color: LetterColour = None
    """The colour of `currentColor` in an SVG."""


class IconElement(Placement):
    """An icon from `art/icons/`, whole and centred in its box."""

    type: Literal["icon"]
    name: Words = None
    """Its file name without the ending. Empty leaves it out."""
    color: LetterColour = None
    """The colour of `currentColor`."""
