"""Shaped text."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.drawing.color import Color, Gradient

BLANK = -1  # The number of a glyph that draws nothing, but can be copied.
SLANT, THICKEN = 0.2, 0.03  # A false italic's shear, and a false bold's stroke in ems.


@dataclass(frozen=True)
class FontFile:
    """One face of a font file. It compares and prints by content, wherever the file lies."""

    path: Path = field(repr=False, compare=False)
    digest: str
    index: int = 0
    variations: tuple[tuple[str, float], ...] = ()


class Glyph(NamedTuple):
    """`text` is what selecting it copies: nothing, for a cluster's later glyphs. Units are ems."""

    number: int
    text: str
    advance: float
    dx: float = 0.0
    dy: float = 0.0


class Glyphs(NamedTuple):
    """A shaped run of text that starts at (x, y) on its baseline."""

    font: FontFile
    size: float
    x: float
    y: float
    glyphs: tuple[Glyph, ...]
    color: Color
    thickened: bool = False  # These two stand in where a family has no bold or italic.
    slanted: bool = False
    mirrored: str = ""  # What its glyphs look like, if they are brackets that run backwards.
    gradient: Gradient | None = None  # It is painted in this, if given, and not in `color`.
