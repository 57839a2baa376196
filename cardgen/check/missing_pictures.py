"""Refuses a large deck whose pictures are missing, before the slow work of laying it out."""

from functools import cache, partial

from cardgen.basics.findings import Findings, InputError, Stop
from cardgen.deck.model import Deck
from cardgen.layout.composer import lay_out
from cardgen.sources.card import Card
from cardgen.sources.unpacking import error_in_finding

# A smaller deck is laid out in a moment, and then shows all its errors together.
_LARGE = 40


def refuse_missing_pictures(deck: Deck, findings: Findings) -> None:
    """A layout need not use a column of file names, so one card of each is laid out to see."""
    if len(deck.cards) < _LARGE:
        return
    refused = False
    for column, missing in _missing_by_column(deck).items():
        trial, (card, error) = Findings(), missing[0]
        with trial.catching():
            lay_out(deck, trial, cards=[card])
        if any(error.message in finding.message for finding in trial):
            refused = True
            for card, error in missing:
                message = f"In the field '{column}': {error.message}"
                findings.error(error.code, message, card.place_of(column), card.label)
    if refused:
        raise Stop


def _missing_by_column(deck: Deck) -> dict[str, list[tuple[Card, InputError]]]:
    missing: dict[str, list[tuple[Card, InputError]]] = {}
    error_in = cache(partial(error_in_finding, deck.folders))
    for card in deck.cards:
        for column, name in card.fields.items():
            if isinstance(name, str) and (error := error_in(name)):
                missing.setdefault(column, []).append((card, error))
    return missing
