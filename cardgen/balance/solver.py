"""What a game supplies so that its decks can be played, measured and tuned."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from cardgen.balance.edits import Edit
from cardgen.balance.measure import MeasureSource, TargetRange
from cardgen.balance.options import SurveyOptions
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.deck.rules import Rules, rules_of, unchanged

if TYPE_CHECKING:  # It needs numpy, and every deck is asked whether it can be played.
    from cardgen.balance.report import ReportOutline


class Solver(MeasureSource, Protocol):
    """One deck as its rules play it. Decks are ranked by the measure `headline`."""

    headline: str
    setting: str
    """Who plays it and how, to follow 'Played by'."""
    assumptions: list[str]
    party_file: Path

    def summary(self, findings: Findings) -> dict[str, Any]:
        """Its figures and how they were got, for JSON."""

    def study(self) -> "ReportOutline":
        """Answers the designer's questions that are particular to the game."""

    def edits(self, deck: Deck) -> Iterator[Edit]:
        """The small changes that the tuner may make to a variant of the deck."""

    def gentler(self) -> list[dict[str, TargetRange]]:
        """Targets to offer variants for, when the deck misses none."""

    def switched_keys(self, party_copy: str) -> dict[str, Any]:
        """The keys of `balance` that would play the deck as the switches have."""


@dataclass(frozen=True, kw_only=True)
class PlayedRules(Rules):
    """The rules of a game whose decks can be played."""

    solver: Callable[[Deck, Findings, SurveyOptions], Solver]
    check_playable: Callable[[Deck, Findings], None]
    played_deck: Callable[[Deck, Findings], Deck] = unchanged
    """The deck that is dealt from, where this one's cards only describe another."""


def played_rules(deck: Deck) -> PlayedRules | None:
    return rules if isinstance(rules := rules_of(deck), PlayedRules) else None


def playable(deck: Deck, findings: Findings) -> Deck:
    """The deck that is dealt from, once it is known to be whole."""
    if rules := played_rules(deck):
        rules.check_playable(deck := rules.played_deck(deck, findings), findings)
    findings.stop_if_failed()
    return deck
