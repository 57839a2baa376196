"""The words that a Wilds table's rows print. Each figure comes from the field that is played."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.basics.findings import Findings
from cardgen.basics.wording import signed
from cardgen.deck.model import Deck
from cardgen.games.wilds.tables import Atmosphere, Terrain, WildsTables

_NUMBERS = ("no", "one", "two", "three", "four", "five")
_AMOUNT = rf"\b(?:\d*d\d+(?:[+−-]\d+)?|\d+|{'|'.join(_NUMBERS[1:])})"


class _Figure(NamedTuple):
    """A field, and the text that may repeat it as an amount just before `unit`."""

    field: str
    text: str
    unit: str

    def find(self, row: Terrain) -> re.Match[str] | None:
        return re.search(rf"{_AMOUNT}(?= {self.unit})", getattr(row, self.text), re.IGNORECASE)

    def amount(self, row: Terrain) -> str:
        value = getattr(row, self.field)
        return _NUMBERS[value] if isinstance(value, int) else str(value)

    def differs(self, row: Terrain) -> bool:
        typed = self.find(row)
        return typed is not None and _as_compared(typed[0]) != _as_compared(self.amount(row))


_FIGURES = (
    _Figure("fatigue", "failure", "(?:levels? of )?Fatigue"),
    _Figure("lost_hours", "failure", "hours?"),
    _Figure("lost_days", "failure", "days?"),
    _Figure("draws", "text", "more cards?"),
    _Figure("free", "text", "free success"),
)


def _as_compared(amount: str) -> str:
    amount = re.sub(r"^d", "1d", amount.lower().replace("−", "-"))
    return str(_NUMBERS.index(amount)) if amount in _NUMBERS else amount


def _sentence(field: str, amount: str) -> str:
    plural = "" if amount in ("1", "one") else "s"
    if field == "draws":
        them = {"one": "it", "two": "both"}.get(amount, "them all")
        turn = f"Turn {amount} more card{plural} and resolve {them} in this round."
        return f"{turn} Each takes :time: 1d4 hours."
    return {
        "fatigue": f"all take :fatigue: {amount} Fatigue",
        "lost_hours": f"lost for :time: {amount} hour{plural}",
        "lost_days": f"lost for :time: {amount} day{plural}",
        "free": f"**{amount.capitalize()} free success{plural and 'es'}.**",
    }[field]


def printed_terrain(row: Terrain) -> dict[str, Any]:
    """The row, with a `text` and a `failure` that say all that its fields do."""
    added: dict[str, list[str]] = {"text": [], "failure": []}
    for figure in (each for each in _FIGURES if getattr(row, each.field)):
        words, amount = getattr(row, figure.text), figure.amount(row)
        if typed := figure.find(row):
            if figure.differs(row):
                amount = amount.capitalize() if typed[0].istitle() else amount
                words = words[: typed.start()] + amount + words[typed.end() :]
                row = row.model_copy(update={figure.text: words})
        elif "d" not in amount or amount not in words:
            added[figure.text].append(_sentence(figure.field, amount))
    failure = ", and ".join(filter(None, [*added["failure"], row.failure]))
    return row.model_dump(mode="json") | {
        "text": " ".join(filter(None, [*added["text"], row.text])),
        "failure": failure if row.failure or not failure else f"{failure}.",
    }


def printed_atmosphere(row: Atmosphere) -> dict[str, Any]:
    is_unsaid = row.lethal and "lethal" not in row.text.lower()
    text = f"Complications are lethal. {row.text}".strip() if is_unsaid else row.text
    return row.model_dump(mode="json") | {"text": text}


def printed_tables(tables: WildsTables) -> dict[str, Any]:
    return {
        "atmospheres": {suit: printed_atmosphere(row) for suit, row in tables.atmospheres.items()},
        "terrains": [printed_terrain(row) for row in tables.terrains],
    }


def printed_roll(terrain: Terrain, air: Atmosphere | None, suit: str, task: int) -> dict[str, Any]:
    """All that modifies a card's check before Fatigue and action cards, and each part of it."""
    of_suit = terrain.modifier_in(air) - terrain.modifier
    parts = {"task": 0 if terrain.free else task, "terrain": terrain.modifier, f":{suit}:": of_suit}
    parts = {source: amount for source, amount in parts.items() if amount and terrain.trait}
    return {
        "modifier": sum(parts.values()),
        "parts": [f"{source}\u00a0{signed(amount)}" for source, amount in parts.items()],
        "counts_suit": bool(of_suit),
    }


def check_wording(deck: Deck, tables: WildsTables, findings: Findings) -> None:
    for index, row in enumerate(tables.terrains):
        for figure, message in _disagreements(row):
            place = deck.document.place("tables", "terrains", index, figure.text)
            findings.warning("stale-figure", message, place)


def _disagreements(row: Terrain) -> Iterator[tuple[_Figure, str]]:
    for figure in _FIGURES:
        if (typed := figure.find(row)) and figure.differs(row):
            said = f"{row.name}: '{figure.text}' says {typed[0]}"
            if played := getattr(row, figure.field):
                advice = "Take it out of the text: the card says it without."
                yield (
                    figure,
                    f"{said}, but '{figure.field}' is {played}, which is printed. {advice}",
                )
            else:
                yield figure, f"{said}, which the odds leave out. Give it as '{figure.field}'."
