"""Lists the shipped decks, or a game's cards, as data and as tables for a terminal."""

from collections.abc import Sequence
from typing import Any

from cardgen.basics.findings import Findings
from cardgen.basics.folders import shipped_decks
from cardgen.basics.values import as_text
from cardgen.basics.wording import aligned, short
from cardgen.deck.conditions import narrowed
from cardgen.deck.load import shipped_games
from cardgen.deck.model import Deck, Game
from cardgen.pipeline.opening import open_game
from cardgen.pipeline.result import Result
from cardgen.sources.yaml_file import read_yaml

_WIDEST_CELL, _WIDEST_LINE = 28, 110


def list_shipped(result: Result, findings: Findings) -> None:
    own = Findings()
    decks = [open_game(path, own).parts[0] for path in shipped_decks().values()]
    rows = [{"name": deck.name, "title": deck.title} | _about(deck) for deck in decks]
    games = [
        {"name": name, "title": game.get("title", name), "parts": list(game["parts"])}
        for name, path in shipped_games().items()
        for game in [read_yaml(path).data]
    ]
    result.data = {"decks": rows, "games": games}
    result.summary = _table([list(rows[0]), *(list(row.values()) for row in rows)])
    if games:
        listed = ([game["name"], game["title"], len(game["parts"])] for game in games)
        result.summary += ["", *_table([["game", "title", "parts"], *listed])]
    findings.extend(finding for finding in own if finding.level != "note")


def list_game(game: Game, result: Result, findings: Findings) -> None:
    decks = [narrowed(part, findings, may_be_empty=bool(part.part)) for part in game.parts]
    parts = [_about(part) | _roles(part) | {"records": _records(part)} for part in decks]
    result.data = {key: sum(part[key] for part in parts) for key in ("designs", "cards")}
    if not game.listed_parts:
        result.data |= _roles(decks[0]) | {"records": parts[0]["records"]}
    else:
        result.data["parts"] = parts
        result.data["records"] = [
            {"part": part["name"]} | record for part in parts for record in part["records"]
        ]
    for part in decks:
        result.summary += [*([""] if result.summary else []), *_listing(part)]


def _records(deck: Deck) -> list[dict[str, Any]]:
    """A document or a box has only a stand-in for a card."""
    return [dict(card.fields) for card in deck.cards if card.fields or deck.kind.has_cards]


def _about(deck: Deck) -> dict[str, Any]:
    counts = {"designs": len(deck.cards), "cards": deck.copies}
    return {"name": deck.name, "size": deck.size.name} | counts


def _roles(deck: Deck) -> dict[str, Any]:
    return {"roles": dict(deck.roles)} if deck.roles else {}


def _listing(deck: Deck) -> list[str]:
    cards = deck.cards
    if not (deck.kind.has_cards and cards):
        return [f"{deck.name}: {deck.kind.called}"]
    columns = [column for column in cards[0].fields if any(c.get(column) != "" for c in cards)]
    rows = ([card.count, *(card.get(column) for column in columns)] for card in cards)
    total = f"{deck.title}: {deck.copies} in all, {len(cards)} distinct"
    return [*_table([["×", *columns], *rows]), total]


def _table(rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [[short(" ".join(as_text(cell).split()), _WIDEST_CELL) for cell in row] for row in rows]
    return [short(line.removeprefix("  "), _WIDEST_LINE) for line in aligned(cells)]
