"""Which tuck box a deck takes, and where a box or any other piece is cut and folded."""

from cardgen.basics.units import PIXEL
from cardgen.drawing import Outline, Point, Rect, paths
from cardgen.drawing.paths import Curve, Line, MoveTo
from cardgen.sizes.size import Size
from cardgen.sizes.table import named_sizes

PANEL_MARGIN = 37 * PIXEL
_NOTCH_WIDTH, _NOTCH_DEPTH = 150 * PIXEL, 70 * PIXEL
_FLAP, _TAPER = 140 * PIXEL, 30 * PIXEL
_PANELS = ("left", "front", "right", "back", "top", "bottom")
# From a deck's product to the start of its boxes' names.
_TUCK_BOXES = {
    "PokerDeck": "poker",
    "EuroPokerDeck": "poker",
    "TradingDeck": "poker",
    "BridgeDeck": "bridge",
    "USGameDeck": "bridge",
    "TarotDeck": "tarot",
    "JumboDeck": "jumbo",
    "SquareDeck": "square",
}


def tuck_boxes(size: Size) -> list[Size]:
    """Those made for cards of this size, smallest first."""
    start = _TUCK_BOXES.get(size.identity or "")
    return [box for box in named_sizes().values() if start and box.name.startswith(f"{start}-tuck")]


def box_for(size: Size, cards: int) -> Size | None:
    """The smallest box that holds the deck. Its `front` is the panel that the lid hinges on."""
    return next((box for box in tuck_boxes(size) if cards <= (box.holds or 0)), None)


def notch(box: Size) -> Rect:
    """Where a tuck box is cut away for a thumb."""
    back = box.areas["back"]
    return Rect(back.centre[0] - _NOTCH_WIDTH / 2, back.y, _NOTCH_WIDTH, _NOTCH_DEPTH)


def die_line(size: Size) -> Outline:
    """The cut round a piece, with its curves, or round a box that lies flat."""
    if not size.panels:
        return size.cut or size.outline()
    return _tray(size) if size.is_two_piece else _tuck_box(size)


def safe_zones(size: Size, slack: float = 0) -> list[Outline]:
    """Where text is safe: on a box, each panel has its own."""
    if size.panels:
        return [paths.rectangle(panel.grown(slack - PANEL_MARGIN)) for _, panel in size.panels]
    if size.is_thick:
        return [paths.rectangle(size.safe.grown(slack))]
    return [size.outline(size.margin - slack)]


def folds_of(size: Size) -> Outline:
    lines = _box_folds(size) if size.panels else size.creases
    return tuple(segment for line in lines for segment in paths.polyline(line))


def _box_folds(box: Size) -> list[tuple[Point, Point]]:
    left, front, right, back, top, bottom = (box.areas[name] for name in _PANELS)
    if box.is_two_piece:
        return [
            *(((x, top.y), (x, bottom.bottom)) for x in (front.x, front.right)),
            *(((front.x, y), (front.right, y)) for y in (front.y, front.bottom)),
        ]
    return [
        *(((x, front.y), (x, front.bottom)) for x in (front.x, right.x, back.x, back.right)),
        *(((left.x, y), (right.right, y)) for y in (front.y, front.bottom)),
        *(((front.x, y), (front.right, y)) for y in (top.y, bottom.bottom)),
    ]


def _tray(box: Size) -> Outline:
    """A lid or base: a cross, with a tab at each end of the upper and lower walls."""
    left, front, right, _, top, bottom = (box.areas[name] for name in _PANELS)

    def wall(start: float, end: float, fold: float, rim: float, reach: float) -> Outline:
        taper = _TAPER if rim > fold else -_TAPER
        return (
            Line(start, fold),
            Line(start - reach, fold + taper),
            Line(start - reach, rim - taper),
            Line(start, rim),
            Line(end, rim),
            Line(end + reach, rim - taper),
            Line(end + reach, fold + taper),
            Line(end, fold),
        )

    return (
        MoveTo(left.x, left.y),
        *wall(front.x, front.right, front.y, top.y, _FLAP),
        Line(right.right, right.y),
        Line(right.right, right.bottom),
        *wall(front.right, front.x, front.bottom, bottom.bottom, -_FLAP),
        Line(left.x, left.bottom),
        paths.CLOSE,
    )


def _tuck_box(box: Size) -> Outline:
    left, front, right, back, top, bottom = (box.areas[name] for name in _PANELS)
    thumb, glue = notch(box), min(right.width - _TAPER, _FLAP)

    def dust_flap(start: float, end: float, y: float, out: int) -> Outline:
        taper = _TAPER * -out / 2
        return (
            Line(start, y),
            Line(start + taper, y + out * _FLAP),
            Line(end - taper, y + out * _FLAP),
            Line(end, y),
        )

    def tuck_flap(start: float, end: float, hinge: float, y: float, out: int) -> Outline:
        tip, corner = y + out * _FLAP, _FLAP * -out
        return (
            Line(start, hinge),
            Line(start, y),
            Curve(start, tip, start, tip, start + corner, tip),
            Line(end - corner, tip),
            Curve(end, tip, end, tip, end, y),
            Line(end, hinge),
        )

    dip = thumb.y + thumb.height * 4 / 3
    return (
        MoveTo(left.x, left.y),
        *dust_flap(left.x, left.right, left.y, -1),
        *tuck_flap(top.x, top.right, front.y, top.y, -1),
        *dust_flap(right.x, right.right, right.y, -1),
        Line(thumb.x, thumb.y),
        Curve(thumb.x, dip, thumb.right, dip, thumb.right, thumb.y),
        Line(back.right, back.y),
        Line(back.right + glue, back.y + _TAPER),
        Line(back.right + glue, back.bottom - _TAPER),
        Line(back.right, back.bottom),
        *dust_flap(right.right, right.x, right.bottom, 1),
        *tuck_flap(bottom.right, bottom.x, front.bottom, bottom.bottom, 1),
        *dust_flap(left.right, left.x, left.bottom, 1),
        paths.CLOSE,
    )
