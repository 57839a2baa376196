"""The Wilds model against its known answers, and against a second route."""

from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from cardgen.games.treks.sampling import Randomness
from cardgen.games.wilds.deal import Journey
from cardgen.games.wilds.model import DICE, chance, trek_of
from cardgen.games.wilds.study import removals
from tests.games.examples import DECKS, PARTIES, assert_agree, changed, planned, played, read
from tests.games.wilds.exact import PACK, TABLES, solve, successes

DECK, PARTY = DECKS["wilds"], PARTIES["wilds"]
KNOWN = {
    -2: ({"arrived": 0.350, "short": 0.118, "disaster": 0.355, "collapsed": 0.178}, 15.2),
    0: ({"arrived": 0.657, "short": 0.047, "disaster": 0.232, "collapsed": 0.065}, 10.7),
}
TWO = read(PARTY)["party"][:2]


def test_unmodified_rolls_are_the_known_fractions():
    once, twice = "5/8 3/4 13/16 17/20 7/8", "37/192 335/1296 71/288 143/360 215/432"
    assert [chance(sides) for sides in DICE] == [*map(Fraction, once.split())]
    assert [chance(sides, 0, 2) for sides in DICE] == [*map(Fraction, twice.split())]


@pytest.mark.parametrize("sides", DICE)
def test_modified_rolls_agree_with_icepool(sides):
    for modifier in range(-8, 5):
        expected = [sum(successes(sides, modifier)[least:]) for least in (1, 2, 3)]
        assert [float(chance(sides, modifier, n)) for n in (1, 2, 3)] == pytest.approx(expected)


@pytest.mark.parametrize("modifier", KNOWN)
def test_known_answers(modifier):
    shares, hours = KNOWN[modifier]
    found = played(DECK, PARTY, settings={"task_modifier": modifier})
    # Both sides are samples: ours good to 0.3 points, and the known one to 0.15.
    assert {name: found[name].mean for name in shares} == pytest.approx(shares, abs=0.004)
    assert found["hours"].mean == pytest.approx(hours, rel=0.015)
    assert all(found[name].ci95 <= 0.003 for name in shares)
    assert found["hours"].ci95 <= 0.01 * found["hours"].mean


@pytest.mark.parametrize("settings", [{}, {"task_modifier": 0, "stop_early": False}])
def test_a_small_deck_agrees_with_its_exact_solution(tmp_path, settings):
    found = played(changed(tmp_path, "wilds", tables=TABLES), PARTY, players=2, settings=settings)
    assert_agree(found, solve(TWO, **settings))


def test_the_change_without_a_card_is_that_of_the_smaller_pack(tmp_path):
    trek = trek_of(*planned(changed(tmp_path, "wilds", tables=TABLES), PARTY, players=1))
    found = {
        each.name: each for each in removals(trek, Randomness(200_000, 1), ["arrived", "hours"])
    }
    alone = TWO[:1]
    whole = solve(alone)
    for name, kind in {"Quick/Hearts": ("Quick", False), "Dark/Deadly": ("Dark", True)}.items():
        smaller = solve(alone, pack=PACK | {kind: PACK[kind] - 1})
        change = {key: smaller[key] - whole[key] for key in ("arrived", "hours")}
        assert_agree(found[name].change, change)
    assert found["Quick/Hearts"].change["arrived"].ci95 < 0.001


def test_treks_dealt_with_real_dice_have_the_known_answers():
    trek, rng = trek_of(*planned(DECK, PARTY)), np.random.default_rng(1)
    outcomes = [Journey(trek, rng).play().outcome for _ in range(4000)]
    endings = Counter(outcome["ending"] for outcome in outcomes)
    shares, hours = KNOWN[-2]
    assert {name: endings[name] / 4000 for name in shares} == pytest.approx(shares, abs=0.025)
    assert np.mean([outcome["hours"] for outcome in outcomes]) == pytest.approx(hours, abs=1)
