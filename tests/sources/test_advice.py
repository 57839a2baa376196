"""Each remedy that a message about reading offers is followed, as it is printed, and works."""

import io
import json
import re
import shlex
import shutil

import pytest
from openpyxl.drawing.image import Image as Floating
from PIL import Image
from typer.testing import CliRunner

import cardgen
from cardgen.cli import app_for
from tests.sources.reading import FILES, TYPED, listed, only_problem, printed_text, records, saved
from tests.sources.test_workbooks import workbook
from tests.support import designs_of, pixels, problems

SHEETS = FILES / "designers"
# A switch, with its value if the message gives one.
SWITCH = re.compile(r"""--[a-z-]+(?: (?:'[^']*'|"[^"]*"|none\b|all\b|cp\d+))?""")


def checked(path, *switches):
    run = CliRunner().invoke(app_for(["check"]), ["check", str(path), "--json", *switches])
    report = json.loads(run.stdout)
    return report, [each for each in report["findings"] if each["level"] != "note"]


@pytest.mark.parametrize(
    ("source", "code", "cards"),
    [
        (TYPED / "dropped-rows.csv", "heading-row", [9, 10]),
        (SHEETS / "polish-columns.csv", "count-column", [10, 4]),
        (SHEETS / "backslash-n.csv", "line-break", [2, 2]),
        (SHEETS / "comment-rows.csv", "comment-row", [2, 4]),
        (SHEETS / "column-reference.csv", "column-reference", [1, 1]),
        (SHEETS / "stacked-tables.csv", "second-table", [4, 5]),
        (SHEETS / "dos-french.csv", "encoding", [2]),
        ("Name,Text,Count\nA,a.,2\nB,b.,2\nTotal,Add.,4", "total-row", [4, 8]),
        ("Name,Nb d'ex. (qty),Text\nA,2,a.\nB,3,b.", "count-column", [5, 2]),
        ("Name,Stock,Text\nA,2x,a.\nB,3x,b.", "count-column", [5, 2]),
        ("Name,Qty\nA,1\nB,few", "bad-count", [2]),
        ("Name,Qty,Copies\nA,1,2", "ambiguous-count", [1, 2]),
        ("Apple\nPear\nPlum", "header", [3, 2]),
        ("Sling,gear\nCap,gear", "no-header", [2, 1]),
        ("Name,Bonus,Bonus it\nA,Draw.,Pesca.", "language-columns", [1, 1]),
        ("Name,Text\nA,Pay [shell] and [shell].", "left-over-code", [1, 1]),
        ("Name,Text\nA,+2 <*COIN*> or 1<*VP*>.", "left-over-code", [1, 1]),
        ("Name,Text\nA,{Gain 2 Trade} or {Scrap}.", "left-over-code", [1, 1]),
        ("Name,Text\nA,+1 Card<n>+1 Buy.<line>Gain a <creature>.", "left-over-code", [1, 1]),
        ("Name,Text\nA,[b]Fly[/b]", "html", [1]),
    ],
)
def test_each_switch_that_is_offered_settles_it(tmp_path, source, code, cards):
    path = saved(tmp_path, source) if isinstance(source, str) else source
    (finding,) = checked(path)[1]
    assert finding["code"] == code
    offered = [each for each in SWITCH.findall(finding["message"]) if "OLD=NEW" not in each]
    outcomes = [checked(path, *shlex.split(switch)) for switch in offered]
    assert [(report["cards"], left) for report, left in outcomes] == [(n, []) for n in cards]


def test_left_over_codes_are_counted_once_and_replaced(tmp_path):
    path = TYPED / "icon-codes.json"
    finding = only_problem(cardgen.check_deck(path))
    assert finding.message.startswith("9 codes")
    assert "--replace '[shell]=:star:'" in finding.message
    pairs = {"[shell]": ":star:", "[tick]": "Click", "{T}": "Tap", "{G}": "G", "[[Boat]]": "Boat"}
    assert not set("[{") & set(printed_text(path, tmp_path, replace=pairs))


def test_a_symbol_is_no_left_over(tmp_path):
    saved(tmp_path, "Name,Text\nA,{T}: Gain 1[shell] and 1[shell].")
    text = 'cards: cards.csv\nsymbols: {"{T}": rotate, "[shell]": coin}'
    assert cardgen.check_deck(saved(tmp_path, text, "deck.yaml"), strict=True).ok


def test_a_code_that_is_not_printed_is_not_left_over(tmp_path):
    path = saved(tmp_path, "Name,Text,Script\nA,Draw [sic].,{T} {G}")
    assert cardgen.check_deck(path, strict=True, reading=cardgen.ReadOptions(skip="Script")).ok


def test_a_near_miss_is_offered_its_icon(tmp_path):
    text = (TYPED / "unknown-icon.csv").read_text()
    found = problems(cardgen.check_deck(TYPED / "unknown-icon.csv").findings)
    offers = [re.findall(r"'(:\w+:)'", finding.message) for finding in found]
    assert offers == [[":coins:", ":coin:"], [":hart:", ":heart:"]]
    for typed, meant in offers:
        text = text.replace(typed, meant)
    assert cardgen.check_deck(saved(tmp_path, text), strict=True).ok


@pytest.mark.parametrize("folder", ["", "api/images", "../elsewhere"])
def test_a_picture_with_a_path_on_a_site(tmp_path, folder):
    (home := tmp_path / "deck").mkdir()
    path = shutil.copy(TYPED / "site-path.json", home)
    assert "beside the deck as 'newt.png'" in problems(cardgen.check_deck(path).findings)[0].message
    assert cardgen.check_deck(path, strict=True, reading=cardgen.ReadOptions(skip="image")).ok
    (home / folder).mkdir(parents=True, exist_ok=True)
    for name in ("newt.png", "owl.png"):
        Image.new("RGB", (900, 900), "teal").save(home / folder / name)
    reading = cardgen.ReadOptions(allow=[tmp_path / "elsewhere"])
    assert cardgen.check_deck(path, strict=True, reading=reading).ok


@pytest.mark.parametrize(
    ("name", "text", "cause", "old", "new"),
    [
        ("a.tsv", "Qty\tName\tText\tCost\n1\tA\ta\t1\n1\tB\tb\nc\t2\n", "quotes", "b\nc", '"b\nc"'),
        ("a.tsv", "Qty\tName\tText\tCost\n1\tA\ta\t1\n1\tB\tb\nc\t2\n", "join", "b\nc", "b c"),
        ("a.csv", "Name,Text\nA,a\nB,b, c\n", "quotes", "b, c", '"b, c"'),
        ("a.yaml", "- {name: A}\n- {name: B, text: b, c}", "comma before 'c'", "b, c", '"b, c"'),
        ("a.yaml", "- {name: A}\n- {name: B, n: 1,000}", "comma before '000'", "1,000", '"1,000"'),
        ("a.yaml", "- name: A\n- name: B: b", "quotes", "B: b", '"B: b"'),
        ("a.yaml", '- name: A\n- name: "B\\q"', "backslash twice", "\\", "\\\\"),
        ("a.yaml", "- name: A\n- name: [B", "Close the [ that opens on line 2", "[B", "[B]"),
        ("a.yaml", "- name: A\n  n: 1\n x: 2\n- name: B", "Indent", " x", "  x"),
        ("a.yaml", f"- name: A\n- name: {'B' * 200}\x07", "control character", "\x07", ""),
        ("a.json", '[{"name": "A"} {"name": "B"}]', "comma is missing", "} ", "}, "),
        ("a.json", '[{"name": "A"}, {"name": "B"},]', "Delete the comma", ",]", "]"),
        ("a.json", '[{"name": "A"}, // b\n{"name": "B"}]', "comments", "// b", ""),
        ("a.json", '[{"name": "A"}, {name: "B"}]', "double quotes", "{name", '{"name"'),
        ("a.json", '[{"name": "A"}, {"name": "B\nb"}]', "\\n for a line break", "\n", "\\n"),
        ("a.json", '[{"name": "A"}, {"name": "B"}', "ends too soon", '"B"}', '"B"}]'),
        ("a.json", 'x = [{"name": "A"}, {"name": "B"}]', "nothing before", "x = ", ""),
    ],
)
def test_the_edit_that_is_asked_for_mends_the_file(tmp_path, name, text, cause, old, new):
    message = only_problem(listed(saved(tmp_path, text, name))).message
    assert cause in message
    assert not re.search("Expecting|expected|while (parsing|scanning)|Error", message)
    result = listed(saved(tmp_path, text.replace(old, new), name))
    assert (result.data["cards"], problems(result.findings)) == (2, [])


def test_a_key_with_no_value_in_braces_is_no_slip(tmp_path):
    assert listed(saved(tmp_path, "- {name: A, text: , cost: 1}", "a.yaml")).ok


def test_a_number_format_is_changed_or_typed_as_text(tmp_path):
    def day(value, code):
        def dress(sheet):
            sheet["B2"].number_format = code

        return workbook(tmp_path, [["name", "day"], ["A", value]], dress)

    unread = "[$-407]d. mmmm yyyy"
    finding = only_problem(listed(day(45000, unread)))
    assert finding.code == "number-format"
    assert "Choose another format, or type them as text" in finding.message
    assert records(day(45000, "dd/mm/yyyy"))[0]["day"] == "15/03/2023"
    assert records(day("15. März 2023", unread))[0]["day"] == "15. März 2023"


def test_a_stray_picture_is_moved_into_the_column_of_pictures(tmp_path):
    def with_blue_at(place):
        def add_pictures(sheet):
            for cell, colour in (("B2", "red"), (place, "blue")):
                Image.new("RGB", (900, 900), colour).save(data := io.BytesIO(), "PNG")
                sheet.add_image(Floating(data), cell)

        (tmp_path / place).mkdir()
        rows = [["Name", "Art", "Text"], ["A", None, "a"], ["B", None, "b"]]
        path = workbook(tmp_path / place, rows, add_pictures)
        return path, [f.message for f in listed(path).findings if f.code == "stray-picture"]

    (advice,) = with_blue_at("F9")[1]
    assert "move it into a column of pictures" in advice
    path, left = with_blue_at("B3")
    assert not left
    assert pixels(designs_of(path)[0][1].front).getpixel((90, 90)) == (0, 0, 255)


def test_cells_that_slid_come_back_with_their_separator(tmp_path):
    rows = [f"Beast {n},bite,common,{n}" for n in range(12)]
    text = "\n".join(["name,skill,rarity,cost", *rows, "Fern,bite;common,3"])
    finding = only_problem(listed(saved(tmp_path, text)))
    assert finding.code == "slid-cells" and "separators" in finding.message
    fern = records(saved(tmp_path, text.replace(";", ",")))[-1]
    assert (fern["skill"], fern["rarity"], fern["cost"]) == ("bite", "common", "3")


def test_another_tools_tags_are_replaced_even_with_an_equals_sign(tmp_path):
    path = saved(tmp_path, "Name,Text\nA,[color=red]Burn[/color] it.")
    assert any("--replace 'OLD=NEW'" in finding["message"] for finding in checked(path)[1])
    pairs = ["[color=red]=**", "[/color]=**"]
    assert not checked(path, "--replace", pairs[0], "--replace", pairs[1])[1]
    assert records(path, replace=pairs)[0]["Text"] == "**Burn** it."


def test_the_stray_cell_that_passes_a_limit_is_deleted(tmp_path):
    rows = [["Name", "Text"], ["A", "a"], ["B", "b"]]
    finding = only_problem(listed(workbook(tmp_path, rows, lambda s: s.cell(9000, 702, "x"))))
    assert (finding.code, finding.line, finding.column) == ("limit", 9000, "ZZ")
    assert "Delete this cell" in finding.message

    def emptied(sheet):
        sheet["ZZ9000"].number_format = "0.0"  # Deleting what a cell holds leaves its format.

    assert [card["Name"] for card in records(workbook(tmp_path, rows, emptied))] == ["A", "B"]
