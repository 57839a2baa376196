"""A deck's `balance.measures`, its targets and its `expect.rules`, and `cardgen odds`."""

import json
from itertools import combinations
from math import comb

import pytest

from cardgen import ReadOptions, balance_deck, check_deck, deck_odds, print_deck
from cardgen.balance.figures import balance_summary
from cardgen.basics.findings import Findings
from cardgen.pipeline.opening import open_game
from tests.balance.decks import CARDS, balanced, deck_with, means, report_text
from tests.games.examples import changed, line_of, only
from tests.support import problems, run_cardgen, texts_of

LANDS = "type == 'Land'"
KEEP = [{"where": LANDS, "min": 2, "max": 4}, {"where": "mana_cost <= 2 and type == 'Creature'"}]
KEPT = sum(comb(10, n) * (comb(10, 7 - n) - comb(5, 7 - n)) for n in (2, 3, 4)) / comb(20, 7)


def test_every_kind_of_measure(tmp_path):
    measures = {
        "lands": {"count": LANDS},
        "cheap": {"share": "mana_cost <= 2", "where": "type != 'Land'"},
        "with_empty_cells": {"count": "mana_cost <= 2"},
        "curve": {"mean": "Mana Cost"},
        "total": {"sum": "damage + difficulty"},
        "least": {"min": "damage"},
        "most": {"max": "damage - mana_cost"},
        "keep": {"draw": 7, "redraws": 1, "need": KEEP},
        "burst": {"draw": 3, "need": [{"sum": "damage", "min": 10}]},
        "boss": {"until": "type == 'Boss'"},
        "passes": {"roll": "2d6 + 1", "at_least": "difficulty"},
        "pool": {"roll": "{{ dice }}d6>=5", "at_most": 0},
    }
    damage = [0] * 10 + [3, 3, 3, 1, 1, 6, 4, 4, 4, 9]
    result = balanced(deck_with(tmp_path, balance={"measures": measures}))
    assert means(result.data["measures"]) == pytest.approx(
        {
            "lands": 10,
            "cheap": 0.8,
            "with_empty_cells": 8,
            "curve": 2.4,
            "total": 38 + 53,
            "least": 1,
            "most": 3,
            "keep": 1 - (1 - KEPT) ** 2,
            "burst": sum(sum(hand) >= 10 for hand in combinations(damage, 3)) / comb(20, 3),
            "boss": 10.5,
            "passes": (3 * 26 + 2 * 33 + 10 + 3) / 36 / 7,
            "pool": sum(n * (2 / 3) ** dice for n, dice in ((3, 2), (2, 1), (1, 3), (1, 4))) / 7,
        }
    )
    assert {figure["ci95"] for figure in result.data["measures"].values()} == {0}
    assert result.data["curve"] == {"1": 5, "2": 3, "5": 1, "8": 1}
    assert [rung["at_least"] for rung in result.data["ladders"]["passes"]] == [5, 7, 10, 12]
    assert "at least 12 8%" in report_text(result).replace("\r", "")


def test_with_by_a_target_holds_for_each_group(tmp_path):
    block = {"by": "faction", "measures": {"lands": {"share": LANDS}}}
    deck = deck_with(tmp_path, balance=block | {"targets": {"lands": ["45%", "60%"]}})
    data = balanced(deck).data
    assert (
        means(data["groups"]["Ash"]) == {"lands": 0.4} and data["measures"]["lands"]["mean"] == 0.5
    )
    assert data["targets"]["lands"]["groups"] == {"Moss": True, "Ash": False}
    error = only(check_deck(deck))
    assert "'lands' of Ash is 40.0%, below" in error.message and "lands:" in line_of(error)
    assert not print_deck(deck, out=tmp_path).files
    assert check_deck(deck_with(tmp_path, balance=block | {"targets": {"lands": {"min": 0.4}}})).ok


@pytest.mark.parametrize(
    ("block", "said"),
    [
        ({"targets": {"nonsense": ["90%", "100%"]}}, "There is no measure 'nonsense'"),
        ({"measures": {"lands": {"count": LANDS}}, "targets": {"land": [1, 2]}}, "mean 'lands'"),
        ({"measures": {"a": {"mean": "damge"}}}, "Did you mean 'damage'"),
        ({"measures": {"a": {"count": "false and dise > 1"}}}, "Did you mean 'dice'"),
        ({"measures": {"a": {"count": "type = 'Land'"}}}, "Compare with '=='"),
        ({"measures": {"a": {"mean": "type"}}}, "a number for no card"),
        ({"measures": {"a": {"mean": "damage", "sum": "damage"}}}, "exactly one of"),
        ({"measures": {"a": {"draw": 7}}}, "'need'"),
        ({"measures": {"a": {"draw": 7, "need": [{"wher": LANDS}]}}}, "Did you mean 'where'"),
        ({"measures": {"a": {"roll": "2 dice", "at_least": "difficulty"}}}, "is not a roll"),
        ({"by": "factoin"}, "Did you mean 'faction'"),
        ({"value": {"cost": "mana cots"}}, "Did you mean 'Mana Cost'"),
    ],
)
def test_a_bad_block_is_an_error_with_its_line(tmp_path, block, said):
    error = only(check_deck(deck_with(tmp_path, balance=block)))
    assert said in error.message and error.file.endswith("test.yaml") and error.line > 1


def test_a_stray_key_is_only_a_warning(tmp_path):
    result = check_deck(deck_with(tmp_path, balance={"target": {}, "party": "novice"}))
    (warning,) = (finding for finding in result.findings if finding.code == "unknown-key")
    assert result.ok and "Did you mean 'targets'" in warning.message


def test_what_cannot_be_measured_is_said(tmp_path):
    measures = {"a": {"count": "type == 'land'"}, "b": {"draw": 21, "need": KEEP}}
    measures["c"] = {"mean": "mana_cost"}
    cards = CARDS.replace("Ash,5,", "Ash,X,")
    result = balance_deck(deck_with(tmp_path, cards, balance={"measures": measures}), out=tmp_path)
    said = {finding.code: finding for finding in result.findings}
    assert "Did you mean 'Land'" in said["unknown-value"].message
    assert "fewer cards" in said["no-value"].message and said["not-a-number"].line == 6
    assert means(result.data["measures"]) == {"a": 0, "b": None, "c": pytest.approx(19 / 9)}


def test_rules_name_the_cards_and_their_rows(tmp_path):
    rules = [
        {"each": "damage <= mana_cost + 1", "say": "Too strong"},
        {"each": "difficulty >= 5"},
        {"count": "type == 'Creature'", "by": "faction", "where": "mana_cost < 9", "max": 3},
        {"count": "damage > 3", "by": "faction", "min": 1, "max": 3},
    ]
    each, count = problems(check_deck(deck_with(tmp_path, expect={"rules": rules})).findings)
    assert (each.card, each.line, each.level) == ("Bolt", 7, "error")
    assert "Too strong" in each.message and "Damage 4, Mana Cost 1" in each.message
    assert "'Ash' has 4 cards" in count.message
    assert "Ogre (row 6), 3 × Bolt (row 7)" in count.message


def test_layouts_print_any_measure(tmp_path):
    text = "{{ cardgen['measures'].keep | percent(1) }} {{ cardgen.groups[faction].lands }} lands"
    layouts = {"card": {"elements": [{"type": "text", "box": "safe", "text": text}]}}
    measures = {"keep": {"draw": 7, "need": KEEP}, "lands": {"count": LANDS}}
    deck = deck_with(tmp_path, layouts=layouts, balance={"by": "faction", "measures": measures})
    printed = texts_of(print_deck(deck, out=tmp_path).files[0])[0]
    assert f"{KEPT:.1%} 6 lands" in printed and f"{KEPT:.1%} 4 lands" in printed


def test_a_deck_with_rules_has_its_own_measures_too(tmp_path):
    block = {"measures": {"walls": {"count": "kind == 'obstacle'"}}, "targets": {"walls": [9, 9]}}
    deck = changed(tmp_path, "terrain", balance=block)
    result = balanced(deck)
    assert {"cards", "walls"} <= result.data["measures"].keys()
    assert "Off target: 'walls'" in report_text(result)
    assert only(check_deck(deck)).code == "off-target"


def test_the_preview_gets_the_curve_and_the_targets(tmp_path):
    deck = deck_with(tmp_path, balance={"targets": {"mean_mana_cost": {"max": 2}}})
    seen = json.loads(
        json.dumps(balance_summary(open_game(deck, Findings()).parts[0]), allow_nan=False)
    )
    assert seen["curve"][0] == {"cost": "1", "cards": 5}
    assert [(t["shown"], t["range"], t["met"]) for t in seen["targets"]] == [
        ("2.40", "at most 2", False)
    ]


def test_the_odds_command(tmp_path):
    deck_with(tmp_path)
    needs = ("--need", f"2..4: {LANDS}", "--need", "1..: mana_cost <= 2 and type == 'Creature'")
    run = run_cardgen("odds", "cards.csv", "--draw", 7, *needs, "--json", cwd=tmp_path)
    data = json.loads(run.stdout)
    assert (data["chance"], data["exact"], data["files"]) == (pytest.approx(KEPT), True, [])


def test_other_odds(tmp_path):
    deck = deck_with(tmp_path)
    assert deck_odds(deck, until=LANDS, by="faction").data["groups"]["Ash"]["mean"] == 2.2
    assert deck_odds(deck, draw=1, needs="6..: sum damage").data["chance"] == 0.1
    assert deck_odds(deck, draw=2, needs=f"0: {LANDS}").data["chance"] == pytest.approx(9 / 38)
    assert deck_odds(deck, roll="d6", at_most=2).data["chance"] == pytest.approx(1 / 3)
    for question in ({}, {"draw": 7}, {"draw": 2, "needs": "two: damage"}, {"roll": "d6"}):
        assert only(deck_odds(deck, **question)).code == "usage"
    assert "fewer cards" in only(deck_odds(deck, draw=21, needs=LANDS)).message


def test_where_narrows_the_deck_first(tmp_path):
    deck, ash = deck_with(tmp_path, expect={"cards": 20}), ReadOptions(where="faction == 'Ash'")
    assert deck_odds(deck, draw=1, needs=LANDS, reading=ash).data["chance"] == 0.4
    data = balanced(deck, reading=ash).data
    assert data["curve"] == {"1": 5, "5": 1} and "should have" not in " ".join(data["verdict"])
    assert only(balance_deck(deck, tune=True, reading=ash)).code == "usage"


def test_a_question_too_big_to_solve_is_simulated_and_says_so(tmp_path):
    rows = "".join(f"Card {n},{n * 7919 % 1009},{n * 104729 % 997}\n" for n in range(40))
    deck = deck_with(tmp_path, f"Name,Gold,Fame\n{rows}")
    result = deck_odds(deck, draw=10, needs=["5000..: sum gold", "..5000: sum fame"])
    assert not result.data["exact"] and 0 < result.data["ci95"] < 0.003
    assert "simulated" in [finding.code for finding in result.findings]
