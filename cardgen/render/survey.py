"""What a drawing holds, found without drawing it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.basics.cache import cached
from cardgen.drawing import (
    Art,
    Bitmap,
    BitmapFile,
    Color,
    Field,
    Glyphs,
    Group,
    Node,
    Shape,
)
from cardgen.drawing.color import colors_in


def bitmaps_in(nodes: Iterable[Node]) -> Iterator[BitmapFile]:
    """Every bitmap, but for those inside an Art, which may be slow to make."""
    for node in nodes:
        if isinstance(node, Bitmap):
            yield node.file
        elif isinstance(node, Group):
            yield from bitmaps_in(node.children)
            if node.mask:
                yield from bitmaps_in(node.mask.nodes)


def has_blends(nodes: Iterable[Node]) -> bool:
    """Whether any group blends. An Art is not looked into: only a whole Face's can."""
    groups = (node for node in nodes if isinstance(node, Group))
    return any(group.blend != "normal" or has_blends(group.children) for group in groups)


def colors_of(node: Node) -> list[Color]:
    """Those of a shape or a text itself."""
    if isinstance(node, Glyphs):
        return colors_in(node.gradient or node.color)
    return colors_in(node.fill) + colors_in(node.stroke) if isinstance(node, Shape) else []


class Traits(NamedTuple):
    is_translucent: bool = False
    has_inks: bool = False  # A colour or a picture that was given in CMYK.
    has_text: bool = False


def traits_of(nodes: Iterable[Node]) -> Traits:
    found = {Traits()}
    for node in nodes:
        if isinstance(node, Group):
            found |= {traits_of(node.children), Traits(node.is_layer)}
        elif isinstance(node, Art):
            found.add(_traits_of_art(node))
        elif isinstance(node, Field):
            found.add(traits_of(node.appearance))
        elif isinstance(node, Bitmap):
            found.add(Traits(not node.file.is_opaque, node.file.is_cmyk))
        for color in colors_of(node):
            found.add(Traits(color.alpha < 1, bool(color.inks), isinstance(node, Glyphs)))
    return Traits(*map(any, zip(*found)))


@lru_cache(maxsize=256)
def _traits_of_art(art: Art) -> Traits:
    return cached(f"traits of {art.key}", lambda: traits_of(art.make()))
