"""The page, in a real browser."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from cardgen import ReadOptions
from tests.studio.looking import edit, expect_card, expect_colour, names, tile, visit
from tests.support import texts_of


def test_flip_zoom_filter_and_lines(page, deck, serve):
    visit(page, serve(deck))
    expect(page.locator("#totals")).to_have_text("4 cards, 3 designs")
    expect_card(page, "Heron", "navy")
    tile(page, "Heron").get_by_role("button", name="Flip").click()
    expect_card(page, "Heron", "black")
    expect_card(page, "Pike", "green")
    page.get_by_label("Backs").check()
    expect_card(page, "Pike", "black")
    page.get_by_label("Backs").uncheck()

    in_bleed, cut = (0.015, 0.5), tile(page, "Pike").locator(".cut").first
    expect(cut).to_be_hidden()
    expect_card(page, "Pike", "#eceae6", at=(0.002, 0.002))
    page.get_by_label("Cut and safe lines").check()
    expect_card(page, "Pike", "green", at=in_bleed)
    whole = tile(page, "Pike").locator(".card").bounding_box()["width"]
    for line, inches in ((".cut", 2.5), (".safe", 2.25)):
        drawn = tile(page, "Pike").locator(line).first
        expect(drawn).to_be_visible()
        width = drawn.evaluate("line => line.getBoundingClientRect().width")
        assert width == pytest.approx(whole * inches / 2.75, abs=2)

    for query, found in (("BITES", ["Pike"]), ("zebra", []), ("Type = fish", ["Pike", "Eel"])):
        page.get_by_label("Filter").fill(query)
        expect(names(page)).to_have_text(found)

    page.get_by_label("Zoom in on Pike").click()
    front, back = page.locator("#zoom .side").all()
    expect_colour(front, "green")
    expect_colour(back, "black")
    assert front.bounding_box()["width"] > 1.5 * whole
    page.keyboard.press("ArrowRight")
    expect(page.locator("#zoom dl")).to_contain_text("It slips.")
    edit(deck / "cards.csv", "maroon", "purple")
    expect_colour(front, "purple")
    page.keyboard.press("Escape")
    expect(page.locator("#zoom")).to_be_hidden()


def test_it_follows_the_data_the_art_and_the_deck(page, deck, serve):
    visit(page, serve(deck))
    edit(deck / "cards.csv", "It slips.,", "It slips.,eel.png\nNewt,1,,teal,,")
    expect(tile(page, "Eel").locator(".findings")).to_contain_text("no file 'eel.png'")
    expect_card(page, "Newt", "teal")
    (deck / "art").mkdir()
    for colour in ("orange", "blue"):
        Image.new("RGB", (300, 300), colour).save(deck / "art/eel.png")
        expect_card(page, "Eel", colour)
    # Many editors save a new file and rename it over the old one.
    draft = deck / "draft"
    draft.write_text((deck / "deck.yaml").read_text().replace("{{ colour }}", "#333333"))
    draft.replace(deck / "deck.yaml")
    expect_card(page, "Heron", "#333333")
    edit(deck / "cards.csv", "Heron,2", "Heron,0")
    expect(names(page)).to_have_text(["Pike", "Eel", "Newt"])


def test_a_broken_save_shows_its_error_and_keeps_the_cards(page, deck, serve):
    visit(page, serve(deck))
    for file, good, bad, message in (
        ("deck.yaml", "title: Marsh", "title: [Marsh", "not valid YAML"),
        ("deck.yaml", "{{ colour }}", "{{ colur }}", "Did you mean 'colour'?"),
        ("cards.csv", "Pike,1", "Pike,lots", "cards.csv:3:B"),
    ):
        edit(deck / file, good, bad)
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.locator("#download[href]")).to_have_count(0)
        page.reload()
        expect_card(page, "Pike", "green")
        edit(deck / file, bad, good)
        expect(page.get_by_role("alert")).to_be_hidden()


def test_findings_are_on_their_cards(page, deck, serve):
    visit(page, serve(deck))
    Image.new("RGB", (20, 20), "orange").save(deck / "tiny.png")
    edit(deck / "cards.csv", "waits.,", "waits.,tiny.png")
    edit(deck / "cards.csv", "green,It bites.", "purple," + "It bites. " * 80)
    edit(deck / "cards.csv", "maroon", "teal")
    expect(tile(page, "Heron").locator(".findings")).to_contain_text("will print soft")
    expect(tile(page, "Heron").locator(".marks").first).to_be_visible()
    expect(tile(page, "Pike").locator(".flag")).to_have_text("error")
    expect_card(page, "Eel", "teal")
    expect_card(page, "Pike", "green")
    page.get_by_label("With findings").check()
    expect(names(page)).to_have_text(["Heron", "Pike"])


def test_a_deck_that_starts_broken_appears_once_mended(page, deck, serve):
    (deck / "cards.csv").rename(deck / "later.csv")
    visit(page, serve(deck), "1 error")
    (deck / "later.csv").rename(deck / "cards.csv")
    expect(names(page)).to_have_text(["Heron", "Pike", "Eel"])


def test_the_download_is_the_deck_as_last_saved(page, deck, serve):
    visit(page, serve(deck, paper="a4"))
    edit(deck / "cards.csv", "Pike", "Perch")
    expect(tile(page, "Perch")).to_be_visible()
    with page.expect_download() as started:
        page.get_by_role("link", name="Download PDF").click()
    assert started.value.suggested_filename == "marsh-a4.pdf"
    fronts, _ = texts_of(started.value.path())
    assert (fronts.count("Heron"), fronts.count("Perch")) == (2, 1)


def test_card_text_stays_text(page, tmp_path, serve):
    typed = "<img src=x onerror=document.title=1><b>&amp;</b>"
    (sheet := tmp_path / "cards.csv").write_text(f"name,<i>text</i>\n{typed},{typed}")
    page.goto(serve(sheet, reading=ReadOptions(html=False)))
    expect(names(page)).to_have_text([typed])
    page.locator(".card").click()
    expect(page.locator("#zoom dl > *")).to_have_text(["name", typed, "<i>text</i>", typed])
    assert page.locator("img[src=x], i").count() == 0
    assert page.title() == "cards · cardgen"
