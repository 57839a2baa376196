import subprocess
import sys

import pytest

import cardgen
from tests.deck.test_automatic import sheet, texts
from tests.sources.reading import only_problem, saved
from tests.support import designs_of, problems, texts_of
from tests.themes.test_backs_and_spills import UNEVEN
from tests.themes.test_themes import checked, designs

# Dies, with no tidying, when the Nth file is about to be put in place.
KILLED_NEW = """
import itertools, os, sys, cardgen
moves = itertools.count(1)
def hook(event, arguments):
    if event == "os.rename" and ".cardgen-new" in str(arguments[0]) and next(moves) == {fatal}:
        os._exit(9)
sys.addaudithook(hook)
cardgen.new_deck("game", source="cards.csv")
"""


@pytest.mark.parametrize(
    ("heading", "level", "value"),
    [
        ("Designer notes", "note", "too strong"),
        ("devComments", "note", "too strong"),
        ("Notes (GM)", "note", "too strong"),
        ("Art brief", "note", "too strong"),
        ("To do", "note", "too strong"),
        ("Interne Notizen", "note", "too strong"),
        ("Comments", "warning", "too strong"),
        ("Image", "warning", "https://example.com/strong.png"),
    ],
)
def test_what_is_not_for_players_stays_off_until_it_is_asked_for(tmp_path, heading, level, value):
    path = sheet(tmp_path, [["Name", "Text", heading], ["Axe", "Chop.", value]])
    assert "strong" not in " ".join(texts_of(cardgen.print_deck(path, out=tmp_path).files[0]))
    (finding,) = (each for each in checked(path).findings if each.column == "C")
    assert (finding.level, f"--column 'text={heading}'" in finding.message) == (level, True)
    assert value in texts(designs(path, columns=[f"text={heading}"])[0].front)


@pytest.mark.parametrize("heading", ["Notes", "Secret", "Test", "Prompt", "Musical note"])
def test_a_games_own_words_are_printed(tmp_path, heading):
    (design,) = designs(sheet(tmp_path, [["Name", "Text", heading], ["Axe", "Chop.", "strong"]]))
    assert "strong" in " ".join(texts(design.front))


@pytest.mark.parametrize("headings", [["Question", "Answer"], ["Term", "Definition"]])
def test_an_answer_is_not_given_away(tmp_path, headings):
    path = sheet(tmp_path, [headings, ["Capital of Peru?", "Lima"]])
    (design,) = designs(path)
    assert (texts(design.front), texts(design.back)) == (["Capital of Peru?"], ["Lima"])
    assert "Lima" in " ".join(texts(designs(path, columns=["back=none"])[0].front))


@pytest.mark.parametrize("target", ["gamecrafter", "tts"])
def test_a_spill_stops_an_order(tmp_path, target):
    result = cardgen.export_deck(UNEVEN, to=target, out=tmp_path)
    assert {(each.level, each.code) for each in problems(result.findings)} == {("error", "spill")}
    assert not list(tmp_path.rglob("*.png"))


def test_a_spill_is_printed_at_home_and_ordered_if_asked_for(tmp_path):
    assert only_problem(cardgen.print_deck(UNEVEN, out=tmp_path)).level == "warning"
    reading = cardgen.ReadOptions(spill=True)
    assert cardgen.export_deck(UNEVEN, to="pdf", out=tmp_path, reading=reading).data["cards"] == 4


@pytest.mark.parametrize("fatal", [1, 3])
def test_a_killed_new_can_be_run_again(tmp_path, fatal):
    source = saved(tmp_path, "name,text\nHeron,Fly.")
    command = [sys.executable, "-c", KILLED_NEW.format(fatal=fatal)]
    assert subprocess.run(command, cwd=tmp_path, check=False).returncode == 9
    assert cardgen.new_deck(tmp_path / "game", source=source).ok
    left = {file.name for file in (tmp_path / "game").iterdir()}
    assert left == {"deck.yaml", "deck.schema.json", "cards.csv"}
    assert designs_of(tmp_path / "game")[0][0].name == "Heron"
