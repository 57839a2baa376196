"""`--tune` on a deck's own measures, and the copy that it writes."""

import codecs
import json
import zipfile

import openpyxl
import pytest

from cardgen import ReadOptions, balance_deck, check_deck
from cardgen.basics.findings import Place
from cardgen.sources.editing import Formula, Set, prepare
from tests.balance.decks import CARDS, balanced, deck_with
from tests.games.examples import only, read
from tests.sources.reading import records

LANDS = {"measures": {"lands": {"share": "type == 'Land'"}}}
CHEAPER_TITAN = {"targets": ["mean_cost=..3"], "changes": ["cost=1..9: name == 'Titan'"]}


def edits_of(result):
    edits = result.data["tune"]["edits"]
    return [(edit["subject"], edit["field"], edit["before"], edit["after"]) for edit in edits]


def test_the_copy_differs_only_in_the_listed_cells(tmp_path):
    keys = "# My deck\ntitle: Mine\ncards: cards.csv  # In Excel\nexpect: {cards: 20}\nbalance:\n"
    keys += (
        "  measures: {lands: {share: \"type == 'Land'\"}}\n  targets: {lands: [35%, 40%]}  # Few\n"
    )
    (deck := deck_with(tmp_path)).write_text(keys)
    result = balanced(deck, tune=True)
    copy = result.files[0]
    assert copy.read_text() == keys and check_deck(copy).ok and not check_deck(deck).ok
    rows = [line.split(",") for line in CARDS.splitlines()]
    for edit in result.data["tune"]["edits"]:
        row = rows[edit["row"] - 1]
        assert (row[0], edit["column"], row[7]) == (edit["subject"], "H", str(edit["before"]))
        row[7] = str(edit["after"])
    assert (copy.parent / "cards.csv").read_text().splitlines() == [",".join(r) for r in rows]
    assert (tmp_path / "cards.csv").read_text() == CARDS


def test_it_keeps_every_design_unless_told_otherwise(tmp_path):
    block = {"measures": {"bosses": {"count": "type == 'Boss'"}}, "targets": {"bosses": [0, 0]}}
    result = balance_deck(deck_with(tmp_path, balance=block), tune=True, out=tmp_path)
    assert only(result, "warning").code == "no-tuning" and len(result.files) == 1
    assert "dead end" in only(result, "warning").message
    deck = deck_with(tmp_path, balance=block | {"tune": [{"change": "count", "min": 0}]})
    assert edits_of(balanced(deck, tune=True)) == [("Titan", "count", 1, 0)]


def test_it_changes_only_what_it_may_and_breaks_no_rule(tmp_path):
    allowed = [{"change": "Mana Cost", "where": "type == 'Creature'", "min": 1, "max": 6}]
    rules = [{"each": "mana_cost <= 3", "where": "name == 'Wolf'"}]
    block = {"targets": {"mean_mana_cost": [3.5, 4]}, "tune": allowed}
    edits = edits_of(
        balanced(deck_with(tmp_path, balance=block, expect={"rules": rules}), tune=True)
    )
    costs = {name: after for name, field, _, after in edits if field == "mana_cost"}
    assert len(costs) == len(edits) and costs.keys() <= {"Wolf", "Imp", "Ogre"}
    assert max(costs.values()) <= 6 and costs["Wolf"] == 3
    misspelt = balance_deck(tmp_path / "test.yaml", tune=True, changes=["damge"], out=tmp_path)
    assert "Did you mean 'damage'" in only(misspelt).message


def test_the_copy_keeps_the_other_targets_that_it_meets(tmp_path):
    targets = {"lands": ["50%", "50%"], "mean_damage": [0, 9]}
    deck = deck_with(tmp_path, balance=LANDS | {"targets": targets})
    result = balanced(deck, tune=True, targets=["lands=60%..", "mean_dice=0..9"], changes="count")
    assert [*read(result.files[0])["balance"]["targets"]] == ["lands", "mean_damage", "mean_dice"]
    assert check_deck(result.files[0]).ok


def test_another_target_is_given_up_only_where_nothing_else_will_do(tmp_path):
    block = {"measures": {"all": {"count": ""}}, "targets": {"all": "20..20"}}
    deck, options = deck_with(tmp_path, balance=block), {"targets": ["mean_damage=..3.5"]}
    result = balanced(deck, tune=True, changes="count", **options)
    assert [*read(result.files[0])["balance"]["targets"]] == ["all", "mean_damage"]
    only_imps = "count=1..9: name == 'Imp'"
    result = balance_deck(deck, tune=True, changes=only_imps, out=tmp_path / "out", **options)
    assert [*read(result.files[0])["balance"]["targets"]] == ["mean_damage"]
    assert only(result, "warning").code == "target-dropped"


def test_each_group_is_brought_to_the_target(tmp_path):
    deck = deck_with(
        tmp_path, balance=LANDS | {"by": "faction", "targets": {"lands": [0.48, 0.52]}}
    )
    result = balanced(deck, tune=True)
    groups = result.data["tune"]["groups"]["after"]
    assert [group["lands"]["mean"] for group in groups.values()] == [0.5, 0.5]
    assert check_deck(result.files[0]).ok


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        (
            "a.csv",
            '\ufeffMy cards;;\r\n\r\nName;Text;Cost\r\nImp;"a;\n""8""";1\r\nTitan;8;"@"',
            "utf-8",
        ),
        ("a.csv", "Name,Text,Cost\nImp,Café,1\nTitan,,@\n", "cp1252"),
        ("a.tsv", "Name\tCost\r\nImp\t1\r\nTitan\t@\r\n", "utf-16"),
        ("a.json", '[{"name": "Titan", "cost": @}, {"name": "Imp", "cost": 1}]', "utf-8"),
        (
            "a.yaml",
            "# Mine\n- {name: Imp, cost: 1}\n- name: Titan  # Big\n  cost: @ # Hm\n",
            "utf-8",
        ),
    ],
)
def test_a_file_keeps_its_form(tmp_path, name, text, encoding):
    (path := tmp_path / name).write_bytes(codecs.encode(text.replace("@", "8"), encoding))
    result = balance_deck(path, tune=True, out=tmp_path / "out", **CHEAPER_TITAN)
    assert result.files[0].read_bytes() == codecs.encode(text.replace("@", "5"), encoding)


def test_a_workbook_keeps_its_sheets_notes_and_formulas(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "=1+1"
    sheet = book.create_sheet("Cards")
    for row in (["Name", "Count", "Cost"], ["Imp", None, 1], ["Titan", 1, 8]):
        sheet.append(row)
    sheet["C3"].comment = openpyxl.comments.Comment("Too dear?", "Ann")
    sheet["C3"].font = openpyxl.styles.Font(bold=True)
    book.save(path := tmp_path / "cards.xlsx")
    options = {"targets": ["mean_cost=..3"], "reading": ReadOptions(sheet="Cards")}
    result = balanced(path, tune=True, **options)
    assert edits_of(result) == [("Imp", "count", 1, 2), ("Titan", "cost", 8, 7)]
    copy = openpyxl.load_workbook(result.files[0])
    cell = copy["Cards"]["C3"]
    assert (cell.value, cell.comment.text, cell.font.bold) == (7, "Too dear?", True)
    assert copy["Cards"]["B2"].value == 2 and copy.active["A1"].value == "=1+1"


def test_a_run_of_equal_cells_in_an_ods_file_is_split(tmp_path):
    def row(*cells):
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    def word(text):
        words = f"<text:p>{text}</text:p>"
        return f'<table:table-cell office:value-type="string">{words}</table:table-cell>'

    def thrice(number):
        value = f'office:value-type="float" office:value="{number}"'
        return f'<table:table-cell table:number-columns-repeated="3" {value}/>'

    spaces = (
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text")
    )
    rows = row(*map(word, ["Name", "Attack", "Cost", "Health"]))
    rows += row(word("Imp"), thrice(1)) + row(word("Titan"), thrice(8))
    with zipfile.ZipFile(path := tmp_path / "cards.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="Cards">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    copy = balanced(path, tune=True, **CHEAPER_TITAN).files[0]
    figures = balanced(copy).data["measures"]
    assert [figures[f"mean_{name}"]["mean"] for name in ("attack", "cost", "health")] == [
        4.5,
        3,
        4.5,
    ]


def test_no_copy_is_written_that_would_read_differently(tmp_path):
    cards = "cards:\n- {name: Imp, cost: 1}\n- {name: Titan, cost: &big 8, health: *big}\n"
    (deck := tmp_path / "deck.yaml").write_text(cards)
    result = balance_deck(deck, tune=True, out=tmp_path / "out", **CHEAPER_TITAN)
    assert only(result, "warning").code == "no-copy" and len(result.files) == 1
    assert edits_of(result) == [("Titan", "cost", 8, 5)]


def test_a_part_is_tuned_in_a_copy_of_its_game(tmp_path):
    deck_with(tmp_path / "heroes")
    parts = "  heroes: heroes/test.yaml\n  events:\n    cards:\n    - {name: Imp, cost: 1}\n"
    (game := tmp_path / "game.yaml").write_text(f"parts:\n{parts}    - {{name: Titan, cost: 8}}\n")
    result = balanced(game, tune=True, reading=ReadOptions(parts=["events"]), **CHEAPER_TITAN)
    copy = balanced(result.files[0]).data["parts"]
    assert [part["cards"] for part in copy] == [20, 2] and copy[1]["targets"]["mean_cost"]["met"]
    json.dumps(result.to_json(), allow_nan=False)


def workbook_with(tmp_path, formula, heading="Text"):
    """Its formulas have their results, as when a spreadsheet program has saved it."""
    book = openpyxl.Workbook()
    for row in (["Name", "Cost", heading], ["Imp", 1], ["Titan", 8]):
        book.active.append(row)
    book.save(path := tmp_path / "cards.xlsx")
    prepare(Set(Place(str(path), n, "C"), Formula(formula.format(n))) for n in (2, 3)).save()
    return path


def test_the_formulas_of_a_tuned_workbook_are_worked_out_again(tmp_path):
    path = workbook_with(tmp_path, '"Pay "&B{}&" gold."')
    copy = balanced(path, tune=True, **CHEAPER_TITAN).files[0]
    assert [card["Text"] for card in records(copy)] == ["Pay 1 gold.", "Pay 5 gold."]


def test_no_copy_is_written_whose_formulas_would_miss_a_target(tmp_path):
    options = CHEAPER_TITAN | {"targets": ["mean_cost=..3", "mean_power=9.."]}
    result = balance_deck(
        workbook_with(tmp_path, "B{}*2", "Power"), tune=True, out=tmp_path, **options
    )
    assert "Once its formulas are worked out again" in only(result, "warning").message


def test_the_nearest_copy_is_written_when_a_target_is_out_of_reach(tmp_path):
    options = {"targets": ["mean_mana_cost=..1", "mean_damage=0..9"], "changes": "mana_cost=2..9"}
    result = balance_deck(deck_with(tmp_path), tune=True, out=tmp_path / "out", **options)
    tuned, message = result.data["tune"], only(result, "warning").message
    assert (tuned["found"], tuned["stopped"]) == (False, "dead-end")
    assert tuned["missed"] == [{"name": "mean_mana_cost", "group": ""}]
    assert "'mean_mana_cost' is 1.50, above" in message and "--change" not in message
    assert balanced(result.files[0]).data["measures"]["mean_mana_cost"]["mean"] == 1.5


def test_the_limit_on_edits_is_named_and_the_copy_goes_further(tmp_path):
    (deck := tmp_path / "a.csv").write_text("Name,Cost\nImp,1\nTitan,101\n")
    options = {"targets": ["mean_cost=..2"], "changes": "cost=1..101", "tune": True}
    result = balance_deck(deck, out=tmp_path / "out", **options)
    assert "limit of 80 edits" in only(result, "warning").message
    assert edits_of(result) == [("Titan", "cost", 101, 21)]
    assert balanced(result.files[0], **options).data["tune"]["found"]


def test_noise_is_told_from_a_dead_end(tmp_path):
    (model := tmp_path / "coin.py").write_text(
        "def play(cards, rng): return {'won': rng.random() < .5}"
    )
    options = {"model": model, "runs": 200, "changes": "count: name == 'Imp'", "tune": True}
    deck = deck_with(tmp_path, "Name,Count\nImp,1\n")
    for target, stopped in (("won=50.1%..50.2%", "noise"), ("won=90%..", "dead-end")):
        result = balance_deck(deck, targets=[target], out=tmp_path / "out", **options)
        assert result.data["tune"]["stopped"] == stopped
        assert "--" not in only(result, "warning").message
