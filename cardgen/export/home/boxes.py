"""A box to cut and fold at home."""

from collections.abc import Iterator

from cardgen.basics.units import MM
from cardgen.drawing import BLACK, WHITE, Group, Matrix, Node, Shape, paths
from cardgen.export.home.grid import leaves_room
from cardgen.export.home.marks import FOLD_DASH, hairlines
from cardgen.export.home.phrases import Phrase
from cardgen.export.home.printer import Printer
from cardgen.export.home.sheets import MarginText, PaperSheet
from cardgen.export.home.tiling import LargePiece, tiled_sheets
from cardgen.layout.face import Face
from cardgen.sizes.boxes import box_folds, die_line
from cardgen.sizes.table import Size

_CLEARANCE = 2 * MM  # How much narrower than its lid a base is, across its shorter side.


def fold_lines(box: Size) -> Shape:
    return hairlines(*box_folds(box), dash=FOLD_DASH)


def box_sheets(part: str, face: Face, base: Face | None, printer: Printer) -> Iterator[PaperSheet]:
    """A tuck box, or the lid and then the base of a box in two pieces."""
    size, paper = face.size, printer.sheet.label
    if not size.is_two_piece:
        steps = printer.say(Phrase.GLUE_FLAP, paper=paper)
        yield from _sheets(_flat(part, printer.say(Phrase.TUCK_BOX), face), steps, printer)
        return
    steps = printer.say(Phrase.GLUE_TABS, paper=paper)
    yield from _sheets(_flat(part, printer.say(Phrase.LID), face), steps, printer)
    middle = size.areas["front"]
    scale = 1 - _CLEARANCE / min(middle.width, middle.height)
    smaller = _flat(part, printer.say(Phrase.BASE), base or Face(size, (), ()), scale)
    yield from _sheets(smaller, steps, printer)


def _flat(part: str, name: str, face: Face, scale: float = 1) -> LargePiece:
    cut, folds = die_line(face.size), fold_lines(face.size)
    # Flaps that run past the vendor's canvas stay white; they are hidden when folded.
    nodes: list[Node] = [
        Group([face.art], clip=cut),
        Shape(cut, None, BLACK, 0.4),
        # The pale line under the dashes shows them on dark art.
        folds._replace(stroke=WHITE.faded(0.5), stroke_width=0.5, dash=()),
        folds._replace(stroke_width=0.4),
    ]
    matrix = Matrix.scale(scale)
    return LargePiece(part, name, [Group(nodes, matrix)], matrix.bounds(paths.bounds(cut)))


def _sheets(box: LargePiece, steps: str, printer: Printer) -> list[PaperSheet]:
    flat = box.trim
    for paper in (printer.sheet.landscape, printer.sheet.portrait):
        if leaves_room(paper, flat.width, flat.height):
            x, y = paper.centre
            centred = Matrix.move(x - flat.centre[0], y - flat.centre[1])
            margin = MarginText(centred.bounds(flat), steps, box.name)
            return [PaperSheet(paper, (box.part,), [Group(box.nodes, centred)], margin=margin)]
    return tiled_sheets(box, printer)
