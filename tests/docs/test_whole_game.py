"""Follows the guide from its workbook to an order and a print-and-play PDF."""

import json
from shutil import copy

from tests.docs.test_pages import follow
from tests.export.games import bookmarks_of
from tests.support import ROOT, texts_of

PARTS = ["smugglers", "tides", "coins", "board", "rules", "box"]


def test_the_guide_ends_in_an_order_and_a_print_and_play_pdf(tmp_path):
    copy(ROOT / "docs/examples/saltmarsh.xlsx", tmp_path)
    reports = follow("guides/whole-game.md", tmp_path)
    manifest = tmp_path / reports["cardgen export saltmarsh --proof"]["files"][0]
    parts = json.loads(manifest.read_text("utf-8"))["parts"]
    assert [part["name"] for part in parts] == PARTS
    assert all(any((manifest.parent / part["folder"]).rglob("*.png")) for part in parts)
    (pdf,) = reports["cardgen print saltmarsh"]["files"]
    titles = [title.lower() for title, _, depth in bookmarks_of(tmp_path / pdf) if not depth]
    assert titles == ["saltmarsh", "the parts", *PARTS]
    assert "22 cards · 12 tokens · 1 board · 1 booklet" in texts_of(tmp_path / pdf)[0]


def test_the_page_on_products_has_a_game_that_fits_its_box(tmp_path):
    (report,) = follow("reference/products.md", tmp_path).values()
    assert [part["size"] for part in report["parts"]][-1] == "small-stout-box"


def test_the_page_on_any_piece_ends_in_die_lines_and_cut_files(tmp_path):
    exported, printed = follow("reference/pieces.md", tmp_path).values()
    assert len(exported["files"]) == 3 and "siege-letter-cuts" in printed["files"][-1]
