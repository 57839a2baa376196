import json
import shutil

import jsonschema
import pytest
import yaml
from PIL import Image

import cardgen
from cardgen.basics.folders import shipped_decks
from tests.sources.reading import FILES, only_problem, printed_text, saved
from tests.support import designs_of, problems, run_cardgen


def looks(deck):
    designs, found = designs_of(deck)
    assert not found
    return [(design.count, *(face.digest for face in design.faces)) for design in designs]


def fronts(deck):
    return [look[:2] for look in looks(deck)]


def test_a_blank_deck_is_commented_clean_and_valid_in_an_editor(tmp_path):
    assert run_cardgen("new", "my-game", cwd=tmp_path).returncode == 0
    folder = tmp_path / "my-game"
    for ink in ("full", "low"):
        assert cardgen.check_deck(folder, strict=True, ink=ink).ok
    text = (folder / "deck.yaml").read_text("utf-8")
    assert text.startswith("# yaml-language-server: $schema=deck.schema.json\n")
    assert yaml.safe_load(text)["title"] == "My Game"
    schema = json.loads((folder / "deck.schema.json").read_bytes())
    jsonschema.validate(yaml.safe_load(text), schema)


@pytest.mark.parametrize(
    "name", ["skirmish.csv", "flashcards.csv", "numbers.xlsx", "as-typed.yaml", "long-text.csv"]
)
def test_a_spreadsheets_deck_prints_as_the_spreadsheet_did(tmp_path, name):
    assert cardgen.new_deck(tmp_path / "game", source=FILES / name).ok
    assert "layouts" in yaml.safe_load((tmp_path / "game/deck.yaml").read_bytes())
    assert fronts(tmp_path / "game") == fronts(FILES / name)


def test_a_deck_named_after_its_spreadsheet_keeps_the_backs_too(tmp_path):
    assert cardgen.new_deck(tmp_path / "long-text", source=FILES / "long-text.csv").ok
    assert looks(tmp_path / "long-text") == looks(FILES / "long-text.csv")


def test_switches_pictures_and_icons_come_along(tmp_path):
    (source := tmp_path / "old").mkdir()
    (source / "art/icons").mkdir(parents=True)
    for name in ("heron.png", "art/icons/gem.png"):
        Image.new("RGB", (1200, 900), "teal").save(source / name)
    sheet = saved(source, "name;Anzahl;art;text\nHéron;3;heron.png;Pay :gem:", encoding="cp850")
    reading = cardgen.ReadOptions(encoding="cp850", count_column="Anzahl", size="63mm,88mm")
    assert cardgen.new_deck(tmp_path / "game", source=sheet, reading=reading).ok
    shutil.rmtree(source)
    (design,), found = designs_of(tmp_path / "game")
    assert (found, design.name, design.count) == ([], "Héron", 3)
    assert "picture" in {box.kind for box in design.front.boxes}
    assert ":gem:" not in printed_text(tmp_path / "game", tmp_path / "output")
    assert design.front.size.width == pytest.approx(63 / 25.4 * 72, abs=0.01)


def test_a_deck_may_start_beside_its_spreadsheet(tmp_path):
    sheet = saved(tmp_path, "name,text\nA,b")
    result = cardgen.new_deck(tmp_path, source=sheet)
    assert [file.name for file in result.files] == ["deck.yaml", "deck.schema.json"]
    assert cardgen.check_deck(tmp_path, strict=True).ok


@pytest.mark.parametrize("name", ["deck.yaml", "deck.yml", "cards.csv"])
def test_nothing_is_overwritten_and_nothing_half_made(tmp_path, name):
    saved(tmp_path, "mine", name)
    assert only_problem(cardgen.new_deck(tmp_path)).code == "exists"
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "mine"}


def test_a_bad_spreadsheet_starts_nothing(tmp_path):
    result = cardgen.new_deck(tmp_path / "game", source=saved(tmp_path, "name,qty\nA,many"))
    assert (only_problem(result).code, (tmp_path / "game").exists()) == ("bad-count", False)


@pytest.mark.parametrize("name", shipped_decks())
def test_a_shipped_deck_is_copied_whole(tmp_path, name):
    assert not problems(cardgen.new_deck(tmp_path / "mine", source=name).findings)
    copy, original = (cardgen.list_cards(deck) for deck in (tmp_path / "mine", name))
    assert not problems(copy.findings)
    assert copy.data == original.data
