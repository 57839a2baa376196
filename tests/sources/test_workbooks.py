import datetime
import io
import json
import zipfile

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Drawn
from PIL import Image

from tests.sources.reading import TYPED, listed, only_problem, records, saved


def workbook(folder, rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(folder / "cards.xlsx")
    return folder / "cards.xlsx"


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (7, "000", "007"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;0", "0"),
        (-1.1, "0.00", "-1.10"),
        (2.5, "0", "3"),
        (1500, '"$"#,##0', "$1,500"),
        (4, "0.00\\ [$€-407]", "4.00 €"),
        (3, '0" gold"', "3 gold"),
        (True, "General", "TRUE"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (datetime.date(2024, 3, 1), "yyyy-mm-dd", "2024-03-01"),
    ],
)
def test_numbers_read_as_the_sheet_shows_them(tmp_path, value, number_format, shown):
    def style(sheet):
        sheet["B2"].number_format = number_format

    assert records(workbook(tmp_path, [["name", "x"], ["A", value]], style))[0]["x"] == shown


def test_empty_and_hidden_sheets_are_passed_over(tmp_path):
    def add_sheets(sheet):
        sheet.parent.create_sheet("Empty", 0)
        hidden = sheet.parent.create_sheet("Old Cards", 0)
        hidden.append(["name"])
        hidden.append(["Old"])
        hidden.sheet_state = "hidden"
        sheet.parent.active = 2

    path = workbook(tmp_path, [["name"], ["New"]], add_sheets)
    assert records(path) == [{"name": "New"}]
    assert records(path, sheet="old cards") == records(path, sheet="1") == [{"name": "Old"}]
    assert "Old Cards" in only_problem(listed(path, sheet="Old Card")).message


@pytest.mark.parametrize(
    ("cell", "code"), [("#REF!", "cell-error"), ("=1+1", "cell-error"), ("few", "bad-count")]
)
def test_findings_point_at_the_cell(tmp_path, cell, code):
    rows = [[], [None, "Marsh"], [None, "name", "qty", "text"], [None, "A", cell, "a"]]
    finding = only_problem(listed(workbook(tmp_path, rows)))
    assert (finding.code, finding.line, finding.column) == (code, 4, "C")


def test_a_stray_space_is_no_cell(tmp_path):
    assert len(records(TYPED / "stray-space.xlsx")) == 6
    path = workbook(tmp_path, [["name"], ["A"]], lambda sheet: sheet.cell(1_048_576, 16_384, " "))
    assert records(path) == [{"name": "A"}]


def test_a_stray_word_far_away_is_named_with_the_limit(tmp_path):
    path = workbook(tmp_path, [["name"], ["A"]], lambda sheet: sheet.cell(1_000_000, 26, "x"))
    finding = only_problem(listed(path))
    assert (finding.line, finding.column) == (1_000_000, "Z")
    assert ("26,000,000" in finding.message, "5,000,000" in finding.message) == (True, True)


@pytest.mark.parametrize("keep", [0, 10, 2000])
def test_a_damaged_workbook(tmp_path, keep):
    path = workbook(tmp_path, [["name"], ["A"]])
    path.write_bytes(path.read_bytes()[:keep])
    assert only_problem(listed(path)).code == "bad-workbook"


def test_open_document(tmp_path):
    def row(*cells):
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    def cell(kind, text):
        value = f' office:value="{text}"' * (kind == "float")
        opening = f'<table:table-cell office:value-type="{kind}"{value}>'
        return f"{opening}<text:p>{text}</text:p></table:table-cell>"

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    rows = row(cell("string", "Name"), cell("string", "Qty")) + row(
        cell("string", "Épée"), cell("float", "3")
    )
    with zipfile.ZipFile(path := tmp_path / "cards.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Cards">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    assert records(path) == [{"Name": "Épée", "Qty": "3"}]


@pytest.mark.parametrize("wrap", [lambda cards: cards, lambda cards: {"v": 1, "items": cards}])
@pytest.mark.parametrize("indent", [None, "\t"])
def test_json(tmp_path, wrap, indent):
    cards = [{"name": "null 🂡", "cost": None, "text": 'a\t"b"\x85/\\u'}, {"Name": "B", "cost": 2}]
    path = saved(tmp_path, json.dumps(wrap(cards), indent=indent), "cards.json")
    assert records(path) == [
        {"name": "null 🂡", "cost": "", "text": 'a\t"b"\x85/\\u'},
        {"name": "B", "cost": "2", "text": ""},
    ]


def test_broken_json_names_its_line(tmp_path):
    finding = only_problem(listed(saved(tmp_path, '[\n{"name": "A"}\n{"name": "B"}]', "c.json")))
    assert (finding.code, finding.line) == ("json", 3)


@pytest.mark.parametrize("name", ["cards.json", "cards.yaml"])
def test_a_list_of_cards_says_what_was_read(tmp_path, name):
    note, _ = listed(saved(tmp_path, '[{"name": "A", "Qty": 2}, {"name": "B"}]', name)).findings
    assert "2 designs, 3 cards" in note.message
    assert "count column 'Qty'" in note.message


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("- name:\xa0A\n  text: b", 1),
        ("- name: A\n  text:\xa0b\n\n\n- name: B", 2),
        ("- name: A\n- name:\xa0B", 2),
        ("- {name: A}\n- {name: B, qty:\xa03}", 2),
        ("- name: A\n\xa0\xa0text: b", 2),
        ("- name: A\n-\xa0name: B", 2),
        ("title:\xa0Marsh\n\n# The cards.\n\ncards: [{name: A}]", 1),
        ("cards:\n  - name: A\n    stats:\n      might:\xa03", 4),
    ],
)
def test_a_no_break_space_in_yaml_is_named_on_its_line(tmp_path, text, line):
    finding = only_problem(listed(saved(tmp_path, text, "cards.yaml")))
    assert finding.message.startswith("A no-break space")
    assert finding.line == line


def test_a_no_break_space_within_a_value_is_kept(tmp_path):
    (record,) = records(saved(tmp_path, "- name: Effet:\xa0piochez", "cards.yaml"))
    assert record["name"] == "Effet:\xa0piochez"


def test_a_pasted_code_fence_is_named(tmp_path):
    finding = only_problem(listed(saved(tmp_path, "```yaml\n- name: A\n```", "cards.yaml")))
    assert "Remove the ```" in finding.message


def test_a_cover_sheet_points_to_the_others(tmp_path):
    def add_cards(cover):
        cover.parent.create_sheet("Spells").append(["Name"])

    finding = only_problem(
        listed(workbook(tmp_path, [["Title", "Marsh"], ["By", "Me"]], add_cards))
    )
    assert "--sheet reads 'Spells'" in finding.message


def test_an_archive_with_backslashes_and_lower_case_names(tmp_path):
    def as_percent(sheet):
        sheet["B2"].number_format = "0%"

    clean = workbook(tmp_path, [["name", "odds"], ["A", 0.25]], as_percent)
    with zipfile.ZipFile(clean) as old, zipfile.ZipFile(tmp_path / "odd.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name.lower().replace("/", "\\"), old.read(name))
    assert records(tmp_path / "odd.xlsx") == [{"name": "A", "odds": "25%"}]


def test_a_first_sheet_that_holds_only_a_logo_is_passed_over(tmp_path):
    def with_a_cover(sheet):
        Image.new("RGB", (40, 20), "red").save(logo := io.BytesIO(), "PNG")
        sheet.parent.create_sheet("Front", 0).add_image(Drawn(logo), "B2")

    assert records(workbook(tmp_path, [["name"], ["A"]], with_a_cover)) == [{"name": "A"}]


def test_a_broken_formula_stops_only_a_card_that_would_print_it(tmp_path):
    path = workbook(tmp_path, [["name", "cost"], ["A", "#REF!"], ["B", 2], [None, "#N/A"]])
    assert (only_problem(listed(path)).level, only_problem(listed(path)).line) == ("error", 2)
    assert len(records(path, skip="cost")) == 2


def test_a_read_me_before_the_cards_is_passed_over(tmp_path):
    def add_cards(cover):
        cover.title = "Read me"
        cards = cover.parent.create_sheet("Spells")
        cards.append(["Name"])
        cards.append(["Fog"])

    path = workbook(tmp_path, [["Exported on Monday"], ["Do not share"]], add_cards)
    assert records(path) == [{"Name": "Fog"}]
