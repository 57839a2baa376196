"""Tells drawings apart by what they print. The record of a user's print holds these digests.

So the bytes that are hashed are a format: no name from the code is among them, and a new
property adds its own only where it is used, so that earlier records still match.
"""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import chain

from cardgen.drawing.color import Color, Paint, SpotColor
from cardgen.drawing.glyphs import glyph_bytes
from cardgen.drawing.nodes import Anchor, Art, Bitmap, Field, Group, Link, Node, Shape
from cardgen.drawing.packing import packed, packed_text
from cardgen.drawing.paths import SVG_COMMANDS, Outline


def digest_of_drawing(nodes: Iterable[Node], *measures: float) -> str:
    """`measures` are whatever else sets it apart, such as the size of its card."""
    return hashlib.sha256(b"".join([packed(*measures), *_bytes_of(nodes)])).hexdigest()[:24]


def _bytes_of(nodes: Iterable[Node]) -> Iterator[bytes]:
    # Each node is unpacked whole, so that a property cannot be added to it and left out here.
    for node in nodes:
        if isinstance(node, Shape):
            outline, fill, stroke, width, dash, cap, join, even_odd, mitre_limit = node
            line = packed(width, cap, join, even_odd, *dash)
            if mitre_limit != 10:
                line += packed(mitre_limit)
            yield b"S" + _outline(outline) + _paint(fill) + _paint(stroke) + line
        elif isinstance(node, Group):
            children, transform, clip, opacity, mask, blend = node
            yield b"(" + packed(*transform, opacity) + _outline(clip or ())
            yield from _bytes_of(children)
            if mask:
                yield b"M" + packed(mask.by_lightness)
                yield from _bytes_of(mask.nodes)
            if blend != "normal":
                yield b"%" + packed_text(blend)
            yield b")"
        elif isinstance(node, Bitmap):
            file, box = node
            yield b"B" + packed_text(file.digest) + packed(*box)
        elif isinstance(node, Art):
            yield b"A" + packed_text(node.key) + packed(*node.box)
        elif isinstance(node, Field):
            name, box, value, appearance, size, multiline, align = node
            yield b"[" + packed_text(name, value, align) + packed(*box, size, multiline)
            yield from _bytes_of(appearance)
            yield b"]"
        elif isinstance(node, Link):
            box, target = node
            yield b"L" + packed_text(repr(target)) + packed(*box)
        elif isinstance(node, Anchor):
            name, point = node
            yield b"#" + packed_text(name) + packed(*point)
        else:
            yield b"T" + glyph_bytes(node) + (_paint(node.gradient) if node.gradient else b"")


def _outline(outline: Outline) -> bytes:
    commands = "".join([SVG_COMMANDS[type(segment)] for segment in outline])
    return packed_text(commands) + packed(*chain.from_iterable(outline))


def _paint(paint: Paint | None) -> bytes:
    if paint is None:
        return b"-"
    if isinstance(paint, SpotColor):
        return b"s" + packed_text(paint.name) + packed(*paint.inks)
    if isinstance(paint, Color):
        return b"c" + packed(*paint, *paint.inks)
    stops, start, end, radial, transform = paint
    colours = b"".join(packed(position) + _paint(color) for position, color in stops)
    return b"g" + packed(len(stops), *start, *end, radial, *transform) + colours
