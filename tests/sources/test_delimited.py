import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sources.reading import listed, only_problem, records, saved
from tests.support import problems

ROWS = [["Name", "Qty", "Text"], ["Épée", "2", 'Say "halt"; wait, then\ngo.'], ["Cap", "1", "1,5"]]
CLEAN = [dict(zip(ROWS[0], row)) for row in ROWS[1:]]


def as_csv(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_separators_encodings_and_line_endings(tmp_path, encoding, separator, ending):
    text = as_csv(ROWS, delimiter=separator, lineterminator=ending)
    result = listed(saved(tmp_path, text, encoding=encoding))
    assert result.data["records"] == CLEAN
    doubts = [finding.code for finding in problems(result.findings)]
    assert doubts == (["encoding"] if encoding == "cp1252" else [])


@pytest.mark.parametrize(
    "rows",
    [
        [["My deck"], [], *ROWS],
        [["My deck", "draft 3"], ["By", "Me"], *ROWS],
        [["Cards"], *ROWS],
        [["Title", "Marsh"], [], *ROWS],
        [[], ["", "", ""], ROWS[0], [], ROWS[1], [" ", ""], ROWS[2], []],
        [["", *row, *[""] * 1000] for row in ROWS],
        [[f" {cell} " for cell in row] for row in ROWS],
        [*ROWS[:2], ROWS[0], ROWS[2]],
        [*ROWS, ["Total", "3", ""]],
        [*ROWS, ["", "3", ""]],
        [["```csv"], *ROWS, ["```"]],
        [ROWS[0], ["", "-", "$"], *ROWS[1:]],
        [ROWS[0], ["", "(cards)", ""], *ROWS[1:]],
    ],
)
def test_untidy_sheets_read_as_the_clean_one(tmp_path, rows):
    assert records(saved(tmp_path, as_csv(rows))) == CLEAN


@pytest.mark.parametrize(("last", "cards"), [("Total,5", 2), ("Total,4", 3)])
def test_a_total_of_another_column(tmp_path, last, cards):
    assert len(records(saved(tmp_path, f"name,cost\nA,2\nB,3\n{last}\n"))) == cards


def test_excels_separator_line_keeps_line_numbers(tmp_path):
    finding = only_problem(listed(saved(tmp_path, "sep=;\nname;qty\nA,B;few\n")))
    assert (finding.code, finding.line, finding.column, finding.card) == (
        "bad-count",
        3,
        "B",
        "A,B",
    )


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ('A, "one, two" ', "one, two"),
        ('A,"Halt!" he said', '"Halt!" he said'),
        ('A,a 6" nail', 'a 6" nail'),
    ],
)
def test_quotes_typed_by_hand(tmp_path, row, text):
    assert [each["text"] for each in records(saved(tmp_path, f"name,text\n{row}\nB,b"))] == [
        text,
        "b",
    ]


def test_one_column_keeps_its_commas(tmp_path):
    path = saved(tmp_path, "Prompt\nReady, steady, go\nStop; look\n")
    assert records(path) == [{"Prompt": "Ready, steady, go"}, {"Prompt": "Stop; look"}]


@pytest.mark.parametrize(
    ("text", "code", "line", "named"),
    [
        ('name,text\nA,"open\nB,b\nC,c\n', "csv", 2, "quote"),
        ('name,text\nA,"open\nB,"b"\n', "csv", 2, "quote"),
        ('name,text\nA,a\nB,"open\nC,c\nD,a nail of 6"\n', "csv", 3, "not closed"),
        ('name,text,more\nA,"two\nlines","open\nB,b,b\n', "csv", 3, "quote"),
        ("name,text\nA,one, two\n", "extra-cells", 2, "quotes"),
        ("Sling,2,Range 3.\nCap,1,Soak 1.\n", "no-header", 1, "--no-header"),
        ("Sling,gear\nCap,gear\n", "no-header", 1, "--no-header"),
        ("Apple\nPear\nPlum\n", "header", 1, "--no-header"),
        ("name,Text,text\nA,b,c\n", "duplicate-column", 1, "Rename"),
        ("name,qty,copies\nA,1,2\n", "ambiguous-count", 1, "--count-column"),
        ("name,qty\nA,1\nB,1.000\n", "bad-count", 3, "whole number"),
        ('name,text,qty\nA,"two\nlines",1\n\nB,b,few\n', "bad-count", 4, "whole number"),
        ("name,qty\nA,1\nB,-1\n", "bad-count", 3, "whole number"),
        ("name,text\nA,[b]Fly[/b] high\n", "html", 2, "**bold**"),
        ("name,cost\nA,#DIV/0!\n", "cell-error", 2, "formula"),
        ("name,text\n", "no-cards", 1, "no cards"),
        ("", "no-cards", 1, "no cards"),
    ],
)
def test_an_ambiguous_file_names_the_cause(tmp_path, text, code, line, named):
    finding = only_problem(listed(saved(tmp_path, text)))
    assert (finding.code, finding.line) == (code, line)
    assert named in finding.message


def test_the_header_switches(tmp_path):
    path = saved(tmp_path, "Sling,2\nCap,3\n")
    assert listed(path, header=False, count_column="column b").data["cards"] == 5
    assert records(path, header=True) == [{"Sling": "Cap", "2": "3"}]


@pytest.mark.parametrize("heading", ["COUNT", " Qty. ", "Card_Count", "card count", "Copies:"])
def test_count_columns(tmp_path, heading):
    path = saved(tmp_path, f"name,{heading},text\nA,2,a\nB,3x,b\nC,,c\nD,4.0,d\n")
    assert listed(path).data["cards"] == 10


@pytest.mark.parametrize("heading", ["Encounter", "Player Count", "Discount", "#"])
def test_other_columns_do_not_count(tmp_path, heading):
    assert listed(saved(tmp_path, f"name,{heading}\nA,5\n")).data["cards"] == 1


@pytest.mark.parametrize("heading", ["Anzahl", "Quantité", "Ilość", "Кол-во", "数量", "枚数"])
def test_a_count_in_another_language(tmp_path, heading):
    result = listed(saved(tmp_path, f"Name;{heading}\nA;5\n"))
    assert (result.data["cards"], problems(result.findings)) == (5, [])


@pytest.mark.parametrize("heading", ["Amount", "# in deck", "Anzahl im Spiel"])
def test_a_column_that_only_looks_like_a_count_is_pointed_out(tmp_path, heading):
    path = saved(tmp_path, f"Name;{heading}\nA;5\nB;2\n")
    assert f"--count-column '{heading}'" in only_problem(listed(path)).message
    for column, cards in ((heading, 7), ("none", 2)):
        result = listed(path, count_column=column)
        assert (result.data["cards"], problems(result.findings)) == (cards, [])


def test_another_encoding_by_switch(tmp_path):
    path = saved(tmp_path, "name,text\nШляпа,Карта\n", encoding="cp1251")
    assert records(path, encoding="cp1251") == [{"name": "Шляпа", "text": "Карта"}]


CELL = st.text(st.sampled_from('ab é,;|\t"\n*{}'), min_size=1).map(str.strip).filter(bool)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(CELL, CELL), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_any_cells_come_back(tmp_path_factory, rows, separator):
    text = as_csv([("name", "text"), *rows], delimiter=separator)
    found = records(saved(tmp_path_factory.mktemp("cells"), text))
    assert [tuple(record.values()) for record in found] == rows
