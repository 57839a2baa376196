"""Poker tuck boxes: The Game Crafter's canvases, and the same box to cut and fold at home."""

from typing import NamedTuple

from cardgen.drawing import BLACK, WHITE, Group, Matrix, Node, Outline, Page, Rect, Shape, paths
from cardgen.export.marks import FOLD_DASH, hairlines, legend
from cardgen.export.sizes import BLEED, PAPERS, Size
from cardgen.layout.face import Face
from cardgen.units import PIXEL


class _Template(NamedTuple):
    """In pixels. `xs` and `ys` are the folds, from the top left of the canvas."""

    width: int
    height: int
    xs: tuple[int, ...]
    ys: tuple[int, ...]


_BY_CAPACITY = {
    36: _Template(2100, 1800, (38, 202, 961, 1126, 1884, 2019), (186, 351, 1409, 1574)),
    54: _Template(2325, 1950, (36, 280, 1038, 1281, 2039, 2252), (186, 429, 1488, 1731)),
    72: _Template(2550, 1950, (38, 361, 1120, 1444, 2202, 2496), (188, 511, 1569, 1894)),
    90: _Template(2775, 2100, (37, 442, 1200, 1605, 2363, 2738), (191, 596, 1654, 2059)),
    108: _Template(3075, 2250, (75, 556, 1314, 1793, 2552, 3002), (191, 672, 1730, 2209)),
}
PANEL_MARGIN = 37 * PIXEL
_NOTCH_WIDTH, _NOTCH_DEPTH = 150 * PIXEL, 70 * PIXEL
_FLAP, _TAPER = 140 * PIXEL, 30 * PIXEL


def box_for(size: Size, cards: int) -> Size | None:
    """The smallest box that holds the deck. Its `front` is the panel that the lid hinges on."""
    capacity = next((capacity for capacity in _BY_CAPACITY if cards <= capacity), None)
    if size.identity != "PokerDeck" or capacity is None:
        return None
    template = _BY_CAPACITY[capacity]
    xs, ys = ([fold * PIXEL - BLEED for fold in folds] for folds in (template.xs, template.ys))
    cells = {
        "left": (0, 1),
        "front": (1, 1),
        "right": (2, 1),
        "back": (3, 1),
        "top": (1, 0),
        "bottom": (1, 2),
    }
    panels = tuple(
        (name, Rect.around([(xs[x], ys[y]), (xs[x + 1], ys[y + 1])]))
        for name, (x, y) in cells.items()
    )
    width, height = template.width * PIXEL - 2 * BLEED, template.height * PIXEL - 2 * BLEED
    identity = f"PokerTuckBox{capacity}"
    return Size(
        f"tuck-box-{capacity}", width, height, shape="page", identity=identity, panels=panels
    )


def notch(box: Size) -> Rect:
    back = box.areas["back"]
    return Rect(back.centre[0] - _NOTCH_WIDTH / 2, back.y, _NOTCH_WIDTH, _NOTCH_DEPTH)


def die_line(box: Size) -> Outline:
    """The cut round the flat box, clockwise from the top left of its body."""
    left, front, right, back, top, bottom = (panel for _, panel in box.panels)
    thumb, glue = notch(box), min(right.width - _TAPER, _FLAP)

    def dust_flap(start: float, end: float, y: float, out: int) -> Outline:
        taper = _TAPER * -out / 2
        return (
            (start, y),
            (start + taper, y + out * _FLAP),
            (end - taper, y + out * _FLAP),
            (end, y),
        )

    def tuck_flap(start: float, end: float, hinge: float, y: float, out: int) -> Outline:
        tip, corner = y + out * _FLAP, _FLAP * -out
        return (
            (start, hinge),
            (start, y),
            (start, tip, start, tip, start + corner, tip),
            (end - corner, tip),
            (end, tip, end, tip, end, y),
            (end, hinge),
        )

    dip = thumb.y + thumb.height * 4 / 3
    return (
        (left.x, left.y, paths.MOVE),
        *dust_flap(left.x, left.right, left.y, -1),
        *tuck_flap(top.x, top.right, front.y, top.y, -1),
        *dust_flap(right.x, right.right, right.y, -1),
        (thumb.x, thumb.y),
        (thumb.x, dip, thumb.right, dip, thumb.right, thumb.y),
        (back.right, back.y),
        (back.right + glue, back.y + _TAPER),
        (back.right + glue, back.bottom - _TAPER),
        (back.right, back.bottom),
        *dust_flap(right.right, right.x, right.bottom, 1),
        *tuck_flap(bottom.right, bottom.x, front.bottom, bottom.bottom, 1),
        *dust_flap(left.right, left.x, left.bottom, 1),
        paths.CLOSE,
    )


def fold_lines(box: Size) -> Shape:
    left, front, right, back, top, bottom = (panel for _, panel in box.panels)
    return hairlines(
        *(((x, front.y), (x, front.bottom)) for x in (front.x, right.x, back.x, back.right)),
        *(((left.x, y), (right.right, y)) for y in (front.y, front.bottom)),
        *(((front.x, y), (front.right, y)) for y in (top.y, bottom.bottom)),
        dash=FOLD_DASH,
    )


def home_box_page(face: Face, paper: str, credit: str) -> Page:
    height, width = PAPERS[paper]
    cut, folds = die_line(face.size), fold_lines(face.size)
    flat = paths.bounds(cut)
    centred = Matrix.move(width / 2 - flat.centre[0], height / 2 - flat.centre[1])
    # Flaps that run past the vendor's canvas stay white; they are hidden when folded.
    nodes: list[Node] = [
        Group([face.art], clip=cut),
        Shape(cut, None, BLACK, 0.4),
        # The pale line under the dashes shows them on dark art.
        folds._replace(stroke=WHITE.faded(0.5), stroke_width=0.5, dash=()),
        folds._replace(stroke_width=0.4),
    ]
    steps = (
        f"Print on {paper.title()} card at 100%. Cut the solid line, score the dashed ones, "
        "and glue the right-hand flap inside."
    )
    margins = legend(Rect(0, 0, width, height), centred.bounds(flat), paper == "a4", steps, credit)
    return Page(width, height, [Group(nodes, centred), *margins])
