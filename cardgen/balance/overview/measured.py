"""The sections on a deck's own measures: against their targets, by group, and as ladders."""

from collections.abc import Iterable, Sequence
from statistics import median

from cardgen.balance import report
from cardgen.balance.exact.answers import Rung, ladder_of
from cardgen.balance.measure import Estimate, Measure, MeasureKey, with_interval
from cardgen.balance.model.measures import MOST_LEFT_OUT
from cardgen.balance.overview import charts
from cardgen.balance.removals import judge
from cardgen.balance.report import ReportOutline
from cardgen.balance.survey import DeckSurvey
from cardgen.basics.wording import aligned, named, percent, short, some

_GROUPS_ACROSS = 5


def _own_names(survey: DeckSurvey) -> list[str]:
    """A shipped game's measures have a report of their own."""
    return [*survey.questions, *(survey.model.measures if survey.model else ())]


def _by_group(survey: DeckSurvey, names: Iterable[str], groups: list[str]) -> list[list[str]]:
    def cell(key: MeasureKey) -> str:
        shown = with_interval(survey.measures[key.name], survey.readings[key])
        return f"{shown} (missed)" if key in survey.missed else shown

    keys = {name: [MeasureKey(name, group) for group in groups] for name in names}
    return [[name, *map(cell, row)] for name, row in keys.items() if row[0] in survey.readings]


def measure_lines(survey: DeckSurvey) -> list[str]:
    groups = list(survey.groups(survey.deck))[:_GROUPS_ACROSS] if survey.by else []
    rows = [["", "Whole deck", *map(short, groups), ""]] if groups else []
    for row in _by_group(survey, _own_names(survey), ["", *groups]):
        target = survey.targets.get(row[0])
        rows.append([*row, f"target {target.show(survey.measures[row[0]])}" if target else ""])
    return aligned(rows)


def measures(survey: DeckSurvey, outline: ReportOutline) -> None:
    names = _own_names(survey)
    if not names or not (survey.block.measures or survey.targets or survey.model):
        return
    text = ""
    if survey.by and survey.targets:
        text = (
            f"The figure is the whole deck's. A target holds for each {survey.by}, one mark each."
        )
    outline.parts.append(report.heading("Measures", text))
    for name in names:
        keys = [key for key in survey.aims if key.name == name] or [MeasureKey(name)]
        values = [found.mean for key in keys if (found := survey.readings[key])]
        measure = survey.measures[name]
        shown = with_interval(measure, survey.readings[MeasureKey(name)])
        row = charts.measure_bar(name, measure, shown, values, survey.targets.get(name))
        outline.parts.append({"part": "measure", **row})
    groups = list(survey.groups(survey.deck)) if survey.by else []
    for start in range(0, min(len(groups), 4 * _GROUPS_ACROSS), _GROUPS_ACROSS):
        some_groups = groups[start : start + _GROUPS_ACROSS]
        header = ["Measure", *(short(group, 18) for group in some_groups)]
        outline.parts += report.tables(header, _by_group(survey, names, some_groups))


def ladders(survey: DeckSurvey, outline: ReportOutline) -> None:
    outline.data["ladders"] = {}
    for name, question in survey.questions.items():
        if question.roll and (rungs := ladder_of(question, survey.deck.cards, survey.expressions)):
            outline.data["ladders"][name] = [rung.to_json() for rung in rungs]
            _tell_ladder(name, survey.measures[name], rungs, outline)


def _tell_ladder(
    name: str, measure: Measure, rungs: Sequence[Rung], outline: ReportOutline
) -> None:
    dice_vary = len({rung.dice for rung in rungs}) > 1
    labels = {r: f"{r.dice}, {r.needs}" if dice_vary else str(r.needs) for r in rungs}
    for words, certainty in (("can never pass", 0), ("can never fail", 1)):
        if fixed := [rung for rung in rungs if rung.chance == certainty]:
            cards = some(sum(rung.cards for rung in fixed), "card")
            needs = named(labels[rung] for rung in fixed)
            outline.warn(f"The roll '{name}' {words} on {cards}, needing {needs}.")
    odds = [(labels[rung], rung.chance, percent(rung.chance)) for rung in rungs]
    counts = [(labels[rung], rung.cards, str(rung.cards)) for rung in rungs]
    outline.parts += [
        report.heading(f"Ladder: {short(name)}", f"{measure.about.rstrip('.')}."),
        report.abreast(
            report.bars("The chance of passing", odds, longest=1),
            report.bars("The cards that ask it", counts),
        ),
    ]


def removals(survey: DeckSurvey, outline: ReportOutline) -> None:
    if not (model := survey.model):
        return
    found, (name, measure) = model.removals(), next(iter(model.measures.items()))
    doubt = measure.change(median([each.change[name].ci95 for each in found] or [0])).lstrip("+")
    caveat = f"Each is from {model.runs_a_removal:,} runs: {name} is good to about ± {doubt}."
    if len(survey.deck.cards) > MOST_LEFT_OUT:
        caveat += f" Only the first {MOST_LEFT_OUT} designs were tried."
    means = {
        name: (survey.readings[MeasureKey(name)] or Estimate(0)).mean for name in model.measures
    }
    parts, data, outliers = judge(found, model.measures, means, caveat)
    outline.data |= {"runs": model.runs, "seed": survey.seed, "without": data}
    if data:
        outline.parts += parts
    if outliers:
        outline.warn(f"The model changes most without one copy of {named(outliers)}.")
    elif data:
        outline.verdict.append("In the model, no one card matters far more than the others.")
    else:
        outline.verdict.append("The model fails with any card left out, so none was judged by it.")
    outline.assumptions.append(
        f"The model's figures are from {model.runs:,} runs of {model.file.name}, with seed "
        f"{survey.seed}; ± is a 95% interval. They are only as true as its rules."
    )
