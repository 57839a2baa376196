"""The fields of a Wilds deck's cards."""

from dataclasses import replace

from cardgen.balance.values import CardReader, is_named, with_fields
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.wilds.tables import JOKER, RANK_WORDS, Tables, read_rank, read_suit, tables_of
from cardgen.sources.card import Card


def playing_card(rank: str, suit: str) -> str:
    return JOKER if rank == JOKER else f"{RANK_WORDS.get(rank, rank)} of {suit.title()}"


def prepare(deck: Deck, findings: Findings) -> Deck:
    tables = tables_of(deck, findings)
    return replace(deck, cards=[_typed(card, tables, findings) for card in deck.cards])


def _typed(card: Card, tables: Tables, findings: Findings) -> Card:
    fields = CardReader(card, findings)
    rank = fields.read("rank", read_rank, "Every card")
    suit = fields.read("suit", read_suit, "Every card but a Joker") if rank != JOKER else ""
    typed = fields.card("suit")
    if is_named(card) or rank is None or suit is None:
        return typed
    name = _name(rank, suit, tables)
    return replace(with_fields(typed, {"name": name}), name=name, name_column=None)


def _name(rank: str, suit: str, tables: Tables) -> str:
    terrain, atmosphere = tables.terrain(rank), tables.atmospheres.get(suit)
    if terrain and rank == JOKER:
        return terrain.name
    if not terrain or not atmosphere:
        return playing_card(rank, suit)
    return f"{terrain.name} {'through the' if terrain.free else 'and'} {atmosphere.name} Wilds"


def with_rows(card: Card, tables: Tables) -> Card:
    """The card with its rows of the tables, and the modifier that they come to."""
    terrain = tables.terrain(card.get("rank"))
    atmosphere = None if card.get("rank") == JOKER else tables.atmospheres.get(card.get("suit"))
    rows = {
        "terrain": terrain.model_dump(mode="json") if terrain else "",
        "atmosphere": atmosphere.model_dump(mode="json") if atmosphere else "",
        "modifier": terrain.modifier_in(atmosphere) if terrain else 0,
    }
    return with_fields(card, rows)
