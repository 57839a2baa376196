"""The designer's questions about a Wilds deck."""

from dataclasses import replace

import numpy as np

from cardgen.games import report
from cardgen.games.luck import Array
from cardgen.games.report import percent, signed
from cardgen.games.sampling import worst
from cardgen.games.spotlight import turns_taken
from cardgen.games.study import Study
from cardgen.games.wilds.dice import chance
from cardgen.games.wilds.model import COLLAPSE, Trek, trek_of
from cardgen.games.wilds.simulation import Crossing
from cardgen.games.wilds.tables import Roll

_OUTCOMES = {
    "arrived": "Arrived",
    "short": "Five rounds, too few successes",
    "disaster": "Disaster on a Club",
    "collapsed": "Collapsed from Fatigue",
}


def study(study: Study) -> None:
    trek = trek_of(study.deck, study.plan)
    treks, turns = Crossing(trek).walk(study.luck)
    whose, _, leader, tested, passed = map(np.concatenate, zip(*turns))
    _outcomes(study, trek, treks["hours"])
    _task_modifiers(study)
    study.compare_parties()
    turns_taken(study, leader[tested], passed[tested], whose[tested])
    study.take_out(trek.cards, {"arrived": trek.cards})
    _exact_odds(study, trek)
    study.assumptions += _assumptions(trek)


def _outcomes(study: Study, trek: Trek, hours: Array) -> None:
    mean, way_out, longest = study.played.means, trek.exit_check, worst(hours)
    guide = trek.party[way_out.errant].name
    study.data |= {
        "worst": {"hours": longest},
        "lethal": study.played.estimates["lethal"]._asdict(),
        "exit": {"name": guide, "chance": way_out.chance},
    }
    study.verdict += [
        f"{percent(mean['arrived'])} of parties arrive, {percent(mean['short'])} fall short and "
        f"{percent(mean['collapsed'])} collapse. {percent(mean['disaster'])} meet disaster, "
        f"and {percent(mean['lethal'])} a lethal one.",
        f"A trek takes {mean['hours']:.1f} hours, and the worst one in twenty {longest}. "
        f"{guide} finds the way out on {percent(way_out.chance)} of rolls.",
    ]
    felling = sum(
        card.count
        for card in trek.cards
        if (roll := Roll.parse(trek.rows(card)[0].fatigue)).dice * roll.sides + roll.plus
        >= COLLAPSE
    )
    if felling:
        study.verdict.append(f"On {felling} of the cards, one failure can fell a fresh party.")
    shares = [(label, mean[name], f"{mean[name]:.1%}") for name, label in _OUTCOMES.items()]
    study.parts += [
        report.heading("How does it end?", "Red columns are past the worst one in twenty."),
        report.bars("Share of treks", shares),
        report.histogram("Hours in the Wilds, with time lost", hours, longest),
    ]


def _task_modifiers(study: Study) -> None:
    plan, own = study.plan, study.plan.settings.task_modifier
    study.data["task_modifiers"] = rows = [
        {"task_modifier": modifier, **study.variant(replace(plan, settings=settings))}
        for modifier in sorted({own, -2, -1, 0})
        for settings in [plan.settings.model_copy(update={"task_modifier": modifier})]
    ]
    other = next(row for row in rows if row["task_modifier"] == (0 if own else -2))
    study.verdict.append(
        f"That is with task_modifier at {signed(own)}. "
        f"At {signed(other['task_modifier'])}, {percent(other['arrived'])} arrive."
    )
    text = "A Dramatic Task is usually at −2. The setting rule does not say, and it matters most."
    cells = ([signed(row["task_modifier"]), *study.shown(row)] for row in rows)
    study.parts += [
        report.heading("The task modifier", text),
        report.table(["task_modifier", *study.labels], cells),
    ]


def _exact_odds(study: Study, trek: Trek) -> None:
    odds, cells = [], {}
    for card in trek.cards:
        terrain, atmosphere = trek.rows(card)
        checks = trek.checks(card)
        players = [
            {
                "name": trek.party[check.errant].name,
                "modifier": check.modifier,
                "chance": check.chance,
                "raise": float(chance(check.sides, check.modifier, 2)),
            }
            for check in checks
        ]
        named = {"name": card.label, "rank": card.get("rank"), "suit": card.get("suit")}
        odds.append({**named, "trait": terrain.trait, "players": players})
        if checks:
            test = f"{terrain.trait} {signed(min(check.modifier for check in checks))}"
            air = atmosphere.name if atmosphere else ""
            row = [terrain.name, air, test, *(percent(check.chance) for check in checks)]
            cells[trek.tables.terrains.index(terrain), air] = row
    study.data["odds"] = odds
    header = ["Terrain", "Atmosphere", "Check", *(errant.name for errant in trek.party)]
    text = "Each errant's chance on one roll, before Fatigue, action cards and Bennies."
    study.parts.append(report.heading("Exact odds", text))
    study.parts += report.wide_tables(header, [cells[key] for key in sorted(cells)], 3, across=6)


def _assumptions(trek: Trek) -> list[str]:
    settings = trek.settings
    ending = "ends at the fifth success" if settings.stop_early else "always runs five rounds"
    return [
        f"Every check takes task_modifier, {signed(settings.task_modifier)}, its suit's penalty, "
        f"and −1 for each level of Fatigue. The trek {ending}.",
        "The errant likeliest to succeed leads, and draws an action card from a full deck: a Joker "
        "is +2, and a Club is −2 and makes a failure a disaster. A Woodsman keeps the better of two.",
        "The leader spends their own Bennies on a failure until it passes or they run out.",
        "An Ace's Survival roll has its own modifier in place of task_modifier, and +2 for a "
        "Woodsman. It is skipped on a Club, costs nothing if failed, and gets no Bennies.",
        "Fatigue is one roll for the whole party, which collapses at 3 levels. Each card but a "
        "Joker takes 1d4 hours.",
        "Damage, fear, drowning and swarms are not played. The way out is one Survival roll at −4.",
        "The Elven Wilds are a setting rule of the Blackwood, from the Mythic Gazetteer blog.",
    ]
