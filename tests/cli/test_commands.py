import json
import re

import pytest

import cardgen
from tests.support import ROOT, run_cardgen, write_deck


def test_the_version(tmp_path):
    assert cardgen.__version__ in run_cardgen("--version", cwd=tmp_path).stdout


def test_list_names_the_shipped_decks_from_any_folder(tmp_path):
    answer = json.loads(run_cardgen("list", "--json", cwd=tmp_path).stdout)
    cards = {deck["name"]: deck["cards"] for deck in answer["decks"]}
    assert (cards["weird-wood"], cards["elven-wilds"]) == (36, 54)
    assert answer["findings"] == answer["files"] == []


def test_a_path_wins_over_a_shipped_name(tmp_path):
    (tmp_path / "cave").mkdir()
    write_deck(tmp_path / "cave").rename(tmp_path / "cave/deck.yaml")
    answer = json.loads(run_cardgen("list", "cave", "--json", cwd=tmp_path).stdout)
    assert answer["records"] == [{"name": "One"}]


@pytest.mark.parametrize("arguments", [["print"], ["print", "cave", "--paper", "vellum"], ["nope"]])
def test_wrong_usage_is_status_2(tmp_path, arguments):
    run = run_cardgen(*arguments, cwd=tmp_path)
    assert run.returncode == 2
    assert "Traceback" not in run.stderr


def test_a_misspelt_deck_is_status_1_with_the_nearest_name(tmp_path):
    run = run_cardgen("print", "wierd-wood", "--json", cwd=tmp_path)
    assert run.returncode == 1
    assert "weird-wood" in json.loads(run.stdout)["findings"][0]["message"]


def test_the_docs_name_the_whole_public_api():
    documented = re.findall(
        r"^\| `(\w+)", (ROOT / "docs/reference/api.md").read_text("utf-8"), re.MULTILINE
    )
    assert set(cardgen.__all__) <= set(documented)
    assert all(callable(getattr(cardgen, name)) for name in cardgen.__all__)
