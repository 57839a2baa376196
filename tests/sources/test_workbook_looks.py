"""A workbook reads as it looks, in each of the three formats."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Floating
from openpyxl.styles import Font
from openpyxl.worksheet.filters import AutoFilter, CustomFilter, CustomFilters, FilterColumn
from openpyxl.worksheet.table import Table
from PIL import Image

import cardgen
from tests.sources.reading import FILES, TYPED, listed, only_problem, records
from tests.sources.test_workbooks import workbook
from tests.support import designs_of, pixels, problems

SHEETS = FILES / "designers"
HEADER = ["Name", "Type", "Text", "Qty", "Notes"]


def xlsx(folder):
    def dress(sheet):
        sheet["C2"] = CellRichText(
            TextBlock(InlineFont(b=True), "Flying."),
            " Deal ",
            TextBlock(InlineFont(strike=True), "3"),
            "2 in 10 m",
            TextBlock(InlineFont(vertAlign="superscript"), "2"),
            ".",
        )
        sheet["C3"].number_format, sheet["D2"].number_format = "[h]:mm", '0" copies"'
        sheet.merge_cells("B2:B3")
        sheet.row_dimensions[4].hidden = sheet.column_dimensions["E"].hidden = True

    heron = ["Heron", "Creature", "", 2, "Too strong"]
    rows = [HEADER, heron, ["Oak", None, 1.5, 1], ["Cut", "Spell", "Gone", 1]]
    return workbook(folder, rows, dress)


def ods(folder):
    def cell(text, more='o:value-type="string"'):
        return f"<t:table-cell {more}><x:p>{text}</x:p></t:table-cell>"

    def number(value, shown):
        return cell(shown, f'o:value-type="float" o:value="{value}"')

    def span(style, text):
        return f'<x:span x:style-name="{style}">{text}</x:span>'

    text = f"{span('b', 'Flying.')} Deal {span('s', 3)}2 in 10 m{span('up', 2)}."
    merged = cell("Creature", 'o:value-type="string" t:number-rows-spanned="2"')
    heron = cell("Heron") + merged + cell(text) + number(2, "2 copies") + cell("Too strong")
    oak = cell("Oak") + "<t:covered-table-cell/>" + number(1.5, "36:00") + number(1, 1)
    cut = cell("Cut") + cell("Spell") + cell("Gone") + number(1, 1)
    looks = {
        "b": 'f:font-weight="bold"',
        "s": 's:text-line-through-style="solid"',
        "up": 's:text-position="super 58%"',
    }
    styles = "".join(
        f'<s:style s:name="{name}"><s:text-properties {look}/></s:style>'
        for name, look in looks.items()
    )
    content = (
        f"<o:document-content SPACES><o:automatic-styles>{styles}</o:automatic-styles><o:body>"
        '<o:spreadsheet><t:table t:name="Cards"><t:table-column t:number-columns-repeated="4"/>'
        '<t:table-column t:visibility="collapse"/>'
        f"<t:table-row>{''.join(map(cell, HEADER))}</t:table-row><t:table-row>{heron}</t:table-row>"
        f'<t:table-row>{oak}</t:table-row><t:table-row t:visibility="collapse">{cut}</t:table-row>'
        '<t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row>'
        "</t:table></o:spreadsheet></o:body></o:document-content>"
    )
    names = {"o": "office", "t": "table", "x": "text", "s": "style", "f": "fo"}
    for short, name in names.items():
        for before in ("<", "</", " "):
            content = content.replace(f"{before}{short}:", f"{before}{name}:")
    base = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{base}:{name}:1.0"' for name in names.values())
    with zipfile.ZipFile(path := folder / "cards.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content.replace("SPACES", spaces))
    return path


@pytest.mark.parametrize("make", [xlsx, ods, lambda _: FILES / "looks.xls"])
def test_merged_hidden_rich_and_formatted_cells(tmp_path, make):
    path = make(tmp_path)
    result = listed(path)
    assert [list(record.values()) for record in result.data["records"]] == [
        ["Heron", "Creature", "**Flying.** Deal 2 in 10 m².", "2 copies", "Too strong"],
        ["Oak", "Creature", "36:00", "1", ""],
    ]
    assert (result.data["cards"], result.data["roles"]["labelled"]) == (3, [])
    assert "struck-text" in [finding.code for finding in result.findings]
    assert (
        records(path, hidden_rows=True, rich_text=False)[0]["Text"] == "Flying. Deal 32 in 10 m2."
    )


@pytest.mark.parametrize(
    ("filtered", "cards", "warns"),
    [
        ("none", "A", False),
        ("buttons", "A", False),
        ("values", "AB", False),
        ("table", "AB", False),
        ("condition", "ABC", False),
        ("group", "AB", True),
    ],
)
def test_a_row_hidden_by_hand_stays_off_and_a_filtered_one_is_a_card(
    tmp_path, filtered, cards, warns
):
    def dress(sheet):
        sheet.row_dimensions[3].hidden = sheet.row_dimensions[4].hidden = True
        own = AutoFilter("A1:B4")
        if filtered in ("values", "table"):
            own.add_filter_column(1, ["Spell"])
        if filtered == "condition":
            condition = CustomFilters(customFilter=[CustomFilter(val="S*")])
            own.filterColumn.append(FilterColumn(1, customFilters=condition))
        if filtered == "table":
            sheet.add_table(Table(displayName="Cards", ref="A1:B4", autoFilter=own))
        elif filtered == "group":
            sheet.row_dimensions[3].outlineLevel = 1
        elif filtered != "none":
            sheet.auto_filter = own

    path = workbook(
        tmp_path, [["name", "type"], ["A", "Spell"], ["B", "Item"], ["C", "Spell"]], dress
    )
    result = listed(path)
    assert "".join(record["name"] for record in result.data["records"]) == cards
    assert bool(problems(result.findings)) == warns
    assert [len(records(path, hidden_rows=wanted)) for wanted in (False, True)] == [1, 3]


def test_a_filter_in_open_document_and_in_old_excel(tmp_path):
    with zipfile.ZipFile(ods(tmp_path)) as source, zipfile.ZipFile(tmp_path / "f.ods", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b'"collapse"', b'"filter"'))
    # The sheet's record of its mode of calculation becomes one that says that it is filtered.
    old = (FILES / "looks.xls").read_bytes().replace(b"\x0d\0\2\0\1\0", b"\x9b\0\2\0\1\0")
    (tmp_path / "f.xls").write_bytes(old)
    for name in ("f.ods", "f.xls"):
        assert [record["Name"] for record in records(tmp_path / name)] == ["Heron", "Oak", "Cut"]


def test_a_struck_count_is_in_doubt():
    result = listed(TYPED / "hidden-row.xlsx")
    (struck,) = (finding for finding in result.findings if finding.code == "struck-count")
    assert (struck.level, struck.line, struck.column) == ("warning", 5, "D")
    assert [record["Name"] for record in result.data["records"]][:2] == ["Heron", "Eel"]
    assert listed(TYPED / "hidden-row.xlsx", where="name == 'Eel'").data["cards"] == 3
    assert "hidden by hand" in " ".join(finding.message for finding in result.findings)


def test_number_formats():
    shown = {r["Name"]: r["Value"] for r in listed(SHEETS / "formats.xlsx").data["records"]}
    for same in (
        "25%",
        "1/2",
        "1 1/3",
        "2-Mar",
        "3/4",
        "$1,200.50",
        "3 gp",
        "36:00",
        "12k",
        "Lv 3",
    ):
        assert shown[same] == same
    assert (shown["5.00 acct"], shown["dash"]) == ("$5.00", "–")


def test_a_format_that_cannot_be_read_is_a_warning(tmp_path):
    def german(sheet):
        sheet["B2"].number_format = "[$-407]d. mmmm yyyy"

    finding = only_problem(listed(workbook(tmp_path, [["name", "day"], ["A", 45000]], german)))
    assert (finding.code, finding.line, finding.column) == ("number-format", 2, "B")


def test_a_count_of_nought_shown_as_nothing_is_still_nought(tmp_path):
    def hide_zero(sheet):
        sheet["B2"].number_format = "#"

    path = workbook(tmp_path, [["name", "qty", "text"], ["A", 0, "a"], ["B", 2, "b"]], hide_zero)
    assert listed(path).data["cards"] == 2


def test_a_struck_row_is_no_card_and_a_bold_word_is_no_markup(tmp_path):
    def dress(sheet):
        sheet["A2"].font = sheet["B2"].font = sheet["A3"].font = Font(strike=True)
        sheet["A4"].font = sheet["B4"].font = sheet["A1"].font = Font(bold=True)

    rows = [["name", "type"], ["Cut", "Spell"], ["Half cut", "Spell"], ["Kept", "Spell"]]
    result = listed(workbook(tmp_path, rows, dress))
    assert result.data["records"] == [{"name": "Kept", "type": "Spell"}]
    assert (only_problem(result).code, only_problem(result).line) == ("struck-card", 3)


def test_a_header_of_two_rows_and_a_card_of_two_rows(tmp_path):
    def merge(sheet):
        for cells in ("A1:A2", "B1:C1", "A3:A4", "B3:B4", "C3:C4"):
            sheet.merge_cells(cells)

    rows = [["Name", "Stats"], [None, "Attack", "Health"], ["Rat", 1, 2], [], ["Bat", 3, 4]]
    assert records(workbook(tmp_path, rows, merge)) == [
        {"Name": "Rat", "Attack": "1", "Health": "2"},
        {"Name": "Bat", "Attack": "3", "Health": "4"},
    ]


@pytest.mark.parametrize("name", ["floating.xlsx", "incell.xlsx"])
def test_a_picture_in_or_over_a_cell_is_that_cells(tmp_path, name):
    assert cardgen.new_deck(tmp_path / "game", source=SHEETS / name).ok
    for deck in (SHEETS / name, tmp_path / "game"):
        designs, found = designs_of(deck)
        assert (found, len(designs)) == ([], 2)
        for design in designs:
            red, green, blue = pixels(design.front).getpixel((90, 90))
            assert red > 150 > max(green, blue)


def test_each_row_gets_its_own_picture_and_a_logo_is_left_out(tmp_path):
    def add_pictures(sheet):
        for cell, colour in (("B2", "red"), ("B3", "blue"), ("F9", "lime")):
            Image.new("RGB", (900, 900), colour).save(data := io.BytesIO(), "PNG")
            sheet.add_image(Floating(data), cell)

    rows = [["Name", "Art", "Text"], ["A", None, "a"], ["B", None, "b"]]
    path = workbook(tmp_path, rows, add_pictures)
    colours = [pixels(design.front).getpixel((90, 90)) for design in designs_of(path)[0]]
    assert colours == [(255, 0, 0), (0, 0, 255)]
    assert [each.line for each in listed(path).findings if each.code == "stray-picture"] == [9]


def test_a_cover_sheet_is_a_warning_until_a_sheet_is_named(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Read me"
    for row in (["Title", "Description"], ["Marsh", "A game of herons"]):
        book.active.append(row)
    cards = book.create_sheet("Cards")
    for row in (["Name", "Text"], ["Heron", "Flies."]):
        cards.append(row)
    book.save(path := tmp_path / "book.xlsx")
    assert "--sheet reads 'Cards'" in only_problem(listed(path)).message
    assert not problems(listed(path, sheet="Cards").findings)
    assert not problems(listed(path, sheet="Read me").findings)
