"""What the preview shows of a deck's balance."""

from typing import Any

from cardgen.balance.figures import curve_of
from cardgen.balance.survey import Survey
from cardgen.basics.findings import Findings
from cardgen.basics.values import as_text
from cardgen.deck.model import Deck
from cardgen.deck.rules import rules_of


def glance(deck: Deck) -> dict[str, Any]:
    """The `curve` by the column `cost`, and the `targets`. The checks report what is wrong.

    Give it a deck whose checks have run: any treks are then in the cache already.
    """
    data: dict[str, Any] = {"cost": None, "curve": [], "targets": []}
    if not deck.kind.has_cards:
        return data
    with (findings := Findings()).catching():
        if solver := rules_of(deck).solver:
            if deck.spec.balance is None or solver.played_deck(deck, findings) is not deck:
                return data
            solver.check_playable(deck, findings)
            findings.stop_if_failed()
        survey = Survey(deck, findings)
        curve = curve_of(deck.cards, survey.columns)
        data["cost"] = survey.columns.cost
        data["curve"] = [{"cost": as_text(cost), "cards": cards} for cost, cards in curve.items()]
        (readings,) = survey.read([deck], survey.aims, "full", survey.seed)
        for key, target in survey.aims.items():
            measure, mean = survey.measures[key.name], (readings[key] or (None,))[0]
            data["targets"].append(
                key._asdict()
                | target.to_json()
                | {"value": mean, "shown": measure.show(mean), "range": target.show(measure)}
                | {"about": measure.about, "met": mean is not None and target.holds(mean)}
            )
    return data
