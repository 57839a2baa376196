"""Edits to delimited text and workbooks."""

import csv
import io
import random
import re
import shutil
import zipfile

import openpyxl
import pytest
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.table import Table

from cardgen import ReadOptions
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.sources.editing import (
    Delete,
    Formula,
    Insert,
    Move,
    Paste,
    Rename,
    Set,
    formula_cells,
    prepare,
    span_of,
)
from cardgen.sources.tables import read_tables
from cardgen.sources.workbooks import Workbook
from tests.sources.reading import FILES

WORDS = ["", "a", "3", "1.50", "007", "+1", "=A1", "-x", "a,b;c", 'He said "no"', "x\ny", "é & <ü>"]


def at(path, name, sheet=""):
    """A cell such as `B2`, a row such as `2` or a column such as `B`."""
    column = name.rstrip("0123456789")
    return Place(str(path), int(name[len(column) :] or 0) or None, column or None, sheet)


def edit(path, *edits, sheet=""):
    edits = [each._replace(place=at(path, each.place, sheet)) for each in edits]
    edits = [e._replace(to=at(path, e.to, sheet)) if isinstance(e, Move) else e for e in edits]
    (change := prepare(edits)).save()
    return change


def column(path, heading):
    return [r.fields[heading] for r in read_tables(path, Findings(), ReadOptions())[0].records]


def rows_of(path, sheet):
    return dict(Workbook(path).grid(sheet, ReadOptions(), Findings()).rows)


def parts_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ('Name;Cost\r\n"A" ; 1\r\n', Set("B2", 2), 'Name;Cost\r\n"A" ; 2\r\n'),
        ("Name,Text\nA,x", Set("B2", 'a, "b"\nc'), 'Name,Text\nA,"a, ""b""\nc"'),
        ('Name,Text\n"A\nB",x\nC,"y"\n', Set("B3", "z"), 'Name,Text\n"A\nB",x\nC,"z"\n'),
        ("Name,Text\nA,x\n", Set("B2", "=1+1"), "Name,Text\nA, =1+1\n"),
        ("Name,Cost\nA,1", Insert("3", [["B", -2]]), "Name,Cost\nA,1\nB,-2"),
        ('"Name","N"\n"A","1"\n', Insert("2", [["B", 2]]), '"Name","N"\n"B","2"\n"A","1"\n'),
        ("sep=;\nName;N\nA;1\n", Insert("A", [[None, "Id"]]), "sep=;\nId;Name;N\n;A;1\n"),
        ("Title\n\nName,N,M\nA,1,2\n", Delete("B"), "Title\n\nName,M\nA,2\n"),
        ("Name\nA, the B\n", Set("B1", "Cost"), 'Name,Cost\n"A, the B",\n'),
        ("Name,N\nA,1\nB,2", Move("3", "2"), "Name,N\nB,2\nA,1"),
        ("Name,N\nA,1\n", Move("A", "C"), "N,Name\n1,A\n"),
        ("Name,N\nA,1\n", Rename("B1", "Cost"), "Name,Cost\nA,1\n"),
        ("Name,N\nA,1\n", Paste("B2", [[5], [6]]), "Name,N\nA,5\n,6\n"),
    ],
)
def test_an_edit_to_delimited_text(tmp_path, before, change, after):
    (path := tmp_path / "cards.csv").write_bytes(before.encode())
    edit(path, change)
    assert path.read_bytes().decode() == after


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_text_keeps_its_encoding(tmp_path, encoding):
    text = "\ufeff" * (encoding == "utf-16-be") + "Name,Text\r\nKröte,Füge 2 Schaden zu, größer\r\n"
    (path := tmp_path / "cards.csv").write_bytes(text.encode(encoding))
    edit(path, Set("A2", "Möwe"))
    assert path.read_bytes() == text.replace("Kröte", "Möwe").encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_refused(tmp_path):
    (path := tmp_path / "cards.csv").write_bytes("Name\nKröte für Bären\n".encode("cp1252"))
    with pytest.raises(InputError, match="save it as UTF-8"):
        edit(path, Set("A2", "龍"))


def test_a_cell_has_its_span(tmp_path):
    (path := tmp_path / "cards.csv").write_bytes((text := 'Name,Text\r\nA,"x,y"\r\n').encode())
    assert text[slice(*span_of(at(path, "B2")))] == '"x,y"'


@pytest.fixture(params=["xlsx", "ods"])
def market(request, tmp_path):
    """Saved by LibreOffice, with formulas, a name, merged cells, pictures, a note and a chart."""
    return shutil.copy(FILES / f"editing/market.{request.param}", tmp_path / f"m.{request.param}")


def test_formulas_follow_an_edited_cell_and_other_parts_stay_the_same(market):
    before = parts_of(market)
    edit(market, Set("C2", "7"), Set("D2", "40%"))
    assert rows_of(market, "Cards")[2] == ["Heron", "Bird", "7", "40%", "Pay 7 gold.", "11.50"]
    assert rows_of(market, "Rules & rates")[3] == ["Total", "20"]
    changed = {name for name, data in parts_of(market).items() if data != before[name]}
    assert changed in ({"content.xml"}, {"xl/worksheets/sheet1.xml", "xl/worksheets/sheet2.xml"})
    edit(market, Set("B1", 2), sheet="Rules & rates")
    assert column(market, "Price") == ["15.00", "7.00", "9.00", "3.00", "11.00"]


def test_a_formula_is_known_and_is_replaced_only_on_purpose(market):
    assert formula_cells(market)[at(market, "E2", "Cards")] == '"Pay "&C2&" gold."'
    with pytest.raises(InputError, match="E2 is worked out by the formula"):
        edit(market, Set("E2", "Free."))
    edit(market, Set("E2", "Free.", over_formula=True), Set("E3", Formula('IF(C3>2,A3,"a, b")')))
    assert column(market, "Text")[:3] == ["Free.", "Crane", "Pay 4 gold."]


def test_a_new_row_moves_pictures_and_joins_the_total(market):
    art = column(market, "Art")
    edit(market, Insert("7", [["Newt", "Beast", 6]], like=6), Insert("4", [["Frog", None, 1, "5"]]))
    assert column(market, "Art") == [*art[:2], "", *art[2:], ""]
    assert column(market, "Text")[2:] == ["", *(f"Pay {n} gold." for n in (4, 1, 5, 6))]
    assert column(market, "Chance")[2] == "5%"
    assert rows_of(market, "Rules & rates")[3] == ["Total", "22"]


def test_a_deleted_row_takes_its_picture_and_leaves_a_merged_value(market):
    art = column(market, "Art")
    edit(market, Delete("2"))
    assert column(market, "Art") == art[1:]
    assert column(market, "Kind") == ["Bird", "Fish", "Fish", "Beast"]
    assert rows_of(market, "Rules & rates")[3] == ["Total", "13"]


def test_rows_and_columns_move_with_their_formulas_and_pictures(market):
    art = dict(zip(column(market, "Name"), column(market, "Art")))
    edit(market, Move("6", "2"), Move("C", "H"), Insert("A", [["Id"]]), Set("H2", 9))
    assert column(market, "Name") == ["Otter", "Heron", "Crane", "Pike", "Eel"]
    assert dict(zip(column(market, "Name"), column(market, "Art"))) == art
    assert column(market, "Text") == [f"Pay {n} gold." for n in (9, 2, 3, 4, 1)]
    assert rows_of(market, "Rules & rates")[3] == ["Total", "19"]


@pytest.mark.parametrize(
    ("change", "words"), [(Delete("C"), "uses what would be deleted"), (Move("2", "6"), "merged")]
)
def test_an_edit_that_would_spoil_the_workbook_is_refused(market, change, words):
    with pytest.raises(InputError, match=words):
        edit(market, change)


def test_notes_rules_filters_and_charts_follow(tmp_path):
    path = shutil.copy(FILES / "editing/market.xlsx", tmp_path / "m.xlsx")
    edit(path, Insert("2", [["Frog"]]), Insert("A", [["Id"]]))
    sheet = openpyxl.load_workbook(path)["Cards"]
    assert sheet["B5"].comment.text == "Too strong?"
    assert (str(sheet.merged_cells), sheet.auto_filter.ref) == ("C3:C4", "B1:H7")
    (rule,) = sheet.conditional_formatting
    assert (str(rule.sqref), rule.rules[0].formula) == ("D3:D7", ["$D3>3"])
    assert sheet.column_dimensions["F"].width == pytest.approx(25, abs=0.1)
    assert b"Cards!$D$3:$D$7" in parts_of(path)["xl/charts/chart1.xml"]


@pytest.mark.parametrize("change", [Move("6", "2"), Delete("2")])
def test_a_rule_for_colours_still_reads_its_own_row(market, change):
    edit(market, change, Insert("A", [["Id"]]))
    if market.suffix == ".xlsx":
        (rule,) = openpyxl.load_workbook(market)["Cards"].conditional_formatting
        assert (str(rule.sqref)[:2], rule.rules[0].formula) == ("D2", ["$D2>3"])
    else:
        rule = r'formula-is\(\[\.\$D(\d)\]&gt;3\)" \w+:base-cell-address="Cards\.D(\d)"'
        rows = re.search(rule, parts_of(market)["content.xml"].decode())
        assert rows[1] == rows[2] == "2"


def workbook(path, rows, saved=None, table=None):
    """`saved` replaces pieces of the sheet's XML, as with the results that Excel would save."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if table:
        book.active.add_table(Table(displayName="Cards", ref=table))
    book.save(path)
    parts = parts_of(path)
    for old, new in (saved or {}).items():
        name = "xl/worksheets/sheet1.xml"
        sheet = parts[name].replace(b"<v></v>", b"<v/>").replace(b"<v />", b"<v/>")
        assert old.encode() in sheet
        parts[name] = sheet.replace(old.encode(), new.encode())
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return path


def test_a_table_grows_and_its_formulas_follow_a_renamed_heading(tmp_path):
    twice = "=Cards[[#This Row],[Cost]]*2"
    rows = [["Name", "Cost", "Twice", None, "=SUM(Cards[Cost])"], ["A", 1, twice]]
    path = workbook(tmp_path / "t.xlsx", rows, table="A1:C2")
    edit(path, Insert("3", [["B", 4]], like=2), Rename("B1", "Mana #"), Insert("B", [["Kind"]]))
    assert list(rows_of(path, "Sheet").values()) == [
        ["Name", "Kind", "Mana #", "Twice", "", "5"],
        ["A", "", "1", "2"],
        ["B", "", "4", "8"],
    ]
    sheet = openpyxl.load_workbook(path).active
    assert sheet.tables["Cards"].ref == "A1:D3"
    assert sheet.tables["Cards"].column_names == ["Name", "Kind", "Mana #", "Twice"]
    assert sheet["F1"].value == "=SUM(Cards[Mana '#])"


def test_a_formula_that_cells_share_outlives_the_first_of_them(tmp_path):
    saved = {
        "<f>A1*2</f><v/>": '<f t="shared" ref="B1:B2" si="0">A1*2</f><v>2</v>',
        "<f>A2*2</f><v/>": '<f t="shared" si="0"/><v>4</v>',
    }
    path = workbook(tmp_path / "s.xlsx", [[1, "=A1*2"], [2, "=A2*2"]], saved)
    edit(path, Set("A2", 5))
    assert rows_of(path, "Sheet")[2] == ["5", "10"]
    edit(path, Delete("1"), Set("A1", 6))
    assert rows_of(path, "Sheet") == {1: ["6", "12"]}


def test_an_array_formula_fills_its_cells_again(tmp_path):
    rows = [[1, ArrayFormula("B1:B2", "=A1:A2*2")], [2, 4]]
    path = workbook(tmp_path / "a.xlsx", rows, {"</f><v/>": "</f><v>2</v>"})
    edit(path, Set("A2", 5))
    assert rows_of(path, "Sheet") == {1: ["1", "2"], 2: ["5", "10"]}
    with pytest.raises(InputError, match="fills all of B1:B2"):
        edit(path, Set("B2", 0))


def test_a_number_joined_to_text_has_no_more_figures_than_in_a_spreadsheet(tmp_path):
    path = workbook(tmp_path / "j.xlsx", [[1, '="Deal "&A1*1.1']])
    edit(path, Set("A1", 3))
    assert rows_of(path, "Sheet")[1] == ["3", "Deal 3.3"]


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("IFERROR(MYMACRO(A1),2)", "lacks its function, MYMACRO"),
        ('IFERROR(__xludf.DUMMYFUNCTION("SPLIT(A1)"),2)', "Google's own"),
        ("[1]Other!A1+A1", "not in this workbook"),
        ("A1*3", "makes it '3' where the file has '2'"),
    ],
)
def test_a_formula_that_cannot_be_worked_out_stops_only_edits_that_it_depends_on(
    tmp_path, formula, words
):
    path = workbook(tmp_path / "u.xlsx", [[1, f"={formula}", 1]], {"</f><v/>": "</f><v>2</v>"})
    with pytest.raises(InputError, match=words) as refusal:
        edit(path, Set("A1", 5))
    assert refusal.value.place == at(path, "B1", "Sheet")
    edit(path, Set("C1", 5))
    assert rows_of(path, "Sheet")[1] == ["1", "2", "5"]


def random_edit(rng, rows):
    """Makes it to `rows` too. The first row and column are left in place."""
    width, choice = len(rows[0]), rng.randrange(7)
    row, across = rng.randrange(1, len(rows)), rng.randrange(1, width)
    if choice == 0:
        rows.insert(row, [rng.choice(WORDS) for _ in range(width)])
        return Insert(str(row + 1), [list(rows[row])])
    if choice == 1 and len(rows) > 2:
        del rows[row]
        return Delete(str(row + 1))
    if choice == 2:
        to = rng.randrange(1, len(rows))
        rows.insert(to, rows.pop(row))
        return Move(str(row + 1), str(to + 1 + (to > row)))
    if choice == 3:
        for cells in rows:
            cells.insert(across, rng.choice(WORDS) if cells is not rows[0] else "New")
        return Insert(chr(65 + across), [[cells[across] for cells in rows]])
    if choice == 4 and width > 2:
        for cells in rows:
            del cells[across]
        return Delete(chr(65 + across))
    if choice == 5:
        to = rng.randrange(1, width)
        for cells in rows:
            cells.insert(to, cells.pop(across))
        return Move(chr(65 + across), chr(65 + to + (to > across)))
    rows[row][across] = rng.choice(WORDS)
    return Set(f"{chr(65 + across)}{row + 1}", rows[row][across])


def random_rows(rng):
    return [["Name", "Cost", "Text"], *([rng.choice(WORDS) for _ in range(3)] for _ in range(4))]


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_to_delimited_text(tmp_path, seed):
    rng, path = random.Random(seed), tmp_path / "cards.csv"
    for _ in range(20):
        rows, text, mark = random_rows(rng), io.StringIO(), rng.choice(",;\t")
        quoting, end = rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]), rng.choice(["\n", "\r\n"])
        csv.writer(text, delimiter=mark, quoting=quoting, lineterminator=end).writerows(rows)
        encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16"])
        path.write_bytes(original := text.getvalue().encode(encoding))
        changes = []
        for _ in range(4):
            before, change = path.read_bytes().decode(encoding), random_edit(rng, rows)
            span = span_of(at(path, change.place))
            changes.append(edit(path, change))
            after = path.read_bytes().decode(encoding)
            read = csv.reader(io.StringIO(after, newline=""), delimiter=mark, skipinitialspace=True)
            assert [[cell.strip() for cell in cells] for cells in read] == rows
            if isinstance(change, Set):
                assert after.startswith(before[: span[0]]) and after.endswith(before[span[1] :])
        for change in reversed(changes):
            change.reversed().save()
        assert path.read_bytes() == original


@pytest.mark.parametrize("name", ["designers/formats.xlsx", "designers/percent.ods"])
def test_random_edits_to_a_workbook(tmp_path, name):
    rng = random.Random(name)
    for _ in range(12):
        path = shutil.copy(FILES / name, tmp_path / name.partition("/")[2])
        sheet, rows, original = Workbook(path).names[0], random_rows(rng), path.read_bytes()
        changes = [edit(path, Delete("1", 100), Insert("1", rows))]
        for _ in range(3):
            changes.append(edit(path, *(random_edit(rng, rows) for _ in range(rng.randint(1, 3)))))
            read = rows_of(path, sheet)
            for number, cells in enumerate(rows, 1):
                assert (read.get(number, []) + [""] * len(cells))[: len(cells)] == cells
        before = parts_of(io.BytesIO(original))
        changed = {part for part, data in parts_of(path).items() if data != before[part]}
        assert changed <= {"content.xml", "xl/worksheets/sheet1.xml"}
        for change in reversed(changes):
            change.reversed().save()
        assert path.read_bytes() == original


def test_formulas_stay_true_through_random_edits(market):
    rng, original = random.Random(market.suffix), market.read_bytes()
    costs, changes = [4, 1, 5], []  # Those below the merged cells, from row 4.
    for _ in range(15):
        index, other = rng.randrange(len(costs)), rng.randrange(len(costs))
        row, cost, choice = index + 4, rng.randrange(20), rng.randrange(4)
        if choice == 0:
            costs.insert(index + 1, cost)
            change = Insert(str(row + 1), [["New", "Fish", cost]], like=row)
        elif choice == 1 and len(costs) > 1:
            del costs[index]
            change = Delete(str(row))
        elif choice == 2:
            costs.insert(other, costs.pop(index))
            change = Move(str(row), str(other + 4 + (other > index)))
        else:
            costs[index], change = cost, Set(f"C{row}", cost)
        changes.append(edit(market, change))
        shown = [cells[4:6] for cells in rows_of(market, "Cards").values()][3:]
        assert shown == [[f"Pay {n} gold.", f"{1.5 * n + 1:.2f}"] for n in costs]
        assert rows_of(market, "Rules & rates")[3][1] == str(5 + sum(costs))
    for change in reversed(changes):
        change.reversed().save()
    assert market.read_bytes() == original
