"""What e135819 released must keep working. That version wrote all of `first-release/`."""

import inspect
import json
import re
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from typer.testing import CliRunner

import cardgen
from cardgen import cli
from tests.support import problems, texts_of

RELEASE = Path(__file__).with_name("first-release")
SURFACE, AS_READ = (
    json.loads((RELEASE / f"{n}.json").read_bytes()) for n in ("surface", "as-read")
)


@pytest.fixture
def stored(tmp_path, monkeypatch, tmp_path_factory):
    # One cache for them all, so that the shipped games' treks are played once.
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path_factory.getbasetemp() / "first-release"))
    with chdir(shutil.copytree(RELEASE / "stored", tmp_path / "stored")):
        yield Path()


def invoked(*words):
    return CliRunner().invoke(cli.app_for(words), words, catch_exceptions=False)


def lacking(old, new, path=""):
    """The keys of `old`, however deep, that `new` does not have."""
    if isinstance(old, dict):
        for key, value in old.items():
            if key in new:
                yield from lacking(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key}"
    elif isinstance(old, list) and old and new:
        yield from lacking(old[0], new[0], f"{path}[0]")


@pytest.mark.parametrize("name", SURFACE["names"])
def test_each_public_name_takes_what_it_took(name):
    now, was = inspect.signature(getattr(cardgen, name)).parameters, SURFACE["names"][name]
    described = {
        each.name: [each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in now.values()
    }
    assert {key: described.get(key) for key in was} == was
    in_order = [key for key, (kind, _) in was.items() if kind != "KEYWORD_ONLY"]
    assert list(now)[: len(in_order)] == in_order
    assert all(described[key][1] is not None for key in now if key not in was)


@pytest.mark.parametrize("command", SURFACE["commands"])
def test_each_command_keeps_its_switches_and_their_choices(command):
    words = set(re.findall(r"[\w-]+", invoked(command, "--help").stdout))
    for names, choices in SURFACE["commands"][command].items():
        assert {*names.split(), *choices} <= words


@pytest.mark.parametrize("line", SURFACE["runs"])
def test_each_run_gives_the_same_keys_and_files(stored, line):
    was = SURFACE["runs"][line]
    ran = invoked(*line.split(), "--json")
    report = json.loads(ran.stdout)
    assert ran.exit_code == 0, report["findings"]
    assert list(lacking(was["keys"], report)) == []
    assert set(was["files"]) <= {
        Path(file).relative_to("OUT").as_posix() for file in report["files"]
    }
    if "manifest" in was:
        manifest = json.loads(Path(report["files"][0]).read_bytes())
        assert list(lacking(was["manifest"], manifest)) == []
        assert [card["face"] for card in manifest["cards"]] == [
            c["face"] for c in was["manifest"]["cards"]
        ]


@pytest.mark.parametrize("deck", [name for name in AS_READ if name != "character.yaml"])
def test_each_stored_deck_opens_whole(stored, deck):
    was, result = AS_READ[deck], cardgen.check_deck(deck)
    assert problems(result.findings) == []
    assert (result.data["designs"], result.data["cards"]) == (was["designs"], was["cards"])
    records = json.loads(json.dumps(cardgen.list_cards(deck).data["records"], default=str))
    assert records[: len(was["records"])] == was["records"]


def test_a_stored_character_opens_whole(stored):
    assert cardgen.fill_sheets("character.yaml").data["characters"] == AS_READ["character.yaml"]


def test_a_stored_record_of_a_print_still_says_what_changed(stored):
    deck = stored / "own/deck.yaml"
    deck.write_text(deck.read_text().replace("It slips away", "It is gone"))
    result = cardgen.print_deck(deck, out="results", changed=True)
    assert (result.data["cards"], result.data["pull"]) == (1, [{"name": "Eel", "count": 1}])
    assert "It is gone" in texts_of(result.files[0])[0]
    assert cardgen.print_deck(deck, out="results", changed=True).data["cards"] == 0


def test_the_look_in_a_record_does_not_follow_the_code(stored):
    """If this fails, every user would be told to reprint. Change drawing/digest.py back."""
    cardgen.print_deck("own")
    (designs,) = json.loads(Path("output/own/.printed.json").read_bytes())["decks"].values()
    assert [design["look"] for design in designs] == [
        "b7c63d753a4a69f9f77830b3 0c57893bb4919890e662d52c",
        "57e45ddb41155ff3a7c79b54 0c57893bb4919890e662d52c",
        "58c6cd4374ddfea9d959dbd3 0c57893bb4919890e662d52c",
    ]
