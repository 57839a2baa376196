import pytest

import cardgen
from cardgen.layout.text import fonts
from tests.inputs.reading import only_problem, printed_text, saved
from tests.layout.test_text import bar_font

SHEET = "name,text\n龍,龍龍龍"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A font called Bars, with one Chinese character, among the user's installed fonts."""
    (folder := tmp_path / "home/.fonts").mkdir(parents=True)
    bar_font("龍\ue123").save(folder / "bars.ttf")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder.parent))
    caches = (fonts._installed, fonts._installed_families)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


def test_an_installed_font_is_suggested_and_used(tmp_path, installed):
    finding = only_problem(cardgen.check_deck(saved(tmp_path, "name\n\ue123")))
    assert "'Bars' is installed" in finding.message
    assert "龍龍龍" in printed_text(saved(tmp_path, SHEET), tmp_path / "output", fonts=["bars"])


@pytest.mark.parametrize("name", ["Bars", "bars.ttf"])
def test_a_new_deck_takes_its_font_along(tmp_path, name):
    (source := tmp_path / "old").mkdir()
    bar_font("龍").save(source / "bars.ttf")
    reading = cardgen.ReadOptions(fonts=[name])
    assert cardgen.new_deck(tmp_path / "game", source=saved(source, SHEET), reading=reading).ok
    assert "龍龍龍" in printed_text(tmp_path / "game", tmp_path / "output")


@pytest.mark.parametrize("words", ["שלום", "Say مرحبا twice"])
def test_right_to_left_text_is_refused_at_its_cell(tmp_path, words):
    finding = only_problem(cardgen.check_deck(saved(tmp_path, f"name,text\nA,{words}")))
    assert (finding.code, finding.line, finding.column) == ("right-to-left", 2, "B")


def test_a_missing_letter_in_a_characters_notes_points_at_their_line(tmp_path):
    file = saved(tmp_path, "tribe: trolls\nnotes: Rides a 龍", "troll.yaml")
    finding = only_problem(cardgen.fill_sheets(file, out=tmp_path / "output"))
    assert (finding.code, finding.file, finding.line) == ("missing-glyph", str(file), 2)
