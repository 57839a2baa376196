"""`cardgen list`."""

from collections.abc import Sequence
from typing import Any

from cardgen.basics.folders import shipped_decks
from cardgen.basics.values import as_text
from cardgen.basics.wording import short
from cardgen.deck.load import shipped_games
from cardgen.deck.model import Deck
from cardgen.deck.narrowing import narrowed
from cardgen.pipeline.opening import open_game
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import Source, open_deck
from cardgen.sources.options import ReadOptions
from cardgen.sources.yaml_file import read_yaml

_WIDEST_CELL, _WIDEST_LINE = 28, 110


def list_decks() -> Result:
    """The shipped decks, in `data["decks"]`, and the games made of them, in `data["games"]`."""
    result = Result(data={"decks": [], "games": []})
    with reporting(result) as findings:
        decks = [open_deck(path, findings) for path in shipped_decks().values()]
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
    result.findings = [finding for finding in result.findings if finding.level != "note"]
    return result


def list_cards(deck: Source, *, reading: ReadOptions | None = None) -> Result:
    """Each card's fields, in `data["records"]`. For a game, each of its `parts` has its own too."""
    result = Result(data={"designs": 0, "cards": 0, "records": []})
    with reporting(result) as findings:
        game = open_game(deck, findings, reading)
        decks = [narrowed(part, findings, may_be_empty=not game.is_lone) for part in game.parts]
        parts = [_about(part) | _roles(part) | {"records": _records(part)} for part in decks]
        result.data = {key: sum(part[key] for part in parts) for key in ("designs", "cards")}
        if game.is_lone:
            result.data |= _roles(decks[0]) | {"records": parts[0]["records"]}
        else:
            result.data["parts"] = parts
            result.data["records"] = [
                {"part": part["name"]} | record for part in parts for record in part["records"]
            ]
        for part in decks:
            result.summary += [*([""] if result.summary else []), *_listing(part)]
    return result


def _records(deck: Deck) -> list[dict[str, Any]]:
    """A document or a box has only a stand-in for a card."""
    return [dict(card.fields) for card in deck.cards if card.fields or not _is_cardless(deck)]


def _is_cardless(deck: Deck) -> bool:
    return deck.is_document or deck.is_box


def _about(deck: Deck) -> dict[str, Any]:
    counts = {"designs": len(deck.cards), "cards": deck.copies}
    return {"name": deck.name, "size": deck.size.name} | counts


def _roles(deck: Deck) -> dict[str, Any]:
    return {"roles": dict(deck.roles)} if deck.roles else {}


def _listing(deck: Deck) -> list[str]:
    cards = deck.cards
    if _is_cardless(deck) or not cards:
        what = "a document" if deck.is_document else "a box" if deck.is_box else "no cards"
        return [f"{deck.name}: {what}"]
    columns = [column for column in cards[0].fields if any(c.get(column) != "" for c in cards)]
    rows = ([card.count, *(card.get(column) for column in columns)] for card in cards)
    total = f"{deck.title}: {deck.copies} in all, {len(cards)} distinct"
    return [*_table([["×", *columns], *rows]), total]


def _table(rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [[short(" ".join(as_text(cell).split()), _WIDEST_CELL) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
    return [short(line, _WIDEST_LINE) for line in lines]
