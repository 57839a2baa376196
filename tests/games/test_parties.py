"""Party files as people type and save them."""

import pytest

from cardgen import ReadOptions, balance_deck
from tests.games.examples import DECKS, PARTIES, line_of, only, planned


def saved(folder, text, encoding="utf-8"):
    (path := folder / "ours.yaml").write_bytes(text.encode(encoding))
    return path


def party_in(rules, path):
    return planned(DECKS[rules], path)[1].party


@pytest.mark.parametrize("rules", DECKS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_any_encoding_and_line_ending(tmp_path, rules, encoding):
    text = PARTIES[rules].read_text().replace("name: R", "name: Zoë R")
    clean = party_in(rules, saved(tmp_path, text))
    assert party_in(rules, saved(tmp_path, text.replace("\n", "\r\n\r\n"), encoding)) == clean


def test_a_party_in_an_old_encoding_warns_until_it_is_named(tmp_path):
    party = saved(
        tmp_path, PARTIES["wilds"].read_text().replace("name: R", "name: Zoë R"), "cp1252"
    )
    for encoding in (None, "cp1252"):
        reading = ReadOptions(encoding=encoding)
        result = balance_deck(DECKS["wilds"], party=party, reading=reading)
        assert ("encoding" in [each.code for each in result.findings]) == (encoding is None)


@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        (
            "terrain",
            {"party": "Party", "untrained": "Untrained", "Athletics": "ATHLETICS", "/": " / "},
        ),
        ("wilds", {"format": "FORMAT", "d8": "D8", "d6": "6", "vigor": "Vigour", "true": "Yes"}),
    ],
)
def test_any_case_and_spacing(tmp_path, rules, changes):
    text = PARTIES[rules].read_text()
    for clean, typed in changes.items():
        text = text.replace(clean, typed)
    assert party_in(rules, saved(tmp_path, text)) == party_in(rules, PARTIES[rules])


@pytest.mark.parametrize(
    ("rules", "clean", "typed", "said"),
    [
        ("terrain", "Lore", "Loer", "Did you mean 'Lore'"),
        ("terrain", "Lore: 14/3", "Lore: 3/14", "as in 12/2"),
        ("terrain", "untrained: 7", "untrained: 70", "from 0 to 20"),
        ("wilds", "d10", "d7", "d4, d6, d8, d10 and d12"),
        ("wilds", "woodsman", "woodman", "Did you mean 'woodsman'"),
    ],
)
def test_a_mistake_is_shown_on_its_line(tmp_path, rules, clean, typed, said):
    path = saved(tmp_path, PARTIES[rules].read_text().replace(clean, typed))
    error = only(balance_deck(DECKS[rules], party=path, out=tmp_path))
    assert said in error.message and typed in line_of(error)


@pytest.mark.parametrize("text", ["", "name,untrained\nScout,8\n", "- {name: Scout}"])
def test_a_file_that_is_no_party_shows_what_one_looks_like(tmp_path, text):
    error = only(balance_deck(DECKS["terrain"], party=saved(tmp_path, text), out=tmp_path))
    assert "'party:'" in error.message and error.file.endswith("ours.yaml")
