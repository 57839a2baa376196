import pytest

import cardgen
from tests.support import designs_of, problems, write_deck


def check(tmp_path, text):
    (path := tmp_path / "deck.yaml").write_text(text)
    return problems(cardgen.check_deck(path).findings)


def test_every_mistake_is_reported_at_once_with_its_line_and_a_hint(tmp_path):
    found = check(
        tmp_path,
        """format: 1
titel: Potions
size: pokr
cards: missing.csv
layouts:
  card:
    elements:
      - {type: rect, box: bleed, fil: red}
      - {type: txet, text: hello}
      - {type: text, text: "{{ name", size: 11}
      - type: column
        elements:
          - {type: text, colour: red}
""",
    )
    by_line = {}
    for finding in found:
        assert finding.file.endswith("deck.yaml")
        by_line[finding.line] = by_line.get(finding.line, "") + finding.message
    assert sorted(by_line) == [2, 3, 4, 8, 9, 10, 13]
    hints = {2: "'title'", 3: "'poker'", 4: "missing.csv", 8: "'fill'", 9: "'text'", 13: "'color'"}
    assert all(hint in by_line[line] for line, hint in hints.items())
    assert "template is broken" in by_line[10] and "unit" in by_line[10]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("format: 2\ncards: [{name: a}]", 1, "newer"),
        ("cards:\n  - {name: a\n  - {name: b}", 3, "not valid YAML"),
        ("title: a\ntitle: b", 2, "twice"),
        ("title: !!python/object/apply:os.getcwd []", 1, "tags"),
        ("title: x\nlayout: {{ kind }}", 2, "quotes"),
        ("", 1, "empty"),
        ("title: x\ncards: []", 2, "no cards"),
        ("title: " + "[" * 60 + "]" * 60, 1, "50 levels"),
        (
            "cards: [{name: a}]\nlayouts:\n  card: {extends: b}\n  b: {extends: card}",
            None,
            "circle",
        ),
        (
            "cards: [{name: a}]\nlayouts:\n  card: {elements: [{type: use, layout: card}]}",
            3,
            "itself",
        ),
        ("cards: [{name: a}]\ninclude: calibraton", 2, "'calibration'"),
    ],
)
def test_a_broken_file_names_the_cause(tmp_path, text, line, words):
    first = check(tmp_path, text)[0]
    assert words in first.message
    assert first.line == line or (line is None and first.line)


def test_aliases_cannot_expand_without_limit(tmp_path):
    lines = ["a0: &a0 [x, x]"] + [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 30)]
    assert "1,000,000" in check(tmp_path, "\n".join(lines))[0].message


def test_cards_come_from_files_and_from_the_deck_alike(tmp_path):
    (tmp_path / "more.csv").write_text("Name,Rules Text,Qty\nB,two,2\n")
    text = {"type": "text", "text": "{{ name }}/{{ rules_text }}/{{ cost }}"}
    designs, found = designs_of(
        write_deck(tmp_path, [text], [{"name": "A", "cost": "1"}, "more.csv"])
    )
    assert not found
    assert [(d.front.boxes[0].text, d.count) for d in designs] == [("A//1", 1), ("B/two/", 2)]


def test_a_deck_reads_nothing_outside_its_folders_unless_allowed(tmp_path, monkeypatch):
    (home := tmp_path / "deck").mkdir()
    (tmp_path / "private.csv").write_text("name,text\nSecret,hidden\n")
    (home / "link.csv").symlink_to(tmp_path / "private.csv")
    monkeypatch.chdir(home)
    for name in ("../private.csv", "link.csv", str(tmp_path / "private.csv")):
        deck = write_deck(home, cards=[name])
        assert [f.code for f in problems(cardgen.list_cards(deck).findings)] == ["outside-folder"]
    allowed = cardgen.list_cards(deck, reading=cardgen.ReadOptions(allow=[tmp_path]))
    assert allowed.data["records"] == [{"name": "Secret", "text": "hidden"}]


def test_later_files_and_low_ink_override_earlier_ones(tmp_path):
    (tmp_path / "look.yaml").write_text(
        """vars: {word: shared}
styles: {big: {size: 20pt, color: red}}
layouts: {card: {elements: [{type: text, style: big, text: "{{ word }}"}]}}
low_ink: {styles: {big: {color: black}}}
"""
    )
    (deck := tmp_path / "deck.yaml").write_text(
        """include: look.yaml
cards: [{name: A}, {name: B, word: own}]
styles: {big: {size: 15pt}}
layouts: {card: {extends: card, elements: [{type: rect, fill: blue}]}}
"""
    )
    full, low = (designs_of(deck, ink)[0] for ink in ("full", "low"))
    assert [design.front.boxes[0].text for design in full] == ["shared", "own"]
    text, ground = full[0].front.boxes
    assert (text.size, text.color.hex, ground.kind) == (15, "#ff0000", "shape")
    assert low[0].front.boxes[0].color.hex == "#000000"
