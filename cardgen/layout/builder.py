"""Fills in a layout's templates for one card, which gives Blocks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from cardgen.basics import limits
from cardgen.basics.findings import InputError, Level, Place
from cardgen.basics.values import as_text, is_true
from cardgen.deck.templates.sandbox import render
from cardgen.layout.blocks.block import Block, Content, Origin, Values
from cardgen.layout.blocks.containers import Column, Container, Row
from cardgen.layout.blocks.field import FormField
from cardgen.layout.blocks.graphics import CardImage, Figure, IconImage, Image
from cardgen.layout.blocks.table import Table
from cardgen.layout.blocks.text import DEFAULT_SIZE, Text, set_text
from cardgen.layout.face import Face
from cardgen.layout.library import ACCEPTED, LETTERING, Element, Library, Properties, Property
from cardgen.layout.loops import loop_scopes
from cardgen.layout.pictures import Pictures
from cardgen.layout.scope import Scope
from cardgen.layout.text.fonts import FontLibrary
from cardgen.layout.text.installed import NO_CJK_FONT
from cardgen.sources.card import Card

_CONTAINERS = {"group": Container, "row": Row, "column": Column}
_FIGURES = ("rect", "ellipse", "line", "polygon", "path")
_CONTROLS = ("if", "for", "with", "style")
_SHOWN = ("text", "rows", "src", "card", "name")
_CELL = ("padding", "align", "valign")
_CELL_DEFAULTS = {"padding": (1.5, 3, 1.5, 3), "valign": "middle"}


@dataclass
class Builder:
    library: Library
    fonts: FontLibrary
    pictures: Pictures
    card: Card
    face_of: Callable[[Any, str], Face | None]
    report: Callable[[str, str, Origin], None]
    lang: str = "en"
    remark: Callable[[Level, str, str, Origin], None] = lambda *_: None  # Warnings and notes.
    built: int = 0

    def layout(
        self, name: str, scope: Scope, lettering: Values | None = None, depth: int = 0
    ) -> Container:
        layout = self.library.layout(name)
        if lettering is None:
            lettering = self._values(self.library.style("default"), LETTERING, scope)
        lettering = {"lang": self.lang, **lettering}
        return Container(
            self._blocks(layout.elements, scope.bind(layout.names), lettering, depth), {}
        )

    def value(self, prop: Property, scope: Scope) -> Any:
        """An error points at the card's cell if that is what gave a bad value."""
        if not prop.varies:
            return prop.constant
        start = len(scope.reads)
        try:
            return prop.read(render(prop.raw, scope))
        except InputError as error:
            raise InputError(
                error.code, error.message, error.place if error.place.file else prop.place
            ) from None
        except ValueError as error:
            origin = self._origin(f"'{prop.name}'", prop.place, scope.reads[start:])
            raise InputError("bad-value", f"In {origin.label}: {error}", origin.place) from None

    def _origin(self, label: str, place: Place, columns: Sequence[str]) -> Origin:
        if not columns:
            return Origin(label, place)
        column = max(columns, key=lambda name: len(str(self.card.fields[name])))
        cell = self.card.place_of(column)
        return Origin(f"the field '{column}'", cell if cell.file else place)

    def _values(self, properties: Properties, accepted: Any, scope: Scope) -> dict[str, Any]:
        return {
            name: self.value(prop, scope)
            for name, prop in properties.items()
            if name in accepted and name not in _CONTROLS
        }

    def _styled(self, own: Properties, scope: Scope, key: str = "style") -> dict[str, Property]:
        merged: dict[str, Property] = {}
        for name in self.value(own[key], scope) if key in own else ():
            try:
                merged |= self.library.style(name)
            except InputError as error:
                raise InputError(error.code, error.message, own[key].place) from None
        return merged

    def _blocks(
        self, elements: Sequence[Element], scope: Scope, lettering: Values, depth: int
    ) -> list[Block]:
        blocks = []
        for element in elements:
            origin = Origin(
                f"'{element.id}'" if element.id else f"the {element.type}", element.place
            )
            try:
                for inner in self._repeats(element, scope):
                    self._count(1, depth)
                    if block := self._block(element, origin, inner, lettering, depth + 1):
                        blocks.append(block)
            except InputError as error:
                place = error.place if error.place.file else element.place
                if error.code == "limit":
                    raise InputError(error.code, error.message, place) from None
                self.report(error.code, error.message, origin._replace(place=place))
        return blocks

    def _count(self, more: int, depth: int) -> None:
        self.built += more
        if self.built > limits.FACE_ELEMENTS:
            message = f"The layout passes the limit of {limits.FACE_ELEMENTS:,} elements a side."
            raise InputError("limit", message)
        if depth > limits.LAYOUT_DEPTH:
            message = (
                f"Elements nest past the limit of {limits.LAYOUT_DEPTH}. Does a layout use itself?"
            )
            raise InputError("limit", message)

    def _repeats(self, element: Element, scope: Scope) -> Iterator[Scope]:
        """A scope for each time that the element appears."""
        controls = element.properties
        for inner in loop_scopes(controls["for"], scope) if "for" in controls else [scope]:
            if "with" in controls:
                inner = inner.bind(controls["with"].raw)
            if "if" not in controls or is_true(render(controls["if"].constant, inner)):
                yield inner

    def _block(
        self, element: Element, origin: Origin, scope: Scope, lettering: Values, depth: int
    ) -> Block | None:
        properties = self._styled(element.properties, scope) | dict(element.properties)
        own: dict[str, Any] = {}
        if shown := next((name for name in _SHOWN if name in properties), None):
            start, prop = len(scope.reads), properties.pop(shown)
            own[shown] = self.value(prop, scope)
            origin = self._origin(origin.label, prop.place, scope.reads[start:])
        own |= self._values(properties, ACCEPTED[element.type], scope)
        values = {**lettering, **own}
        if element.type == "icon" and "color" not in own and "icon_color" in values:
            values["color"] = values["icon_color"]
        try:
            if element.type == "table":
                content: Content | None = self._table(element, properties, values, origin, scope)
                values = {**values, "padding": (0, 0, 0, 0)}
            else:
                content = self._content(element, values, origin, scope, depth)
        except InputError as error:
            if error.place.file:
                raise
            if error.code == "missing-glyph" and not origin.label.endswith("'"):
                # Text that came through `with` or `for` has lost track of its cell.
                text, fields = str(own.get("text", "")), self.card.fields
                cells = [name for name in fields if text and text in as_text(fields[name])]
                origin = self._origin(origin.label, origin.place, cells)
            about_font = error.code in ("missing-font", "bad-font", "outside-folder")
            place = (
                properties["font"].place if about_font and "font" in properties else origin.place
            )
            of_whole_deck = error.code == "missing-font" or error.message == NO_CJK_FONT
            lead = f"In {origin.label}: " if place.file and not of_whole_deck else ""
            raise InputError(error.code, lead + error.message, place) from None
        has_ground = not isinstance(content, Figure | CardImage)
        return Block(values, content, origin, has_ground) if content else None

    def _content(
        self, element: Element, values: Values, origin: Origin, scope: Scope, depth: int
    ) -> Content | None:
        kind = element.type
        if kind in _FIGURES:
            return Figure(kind, values)
        if kind == "text":
            return self._text(values, origin)
        if kind == "field":
            return FormField(self._text({**values, "markup": False}, origin))
        if kind == "image":
            source = (
                values["src"] if isinstance(values["src"], dict) else as_text(values["src"]).strip()
            )
            return Image(self.pictures.picture(source)) if source else None
        if kind == "icon":
            name = values["name"].strip()
            return (
                IconImage(self.pictures.icon(name), values.get("size", DEFAULT_SIZE))
                if name
                else None
            )
        if kind == "card":
            face = self.face_of(values["card"], values.get("side", "front"))
            return CardImage(face) if face else None
        lettering = {name: value for name, value in values.items() if name in LETTERING}
        if kind == "use":
            return self.layout(values["layout"], scope, lettering, depth)
        return _CONTAINERS[kind](self._blocks(element.children, scope, lettering, depth), values)

    def _text(self, values: Values, origin: Origin) -> Text:
        text = set_text(values, origin, self.fonts, self.pictures)
        for remark in text.remarks:
            self.remark(*remark, origin)
        return text

    def _table(
        self, element: Element, properties: Properties, values: Values, origin: Origin, scope: Scope
    ) -> Table:
        header = [values["header"]] if values.get("header") else []
        rows = [row for row in (*header, *values.get("rows", ())) if row]
        across = max(map(len, rows), default=0)
        self._count(len(rows) * across, 0)
        shared = {
            name: value for name, value in values.items() if name in LETTERING or name in _CELL
        }
        unstyled: list[Properties] = [{}] * across
        columns = [
            _CELL_DEFAULTS
            | shared
            | self._values(self._styled(column, scope) | dict(column), ACCEPTED["text"], scope)
            for column in [*element.columns, *unstyled][:across]
        ]
        heading = self._styled(properties, scope, "header_style")
        on_top = {"weight": 700} | self._values(heading, ACCEPTED["text"], scope)
        cells = []
        for index, row in enumerate(rows):
            styles = [column | on_top for column in columns] if index < len(header) else columns
            texts = [{**style, "text": as_text(cell)} for style, cell in zip_longest(styles, row)]
            cells.append([Block(v, self._text(v, origin), origin) for v in texts])
        return Table(cells, len(header), values)
