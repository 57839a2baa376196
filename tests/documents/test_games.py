"""Documents as parts of a game."""

import pytest

import cardgen
from tests.docs.test_pages import follow
from tests.documents.setting import boxes_on, edition_of, words_on
from tests.support import pixels, problems, texts_of

GAME = """
title: Saltmarsh
layouts:
  card: {elements: [{type: rect, box: bleed, fill: "{{ colour }}"}]}
parts:
  heroes: {cards: [{name: Grey Heron, colour: COLOUR, count: 3}], back: card}
  coins: {cards: [{name: One, colour: gold, count: 20}], size: large-circle-chit, back: card}
  rules: {document: text/rules.md, size: large-booklet}
"""


def rulebook(folder, text, colour="red"):
    (folder / "text").mkdir(exist_ok=True)
    (folder / "text/rules.md").write_text(text, "utf-8")
    (folder / "game.yaml").write_text(GAME.replace("COLOUR", colour), "utf-8")
    edition, findings = edition_of(folder)
    return edition, problems(findings)


@pytest.mark.parametrize(("colour", "seen"), [("red", (255, 0, 0)), ("blue", (0, 0, 255))])
def test_a_card_in_the_text_is_the_games_own(tmp_path, colour, seen):
    edition, found = rulebook(tmp_path, "![](card:heroes/grey heron)", colour)
    page = edition.designs[1].front
    (card,) = boxes_on(page, "card")
    assert (found, card.ink[0][2:]) == ([], pytest.approx((180, 252)))
    assert pixels(page).getpixel(tuple(map(int, card.rect.centre))) == seen


def test_the_list_of_parts_counts_copies(tmp_path):
    edition, found = rulebook(tmp_path, "---\ntheme: reference\n---\n\\parts")
    listed = [words for words in words_on(edition.designs[0].front) if ":" in words]
    assert (found, listed) == ([], ["Heroes: 3 cards", "Coins: 20 tokens"])


def test_a_renamed_card_is_an_error_in_the_text(tmp_path):
    _, (error,) = rulebook(tmp_path, "Look:\n\n![](card:Gray Heron)")
    assert (error.code, error.line, error.part) == ("unknown-card", 3, "rules")
    assert "Grey Heron" in error.message


@pytest.mark.parametrize(
    ("game", "part", "credits"),
    [
        ("terrain-decks", "rules", ["Starships and Steel", "Modiphius", "36 cards"]),
        ("elfquest", "guide", ["Rodford Edmiston", "WaRP Graphics", "not for sale"]),
    ],
)
def test_the_shipped_booklets_credit_their_authors(game, part, credits):
    edition, findings = edition_of(game, options=cardgen.ReadOptions(parts=[part]))
    assert (problems(findings), len(edition.designs)) == ([], 8)
    printed = " ".join(words for design in edition.designs for words in words_on(design.front))
    assert [words for words in credits if words not in printed] == []


def test_a_translation_keeps_its_markup_and_its_links(tmp_path):
    text = "---\nsubtitle: Rules\n---\n# T\n## Tide\n> [!TIP]\n> See\n> [this](#tide)."
    (tmp_path / "text.md").write_text(text)
    (tmp_path / "lang").mkdir()
    rows = "source,text\nT,T\nRules,Regeln\nTide,Flut\nTip,Tipp\n"
    rows += "See [this](#tide).,Sieh [dies](#tide)."
    (tmp_path / "lang/de.csv").write_text(rows)
    edition, findings = edition_of(tmp_path / "text.md", options=cardgen.ReadOptions(lang="de"))
    printed = [box.text for box in edition.designs[0].front.boxes if box.text]
    assert printed == ["T", "Regeln", "Flut", "TIPP", "Sieh dies."]
    assert "broken-link" not in [each.code for each in findings]


def test_a_whole_translated_file_has_its_own_title(tmp_path):
    (tmp_path / "a.md").write_text("---\ntitle: Tide\nsubtitle: Rules\n---\nText.")
    (tmp_path / "a.de.md").write_text('---\ntitle: Flut\nsubtitle: Regeln\n---\n"Wort"')
    edition, _ = edition_of(tmp_path / "a.md", options=cardgen.ReadOptions(lang="de"))
    printed = [box.text for box in edition.designs[0].front.boxes if box.text]
    assert printed == ["Flut", "Regeln", "„Wort“"]


def test_every_example_in_the_manual_runs(tmp_path):
    reports = follow("guides/documents.md", tmp_path)
    assert reports["cardgen print letter.md"]["designs"] == 1
    assert "Orrin" in texts_of(tmp_path / reports["cardgen print letter.md"]["files"][0])[0]
