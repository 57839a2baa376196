"""What the site holds after an upload, and what a second one sends."""

import io

import pytest
from PIL import Image

from cardgen import ReadOptions
from cardgen.export.upload.order import kind_of
from cardgen.sizes.table import named_sizes
from tests.export.games import part, write_game
from tests.upload.accounts import CARDS, cards_at, deck, fill, problems, record_of, upload
from tests.upload.stand_in import PRODUCTS

HERON, PIKE = CARDS


def colour(site, file):
    with Image.open(io.BytesIO(site.contents[file])) as image:
        return image.getpixel((0, 0))


def test_every_product_goes_to_the_address_that_the_vendor_lists():
    sizes = [size for size in named_sizes().values() if size.identity]
    assert {s.identity: kind_of(s) for s in sizes} == {
        size.identity: PRODUCTS[size.identity]["api"] for size in sizes
    }


def test_a_deck_arrives_with_its_counts_and_backs(tmp_path, site):
    cards = [HERON, PIKE | {"count": 120}, {"name": "Heron", "shade": 30, "count": 1}]
    path = deck(tmp_path, cards, back=fill("rgb(0, 0, {{ 200 if shade == 30 else 100 }})"))
    result = upload(path, site)
    assert problems(result) == []
    assert "untried" in [finding.code for finding in result.findings]
    assert result.data["game_id"] == site.one("game", name="Marsh")["id"]
    assert cards_at(site) == [("Heron", 2), ("Heron (2)", 1), ("Pike", 99), ("Pike (2)", 21)]
    assert colour(site, site.one("deck", identity="MicroDeck")["back_id"]) == (0, 0, 100)
    assert [colour(site, card["face_id"])[0] for card in site.all("card")] == [10, 20, 20, 30]
    assert colour(site, site.one("card", back_from="Card")["back_id"]) == (0, 0, 200)
    assert len(site.all("file")) == 5
    assert not any("proofed" in field for *_, form in site.log for field in form)


def test_a_whole_game_arrives_and_is_not_sent_twice(tmp_path, site):
    front, back = fill("rgb({{ name * 9 }}, 0, 0)"), fill("navy")
    parts = {
        "cards": part("mini", front, (1, 2), back),
        "coins": part("small-circle-chit", front, (3,), back),
        "tiles": part("mini-hex-tile", front, (4,), back),
        "mat": part("postcard-mat", front, (5,)),
        "rubber": part("small-game-mat", front, (6,)),
        "board": part("bi-fold-board", front, (7,)),
        "rules": part("small-booklet", front, (8, 9, 10)),
        "letters": part("letter", front, (11, 12)),
        "pad": part("small-score-pad", front, (13,), back),
        "tuck": part("poker-tuck-box-36", front, (14,)),
        "box": part("small-pro-box", front, (15,), back),
    }
    parts["coins"]["cards"][0]["count"] = 30
    parts["letters"]["cards"][0]["count"] = 100
    path = write_game(tmp_path, parts, waive=["box-too-small", "no-back"])
    assert problems(upload(path, site)) == []

    def shades(type, field):
        return [colour(site, thing[field])[0] // 9 for thing in site.all(type)]

    assert shades("card", "face_id") == [1, 2]
    assert shades("twosidedslugged", "face_id") == [3, 4]
    assert [piece["quantity"] for piece in site.all("twosidedslugged")] == [30, 1]
    assert shades("twosided", "face_id") == [5]
    assert colour(site, site.one("twosidedset")["back_id"]) == (255, 255, 255)
    assert shades("onesided", "face_id") + shades("onesidedgloss", "face_id") == [6, 7]
    assert shades("bookletpage", "image_id") == [8, 9, 10, 255 // 9]
    assert [page["sequence_number"] for page in site.all("bookletpage")] == ["1", "2", "3", "4"]
    assert [document["quantity"] for document in site.all("document")] == [99, 1, 1]
    assert {document["use_for"] for document in site.all("document")} == {"Print"}
    assert shades("scorepad", "face_id") + shades("tuckbox", "outside_id") == [13, 14]
    assert shades("twosidedbox", "top_id") == [15]
    for file in (site.one("scorepad")["back_id"], site.one("twosidedbox")["bottom_id"]):
        assert colour(site, file) == (0, 0, 128)
    again = upload(path, site)
    assert (problems(again), site.changes(), again.data["calls"]) == ([], {}, [])


def test_a_lone_deck_takes_its_tuck_box(tmp_path, site):
    path = deck(tmp_path, size="poker", box="lid", layouts={"lid": {"elements": fill("lime")}})
    assert problems(upload(path, site)) == []
    assert colour(site, site.one("tuckbox", identity="PokerTuckBox36")["outside_id"]) == (0, 255, 0)


def test_a_second_run_sends_only_what_changed(tmp_path, site):
    upload(deck(tmp_path), site)
    for card in site.all("card"):
        card["has_proofed_face"] = 1
    eel = {"name": "Eel", "shade": 20, "count": 1}
    path = deck(tmp_path, [eel, PIKE | {"count": 4}, HERON | {"shade": 99}], title="Fen")
    assert problems(upload(path, site)) == []
    assert site.changes() == {"PUT /game": 1, "POST /card": 1, "PUT /card": 2, "POST /file": 1}
    assert cards_at(site) == [("Eel", 1), ("Heron", 2), ("Pike", 4)]
    heron, pike = site.one("card", name="Heron"), site.one("card", name="Pike")
    assert colour(site, heron["face_id"]) == (99, 0, 0)
    assert (heron["has_proofed_face"], pike["has_proofed_face"]) == (0, 1)


def test_backs_follow_the_deck(tmp_path, site):
    upload(deck(tmp_path, back=fill("rgb(0, 0, {{ shade }})")), site)
    assert [card["back_from"] for card in site.all("card")] == ["Deck", "Card"]
    upload(deck(tmp_path), site)
    assert [card["back_from"] for card in site.all("card")] == ["Deck", "Deck"]
    assert colour(site, site.one("deck")["back_id"]) == (0, 0, 128)
    path = deck(tmp_path, back=None)
    assert problems(upload(path, site)) == ["no-back"]
    assert site.one("deck")["back_id"] is None
    site.one("deck")["back_id"] = site.all("file")[0]["id"]  # The user gives it one at the site.
    upload(path, site)
    assert site.changes() == {}


def test_removal_waits_for_a_yes(tmp_path, site):
    upload(deck(tmp_path), site)
    path, asked = deck(tmp_path, [HERON]), []
    assert problems(upload(path, site)) == ["not-removed"]
    assert problems(upload(path, site, remove=asked.append)) == ["not-removed"]
    assert (asked, len(site.all("card"))) == ([['card "Pike" of test']], 2)
    assert problems(upload(path, site, remove=True)) == []
    assert (site.changes(), cards_at(site)) == ({"DELETE /card": 1}, [("Heron", 2)])


@pytest.mark.parametrize("has_added", [False, True])
def test_another_size_is_another_deck_and_the_users_cards_stay(tmp_path, site, has_added):
    upload(deck(tmp_path), site)
    old = site.one("deck")
    if has_added:
        site.add("card", name="Joker", deck_id=old["id"], quantity=1, owner=old["owner"])
    result = upload(deck(tmp_path, size="mini"), site, remove=True)
    assert problems(result) == (["extra-at-site"] if has_added else [])
    assert len(site.all("card", deck_id=site.one("deck", identity="MiniDeck")["id"])) == 2
    left = [card["name"] for card in site.all("card", deck_id=old["id"])]
    assert (left, old["id"] in site.things) == ((["Joker"], True) if has_added else ([], False))


def test_one_part_leaves_the_others_alone(tmp_path, site):
    def game(*numbers):
        parts = {name: part("micro", fill("red"), numbers, fill("navy")) for name in "ab"}
        return write_game(tmp_path, parts)

    upload(game(1, 2), site)
    result = upload(game(1), site, remove=True, reading=ReadOptions(parts=["b"]))
    assert [call["what"] for call in result.data["calls"]] == ['card "2" of b']
    assert len(site.all("card")) == 3


def test_what_was_changed_at_the_site_is_put_right(tmp_path, site):
    upload(path := deck(tmp_path), site)
    site.delete(site.one("card", name="Pike"))
    site.one("card").update(quantity=7)
    site.one("game").update(name="My own name")
    result = upload(path, site)
    assert "changed-at-site" in [finding.code for finding in result.findings]
    assert site.changes() == {"PUT /card": 1, "POST /card": 1}
    assert cards_at(site) == [("Heron", 2), ("Pike", 1)]


def test_a_game_in_the_bin_is_made_again(tmp_path, site):
    upload(path := deck(tmp_path), site)
    site.one("game")["trashed"] = "1"
    assert problems(upload(path, site)) == []
    assert site.changes() == {"POST /game": 1, "POST /deck": 1, "POST /card": 2}


def test_a_dry_run_needs_nothing_and_lists_what_a_real_one_does(tmp_path, site, monkeypatch):
    path = deck(tmp_path)
    with monkeypatch.context() as patch:
        patch.delenv("TGC_PASSWORD")
        listed = upload(path, site, dry_run=True)
        assert (problems(listed), site.log, record_of(path).exists()) == ([], [], False)
        assert problems(upload(path, site)) == ["no-credentials"]
    assert 'POST /card: card "Pike" of test' in listed.summary
    assert upload(path, site).data["calls"] == listed.data["calls"]
    listed = upload(deck(tmp_path, [HERON | {"count": 5}]), site, dry_run=True)
    assert ([call["method"] for call in listed.data["calls"]], site.log) == (["DELETE", "PUT"], [])


def test_a_deck_with_an_error_sends_nothing(tmp_path, site):
    assert not upload(deck(tmp_path, [HERON | {"count": "many"}]), site).ok
    assert site.log == []


def test_the_designer_is_never_guessed(tmp_path, site):
    first, path = site.one("designer"), deck(tmp_path)
    second = site.add("designer", name="Fen Press", user_id=first["owner"], owner=first["owner"])
    assert (problems(upload(path, site)), site.changes()) == (["no-designer"], {})
    assert problems(upload(path, site, designer="fen press")) == []
    assert site.one("game")["designer_id"] == second["id"]


def test_the_sites_prices_are_read_back_once_all_is_there(tmp_path, site):
    result = upload(deck(tmp_path), site)
    assert result.data["prices"] == {"1": 8, "10": 7.2, "100": 4.8}
    assert "$8.00 if you order 1, $7.20 if you order 10, $4.80 if" in result.summary[-1]
    site.gives_prices = False
    again = upload(deck(tmp_path), site)
    assert (again.ok, again.data["prices"], again.findings[-1].code) == (True, {}, "no-prices")


def test_stock_is_named_and_a_part_in_no_order_is_not_sent(tmp_path, site):
    cards = part("micro", fill("red"), back=fill("navy"))
    parts = {"a": cards, "promo": cards | {"order": False}, "dice": {"stock": "Dice", "count": 2}}
    result = upload(write_game(tmp_path, parts), site)
    assert site.one("deck")["name"] == "a" and "2 × Dice" in result.summary[-1]
