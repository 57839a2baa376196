"""What a designer does with the page, in a real browser: errors, restarts, phones and filters."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.studio.driving import preview_command
from tests.studio.looking import edit, expect_card, expect_colour, tile, visit

PHONE = {"width": 390, "height": 844}


def add_cards(deck, count):
    with (deck / "cards.csv").open("a") as file:
        file.writelines(f"Gnat {number},1,fly,teal,It hums {number}.,\n" for number in range(count))


def stopped(page):
    expect(page.get_by_role("status")).to_have_text("The preview has stopped")


@pytest.mark.parametrize("screen", [{"width": 1280, "height": 720}, PHONE])
def test_an_error_is_in_sight_on_an_open_card_and_a_scrolled_page(page, deck, serve, screen):
    add_cards(deck, 30)
    page.set_viewport_size(screen)
    visit(page, serve(deck))
    page.get_by_label("Zoom in on Gnat 29").click()
    for file, good, bad, place in (
        ("deck.yaml", "layout: card", 'layout: "card', "deck.yaml:3"),
        ("cards.csv", "It bites.", '"It bites.', "cards.csv:3"),
    ):
        edit(deck / file, good, bad)
        where = page.locator(".alerts .where").first
        expect(where).to_contain_text(place)
        expect(where).to_be_in_viewport()
        edit(deck / file, bad, good)
        expect(page.locator(".alerts")).to_be_hidden()
    page.keyboard.press("Escape")
    edit(deck / "cards.csv", "Pike,1", "Pike,lots")
    expect(page.get_by_role("alert").locator(".where")).to_be_in_viewport()
    assert page.locator(".gallery").evaluate("each => each.scrollTop") > 500
    expect(tile(page, "Gnat 29").locator(".flag")).to_have_text("not updated")


def test_pictures_come_back_after_a_restart(page, deck):
    with preview_command(deck) as (address, _):
        visit(page, address)
        expect(tile(page, "Pike")).to_be_visible()
    stopped(page)
    page.get_by_label("Backs").check()
    page.get_by_label("Zoom in on Pike").click()
    expect(page.locator(".alerts")).to_contain_text("has stopped")
    with preview_command(deck, port=urlsplit(address).port):
        front, back = page.locator("#zoom .side").all()
        expect_colour(front, "green")
        expect_colour(back, "black")
        page.keyboard.press("Escape")
        expect_card(page, "Eel", "black")


def test_the_place_is_kept_through_a_restart_and_a_renaming(page, deck):
    add_cards(deck, 297)
    with preview_command(deck) as (address, _):
        visit(page, address)
        tile(page, "Gnat 200").scroll_into_view_if_needed()
        expect_card(page, "Gnat 200", "teal")
    stopped(page)
    with preview_command(deck, port=urlsplit(address).port):
        expect(page.get_by_role("status")).to_have_text("Ready to print")
        expect(tile(page, "Gnat 200")).to_be_in_viewport()
        page.get_by_label("Zoom in on Gnat 200").click()
        edit(deck / "cards.csv", "Gnat 200,1,fly,teal", "Midge,1,fly,purple")
        expect(page.locator("#zoom-name")).to_have_text("Midge")
        expect_colour(page.locator("#zoom .side").first, "purple")
        # Now it moves too, since a row is added above it.
        edit(deck / "cards.csv", "Midge,", "Newt,1,,navy,,\nMayfly,")
        expect(page.locator("#zoom-name")).to_have_text("Mayfly")


def test_on_a_phone_the_open_card_is_the_larger(page, deck, serve):
    page.set_viewport_size(PHONE)
    visit(page, serve(deck))
    in_grid = tile(page, "Heron").locator(".card").bounding_box()["width"]
    page.get_by_label("Zoom in on Heron").click()
    front = page.locator("#zoom .side").first
    assert 1.5 * in_grid < front.bounding_box()["width"] <= PHONE["width"]
    expect(front).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Close")).to_be_in_viewport()


def test_a_game_shows_each_part_and_names_the_broken_one(page, deck, serve):
    (rules := deck.parent / "rules.md").write_text("# Marsh\n\nWade in.")
    (game := deck.parent / "game.yaml").write_text(
        "parts:\n  animals: marsh\n  rules: rules.md\n"
        "  coins: {cards: [{name: Coin, count: 5}], size: large-circle-chit}"
    )
    visit(page, serve(game))
    expect(page.locator("#grid h2")).to_have_text(["animals", "rules", "coins"])
    page.get_by_label("Filter").fill("part=rules")
    expect(page.locator("#grid h2:visible")).to_have_text(["rules"])
    picture = page.locator("figure:visible img").first
    before = picture.get_attribute("src")
    edit(rules, "Wade in.", "Swim out.")
    expect(picture).not_to_have_attribute("src", before)
    page.get_by_label("Filter").fill("")
    edit(deck / "deck.yaml", "title: Marsh", "title: [Marsh")
    expect(page.get_by_role("alert")).to_contain_text("animals: ")
    expect(page.locator("#grid h2")).to_have_text(["animals", "rules", "coins"])
    expect_card(page, "Pike", "green")
