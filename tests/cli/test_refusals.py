"""A refusal is short and early, and points at what the user typed."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cardgen
from cardgen.basics import progress
from cardgen.cli import terminal
from cardgen.layout.composer import Composer
from tests.sources.reading import listed, only_problem, saved
from tests.support import designs_of, pixels, problems, run_cardgen


def many_missing(folder):
    rows = (f"Card {n},lost{n}.png,{'few' if n < 30 else 1}" for n in range(150))
    return saved(folder, "\n".join(["Name,Art,Qty", *rows]))


def test_errors_are_grouped_by_cause_and_json_keeps_them_all(tmp_path):
    sheet = many_missing(tmp_path)
    run = run_cardgen("print", sheet, cwd=tmp_path)
    assert (run.returncode, len(run.stderr.splitlines()) <= 12) == (1, True)
    assert "(120 in all), at cards.csv:34:B, cards.csv:35:B" in run.stderr
    assert "(30 in all)" in run.stderr
    report = json.loads(run_cardgen("print", sheet, "--json", cwd=tmp_path).stdout)
    assert sum(each["level"] == "error" for each in report["findings"]) == 150


def test_missing_pictures_are_refused_after_one_card(tmp_path, monkeypatch):
    tried, attempt = [], Composer.attempt

    def counting(self, card, *more):
        tried.append(card.name)
        return attempt(self, card, *more)

    monkeypatch.setattr(Composer, "attempt", counting)
    result = cardgen.print_deck(many_missing(tmp_path), out=tmp_path / "out")
    assert (result.ok, tried) == (False, ["Card 30"])


def test_a_bad_variable_is_reported_once_where_it_was_typed(tmp_path):
    deck = "include: elfquest-parts\nvars:\n  emblem: swamp\n  colour: teal\n"
    deck += "cards: [{name: A}, {name: B}]\n"
    deck += "layouts: {card: {elements: [{type: use, layout: medallion}]}}"
    finding = only_problem(cardgen.check_deck(saved(tmp_path, deck, "deck.yaml")))
    assert (finding.file, finding.line, finding.card) == (str(tmp_path / "deck.yaml"), 3, None)


def test_a_wrong_emblem_is_one_error_that_lists_the_emblems(tmp_path):
    assert cardgen.new_deck(tmp_path, source="cave").ok
    text = (tmp_path / "deck.yaml").read_text("utf-8").replace("emblem: cave", "emblem: swamp")
    saved(tmp_path, text, "deck.yaml")
    reading = cardgen.ReadOptions(where="kind == 'obstacle'")
    finding = only_problem(cardgen.check_deck(tmp_path, reading=reading))
    assert text.splitlines()[finding.line - 1].strip() == "emblem: swamp"
    assert "cave, cliff, desert" in finding.message


def test_no_finding_points_into_the_automatic_layout(tmp_path):
    deck = "cards: [{name: A, text: b}]\nvars: {accent: blurple}"
    found = problems(cardgen.check_deck(saved(tmp_path, deck, "deck.yaml")).findings)
    assert {(each.file, each.line) for each in found} == {(str(tmp_path / "deck.yaml"), 2)}


def test_an_element_that_changes_another_need_not_repeat_its_source(tmp_path):
    deck = """
cards: [{name: A}]
layout: card
layouts:
  base: {elements: [{id: art, type: image, box: [0, 0, 9pt, 9pt], src: cavern}]}
  card: {extends: base, elements: [{id: ID, type: image, box: bleed}]}
"""
    (design,), found = designs_of(saved(tmp_path, deck.replace("ID", "art"), "deck.yaml"))
    assert (found, pixels(design.front, 18).getpixel((40, 60)) != (255, 255, 255)) == ([], True)
    _, (finding,) = designs_of(saved(tmp_path, deck.replace("ID", "other"), "deck.yaml"))
    assert (finding.message, finding.line) == ("'src' is missing.", 6)


@pytest.mark.parametrize(
    ("third", "later", "named"),
    [
        ('  text: "Open', "  text: Plain", "quote"),
        ('  text: "Open', '  text: "Quoted."', "quote"),
        ("  text: 'Open", "  text: 'Quoted.'", "quote"),
        ("  text: 'Open", "  text: It can't block.", "quote"),
        ('  text: "Open', '  text: Say "halt" twice.', "quote"),
        ("\ttext: Tabbed", "  text: Plain", "tab"),
    ],
)
def test_a_slip_in_yaml_is_reported_on_its_own_line(tmp_path, third, later, named):
    lines = ["# Cards", "- name: A", third, *["- name: B", "  cost: 1"] * 3, "- name: C", later]
    finding = only_problem(listed(saved(tmp_path, "\n".join(lines) + "\n", "cards.yaml")))
    assert (finding.line, named in finding.message) == (3, True)


def test_a_long_run_with_no_terminal_shows_its_progress_in_lines(monkeypatch, capsys):
    clock = iter(range(0, 1000, 2))
    monkeypatch.setattr(terminal.time, "monotonic", lambda: next(clock))

    def work():
        list(progress.track(range(7), "Rendering"))
        return cardgen.Result()

    assert terminal.run_and_show(work, as_json=True) == 0
    monkeypatch.undo()
    out, err = capsys.readouterr()
    assert json.loads(out)["findings"] == []
    assert err.splitlines() == ["Rendering: 3 of 7", "Rendering: 6 of 7"]


def test_a_bad_recipe_in_a_variable_is_one_error_wherever_the_layouts_use_it(tmp_path):
    assert cardgen.new_deck(tmp_path, source="cave").ok
    text = (tmp_path / "deck.yaml").read_text("utf-8")
    saved(tmp_path, re.sub("box_art: .*", "box_art: cavern crystals(q=1)", text), "deck.yaml")
    reading = cardgen.ReadOptions(where="kind == 'obstacle'")
    finding = only_problem(cardgen.check_deck(tmp_path, reading=reading))
    assert finding.keys == ("vars", "box_art")


def test_a_decks_own_accent_colours_the_plain_theme(tmp_path):
    deck = "cards: [{name: A, text: b}]\nvars: {accent: '#006400'}"
    (design,), found = designs_of(saved(tmp_path, deck, "deck.yaml"))
    assert (found, pixels(design.front, 72).getpixel((20, 12))[:3]) == ([], (0, 100, 0))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full.")
@pytest.mark.parametrize("switches", [[], ["--json"]])
def test_a_result_that_meets_a_full_disk_says_so(switches):
    command = [sys.executable, "-m", "cardgen", "list", "counters", *switches]
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert run.returncode == 1
    assert run.stderr == "error: The result could not be written: No space left on device.\n"
