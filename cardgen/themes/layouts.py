"""Writes a theme out for one deck, as the plain YAML that a user would write."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context

from cardgen.basics.folders import DECKS, PICTURES
from cardgen.layout.text.fonts import is_shipped_character
from cardgen.sizes.table import Size
from cardgen.sources.card import Card
from cardgen.sources.quoting import fixed_text, yaml_text
from cardgen.themes import fitting
from cardgen.themes.catalogue import Theme
from cardgen.themes.emblems import full_name, icon_for, icons_by_word
from cardgen.themes.fitting import SMALLEST_TYPE, Fit
from cardgen.themes.fragments import colour_of, name_reference, numbered, reference, shown_as
from cardgen.themes.measuring import lines, widest_word
from cardgen.themes.ornaments import ORNAMENTS
from cardgen.themes.roles import Column, Roles, colour_named

_MOST_KINDS = 120


def theme_box_layouts(theme: Theme, front: Size, title: str) -> str:
    return theme_layouts(theme, [Card("", {})], Roles(), front, title, is_box=True)


def theme_layouts(
    theme: Theme, cards: Sequence[Card], roles: Roles, size: Size, title: str, is_box: bool = False
) -> str:
    card, names = cards[0], [each.name for each in cards]
    fit = fitting.fit_of(theme, roles, names, size)
    roles, body = fit.roles, fitting.body_columns(fit.roles)

    def shown(column: Column | None) -> dict[str, Any] | None:
        return _shown(column, card, roles) if column else None

    single = ("art", "back", "colour", "type", "cost", "id", "flavour")
    return (
        _environment()
        .get_template(f"{theme.name}.yaml.jinja")
        .render(
            **{role: shown(getattr(roles, role)) for role in single},
            figures=[shown(column) for column in roles.figures],
            tags=[shown(column) for column in roles.tags],
            texts=[shown(column) for column in roles.texts],
            body_values=", ".join(reference(column, card) for column in body),
            name=name_reference(cards),
            is_centred=_is_brief(body),
            tags_fit_a_row=_tags_fit_a_row(roles.tags, size, fit),
            picture_endings=sorted(ending.lstrip(".") for ending in PICTURES),
            kinds=_kinds(theme, roles),
            word_icons=icons_by_word(names) if fit.is_framed else {},
            first_emblem=full_name(theme.emblems[0]),
            art_is_optional=theme.paints and _is_painted(roles.art, card),
            columns=card.columns,
            theme=theme,
            is_box=is_box,
            fit=fit,
            size=size,
            scale=fit.scale,
            margins=_margins(size, fit),
            prints_title=_prints_title(title, theme, size, fit),
            is_file_name=title.islower() and " " not in title,
            line_break=fitting.LINE_BREAK,
            least_picture=size.height * fitting.PICTURE_SHARE,
        )
    )


def _shown(column: Column, card: Card, roles: Roles) -> dict[str, Any]:
    is_headed = roles.type_is_guessed if column is roles.type else False
    if any(column is text for text in roles.texts):
        is_headed = roles.headed(column)
    shown = shown_as(column, card, is_headed)
    return shown | {
        "text": shown["labelled"] if is_headed else _template(shown["value"]),
        "icon": icon_for(column.label),
        "longest": column.longest,
        "is_short": len(column.label) <= 16 and column.longest <= 32,
    }


def _template(expression: str) -> str:
    return yaml_text(f"{{{{ {expression} }}}}")


def _is_painted(art: Column | None, card: Card) -> bool:
    """Whether cardgen added the column, so that it is in no cell of the user's."""
    return art is not None and art.name not in card.places


def _is_brief(body: Sequence[Column]) -> bool:
    """A line or two reads well centred. More, or a list, does not."""
    values = (column.values for column in body)
    texts = ["\n".join(each) for each in zip(*values)]
    return all(len(text) <= 130 and "\n- " not in text for text in texts)


def _kinds(theme: Theme, roles: Roles) -> dict[str, tuple[str, str]]:
    """Each type's colour and emblem."""
    kinds = sorted({value.lower() for value in roles.type.filled}) if roles.type else []
    looks = {}
    for kind, number in numbered(kinds[:_MOST_KINDS]).items():
        colour = theme.colours[number % len(theme.colours)]
        if kind.isalpha() and colour_named(kind):
            colour = colour_of(kind, number)
        emblem = icon_for(kind) or full_name(theme.emblems[number % len(theme.emblems)])
        looks[kind] = colour, emblem
    return looks


def _margins(size: Size, fit: Fit) -> tuple[float, float]:
    """How far inside the safe box centred text stays, across and down."""
    safe = size.safe
    if size.shape == "circle":
        return safe.width * 0.11, safe.height * 0.19
    if size.shape == "hex":
        wide, tall = (0.18, 0.22) if size.width > size.height else (0.02, 0.27)
        return safe.width * wide, safe.height * tall
    if fit.scale > 0.9:
        return 9 * fit.scale, 14 * fit.scale
    return 3 * fit.scale, (9 if fit.is_roomy else 4) * fit.scale


def _tags_fit_a_row(tags: Sequence[Column], size: Size, fit: Fit) -> bool:
    """A row cannot break a word or a tag across cards, as a paragraph can."""
    texts = [text for column in tags for text in (f"{column.label}:", *set(column.filled))]
    widest = widest_word(texts, fit.text_font) * max(8.3 * fit.scale, SMALLEST_TYPE)
    is_brief = all(len(text) <= 48 for text in texts)
    return fit.scale >= 0.45 and is_brief and widest < size.safe.width * 0.44


def _prints_title(title: str, theme: Theme, size: Size, fit: Fit) -> bool:
    """Whether the deck's name suits the back and the box. If not, they show an emblem alone."""
    words = title.replace("_", " ").upper()
    measure = size.safe.width * 0.68 / 9
    printable = all(map(is_shipped_character, "".join(words.split())))
    narrow = widest_word([words], theme.title_font) <= measure
    brief = 0 < lines(words, theme.title_font, measure) <= 3 and len(words) <= 32
    return fit.is_roomy and printable and narrow and brief


@cache
def _environment() -> Environment:
    environment = Environment(
        "<%", "%>", "${", "}", "<#", "#>",
        trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined,
        loader=FileSystemLoader(DECKS / "themes"),
    )  # fmt: skip
    environment.filters |= {
        "quoted": yaml_text,
        "template": _template,
        "fixed": fixed_text,
    }
    environment.globals |= {
        **ORNAMENTS,
        "points": _points,
        "pt": pass_context(lambda context, amount: _points(amount * context["scale"])),
        "em": pass_context(lambda context, amount: _type_size(amount * context["scale"])),
    }
    return environment


def _points(amount: float) -> str:
    return f"{round(amount, 1):g}pt"


def _type_size(amount: float) -> str:
    return _points(max(amount, SMALLEST_TYPE))
