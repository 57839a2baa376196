"""Game rules. Nothing here draws, and the engine reaches a game only through `Game`."""

from importlib import import_module
from typing import Protocol, cast

from cardgen.deck.model import Deck
from cardgen.findings import Findings


class Game(Protocol):
    """What `rules: NAME` brings: `games/NAME/game.py`, with `decks/layouts/NAME.yaml`."""

    def prepare(self, deck: Deck, findings: Findings) -> Deck:
        """Give the cards' fields their types, and report those that are missing or wrong."""

    def check(self, deck: Deck, findings: Findings) -> None:
        """Report what is wrong with the prepared deck as a whole, its balance targets too."""

    def for_layouts(self, deck: Deck, findings: Findings) -> Deck:
        """Add to the prepared deck what only its layouts need, such as odds from the solver."""


def game_of(deck: Deck) -> Game | None:
    if not deck.spec.rules:
        return None
    return cast(Game, import_module(f"cardgen.games.{deck.spec.rules}.game"))
