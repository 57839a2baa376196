"""game.yaml: what it passes to its parts, and how it fails."""

import json

import pytest

import cardgen
from cardgen import ReadOptions
from tests.support import problems, texts_of

GAME = """\
format: 1
title: Saltmarsh
notice: By the fen folk.
vars: {mark: Tide}
tables: {a: {b: Eelers}}
styles: {big: {size: 12pt}}
layouts:
  card:
    elements:
      - {type: text, style: big, box: safe, text: "{{ name }} {{ mark }} {{ cardgen.tables.a.b }}"}
parts:
  heroes: heroes/
  events: {cards: [{name: Storm, count: 3}], size: bridge, vars: {mark: Gale}, waive: no-back}
"""


@pytest.fixture
def game(tmp_path):
    (folder := tmp_path / "saltmarsh/heroes").mkdir(parents=True)
    (folder / "deck.yaml").write_text("cards: cards.csv\nwaive: no-back")
    (folder / "cards.csv").write_text("name,count\nAda,1\nBo,1")
    (folder.parent / "game.yaml").write_text(GAME)
    return folder.parent


def test_parts_share_the_games_keys_and_their_own_win(game, tmp_path):
    result = cardgen.print_deck(game, out=tmp_path / "out" / "out")
    assert problems(result.findings) == []
    assert (result.data["designs"], result.data["cards"]) == (3, 5)
    assert result.data["parts"] == [
        {"name": "heroes", "size": "poker", "designs": 2, "cards": 2},
        {"name": "events", "size": "bridge", "designs": 1, "cards": 3},
    ]
    words = " ".join(texts_of(result.files[0]))
    assert "Ada Tide Eelers" in words and "Storm Gale Eelers" in words


def test_an_export_has_a_folder_for_each_part_under_one_manifest(game, tmp_path):
    manifest = cardgen.export_deck(game / "game.yaml", out=tmp_path / "out").files[0]
    assert manifest == tmp_path / "out/saltmarsh/gamecrafter/manifest.json"
    parts = json.loads(manifest.read_bytes())["parts"]
    assert [(part["folder"], part["identity"]) for part in parts] == [
        ("heroes", "PokerDeck"),
        ("events", "BridgeDeck"),
    ]
    assert (manifest.parent / "events/cards/Storm[face,3].png").is_file()


def test_errors_in_any_parts_stop_them_all_and_name_them(game, tmp_path):
    (game / "heroes/cards.csv").write_text("name,count\nAda,lots\nBo,1")
    (game / "game.yaml").write_text(GAME + "  lost: nowhere.csv\n")
    result = cardgen.build_decks(game, out=tmp_path / "out")
    assert [(each.part, each.line) for each in problems(result.findings)] == [
        ("heroes", 2),
        ("lost", 14),
    ]
    assert 'part "heroes"' in str(problems(result.findings)[0])
    assert not (tmp_path / "out").exists()


def test_part_picks_parts_and_leaves_the_others_record_alone(game, tmp_path):
    cardgen.print_deck(game, out=tmp_path / "out")
    result = cardgen.print_deck(game, out=tmp_path / "out", reading=ReadOptions(parts=["Events"]))
    assert [part["name"] for part in result.data["parts"]] == ["events"]
    assert result.files[0].name == "saltmarsh-letter-selection.pdf"
    (game / "heroes/cards.csv").write_text("name,count\nAda,1\nCy,1")
    changes = cardgen.print_deck(game, out=tmp_path / "out", changed=True)
    assert (changes.data["cards"], changes.data["pull"]) == (1, [{"name": "Bo", "count": 1}])


@pytest.mark.parametrize(
    ("parts", "reading", "words"),
    [
        ("{a: heroes, b: heroes}", ReadOptions(parts=["c"]), "no part 'c'"),
        ("{a: heroes, b: heroes}", ReadOptions(size="mini"), "--size is for one part"),
        ("{a: heroes, A: heroes}", None, "would share a folder"),
        ("{a: game.yaml}", None, "cannot be a part"),
        ("{a: [heroes]}", None, "A part is a file's name"),
        ("{a: ../../..}", None, "outside the deck's folder"),
        ("{}", None, "no parts"),
    ],
)
def test_a_wrong_game_says_why(game, parts, reading, words):
    (game / "game.yaml").write_text(f"parts: {parts}")
    (error,) = problems(cardgen.check_deck(game, reading=reading).findings)
    assert words in error.message


def test_a_card_keeps_its_identity_when_rows_are_reordered(tmp_path):
    rows = ["Rat,small", "Rat,large", "Owl,wise"]
    records = []
    for order in (rows, rows[::-1]):
        (tmp_path / "cards.csv").write_text("\n".join(["name,text", *order]))
        cardgen.print_deck(tmp_path / "cards.csv", out=tmp_path)
        (printed,) = json.loads((tmp_path / "cards/.printed.json").read_bytes())["decks"].values()
        records.append({entry["card"]: entry["look"] for entry in printed})
    assert records[0] == records[1] and len(records[0]) == 3
