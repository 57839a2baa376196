"""The solver's view of a Wilds deck."""

from collections.abc import Sequence

from cardgen.balance.measure import Measure, Target
from cardgen.balance.treks.parties import members_of
from cardgen.balance.treks.plan import Plan
from cardgen.balance.treks.sampling import Sample, Treks
from cardgen.balance.treks.solver import Play
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.wilds.checks import check_playable
from cardgen.games.wilds.deal import deal
from cardgen.games.wilds.edits import edits
from cardgen.games.wilds.model import trek_of
from cardgen.games.wilds.party import Errant, Settings
from cardgen.games.wilds.reference import played_deck
from cardgen.games.wilds.simulation import Crossing
from cardgen.games.wilds.study import assumptions, study
from cardgen.sources.yaml_file import Document

__all__ = ["Settings", "assumptions", "check_playable", "deal", "edits", "played_deck", "study"]

MEASURES = {
    "arrived": Measure("Arrived", is_share=True),
    "short": Measure("Short", is_share=True),
    "disaster": Measure("Disaster", is_share=True),
    "collapsed": Measure("Collapsed", is_share=True),
    "hours": Measure("Hours"),
}
HEADLINE, HAS_GOAL = "arrived", False
_GENTLER_BY = 0.1


def read_party(file: Document, deck: Deck, findings: Findings) -> Sequence[Errant]:
    return members_of(Errant, file, findings)


def player(deck: Deck, plan: Plan) -> Play:
    return Crossing(trek_of(deck, plan)).play


def extremes(treks: Treks, plan: Plan) -> dict[str, int]:
    return {}


def gentler(sample: Sample) -> list[dict[str, Target]]:
    """The rule as written is harsh, so the tuner offers variants even when none is asked for."""
    lows = (round(sample.means["arrived"] + step * _GENTLER_BY, 2) for step in (1, 2))
    ranges = ((low, min(1, round(low + _GENTLER_BY, 2))) for low in lows if low < 1)
    return [{"arrived": Target(*bounds)} for bounds in ranges]
