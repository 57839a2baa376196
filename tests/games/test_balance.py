"""`cardgen balance`, a deck's targets, and the odds on its reference cards."""

import json

import pytest

from cardgen import balance_deck, build_decks, check_deck, print_deck
from tests.games.examples import DECKS, PARTIES, PLAIN, changed, line_of, only, read, write
from tests.support import problems, run_cardgen, texts_of

CARDS = read(DECKS["terrain"])["cards"]


def report_of(result):
    assert result.ok and "no-report" not in [finding.code for finding in result.findings]
    return " ".join(" ".join(texts_of(result.files[-1])).split())


@pytest.fixture(scope="module", params=DECKS)
def example(request, tmp_path_factory):
    rules, out = request.param, tmp_path_factory.mktemp("report")
    return rules, balance_deck(DECKS[rules], party=PARTIES[rules], out=out)


def test_the_report_prints_the_figures_the_verdict_and_the_assumptions(example):
    rules, result = example
    text, trek = report_of(result), result.data["trek"]
    assert f"{trek['cards' if rules == 'terrain' else 'hours']['mean']:.2f}" in text
    assert ("aim=0.65" if rules == "terrain" else "task_modifier=-2") in text
    for sentence in (*result.data["verdict"], *result.data["assumptions"]):
        assert sentence.replace(" ", "") in text.replace(" ", "")


def test_better_parties_do_better_at_every_size(example):
    rules, result = example
    measure, sign = ("encounters", -1) if rules == "terrain" else ("arrived", 1)
    found = {(row["party"], row["players"]): sign * row[measure] for row in result.data["parties"]}
    for size in range(2, 7):
        assert found["novice", size] < found["seasoned", size] < found["veteran", size]
        assert ("yours", size) in found


def test_exact_odds_for_each_card_and_player(example):
    rules, result = example
    odds = {card["name"]: card["players"] for card in result.data["odds"]}
    if rules == "terrain":
        assert odds["Deer Track"][1]["two_dice"] == pytest.approx([0.84, 0.44, 0.11, 0.01, 0])
        assert odds["Rock Face"][0] == {"name": "Raider", "chance": pytest.approx(1 - 0.3**2)}
    else:
        knight = odds["Tangled and Deadly Wilds"][1]
        assert (knight["modifier"], knight["chance"]) == (-4, pytest.approx(1 - 0.7 * 31 / 36))


def test_the_command_prints_one_json_object(tmp_path):
    arguments = ("balance", DECKS["terrain"], "--party", PARTIES["terrain"], "--json")
    run = run_cardgen(*arguments, "--goal", 8, "--set", "aim=0.65", "--seed", 5, cwd=tmp_path)
    data = json.loads(run.stdout)
    assert (run.returncode, data["designs"], data["cards"], data["seed"]) == (0, 7, 11, 5)
    assert list(data["trek"]) == ["cards", "encounters", "fights", "doom", "damage", "clean"]
    assert data["trek"]["cards"]["mean"] == pytest.approx(11.71, rel=0.01)
    assert data["worst"]["cards"] > 12 and (tmp_path / data["files"][0]).is_file()


def test_the_same_seed_gives_the_same_report(example, tmp_path):
    rules, result = example
    again = balance_deck(DECKS[rules], party=PARTIES[rules], out=tmp_path)
    assert again.files[0].read_bytes() == result.files[0].read_bytes()


def test_planted_faults_are_in_the_verdict(tmp_path):
    obstacle = {"kind": "obstacle", "skill": "Athletics", "difficulty": 1, "text": "A wall."}
    cards = [
        *CARDS[:4],
        {"kind": "terrain", "name": "Idle Reach", "skill": "Sorcery", "other": 1},
        *(obstacle | {"name": f"Wall {n}", "doom": 1, "damage": 2} for n in range(4)),
        obstacle | {"name": "Bargain", "doom": 1, "damage": 20},
        obstacle | {"name": "Swindle", "doom": 9, "damage": 2},
    ]
    party = [
        {"name": "Hero", "untrained": 2, "skills": {"Athletics": "16/4"}},
        {"name": "Ghost", "untrained": 1},
    ]
    party[1] |= {"skills": {"Lore": "4/2"}}
    file = write(tmp_path / "party.yaml", {"party": party})
    result = balance_deck(changed(tmp_path, "terrain", cards=cards), party=file, out=tmp_path)
    verdict = " ".join(result.data["verdict"])
    assert "too low at Bargain; too high at Swindle" in verdict
    assert "no success for Ghost" in verdict
    assert not next(row for row in result.data["skills"] if row["name"] == "Idle Reach")[
        "worth_using"
    ]
    assert {"Bargain", "Swindle"} <= {c["name"] for c in result.data["without"] if c["outlier"]}
    assert not any(c["outlier"] for c in result.data["without"] if c["name"].startswith("Wall"))


@pytest.mark.parametrize("untrained", [0, 1])
def test_a_hopeless_party_gets_a_message(tmp_path, untrained):
    file = write(tmp_path / "party.yaml", {"party": [{"name": "Nobody", "untrained": untrained}]})
    options = {"party": file, "goal": 50, "settings": {"extra_dice": 0}, "out": tmp_path / "out"}
    result = balance_deck(DECKS["terrain"], **options)
    if untrained:
        assert result.data["trek"]["cards"]["mean"] > 500 and report_of(result)
    else:
        assert "can never pass" in only(result).message and not result.files


def test_decks_are_compared_side_by_side(tmp_path):
    harsh = [card | {"other": 2} if "other" in card else card for card in CARDS]
    decks = [changed(tmp_path, "terrain", title="Harsh", cards=harsh), DECKS["terrain"]]
    result = balance_deck(decks, out=tmp_path, paper="a4")
    first, second = (deck["trek"]["encounters"]["mean"] for deck in result.data["decks"])
    assert first > second
    assert "from least to most: Worked Example, Harsh" in report_of(result)
    assert only(balance_deck(list(DECKS.values()), out=tmp_path)).code == "usage"


def test_a_large_deck_and_party_with_awkward_names_get_a_report(tmp_path):
    names = [f"{{{{ 1 }}}} *D&D* <b> :doom: {'Wide ' * 20}{n}" for n in range(45)]
    cards = [*(CARDS[0] | {"name": name} for name in names), *CARDS[4:]]
    party = [{"name": f"{n} {'Wm' * 25}", "untrained": 10} for n in range(10)]
    file = write(tmp_path / "party.yaml", {"party": party})
    deck = changed(tmp_path, "terrain", cards=cards, title="A Very Long Title " * 12)
    assert "{{ 1 }} *D&D* <b> :doom:" in report_of(
        balance_deck(deck, party=file, goal=2, out=tmp_path)
    )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"settings": ["aimm=0.5"]}, "Did you mean 'aim'"),
        ({"settings": ["aim"]}, "KEY=VALUE"),
        ({"settings": ["extra_dice=4"]}, "from 0 to 3"),
        ({"targets": ["cards=6"]}, "lowest and highest"),
        ({"goal": 0}, "--goal"),
        ({"seed": -1}, "--seed"),
        ({"party": "veteren"}, "Did you mean 'veteran'"),
        ({"party": PARTIES["wilds"]}, "'untrained' is missing"),
    ],
)
def test_bad_switches_are_explained(tmp_path, options, said):
    result = balance_deck(DECKS["terrain"], out=tmp_path, **options)
    assert not result.ok and not result.files
    assert any(said in finding.message for finding in result.findings)


def test_check_and_build_fail_outside_the_targets(tmp_path):
    party = write(tmp_path / "ours.yaml", read(PARTIES["terrain"])).name
    met = {"party": party, "targets": {"cards": [5.4, 5.8], "clean": ["3%", "5%"]}}
    assert check_deck(changed(tmp_path, "terrain", balance=met)).ok
    deck = changed(tmp_path, "terrain", balance=met | {"goal": 8, "targets": {"doom": [1, 9]}})
    for result in (check_deck(deck), build_decks([deck], out=tmp_path / "out")):
        error = only(result)
        assert error.code == "off-target" and "above its target of 1 to 9" in error.message
        assert "doom:" in line_of(error) and not result.files


@pytest.mark.parametrize(
    ("block", "said"),
    [
        ({"targets": {"encouters": [1, 2]}}, "Did you mean 'encounters'"),
        ({"targets": {"clean": [5, 10]}}, "0.25 or 25%"),
        ({"targets": {"cards": [6, 5]}}, "lowest value first"),
        ({"party": "lost.yaml"}, "lost.yaml"),
        ({"set": {"task_modifier": 0}}, "Unknown key"),
    ],
)
def test_a_bad_balance_block_is_an_error_with_its_line(tmp_path, block, said):
    error = only(check_deck(changed(tmp_path, "terrain", balance=block)))
    assert said in error.message and error.line > 1


def odds_card(measure):
    text = f"{{{{ cardgen.party }}}} {{{{ row.players }}}}: {{{{ row.{measure} | fixed(2) }}}}"
    rows = [{"type": "text", "for": "row in cardgen.odds", "text": text}]
    return PLAIN["layouts"] | {
        "plain": {"elements": [{"type": "column", "box": "safe", "elements": rows}]}
    }


def test_cards_print_the_odds_of_the_deck_as_it_stands(tmp_path):
    deck = changed(tmp_path, "terrain", layouts=odds_card("doom"), balance={"party": "novice"})
    printed = texts_of(print_deck(deck, out=tmp_path).files[0])[0]
    doom = balance_deck(deck, out=tmp_path).data["trek"]["doom"]["mean"]
    assert f"novice 4: {doom:.2f}" in printed
    assert all(f"novice {size}: " in printed for size in range(2, 7))


def test_reference_cards_print_the_odds_of_the_deck_that_they_describe(tmp_path):
    write(tmp_path / "ours.yaml", read(PARTIES["wilds"]))
    wilds = changed(tmp_path, "wilds", balance={"party": "ours.yaml"})
    keys = {"rules": "wilds", "cards": [{"name": "Odds"}], "balance": {"deck": wilds.name}}
    deck = write(tmp_path / "aid.yaml", PLAIN | keys | {"layouts": odds_card("arrived")})
    result = print_deck(deck, out=tmp_path)
    assert not problems(result.findings) and "ours 3: 0.35" in texts_of(result.files[0])[0]
