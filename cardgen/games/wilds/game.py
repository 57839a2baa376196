"""What `rules: wilds` brings.

A deck with `balance: {deck: NAME}` is the reference cards of that deck: it has no ranks or
tables of its own, and its layouts get the other's.
"""

from dataclasses import replace

from cardgen.deck.load import load_deck, locate
from cardgen.deck.model import Deck
from cardgen.deck.options import ReadOptions
from cardgen.findings import Findings, InputError
from cardgen.games.balance import check_targets, with_odds
from cardgen.games.plan import block_of
from cardgen.games.wilds import cards
from cardgen.games.wilds.checks import check_playable
from cardgen.games.wilds.tables import tables_of


def _is_reference(deck: Deck) -> bool:
    return bool((deck.spec.balance or {}).get("deck"))


def played_deck(deck: Deck, findings: Findings) -> Deck:
    """The deck that is dealt from: this one, or the one that its cards describe."""
    if not _is_reference(deck):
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
    if other.spec.rules != "wilds" or _is_reference(other):
        raise InputError("bad-value", f"'{name}' is not a deck of Wilds cards.", place)
    return cards.prepare(other, findings)


def prepare(deck: Deck, findings: Findings) -> Deck:
    return deck if _is_reference(deck) else cards.prepare(deck, findings)


def check(deck: Deck, findings: Findings) -> None:
    check_playable(played_deck(deck, findings), findings)
    if not _is_reference(deck):
        check_targets(deck, findings)


def for_layouts(deck: Deck, findings: Findings) -> Deck:
    played = played_deck(deck, findings)
    if played is deck:
        tables = tables_of(deck, findings)
        deck = replace(deck, cards=[cards.with_rows(card, tables) for card in deck.cards])
    else:
        borrowed = {"tables": played.spec.tables | deck.spec.tables}
        deck = replace(deck, spec=deck.spec.model_copy(update=borrowed))
    return with_odds(deck, findings, played)
