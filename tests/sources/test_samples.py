"""Files as designers bring them, each printed with no layout."""

import json
import re

import pytest

import cardgen
from tests.sources.reading import FILES, listed, printed_text
from tests.support import designs_of, problems, run_cardgen


@pytest.mark.parametrize(
    ("name", "designs", "cards", "printed", "absent"),
    [
        (
            "excel-semicolons.csv",
            2,
            3,
            ["Épée brûlée", "1,5", 'Dites "halte" ; c’est tout.', "Première ligne Deuxième ligne"],
            ["Qty"],
        ),
        ("title-above-header.csv", 2, 4, ["Reed Bed", "Draw a card."], ["Sinkhole", "draft"]),
        ("id-is-not-a-count.csv", 2, 2, ["Lantern", "174430", "Rope"], []),
        ("section-rows.tsv", 2, 6, ["Sling", "Soak 1."], ["WEAPONS", "ARMOUR"]),
        (
            "text-stays-text.csv",
            5,
            5,
            [
                "Works in D&D",
                "Target <creature> if x <y",
                "{{ 7 * 7 }} and {% raw %}",
                "=SUM(A1)",
                "2 * 3 * 4 at 10:30:15",
            ],
            ["49"],
        ),
        ("awkward-names.csv", 8, 8, ["Word: Halt", "../up", "eight"], []),
        ("other-scripts.csv", 3, 3, ["Źródło", "Возьмите карту.", "Τράβηξε μία κάρτα."], []),
        ("as-typed.yaml", 3, 3, ["no +1", "010 1:30", "1.10 +1"], ["False"]),
        ("numbers.xlsx", 2, 3, ["3", "0.3"], ["3.0", "0.30"]),
    ],
)
def test_sample_prints_as_typed(name, designs, cards, printed, absent, tmp_path):
    data = cardgen.check_deck(FILES / name).data
    assert (data["designs"], data["cards"]) == (designs, cards)
    text = printed_text(FILES / name, tmp_path, encoding="cp1252")
    assert [each for each in printed if each not in text] == []
    assert [each for each in absent if each in text] == []


def test_long_text_continues_on_numbered_cards_and_loses_no_word():
    typed = listed(FILES / "long-text.csv").data["records"][0]["text"]
    designs, found = designs_of(FILES / "long-text.csv")
    assert not found
    assert len(designs) > 1
    words = []
    for design in designs:
        title, body, number = (box for box in design.front.boxes if box.kind == "text")
        assert (title.text, number.text) == ("Long Rite", f"{design.page} of {len(designs)}")
        assert body.size >= 8
        words += body.text.split()
    assert words == typed.split()


def test_awkward_names_export_as_eight_portable_files(tmp_path):
    result = cardgen.export_deck(FILES / "awkward-names.csv", out=tmp_path)
    assert not problems(result.findings)
    faces = list((tmp_path / "awkward-names/gamecrafter/cards").iterdir())
    assert len({face.name.casefold() for face in faces}) == 8
    for face in faces:
        assert not re.search(r'[<>:"/\\|?*]|^\.|^con\.', face.name, re.IGNORECASE)


def test_the_command_says_what_it_read_and_skipped(tmp_path):
    run = run_cardgen("print", FILES / "section-rows.tsv", "--json", cwd=tmp_path)
    notes = [(f["code"], f["line"], f["message"]) for f in json.loads(run.stdout)["findings"]]
    assert [line for code, line, _ in notes if code == "heading-row"] == [2, 5]
    (read,) = (message for code, _, message in notes if code == "read")
    for fact in ("2 designs", "6 cards", "separator tab", "utf-8", "'card-count'"):
        assert fact in read


def test_a_workbook_names_its_other_sheets():
    (note,) = (each for each in listed(FILES / "numbers.xlsx").findings if each.code == "read")
    assert "sheet 'Cards' (--sheet reads 'Notes')" in note.message
