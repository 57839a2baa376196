"""A game's stock parts, such as dice and meeples: bought, listed and packed, but not printed."""

from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from cardgen.basics import limits
from cardgen.basics.findings import Place
from cardgen.basics.units import INCH, MM, parse_points
from cardgen.sources.validate import Schema


def measures_of(size: Any) -> tuple[float, ...]:
    """Three lengths, from the shortest."""
    sides = size if isinstance(size, list) else [size] * 3
    if len(sides) != 3 or not all(isinstance(side, str) for side in sides):
        raise ValueError("Give one length, or three such as [16mm, 16mm, 10mm].")
    measures = sorted(map(parse_points, sides))
    if not MM <= measures[0] <= measures[-1] <= 30 * INCH:
        raise ValueError("Each side must be between 1mm and 30in.")
    return tuple(measures)


def _known_measures(size: Any) -> Any:
    measures_of(size)
    return size


class StockSpec(Schema):
    """A part that is bought and not printed, such as dice. It is listed, and packed in the box."""

    stock: str = Field(min_length=1)
    """What the list of parts calls it."""
    count: int = Field(1, ge=1, le=limits.COPIES)
    """How many go in each box."""
    size: Annotated[Any, AfterValidator(_known_measures)] = "16mm"
    """The side of one piece, or its three measures, to check that it fits the box."""


class Stock(NamedTuple):
    """`name` is its key among the game's parts."""

    name: str
    title: str
    copies: int
    measures: tuple[float, ...]
    place: Place

    def __str__(self) -> str:
        return f"{self.copies} × {self.title}"

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "stock": self.title, "count": self.copies}
