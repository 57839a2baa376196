import io

import numpy as np
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph as SbixGlyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

import cardgen
from cardgen.layout.text import catalogue
from cardgen.layout.text import installed as fallbacks
from tests.layout.test_text import bar_font, ink_of, text
from tests.sources.reading import only_problem, printed_text, saved
from tests.support import error_of, face_of, pdf_of, pixels, texts_of

SHEET = "name,text\n龍,龍龍龍"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The one folder of installed fonts, which starts empty."""
    (folder := tmp_path / "installed").mkdir()
    monkeypatch.setattr(catalogue, "_SYSTEM_FOLDERS", [str(folder)])
    monkeypatch.setattr(catalogue, "cjk_extra", list)
    caches = (catalogue.installed, fallbacks._families)
    for cache in caches:
        cache.cache_clear()
    yield folder
    for cache in caches:
        cache.cache_clear()


def save_family(folder, family, characters, width=800):
    font = bar_font(characters, width)
    font["name"].removeNames(nameID=1)
    font["name"].setName(family, 1, 3, 1, 0x409)
    font.save(folder / f"{family}.ttf")


def test_an_installed_font_lends_its_letters_with_one_note(tmp_path, installed):
    save_family(installed, "Bars", "龍அ")
    sheet = saved(tmp_path, "name,text\n龍,龍龍龍\nஅ,Two 龍")
    (note,) = (f for f in cardgen.check_deck(sheet).findings if f.code == "installed-font")
    assert (note.level, "'Bars'" in note.message) == ("note", True)
    assert "龍龍龍" in printed_text(sheet, tmp_path / "output")


def test_an_installed_fonts_symbol_is_only_suggested(tmp_path, installed):
    save_family(installed, "Bars", "\ue123")
    sheet = saved(tmp_path, "name\n\ue123")
    assert "'Bars' is installed" in only_problem(cardgen.check_deck(sheet)).message
    assert "\ue123" in printed_text(sheet, tmp_path / "output", fonts=["bars"])


@pytest.mark.parametrize(
    ("words", "lang", "width"),
    [("骨", "en", 20), ("骨", "zh-Hant", 40), ("骨", "ja", 60), ("の", "zh", 60), ("骨", "ko", 80)],
)
def test_the_language_chooses_among_cjk_fonts(tmp_path, installed, words, lang, width):
    for region, bar in {"SC": 200, "TC": 400, "JP": 600, "KR": 800}.items():
        save_family(installed, f"Noto Sans {region}", "骨の", bar)
    left, _, right, _ = ink_of(face_of(tmp_path, text(words, size="100pt"), lang=lang))
    assert right - left == pytest.approx(width, abs=1)


def test_with_no_cjk_font_there_is_one_message_with_the_command(tmp_path, installed):
    sheet = saved(tmp_path, "name,text\n火,龍龍\nの,水\n가,Three")
    finding = only_problem(cardgen.check_deck(sheet))
    assert (finding.code, finding.line) == ("missing-glyph", 2)
    assert 'pip install "cardgen[cjk]"' in finding.message


@pytest.mark.parametrize("name", ["Bars", "bars.ttf"])
def test_a_new_deck_takes_its_font_along(tmp_path, name):
    (source := tmp_path / "old").mkdir()
    bar_font("龍").save(source / "bars.ttf")
    reading = cardgen.ReadOptions(fonts=[name])
    assert cardgen.new_deck(tmp_path / "game", source=saved(source, SHEET), reading=reading).ok
    assert "龍龍龍" in printed_text(tmp_path / "game", tmp_path / "output")


def test_a_missing_letter_in_a_characters_notes_points_at_their_line(tmp_path, installed):
    file = saved(tmp_path, "tribe: trolls\nnotes: Rides a 龍", "troll.yaml")
    finding = only_problem(cardgen.fill_sheets(file, out=tmp_path / "output"))
    assert (finding.code, finding.file, finding.line) == ("missing-glyph", str(file), 2)


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_is_drawn_from_all_its_files(tmp_path, flavor):
    for script, letter, width in (("cyrillic", "ж", 300), ("latin", "x", 800)):
        font = bar_font(letter, width)
        font.flavor = flavor
        font.save(tmp_path / f"bars-{script}.{flavor}")
    for name, letter, width in (
        (f"bars-latin.{flavor}", "x", 80),
        ("Bars", "x", 80),
        ("Bars", "ж", 30),
    ):
        left, _, right, _ = ink_of(face_of(tmp_path, text(letter, font=name, size="100pt")))
        assert right - left == pytest.approx(width, abs=1)


@pytest.mark.parametrize("content", [b"", b"wOFF" + b"\0" * 60, b"wOF2" + b"\1" * 60])
def test_a_damaged_web_font_is_an_error(tmp_path, content):
    (tmp_path / "broken.woff2").write_bytes(content)
    assert error_of(tmp_path, text("x", font="broken.woff2")).code == "bad-font"


def test_a_missing_space_or_hyphen_borrows_the_ordinary_one(tmp_path):
    bar_font("x- ").save(tmp_path / "bars.ttf")
    (box,) = face_of(tmp_path, text("x\u2011x\u202fx\u2010x\u1680x", font="Bars")).boxes
    assert [run.font.path.name for run in box.node.children] == ["bars.ttf"]
    assert all(glyph.number for glyph in box.node.children[0].glyphs)
    assert box.text == "x\u2011x\u202fx\u2010x\u1680x"


def test_a_raised_letter_that_no_font_has_is_borrowed_small(tmp_path):
    plain, raised = face_of(tmp_path, text("5ᵗ")).boxes[0].node.children
    assert raised.size < plain.size and raised.y < plain.y
    assert raised.glyphs[0].text == "ᵗ"


def red_font(kind):
    font = bar_font("💡")
    if kind == "sbix":
        Image.new("RGBA", (80, 70), "red").save(png := io.BytesIO(), "PNG")
        strike = Strike(ppem=100)
        strike.glyphs["bar"] = SbixGlyph("bar", graphicType="png ", imageData=png.getvalue())
        font["sbix"] = newTable("sbix")
        font["sbix"].strikes[100] = strike
        return font
    solid = {"Format": 10, "Glyph": "bar", "Paint": {"Format": 2, "PaletteIndex": 0, "Alpha": 1}}
    font["COLR"] = buildCOLR(
        {"bar": [("bar", 0)]} if kind == "layers" else {"bar": solid},
        version=0 if kind == "layers" else 1,
    )
    font["CPAL"] = buildCPAL([[(1, 0, 0, 1)] * 300])
    return font


@pytest.mark.parametrize("kind", ["layers", "paint", "sbix"])
def test_emoji_print_in_colour_from_a_users_font_and_can_be_copied(tmp_path, kind):
    red_font(kind).save(tmp_path / "red.ttf")
    face = face_of(tmp_path, text("💡", size="100pt"), fonts=["red.ttf"])
    image = np.asarray(pixels(face)).astype(int)
    assert (abs(image - (255, 0, 0)).sum(axis=2) < 30).sum() == pytest.approx(80 * 70, rel=0.06)
    assert ink_of(face)[1] == pytest.approx(face.boxes[0].ink[0].y, abs=1.5)
    (tmp_path / "card.pdf").write_bytes(pdf_of([face.page()]))
    assert texts_of(tmp_path / "card.pdf") == ["💡"]


def test_emoji_and_a_no_break_hyphen_print_from_a_bare_sheet(tmp_path, installed):
    sheet = saved(tmp_path, "Name,Text\nBright Idea,Gain 💡💡.\nPole,A 10‑foot pole and 👊.")
    printed = printed_text(sheet, tmp_path / "output")
    assert "Gain 💡💡." in printed and "A 10‑foot pole and 👊." in printed
