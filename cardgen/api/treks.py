"""The steps that `cardgen balance` and `cardgen deal` share."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardgen.balance.options import Pairs
from cardgen.balance.treks.solver import solver_of
from cardgen.basics.findings import Findings, InputError
from cardgen.deck.load import deck_of
from cardgen.deck.model import Deck
from cardgen.layout.composer import lay_out
from cardgen.layout.face import Face
from cardgen.sizes.table import Size
from cardgen.sources.card import Card


def by_name(pairs: Pairs, switch: str) -> dict[str, Any]:
    if isinstance(pairs, Mapping):
        return dict(pairs)
    split = [pair.partition("=") for pair in ([pairs] if isinstance(pairs, str) else pairs)]
    for key, equals, _ in split:
        if not equals:
            raise InputError("usage", f"{switch} takes KEY=VALUE, not '{key}'.")
    return {key.strip(): value for key, _, value in split}


def playable(deck: Deck, findings: Findings) -> Deck:
    """The deck that is dealt from, once it is known to be whole."""
    solver = solver_of(deck)
    deck = solver.played_deck(deck, findings)
    solver.check_playable(deck, findings)
    findings.stop_if_failed()
    return deck


def pages_about(
    deck: Deck, layouts: str, size: Size, fields: Mapping[str, Any], findings: Findings
) -> list[Face]:
    """One record poured into a shipped layout file, with the deck's fonts to fall back on."""
    record = Card(layouts.title(), fields)
    pages = deck_of(layouts, record.name, [record], size, layouts, deck.folders, findings)
    return [design.front for design in lay_out(replace(pages, fonts=deck.fonts), findings)]
