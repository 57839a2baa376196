"""The schema of a layout's elements. The reference in docs/ is generated from it."""

from typing import Annotated, Any, Literal

from pydantic import Field

from cardgen.deck import properties as read
from cardgen.deck.properties import Kind, choice, number
from cardgen.deck.validate import Schema
from cardgen.layout.templates.values import as_text

Anything = Annotated[Any, Kind("any", lambda value: value)]
Words = Annotated[Any, Kind("text", as_text)]
Flag = Annotated[Any, Kind("true or false", read.flag)]
Points = Annotated[Any, Kind("length", read.points)]
Extent = Annotated[Any, Kind("length or `auto`", read.extent)]
TypeSize = Annotated[Any, Kind("length", read.type_size)]
Colour = Annotated[Any, Kind("colour", read.color)]
ColourOrNone = Annotated[Any, Kind("colour or `none`", read.optional_color)]
Fill = Annotated[Any, Kind("colour, gradient or `none`", read.fill)]
Bindings = Annotated[Any, Kind("names and values", read.mapping)]
Names = Annotated[Any, Kind("name or list", read.words)]
Sides = Annotated[Any, Kind("1, 2 or 4 lengths", read.sides)]


class Placement(Schema):
    """Every element."""

    id: str = ""
    """Names it in findings, and lets a layout that extends this one change it."""
    box: Annotated[Any, Kind("box", read.box)] = None
    """Where it goes. Without one it fills its parent, or takes its turn in a row or column."""
    style: Names = None
    """Named styles to take properties from; later ones win, and its own win over all."""
    if_: Annotated[Any, Kind("expression", read.condition)] = Field(None, alias="if")
    """Leaves it out when empty, 0, false, no or none."""
    for_: Annotated[Any, Kind("`name in expression`", read.loop)] = Field(None, alias="for")
    """Repeats it for each item, with `loop.index`, `index0`, `first`, `last` and `length`."""
    with_: Bindings = Field(None, alias="with")
    """Names for its templates and its children's."""
    rotate: Annotated[Any, number(-3600, 3600)] = None
    """Degrees clockwise about the centre of its box."""
    opacity: Annotated[Any, number(0, 1)] = None
    """From 0 to 1."""
    width: Extent = None
    """Its width in a row or column."""
    height: Extent = None
    """Its height in a row or column."""
    min_height: Points = None
    """The least height that it takes when sized by its content."""
    grow: Annotated[Any, number(0, 1000)] = None
    """Its share of the spare room in a row or column."""
    keep_with_next: Flag = None
    """In a flowing column, never leaves it last on a card."""


class Outlined(Schema):
    """Shapes, and the ground of a text, picture or container."""

    fill: Fill = None
    """Paints the inside."""
    stroke: ColourOrNone = None
    """The colour of the outline."""
    stroke_width: Points = None
    """0.75pt unless given."""
    dash: Annotated[Any, Kind("lengths", lambda v: tuple(map(read.points, read.several(v))))] = None
    """Lengths of dash and gap."""
    radius: Annotated[Any, Kind("length", read.length)] = None
    """Rounds the corners. A percentage is of the shorter side."""


class Lettering(Schema):
    """Text. Set on a container, these pass to everything in it."""

    font: Annotated[Any, Kind("name or list", read.names)] = None
    """A family or a font file; a list is tried in order. Alegreya Sans unless given."""
    size: TypeSize = None
    """9pt unless given."""
    min_size: TypeSize = None
    """The floor that text may shrink to: 6.5pt unless given, and never above `size`."""
    color: Colour = None
    """The colour of text, and of `currentColor` in an SVG."""
    icon_color: Colour = None
    """The colour of icons, where it differs."""
    weight: Annotated[Any, Kind("`regular`, `medium`, `bold` or 1 to 1000", read.weight)] = None
    """The nearest that the family has."""
    italic: Flag = None
    """Markup's `*italic*` then sets upright."""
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
    wrap: Annotated[Any, choice("words", "balance", "none")] = None
    """`balance` evens out the lines; `none` breaks only where typed."""
    markup: Flag = None
    """False prints asterisks, colons and backslashes as typed."""


class Aligned(Schema):
    """Text and containers."""

    align: Annotated[Any, choice("left", "center", "right")] = None
    """Where the content sits across the box. In a column, children fill the width unless given."""
    valign: Annotated[Any, choice("top", "middle", "bottom")] = None
    """Where the content sits down the box. In a row, children fill the height unless given."""
    padding: Sides = None
    """Space inside the box: all round, [down, across], or [top, right, bottom, left]."""


class Flowing(Schema):
    """Text, columns and tables."""

    flow: Words = None
    """What does not fit goes to the next element with this flow name, or to a further card."""


class RectElement(Placement, Outlined):
    """A rectangle. With no fill or stroke, a spacer."""

    type: Literal["rect"]


class EllipseElement(Placement, Outlined):
    """An ellipse that fills its box."""

    type: Literal["ellipse"]


class Pointed(Schema):
    """Lines and polygons."""

    points: Annotated[
        Any, Kind("list of [x, y]", lambda v: [*map(read.point, read.several(v))])
    ] = None
    """Measured from the top left of the box."""


class LineElement(Placement, Outlined, Pointed):
    """A line through `points`, or else along the middle of its box."""

    type: Literal["line"]


class PolygonElement(Placement, Outlined, Pointed):
    """A closed shape through `points`."""

    type: Literal["polygon"]


class PathElement(Placement, Outlined):
    """A shape of curves."""

    type: Literal["path"]
    d: Annotated[Any, Kind("SVG path data", read.path_data)]
    """Drawn on a grid of 100 by 100, which is stretched over the box."""


class TextElement(Placement, Outlined, Lettering, Aligned, Flowing):
    """Text, shrunk if need be and never clipped."""

    type: Literal["text"]
    text: Words = None
    """What it says, with markup."""


class FieldElement(Placement, Outlined, Lettering, Aligned):
    """Text that is a form field in a fillable PDF."""

    type: Literal["field"]
    name: Words
    """The field's name in the form."""
    text: Words = None
    """What it starts with, free of markup."""


class ImageElement(Placement, Outlined):
    """A PNG, JPEG or SVG file, or a painted scene."""

    type: Literal["image"]
    src: Anything
    """A file name or a scene's recipe. Empty leaves the picture out."""
    fit: Annotated[Any, choice("cover", "contain")] = None
    """`cover` crops to fill the box, and is the default; `contain` shows it all."""
    focus: Annotated[Any, Kind("[x, y]", read.point)] = None
    """The part kept when cropping: [50%, 50%] unless given."""
    color: Colour = None
    """The colour of `currentColor` in an SVG."""


class IconElement(Placement):
    """An icon from `art/icons/`, whole and centred in its box."""

    type: Literal["icon"]
    name: Words
    """Its file name without the ending. Empty leaves it out."""
    color: Colour = None
    """The colour of `currentColor`."""


class CardElement(Placement, Outlined):
    """Another card of the deck, trimmed and scaled into the box."""

    type: Literal["card"]
    card: Anything
    """A card's name, or the fields of a made-up one."""
    side: Annotated[Any, choice("front", "back")] = None
    """The front unless given."""


class Container(Placement, Outlined, Lettering, Aligned):
    """Groups, rows and columns."""

    elements: list["Element"] = Field(default_factory=list)
    """Its children. Their boxes are measured from inside its padding."""
    clip: Annotated[Any, choice("none", "box", "ellipse")] = None
    """Cuts its children to its rounded box, or to an ellipse. Cut text is an error."""


class GroupElement(Container):
    """Children drawn one over another."""

    type: Literal["group"]


class Spaced(Schema):
    """Rows and columns."""

    gap: Points = None
    """The space between children."""
    spread: Flag = None
    """Shares spare room among the gaps."""


class RowElement(Container, Spaced):
    """Children side by side."""

    type: Literal["row"]
    multiline: Flag = None
    """Starts another line when the row is full."""


class ColumnElement(Container, Spaced, Flowing):
    """Children one below another. Their text shrinks together to fit."""

    type: Literal["column"]


class UseElement(Placement, Lettering):
    """Another layout's elements, as a group."""

    type: Literal["use"]
    layout: Words
    """The layout's name. Pass it values with `with`."""


class TableColumn(Lettering, Aligned):
    """One column of a table."""

    width: Extent = None
    """As wide as its content unless given."""
    style: Names = None
    """Named styles for its cells."""


class TableElement(Placement, Outlined, Lettering, Aligned, Flowing):
    """Rows of text cells. `padding` and alignment apply to each cell."""

    type: Literal["table"]
    rows: Annotated[Any, Kind("list of lists", read.table_rows)] = None
    """The cells."""
    header: Annotated[Any, Kind("list", read.several)] = None
    """A first row, repeated wherever the table continues."""
    header_style: Names = None
    """Named styles for the header, which is otherwise bold."""
    columns: list[TableColumn] = Field(default_factory=list)
    """`width`, `style`, alignment and text properties for each column."""
    stripe: ColourOrNone = None
    """The ground of every other row."""
    rule: ColourOrNone = None
    """The colour of lines between rows."""


Element = Annotated[
    RectElement
    | EllipseElement
    | LineElement
    | PolygonElement
    | PathElement
    | TextElement
    | FieldElement
    | ImageElement
    | IconElement
    | CardElement
    | GroupElement
    | RowElement
    | ColumnElement
    | UseElement
    | TableElement,
    Field(discriminator="type"),
]


class Style(Outlined, Lettering, Aligned, Spaced):
    """Properties under a name. An element takes those that apply to it."""

    style: Names = None
    """Other styles to start from."""
    box: Annotated[Any, Kind("box", read.box)] = None
    width: Extent = None
    height: Extent = None
    min_height: Points = None
    grow: Annotated[Any, number(0, 1000)] = None
    opacity: Annotated[Any, number(0, 1)] = None
    keep_with_next: Flag = None
    stripe: ColourOrNone = None
    rule: ColourOrNone = None
    header_style: Names = None
