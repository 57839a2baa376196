"""The paper in a home printer: a name, or any two lengths."""

import re
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardgen.basics.findings import InputError, suggest
from cardgen.basics.units import INCH, MM, parse_points
from cardgen.drawing import Rect
from cardgen.sizes.size import Size

PAPER_MARGIN = INCH / 4
PAPERS = {
    "letter": (8.5 * INCH, 11 * INCH),
    "a4": (210 * MM, 297 * MM),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "a3": (297 * MM, 420 * MM),
    "a5": (148 * MM, 210 * MM),
    "a6": (105 * MM, 148 * MM),
}
_PAGE_THICKNESS = 0.005 * INCH
_SHORTEST, _LONGEST = 100 * MM, 60 * INCH
_BETWEEN_SIDES = re.compile(r"\s*(?:,|×|(?<!p)x)\s*")


def page_size(name: str, width: float, height: float, identity: str | None = None) -> Size:
    """A sheet of paper: it has no bleed, and a printer leaves its margin blank."""
    return Size(
        name,
        width,
        height,
        bleed_across=0,
        bleed_down=0,
        margin=PAPER_MARGIN,
        shape="page",
        identity=identity,
        kind="page",
        thickness=_PAGE_THICKNESS,
    )


class Paper(NamedTuple):
    """A home printer's paper. `name` goes in a file's name, and `label` in a sentence."""

    name: str
    label: str
    short: float
    long: float
    metric: bool

    @property
    def portrait(self) -> Rect:
        return Rect(0, 0, self.short, self.long)

    @property
    def landscape(self) -> Rect:
        return Rect(0, 0, self.long, self.short)

    @property
    def page(self) -> Size:
        return page_size(self.name, self.short, self.long)

    @property
    def folded(self) -> Size:
        """A page of the booklet that this paper makes when it is folded once."""
        half = page_size(f"half {self.label}", self.long / 2, self.short)
        return replace(half, kind="booklet", sides=1)


@cache
def parse_paper(text: str) -> Paper:
    name = text.strip().lower()
    if name in PAPERS:
        return Paper(name, name.title(), *PAPERS[name], metric=name.startswith("a"))
    sides = _BETWEEN_SIDES.split(name)
    if len(sides) != 2:
        hint = suggest(text, PAPERS)
        message = f"'{text}' is no choice for --paper.{hint} Two lengths will do too: 9in,12in."
        raise InputError("usage", message)
    try:
        sides.sort(key=parse_points)
    except ValueError as error:
        raise InputError("usage", f"--paper: {error}") from None
    short, long = map(parse_points, sides)
    if short < _SHORTEST or long > _LONGEST:
        raise InputError("usage", "Each side of the --paper must be between 100mm and 60in.")
    return Paper("x".join(sides).replace(" ", ""), " × ".join(sides), short, long, "m" in name)
