"""Findings lead to their cause, and a switch that one names is a button."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import cardgen
from cardgen.basics.findings import InputError
from cardgen.studio.remedies import keys_for, remedies_of
from cardgen.studio.views.allowing import folder_to_allow
from tests.studio.looking import edit, expect_card, expect_file, names, tile, visit
from tests.studio.test_server import settled


def test_a_click_selects_the_cell_or_the_line(page, deck, studio):
    edit(deck / "cards.csv", "Pike,1", "Pike,lots")
    visit(page, studio(deck), "1 error")
    page.get_by_role("alert").locator(".cause").click()
    expect(page.get_by_label("count, row 3")).to_be_focused()
    page.keyboard.type("1\n")
    expect(page.get_by_role("status")).to_have_text("Ready to print")

    edit(deck / "deck.yaml", "layout: card", "layuot: card")
    page.get_by_role("alert").locator(".cause").first.click()
    expect(page.get_by_role("textbox", name="deck.yaml")).to_be_focused()
    page.keyboard.insert_text("layout: card")
    expect(page.get_by_role("status")).to_have_text("Ready to print")
    expect_file(deck / "deck.yaml", "cards.csv\nlayout: card\nback:")


def test_a_finding_leads_to_its_element_too(page, deck, studio):
    edit(deck / "deck.yaml", "type: text, box: [20pt", "type: text, id: words, box: [2pt")
    visit(page, studio(deck), "3 warnings")
    tile(page, "Pike").get_by_role("button", name="Show it in the design").click()
    expect(page.get_by_role("treeitem", name="words")).to_have_attribute("aria-selected", "true")
    expect(page.locator(".stepper-name")).to_have_text("Pike")


def test_a_switchs_button_changes_only_its_part_of_a_game(page, tmp_path, studio):
    (tmp_path / "birds.csv").write_text("Name,Count\nHeron,2\nRook,lots\nTern,3\n")
    (game := tmp_path / "game.yaml").write_text("# Mine\nparts:\n  birds: birds.csv\n")
    page.goto(studio(game))
    page.get_by_role("alert").get_by_role("button", name="Print one of each").click()
    expect(page.locator("#totals")).to_have_text("3 cards, 3 designs")
    assert game.read_text().startswith("# Mine\nparts:\n  birds:")
    assert cardgen.check_deck(game).data["cards"] == 3


def test_a_switchs_button_makes_a_deck_file_which_undo_removes(page, tmp_path, studio):
    (sheet := tmp_path / "birds.csv").write_text("Name,Text\nHeron,It waits.\n#Rook,It caws.\n")
    page.goto(studio(sheet))
    expect(names(page)).to_have_text(["Heron", "#Rook"])
    tile(page, "#Rook").get_by_role("button", name="Leave out rows that start with “#”").click()
    expect(names(page)).to_have_text(["Heron"])
    expect(page.locator(".toast")).to_contain_text("birds.yaml")
    assert cardgen.check_deck(tmp_path / "birds.yaml").data["cards"] == 1
    page.get_by_role("button", name="Undo").click()
    expect(names(page)).to_have_text(["Heron", "#Rook"])
    assert [file.name for file in tmp_path.iterdir()] == ["birds.csv"]
    page.get_by_role("button", name="Redo").click()
    expect(names(page)).to_have_text(["Heron"])


def test_a_code_is_replaced_with_no_switch_typed(page, tmp_path, studio):
    (sheet := tmp_path / "birds.csv").write_text("Name,Text\nHeron,[x]It waits.\nRook,[x]Caw.\n")
    page.goto(studio(sheet))
    tile(page, "Heron").get_by_role("button", name="Replace a code…").click()
    expect(page.get_by_label("The code")).to_have_value("[x]")
    page.get_by_label("What to print").fill("")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Ready to print")
    assert cardgen.list_cards(tmp_path / "birds.yaml").data["records"][1]["Text"] == "Caw."


@pytest.fixture
def scans(tmp_path_factory):
    """A folder of pictures outside the working folder."""
    (folder := tmp_path_factory.mktemp("elsewhere") / "My scans").mkdir()
    Image.new("RGB", (300, 300), "orange").save(folder / "eel.png")
    return folder


def ask_to_allow(page, folder, terminal):
    """Gives the code that the terminal then shows."""
    page.get_by_role("button", name="Allow a folder…").first.click()
    expect(page.get_by_label("A folder whose files")).to_have_value(str(folder))
    page.keyboard.press("Enter")
    expect(page.get_by_label("The code in the terminal")).to_be_focused()
    return re.search(r"My scans', type ([\d ]{11}) in the page", terminal.readouterr().err)[1]


def test_a_folder_is_allowed_by_a_button_and_in_no_file(page, deck, studio, scans, capsys):
    edit(deck / "cards.csv", "slips.,", f"slips.,{scans / 'eel.png'}")
    before = {file: file.read_bytes() for file in deck.iterdir()}
    visit(page, studio(deck), "1 error")
    page.keyboard.type(ask_to_allow(page, scans, capsys) + "\n")
    expect_card(page, "Eel", "orange")
    assert {file: file.read_bytes() for file in deck.iterdir()} == before


def test_whoever_cannot_see_the_terminal_allows_no_folder(page, deck, studio, scans, capsys):
    edit(deck / "cards.csv", "slips.,", f"slips.,{scans / 'eel.png'}")
    visit(page, address := studio(deck), "1 error")
    code = ask_to_allow(page, scans, capsys)
    page.keyboard.type("a guess\n")
    expect(page.get_by_text("That is not the terminal's last code")).to_be_visible()
    headers = {"Origin": address.rstrip("/"), "X-Cardgen-Token": settled(address)["token"]}
    with_no_code = {"label": "", "option": "allow", "value": str(scans)}
    for call, sent in (("api/allow", {"code": code}), ("api/remedy", with_no_code)):
        assert page.request.post(address + call, data=sent, headers=headers).status == 409
    assert "outside-folder" in [finding["code"] for finding in settled(address)["findings"]]


@pytest.mark.parametrize("typed", ["~", "/", "~/.keys", "~/link", "~/nowhere", "~/\0"])
def test_no_button_allows_a_hidden_folder_or_the_whole_home(scans, monkeypatch, typed):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(scans))
    (scans / ".keys").mkdir()
    (scans / "link").symlink_to(scans / ".keys")
    with pytest.raises(InputError, match=r"no hidden folder|no folder"):
        folder_to_allow(typed)


def test_a_switch_of_printing_has_a_button_that_fills_in_the_form(page, tmp_path, studio):
    (sheet := tmp_path / "birds.csv").write_text(
        "Name,Name (de)\nHeron,Reiher\nRook,Krähe\n", "utf-8"
    )
    page.goto(studio(sheet) + "#findings=open")
    page.get_by_role("button", name="Choose a language in Print").click()
    expect(page.get_by_label("Language").locator("option")).to_have_text(["As written", "de"])
    page.get_by_label("Line up the backs").fill("0mm,4mm")
    page.get_by_role("button", name="Make the PDF").click()
    page.get_by_role("button", name="Fold and glue instead").click()
    expect(page.get_by_role("radio", name="Fold and glue")).to_be_checked()


def test_a_refused_order_has_buttons_for_a_part_and_for_another_printer(page, tmp_path, studio):
    parts = "birds: {cards: [{name: Heron}]}, coins: {theme: token, cards: [{name: Coin}]}"
    (game := tmp_path / "game.yaml").write_text(f"parts: {{{parts}}}\n")
    page.goto(studio(game) + "#view=print&to=drivethrucards")
    page.get_by_role("button", name="Make the files").click()
    page.get_by_role("button", name="Make them in CMYK").click()
    expect(page.get_by_role("radio", name="Any print shop")).to_be_checked()
    expect(page.get_by_role("checkbox", name="Press colours")).to_be_checked()
    page.get_by_role("radio", name="DriveThruCards").check()
    page.get_by_role("button", name="Make the files").click()
    page.get_by_role("button", name="Choose a part…").click()
    page.get_by_role("button", name="OK", exact=True).click()
    expect(page.get_by_role("radio", name="Those that the filter keeps 1")).to_be_checked()


def test_a_picture_that_arrives_in_any_subfolder_clears_its_error(page, deck, serve):
    (folder := deck / "scans/spring").mkdir(parents=True)
    edit(deck / "cards.csv", "slips.,", "slips.,eel.png")
    visit(page, serve(deck), "1 error")
    page.get_by_label("Zoom in on Eel").click()
    expect(page.locator("#zoom .findings")).to_contain_text("no file 'eel.png'")
    Image.new("RGB", (300, 300), "orange").save(folder / "Eel.png")
    expect(page.locator("#zoom .findings li")).to_have_count(0)
    page.keyboard.press("Escape")
    expect_card(page, "Eel", "orange")


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        (
            "Use --no-header if it is a card, or --header if it names the columns.",
            [{("read", "header"): False}, {("read", "header"): True}],
        ),
        (
            "If it is, use --count-column 'In deck'; if not, --count-column none.",
            [{("read", "count_column"): "In deck"}, {("read", "count_column"): "none"}],
        ),
        (
            "Use --skip 'Notes' to leave it off, or --column 'text=Notes'.",
            [{("columns", "skip"): ["Id", "Notes"]}, {("columns", "text"): ["Notes"]}],
        ),
        (
            "Read sheet 'A' (--sheet reads 'B', 'C d'), encoding 'x'.",
            [{("read", "sheet"): "B"}, {("read", "sheet"): "C d"}],
        ),
        ("Choose a larger --size; or use --spill if so.", ["asks", {("read", "spill"): True}]),
        ("Give the cards' size, as in --size 63mm,88mm.", ["asks"]),
        ("Name one that does, with --font or under 'fonts:' in the deck.", ["asks"]),
        ("To read it, pass --allow '/some where'", ["asks"]),
    ],
)
def test_each_switch_in_a_message_is_a_key(message, wanted):
    remedies = remedies_of(cardgen.Finding("warning", "read", message))
    typed = {"columns": {"skip": "Id"}}
    assert ["asks" if r.asks else keys_for(r.option, r.value, typed) for r in remedies] == wanted
