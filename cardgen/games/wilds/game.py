"""What `rules: wilds` brings."""

from dataclasses import replace

from cardgen.deck.model import Deck
from cardgen.findings import Findings
from cardgen.games.wilds.cards import prepare, with_rows
from cardgen.games.wilds.checks import check_pack, check_tables
from cardgen.games.wilds.tables import tables_of

__all__ = ["check", "for_layouts", "prepare"]


def check(deck: Deck, findings: Findings) -> None:
    check_pack(deck, findings)
    check_tables(deck, tables_of(deck, findings), findings)


def for_layouts(deck: Deck, findings: Findings) -> Deck:
    tables = tables_of(deck, findings)
    return replace(deck, cards=[with_rows(card, tables) for card in deck.cards])
