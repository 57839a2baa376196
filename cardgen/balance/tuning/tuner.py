"""`cardgen balance --tune`: runs the search, tells what it found, and writes the copy."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cardgen.balance import report
from cardgen.balance.assessment import Assessment
from cardgen.balance.edits import Edit
from cardgen.balance.figures import measures_json
from cardgen.balance.measure import TargetRange, with_interval
from cardgen.balance.survey import DeckSurvey
from cardgen.balance.tuning.allowed_edits import AllowedEdits
from cardgen.balance.tuning.files import Locks, heading_of, place_of
from cardgen.balance.tuning.search import Tuning, tune
from cardgen.basics.findings import Findings
from cardgen.basics.values import as_text
from cardgen.basics.wording import aligned, wrapped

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
        tuning = tune(survey, survey.aims_for(targets), allowed, assessment.pricing)
        if tuning.met:
            copy = write_copy(survey, targets, tuning)
            records.append(_recorded(survey, tuning) | {"file": str(copy) if copy else None})
            _tell(assessment, "Tuned" if is_off_target else "A gentler variant", targets, tuning)
        else:
            records.append({"found": False, "edits": []})
            message = _not_found(survey, targets, tuning) + locks.advice
            findings.warning("no-tuning", message, survey.deck.document.place("balance", "targets"))
            assessment.tuning.append(report.heading("Tuning", message))
    if not records:
        state = "meets its targets already" if survey.targets else "has no targets"
        assessment.lines.append(f"Nothing to tune: the deck {state}. Try --target NAME=LOW..HIGH.")
        records.append({"found": False, "edits": []})
    assessment.data["tune"] = records[0] | {"others": records[1:]}


def _aim(survey: DeckSurvey, targets: Targets) -> str:
    return " and ".join(f"'{k}' {target.show(survey.measures[k])}" for k, target in targets.items())


def _recorded(survey: DeckSurvey, tuning: Tuning) -> dict[str, Any]:
    before, after = measures_json(survey.readings), measures_json(tuning.after)
    return {
        "found": True,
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
        told += f", confirmed on the fresh seed {tuning.seed}"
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


def _not_found(survey: DeckSurvey, targets: Targets, tuning: Tuning) -> str:
    misses = list(survey.misses(tuning.after, survey.aims_for(targets)).values())
    nearest = f" At the nearest, {' '.join(misses[:3])}" if misses else ""
    return (
        f"No tuning was found for {_aim(survey, targets)}, so no copy was written.{nearest} "
        "Allow it more with --change, as in --change count=0..4."
    )
