"""What a theme has room for, at one size and with one deck's words.

A theme has three fronts. `card` has a picture, which gives way as the text grows. `wordy` gives
all its room to text. `simple` centres everything, for a card that has little but a name, or whose
name no title bar could hold. The last two continue on further cards if they must.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardgen.sizes.table import Size
from cardgen.themes.catalogue import Theme
from cardgen.themes.measuring import ems, lines, widest_word
from cardgen.themes.roles import Column, Roles

SMALLEST_TYPE = 6.5
LINE_BREAK = 20  # What a break adds to a card's length, in characters.
PICTURE_SHARE = 0.18  # The least of a card's height that a picture is given.
_POKER_AREA = 180 * 252
_FAIR_SIZE = 120  # Points across: a mini card is just over it.
_SMALLEST_TITLE = 7.0
_LABEL_FONT, _NARROW_FONT = "Alegreya Sans Bold", "Alegreya Sans"
_MOST_EXCEPTIONS = 60


@dataclass(frozen=True)
class Fit:
    """`longest` is the most text that a `card` holds. `awkward` are the names that need `simple`.

    `roles` are the deck's, but for those that had no room and print as words.
    """

    roles: Roles
    scale: float
    text_font: str
    is_roomy: bool
    is_framed: bool = False
    title_height: float = 0
    figure_width: float = 0
    longest: int = 0
    awkward: Sequence[str] = ()
    cost_is_labelled: bool = False


def scale_of(size: Size) -> float:
    """1 for a poker card."""
    scale = math.sqrt(size.width * size.height / _POKER_AREA)
    scale = min(scale, min(size.width, size.height) / 156)
    return scale * 0.75 if size.shape in ("circle", "hex") else scale


def fit_of(theme: Theme, roles: Roles, names: Sequence[str], size: Size) -> Fit:
    scale = scale_of(size)
    is_roomy = size.shape not in ("circle", "hex") and min(size.width, size.height) >= _FAIR_SIZE
    # Small cards are already at the smallest type, so only the narrowest font will do.
    font = theme.text_font if scale > 0.9 else _NARROW_FONT
    unframed = Fit(_as_words(roles), scale, font, is_roomy)
    has_body = roles.cost or roles.figures or roles.tags or roles.texts or roles.flavour
    if not (is_roomy and (has_body or roles.art) and any(names)):
        return unframed
    label_width = _seal_label_width(theme, roles, scale)
    if label_width:
        roles = replace(roles, cost=roles.figures[0], figures=[])
    roles, figure_width = _with_figures_placed(theme, roles, size)
    title_width = size.safe.width - (44 if roles.cost else 18) * scale - label_width
    measure = title_width / _SMALLEST_TITLE
    titles = [name.upper() if theme.title_in_capitals else name for name in names]
    depths = [_title_lines(title, theme.title_font, measure) for title in titles]
    width = size.safe.width - 2 * theme.side * scale
    bodies = [_blocks(roles, index) for index in range(len(names))]
    kinds = roles.type.values if roles.type else [""] * len(names)
    kind_label = roles.type.label if roles.type and roles.type_is_guessed else ""
    awkward = {
        name
        for name, depth, body, kind in zip(names, depths, bodies, kinds)
        if depth > 3
        or widest_word(body, font) * max(7 * scale, SMALLEST_TYPE) > width - 6 * scale
        or _label_width(f"{kind_label} {kind}", scale) > min(title_width, width - 24 * scale)
    }
    if len(awkward) > min(len(names) / 2, _MOST_EXCEPTIONS):
        return unframed
    deepest = max(depth for depth in depths if depth <= 3)
    title_height = max(23 * scale, deepest * _SMALLEST_TITLE + 5.5 * scale)
    height = size.safe.height - title_height - theme.trim * scale - size.height * PICTURE_SHARE
    if roles.figures:
        height -= 24 * scale + 8
    if roles.id:
        height -= 9 * max(scale, 1)
    plain = [body for name, body in zip(names, bodies) if name not in awkward]
    longest = _longest_that_fits(plain, font, width, height, scale)
    return replace(
        unframed,
        roles=roles,
        is_framed=True,
        title_height=title_height,
        figure_width=figure_width,
        longest=longest,
        awkward=sorted(awkward),
        cost_is_labelled=bool(label_width),
    )


def _seal_label_width(theme: Theme, roles: Roles, scale: float) -> float:
    """A spell's level goes where a cost would, beside its heading. 0 where none does."""
    if not theme.seals_a_lone_figure or roles.cost or len(roles.figures) != 1:
        return 0
    (figure,) = roles.figures
    if not 0 < len(figure.label) <= 7 or not _fits_a_disc(figure, theme, scale):
        return 0
    return _label_width(figure.label, scale) * 1.1 + 4 * scale


def _fits_a_disc(column: Column, theme: Theme, scale: float) -> bool:
    return _widest(column.filled, theme) * SMALLEST_TYPE <= 17 * scale


def _title_lines(title: str, font: str, measure: float) -> float:
    return math.inf if widest_word([title], font) > measure else lines(title, font, measure)


def _label_width(text: str, scale: float) -> float:
    """In tracked capitals, at the size that a label may shrink to."""
    return (ems(text.upper(), _LABEL_FONT) * 1.1 + 0.05 * len(text)) * max(6 * scale, SMALLEST_TYPE)


def _as_words(roles: Roles) -> Roles:
    cost = [roles.cost] if roles.cost else []
    return replace(roles, cost=None, figures=[], tags=[*cost, *roles.figures, *roles.tags])


def _with_figures_placed(theme: Theme, roles: Roles, size: Size) -> tuple[Roles, float]:
    """Figures that no badge could hold become words. Gives the width of a badge."""
    scale, figures, cost = scale_of(size), list(roles.figures), roles.cost
    if cost and not _fits_a_disc(cost, theme, scale):
        figures, cost = [cost, *figures], None
    if not figures:
        return roles, 0
    room = size.safe.width / len(figures) - 3 * scale
    words = [word for column in figures for word in column.label.split()]
    label = max((_label_width(word, scale) for word in words), default=0)
    digits = _widest([value for column in figures for value in column.filled], theme)
    needed = max(label + 2 * scale, (digits * 10 + 8) * scale, 25 * scale)
    if needed > room or any(_label_width(c.label, scale) > 1.3 * room for c in figures):
        return replace(roles, cost=cost, figures=[], tags=[*figures, *roles.tags]), 0
    whole = max(_label_width(column.label, scale) for column in figures)
    return replace(roles, cost=cost, figures=figures), min(room, max(needed, whole, 36 * scale))


def _widest(values: Sequence[str], theme: Theme) -> float:
    return max(ems(value, theme.title_font) for value in set(values))


def body_columns(roles: Roles) -> list[Column]:
    return [*roles.tags, *roles.texts, *filter(None, [roles.flavour])]


def _blocks(roles: Roles, index: int) -> list[str]:
    """One card's paragraphs. In each, a tab parts any heading from the value."""
    bare = [roles.flavour, *(column for column in roles.texts if not roles.headed(column))]
    blocks = []
    for column in body_columns(roles):
        heading = "" if any(column is each for each in bare) else f"{column.label}:"
        if value := column.values[index]:
            blocks.append(f"{heading}\t{value}")
    return blocks


def _longest_that_fits(
    bodies: Sequence[list[str]], font: str, width: float, height: float, scale: float
) -> int:
    """A length, counted as the layout counts it, below that of every card that needs more room."""
    size = max(7.6 * scale, SMALLEST_TYPE)
    rows = height / (size * 1.15)
    longest = round(rows * width / size / 0.42)
    for blocks in bodies:
        values = "\n".join(block.partition("\t")[2] for block in blocks)
        length = len(values) + (LINE_BREAK - 1) * values.count("\n")
        if length - 4 <= longest:
            needed = sum(lines(block, font, width / size - 0.5) for block in blocks)
            if needed + 0.45 * values.count("\n") > rows:
                longest = length - 5
    return longest
