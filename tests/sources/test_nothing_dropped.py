"""No row, column or picture is left out on a guess."""

import pytest
from PIL import Image

import cardgen
from cardgen.render.raster import rasterise
from tests.sources.reading import TYPED, listed, only_problem, printed_text, records, saved
from tests.support import designs_of, problems


def names(result):
    return [record["Name"] for record in result.data["records"]]


def test_total_is_a_card_and_joker_is_in_doubt():
    result = listed(TYPED / "dropped-rows.csv")
    assert names(result) == ["Ace", "Joker", "King", "Total"]
    assert (only_problem(result).code, only_problem(result).line) == ("heading-row", 3)
    assert names(listed(TYPED / "dropped-rows.csv", every_row=False)) == ["Ace", "King", "Total"]


@pytest.mark.parametrize(
    ("row", "is_card", "warns"),
    [
        ("-- Gear --,,,", False, False),
        ("Gear:,,,", False, False),
        ("JOKER,,,", True, True),
        ("Total,3,,8", False, False),
        ("Total,,Add the dice.,8", True, True),
        ("Total,3,Add the dice.,1", True, False),
    ],
)
def test_only_what_is_certain_is_skipped_with_a_note(tmp_path, row, is_card, warns):
    path = saved(tmp_path, f"Name,Cost,Text,Count\nAce,1,High.,4\nKing,2,Low.,4\n{row}\n")
    result = listed(path)
    assert (len(names(result)), bool(problems(result.findings))) == (2 + is_card, warns)
    assert len(records(path, every_row=True)) == 3


def test_a_column_that_ends_like_a_language_prints():
    result = listed(TYPED / "dropped-columns.csv")
    assert "Damage hi" in result.data["roles"]["labelled"]
    reading = cardgen.ReadOptions(lang="all")
    found = cardgen.check_deck(TYPED / "dropped-columns.csv", reading=reading).findings
    assert not {"language-columns", "untranslated"} & {finding.code for finding in found}


@pytest.mark.parametrize(
    ("heading", "cell", "prints", "warns"),
    [
        ("Text hi", "Hit hard.", True, False),
        ("Text hi", "ज़ोर से मारो", False, False),
        ("Time (hr)", "2", True, False),
        ("Bonus (de)", "Zieh.", False, False),
        ("Bonus it", "Pesca.", True, True),
    ],
)
def test_a_translation_is_told_by_what_it_holds(tmp_path, heading, cell, prints, warns):
    result = listed(saved(tmp_path, f"Name,Text,Time,Bonus,{heading}\nA,Hit.,1,Draw.,{cell}\n"))
    assert (heading in str(result.data["roles"]), bool(problems(result.findings))) == (
        prints,
        warns,
    )


def test_counts():
    for name, cards in (("duplication.csv", 18), ("false-count.csv", 4)):
        result = listed(TYPED / name)
        assert (result.data["cards"], problems(result.findings)) == (cards, [])


def test_a_split_row_is_named_and_nothing_else_is_blamed():
    finding = only_problem(listed(TYPED / "broken-line.tsv"))
    assert (finding.level, finding.line, finding.column) == ("error", 3, "C")
    assert "split row 3" in finding.message


def test_rows_that_only_leave_off_their_empty_cells_are_not_split(tmp_path):
    assert len(records(saved(tmp_path, "Name,Text,Flavour\nA,a\nB,b\nC,c,d\n"))) == 3


def test_old_dos_text_has_the_right_letters(tmp_path):
    assert "garçon" in str(listed(TYPED / "dos-french.csv", header=False).data["records"])


def test_an_empty_list_prints_nothing(tmp_path):
    assert "[" not in printed_text(TYPED / "empty-list.json", tmp_path)


def sides(folder):
    found = listed(folder).data["records"]
    return [tuple(card[side].partition("/")[2] for side in ("Face", "Back")) for card in found]


def test_subfolders_and_a_folder_of_backs():
    assert [face for face, _ in sides(TYPED / "subfolder")] == [
        "fox.png",
        "owl.png",
        "extra/hare.png",
    ]
    assert sides(TYPED / "front-back-folders") == [
        ("front/fox.png", "back/plain.png"),
        ("front/owl.png", "back/plain.png"),
    ]


@pytest.mark.parametrize(
    "pairs",
    [
        [("a.png", "a_back.png"), ("b.png", "Card Back.png")],
        [("a-front.png", "a-back.png"), ("b (front).png", "b (back).png")],
        [("front_1.png", "back_1.png"), ("front_2.png", "back_2.png")],
        [("Fronts/a.png", "Backs/a.png"), ("Fronts/b.png", "Backs/b_back.png")],
        [("items/a.png", "back.png"), ("spells/a.png", "spells/back.png")],
        [("items/a.png", "backs/items.png"), ("spells/b.png", "backs/spells.png")],
    ],
)
def test_backs_as_people_keep_them(tmp_path, pairs):
    for name in (name for pair in pairs for name in pair):
        (tmp_path / "deck" / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (5, 7)).save(tmp_path / "deck" / name)
    assert sides(tmp_path / "deck") == pairs


def test_a_card_called_fall_back_is_a_card(tmp_path):
    Image.new("RGB", (5, 7)).save(file := tmp_path / "Fall Back.png")
    assert "'Fall Back[face].png'" in only_problem(listed(tmp_path)).message
    file.rename(tmp_path / "Fall Back[face].png")
    assert [card["Name"] for card in records(tmp_path)] == ["Fall Back"]


def test_clear_round_corners_leave_no_white_in_the_bleed():
    (design,), _ = designs_of(TYPED / "round-corners")
    image = next(rasterise([design.front.page(bleed=True)], 150)).convert("L")
    width, height = image.size
    for strip in ((0, 0, width, 24), (0, 0, 24, height), (width - 24, 0, width, height)):
        assert image.crop(strip).getextrema()[1] < 40
    assert cardgen.check_deck(TYPED / "round-corners").ok


def test_a_first_word_that_may_be_a_heading_is_printed(tmp_path):
    result = listed(saved(tmp_path, "Apple\nPear\nPlum\n"))
    assert (result.data["cards"], only_problem(result).code) == (3, "header")
