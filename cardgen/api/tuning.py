"""`cardgen balance --tune`: runs the search, tells what it found, and writes the copy."""

from dataclasses import replace

from cardgen.api.result import Result
from cardgen.api.tuned_copy import write_copy
from cardgen.check.completeness import check_completeness
from cardgen.deck.model import Deck
from cardgen.findings import Findings
from cardgen.games import report, summary
from cardgen.games.report import Part
from cardgen.games.study import Study
from cardgen.games.tuning import MOST_STEPS, Tuning, tune
from cardgen.output import Output


def tune_study(study: Study, output: Output, result: Result, findings: Findings) -> list[Part]:
    """The report's account of it."""
    plan, result.data["tune"] = study.plan, {"found": False, "edits": []}
    if not study.missed:
        offered = {} if study.plan.asked else study.solver.gentler(study.played)
        if not offered:
            state = "meets its targets already" if plan.targets else "has no targets"
            hint = "Give others with --target" if plan.targets else "Give some with --target"
            result.summary.append(f"Nothing to tune: the deck {state}. {hint} NAME=LOW..HIGH.")
            return []
        plan = replace(plan, targets=offered)
    measures = study.solver.MEASURES
    aim = " and ".join(f"'{k}' {target.show(measures[k])}" for k, target in plan.targets.items())
    faults = _faults(study.deck)
    tuning = tune(study.deck, plan, study.played, lambda deck: _faults(deck) <= faults)
    if not tuning.met:
        after = tuning.after.means
        nearest = ", ".join(f"'{k}' {measures[k].show(after[k])}" for k in plan.targets)
        message = (
            f"No tuning was found: {MOST_STEPS} small edits are not enough for {aim}. "
            f"The nearest was {nearest}. No copy was written."
        )
        findings.warning("no-tuning", message, study.deck.document.place("balance", "targets"))
        return [report.heading("Tuning", message)]

    copy = write_copy(tuning.deck, plan, output)
    result.data["tune"] = {
        "found": True,
        "edits": [dict(zip(edit._fields[:4], edit)) for edit in tuning.edits],
        "before": study.data["trek"],
        "after": {name: tuning.after.estimates[name]._asdict() for name in measures},
        "seed": tuning.seed,
        "file": str(copy),
    }
    offer = "Tuned" if study.missed else "A gentler variant, tuned"
    told = f"{offer} for {aim}, and confirmed on the fresh seed {tuning.seed}:"
    edits, odds = _tables(study, tuning)
    result.summary += [*summary.wrapped([told]), *summary.aligned(edits), *summary.aligned(odds)]
    return [
        report.heading("Tuning", told),
        *report.tables(edits[0], edits[1:], labels=2),
        *report.tables(odds[0], odds[1:]),
    ]


def _faults(deck: Deck) -> set[str]:
    """Where the deck breaks its own `expect:` block, which no edit may make worse."""
    found = Findings()
    if deck.spec.expect:
        check_completeness(deck, found)
    return {finding.message for finding in found if finding.level == "error"}


def _tables(study: Study, tuning: Tuning) -> tuple[list[list[str]], list[list[str]]]:
    edits = [[str(part) for part in edit[:4]] for edit in tuning.edits]
    odds = [
        ["Odds", *study.labels],
        ["before", *study.shown(study.played.means)],
        ["after", *study.shown(tuning.after.means)],
    ]
    return [["Edit", "Value", "From", "To"], *edits], odds
