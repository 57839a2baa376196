"""`cardgen odds`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.balance.block import Question
from cardgen.balance.choosing import decks_of
from cardgen.balance.exact.answers import answer
from cardgen.balance.exact.describing import SIMULATED, check_question, measure_of, why_none
from cardgen.balance.exact.ladders import ladder_of
from cardgen.balance.lines import aligned, wrapped
from cardgen.balance.measure import Estimate, with_interval
from cardgen.balance.options import Need, OddsOptions
from cardgen.balance.switches import bounds_in, validated
from cardgen.basics.findings import NOWHERE, Findings, InputError
from cardgen.basics.wording import named, percent, some
from cardgen.check.expressions import Expressions
from cardgen.deck.conditions import narrowed
from cardgen.deck.game_file import load_game
from cardgen.deck.model import Deck
from cardgen.deck.rules import rules_of
from cardgen.deck.variables import with_vars
from cardgen.pipeline.result import Result, command
from cardgen.sources.options import ReadOptions

_SUM = re.compile(r"sum(?: of |\s+|\s*(?=\())(.+?)(?: where (.+))?")


@command(OddsOptions, designs=0, cards=0)
def deck_odds(options: OddsOptions, result: Result, findings: Findings) -> None:
    """Answer one question about a hand, the wait for a card, or a roll. Writes nothing.

    A need is as in a deck file, or text such as "2..4: type == 'Land'". `data["chance"]` is the
    answer, or `data["mean"]` for `until`. `data["exact"]` is false if it had to be simulated.
    """
    if [options.draw, options.until, options.roll].count(None) != 2:
        message = "Ask one question: --draw with --need, or --until, or --roll with --at-least."
        raise InputError("usage", message)
    listed = [options.needs] if isinstance(options.needs, str | Mapping) else options.needs
    asked = {
        "draw": options.draw,
        "until": options.until,
        "roll": options.roll,
        "redraws": options.redraws or None,
    }
    ends = {"at_least": options.at_least, "at_most": options.at_most}
    asked |= {key: str(end) for key, end in ends.items() if end is not None}
    keys = {key: value for key, value in asked.items() if value is not None}
    question = validated(Question, keys | {"need": [*map(_need, listed)]} if listed else keys)
    opened = _one_deck(options.deck, findings, options.reading)
    result.data = {"designs": len(opened.cards), "cards": opened.copies}
    _answer(question, opened, options.by, options.seed, result, findings)


def _need(typed: Need) -> Mapping[str, Any]:
    if isinstance(typed, Mapping):
        return dict(typed)
    amount, colon, rest = typed.partition(":")
    bounds = bounds_in(amount) if colon else None
    if bounds is None and colon and not re.search("['\"]", amount):
        message = f"--need takes a range and a condition, as in \"2..4: cost <= 2\", not '{typed}'."
        raise InputError("usage", message)
    condition = (rest if bounds else typed).strip()
    if total := _SUM.fullmatch(condition):
        return {"sum": total[1], "where": total[2] or "", **(bounds or {})}
    return {"where": condition, **(bounds or {})}


def _one_deck(source: str | Path, findings: Findings, reading: ReadOptions | None) -> Deck:
    """With no layout, which would take most of the time that a question does."""
    decks = decks_of(load_game(source, findings, reading))
    if len(decks) > 1:
        names = named(deck.name for deck in decks)
        raise InputError("usage", f"Pick one of the game's decks with --part: it has {names}.")
    findings.waived.update(decks[0].spec.waive)
    deck = rules_of(decks[0]).prepare(with_vars(decks[0]), findings)
    findings.stop_if_failed()
    return narrowed(deck, findings)


def _answer(
    question: Question, deck: Deck, by: str | None, seed: int, result: Result, findings: Findings
) -> None:
    expressions, measure = Expressions(deck), measure_of("", question)
    check_question(question, deck.cards, expressions, lambda *_: NOWHERE, findings)
    if by:
        expressions.is_sound(by, NOWHERE, findings)
    findings.stop_if_failed()
    if (found := answer(question, deck.cards, expressions, seed)) is None:
        raise InputError("no-value", f"There is no answer: {why_none(question.kind)}")

    def as_json(figure: Estimate | None) -> dict[str, Any]:
        mean, ci95 = figure or (None, 0)
        return {"chance" if measure.is_share else "mean": mean, "ci95": ci95, "exact": not ci95}

    groups = expressions.groups(by, deck.cards) if by else {}
    figures = {name: answer(question, cards, expressions, seed) for name, cards in groups.items()}
    result.data |= as_json(found) | {"groups": {k: as_json(v) for k, v in figures.items()}}
    if any(figure and figure.ci95 for figure in (found, *figures.values())):
        findings.note("simulated", f"This question {SIMULATED}")
    shown = with_interval(measure, found)
    if measure.is_share and not found.ci95:
        shown = f"{100 * found.mean:.4g}%"
    rows = [[name, with_interval(measure, figure)] for name, figure in figures.items()]
    if question.roll:
        ladder = ladder_of(question, deck.cards, expressions)
        result.data["ladder"] = [rung.to_json() for rung in ladder]
        rows += [[f"{r.dice}, {r.needs}", percent(r.chance), some(r.cards, "card")] for r in ladder]
    about = f"{measure.about}, from {some(deck.copies, 'card')}."
    result.summary = [shown, *wrapped([about]), *aligned(rows)]
