"""Reference cards.

A deck with `balance: {deck: NAME}` is the reference cards of that deck: it has no ranks or
tables of its own, and its layouts get the other's.
"""

from cardgen.balance.block import block_of
from cardgen.basics.findings import Findings, InputError
from cardgen.deck.load import load_deck, locate
from cardgen.deck.model import Deck
from cardgen.games.wilds import cards
from cardgen.sources.options import ReadOptions


def is_reference(deck: Deck) -> bool:
    return bool((deck.spec.balance or {}).get("deck"))


def played_deck(deck: Deck, findings: Findings) -> Deck:
    """The deck that is dealt from: this one, or the one that its cards describe."""
    if not is_reference(deck):
        return deck
    name, place = block_of(deck, findings).deck, deck.document.place("balance", "deck")
    if len(deck.spec.balance or ()) > 1:
        message = "'deck' brings that deck's own party and targets, so give nothing beside it."
        raise InputError("bad-value", message, place)
    beside = deck.path.parent / name
    try:
        path = deck.folders.permit(locate(beside if beside.exists() else name))
    except InputError as error:
        raise InputError(error.code, error.message, place) from None
    other = load_deck(path, findings, ReadOptions(allow=deck.folders.allowed))
    if other.spec.rules != "wilds" or is_reference(other):
        raise InputError("bad-value", f"'{name}' is not a deck of Wilds cards.", place)
    return cards.prepare(other, findings)
