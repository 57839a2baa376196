"""A deck's layouts, styles and vars, gathered from its files with `extends` resolved."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, get_args

from cardgen.basics import limits
from cardgen.basics.findings import NOWHERE, Findings, InputError, Place, suggest
from cardgen.deck import elements as schema
from cardgen.deck.lettering import Lettering
from cardgen.deck.properties import Kind, words
from cardgen.deck.templates.sandbox import is_template
from cardgen.sources.yaml_file import Document, YamlMap

_MODELS = {
    get_args(model.model_fields["type"].annotation)[0]: model
    for model in get_args(get_args(schema.Element)[0])
}
ACCEPTED = {
    name: {info.alias or key for key, info in model.model_fields.items()}
    for name, model in _MODELS.items()
}
# An element that changes an inherited one need not repeat this, so the schema cannot ask for it.
_NEEDED = {
    "image": "src",
    "icon": "name",
    "field": "name",
    "path": "d",
    "card": "card",
    "use": "layout",
}
LETTERING = frozenset(Lettering.model_fields)
_KINDS: dict[str, Kind] = {
    info.alias or key: info.metadata[0]
    for model in _MODELS.values()
    for key, info in model.model_fields.items()
    if info.metadata
}


@dataclass(frozen=True)
class Property:
    """A value as typed in a layout."""

    name: str
    raw: Any
    place: Place

    @cached_property
    def varies(self) -> bool:
        return is_template(self.raw)

    @cached_property
    def constant(self) -> Any:
        return self.read(self.raw)

    def read(self, value: Any) -> Any:
        return _KINDS[self.name].read(value)


Properties = Mapping[str, Property]


@dataclass(frozen=True, eq=False)
class Element:
    type: str
    id: str
    place: Place
    properties: Properties
    children: Sequence["Element"] = ()
    columns: Sequence[Properties] = ()
    changes: tuple[Place, ...] = ()  # The inherited elements that it alters, the oldest first.

    @cached_property
    def label(self) -> str:
        return f"'{self.id}'" if self.id else f"the {self.type}"


@dataclass(frozen=True)
class Layout:
    elements: Sequence[Element] = ()
    names: Mapping[str, Any] = field(default_factory=dict)
    next: Property | None = None
    place: Place = NOWHERE


def _properties(entries: YamlMap) -> dict[str, Property]:
    return {
        name: Property(name, value, entries.places[name])
        for name, value in entries.items()
        if name in _KINDS
    }


def _elements(owner: YamlMap) -> list[Element]:
    items: Any = owner.get("elements", ())
    return [
        Element(
            item["type"],
            item.get("id", ""),
            items.places[index],
            _properties(item),
            _elements(item),
            [_properties(column) for column in item.get("columns", ())],
        )
        for index, item in enumerate(items)
    ]


def _walk(elements: Sequence[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        yield from _walk(element.children)


def _changed(element: Element, changes: Mapping[str, Element]) -> Element:
    element = replace(element, children=[_changed(child, changes) for child in element.children])
    change = changes.get(element.id)
    if change is None or change.type != element.type:
        return change or element
    return replace(
        change,
        properties={**element.properties, **change.properties},
        children=change.children or element.children,
        columns=change.columns or element.columns,
        changes=(*element.changes, element.place),
    )


class Library:
    def __init__(self, documents: Sequence[Document], ink: str, findings: Findings) -> None:
        looks = [document.data for document in documents]
        if ink == "low":
            looks += [look["low_ink"] for look in looks if "low_ink" in look]
        self.vars: dict[str, Any] = {}
        self.variables: dict[str, Property] = {}  # The same, with their places.
        self._layout_places: dict[int, Place] = {}
        self.choices: dict[str, Property] = {}
        self._styles: dict[str, dict[str, Property]] = {"default": {}}
        self._definitions: dict[str, list[YamlMap]] = {}
        self._layouts: dict[tuple[str, int], Layout] = {}
        self._merged_styles: dict[str, Properties] = {}
        for look in looks:
            self.vars |= look.get("vars", {})
            for name, value in look.get("vars", {}).items():
                self.variables[name] = Property(name, value, look["vars"].places[name])
            for side in ("layout", "back", "box"):
                if side in look:
                    self.choices[side] = Property("layout", look[side], look.places[side])
            for name, style in look.get("styles", {}).items():
                self._styles.setdefault(name, {}).update(_properties(style))
            for name, layout in look.get("layouts", {}).items():
                self._definitions.setdefault(name, []).append(layout)
                self._layout_places[id(layout)] = look["layouts"].places[name]
        for name, prop in self._styles["default"].items():
            if name not in LETTERING | {"style"}:
                message = f"The style 'default' is for lettering. Put '{name}' in another style."
                findings.error("bad-value", message, prop.place)
        for name in self._definitions:
            with findings.catching():
                for element in _walk(self.layout(name).elements):
                    if (key := _NEEDED.get(element.type)) and key not in element.properties:
                        findings.error("missing-key", f"'{key}' is missing.", element.place)

    def layout(self, name: str, older: int = 0, within: tuple[tuple[str, int], ...] = ()) -> Layout:
        """`older` counts back through the definitions that later files have replaced."""
        if (key := (name, older)) not in self._layouts:
            if older >= len(self._definitions.get(name, ())):
                if older:
                    raise InputError("limit", f"Layouts extend in a circle: {name} > {name}.")
                hint = suggest(name, self._definitions)
                raise InputError("unknown-layout", f"There is no layout '{name}'.{hint}")
            if key in within or len(within) > limits.LAYOUT_DEPTH:
                chain = " > ".join(each for each, _ in (*within, key))
                raise InputError("limit", f"Layouts extend in a circle, or too deeply: {chain}.")
            self._layouts[key] = self._extended(self._definitions[name][-1 - older], (*within, key))
        return self._layouts[key]

    def _extended(self, entries: YamlMap, chain: tuple[tuple[str, int], ...]) -> Layout:
        base, (name, older) = Layout(), chain[-1]
        if parent := entries.get("extends"):
            try:
                base = self.layout(parent, older + 1 if parent == name else 0, chain)
            except InputError as error:
                place = error.place if error.place.file else entries.places["extends"]
                raise InputError(error.code, error.message, place) from None
        inherited = {element.id for element in _walk(base.elements)} - {""}
        own = _elements(entries)
        changes = {element.id: element for element in own if element.id in inherited}
        follows = "next" in entries and Property("layout", entries["next"], entries.places["next"])
        return Layout(
            [_changed(element, changes) for element in base.elements]
            + [element for element in own if element.id not in inherited],
            {**base.names, **entries.get("with", {})},
            follows or base.next,
            self._layout_places[id(entries)],
        )

    def style(self, name: str, within: tuple[str, ...] = ()) -> Properties:
        if name not in self._merged_styles:
            if name not in self._styles:
                hint = suggest(name, self._styles)
                raise InputError("unknown-style", f"There is no style '{name}'.{hint}")
            if name in within or len(within) > limits.LAYOUT_DEPTH:
                raise InputError(
                    "limit", f"Styles use each other in a circle: {' > '.join(within)}."
                )
            merged: dict[str, Property] = {}
            own = dict(self._styles[name])
            for parent in words(own.pop("style").raw) if "style" in own else ():
                merged |= self.style(parent, (*within, name))
            self._merged_styles[name] = merged | own
        return self._merged_styles[name]
