"""One picture as a deck: a battle map, at true size and under a grid."""

import re
from pathlib import Path
from typing import Any

from cardgen.basics import limits
from cardgen.basics.findings import InputError, Place
from cardgen.basics.folders import PICTURES
from cardgen.basics.options import check_options
from cardgen.basics.units import INCH, MM, parse_points
from cardgen.sizes.size import Size
from cardgen.sizes.table import parse_size
from cardgen.sources.options import ReadOptions
from cardgen.sources.yaml_file import Document, YamlList, YamlMap

# Those who draw maps put the cells in the name, as in "Crypt [24x18].png".
_CELLS_IN_NAME = re.compile(r"(?<![\d.])(\d\d?) ?[x×] ?(\d\d?)(?!\d)", re.IGNORECASE)
_SHORTEST_SIDE, _SMALLEST_CELL = 10 * MM, 5 * MM
_LEAST_PPI = 100  # A map is seen from across the table.


def is_map(path: Path) -> bool:
    return path.suffix.lower() in PICTURES and not path.is_dir()


def map_document(path: Path, options: ReadOptions) -> Document:
    """The deck file that would print it."""
    place = Place(str(path))

    def placed(**entries: Any) -> YamlMap:
        return YamlMap(entries, dict.fromkeys(entries, place))

    keys = placed(
        cards=YamlList([(placed(name=path.stem, map=path.name), place)]),
        include="battle-map",
        vars=placed(grid=options.grid or "none", cell=f"{_cell(options):.4f}"),
        waive="no-bleed",  # The picture must end at the cut, or it would not be its true size.
    )
    return Document(keys, place)


def map_size(path: Path, options: ReadOptions) -> Size:
    """Lengths never stand for a vendor's board here, whose corners may be cut off."""
    width, height = _sides(path, options)
    if min(width, height) < _SHORTEST_SIDE or max(width, height) > limits.MAP_INCHES * INCH:
        message = f"Each side of a map must be between 10mm and the limit of {limits.MAP_INCHES}in."
        raise InputError("limit", message)
    name = f"{width / INCH:.4g}in x {height / INCH:.4g}in"
    return Size(name, width, height, shape="page", kind="board", sides=1, least_ppi=_LEAST_PPI)


def refuse_grid(path: Path, options: ReadOptions) -> None:
    check_options(options)
    if (options.grid or options.cell) and not is_map(path):
        message = "--grid and --cell are for a map's picture, as in 'cardgen print cave.png'."
        raise InputError("usage", message)


def _sides(path: Path, options: ReadOptions) -> tuple[float, float]:
    if not options.size:
        if not (cells := _CELLS_IN_NAME.search(path.stem)):
            message = "Say how large to print this picture, as in --size 24in,18in."
            raise InputError("usage", message, Place(str(path)))
        return int(cells[1]) * _cell(options), int(cells[2]) * _cell(options)
    try:
        if len(sides := options.size.split(",")) == 2:
            return parse_points(sides[0]), parse_points(sides[1])
        size = parse_size(options.size)
    except ValueError as error:
        raise InputError("bad-value", f"--size: {error}") from None
    return size.width, size.height


def _cell(options: ReadOptions) -> float:
    try:
        cell = parse_points(options.cell or "1in")
    except ValueError as error:
        raise InputError("bad-value", f"--cell: {error}") from None
    if not _SMALLEST_CELL <= cell <= 6 * INCH:
        raise InputError("bad-value", "--cell must be between 5mm and 6in.")
    return cell
