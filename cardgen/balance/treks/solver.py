"""What a game offers to the balance report, the targets and the tuner."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, cast

from cardgen.balance.edits import Edit
from cardgen.balance.measure import Measure, Target
from cardgen.balance.treks.plan import Plan
from cardgen.balance.treks.randomness import Randomness
from cardgen.balance.treks.sampling import Sample, Treks
from cardgen.basics.findings import Findings, InputError
from cardgen.deck.model import Deck
from cardgen.deck.rules import rules_of
from cardgen.sources.validate import Schema
from cardgen.sources.yaml_file import Document


class Deal(NamedTuple):
    """One trek: what lies on the table and is told for each turn, and how it ended.

    A turn's `step` is what its game calls it, such as "3" or "Round 2".
    """

    turns: list[dict[str, Any]]
    ending: str
    outcome: dict[str, Any]


Play = Callable[[Randomness], Treks]


class Solver(Protocol):
    """`games/NAME/solver.py`. Decks and parties are ranked by the measure `HEADLINE`."""

    MEASURES: Mapping[str, Measure]
    HEADLINE: str
    HAS_GOAL: bool
    Settings: type[Schema]

    def played_deck(self, deck: Deck, findings: Findings) -> Deck: ...
    def check_playable(self, deck: Deck, findings: Findings) -> None: ...
    def read_party(self, file: Document, deck: Deck, findings: Findings) -> Sequence[Any]: ...
    def player(self, deck: Deck, plan: Plan) -> Play: ...
    def extremes(self, treks: Treks, plan: Plan) -> dict[str, int]: ...
    def assumptions(self, settings: Any) -> list[str]: ...
    def edits(self, deck: Deck) -> Iterator[Edit]: ...
    def gentler(self, sample: Sample) -> list[dict[str, Target]]: ...
    def deal(self, deck: Deck, plan: Plan) -> Deal: ...


def solver_of(deck: Deck) -> Solver:
    if not (solver := rules_of(deck).solver):
        message = "This deck has no rules that cardgen can play."
        raise InputError("no-rules", message, deck.document.place("rules"))
    return cast(Solver, solver)
