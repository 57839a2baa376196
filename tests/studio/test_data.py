"""The Data view in a real browser, with the files read back after each edit."""

import json
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

import cardgen
from tests.studio.conftest import CARDS, DECK
from tests.studio.looking import (
    cell,
    column_texts,
    edit,
    expect_colour,
    expect_file,
    open_view,
    paste,
    settle,
    type_into,
)


def from_menu(page, opener, item):
    page.get_by_role("button", name=opener, exact=True).click()
    page.get_by_role("menuitem", name=item).click()


def type_row(page, *cells):
    for text in cells:
        page.keyboard.type(text)
        page.keyboard.press("Tab")


def answer(page, text):
    page.get_by_role("dialog").get_by_label("Its name").fill(text)
    page.keyboard.press("Enter")


def test_cells_are_edited_by_keyboard_and_undone_to_the_same_bytes(page, deck, studio):
    sheet, before = deck / "cards.csv", b"\xef\xbb\xbf" + CARDS.replace("\n", "\r\n").encode()
    sheet.write_bytes(before)
    open_view(page, studio(deck), "Data")
    type_into(page, "green", "purple")
    expect_file(sheet, once := before.replace(b"green", b"purple"))
    page.keyboard.press("ArrowUp")
    expect_colour(page.locator(".beside .side"), "purple")
    for key in ("ArrowRight", "Enter", "Shift+Enter"):
        page.keyboard.press(key)
    page.keyboard.type('"Hard", too\n')
    expect_file(sheet, twice := once.replace(b"It bites.", b'"It bites.\n""Hard"", too"'))
    page.keyboard.type("never mind")
    page.keyboard.press("Escape")
    for keys, content in (
        ("Control+z", once),
        ("Control+z", before),
        ("Control+Shift+z", once),
        ("Control+y", twice),
    ):
        page.keyboard.press(keys)
        expect_file(sheet, content)
    expect(cell(page, "purple")).to_be_visible()


def test_rows_and_columns_are_added_pasted_and_deleted(page, deck, studio):
    sheet = deck / "cards.csv"
    open_view(page, studio(deck), "Data")
    cell(page, "Eel").click()
    page.keyboard.press("ArrowDown")
    paste(page, 'Newt\t3\t\tteal\t"Two\nlines"\r\nToad\t1\t\tolive\t"Croak," it said\r\n')
    expect_file(sheet, 'Newt,3,,teal,"Two\nlines",\nToad,1,,olive,"""Croak,"" it said",\n')
    expect(page.locator(".counts")).to_have_text("5 rows, 8 cards")
    cell(page, "Pike").click()
    cell(page, "Newt").click(modifiers=["Shift"])
    from_menu(page, "Rows", "Delete 3 rows")
    expect(column_texts(page, 1)).to_have_text(["Heron", "Toad", ""])
    cell(page, "Heron").click(button="right")
    page.get_by_role("menuitem", name="Duplicate the row").click()
    expect(column_texts(page, 1)).to_have_text(["Heron", "Heron", "Toad", ""])
    from_menu(page, "Options for type", "Delete the column")
    expect_file(sheet, "name,count,colour,")
    expect(page.get_by_role("columnheader", name="type")).to_have_count(0)
    from_menu(page, "Options for count", "Add a column after")
    answer(page, "cost")
    expect_file(sheet, "name,count,cost,colour,")
    from_menu(page, "Options for cost", "Rename")
    answer(page, "price")
    expect(page.get_by_role("columnheader", name="price")).to_be_visible()
    page.get_by_role("button", name="Add a card").click()
    type_row(page, "Gnat", "1", "9", "red")
    herons = "Heron,2,,navy,It waits.,\n" * 2
    rest = 'Toad,1,,olive,"""Croak,"" it said",\nGnat,1,9,red,,\n'
    expect_file(sheet, f"name,count,price,colour,text,art\n{herons}{rest}".encode())


def test_a_right_clicks_menu_stays_until_escape_or_a_click_elsewhere(page, deck, studio):
    open_view(page, studio(deck), "Data")
    for dismiss in (lambda: page.keyboard.press("Escape"), page.locator(".counts").click):
        cell(page, "Heron").click(button="right", delay=100)
        expect(page.get_by_role("menuitem").first).to_be_focused()
        dismiss()
        expect(page.locator(".popover")).to_have_count(0)
    page.get_by_role("columnheader", name="type").click(button="right", delay=100)
    page.get_by_role("menuitem", name="Count the values").click()
    expect(page.locator(".value-counts")).to_contain_text("fish")
    page.keyboard.press("Escape")
    expect(page.locator(".popover")).to_have_count(0)


def test_sorting_counting_and_replacing(page, deck, studio):
    sheet = deck / "cards.csv"
    edit(sheet, "Eel,1", "Eel,10")
    before = sheet.read_bytes()
    open_view(page, studio(deck), "Data")
    from_menu(page, "Options for count", "Sort falling")
    page.reload()
    expect(column_texts(page, 1)).to_have_text(["Eel", "Heron", "Pike", ""])
    assert sheet.read_bytes() == before
    from_menu(page, "Options for count", "Save this order")
    expect_file(sheet, "art\nEel,10,fish,maroon,It slips.,\nHeron,2,bird,navy,It waits.,\nPike,")
    settle(page)
    from_menu(page, "Options for type", "Count the values")
    expect(page.locator(".value-counts button")).to_have_text(["fish11", "bird2"])
    page.locator(".value-counts button").first.click()
    expect(column_texts(page, 1)).to_have_text(["Eel", "Pike", ""])
    page.get_by_role("button", name="Find and replace").click()
    page.get_by_label("Find", exact=True).fill("it")
    page.get_by_label("Whole words").check()
    page.get_by_label("Replace with").fill("$& She")
    page.get_by_role("button", name="Replace all").click()
    expect_file(
        sheet, "$& She slips.,\nHeron,2,bird,navy,It waits.,\nPike,1,fish,green,$& She bites."
    )


def test_a_workbooks_formula_is_shown_and_not_replaced_by_accident(page, deck, studio):
    book, file = openpyxl.Workbook(), deck / "cards.xlsx"
    book.active.append(["name", "count", "colour", "text", "art", "worth"])
    book.active.append(["Heron", 3, "navy", "It waits.", None, 0])
    book.save(file)
    (deck / "deck.yaml").write_text(DECK.replace("cards.csv", "cards.xlsx"))

    def stored(name, **how):
        settle(page)
        return openpyxl.load_workbook(file, **how).active[name].value

    open_view(page, studio(deck), "Data")
    type_into(page, "0", "=B2*2")
    expect(cell(page, "6")).to_have_attribute("title", "=B2*2")
    type_into(page, "3", "4")
    type_into(page, "8", "99")
    expect(page.get_by_role("dialog")).to_contain_text("=B2*2")
    page.keyboard.press("Escape")
    assert (stored("B2"), stored("F2"), stored("F2", data_only=True)) == (4, "=B2*2", 8)
    page.get_by_role("button", name="Add a card").click()
    type_row(page, "Pike", "5", "green")
    expect(cell(page, "10")).to_be_visible()
    assert (stored("A3"), stored("F3")) == ("Pike", "=B3*2")
    type_into(page, "8", "99")
    page.get_by_role("button", name="Replace the formula").click()
    expect(cell(page, "99")).not_to_have_attribute("title", "=B2*2")
    assert stored("F2") == 99


def test_an_opendocument_sheet_is_edited_and_a_renamed_column_keeps_its_design(page, deck, studio):
    before = (Path(__file__).parents[1] / "sources/files/editing/market.ods").read_bytes()
    (file := deck / "market.ods").write_bytes(before)
    design = DECK.replace("cards.csv", file.name).replace("{{ colour }}", "navy")
    (deck / "deck.yaml").write_text(design)
    open_view(page, studio(deck), "Data")
    type_into(page, "2", "6")
    expect(cell(page, "Pay 6 gold.")).to_be_visible()
    from_menu(page, "Options for Text", "Rename")
    answer(page, "What it does")
    expect_file(deck / "deck.yaml", design.replace("{{ text }}", "{{ what_it_does }}").encode())
    expect(page.get_by_role("columnheader", name="What it does")).to_be_visible()
    assert cardgen.list_cards(deck).data["records"][0]["What it does"] == "Pay 6 gold."
    for _ in range(2):
        page.get_by_role("button", name="Undo").click()
    expect_file(file, before)
    assert (deck / "deck.yaml").read_text() == design


@pytest.mark.parametrize("name", ["deck.yaml", "cards.json"])
def test_cards_in_yaml_and_json(page, deck, studio, name):
    file, fields = deck / name, {"colour": "navy", "text": "", "art": ""}
    cards = [
        {"name": "Heron", "count": 2, **fields},
        {"name": "Pike", **fields, "tags": ["a", "b"]},
    ]
    if name == "deck.yaml":
        listed = "".join(f"\n  - {json.dumps(card)}  # Kept." for card in cards)
        file.write_text(DECK.replace(" cards.csv", listed))
    else:
        file.write_text(json.dumps(cards, indent=2))
        (deck / "deck.yaml").write_text(DECK.replace("cards.csv", name))
    before = file.read_bytes()
    open_view(page, studio(deck), "Data")
    type_into(page, "2", "7")
    expect_file(file, before.replace(b'"count": 2', b'"count": 7'))
    page.keyboard.type("5\n")
    expect(page.locator("#totals")).to_have_text("12 cards, 2 designs")
    cell(page, "Heron").click()
    from_menu(page, "Rows", "Delete the row")
    expect(page.locator("#totals")).to_have_text("5 cards, 1 design")
    assert "Heron" not in file.read_text()
    page.get_by_role("button", name="Add a card").click()
    type_row(page, "Eel", "red")
    expect(page.locator("#totals")).to_have_text("6 cards, 2 designs")
    expect_file(file, "red")
    assert cardgen.list_cards(deck).data["records"][1]["colour"] == "red"


def test_a_rulebook_is_edited_beside_its_pages(page, tmp_path, studio):
    (rules := tmp_path / "rules.md").write_bytes(before := b"# Marsh\r\n\r\nWade in.\r\n")
    open_view(page, studio(rules), "Data")
    picture, text = page.locator(".beside img").first, page.get_by_role("textbox", name="rules.md")
    first = picture.get_attribute("src")
    text.press("Control+End")
    page.keyboard.insert_text("Swim out.")
    expect_file(rules, before + b"Swim out.")
    expect(picture).not_to_have_attribute("src", first)
    page.keyboard.press("Control+z")
    expect_file(rules, before)
    expect(text).to_have_value("# Marsh\n\nWade in.\n")
    rules.write_text("# Fen\n")
    expect(text).to_have_value("# Fen\n")


def test_a_long_sheet_holds_only_the_rows_in_sight(page, deck, studio):
    with (sheet := deck / "cards.csv").open("a") as file:
        file.writelines(f"Gnat {number},0,fly,teal,,\n" for number in range(5000))
    open_view(page, studio(deck), "Data")
    cell(page, "Heron").click()
    for key in ("Control+ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(cell(page, "Gnat 4999")).to_be_in_viewport()
    assert page.get_by_role("row").count() < 60
    page.keyboard.type("Midge\n")
    expect_file(sheet, "Gnat 4998,0,fly,teal,,\nMidge,0,")
