"""Hands and dice, against brute force and against published tables."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.balance.dice import parse_dice
from cardgen.balance.exact import hands
from cardgen.balance.exact.hands import chance_of_any, chance_of_hand

ANY = math.inf
AMOUNTS = st.sampled_from([0, 0, 1, 1, 2, 5, -1, 0.5, 0.1])
LOWS, HIGHS = st.sampled_from([-ANY, -1, 0, 0.3, 1, 2, 4]), st.sampled_from([0, 1, 2.5, 6, ANY])


@given(st.data())
def test_a_hand_has_the_chance_that_dealing_every_hand_gives(data):
    needs = data.draw(st.lists(st.tuples(LOWS, HIGHS), min_size=1, max_size=3))
    cards = data.draw(st.lists(st.tuples(*[AMOUNTS] * len(needs)), min_size=1, max_size=9))
    draw = data.draw(st.integers(1, len(cards)))
    met = [
        all(low <= round(sum(column), 9) <= high for column, (low, high) in zip(zip(*hand), needs))
        for hand in combinations(cards, draw)
    ]
    found = chance_of_hand(Counter(cards), draw, needs)
    assert found == (pytest.approx(sum(met) / len(met), abs=1e-12), 0)


@pytest.mark.parametrize(
    ("cards", "wanted", "draw", "need", "published"),
    [
        (49, 6, 6, (6, 6), 1 / 13_983_816),  # The jackpot of a 6-from-49 lottery,
        (49, 6, 6, (3, 3), 246_820 / 13_983_816),  # and three numbers right.
        (52, 13, 5, (5, 5), 5_148 / 4 / 2_598_960),  # A poker hand all of one given suit.
        (52, 4, 5, (4, 4), 624 / 13 / 2_598_960),  # Four of one given rank.
        (52, 20, 13, (0, 0), 1 / 1828.04),  # A Yarborough, at bridge's 1,827 to 1.
        (80, 20, 10, (5, 5), 0.0514277),  # Five spots of ten at keno.
    ],
)
def test_published_hypergeometric_figures(cards, wanted, draw, need, published):
    found = chance_of_hand({(1,): wanted, (0,): cards - wanted}, draw, [need])
    assert found.mean == pytest.approx(published, rel=1e-5)


def test_a_playset_is_in_two_opening_hands_of_five():
    assert chance_of_any(4, 60, 7) == pytest.approx(0.3995, abs=5e-5)


def test_a_huge_deck_does_not_overflow():
    exact = sum(math.comb(8000, k) * math.comb(12000, 300 - k) for k in range(110, 131))
    found = chance_of_hand({(1,): 8000, (0,): 12000}, 300, [(110, 130)])
    assert found == (pytest.approx(float(Fraction(exact, math.comb(20000, 300)))), 0)


def test_a_simulated_hand_agrees_with_the_exact_one(monkeypatch):
    kinds, needs = {(1, 3): 9, (0, 2): 20, (1, -1): 11}, [(2, 4), (8, ANY)]
    exact = chance_of_hand(kinds, 7, needs)
    monkeypatch.setattr(hands, "_MOST_WORK", 0)
    dealt = chance_of_hand(kinds, 7, needs, seed=5)
    assert 0 < dealt.ci95 < 0.003 and dealt.mean == pytest.approx(exact.mean, abs=2 * dealt.ci95)


D6, FATE = range(1, 7), (-1, 0, 1)


@pytest.mark.parametrize(
    ("notation", "dice", "result"),
    [
        ("2d6 + 1", [D6] * 2, lambda *faces: sum(faces) + 1),
        ("4D6kh3", [D6] * 4, lambda *faces: sum(faces) - min(faces)),
        ("4d6dl1", [D6] * 4, lambda *faces: sum(faces) - min(faces)),
        ("2d20kl1", [range(1, 21)] * 2, min),
        ("5d6>=5", [D6] * 5, lambda *faces: sum(face >= 5 for face in faces)),
        ("3d6>=5 - 1", [D6] * 3, lambda *faces: sum(face >= 5 for face in faces) - 1),
        ("4dF+-2", [FATE] * 4, lambda *faces: sum(faces) - 2),
        ("d% − d6*10", [range(1, 101), D6], lambda big, small: big - 10 * small),
        ("min(d6, 2d6-3)", [D6] * 3, lambda a, b, c: min(a, b + c - 3)),
        ("0d6+2", [], lambda: 2),
    ],
)
def test_dice_have_the_chances_that_rolling_every_way_gives(notation, dice, result):
    results = Counter(result(*faces) for faces in product(*dice))
    for value, ways in results.items():
        assert parse_dice(notation).odds().chance(value, value) == pytest.approx(
            ways / results.total()
        )


def test_exploding_dice():
    assert parse_dice("d8!").odds().chance(8, 8) == 0
    assert parse_dice("d8!").odds().chance(20) == pytest.approx(5 / 8**3)
    assert parse_dice("d6!>=5").odds().chance(2) == pytest.approx(1 / 6 * 1 / 3)
    better = 1 - (1 - 1 / 6 * 5 / 6) ** 2
    assert parse_dice("2d6!kh1").odds().chance(8) == pytest.approx(better)
    assert parse_dice("max(d6!, d6!)").odds().chance(8) == pytest.approx(better)


@pytest.mark.parametrize(
    "notation", ["2d", "d6+skill", "d0", "d1!", "999d999", "100d100kh50", "4d6kh3>=4", "(d6", ""]
)
def test_bad_dice_are_refused_in_a_sentence(notation):
    with pytest.raises(ValueError, match=r"^'.*\.$"):
        parse_dice(notation)


@pytest.mark.parametrize("notation", ["4d6kh3", "3d6dh1 x d2", "4dF", "max(d4!, 2)", "3d6!>=5 - 1"])
def test_rolled_dice_follow_their_odds(notation):
    dice, random = parse_dice(notation), Random(1)
    rolled = Counter(dice.roll(random).total for _ in range(2000))
    for result, chance in zip(*dice.odds()):
        assert rolled[result] / 2000 == pytest.approx(chance, abs=0.03)


@pytest.mark.parametrize(
    ("notation", "limit"),
    [
        ("101d6", "100 dice"),
        ("d20001", "20,000 sides"),
        ("90d300", "20,000 different results"),
        ("d3000 x d3000", "4,000,000 pairs"),
        ("100d100kh50", "600,000"),
        ("1+" * 100 + "1", "200 characters"),
    ],
)
def test_a_limit_on_dice_gives_its_number(notation, limit):
    with pytest.raises(ValueError, match=f"limit of {limit}"):
        parse_dice(notation)
