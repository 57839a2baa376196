"""The checker catches each kind of damage done to a sound deck, wherever it is done."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen import check_deck, list_cards
from cardgen.games.terrain.cards import SKILLS
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.result import Result, reporting
from tests.games.examples import DECKS, PLAIN, changed, line_of, only, read
from tests.support import problems

quick = settings(max_examples=10)
TERRAIN = [*read(DECKS["terrain"])["cards"], {"kind": "reference", "name": "How to Play"}]
WILDS = read(DECKS["wilds"])
RANK_WORDS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
LIMITS = {"other": (1, 2), "difficulty": (1, 5), "doom": (0, 20), "damage": (0, 20)}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("damaged")

    def check(rules, **keys):
        with reporting(result := Result()) as findings:
            checked_game(changed(folder, rules, **keys), findings)
        return result

    return check


@st.composite
def a_field(draw, among):
    """A sound terrain deck in any order, one of its cards, and one of that card's fields."""
    cards = deepcopy(draw(st.permutations(TERRAIN)))
    card = draw(st.sampled_from([card for card in cards if card.keys() & set(among)]))
    return cards, card, draw(st.sampled_from([field for field in among if field in card]))


@quick
@given(st.permutations(TERRAIN), st.permutations(WILDS["cards"]))
def test_sound_decks_pass_in_any_order(checked, terrain, wilds):
    assert not problems(checked("terrain", cards=terrain).findings)
    assert not problems(checked("wilds", cards=wilds).findings)


@settings(max_examples=40)
@given(a_field(["name", "skill", "text", *LIMITS]), st.booleans())
def test_a_missing_field(checked, damaged, blank):
    cards, card, field = damaged
    del card[field]
    card |= {field: " "} if blank else {}
    error = only(checked("terrain", cards=cards))
    assert error.code == "missing-field" and f"'{field}'" in error.message
    assert field == "name" or error.card == card["name"]


@settings(max_examples=40)
@given(a_field(LIMITS), st.integers(1, 99), st.sampled_from(["under", "over", "word", "half"]))
def test_a_value_out_of_range(checked, damaged, by, how):
    cards, card, field = damaged
    low, high = LIMITS[field]
    card[field] = {"under": low - by, "over": high + by, "word": "lots", "half": 1.5}[how]
    error = only(checked("terrain", cards=cards))
    assert (error.code, error.card) == ("bad-value", card["name"])
    assert f"from {low} to {high}" in error.message and f"{field}:" in line_of(error)


@settings(max_examples=30)
@given(a_field(["skill"]), st.sampled_from([s for s in SKILLS if len(s) > 5]), st.integers(1, 5))
def test_a_misspelt_skill_names_the_nearest(checked, damaged, skill, at):
    cards, card, _ = damaged
    card["skill"] = skill[:at] + "x" + skill[at:]
    error = only(checked("terrain", cards=cards))
    assert error.code == "unknown-skill" and f"Did you mean '{skill}'" in error.message


@quick
@given(a_field(["kind"]), st.sampled_from(["", "terain", "monster"]))
def test_a_missing_or_unknown_kind(checked, damaged, kind):
    cards, card, _ = damaged
    card["kind"] = kind
    error = only(checked("terrain", cards=cards))
    assert error.card == card["name"] and "kind" in error.message


@quick
@given(st.permutations(TERRAIN), st.sampled_from(["terrain", "encounter", "reference"]))
def test_a_lost_pile(checked, cards, pile):
    kinds = ("obstacle", "fight") if pile == "encounter" else (pile,)
    result = checked("terrain", cards=[card for card in cards if card["kind"] not in kinds])
    (finding,) = problems(result.findings)
    assert pile in finding.message and result.ok == (pile == "reference")


@quick
@given(a_field(["other"]), st.integers(7, 99))
def test_one_skill_dominating(checked, damaged, copies):
    cards, card, _ = damaged
    card["count"] = copies
    warning = only(checked("terrain", cards=cards), "warning")
    assert warning.code == "dominant-skill" and card["skill"] in warning.message


@pytest.mark.parametrize(
    ("back", "codes"),
    [
        ("{{ 'Encounter' if kind in ['fight', 'obstacle'] else kind }}", []),
        ("{{ kind }}", ["telltale-back"]),
    ],
)
def test_a_back_that_gives_away_its_kind(tmp_path, back, codes):
    rear = {"plain-back": {"elements": [{"type": "text", "box": "safe", "text": back}]}}
    deck = changed(tmp_path, "terrain", cards=TERRAIN, layouts=PLAIN["layouts"] | rear)
    assert [finding.code for finding in problems(check_deck(deck).findings)] == codes


def test_a_deck_may_declare_its_own_skills(checked):
    cards = [card | {"skill": "swim"} if "skill" in card else card for card in TERRAIN]
    assert checked("terrain", cards=cards, tables={"skills": ["Climb", "Swim"]}).ok
    assert not checked("terrain", cards=cards).ok


def playing_card(card):
    return f"{RANK_WORDS.get(card['rank'], card['rank'])} of {card['suit'].title()}"


@quick
@given(st.integers(0, 51), st.integers(0, 51))
def test_a_missing_or_doubled_playing_card_is_named(checked, lost, doubled):
    cards = WILDS["cards"]
    missing = f"The {playing_card(cards[lost])} is missing."
    assert only(checked("wilds", cards=cards[:lost] + cards[lost + 1 :])).message == missing
    twice = only(checked("wilds", cards=[*cards, dict(cards[doubled])]))
    assert f"The {playing_card(cards[doubled])} is in the deck 2 times" in twice.message
    swapped = checked("wilds", cards=[*cards[:lost], dict(cards[doubled]), *cards[lost + 1 :]])
    expected = {"missing-card", "doubled-card"} if lost != doubled else set()
    assert {finding.code for finding in swapped.findings if finding.level == "error"} == expected


@pytest.mark.parametrize("jokers", [0, 1, 3])
def test_two_jokers(checked, jokers):
    cards = WILDS["cards"][:52] + [{"rank": "Joker"} for _ in range(jokers)]
    assert f"two Jokers, but has {jokers}" in only(checked("wilds", cards=cards)).message


@quick
@given(st.sampled_from(list(WILDS["tables"]["atmospheres"])), st.integers(0, 9))
def test_every_rank_and_suit_has_one_row(checked, suit, row):
    tables = deepcopy(WILDS["tables"])
    del tables["atmospheres"][suit]
    assert f"no row for {suit}" in only(checked("wilds", tables=tables)).message

    tables = deepcopy(WILDS["tables"])
    rank = tables["terrains"][row]["ranks"].pop()
    assert f"no row for the rank {rank}." in only(checked("wilds", tables=tables)).message

    tables["terrains"][row]["ranks"].append(rank)
    tables["terrains"][row - 1]["ranks"].append(rank)
    assert f"rank {rank} already has a row" in only(checked("wilds", tables=tables)).message


def test_wilds_cards_are_named_terrain_first():
    records = list_cards(DECKS["wilds"]).data["records"]
    (five,) = [card for card in records if (card["rank"], card["suit"]) == ("5", "spades")]
    assert five["name"] == "Tangled and Twisted Wilds"
