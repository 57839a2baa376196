"""What the filter means, and that the page keeps its place."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.studio.looking import names, visit
from tests.studio.test_server import get, settled

FOX, WOLF, BLADE, ISLE = "Red Fox", "Red Wolf", "Éowyn’s Blade", "Ash, Elder"
CARDS = f"""\
Name,Type,Rarity,Cost,Hit Points,Text
{FOX},Beast,Common,1,2,It hunts.
{WOLF},Great Beast,Uncommon,10,12,It hunts the fox.
{BLADE},Land,Rare,12 gold,,Salt and pepper.
"{ISLE}",Island,Common,X,1.5,It grows.
"""


def filtered(address, text):
    return json.loads(get(address, f"/api/filter?text={quote(text)}")[1])


def test_the_filter_means_what_is_typed(tmp_path, serve):
    (sheet := tmp_path / "cards.csv").write_text(CARDS, "utf-8")
    settled(address := serve(sheet))
    wanted = {
        "cost=1": [FOX],
        "cost>=3": [WOLF, BLADE],
        "Cost < 2": [FOX],
        "cost=x": [ISLE],
        "cost>": [FOX, WOLF, BLADE, ISLE],
        "name=fox": [FOX],
        "name=red fox": [FOX],
        "fox": [FOX, WOLF],
        "eowyn's": [BLADE],
        "salt and pepper": [BLADE],
        "rarity=common": [FOX, ISLE],
        "type!=land": [FOX, WOLF, ISLE],
        "type=beast cost>1": [WOLF],
        "type=beast and cost>1": [WOLF],
        "type=land or cost<2": [FOX, BLADE],
        "type==beast": [FOX],
        "type=great beast, hit points>=12": [WOLF],
        "hunts hit_points<12": [FOX],
        "type=beast wolf": [WOLF],
        "hit points=1.5": [ISLE],
        "name=ash, elder": [ISLE],
        "cost >= 10 and type == 'Land'": [BLADE],
        "'Beast' in type and not cost > 1": [FOX],
        "cost + hit_points > 20": [WOLF],
        'card["Hit Points"] == ""': [BLADE],
    }
    assert {text: filtered(address, text) for text in wanted} == {
        text: {"keys": keys, "problem": ""} for text, keys in wanted.items()
    }
    for text in ("raity=common", "raity == 'Common'"):
        assert "Did you mean 'rarity'?" in filtered(address, text)["problem"].replace("'R", "'r")


def test_a_rulebooks_words_are_found(tmp_path, serve):
    (rules := tmp_path / "rules.md").write_text("# Marsh\n\nWade in.\n\n\\page\n\nSwim *far* out.")
    address = serve(rules)
    pages = [tile["key"] for tile in settled(address)["tiles"]]
    assert filtered(address, "wade")["keys"] == pages[:1]
    assert filtered(address, "swim far")["keys"] == pages[1:2]


def test_the_view_the_filter_and_the_card_survive_a_reload_and_back_works(page, deck, studio):
    visit(page, studio(deck))
    page.get_by_label("Filter").fill("typo=fish")
    expect(page.locator("#filter-note")).to_contain_text("There is no column 'typo'")
    page.get_by_label("Filter").fill("type=fish")
    page.get_by_label("Zoom in on Eel").click()
    page.get_by_role("tab", name="Data").click()
    page.reload()
    expect(page.get_by_label("name, row 4")).to_have_value("Eel")
    expect(page.get_by_label("Filter")).to_have_value("type=fish")
    page.go_back()
    expect(page.locator("#zoom-name")).to_have_text("Eel")
    page.go_back()
    expect(names(page)).to_have_text(["Pike", "Eel"])
    page.go_back()
    expect(names(page)).to_have_text(["Heron", "Pike", "Eel"])
