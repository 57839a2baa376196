"""The facts that templates know as `cardgen.NAME`, and which of them a deck's layouts read."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from cardgen.basics.values import texts_in, typed
from cardgen.deck.model import Deck
from cardgen.deck.schema import LookKeys
from cardgen.deck.templates import budget
from cardgen.deck.templates.filters import numeric
from cardgen.deck.templates.sandbox import attributes_read, is_template
from cardgen.layout.pictures import Pictures
from cardgen.layout.scope import CardScope, Read
from cardgen.sizes.size import Size
from cardgen.sources.card import Card

LOOK_KEYS = (*LookKeys.model_fields, "low_ink", "orientation")
_OF_ONE_CARD = {"name", "sheet", "number", "page", "pages", "flowing"}
_BARE_EXPRESSIONS = ("if", "for")


def about_deck(deck: Deck, ink: str) -> dict[str, Any]:
    """`cards` is slow to gather for a long deck, so it is empty unless a template may read it."""
    read = facts_read(deck)
    cards = deck.all_cards if read is None or "cards" in read else ()
    return {
        **typed(dict(deck.computed)),
        "title": deck.title,
        "notice": deck.spec.notice,
        "lang": deck.spec.lang,
        "ink": ink,
        "total": sum(card.count for card in deck.all_cards),
        "tables": typed(deck.spec.tables),
        "cards": [{key: card.value(name) for key, name in card.columns.items()} for card in cards],
        "page": 1,
        "pages": 1,
    }


def about_card(card: Card, size: Size) -> dict[str, Any]:
    return {"name": card.name, "sheet": card.sheet, **_about_size(size)}


@lru_cache(maxsize=16)
def _about_size(size: Size) -> dict[str, Any]:
    return {
        "width": size.width,
        "height": size.height,
        "shape": size.shape,
        "kind": size.kind,
        "panels": {name: {"width": r.width, "height": r.height} for name, r in size.areas.items()},
    }


class ReadFacts(Mapping[str, Any]):
    """Stands in for the facts, to learn whether a side reads anything that is one card's own."""

    def __init__(self) -> None:
        self.reads: list[Read] = []
        self._facts: Mapping[str, Any] = {}
        self._read: set[str] = set()

    def over(self, facts: Mapping[str, Any]) -> "ReadFacts":
        self._facts = facts
        return self

    @property
    def of_card(self) -> bool:
        return any(isinstance(read, str) for read in self.reads) or bool(self._read & _OF_ONE_CARD)

    def __getitem__(self, name: str) -> Any:
        self._read.add(name)
        return self._facts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)


def card_scope(
    card: Card, variables: Mapping[str, Any], about: Mapping[str, Any], pictures: Pictures
) -> CardScope:
    built_in = {"cardgen": about, "range": _range, "palette": pictures.palette}
    return CardScope(card, variables, built_in)


def _range(*bounds: Any) -> list[int]:
    return budget.counted(range(*(int(numeric(bound)) for bound in bounds)))


def facts_read(deck: Deck) -> set[str] | None:
    """None if a template reads them in a way that cannot be followed, so it may read any."""
    looks = [library.data.get(key) for library in deck.libraries for key in LOOK_KEYS]
    facts: set[str] = set()
    for key, text in texts_in(looks):
        if not is_template(text) and key not in _BARE_EXPRESSIONS:
            continue
        template = text if is_template(text) else "{{ " + text + " }}"
        if (names := attributes_read(template, "cardgen")) is None:
            return None
        facts |= names
    return facts
