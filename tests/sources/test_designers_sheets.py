"""Faults seen in real games' spreadsheets. Each file prints rightly, or its warning says how."""

import json
import re

import pytest

import cardgen
from tests.sources.reading import FILES, listed, only_problem, records, saved
from tests.support import designs_of, pixels, problems, run_cardgen, texts_of

SHEETS = FILES / "designers"


def printed(name, out, **switches):
    result = cardgen.print_deck(SHEETS / name, out=out, reading=cardgen.ReadOptions(**switches))
    assert result.ok, result.findings
    return result, " ".join(" ".join(texts_of(result.files[0])).split())


def texts(face):
    return [box.text for box in face.boxes if box.kind == "text"]


@pytest.mark.parametrize(
    ("name", "cards", "present", "absent"),
    [
        ("flag-before-name.csv", 3, ["Pocket Fog WEATHER", "Include: True"], []),
        ("html-cells.csv", 1, ["follows you. Stronger. It rains."], ["<", "*"]),
        ("word-list.json", 3, ["маяк", "чайник", "верёвка"], []),
        ("hidden.xlsx", 4, ["Wolf"], ["nerf"]),
        ("merged.xlsx", 12, ["Heron CREATURE", "Oak CREATURE", "Wolf CREATURE"], []),
        ("rich.xlsx", 2, ["Flying. Deal 2 damage in 10 m²."], ["32", "*"]),
        ("percent.ods", 1, ["25% CHANCE"], ["0.25"]),
        ("percent.xls", 1, ["25% CHANCE", "+2 BONUS", "007"], ["0.25"]),
    ],
)
def test_it_prints_rightly_at_once(tmp_path, name, cards, present, absent):
    result, text = printed(name, tmp_path)
    assert (result.data["cards"], problems(result.findings)) == (cards, [])
    assert [each for each in present if each not in text] == []
    assert [each for each in absent if each in text] == []


@pytest.mark.parametrize(
    ("name", "advice", "switches", "cards", "present", "absent"),
    [
        (
            "polish-columns.csv",
            "--count-column 'Ilość w pudełku'",
            {"count_column": "Ilość w pudełku"},
            10,
            "Gęsta mgła POGODA",
            "Ilość",
        ),
        ("dos-french.csv", "--encoding cp850", {"encoding": "cp850"}, 2, "Garçon de café", "‡"),
        ("stacked-tables.csv", "--stacked", {"stacked": True}, 4, "Daño: Pierdes una", "Nombre"),
        ("helper-columns.csv", "--skip", {"skip": ["Helper*"]}, 4, "Climb.", "step"),
        ("backslash-n.csv", r"--line-break '\n'", {"line_break": r"\n"}, 2, "cards. Keep", "\\"),
        ("comment-rows.csv", "--comment '#'", {"comment": "#"}, 2, "Kettle", "Rope"),
        ("column-reference.csv", "--fill-in", {"fill_in": True}, 1, "Refund 4 coins", "{"),
    ],
)
def test_one_warning_names_the_switch(tmp_path, name, advice, switches, cards, present, absent):
    warning = only_problem(cardgen.check_deck(SHEETS / name))
    assert (warning.level, advice in warning.message) == ("warning", True)
    result, text = printed(name, tmp_path, **switches)
    assert (result.data["cards"], problems(result.findings)) == (cards, [])
    assert (present in text, absent in text) == (True, False)


@pytest.mark.parametrize(
    ("name", "switches", "cards"),
    [
        ("stacked-tables.csv", {"stacked": False, "header": True}, 5),
        ("helper-columns.csv", {"spill": True}, 8),
        ("backslash-n.csv", {"line_break": "none"}, 2),
        ("comment-rows.csv", {"comment": "none"}, 4),
        ("column-reference.csv", {"fill_in": False}, 1),
        ("hidden.xlsx", {"hidden_rows": True}, 6),
    ],
)
def test_the_opposite_switch_settles_it_too(name, switches, cards):
    result = cardgen.check_deck(SHEETS / name, strict=True, reading=cardgen.ReadOptions(**switches))
    assert (result.ok, result.data["cards"]) == (True, cards)


def test_filling_in_runs_nothing(tmp_path):
    path = saved(tmp_path, "Name,Mana Cost,Text\nA,4,{{ Mana Cost }} {{ 7*7 }} {{ name | upper }}")
    assert records(path, fill_in=True)[0]["Text"] == "4 {{ 7*7 }} {{ name | upper }}"


def test_another_tools_codes_are_replaced(tmp_path):
    path = saved(tmp_path, "Name,Text\nA,<color=red>Hot</color><n>Pay {W}.")
    assert "--replace" in only_problem(listed(path)).message
    pairs = ["<color=red>=**", "</color>=**", r"<n>=\n", "{W}=:sun:"]
    assert records(path, replace=pairs)[0]["Text"] == "**Hot**\nPay :sun:."


@pytest.mark.parametrize(
    ("cell", "read"),
    [
        ("<b>Fly</b><br>high", "**Fly**\nhigh"),
        ("<ul><li>One</li><li><i>Two</i></li></ul>", "- One\n- *Two*"),
        ("<ol><li>One<li>Two</ol>", "1. One\n2. Two"),
        ("<p class='x'>Hit <creature> &amp; run</p>", "Hit <creature> & run"),
        ("<b>Bold </b>then <del>3</del> 2 m<sup>2</sup>", "**Bold** then 2 m²"),
        ("If a <b or <i> is R&D; x > 2", "If a <b or <i> is R&D; x > 2"),
    ],
)
def test_html(tmp_path, cell, read):
    path = saved(tmp_path, json.dumps([{"name": "A", "text": cell}]), "cards.json")
    assert records(path)[0]["text"] == read
    assert records(path, html=False)[0]["text"] == cell


def test_nested_sides_are_one_card_with_its_own_back():
    (design,), found = designs_of(SHEETS / "nested-sides.yaml")
    assert (found, design.card.name) == ([], "Bog")
    assert "The ground gives way." in texts(design.front)
    assert "Lay planks across it." in " ".join(texts(design.back))
    assert "planks" not in " ".join(texts(design.front))


@pytest.mark.parametrize(
    ("data", "switches"),
    [
        ({"Bog": {"cost": 1}, "Fen": {"cost": 2}}, {}),
        ([["name", "cost"], ["Bog", 1], ["Fen", 2]], {}),
        ({"a": [{"name": "Bog", "cost": 1}], "b": [{"name": "Fen", "cost": 2}]}, {"sheet": "all"}),
    ],
)
def test_other_shapes_of_json(tmp_path, data, switches):
    found = records(saved(tmp_path, json.dumps(data), "cards.json"), **switches)
    assert found == [{"name": "Bog", "cost": "1"}, {"name": "Fen", "cost": "2"}]


def test_a_colour_prints_as_typed_under_readable_words(tmp_path):
    designs, _ = designs_of(SHEETS / "own-colour.csv")
    typed = [(0x70, 0x70, 0x70), (0x40, 0x80, 0xC0), (0xFF, 0xD7, 0)]
    assert [pixels(design.front).getpixel((90, 1)) for design in designs] == typed
    path = saved(tmp_path, "name,colour,text\nA,gold,Sun.\nB,#777777,Ash.\nC,navy,Sea.")
    assert cardgen.check_deck(path, strict=True).ok
    gold = designs_of(path)[0][0].front
    assert pixels(gold).getpixel((90, 1)) == typed[2]
    assert "gold" in " ".join(texts(gold)).lower()


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Aktywna,Rodzina,Zaklęcie\ntak,Ogień,Iskra\nnie,Ogień,Żar\ntak,Ogień,Pożar", "Zaklęcie"),
        ("Card,Effect,Spell\n1,Deal 2 damage.,Spark\n2,Draw a card.,Study", "Spell"),
        ("Ref,Artist,Relic\nA01,Ann,Lamp\nA02,Bo,Rope", "Relic"),
        ("種類,カード名,効果\n道具,灯,引く。\n道具,縄,登る。", "カード名"),
        ("Question,Answer\nWhat is the capital of the land of the long fjords?,Oslo", "Question"),
        ("Attack,Health\n1,2\n3,4", None),
    ],
)
def test_the_title_is_the_column_of_distinct_words(tmp_path, text, title):
    assert listed(saved(tmp_path, text)).data["roles"].get("title") == title


def test_a_value_keeps_its_heading(tmp_path):
    rows = ["A,3,Common,Hits.", "B,1,Common,Runs.", "C,2,Rare,Hides.", "D,2,Rare,Waits."]
    designs, _ = designs_of(saved(tmp_path, "\n".join(["Name,Level,Rarity,Text", *rows])))
    assert texts(designs[0].front) == ["A", "RARITY: COMMON", "Hits.", "3", "LEVEL"]
    (design,), _ = designs_of(saved(tmp_path, "Name,Range\nBolt,Touch"))
    assert texts(design.front) == ["Bolt", "Range: Touch"]


def test_the_guess_is_shown_overruled_and_kept_by_new(tmp_path):
    sheet = SHEETS / "polish-columns.csv"
    switches = ["--column", "title=Efekt", "--column", "type=none", "--skip", "Ilo*"]
    run = run_cardgen("check", sheet, *switches, "--json", cwd=tmp_path)
    report = json.loads(run.stdout)
    assert report["roles"] == {"title": "Efekt", "id": "Nr", "labelled": ["Typ karty", "Nazwa"]}
    (note,) = (each["message"] for each in report["findings"] if each["code"] == "roles")
    assert re.search("title 'Efekt'.*not printed: 'Ilość w pudełku'", note)
    reading = cardgen.ReadOptions(columns={"title": "Efekt"}, skip="Ilo*", where="nr != 4")
    assert cardgen.new_deck(tmp_path / "game", source=sheet, reading=reading).ok
    designs, found = designs_of(tmp_path / "game")
    assert (found, len(designs), texts(designs[0].front)[0]) == ([], 3, "Nikt się nie rusza.")
    assert "Ilość" not in " ".join(texts(designs[0].front))


@pytest.mark.parametrize(
    ("switches", "code", "named"),
    [
        ({"columns": ["title=Nazva"]}, "no-such-column", "'Nazwa'"),
        ({"columns": ["titel=Nazwa"]}, "usage", "'title'"),
        ({"columns": ["colour=Efekt"], "where": "nr == 1"}, "bad-value", "no colour"),
        ({"skip": ["Efect"]}, "no-such-column", "'Efekt'"),
    ],
)
def test_a_mistaken_choice_is_named(switches, code, named):
    result = listed(SHEETS / "polish-columns.csv", count_column="none", **switches)
    finding = problems(result.findings)[0]
    assert (finding.code, named in finding.message) == (code, True)


def test_tables_with_a_gap_and_a_caption_between_them(tmp_path):
    text = "Name,Cost\nLamp,1\nRope,2\n\nMonsters\nName,Attack,Health,Text\nRat,1,1,Bites.\n"
    found = records(saved(tmp_path, text), stacked=True)
    assert [(each["Name"], each["Cost"], each["Attack"]) for each in found] == [
        ("Lamp", "1", ""),
        ("Rope", "2", ""),
        ("Rat", "", "1"),
    ]


def test_a_card_that_shares_a_word_with_the_header_is_no_second_table(tmp_path):
    text = "Word,Translation\ncat,gato\nWord,palabra\nname,nombre\ndog,perro\n"
    assert len(records(saved(tmp_path, text))) == 4


def test_cells_that_slid_are_pointed_out(tmp_path):
    rows = [f"Beast {n},bite,common,{n}" for n in range(12)]
    text = "\n".join(["name,skill,rarity,cost", *rows, "Fern,bite;common,3", "Moss,bite,common"])
    finding = only_problem(listed(saved(tmp_path, text)))
    assert (finding.code, finding.line) == ("slid-cells", 14)


def test_rows_repeated_on_purpose_are_one_note(tmp_path):
    result = cardgen.check_deck(saved(tmp_path, "Name,Text\n" + "Soldier,Holds the line.\n" * 20))
    assert (result.data["cards"], problems(result.findings)) == (20, [])
    assert [each.code for each in result.findings].count("repeated-rows") == 1
