"""Finds the words that cards print without setting them, which takes a small part of the time."""

from collections.abc import Callable
from functools import cached_property, partial

from cardgen.basics.findings import Findings
from cardgen.basics.progress import track
from cardgen.deck.model import Deck
from cardgen.deck.templates.phrases import render_translated
from cardgen.layout.blocks.block import Block, Origin, Values
from cardgen.layout.builder import Builder
from cardgen.layout.composer import Composer
from cardgen.layout.definitions import PRINTED, Element
from cardgen.layout.scope import Scope
from cardgen.layout.translating import TranslatingBuilder


def ask_for_words(deck: Deck) -> None:
    """Its translator is asked for each. As nothing overflows, no card goes on to another."""
    composer = _WordsComposer(deck, Findings())
    for card in track(deck.cards, "Finding words"):
        composer.attempt(card)


class _WordsComposer(Composer):
    @cached_property
    def _builder(self) -> Callable[..., Builder]:
        return partial(_WordsBuilder, translator=self._deck.translate)  # type: ignore[arg-type]


class _WordsBuilder(TranslatingBuilder):
    def _block(
        self, element: Element, origin: Origin, scope: Scope, lettering: Values, depth: int
    ) -> Block | None:
        if element.type in ("text", "field", "table"):
            properties = self.styled(element.properties, scope) | dict(element.properties)
            printed = [properties[name] for name in PRINTED if name in properties]
            for keyword in self.library.keywords.values():
                printed += [keyword[key] for key in ("name", "reminder") if key in keyword]
            for prop in printed:
                render_translated(prop.raw, scope, partial(self._look_up, prop.place))
        elif element.type == "use":
            self.layout(self.value(element.properties["layout"], scope), scope, {}, depth)
        elif element.type in ("group", "row", "column"):
            self._blocks(element.children, scope, {}, depth, origin.path)
        elif element.children:
            super()._block(element, origin, scope, lettering, depth)
        return None
