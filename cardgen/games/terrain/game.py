"""What `rules: terrain` brings."""

from cardgen.deck.model import Deck
from cardgen.findings import Findings
from cardgen.games.balance import check_targets, with_odds
from cardgen.games.terrain.cards import prepare
from cardgen.games.terrain.checks import check_backs, check_piles, check_variety

__all__ = ["check", "check_backs", "for_layouts", "prepare"]


def check(deck: Deck, findings: Findings) -> None:
    check_piles(deck, findings)
    check_variety(deck, findings)
    check_targets(deck, findings)


def for_layouts(deck: Deck, findings: Findings) -> Deck:
    return with_odds(deck, findings)
