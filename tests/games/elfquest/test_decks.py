"""The reference decks and the samples, as they print."""

import pytest
import yaml

import cardgen
from tests.support import texts_of


@pytest.mark.parametrize(
    ("deck", "sides", "words"),
    [
        ("tribes", 22, "99% Wolf Domination"),
        ("magic", 72, "96–100 Warning Sense"),
        ("bestiary", 36, "Serpent Nose"),
        ("handout", 2, "18 to 19,328"),
    ],
)
def test_every_side_carries_the_notice(tmp_path, deck, sides, words):
    result = cardgen.export_deck(f"elfquest-{deck}", to="pdf", out=tmp_path)
    pages = [" ".join(page.split()) for page in texts_of(result.files[0])]
    assert [finding for finding in result.findings if finding.level != "note"] == []
    assert len(pages) == sides
    assert all("Unofficial fan material, not for sale" in page for page in pages)
    assert any(words in page for page in pages)


def test_build_includes_a_sample_of_each_tribe(tmp_path, monkeypatch):
    monkeypatch.setattr("cardgen.api.exporting.shipped_decks", dict)
    exported = []  # Rasterising eleven score pads is slow, and test_sheets.py reads one back.
    monkeypatch.setattr(
        "cardgen.export.vendors.gamecrafter.export",
        lambda order, *_: exported.extend(order.parts[0].deck.cards),
    )
    result = cardgen.build_decks(out=tmp_path, strict=True)
    folder = tmp_path / "elfquest-characters"
    samples = [yaml.safe_load(file.read_bytes()) for file in folder.glob("samples/*.yaml")]
    assert result.ok
    assert len({sample["tribe"] for sample in samples}) == 11
    printed = " ".join(texts_of(folder / "elfquest-characters-letter.pdf"))
    assert all(sample["name"] in printed for sample in samples)
    assert len(exported) == 11
