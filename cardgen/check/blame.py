"""Keeps findings in the user's own files, and says once what is wrong with a variable.

Layout has already traced each bad value to its cell or variable: see `layout/origins.py`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from cardgen.basics.findings import Finding
from cardgen.basics.folders import is_shipped, shipped_decks
from cardgen.deck.model import Deck
from cardgen.sources.yaml_file import read_yaml


def at_users_values(deck: Deck, found: Iterable[Finding]) -> Iterator[Finding]:
    """One that still points into a layout that the user never wrote moves to its card's row."""
    rows = {card.label: card.place for card in reversed(deck.cards)}
    for finding in found:
        if finding.level == "error" and finding.card and finding.keys[-2:-1] == ("vars",):
            message = finding.message + _usual_values(finding.keys[-1], deck.spec.rules)
            yield replace(finding, message=message, card=None, element=None)
        elif is_shipped(finding.file) and not is_shipped(str(deck.path)):
            yield finding.at(rows.get(finding.card or "", deck.document.start))
        else:
            yield finding


@cache
def _usual_values(name: str, rules: str | None) -> str:
    """A sentence on what the shipped decks with these rules give that variable."""
    decks = (read_yaml(path).data for path in shipped_decks().values())
    alike = (each.get("vars", {}) for each in decks if each.get("rules") == rules)
    values = sorted({own[name] for own in alike if isinstance(own.get(name), str)})
    is_a_choice = len(values) > 1 and all(" " not in value for value in values)
    return f" The shipped decks use: {', '.join(values)}." if is_a_choice else ""
