"""What a home sheet carries besides cards: crop marks, a ruler and printing instructions."""

from collections.abc import Iterable

from cardgen.basics.units import INCH, MM
from cardgen.drawing import BLACK, Group, Matrix, Node, Outline, Point, Rect, Shape, paths
from cardgen.export.home.grid import LEGEND, UNPRINTABLE, PaperGrid
from cardgen.export.home.phrases import Phrase
from cardgen.export.home.printer import Printer
from cardgen.layout.caption import caption

HAIRLINE = 0.25
FOLD_DASH = (3.0, 2.0)
_MARK_GAP, _MARK_LENGTH = 0.4 * MM, 3.2 * MM
MARK_REACH = _MARK_GAP + _MARK_LENGTH


def hairlines(*lines: tuple[Point, Point], dash: tuple[float, ...] = ()) -> Shape:
    outline: Outline = tuple(segment for line in lines for segment in paths.polyline(line))
    return Shape(outline, None, BLACK, HAIRLINE, dash, cap=0)


def crop_marks(grid: PaperGrid, art: Rect) -> Shape:
    """A mark beyond `art` at each end of every cut."""
    slots = [grid.slot(index) for index in range(grid.capacity)]
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.bottom)})
    return marks_round(art, xs, ys)


def marks_round(art: Rect, xs: Iterable[float], ys: Iterable[float]) -> Shape:
    near, far = art.grown(_MARK_GAP), art.grown(MARK_REACH)
    down, across = (
        [(near.y, far.y), (near.bottom, far.bottom)],
        [(near.x, far.x), (near.right, far.right)],
    )
    return hairlines(
        *(((x, start), (x, end)) for x in xs for start, end in down),
        *(((start, y), (end, y)) for y in ys for start, end in across),
    )


def legend(paper: Rect, art: Rect, printer: Printer, instructions: str, credit: str) -> list[Node]:
    """The ruler and `instructions` in one of the wider margins, and `credit` opposite."""
    upright = art.y > art.x
    length, breadth = (paper.width, paper.height) if upright else (paper.height, paper.width)
    near = Rect(2 * UNPRINTABLE, UNPRINTABLE, length - 4 * UNPRINTABLE, LEGEND - 0.5 * MM)
    if printer.sheet.metric:
        unit, units, parts, ruler = 10 * MM, 5, 2, printer.say(Phrase.RULER_MM)
    else:
        unit, units, parts, ruler = INCH, 2, 4, printer.say(Phrase.RULER_INCHES)
    ticks = [
        ((x := near.x + step * unit / parts, near.y), (x, near.y + (3 if step % parts else 7)))
        for step in range(units * parts + 1)
    ]
    end = near.x + units * unit
    words = Rect(end + 4, near.y, near.right - end - 4, near.height)
    nodes = [
        hairlines(((near.x, near.y), (end, near.y)), *ticks)._replace(stroke_width=0.5),
        *caption(f"{ruler} {instructions}", words),
        *caption(credit, near._replace(y=breadth - near.bottom), 6.5),
    ]
    return nodes if upright else [Group(nodes, Matrix(0, -1, 1, 0, 0, paper.height))]
