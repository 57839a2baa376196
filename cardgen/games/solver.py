"""What a game offers to the balance report, the targets and the tuner."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from cardgen.deck.model import Deck
from cardgen.deck.validate import Schema
from cardgen.deck.yaml_file import Document
from cardgen.findings import Findings, InputError
from cardgen.games.luck import Luck
from cardgen.games.sampling import Sample, Treks

if TYPE_CHECKING:
    from cardgen.games.plan import Plan, Target
    from cardgen.games.study import Study


class Measure(NamedTuple):
    label: str
    is_share: bool = False

    def show(self, value: float) -> str:
        return f"{value:.1%}" if self.is_share else f"{value:.2f}"

    def change(self, value: float) -> str:
        shown = f"{100 * value:+.1f}" if self.is_share else f"{value:+.2f}"
        return shown.replace("-", "−") if float(shown) else shown[1:]


class Edit(NamedTuple):
    """One value changed by one step, and the deck that results."""

    subject: str
    field: str
    before: int | str
    after: int | str
    deck: Deck


class Deal(NamedTuple):
    """One trek: what lies on the table and is told for each turn, and how it ended."""

    turns: list[dict[str, Any]]
    ending: str
    outcome: dict[str, Any]


Play = Callable[[Luck], Treks]


class Solver(Protocol):
    """`games/NAME/solver.py`. Outliers are judged by the measure `HEADLINE`."""

    MEASURES: Mapping[str, Measure]
    HEADLINE: str
    HAS_GOAL: bool
    Settings: type[Schema]

    def played_deck(self, deck: Deck, findings: Findings) -> Deck: ...
    def check_playable(self, deck: Deck, findings: Findings) -> None: ...
    def read_party(self, file: Document, deck: Deck, findings: Findings) -> Sequence[Any]: ...
    def player(self, deck: Deck, plan: "Plan") -> Play: ...
    def study(self, study: "Study") -> None: ...
    def assumptions(self, settings: Any) -> list[str]: ...
    def edits(self, deck: Deck) -> Iterator[Edit]: ...
    def gentler(self, sample: Sample) -> list[dict[str, "Target"]]: ...
    def deal(self, deck: Deck, plan: "Plan") -> Deal: ...


def solver_of(deck: Deck) -> Solver:
    if deck.spec.rules not in ("terrain", "wilds"):
        message = "Only a deck with 'rules: terrain' or 'rules: wilds' has treks to play."
        raise InputError("no-rules", message, deck.document.place("rules"))
    return cast(Solver, import_module(f"cardgen.games.{deck.spec.rules}.solver"))
