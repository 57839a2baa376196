"""A box to cut and fold at home."""

from collections.abc import Iterator

from cardgen.basics.units import MM
from cardgen.drawing import BLACK, WHITE, Group, Matrix, Node, Shape, paths
from cardgen.export.home.grid import leaves_room
from cardgen.export.home.marks import FOLD_DASH
from cardgen.export.home.phrases import Phrase
from cardgen.export.home.printer import Printer
from cardgen.export.home.sheets import MarginText, PaperSheet
from cardgen.export.home.tiling import LargePiece, tiled_sheets
from cardgen.layout.face import Face
from cardgen.sizes.boxes import die_line, folds_of

_CLEARANCE = 2 * MM  # How much narrower than its lid a base is, across its shorter side.


def box_sheets(part: str, face: Face, base: Face | None, printer: Printer) -> Iterator[PaperSheet]:
    """A tuck box, or the lid and then the base of a box in two pieces."""
    size = face.size
    if not size.is_two_piece:
        yield from _sheets(part, Phrase.TUCK_BOX, face, printer)
        return
    yield from _sheets(part, Phrase.LID, face, printer)
    base = base or Face(size.reverse, (), ())
    # A vendor's base is smaller than its lid by the thickness of chipboard, and this is card.
    outer, inner = size.areas["front"][2:], base.size.areas["front"][2:]
    scale = min((lid - _CLEARANCE) / own for lid, own in zip(outer, inner))
    yield from _sheets(part, Phrase.BASE, base, printer, scale)


def _sheets(
    part: str, name: Phrase, face: Face, printer: Printer, scale: float = 1
) -> list[PaperSheet]:
    cut, folds = die_line(face.size), Shape(folds_of(face.size), None, BLACK, 0.4, FOLD_DASH, cap=0)
    # Flaps that run past the vendor's canvas stay white; they are hidden when folded.
    nodes: list[Node] = [
        Group([face.art], clip=cut),
        Shape(cut, None, BLACK, 0.4),
        # The pale line under the dashes shows them on dark art.
        folds._replace(stroke=WHITE.faded(0.5), stroke_width=0.5, dash=()),
        folds,
    ]
    scaled, label = Matrix.scale(scale), printer.say(name)
    flat = scaled.bounds(paths.bounds(cut))
    for paper in (printer.sheet.landscape, printer.sheet.portrait):
        if leaves_room(paper, flat.width, flat.height):
            centred = Matrix.move(*(to - at for to, at in zip(paper.centre, flat.centre)))
            steps = Phrase.GLUE_TABS if face.size.is_two_piece else Phrase.GLUE_FLAP
            advice, matrix = printer.say(steps, paper=printer.sheet.label), scaled.then(centred)
            margin, cuts = MarginText(centred.bounds(flat), advice, label), [(face.size, matrix)]
            return [PaperSheet(paper, (part,), [Group(nodes, matrix)], margin=margin, cuts=cuts)]
    return tiled_sheets(LargePiece(part, label, [Group(nodes, scaled)], flat), printer)
