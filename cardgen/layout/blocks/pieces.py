"""What the paginator places: blocks in a row, each with its rules for breaking and spacing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from cardgen.layout.blocks.block import SLACK, Block
from cardgen.layout.blocks.text import Text

_FEWEST_LINES = 2  # Of a paragraph, on either side of a break.

Pages = Mapping[str, int]
"""The number of the page that each anchor is on."""


class Keep(IntEnum):
    """How firmly a piece holds to the next."""

    FREE = 0
    PREFERRED = 1
    REQUIRED = 2


@dataclass(frozen=True, eq=False)
class Frame:
    """What pieces stand in: a sidebar, a quote, a list's item.

    `ground` is drawn behind its share of each column. `marker` hangs in its left padding, or for
    text that runs from the right, in its right.
    """

    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0
    ground: Block | None = None
    marker: Block | None = None


class Heading(NamedTuple):
    """`level` counts from 1, for the highest in the document."""

    title: str
    level: int
    anchor: str


class Aside(NamedTuple):
    """A picture that text runs beside. `width` gives its own, from its column's."""

    side: str
    width: Callable[[float], float]
    margin: float


@dataclass(frozen=True)
class PagePiece:
    block: Block
    frames: tuple[Frame, ...] = ()
    """From the outermost in."""
    gap: float = 0
    """The space above it, which the top of a column drops."""
    rhythm: float = 0
    """It starts a whole number of these down the page, so that columns' lines are level."""
    columns: int = 1
    keep: Keep = Keep.FREE
    starts: str = ""
    """A new "page" or "column"."""
    opens: int = 0
    """How many of its frames, from the innermost out, begin with it."""
    prefers_whole: bool = False
    clears: bool = False
    """It goes below a picture, though it is text that could run beside it."""
    aside: Aside | None = None
    header: tuple["PagePiece", ...] = ()
    """Repeated above it at the top of a column."""
    anchors: tuple[str, ...] = ()
    heading: Heading | None = None
    with_pages: Callable[[Pages], Block] | None = None
    """Makes the block again, for a piece that says where others are."""
    link: str = ""
    least_share: float = 1
    """How far a picture may shrink to fill the foot of a column."""

    @property
    def text(self) -> Text | None:
        return self.block.content if isinstance(self.block.content, Text) else None

    def split(self, width: float, room: float, forced: bool = False) -> "Split | None":
        """Unless it is `forced`, this leaves no line alone, and cuts no heading or row."""
        if forced:
            return self.cut(width, room)
        if text := self.text:
            ends = text.line_ends(width)
            lines = min(sum(end <= room + SLACK for end in ends), len(ends) - _FEWEST_LINES)
            if lines >= _FEWEST_LINES and not self.heading:
                return self.cut(width, ends[lines - 1])
        elif not self.aside and room >= self.least_share * self.block.height(width, 1):
            return self.cut(width, room)
        return None

    def cut(self, width: float, height: float) -> "Split | None":
        head, tail = self.block.split(width, height)
        if head is None:
            return None
        if tail is None:
            return Split(replace(self, block=head), None)
        rest = replace(
            self, block=tail, gap=0, rhythm=0, starts="", opens=0, anchors=(), heading=None
        )
        return Split(replace(self, block=head, keep=Keep.PREFERRED), rest)


class Split(NamedTuple):
    head: PagePiece
    rest: PagePiece | None
