"""A deck's layouts, styles and vars, gathered from its files with `extends` and `changes`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from cardgen.basics import limits
from cardgen.basics.findings import Findings, InputError, Place, suggest
from cardgen.deck.properties import words
from cardgen.deck.schema import in_full
from cardgen.layout.blocks.drawn_once import Shared
from cardgen.layout.changes import Changes
from cardgen.layout.definitions import (
    LETTERING,
    Element,
    Layout,
    Properties,
    Property,
    StyledElement,
    elements_of,
    properties_of,
    walk,
)
from cardgen.layout.idle_properties import note_idle_properties
from cardgen.sources.yaml_file import Document, YamlMap

# An element that changes an inherited one need not repeat this, so the schema cannot ask for it.
_NEEDED = {
    "image": "src",
    "icon": "name",
    "field": "name",
    "path": "d",
    "card": "card",
    "use": "layout",
    "grid": "cells",
    "qr": "text",
}

_READ_AS = {"reminder": "text", "icon": "name", "fill": "stroke"}


def _definition(definitions: YamlMap, name: str, short_for: str) -> dict[str, Property]:
    """Of a symbol or a keyword. A reminder is `text`, so that it is translated."""
    place = definitions.places[name]
    return {
        key: Property(_READ_AS.get(key, key), value, place)
        for key, value in in_full(definitions[name], short_for).items()
    }


def _changed(element: Element, changes: Mapping[str, Element]) -> Element:
    element = replace(element, children=[_changed(child, changes) for child in element.children])
    return element.changed_by(changes[element.id]) if element.id in changes else element


class Library:
    def __init__(self, documents: Sequence[Document], ink: str, findings: Findings) -> None:
        looks = [document.data for document in documents]
        if ink == "low":
            looks += [look["low_ink"] for look in looks if "low_ink" in look]
        self.vars: dict[str, Any] = {}
        self.variables: dict[str, Property] = {}  # The same, with their places.
        self._layout_places: dict[int, Place] = {}
        self.ink = ink
        self.symbols: dict[str, Properties] = {}
        self.keywords: dict[str, Properties] = {}
        self.choices: dict[str, Property] = {}
        self.styled: dict[tuple[Element, tuple[str, ...]], StyledElement] = {}  # By styles' names.
        self.shared = Shared()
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
            for name in look.get("symbols", {}):
                self.symbols[name] = _definition(look["symbols"], name, "icon")
            for name in look.get("keywords", {}):
                named = {"name": Property("text", name, look["keywords"].places[name])}
                self.keywords[name] = named | _definition(look["keywords"], name, "reminder")
            for name, style in look.get("styles", {}).items():
                self._styles.setdefault(name, {}).update(properties_of(style))
            for name, layout in look.get("layouts", {}).items():
                self._definitions.setdefault(name, []).append(layout)
                self._layout_places[id(layout)] = look["layouts"].places[name]
        for name, prop in self._styles["default"].items():
            if name not in LETTERING | {"style"}:
                message = f"The style 'default' is for lettering. Put '{name}' in another style."
                findings.error("bad-value", message, prop.place)
        self._changes, self._finished = Changes(looks), dict[str, Layout]()
        for name in self._definitions:
            with findings.catching():
                for element in walk(self.layout(name).elements):
                    if (key := _NEEDED.get(element.type)) and key not in element.properties:
                        findings.error("missing-key", f"'{key}' is missing.", element.place)
        self._changes.report_unused(self._finished, findings)
        note_idle_properties(self._finished.values(), findings)

    def layout(self, name: str) -> Layout:
        if name not in self._finished:
            self._finished[name] = self._changes.applied(self._defined(name, 0, ()))
        return self._finished[name]

    def _defined(self, name: str, older: int, within: tuple[tuple[str, int], ...]) -> Layout:
        """`older` counts back through the definitions that later files have replaced."""
        if (key := (name, older)) not in self._layouts:
            if older >= len(self._definitions.get(name, ())):
                if older:
                    raise InputError("limit", f"Layouts extend in a circle: {name} > {name}.")
                hint = suggest(name, self._definitions)
                raise InputError("unknown-layout", f"There is no layout '{name}'.{hint}")
            if key in within or len(within) > limits.LAYOUT_DEPTH:
                chain = " > ".join(each for each, _ in (*within, key))
                message = (
                    f"Layouts extend in a circle, or over {limits.LAYOUT_DEPTH} deep: {chain}."
                )
                raise InputError("limit", message)
            self._layouts[key] = self._extended(self._definitions[name][-1 - older], (*within, key))
        return self._layouts[key]

    def _extended(self, entries: YamlMap, chain: tuple[tuple[str, int], ...]) -> Layout:
        base, (name, older) = Layout(), chain[-1]
        if parent := entries.get("extends"):
            try:
                base = self._defined(parent, older + 1 if parent == name else 0, chain)
            except InputError as error:
                place = error.place if error.place.file else entries.places["extends"]
                raise InputError(error.code, error.message, place) from None
        inherited = {element.id for element in walk(base.elements)} - {""}
        own = elements_of(entries)
        changes = {element.id: element for element in own if element.id in inherited}
        follows, otherwise = (
            key in entries and Property("layout", entries[key], entries.places[key])
            for key in ("next", "otherwise")
        )
        return Layout(
            [_changed(element, changes) for element in base.elements]
            + [element for element in own if element.id not in inherited],
            {**base.names, **entries.get("with", {})},
            follows or base.next,
            self._layout_places[id(entries)],
            otherwise or base.otherwise,
            (*base.lineage, name),
        )

    @property
    def layouts(self) -> dict[str, Layout]:
        return {name: self.layout(name) for name in self._definitions}

    @property
    def styles(self) -> Mapping[str, Properties]:
        """Each with only its own properties."""
        return self._styles

    @cached_property
    def ids(self) -> set[str]:
        layouts = self.layouts.values()
        return {element.id for layout in layouts for element in walk(layout.elements)} - {""}

    def has_style(self, name: str) -> bool:
        return name in self._styles

    def style(self, name: str, within: tuple[str, ...] = ()) -> Properties:
        if name not in self._merged_styles:
            if name not in self._styles:
                hint = suggest(name, self._styles)
                raise InputError("unknown-style", f"There is no style '{name}'.{hint}")
            if name in within or len(within) > limits.LAYOUT_DEPTH:
                how = f"in a circle, or over {limits.LAYOUT_DEPTH} deep"
                raise InputError("limit", f"Styles use each other {how}: {' > '.join(within)}.")
            merged: dict[str, Property] = {}
            own = dict(self._styles[name])
            for parent in words(own.pop("style").raw) if "style" in own else ():
                merged |= self.style(parent, (*within, name))
            self._merged_styles[name] = merged | own
        return self._merged_styles[name]
