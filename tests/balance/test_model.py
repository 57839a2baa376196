"""`--model`: a user's own rules."""

import json

import pytest

from cardgen import balance_deck, check_deck
from cardgen.balance.model import measures
from tests.balance.decks import balanced, deck_with
from tests.games.examples import only
from tests.support import run_cardgen

OPENING = """def play(cards, rng):
    rng.shuffle(cards)
    hand = cards[:4]
    cards.pop()["type"] = "spoilt"
    return {
        "boss": any(card["type"] == "Boss" for card in hand),
        "damage": sum(card["Damage"] or 0 for card in hand),
        "first_cost": hand[0]["mana_cost"] or None,
    }
"""


def model(folder, text=OPENING):
    (path := folder / "game.py").write_text(text, "utf-8")
    return path


def test_a_model_gets_intervals_and_each_cards_effect(tmp_path):
    data = balanced(deck_with(tmp_path), model=model(tmp_path), runs=4000).data
    for name, exact in {"boss": 4 / 20, "damage": 4 * 38 / 20, "first_cost": 2.4}.items():
        mean, ci95 = data["measures"][name].values()
        assert 0 < ci95 < exact / 10 and mean == pytest.approx(exact, abs=2 * ci95)
    without = {card["name"]: card for card in data["without"]}
    assert without["Titan"]["outlier"] and not without["Forest"]["outlier"]
    # Both decks meet the same shuffles, so the change is far surer than either figure.
    change, ci95 = without["Forest"]["change"]["boss"].values()
    assert change == pytest.approx(4 / 19 - 4 / 20, abs=2 * ci95) and ci95 < 0.005


def test_the_seed_decides_the_figures_and_the_cores_do_not(tmp_path, monkeypatch):
    deck, file, found = deck_with(tmp_path), model(tmp_path), []
    for jobs, seed in (("1", 3), ("2", 3), ("2", 4)):
        monkeypatch.setenv("CARDGEN_JOBS", jobs)
        found.append(balanced(deck, model=file, runs=1100, seed=seed).data["measures"])
    assert found[0] == found[1] != found[2]


def test_check_holds_a_model_to_its_targets_only_when_it_is_named(tmp_path):
    file = model(tmp_path, f"open({str(tmp_path / 'ran')!r}, 'w').close()\n{OPENING}")
    block = {"runs": 500, "targets": {"boss": ["50%", "100%"]}}
    assert "--model" in only(check_deck(deck_with(tmp_path, balance=block))).message
    asking = check_deck(deck_with(tmp_path, balance={"model": "game.py"}))
    assert "unknown-key" in [finding.code for finding in asking.findings]
    deck = deck_with(tmp_path, balance=block | {"from_model": "boss"})
    assert check_deck(deck).ok and not (tmp_path / "ran").exists()
    assert only(check_deck(deck, model=file)).code == "off-target"


def test_what_a_model_prints_stays_out_of_the_json(tmp_path):
    model(tmp_path, "print('hello')\ndef play(cards, rng):\n    return {'size': len(cards)}\n")
    deck = deck_with(tmp_path, balance={"targets": {"size": [20, 20]}, "runs": 100})
    run = run_cardgen("check", deck, "--model", "game.py", "--json", cwd=tmp_path)
    assert run.returncode == 0 and json.loads(run.stdout)["cards"] == 20 and "hello" in run.stderr


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("import json\ndef play(cards, rng):\n    return json.loads('x')\n", 3, "JSONDecodeError"),
        ("def play(cards, rng):\n    cards[0]['cots']\n", 2, "KeyError: 'cots'"),
        ("\ndef play(cards, rng)\n", 2, "SyntaxError"),
        ("def plays(): pass\n", None, "play(cards, rng)"),
        ("\n\ndef play(cards, rng):\n    return 3\n", 3, "should return a dict"),
        ("def play(cards, rng):\n    return {'won': 'yes'}\n", 1, "'won' should be a number"),
        ("def play(cards, rng):\n    raise SystemExit(0)\n", 2, "SystemExit"),
        ("import os\ndef play(cards, rng):\n    os._exit(0)\n", None, "gave no answer"),
        ("def play(cards, rng):\n    x = 0\n    while True: x += 1\n", 3, "had not returned"),
    ],
)
def test_a_faulty_model_is_an_error_with_its_line(tmp_path, monkeypatch, text, line, said):
    if "while" in text:
        monkeypatch.setattr(measures, "PATIENCE", 1)
    result = balance_deck(deck_with(tmp_path), model=model(tmp_path, text), out=tmp_path)
    error = only(result)
    assert (error.file, error.line) == (str(tmp_path / "game.py"), line) and said in error.message
    assert not result.files


def test_a_deck_is_tuned_by_its_model(tmp_path):
    deck, file = deck_with(tmp_path), model(tmp_path)
    result = balanced(deck, model=file, runs=1000, targets=["damage=9..12"], tune=True)
    assert 9 <= result.data["tune"]["after"]["damage"]["mean"] <= 12
    assert check_deck(result.files[0], model=file).ok and check_deck(result.files[0]).ok
