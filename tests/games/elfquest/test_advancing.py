"""Characters that grow in their own files, and parties of several tribes."""

import re
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

import cardgen
from tests.support import problems, texts_of

BREKKA = """\
# Brekka, of the north. Do not lose this!
name: Brekka
tribe: Go-Back   # born on the ice
XP: 30  # from the troll war
abilities:
  - sending  # weakly
notes: Owes Kahvi a spear.
"""
PARTY = 'Name,Tribe,Abilities,Ties\nBrekka,Go-Back,Sending,"Kahvi,\nand Vok"\nGrub,Troll,none,\n'


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(text, name="brekka.yaml", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return Path(name)


def advanced(file, **options):
    result = cardgen.advance_characters(file, **{"sheet": False, "seed": 1} | options)
    assert result.ok, result.findings
    return result.data["characters"]


def reread(file):
    result = cardgen.fill_sheets(file)
    assert result.ok, result.findings
    return result.data["characters"]


def without_dice(characters):
    return [{k: v for k, v in each.items() if k != "dice"} for each in characters]


@pytest.mark.parametrize(("name", "text"), [("b.yaml", BREKKA), ("party.csv", PARTY)])
def test_each_try_is_ten_points_likelier_from_one_evening_to_the_next(name, text):
    born = next(
        tribe["chances"]["Healing"] * 100
        for tribe in cardgen.balance_deck("elfquest-tribes").data["tribes"]
        if tribe["tribe"] == "go-backs"
    )
    longest = 0
    for seed in range(4):
        file, chances = saved(text, name), []
        while True:
            (brekka,) = advanced(file, experience=100, tries=["healing"], name="brekka", seed=seed)
            roll, chance = map(int, re.findall(r"\[(\d+)\] against (\d+)", brekka["dice"][0])[0])
            chances.append(chance)
            if roll <= chance:
                break
            assert brekka["tries"] == {"Healing": len(chances)}
        assert chances == [round(born) + 10 * n for n in range(1, len(chances) + 1)]
        assert (brekka["abilities"], "tries" in brekka) == (["Sending", "Healing"], False)
        longest = max(longest, len(chances))
    assert longest > 2
    assert without_dice([brekka])[0]["abilities"] == reread(file)[0]["abilities"]


@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_the_players_comments_and_spellings_are_left_alone(ending, encoding):
    file = saved(BREKKA.replace("\n", ending), encoding=encoding)
    (brekka,) = advanced(file, experience=95, telepathy=True)
    wanted = BREKKA.replace("XP: 30", "XP: 5").replace(
        "- sending  # weakly\n", f"- Telepathy  # weakly\n  - {brekka['abilities'][1]}\n"
    )
    assert file.read_bytes().decode(encoding) == wanted.replace("\n", ending)


def test_the_dice_are_shown_and_the_new_sheet_is_what_the_file_gives():
    file = saved(BREKKA + "tries: {Healing: 2}\n")
    result = cardgen.advance_characters(file, experience=200, seed=3, cards=True)
    (brekka,), (sheet, cards, _) = result.data["characters"], result.files
    assert problems(result.findings) == []
    assert sum("Psionics table: D100[" in line for line in result.summary) >= 2
    words = " ".join(texts_of(sheet)[0].split())
    assert all(name in words for name in [*brekka["abilities"], "Healing: 2 failed tries"])
    assert "Brekka" in "".join(texts_of(cards)).title()
    assert without_dice([brekka]) == reread(file)


def test_undo_steps_back_and_loses_nothing():
    file = saved(BREKKA)
    advanced(file, experience=100)
    once = file.read_bytes()
    advanced(file, experience=100)
    edited = saved(file.read_text() + "gear: [A new knife]\n").read_bytes()
    undone = cardgen.advance_characters(file, undo=True)
    assert (file.read_bytes(), Path(undone.data["copy"]).read_bytes()) == (once, edited)
    assert cardgen.advance_characters(file, undo=True).ok
    assert not cardgen.advance_characters(file, undo=True).ok
    assert file.read_text() == BREKKA


def test_a_whole_party_grows_in_its_workbook():
    book = Workbook()
    rows = [["Our party"], [], ["Name", "Tribe", "Abilities"], ["Brekka", "Go-Back", "Sending"]]
    for row in [*rows, ["Grub", "Troll", "none"]]:
        book.active.append(row)
    book.save("party.xlsx")
    party = advanced("party.xlsx", experience=130, name="all")
    assert without_dice(party) == reread("party.xlsx")
    assert [cell.value for cell in load_workbook("party.xlsx").active["D"]][2:] == [
        "Experience", 30, 30,
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "- {name: A, tribe: sunfolk, abilities: 'Sending 4; Finding', experience: }\n",
        "tribe: sunfolk\nabilities:\n  Sending: 4\n  Finding: 2\n",
        '{"characters": [{"tribe": "sunfolk", "abilities": ["Sending"]}]}',
        "tribe: sunfolk\nabilities: [Sending, Sending]\ntries:\n",
    ],
)
def test_each_way_to_type_abilities_reads_back_as_it_grew(text):
    file = saved(text)
    grown = advanced(file, experience=130, telepathy=True)
    assert grown[0]["abilities"][0].startswith("Telepathy")
    assert without_dice(grown) == reread(file)


def test_telepathy_counts_as_sending_on_the_table():
    (elf,) = advanced(saved("tribe: sunfolk\nabilities: [Telepathy]\n"), experience=1500)
    assert "Sending" not in elf["abilities"]
    assert not any("needs Sending" in line for line in elf["dice"])


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        (BREKKA, {"experience": 0}, "Nothing would change"),
        (BREKKA, {"experience": 20, "tries": ["Healing"]}, "costs 100"),
        (BREKKA, {"tries": ["Levitation"]}, "ability of the tribe's"),
        (BREKKA.replace("sending", "Healing"), {"tries": ["Healing"]}, "has Healing already"),
        (BREKKA.replace("sending", "Sendng"), {}, "as 'Sending'"),
        (BREKKA + "tries: {Heeling: 1}\n", {}, "Healing"),
        (BREKKA, {"layout": "missing.yaml", "sheet": True}, "missing.yaml"),
        ("tribe: trolls\n", {}, "not settled"),
        ("tribe: human\nabilities: []\n", {}, "basic rules"),
        ("- {name: A, tribe: trolls}\n- {name: B, tribe: trolls}\n", {}, "--name"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(text, options, said):
    file = saved(text)
    result = cardgen.advance_characters(file, **{"experience": 100, "sheet": False} | options)
    assert said in next(each.message for each in result.findings if each.level == "error")
    assert (file.read_text(), Path("before-advance").exists()) == (text, False)


def test_a_players_own_ties_stay_under_notes():
    (troll,) = reread(saved("tribe: trolls\nties: Grub\n"))
    assert troll["notes"] == "ties: Grub"


def test_experience_grows_the_same_seeded_character():
    plain, grown = (
        cardgen.roll_characters("random", count=12, seed=5, sheet=False, experience=points)
        for points in (0, 300)
    )
    for young, old in zip(plain.data["characters"], grown.data["characters"], strict=True):
        assert (young["name"], young["characteristics"]) == (old["name"], old["characteristics"])
        assert old["abilities"][: len(young["abilities"])] == young["abilities"]


@pytest.mark.parametrize(
    "typed", ["2 wolfriders, 1 troll", "2 Wolfriders and a Troll", "2x wolfrider 1 trolls"]
)
def test_a_party_has_several_tribes(typed):
    party = cardgen.roll_characters(typed, seed=2, sheet=False).data["characters"]
    assert [each["tribe"] for each in party] == ["wolfriders", "wolfriders", "trolls"]


def test_a_partys_cards_print_at_home_with_their_backs():
    result = cardgen.roll_characters("1 go-back, 1 troll", seed=2, sheet=False, cards=True)
    assert (result.files[0].name, problems(result.findings)) == ("party-2-cards-letter.pdf", [])
    fronts, backs = (text.lower() for text in texts_of(result.files[0]))
    for each in result.data["characters"]:
        assert each["name"].lower() in fronts
        assert each["name"].lower() in backs


def test_the_game_masters_columns_stay_off_a_players_sheet():
    book = Workbook()
    book.active.append(["Name", "Tribe", "GM Notes", "Plot", "Ties"])
    book.active.append(["Grub", "Troll", "He is the traitor", "Dies at dawn", "Picknose"])
    book.active.column_dimensions["D"].hidden = True
    book.save("party.xlsx")
    words = " ".join(texts_of(cardgen.fill_sheets("party.xlsx").files[0]))
    assert [word in words for word in ("traitor", "dawn", "Picknose")] == [False, False, True]
