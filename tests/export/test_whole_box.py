"""Stock parts, parts in no order, the shop picture, and Tabletop Simulator's words and bags."""

import json

import numpy as np
import pytest
from PIL import Image

import cardgen
from tests.export.games import codes, part, write_game
from tests.export.test_products import GROUND, laid_out
from tests.support import problems, texts_of, write_deck

CARDS = part("micro", GROUND, [1, 2], GROUND, title="Heroes")
DICE = {"stock": "Six-sided dice", "count": 4}


def words_of(edition):
    return " ".join(box.text for design in edition.designs for f in design.faces for box in f.boxes)


@pytest.fixture
def game(tmp_path):
    parts = {
        "heroes": CARDS,
        "pitch": "pitch.md",
        "promo": CARDS | {"title": "Promo", "order": False},
        "dice": DICE,
        "pawns": {"stock": "Meeples", "count": 2, "size": ["16mm", "16mm", "10mm"]},
        "rules": {"document": "rules.md", "size": "small-booklet"},
        "box": {"size": "poker-tuck-box-108"},
    }
    path = write_game(tmp_path, parts)
    path.with_name("rules.md").write_text("# Rules\n\n\\parts")
    path.with_name("pitch.md").write_text("---\ntheme: sell-sheet\n---\n# Pitch\n\n\\parts")
    return path


def test_lists_have_the_stock_and_nothing_that_is_in_no_order(game):
    edition, found = laid_out(game)
    words = {each.deck.name: words_of(each) for each in edition.parts}
    assert not found
    assert "Rules: 1 booklet" in words["pitch"] and "Pitch" not in words["rules"]
    for name in ("pitch", "rules"):
        assert "Six-sided dice: 4" in words[name] and "Promo" not in words[name]
    assert "2 cards · 1 booklet · 4 × six-sided dice · 2 × meeples" in words["box"].lower()


def test_a_part_in_no_order_is_printed_apart(game, tmp_path):
    result = cardgen.print_deck(game, out=tmp_path / "out", ink="low")
    names = [file.name.removesuffix("-letter-low-ink.pdf") for file in result.files]
    assert names == ["marsh", "marsh-pitch", "marsh-promo"]
    whole = " ".join(texts_of(result.files[0]))
    assert "Six-sided dice" in whole and "Pitch" not in whole and "Promo" not in whole
    assert result.data["stock"][0] == {"name": "dice", "stock": "Six-sided dice", "count": 4}


def test_the_order_names_the_stock_and_leaves_the_rest_out(game, tmp_path):
    manifest = cardgen.export_deck(game, out=tmp_path / "out").files[0]
    listed = json.loads(manifest.read_text("utf-8"))
    assert [each["name"] for each in listed["parts"]] == ["heroes", "rules", "box"]
    assert "Add 4 × Six-sided dice" in manifest.with_name("UPLOAD.txt").read_text("utf-8")
    pitch = {"reading": cardgen.ReadOptions(parts=["pitch"]), "out": tmp_path / "out"}
    assert codes(cardgen.export_deck(game, **pitch), "error") == ["not-ordered"]
    assert "Meeples: 2" in texts_of(cardgen.export_deck(game, to="pdf", **pitch).files[0])[0]


@pytest.mark.parametrize(
    ("dice", "box", "words"),
    [
        (DICE, "poker-tuck-box-36", "A bridge-tuck-box-54 holds"),
        (DICE | {"count": 60}, "small-pro-box", "pile"),
        (DICE | {"size": ["8in", "1in", "1in"]}, "small-stout-box", "'dice' is 1 × 8 in"),
    ],
)
def test_stock_is_packed(tmp_path, dice, box, words):
    (warning,) = laid_out(write_game(tmp_path, {"a": CARDS, "dice": dice, "box": {"size": box}}))[1]
    assert warning.code == "box-too-small" and words in warning.message


@pytest.mark.parametrize("keys", [{"count": 0}, {"size": "big"}, {"colour": "red"}])
def test_bad_stock_is_an_error_at_its_line(tmp_path, keys):
    game = write_game(tmp_path, {"a": CARDS, "dice": DICE | keys})
    (error,) = problems(cardgen.check_deck(game).findings)
    assert next(iter(keys)) in game.read_text().splitlines()[error.line - 1]


def test_stock_is_translated(tmp_path):
    game = write_game(tmp_path, {"a": CARDS, "dice": DICE, "box": {"size": "small-pro-box"}})
    (file,) = cardgen.translate_deck(game, lang="de").files
    assert "Six-sided dice" in file.read_text("utf-8-sig")
    file.write_text("source,text\nSix-sided dice,Würfel\n", "utf-8")
    result = cardgen.check_deck(game, reading=cardgen.ReadOptions(lang="de"))
    assert result.data["stock"][0]["stock"] == "Würfel"


@pytest.mark.parametrize("size", ["square-board", ["7in", "7in"]])
def test_the_shop_picture_shows_the_board_and_not_a_players_mat(tmp_path, size):
    board = part(size, [{"type": "rect", "box": "bleed", "fill": "#00ff00"}])
    parts = {"mat": part("half-mat", GROUND), "a": CARDS, "b": CARDS | {"size": "mini"}}
    game = write_game(tmp_path, parts | {"board": board})
    shop = cardgen.export_deck(game, to="pdf", proof=True, out=tmp_path / "out").files[-1]
    with Image.open(shop) as picture:
        assert (np.asarray(picture.convert("RGB")) == (0, 255, 0)).all(axis=2).mean() > 0.1


def table(source, folder):
    saved = cardgen.export_deck(source, to="tts", out=folder / "out").files[0]
    return json.loads(saved.read_text())["ObjectStates"]


def test_a_card_is_described_by_what_is_printed_on_its_front(tmp_path):
    texts = [{"type": "text", "text": f"{{{{ {key} }}}}"} for key in ("name", "text")]
    card = {"name": "Fox", "text": "Pay 2 :coin: for **each** [b].", "secret": "No", "todo": "x"}
    deck = write_deck(
        tmp_path, [{"type": "column", "box": "safe", "elements": texts}], [card], texts[:1]
    )
    (fox,) = table(deck, tmp_path)
    assert fox["Description"] == "Pay 2 [coin] for each [\u200bb]."


def test_each_kind_of_token_and_of_stock_has_a_bag(tmp_path):
    tokens = part("small-circle-chit", GROUND, back=GROUND, title="Goods")
    tokens["cards"] = [{"name": "Salt", "count": 3}, {"name": "Tea", "count": 2}]
    parts = {
        "goods": tokens,
        "tiles": part("mini-hex-tile", GROUND, [1, 2], GROUND),
        "dice": DICE | {"stock": "Red d20"},
        "pawns": {"stock": "Meeples"},
    }
    bags = table(write_game(tmp_path, parts), tmp_path)
    assert {
        bag["Nickname"]: [each["Name"] for each in bag["ContainedObjects"]] for bag in bags
    } == {
        "Goods: Salt": ["Custom_Tile"] * 3,
        "Goods: Tea": ["Custom_Tile"] * 2,
        "tiles": ["Custom_Tile"] * 2,
        "Red d20": ["Die_20"] * 4,
        "Meeples": ["PlayerPawn"],
    }
