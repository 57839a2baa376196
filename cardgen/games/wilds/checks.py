"""Whether a Wilds deck is complete."""

from collections import defaultdict
from itertools import product

from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.wilds.cards import playing_card
from cardgen.games.wilds.tables import JOKER, RANKS, SUITS, Tables, tables_of
from cardgen.sources.card import Card


def check_playable(deck: Deck, findings: Findings) -> None:
    _check_pack(deck, findings)
    _check_tables(deck, tables_of(deck, findings), findings)


def _check_pack(deck: Deck, findings: Findings) -> None:
    found: dict[str, list[Card]] = defaultdict(list)
    for card in deck.cards:
        found[playing_card(str(card.get("rank")), str(card.get("suit")))].append(card)
    place = deck.document.place("cards")
    for suit, rank in product(SUITS, RANKS):
        name = playing_card(rank, suit)
        cards = found[name]
        if not cards:
            findings.error("missing-card", f"The {name} is missing.", place)
        elif (copies := sum(card.count for card in cards)) > 1:
            first = f" It is also on line {cards[0].place.line}." if len(cards) > 1 else ""
            message = f"The {name} is in the deck {copies} times.{first}"
            findings.error("doubled-card", message, cards[-1].place, cards[-1].label)
    if (jokers := sum(card.count for card in found[JOKER])) != 2:
        code = "missing-card" if jokers < 2 else "doubled-card"
        message = f"The deck should have two Jokers, but has {jokers}."
        findings.error(code, message, found[JOKER][-1].place if jokers else place)


def _check_tables(deck: Deck, tables: Tables, findings: Findings) -> None:
    place = deck.document.place
    for suit in SUITS:
        if suit not in tables.atmospheres:
            message = f"'atmospheres' has no row for {suit}."
            findings.error("missing-row", message, place("tables", "atmospheres"))
    for rank in (*RANKS, JOKER):
        rows = [index for index, row in enumerate(tables.terrains) if rank in row.ranks]
        if not rows:
            message = f"'terrains' has no row for the rank {rank}."
            findings.error("missing-row", message, place("tables", "terrains"))
        for index in rows[1:]:
            message = f"The rank {rank} already has a row: {tables.terrains[rows[0]].name}."
            findings.error("doubled-row", message, place("tables", "terrains", index))
    for index, row in enumerate(tables.terrains):
        where = place("tables", "terrains", index)
        if not (row.trait or row.draws or row.free):
            findings.error("missing-key", f"{row.name} needs a 'trait' to check.", where)
        elif row.draws and (row.trait or row.free):
            message = f"{row.name} draws more cards in place of a check: drop 'trait' and 'free'."
            findings.error("bad-value", message, where)
