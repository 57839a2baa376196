"""What has been released must keep working.

e135819 wrote all of `first-release/`, and 10eceb5 all of `second-release/`.
"""

import csv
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

FIRST, SECOND = "first-release", "second-release"
SURFACE, AS_READ = (
    {
        release: json.loads((Path(__file__).parent / release / f"{name}.json").read_bytes())
        for release in (FIRST, SECOND)
    }
    for name in ("surface", "as-read")
)


def each_of(section):
    return [(release, key) for release, surface in SURFACE.items() for key in surface[section]]


@pytest.fixture
def stored(release, tmp_path, monkeypatch, tmp_path_factory):
    # One cache for them all, so that the shipped games' treks are played once.
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path_factory.getbasetemp() / "releases"))
    with chdir(shutil.copytree(Path(__file__).parent / release / "stored", tmp_path / "stored")):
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


@pytest.mark.parametrize(("release", "name"), each_of("names"))
def test_each_public_name_takes_what_it_took(release, name):
    now, was = inspect.signature(getattr(cardgen, name)).parameters, SURFACE[release]["names"][name]
    described = {
        each.name: [each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in now.values()
    }
    assert {key: described.get(key) for key in was} == was
    in_order = [key for key, (kind, _) in was.items() if kind != "KEYWORD_ONLY"]
    assert list(now)[: len(in_order)] == in_order
    assert all(described[key][1] is not None for key in now if key not in was)


@pytest.mark.parametrize(("release", "command"), each_of("commands"))
def test_each_command_keeps_its_switches_and_their_choices(release, command):
    words = set(re.findall(r"[\w-]+", invoked(command, "--help").stdout))
    for names, choices in SURFACE[release]["commands"][command].items():
        assert {*names.split(), *choices} <= words


@pytest.mark.parametrize(("release", "line"), each_of("runs"))
def test_each_run_gives_the_same_keys_and_files(stored, release, line):
    was = SURFACE[release]["runs"][line]
    ran = invoked(*line.split(), "--json")
    report = json.loads(ran.stdout)
    assert ran.exit_code == 0, report["findings"]
    assert list(lacking(was["keys"], report)) == []
    assert {Path("OUT", file) for file in was["files"]} <= set(map(Path, report["files"]))
    if "manifest" in was:
        manifest = json.loads(Path(report["files"][0]).read_bytes())
        assert list(lacking(was["manifest"], manifest)) == []
        assert [card["face"] for card in manifest["cards"]] == [
            c["face"] for c in was["manifest"]["cards"]
        ]


@pytest.mark.parametrize(
    ("release", "deck"),
    [
        (release, deck)
        for release, decks in AS_READ.items()
        for deck in decks
        if deck != "character.yaml"
    ],
)
def test_each_stored_deck_opens_whole(stored, release, deck):
    was, result = AS_READ[release][deck], cardgen.check_deck(deck)
    assert problems(result.findings) == []
    assert (result.data["designs"], result.data["cards"]) == (was["designs"], was["cards"])
    records = json.loads(json.dumps(cardgen.list_cards(deck).data["records"], default=str))
    assert records[: len(was["records"])] == was["records"]


@pytest.mark.parametrize("release", [FIRST])
def test_a_stored_character_opens_whole(stored):
    assert (
        cardgen.fill_sheets("character.yaml").data["characters"] == AS_READ[FIRST]["character.yaml"]
    )


@pytest.mark.parametrize("release", [FIRST])
def test_a_stored_record_of_a_print_still_says_what_changed(stored):
    deck = stored / "own/deck.yaml"
    deck.write_text(deck.read_text().replace("It slips away", "It is gone"))
    result = cardgen.print_deck(deck, out="results", changed=True)
    assert (result.data["cards"], result.data["pull"]) == (1, [{"name": "Eel", "count": 1}])
    assert "It is gone" in texts_of(result.files[0])[0]
    assert cardgen.print_deck(deck, out="results", changed=True).data["cards"] == 0


@pytest.mark.parametrize("release", [FIRST])
def test_the_look_in_a_record_does_not_follow_the_code(stored):
    """If this fails, every user would be told to reprint. Change drawing/digest.py back."""
    cardgen.print_deck("own")
    (designs,) = json.loads(Path("output/own/.printed.json").read_bytes())["decks"].values()
    assert [design["look"] for design in designs] == [
        "b7c63d753a4a69f9f77830b3 0c57893bb4919890e662d52c",
        "57e45ddb41155ff3a7c79b54 0c57893bb4919890e662d52c",
        "58c6cd4374ddfea9d959dbd3 0c57893bb4919890e662d52c",
    ]


@pytest.mark.parametrize("release", [SECOND])
class TestTheFormatsOfTheSecondRelease:
    def test_a_translation_prints(self, stored):
        result = cardgen.print_deck("fen", reading=cardgen.ReadOptions(lang="de"))
        printed = " ".join(" ".join(texts_of(result.files[0])).split())
        assert all(words in printed for words in ("Reiher", "Er entwischt.", "Dein Zug"))

    def test_a_translation_loses_no_row_when_it_is_brought_up_to_date(self, stored):
        def translated():
            with Path("fen/lang/de.csv").open(encoding="utf-8-sig", newline="") as file:
                return {row["source"]: row["text"] for row in csv.DictReader(file) if row["text"]}

        before = translated()
        assert cardgen.translate_deck("fen", lang="de").data["translated"] == len(before) == 6
        assert translated() == before

    def test_a_record_of_a_print_says_what_changed(self, stored):
        coins = stored / "fen/coins.yaml"
        coins.write_text(coins.read_text().replace('"5"', '"10"'))
        reading = cardgen.ReadOptions(parts=["coins"])
        result = cardgen.print_deck("fen", out="results", changed=True, reading=reading)
        assert (result.data["cards"], result.data["pull"]) == (2, [{"name": "5", "count": 2}])

    def test_a_layout_that_new_wrote_out_prints_as_it_did(self, stored):
        assert cardgen.print_deck("plain", out="results", changed=True).data["cards"] == 0

    def test_a_record_of_an_upload_spares_making_the_game_again(self, stored, monkeypatch):
        record = json.loads(Path("results/fen/upload-record.json").read_bytes())
        monkeypatch.setenv("TGC_API_URL", record["site"])
        result = cardgen.upload_deck("fen", out="results", dry_run=True)
        assert result.data["game_id"] == record["made"]["game"]["id"]
        made = {call["path"] for call in result.data["calls"] if call["method"] == "POST"}
        assert made <= {"/file"}
