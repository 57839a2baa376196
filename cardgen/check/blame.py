"""Moves a finding out of a file that the user never wrote, onto the value that caused it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.basics.findings import Finding, Place
from cardgen.basics.folders import ART, DECKS, shipped_decks
from cardgen.basics.wording import short
from cardgen.deck.model import Deck
from cardgen.sources.card import Card
from cardgen.sources.yaml_file import YamlMap, read_yaml


def at_users_values(deck: Deck, found: Iterable[Finding]) -> Iterator[Finding]:
    """One that many cards share through a value of `vars` then names no card, so is said once."""
    cards = {card.label: card for card in reversed(deck.cards)}
    is_users_deck = not _is_ours(str(deck.path))
    moved: dict[Finding, Finding | None] = {}
    for finding in found:
        if not (is_users_deck and finding.file and _is_ours(finding.file)):
            yield finding
            continue
        card = cards.get(finding.card or "")
        if (general := replace(finding, card=None)) not in moved:
            moved[general] = _at_variable(general, deck)
        cell = _cell_named(finding, card) if card else None
        if cell is None and (at_variable := moved[general]):
            yield at_variable
        else:
            yield _at(finding, cell or (card.place if card else deck.document.start))


def _is_ours(file: str) -> bool:
    """A generated layout has a name in brackets for its file."""
    is_generated = file.startswith("(") and file.endswith(")")
    return is_generated or any(Path(file).is_relative_to(folder) for folder in (DECKS, ART))


def _at(finding: Finding, place: Place) -> Finding:
    return finding.at(place)


def _is_named(value: Any, finding: Finding) -> bool:
    """What a message offers in its place is no cause."""
    complaint = re.split(" Did you mean| Choose from", finding.message)[0]
    if not isinstance(value, str) or not value:
        return False
    words = (word for word in re.split(r"[\s,:]+", value) if len(word) > 3)
    return any(f"'{each}'" in complaint for each in (value, *words))


def _cell_named(finding: Finding, card: Card) -> Place | None:
    columns = (column for column, value in card.fields.items() if _is_named(value, finding))
    return next(map(card.place_of, columns), None)


def _at_variable(finding: Finding, deck: Deck) -> Finding | None:
    for library in reversed(deck.libraries):
        variables = library.data.get("vars")
        if _is_ours(library.start.file or "()") or not isinstance(variables, YamlMap):
            continue
        for name, value in variables.items():
            if _is_named(value, finding):
                message = f"'{name}' is '{short(value, 60)}'. {finding.message}{_usual(name, deck)}"
                general = replace(finding, message=message, element=None)
                return _at(general, variables.places[name])
    return None


def _usual(name: str, deck: Deck) -> str:
    decks = (read_yaml(path).data for path in shipped_decks().values())
    alike = (each.get("vars", {}) for each in decks if each.get("rules") == deck.spec.rules)
    values = sorted({own[name] for own in alike if isinstance(own.get(name), str)})
    is_a_choice = len(values) > 1 and all(" " not in value for value in values)
    return f" The shipped decks use: {', '.join(values)}." if is_a_choice else ""
