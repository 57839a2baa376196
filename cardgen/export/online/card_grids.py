"""Gapless grids of trimmed cards, which a table cuts up again."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.basics.units import PIXEL
from cardgen.drawing import Group, Matrix, Rect, paths
from cardgen.export.images import LONGEST_SIDE, Images
from cardgen.layout.edition import Edition
from cardgen.layout.face import Design, Face
from cardgen.sizes.size import Size

_COLUMNS, _ROWS = 10, 7


class CardGrid(NamedTuple):
    """A grid's files, `faces` and `back`. With `own_backs`, `back` is a matching grid."""

    designs: Sequence[Design]
    columns: int
    rows: int
    faces: str
    back: str
    own_backs: bool


def add_sheets(
    images: Images, part: Edition, designs: Sequence[Design], numbers: Iterator[int], turn: int = 0
) -> list[CardGrid]:
    """Each sheet takes the next of `numbers` for its files. `turn` turns every card on it."""
    sheets = []
    for start in range(0, len(designs), _COLUMNS * _ROWS):
        batch, number = designs[start : start + _COLUMNS * _ROWS], next(numbers)
        columns, rows = _grid(len(batch), Matrix.turn(turn).bounds(part.deck.size.trim))
        fronts = [design.stacked_front for design in batch]
        faces = images.add(f"faces-{number}.png", _sheet(fronts, columns, rows, turn))
        backs = [part.back_of(design) for design in batch]
        own_backs = len({back.digest for back in backs}) > 1
        if own_backs:
            back = images.add(f"backs-{number}.png", _sheet(backs, columns, rows, turn))
        else:
            back = images.add(f"back-{number}.png", _sheet(backs[:1], 1, 1, turn))
        sheets.append(CardGrid(batch, columns, rows, faces, back, own_backs))
    return sheets


def _grid(cards: int, card: Rect) -> tuple[int, int]:
    """The columns and rows that leave the cards largest. Tabletop Simulator wants two of each."""
    grids = [(across, max(2, math.ceil(cards / across))) for across in range(2, _COLUMNS + 1)]
    return min(
        (grid for grid in grids if grid[1] <= _ROWS),
        key=lambda grid: max(grid[0] * card.width, grid[1] * card.height),
    )


def _sheet(faces: Sequence[Face], columns: int, rows: int, turn: int) -> Face:
    turned = Matrix.turn(turn)
    card = turned.bounds(faces[0].size.trim)
    scale = min(1, LONGEST_SIDE * PIXEL / max(columns * card.width, rows * card.height))
    # Cells of whole pixels, so that no card shows a line of its neighbour.
    width, height = (int(side * scale / PIXEL + 1e-6) * PIXEL for side in (card.width, card.height))
    nodes = []
    for index, face in enumerate(faces):
        cell = Rect(index % columns * width, index // columns * height, width, height)
        placed = Group((face.art,), turned.then(Matrix.onto(card, cell)))
        nodes.append(Group((placed,), clip=paths.rectangle(cell.grown(-0.01))))
    return Face(Size("sheet", columns * width, rows * height, 0, 0), tuple(nodes), ())
