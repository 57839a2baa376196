import json

import pytest

from cardgen import export_deck, find_icons
from cardgen.basics.folders import ART
from tests.support import ROOT, error_of, face_of, pixels, texts_of, write_deck

LEFT_HALF = {"body": '<path fill="currentColor" d="M0 0H12V24H0Z"/>'}
ABOUT = {"name": "Halves", "author": {"name": "A. Maker"}, "license": {"title": "CC BY 4.0"}}


def save_set(folder, name="halves.json", **more):
    aliases = {
        "right": {"parent": "left", "hFlip": True},
        "top": {"parent": "left", "rotate": 1},
        "loop": {"parent": "loop"},
    }
    data = {"prefix": "halves", "icons": {"left": LEFT_HALF}, "aliases": aliases}
    path = folder / "art/icons" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data | {"width": 24, "height": 24} | more))
    return path


def names(*words, **options):
    return [icon["name"] for icon in find_icons(*words, **options).data["icons"]]


def test_every_shipped_icon_is_listed_pictured_and_documented(tmp_path):
    shipped = sorted(file.stem for file in (ART / "icons").rglob("*.svg"))
    result = find_icons(folder=tmp_path, out=tmp_path)
    assert sorted(icon["name"] for icon in result.data["icons"]) == shipped
    assert "meeple" in "".join(texts_of(result.files[0]))
    page = (ROOT / "docs/reference/icons.md").read_text("utf-8")
    assert [name for name in shipped if f"`{name}`" not in page] == []


@pytest.mark.parametrize(
    ("word", "first"),
    [("Health", "heart"), ("gold", "coin"), ("swords", "sword"), ("skull", "doom")],
)
def test_the_best_match_comes_first(tmp_path, word, first):
    assert names(word, folder=tmp_path)[0] == first


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Pay 2:coin: now", "Pay 2 now"),
        ("turn:draw:discard", "turn:draw:discard"),
        ("Cost:coin:2", "Cost:coin:2"),
        ("Cost:common/coin:2", "Cost2"),
        ("at:time:now", "atnow"),
    ],
)
def test_a_common_icon_must_stand_apart_from_words(tmp_path, typed, printed):
    assert (
        face_of(tmp_path, {"type": "text", "box": "safe", "text": typed}).boxes[0].text == printed
    )


@pytest.mark.parametrize("file", ["halves.json", "icons.json", "halves/icons.json"])
def test_an_iconify_set_is_drawn_with_its_aliases(tmp_path, file):
    save_set(tmp_path, file)
    for name, inked, blank in [
        ("left", (10, 70), (70, 70)),
        ("right", (70, 70), (10, 70)),
        ("top", (70, 10), (10, 70)),
    ]:
        icon = {"type": "icon", "name": f"halves/{name}", "box": [0, 0, "80pt", "80pt"]}
        image = pixels(face_of(tmp_path, icon | {"color": "red"}))
        assert (image.getpixel(inked), image.getpixel(blank)) == ((255, 0, 0), (255, 255, 255))
    assert "halves/top" in names("top", folder=tmp_path)


@pytest.mark.parametrize(
    ("name", "said"), [("lefft", "Did you mean 'left'?"), ("loop", "no sound drawing")]
)
def test_a_bad_name_in_a_set_is_an_error(tmp_path, name, said):
    save_set(tmp_path)
    assert said in error_of(tmp_path, {"type": "text", "text": f"Go :halves/{name}:"}).message


def test_a_broken_set_is_named(tmp_path):
    save_set(tmp_path).write_text('{"icons":\n {')
    error = error_of(tmp_path, {"type": "text", "text": ":halves/left:"})
    assert (error.file.endswith("halves.json"), error.line) == (True, 2)


def test_only_the_sets_in_use_are_credited(tmp_path):
    def credits(text):
        deck = write_deck(tmp_path, cards=[{"text": text}])
        files = export_deck(deck, to="png", proof=True, out=tmp_path / "out").files
        summary = texts_of(next(file for file in files if file.suffix == ".pdf"))[0]
        section = summary.partition("Credits to print with the game")[2].partition("Findings")[0]
        return section.strip().splitlines()

    path = save_set(tmp_path)
    assert credits("Nothing and/or nobody") == []
    assert "names no licence" in credits(":halves/left:")[0]
    path.with_name("info.json").write_text(json.dumps(ABOUT))
    assert credits(":halves/left:") == ["Icons from Halves by A. Maker, used under CC BY 4.0."]
