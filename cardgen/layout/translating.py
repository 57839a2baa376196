"""Lays a card out in another language."""

import re
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from cardgen.basics.escaping import escape
from cardgen.basics.findings import Place
from cardgen.basics.values import as_text
from cardgen.deck.templates.phrases import has_words, render_translated
from cardgen.deck.translation import Translator, own_translations
from cardgen.layout.builder import Builder
from cardgen.layout.definitions import PRINTED, Property
from cardgen.layout.scope import Scope


@dataclass
class TranslatingBuilder(Builder):
    translator: Translator = field(kw_only=True)

    def value(self, prop: Property, scope: Scope) -> Any:
        in_source = super().value(prop, scope)  # Any error is given in the source's terms.
        if prop.name not in PRINTED:
            return in_source
        if in_source and in_source == scope["cardgen"].get("contents"):
            return in_source  # A box's "52 cards" is put together in the edition's language.
        return prop.read(render_translated(prop.raw, scope, partial(self._look_up, prop.place)))

    @cached_property
    def _own(self) -> dict[str, str]:
        return own_translations(self.card, self.translator.lang)

    def _look_up(self, in_layout: Place, source: str) -> str:
        if source in self._own:
            return self._own[source]
        unescaped = re.sub(r"\\(.)", r"\1", source)
        if unescaped != source and escape(unescaped) == source:  # It came through `plain`.
            return escape(self._look_up(in_layout, unescaped))
        if self._own and not self.translator.known(source):
            # A layout may have joined several of the card's cells.
            longest_first = sorted(self._own, key=len, reverse=True)
            cells = re.compile("|".join(re.escape(each) for each in longest_first if each))
            if not has_words(cells.sub("", source)):
                return cells.sub(lambda found: self._own[found[0]], source)
        columns = (name for name, value in self.card.fields.items() if as_text(value) == source)
        column = next(columns, None)
        return self.translator(source, self.card.place_of(column) if column else in_layout)
