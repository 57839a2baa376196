"""What the automatic layout has room for at each size."""

import math
import zlib
from collections.abc import Iterable
from typing import Any

from cardgen.drawing import BLACK, WHITE, Color
from cardgen.layout.text.fonts import bold_width, is_shipped_character
from cardgen.sizes.table import Size
from cardgen.themes.plain_ornaments import COLOURS, EMBLEMS, lattice
from cardgen.themes.roles import Column, Roles

FLAT_KINDS = ("board", "mat", "tile")
SMALLEST_TYPE = 6.5
POKER_AREA = 180 * 252
_FAIR_SIZE = 120  # Points across: a mini card is just over it.
_LONGEST_LABEL = 40


def _scale_of(size: Size) -> float:
    """1 for a poker card."""
    scale = math.sqrt(size.width * size.height / POKER_AREA)
    scale = min(scale, min(size.width, size.height) / 156)
    return scale * (0.75 if size.shape in ("circle", "hex") else 1)


def _widest_word(texts: Iterable[str]) -> float:
    """In points, at the smallest type."""
    words = {word for text in texts for word in text.split()}
    return max(map(bold_width, words), default=0) * SMALLEST_TYPE


def suits_a_frame(roles: Roles, names: Column, size: Size) -> bool:
    """A title band needs a fair-sized oblong card, short names, and something to put below it."""
    if size.shape in ("circle", "hex") or min(size.width, size.height) < _FAIR_SIZE:
        return False
    more = roles.art or roles.cost or roles.figures or roles.tags or roles.texts or roles.flavour
    if not (more and names.filled and names.is_shorter_than(60)):
        return False
    words = [*names.values, *map(str.upper, roles.type.filled if roles.type else ())]
    return _widest_word(words) * 1.15 <= size.safe.width - 36 * _scale_of(size)


def make_room(roles: Roles, framed: bool, size: Size, order: list[str]) -> float:
    """Turns the figures that have no place of their own into tags. Gives the width of a tile."""
    width, scale = 0.0, _scale_of(size)
    if roles.cost and (not framed or _widest_word(roles.cost.filled) > 20 * scale):
        roles.figures, roles.cost = [roles.cost, *roles.figures], None
    if framed and roles.figures:
        labels = _widest_word(column.label.upper() for column in roles.figures) + 2
        digits = _widest_word(v.replace(" ", "_") for c in roles.figures for v in c.filled)
        needed = max(labels * max(scale, 1), digits * 1.8 * scale + 2)
        room = (size.safe.width - 2 * scale) / len(roles.figures) - 4 * scale
        brief = all(len(column.label) <= 20 for column in roles.figures)
        if brief and max(needed + 1, 24 * scale) <= room:
            width = math.floor(min(room, max(needed * 1.15, 44 * scale)))
    if not width:
        roles.tags, roles.figures = roles.tags + roles.figures, []
    roles.tags.sort(key=lambda column: order.index(column.name))
    # A tag cannot break across cards, so where one might not fit, all are set as text.
    words = (text for column in roles.tags for text in (f"{column.label}:", *column.filled))
    room = size.safe.width - 2 * _margins(size)[0] - 10 * scale
    wordy = any(len(column.label) > _LONGEST_LABEL for column in roles.tags)
    if wordy or _widest_word(words) > room or scale < 0.45:
        roles.texts, roles.tags = roles.tags + roles.texts, []
    return width


def _margins(size: Size) -> tuple[float, float]:
    """How far inside the safe box the centred design's text stays, across and down."""
    safe, scale = size.safe, _scale_of(size)
    if size.shape == "circle":
        return safe.width * 0.11, safe.height * 0.19
    if size.shape == "hex":
        wide, tall = (0.18, 0.22) if size.width > size.height else (0.02, 0.27)
        return safe.width * wide, safe.height * tall
    return 3 * scale, (14 if min(size.width, size.height) >= _FAIR_SIZE else 6) * scale


def measures(size: Size) -> dict[str, Any]:
    safe, scale = size.safe, _scale_of(size)
    across, down = _margins(size)
    top = size.margin + down
    inside = f"left: {across:.1f}pt, right: {across:.1f}pt, top: {down:.1f}pt, bottom: {down:.1f}pt"
    return {
        "scale": scale,
        "floor": f"{max(SMALLEST_TYPE, round(8 * scale, 1)):g}pt",
        "edge": size.bleed_across + size.margin + 3 * scale,
        "edge_down": size.bleed_down + size.margin,
        "inside": f"{{in: safe, {inside}}}",
        "band_height": size.bleed_down + max(top - 6 * scale, size.margin + 0.2),
        "art_height": (safe.height - 2 * down) * 0.45,
        "emblem_scale": min(size.height, 1.6 * size.width) * 0.0066,
    }


def back_design(title: str, size: Size) -> dict[str, Any]:
    scale = _scale_of(size)
    # From the letters alone, so that `cardgen new` keeps the backs that are already printed.
    letters = "".join(filter(str.isalnum, title.casefold()))
    colour = Color.parse(COLOURS[zlib.crc32(letters.encode()) % len(COLOURS)]).mix(BLACK, 0.5)
    width = size.safe.width * (0.84 if size.shape in ("rounded", "page") else 0.72)
    height = min(74 * scale, size.safe.height * 0.5)
    per_line = (width - 16 * scale) / (SMALLEST_TYPE * 0.8)
    lines = (height - 14 * scale) // (SMALLEST_TYPE * 1.1)
    words = title.replace("_", " ").split()
    fits = words and max(map(len, words)) <= per_line and len(title) <= per_line * lines * 0.5
    printable = all(is_shipped_character(character) for character in "".join(words))
    diamond = 26 * max(scale, 0.4)
    return {
        "back_colour": colour.hex,
        "ornament_colour": colour.mix(WHITE, 0.2).hex,
        "lattice": lattice(
            round(size.bleed.width / diamond), round(size.bleed.height / diamond / 1.4)
        ),
        "plate": (width, height) if fits and printable else None,
        "from_file_name": title.islower() and " " not in title,
        "short": min(size.width, size.height),
        "star": EMBLEMS[0],
    }
