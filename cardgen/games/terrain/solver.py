"""The solver's view of a terrain deck."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cardgen.balance.measure import Measure, Target
from cardgen.balance.treks.parties import is_shipped
from cardgen.balance.treks.plan import Plan
from cardgen.balance.treks.sampling import Sample, Treks, worst
from cardgen.balance.treks.solver import Play
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.terrain import party, simulation
from cardgen.games.terrain.cards import SKILLS, skills_of
from cardgen.games.terrain.checks import check_piles as check_playable
from cardgen.games.terrain.deal import deal
from cardgen.games.terrain.edits import edits
from cardgen.games.terrain.model import trek_of
from cardgen.games.terrain.party import Player, Settings
from cardgen.games.terrain.study import assumptions, study
from cardgen.sources.yaml_file import Document

__all__ = ["Settings", "assumptions", "check_playable", "deal", "edits", "study"]

MEASURES = {
    "cards": Measure("Cards"),
    "encounters": Measure("Encounters"),
    "fights": Measure("Fights"),
    "doom": Measure("Doom"),
    "damage": Measure("Damage"),
    "clean": Measure("Clean", is_share=True),
}
HEADLINE, HAS_GOAL = "encounters", True


def played_deck(deck: Deck, findings: Findings) -> Deck:
    return deck


def read_party(file: Document, deck: Deck, findings: Findings) -> Sequence[Player]:
    # A shipped party keeps its skills in a deck that declares another list.
    shipped = SKILLS if is_shipped(Path(file.start.file or "")) else ()
    return party.read_party(file, (*shipped, *skills_of(deck)), findings)


def player(deck: Deck, plan: Plan) -> Play:
    return partial(simulation.play, trek_of(deck, plan))


def extremes(treks: Treks, plan: Plan) -> dict[str, int]:
    """What a row of printed odds holds besides the means."""
    return {"goal": plan.goal, "worst": worst(treks["cards"])}


def gentler(sample: Sample) -> list[dict[str, Target]]:
    """A terrain deck is its designer's own, so only their targets say what it should be."""
    return []
