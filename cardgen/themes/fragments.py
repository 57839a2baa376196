"""Pieces of a generated layout, in which a user's headings and values stay words."""

import zlib
from collections.abc import Sequence
from typing import Any

from cardgen.basics.escaping import escape
from cardgen.drawing import BLACK, WHITE, Color
from cardgen.sources.card import Card, identifier
from cardgen.sources.quoting import fixed_text, is_plain_name, template_text, yaml_text
from cardgen.themes.plain_ornaments import COLOURS
from cardgen.themes.roles import Column, colour_named

_DISTINCT = 7  # The first colours are the easiest to tell apart.


def unused_name(name: str, card: Card) -> str:
    while name in card.columns:
        name += "_"
    return name


def reference(column: Column, card: Card) -> str:
    name = identifier(column.name)
    if is_plain_name(name) and card.columns[name] == column.name:
        return name
    return f"card[{template_text(column.name)}]"


def shown_as(column: Column, card: Card, headed: bool = False) -> dict[str, Any]:
    """The pieces of YAML that print one column."""
    value, label = reference(column, card), column.label
    heading = fixed_text(escape(label[:1].upper() + label[1:]).replace("\\-", "-"))
    filled = f"{value} != ''"
    if column.is_title_elsewhere:
        filled += f" and {value} != cardgen.name"
    return {
        "value": value,
        "filled": yaml_text(filled),
        "label": yaml_text(heading) if label else "",
        "labelled": yaml_text(
            f"**{heading}:** {{{{ {value} }}}}" if label else f"{{{{ {value} }}}}"
        ),
        "headed": headed and bool(label),
        "pictures": column.holds_pictures,
    }


def numbered(kinds: list[str]) -> dict[str, int]:
    """A type's look comes from its name, so that sorting or deleting rows seldom changes it."""
    looks = _DISTINCT if len(kinds) <= _DISTINCT else len(COLOURS)
    numbers, free = {}, set[int]()
    for kind in kinds:
        free = free or set(range(looks))
        wish = zlib.crc32(kind.encode())
        numbers[kind] = next(n for step in range(looks) if (n := (wish + step) % looks) in free)
        free.remove(numbers[kind])
    return numbers


def colour_of(kind: str, index: int) -> str:
    """A type called Red is red."""
    if not kind.isalpha() or not (colour := colour_named(kind)):
        return COLOURS[index]
    colour = colour.mix(Color(0.3, 0.3, 0.3), 0.25)
    while colour.contrast(WHITE) < 5:
        colour = colour.mix(BLACK, 0.05)
    return colour.hex


def name_reference(cards: Sequence[Card]) -> str:
    """The name's own cell keeps its line breaks, which `cardgen.name` does not."""
    column, *others = {card.name_column for card in cards}
    return reference(Column(column, ()), cards[0]) if column and not others else "cardgen.name"
