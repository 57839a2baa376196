"""A line of text for a page's margin, which belongs to no card."""

from functools import lru_cache

from cardgen.basics.findings import NOWHERE, InputError
from cardgen.basics.folders import SHIPPED, Folders
from cardgen.drawing import Color, Node, Rect
from cardgen.layout.blocks.block import Block, Origin, Surface
from cardgen.layout.blocks.text import set_text
from cardgen.layout.pictures import Pictures
from cardgen.layout.text.fonts import FontLibrary
from cardgen.sizes.size import Size

GREY = Color(0.25, 0.25, 0.25)
_FOLDERS = Folders(SHIPPED)
_FONTS, _PICTURES = FontLibrary(_FOLDERS, ()), Pictures(_FOLDERS, "full")


def caption(text: str, rect: Rect, size: float = 7, align: str = "left") -> list[Node]:
    """Nothing, if the shipped fonts cannot set the text or it cannot fit."""
    return list(_set(text, rect, size, align))


@lru_cache(maxsize=16)  # Every sheet has the same instructions.
def _set(text: str, rect: Rect, size: float, align: str) -> list[Node]:
    values = {"text": text, "size": size, "min_size": 4, "color": GREY, "markup": False}
    values |= {"align": align, "valign": "middle", "leading": 1.1}
    origin = Origin("the caption", NOWHERE)
    try:
        block = Block(values, set_text(values, origin, _FONTS, _PICTURES), origin)
    except InputError:
        return []
    return block.draw(rect, 1, Surface(Size("caption", *rect[2:]), lambda *_: None, {}, rect))
