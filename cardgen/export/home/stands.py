"""Tents and standees laid flat: a flap, the back upside down, the front, and another flap."""

from dataclasses import replace

from cardgen.drawing import WHITE, Color, Group, Matrix, Node, Rect, Shape, paths
from cardgen.export.home.marks import FOLD_DASH, HAIRLINE, hairlines
from cardgen.export.home.phrases import Phrase
from cardgen.layout.caption import GREY
from cardgen.layout.edition import Edition
from cardgen.layout.face import Face
from cardgen.sizes.size import Size, Stand

_FOLD_WIDTH = 0.5


def laid_flat(part: Edition) -> Edition:
    """Each piece as the one strip that it is folded from. One with no back has its front again."""
    size = part.deck.size
    if not size.stand or size.creases:
        return part
    strip = _strip(size, size.stand)
    designs = [
        replace(
            design,
            front=_flat(design.stacked_front, design.back or design.stacked_front, strip),
            back=None,
            is_sideways=False,
        )
        for design in part.designs
    ]
    return replace(part, deck=replace(part.deck, size=strip), designs=designs)


def how_to_fold(stand: Stand) -> Phrase:
    return Phrase.FOLD_TENT if stand.is_open else Phrase.FOLD_STANDEE


def _strip(size: Size, stand: Stand) -> Size:
    folds = (stand.flap + sides * size.height for sides in range(3))
    creases = tuple(((0.0, y), (size.width, y)) for y in folds)
    return replace(size, height=2 * (size.height + stand.flap), sides=1, own_creases=creases)


def _flat(front: Face, back: Face, strip: Size) -> Face:
    lower = Matrix.move(0, strip.height / 2)
    upper = lower.then(Matrix.turn(180, strip.trim.centre))
    folds = hairlines(*strip.creases, dash=FOLD_DASH)._replace(stroke_width=_FOLD_WIDTH)
    nodes = (
        Group(_half(front, strip), lower),
        Group(_half(back, strip), upper),
        folds._replace(stroke=WHITE, dash=()),  # So that the dashes show on dark art too.
        folds,
        Shape(strip.outline(), None, GREY, 2 * HAIRLINE),  # Scissors cannot follow crop marks.
    )
    return Face(strip, nodes, ())


def _half(face: Face, strip: Size) -> list[Node]:
    """A side, and under it its flap. A tent's flaps are hidden, so they take no ink."""
    size, bleed = face.size, strip.bleed
    side = Rect(bleed.x, 0, bleed.width, size.height)
    flap = Rect(bleed.x, size.height, bleed.width, strip.height / 2 - size.height - bleed.y)
    is_hidden = bool(strip.stand and strip.stand.is_open)
    return [
        Shape(paths.rectangle(flap), WHITE if is_hidden else _colour_of_foot(face)),
        Group(face.to_draw(), clip=paths.rectangle(side)),
    ]


def _colour_of_foot(face: Face) -> Color:
    """That of the last flat colour to run along all of its bottom edge."""
    foot = Rect(0, face.size.height - 1, face.size.width, 1)
    for box in reversed(face.boxes):
        shape = box.node
        if isinstance(shape, Shape) and isinstance(shape.fill, Color) and box.reach.contains(foot):
            return shape.fill
    return WHITE
