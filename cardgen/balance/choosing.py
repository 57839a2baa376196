"""Which parts of a game are measured."""

from cardgen.basics.findings import InputError
from cardgen.deck.model import Deck, Game


def decks_of(game: Game) -> list[Deck]:
    """Its parts that are cards. A board or counters count only if picked, or given a `balance`."""

    def is_cards(part: Deck) -> bool:
        is_asked = not part.part or game.is_selection or part.spec.balance is not None
        return is_asked or (part.size.identity or "Deck").endswith("Deck")

    decks = [p for p in game.parts if p.kind.has_cards and is_cards(p)]
    if not decks:
        raise InputError(
            "no-cards", "There are no cards here to measure.", game.parts[0].document.start
        )
    return decks
