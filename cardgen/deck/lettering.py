"""The schema of how text is set and aligned."""

from typing import Annotated, Any

from cardgen.deck import properties as read
from cardgen.deck import text_effects
from cardgen.deck.element_basics import Colour, Flag, LetterColour, Names, Sides, TypeSize
from cardgen.deck.properties import Kind, choice, number
from cardgen.sources.validate import Schema


def _reminders(value: Any) -> bool | str:
    word = choice("true", "false", "yes", "no", "if-room").read(value)
    return word if word == "if-room" else read.flag(word)


class Lettering(Schema):
    """Text. Set on a container, these pass to everything in it."""

    font: Annotated[Any, Kind("name or list", read.names)] = None
    """A family or a font file; a list is tried in order. Alegreya Sans unless given."""
    size: TypeSize = None
    """9pt unless given."""
    min_size: TypeSize = None
    """The floor that text may shrink to: 6.5pt unless given, and never above `size`."""
    color: LetterColour = None
    """The colour of text, and of `currentColor` in an SVG."""
    icon_color: Colour = None
    """The colour of icons, where it differs."""
    weight: Annotated[Any, Kind("`regular`, `medium`, `bold` or 1 to 1000", read.weight)] = None
    """How bold it is: the nearest that the family has."""
    italic: Flag = None
    """Slants it. Markup's `*italic*` then sets upright."""
    underline: Flag = None
    """Rules a line under it."""
    leading: Annotated[Any, number(0.6, 5)] = None
    """Line height as a multiple of the size: 1.2 unless given."""
    paragraph_gap: Annotated[Any, number(0, 5)] = None
    """Extra space at a typed line break, as a multiple of the size: 0.25 unless given."""
    tracking: Annotated[Any, number(-0.2, 2)] = None
    """Extra space between letters, as a multiple of the size."""
    case: Annotated[Any, choice("as-typed", "upper", "lower", "small-caps")] = None
    """Small caps need a font that has them."""
    features: Names = None
    """OpenType features, such as `tnum` or `-liga`. Kerning and lining figures are on."""
    wrap: Annotated[Any, choice("words", "balance", "phrases", "none")] = None
    """`balance` evens out the lines; `phrases` also ends them where the sense pauses; `none`
    breaks only where typed."""
    even_spaces: Flag = None
    """Opens the spaces before figures, which look narrower than those between letters."""
    hyphenate: Flag = None
    """Breaks words at the ends of lines, by the dictionary of `lang`."""
    lang: Annotated[Any, Kind("language tag", text_effects.language)] = None
    """The text's language, where it is not the deck's."""
    outline: Annotated[Any, Kind("width and colour, or `none`", text_effects.outline)] = None
    """A line round each letter, such as `1pt black`. A percentage is of the size."""
    shadow: Annotated[Any, Kind("x, y, blur and colour, or `none`", text_effects.shadow)] = None
    """Such as `1pt 1pt 2pt black`. A percentage is of the size."""
    markup: Flag = None
    """False prints asterisks, colons and backslashes as typed."""
    keywords: Flag = None
    """False leaves the deck's [keywords](rules-text.md#keywords) plain, as flavour text wants."""
    reminders: Annotated[Any, Kind("true, false or `if-room`", _reminders)] = None
    """Whether keywords bring their reminders. `if-room` drops them before the text shrinks."""


class Aligned(Schema):
    """Text and containers."""

    align: Annotated[Any, choice("left", "center", "right", "start", "end", "justify")] = None
    """Where the content sits across the box. `start` is the side that the text is read from, and
    `justify` fills its lines. In a column, children fill the width unless given."""
    valign: Annotated[Any, choice("top", "middle", "bottom")] = None
    """Where the content sits down the box. In a row, children fill the height unless given."""
    padding: Sides = None
    """Space inside the box: all round, [down, across], or [top, right, bottom, left]."""
