"""Gives each card an identity that does not depend on its row."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardgen.basics.cache import digest_of
from cardgen.basics.values import as_text
from cardgen.sources.card import Card


def identified(cards: Sequence[Card]) -> list[Card]:
    """A card goes by its `id` or its name. Where those are shared or empty, by its fields too."""
    ids = [as_text(card.get("id")).strip() for card in cards]
    if all(ids) and len(set(ids)) == len(ids):
        return [replace(card, identity=f"id {own}") for card, own in zip(cards, ids)]
    names = Counter(card.name for card in cards)
    taken: Counter[str] = Counter()
    known = []
    for card in cards:
        identity = card.name
        if not card.name or names[card.name] > 1:
            identity = f"{card.name} #{_digest_of_fields(card)}"
        taken[identity] += 1
        if taken[identity] > 1:
            identity += f" {taken[identity]}"
        known.append(replace(card, identity=identity))
    return known


def _digest_of_fields(card: Card) -> str:
    filled = sorted(
        (key, as_text(card.fields[column]))
        for key, column in card.columns.items()
        if column != card.count_column and card.fields[column] != ""
    )
    return digest_of(json.dumps(filled))[:8]
