"""The keys of a deck file that differ in its tuned copy."""

from collections.abc import Mapping
from typing import Any

from cardgen.balance.measure import TargetRange
from cardgen.balance.options import SEED
from cardgen.balance.survey import DeckSurvey
from cardgen.balance.tuning.files import changed_values
from cardgen.balance.tuning.search import Tuning
from cardgen.basics.findings import Findings
from cardgen.sources.card import identifier
from cardgen.sources.yaml_file import Key

PARTY_FILE = "tuned-party.yaml"
Keys = dict[tuple[Key, ...], Any]


def keys_to_set(
    survey: DeckSurvey, targets: Mapping[str, TargetRange], tuning: Tuning, findings: Findings
) -> Keys:
    """The edited tables, and what it was tuned for, so that `cardgen check` holds it to that."""
    deck = survey.deck
    keys = dict(changed_values(deck.document.data, tuning.deck.document.data))
    if not (deck.spec.title or deck.game):
        keys[("title",)] = deck.title
    keys |= {("balance", key): value for key, value in _switched(survey, targets).items()}
    if targets != survey.own_targets:
        keys |= _new_targets(survey, targets, tuning, findings)
    return keys


def _switched(survey: DeckSurvey, targets: Mapping[str, TargetRange]) -> dict[str, Any]:
    options = survey.options
    block: dict[str, Any] = {"by": options.by} if options.by else {}
    if survey.model and (played := [name for name in targets if name in survey.model.measures]):
        if not set(played) <= set(survey.block.from_model):
            block["from_model"] = list(dict.fromkeys([*survey.block.from_model, *played]))
        if options.runs:
            block["runs"] = options.runs
    return block | (survey.solver.switched_keys(PARTY_FILE) if survey.solver else {})


def _new_targets(
    survey: DeckSurvey, targets: Mapping[str, TargetRange], tuning: Tuning, findings: Findings
) -> Keys:
    """The deck's other targets stay, but for those that the copy would miss."""
    ends = {name: target.ends(survey.measures[name]) for name, target in targets.items()}
    typed = {name: [*each.values()] if len(each) == 2 else each for name, each in ends.items()}
    others = survey.aims_for({k: v for k, v in survey.own_targets.items() if k not in targets})
    misses = survey.misses(survey.read([tuning.deck], others, "full", SEED)[0], others)
    if not misses:
        return {("balance", "targets", name): bounds for name, bounds in typed.items()}
    for key, miss in misses.items():
        message = f"The copy leaves this target out, since there {miss}"
        findings.warning("target-dropped", message, others[key].place)
    gone = {identifier(name) for name in (*targets, *(key.name for key in misses))}
    kept = {k: v for k, v in survey.block.targets.items() if identifier(k) not in gone}
    return {("balance", "targets"): kept | typed}
