"""The Balance view, in a real browser."""

from collections import Counter
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import cardgen
from tests.studio.driving import preview_command
from tests.studio.looking import button, downloaded, edit, expect_file, names, open_view, words_in

FENLAND = Path(__file__).parents[2] / "docs/examples/fenland.csv"
LAYOUT = "layouts: {card: {elements: [{type: text, box: safe, text: '{{ name }}'}]}}\n"


@pytest.fixture
def insects(tmp_path):
    (folder := tmp_path / "insects").mkdir()
    (folder / "cards.csv").write_text("name,cost,count\nAnt,1,3\nBee,1,1\nCicada,4,2\n")
    targets = "balance: {measures: {curve: {mean: cost}}, targets: {curve: [1, 2]}}\n"
    (folder / "deck.yaml").write_text(f"cards: cards.csv\n{targets}{LAYOUT}")
    return folder


def pictured(page, panel):
    return page.get_by_role("region", name=panel).locator(".small-card")


def test_the_curve_and_the_targets_follow_each_save_in_the_preview_too(page, insects, serve):
    open_view(page, serve(insects), "Balance")
    expect(button(page, "cost 1: 4 cards")).to_be_visible()
    expect(button(page, "cost 2: 0 cards")).to_be_disabled()
    expect(page.locator(".target .badge")).to_have_text("Met")
    edit(insects / "cards.csv", "Bee,1", "Bee,4")
    expect(button(page, "cost 4: 3 cards")).to_be_visible()
    expect(page.locator(".target")).to_contain_text("Missed2.50")
    expect(button(page, "Add a target")).to_be_hidden()


def test_no_target_stays_met_over_a_broken_deck_or_a_stopped_server(page, insects):
    with preview_command(insects) as (address, _):
        open_view(page, address, "Balance")
        edit(insects / "deck.yaml", "cards: cards.csv", "cards: [cards.csv")
        expect(page.locator(".target .badge")).to_have_text("Out of date")
        expect(page.get_by_text("These figures are out of date")).to_be_visible()
        edit(insects / "deck.yaml", "[cards.csv", "cards.csv")
        expect(page.locator(".target .badge")).to_have_text("Met")
    expect(page.locator(".target .badge")).to_have_text("Out of date")


def test_a_bar_shows_its_cards(page, insects, studio):
    open_view(page, studio(insects), "Balance")
    button(page, "cost 1: 4 cards").press("Enter")
    expect(pictured(page, "The bar’s cards")).to_have_count(2)
    page.reload()
    expect(pictured(page, "The bar’s cards").first).to_have_accessible_name("Ant")
    button(page, "Show them in Cards").click()
    expect(names(page)).to_have_text(["Ant", "Bee"])


def test_the_outliers_follow_each_save(page, tmp_path, studio):
    (sheet := tmp_path / "cards.csv").write_bytes(FENLAND.read_bytes())
    (tmp_path / "deck.yaml").write_text(f"cards: cards.csv\n{LAYOUT}")
    open_view(page, studio(tmp_path), "Balance")
    outliers = page.get_by_role("region", name="Outliers")
    expect(outliers.get_by_role("heading", level=3)).to_have_text(["Old Pike"])
    expect(outliers).to_contain_text("Too good for its cost")
    edit(sheet, "Old Pike,Beast,2", "Old Pike,Beast,6")
    expect(outliers).to_contain_text("No card stands out")
    edit(sheet, "Mud Newt,Beast,1", "Mud Newt,Beast,5")
    expect(outliers).to_contain_text("Mud NewtToo poor for its cost")
    pictured(page, "Outliers").click()
    expect(page.locator("#zoom h2")).to_have_text("Mud Newt")


def test_hands_are_drawn_from_every_copy_with_none_put_back(page, insects, studio):
    open_view(page, studio(insects), "Balance")
    hand = pictured(page, "Sample hand")

    def held():
        return tuple(hand.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)"))

    expect(hand).to_have_count(5)
    for _ in range(2):
        button(page, "Draw a card").press("Enter")
    assert Counter(held()) == {"Ant": 3, "Bee": 1, "Cicada": 2}
    page.get_by_label("Cards in a hand").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_text("3 cards left in the deck")).to_be_visible()
    first = held()
    assert any(button(page, "Shuffle and draw").click() or held() != first for _ in range(20))


def test_a_target_is_set_tuned_for_and_removed(page, insects, studio):
    (file := insects / "deck.yaml").write_text(f"cards: cards.csv\n{LAYOUT}")
    cards = (insects / "cards.csv").read_bytes()
    open_view(page, studio(insects), "Balance")
    button(page, "Add a target").click()
    page.get_by_label("Highest").fill("1.8")
    page.keyboard.press("Enter")
    expect(page.locator(".target")).to_contain_text("Missed2.00 Target: at most 1.8")
    assert yaml.safe_load(file.read_text())["balance"] == {"targets": {"mean_cost": {"max": 1.8}}}

    button(page, "Look for changes that meet them").click()
    button(page, "Look for changes").click()
    expect(page.get_by_text("In the tuned copy, Ant has cost 0, and not 1.")).to_be_visible()
    assert "Ant" in words_in(downloaded(page, "insects-balance.pdf"))
    assert (insects / "cards.csv").read_bytes() == cards

    button(page, "Change the target for mean_cost").click()
    page.get_by_label("Highest").fill("2")
    button(page, "Save").click()
    expect_file(file, "max: 2")
    expect(page.get_by_text("so this is out of date")).to_be_visible()
    button(page, "Change the target for mean_cost").click()
    button(page, "Remove it").click()
    expect(page.get_by_text("This deck has none yet")).to_be_visible()
    assert cardgen.check_deck(insects).ok
