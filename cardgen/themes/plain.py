"""The layout of a deck that has none, written as the plain YAML that a user would write."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template, pass_context

from cardgen.drawing import WHITE, Color
from cardgen.sizes.table import Size
from cardgen.sources.card import Card
from cardgen.sources.quoting import yaml_text
from cardgen.themes.fragments import (
    colour_of,
    name_reference,
    numbered,
    reference,
    shown_as,
    unused_name,
)
from cardgen.themes.plain_ornaments import COLOURS, EMBLEMS
from cardgen.themes.proportions import (
    FLAT_KINDS,
    POKER_AREA,
    SMALLEST_TYPE,
    back_design,
    make_room,
    measures,
    suits_a_frame,
)
from cardgen.themes.roles import Column, Roles

# By the number of characters on the wordiest card.
_TEXT_SIZES = ((60, 13), (140, 11.5), (400, 10.5), (math.inf, 9.5))


def automatic_layouts(cards: Sequence[Card], roles: Roles, size: Size, title: str) -> str:
    """The text of a layout file that suits these cards at this size."""
    card = cards[0]
    if roles.face:
        return _finished_layouts(roles.face, roles, card, size, title)
    names = Column("", [each.name for each in cards])
    framed = suits_a_frame(roles, names, size)
    figure_width = make_room(roles, framed, size, list(card.fields))
    var = {
        name: unused_name(name, card)
        for name in ("colours", "emblems", "accent", "deep", "pale", "length", "picture")
    }
    length = max(map(sum, zip(*(map(len, c.values) for c in _prose(roles)))), default=0)
    has_lists = any("\n- " in value for column in roles.texts for value in column.values)
    shown: dict[str, Any] = {
        role: shown_as(column, card) if isinstance(column, Column) else None
        for role, column in vars(roles).items()
    }
    for role in ("figures", "tags", "texts"):
        shown[role] = [
            shown_as(column, card, roles.headed(column)) for column in getattr(roles, role)
        ]
    if roles.type:
        shown["type"] = shown_as(roles.type, card, roles.type_is_guessed)
    return _template("automatic").render(
        **shown,
        **_colouring(roles, card, var),
        **measures(size),
        **back_design(title, size),
        plain_back=_plain_back(size),
        var=var,
        framed=framed,
        figure_width=figure_width,
        align="center" if length <= 140 and not has_lists else "start",
        text_size=next(points for most, points in _TEXT_SIZES if length <= most),
        title_size=18 if shown["texts"] or names.longest > 24 else 26,
        back_size=22 if roles.back and roles.back.longest <= 48 else 14,
        name=name_reference(cards),
        has_long_names=names.longest > 24,
        **_picture_room(roles, card, size, var["length"]),
    )


def _finished_layouts(face: Column, roles: Roles, card: Card, size: Size, title: str) -> str:
    return _template("finished").render(
        **measures(size),
        **back_design(title, size),
        plain_back=_plain_back(size, is_finished=True),
        face=shown_as(face, card),
        back=shown_as(roles.back, card) if roles.back else None,
    )


def _plain_back(size: Size, is_finished: bool = False) -> str:
    """The layout of the back, for a card that has none of its own."""
    return "none" if size.sides == 1 or (is_finished and size.kind in FLAT_KINDS) else "back"


def _prose(roles: Roles) -> list[Column]:
    return [*roles.texts, *filter(None, [roles.flavour])]


def _colouring(roles: Roles, card: Card, var: dict[str, str]) -> dict[str, Any]:
    accent, emblem = f"'{COLOURS[0]}'", yaml_text(EMBLEMS[0])
    colours: dict[str, str] = {}
    emblems: dict[str, str] = {}
    if roles.type:
        key = f"{reference(roles.type, card)} | string | trim | lower"
        kinds = numbered(sorted({value.lower() for value in roles.type.filled})[:120])
        emblems = {kind: EMBLEMS[number] for kind, number in kinds.items()}
        emblem = yaml_text(f"{{{{ {var['emblems']}.get({key}, '{EMBLEMS[0]}') }}}}")
        if not roles.colour:
            colours = {kind: colour_of(kind, number) for kind, number in kinds.items()}
            accent = f"{var['colours']}.get({key}, '{COLOURS[7]}')"
    if roles.colour:
        accent = f"{reference(roles.colour, card)} or {accent}"
    fixed = not roles.type and not roles.colour
    return {
        "accent": yaml_text(COLOURS[0] if fixed else f"{{{{ {accent} }}}}"),
        "colours": colours,
        "emblems": emblems,
        "emblem": emblem,
        "own_colours": roles.colour and not all(map(_takes_white, roles.colour.filled)),
    }


def _takes_white(colour: str) -> bool:
    return (parsed := Color.parse(colour)).alpha == 1 and parsed.contrast(WHITE) >= 5


def _picture_room(roles: Roles, card: Card, size: Size, length: str) -> dict[str, Any]:
    """`picture` is an expression for the share of a card's height that its words leave free.

    It has only a few steps, so that the cards of a deck still look alike.
    """
    prose = _prose(roles)
    room = 250 - 25 * len(roles.tags) - 25 * max(len(prose) - 1, 0)
    room = round(room * min(size.width * size.height / POKER_AREA, 1))
    text, figures = (
        " ~ ".join(reference(c, card) for c in each) for each in (prose, roles.figures)
    )
    # A typed line break wastes about half a line, and a row of figures three lines.
    terms = [f"({text}) | replace('\\n', ' ' * 20) | length"] if prose else []
    if roles.figures:
        terms.append(f"(90 if {figures} ~ '' else 0)")
    roomy = size.height >= 1.2 * size.width and room >= 60
    steps = [(44, room * 0.4), (34, room * 0.85), (22, room * 1.25)] if roomy else [(26, room)]
    return {
        "length": " + ".join(terms) or "0",
        "picture": "".join(f"{share} if {length} <= {most:.0f} else " for share, most in steps)
        + "0",
        "has_emblem": roomy and size.height >= 200,
    }


@cache
def _template(name: str) -> Template:
    environment = Environment(
        "<%", "%>", "<<<", ">>>", "<#", "#>",
        trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined,
        loader=FileSystemLoader(Path(__file__).parent),
    )  # fmt: skip
    environment.filters |= {
        "key": yaml_text,
        "template": lambda expression: yaml_text(f"{{{{ {expression} }}}}"),
        "points": _points,
        "pt": pass_context(lambda context, amount: _points(amount * context["scale"])),
        "type": pass_context(lambda context, amount: _type_size(amount * context["scale"])),
    }
    return environment.get_template(f"{name}.yaml.jinja")


def _points(amount: float) -> str:
    return f"{round(amount, 1):g}pt"


def _type_size(amount: float) -> str:
    return _points(max(amount, SMALLEST_TYPE))
