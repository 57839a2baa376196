"""`cardgen balance --tune`: runs the search, tells what it found, and writes the copy."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cardgen.balance import report
from cardgen.balance.assessment import Assessment
from cardgen.balance.edits import Edit
from cardgen.balance.figures import measures_json
from cardgen.balance.measure import MeasureKey, TargetRange, with_interval
from cardgen.balance.survey import DeckSurvey
from cardgen.balance.tuning.allowed_edits import AllowedEdits
from cardgen.balance.tuning.files import Locks, heading_of, place_of
from cardgen.balance.tuning.search import Tuning, reach_of, tune
from cardgen.basics.findings import Findings
from cardgen.basics.values import as_text
from cardgen.basics.wording import aligned, wrapped

_MOST_TOLD = 3
_DEAD_END = "It is at a dead end: no further edit that it may make brings the deck nearer"

Targets = Mapping[str, TargetRange]
WriteCopy = Callable[[DeckSurvey, Targets, Tuning], Path | None]


def tune_deck(assessment: Assessment, findings: Findings, write_copy: WriteCopy) -> None:
    """`data["tune"]` is the first tuning, and holds the others."""
    survey = assessment.survey
    is_off_target = bool(survey.missed)
    allowed = AllowedEdits(survey, findings, locks := Locks())
    records: list[dict[str, Any]] = []
    offers = survey.solver.gentler() if survey.solver and not survey.options.targets else []
    for targets in [survey.targets] if is_off_target else offers:
        # The deck's other targets are given up only if that is the one way to meet these.
        for held in (_still_met(survey, targets) if is_off_target else {}, {}):
            tuning = tune(survey, survey.aims_for(targets) | held, allowed, assessment.pricing)
            if not (held and tuning.missed):
                break
        copy = write_copy(survey, targets, tuning) if tuning.edits else None
        records.append(_recorded(survey, tuning) | {"file": str(copy) if copy else None})
        if tuning.stopped != "met":
            message = _shortfall(survey, targets, tuning, bool(copy)) + locks.advice
            findings.warning("no-tuning", message, survey.deck.document.place("balance", "targets"))
            assessment.tuning.append(report.heading("Tuning fell short", message))
        if tuning.edits:
            title = "Tuned" if is_off_target else "A gentler variant"
            _tell(assessment, "The nearest" if tuning.missed else title, targets, tuning)
    if not records:
        state = "meets its targets already" if survey.targets else "has no targets"
        advice = "" if survey.options.targets else " Try --target NAME=LOW..HIGH."
        assessment.lines.append(f"Nothing to tune: the deck {state}.{advice}")
        records.append({"found": False, "edits": []})
    assessment.data["tune"] = records[0] | {"others": records[1:]}


def _still_met(survey: DeckSurvey, targets: Targets) -> dict[MeasureKey, TargetRange]:
    """The deck's own targets that it meets, and that no switch has replaced."""
    others = survey.aims_for({k: v for k, v in survey.own_targets.items() if k not in targets})
    missed = survey.misses(survey.readings, others)
    return {key: target for key, target in others.items() if key not in missed}


def _aim(survey: DeckSurvey, targets: Targets) -> str:
    return " and ".join(f"'{k}' {target.show(survey.measures[k])}" for k, target in targets.items())


def _recorded(survey: DeckSurvey, tuning: Tuning) -> dict[str, Any]:
    before, after = measures_json(survey.readings), measures_json(tuning.after)
    return {
        "found": tuning.stopped == "met",
        "stopped": tuning.stopped,
        "missed": [key._asdict() for key in tuning.missed],
        "edits": [_edit_json(edit) for edit in tuning.edits],
        "before": before["measures"],
        "after": after["measures"],
        "groups": {"before": before["groups"], "after": after["groups"]},
        "seed": tuning.seed,
    }


def _edit_json(edit: Edit) -> dict[str, Any]:
    place = place_of(edit)
    where = {"file": place.file, "row": place.line, "column": place.column}
    return dict(zip(edit._fields[:4], edit)) | where | {"heading": heading_of(edit)}


def _tell(assessment: Assessment, title: str, targets: Targets, tuning: Tuning) -> None:
    survey = assessment.survey
    told = f"for {_aim(survey, targets)}"
    if any(found and found.ci95 for found in tuning.after.values()):
        told += f", {'measured' if tuning.missed else 'confirmed'} on the fresh seed {tuning.seed}"
    edits = [["Edit", "Value", "From", "To", "File", "Row", "Column"]]
    for edit in sorted(tuning.edits, key=lambda each: place_of(each).line or 0):
        file, row, column, *_ = place_of(edit)
        change = heading_of(edit), as_text(edit.before), as_text(edit.after)
        edits.append([edit.subject, *change, Path(file or "").name, as_text(row), column or ""])
    aims = survey.aims_for(targets)
    figures = [["Measure", "Before", "After"]]
    for key in (key for key in survey.keys if not key.group or key in aims):
        both = (each[key] for each in (survey.readings, tuning.after))
        figures.append(
            [str(key), *(with_interval(survey.measures[key.name], each) for each in both)]
        )
    assessment.lines += [*wrapped([f"{title}, {told}:"]), *aligned(edits), *aligned(figures)]
    assessment.tuning += [
        report.heading(title, f"Edits {told}."),
        *report.tables(edits[0], edits[1:], labels=2),
        *report.tables(figures[0], figures[1:]),
    ]


def _shortfall(survey: DeckSurvey, targets: Targets, tuning: Tuning, has_copy: bool) -> str:
    """Which targets are missed, by how much, and why the search stopped."""
    misses = list(tuning.missed.values())
    if len(misses) > _MOST_TOLD:
        misses[_MOST_TOLD:] = [f"{len(misses) - _MOST_TOLD} more are missed."]
    nearest = f" At the nearest, {' '.join(misses)}" if misses else ""
    copy = " The copy that was written is that nearest deck." if has_copy else ""
    why = _why_stopped(survey, targets, tuning)
    return f"The tuner could not meet {_aim(survey, targets)}.{nearest} {why}{copy}"


def _why_stopped(survey: DeckSurvey, targets: Targets, tuning: Tuning) -> str:
    """With advice, which never names a switch that was given."""
    options = survey.options
    if tuning.stopped == "limit":
        most = reach_of(survey, survey.aims_for(targets)).steps
        return f"It stopped at its limit of {most} edits: tune the copy to go further."
    if tuning.stopped == "noise":
        runs = ", or play more with --runs" if survey.model and not options.runs else ""
        return f"The miss is within the noise of the simulation. Widen the range{runs}."
    cause = "It may change nothing here" if tuning.stopped == "no-edits" else _DEAD_END
    if options.changes or survey.block.tune:
        return f"{cause}, so list other columns or wider ranges for it."
    return f"{cause}. Allow it more with --change, as in --change count=0..4."
