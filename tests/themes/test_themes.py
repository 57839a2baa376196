import json

import pytest
from PIL import Image

import cardgen
from cardgen import compare_themes
from cardgen.basics.findings import Findings
from cardgen.layout.composer import lay_out
from cardgen.pipeline.opening import open_game
from tests.deck.test_automatic import SHEETS, sheet, texts
from tests.sources.reading import FILES, only_problem, saved
from tests.support import ink_of, pixels, problems, texts_of

THEMES = ["fantasy", "starship", "party", "grimoire", "full-art"]
TABLE_THEMES = ["playing-cards", "statblock", "token", "character"]
SKIRMISH = FILES / "skirmish.csv"
RULES = "When this arrives, each other player discards a card unless they pay two gold. "


def designs(path, ink="full", **options):
    findings = Findings()
    laid_out = lay_out(
        open_game(path, findings, cardgen.ReadOptions(**options)).parts[0], findings, ink
    )
    assert not problems(findings)
    return laid_out


def checked(path, ink="full", **options):
    return cardgen.check_deck(path, ink=ink, reading=cardgen.ReadOptions(**options))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("size", "ink"), [("mini", "full"), ("tarot", "low")])
def test_it_has_no_warnings_from_mini_to_tarot(theme, size, ink):
    assert not problems(checked(SKIRMISH, ink, theme=theme, size=size).findings)


@pytest.mark.parametrize(
    ("name", "theme"),
    list(zip(sorted(SHEETS), [*THEMES] * 3)),
)
def test_an_awkward_sheet_has_no_warning_that_the_default_lacks(tmp_path, name, theme):
    path = sheet(tmp_path, SHEETS[name])
    plain, themed = (checked(path, theme=each, size="mini") for each in ("plain", theme))
    assert {f.code for f in problems(themed.findings)} <= {f.code for f in problems(plain.findings)}


@pytest.mark.parametrize("theme", THEMES)
def test_it_prints_every_cell_on_one_back_and_has_a_white_form(theme):
    full, low = (designs(SKIRMISH, ink, theme=theme) for ink in ("full", "low"))
    printed = " ".join(texts(full[0].front)).lower()
    for words in ("marsh heron", "creature", "rarity: common", "attack", "health", "flood", "a01"):
        assert words in printed
    assert len({design.back.digest for design in full}) == 1
    full_ink, low_ink = (sum(ink_of(pixels(f, 36)) for f in each[0].faces) for each in (full, low))
    assert low_ink < full_ink / 4


@pytest.mark.parametrize("theme", THEMES)
def test_it_holds_as_much_text_as_the_default(tmp_path, theme):
    rows = [["Name", "Type", "Cost", "Text"]]
    rows += [[f"Heron {count}", "Bird", 2, RULES * count] for count in range(1, 9)]
    path = sheet(tmp_path, rows)
    plain, themed = (len(designs(path, theme=each, size="mini")) for each in ("plain", theme))
    assert 8 <= themed <= plain


@pytest.mark.parametrize("theme", THEMES)
def test_headings_and_values_never_become_code(tmp_path, theme):
    odd = "q{{ 7*7 }}'\"\\${x}<% y"
    cards = [
        {"name": name, "type": "a'{{", "cost": "1", "range": "far", "palette": "x", f"h {odd}": odd}
        for name in (f"Fire {odd}", "Plain", "Other", f"{odd} " * 9)
    ]
    path = saved(tmp_path, json.dumps(cards), "cards.json")
    for design in designs(path, theme=theme):
        printed = " ".join(texts(design.front))
        assert "49" not in printed
        assert "7*7" in printed


def test_a_users_picture_and_colour_are_kept(tmp_path):
    Image.new("RGB", (900, 1200), "red").save(tmp_path / "a.png")
    path = sheet(tmp_path, [["name", "art", "colour", "text"], ["A", "a.png", "#ffd700", "Go."]])
    (party,), (full_art,) = (designs(path, theme=theme) for theme in ("party", "full-art"))
    assert pixels(party.front).getpixel((3, 3)) == (255, 215, 0)
    assert pixels(party.front).getpixel((90, 90)) == (255, 0, 0)
    assert pixels(full_art.front).getpixel((3, 3)) == (255, 0, 0)


def test_a_deck_file_names_one_and_changes_it(tmp_path):
    deck = """theme: party
styles: {strip: {fill: '#00ff00'}}
layouts: {back: {elements: [{type: rect, box: bleed, fill: blue}]}}
cards: [{name: A, text: b}]"""
    (design,) = designs(saved(tmp_path, deck, "deck.yaml"))
    assert pixels(design.front).getpixel((3, 3)) == (0, 255, 0)
    assert pixels(design.back).getpixel((3, 3)) == (0, 0, 255)


def test_a_theme_that_is_unknown_or_unused_is_reported(tmp_path):
    finding = only_problem(checked(saved(tmp_path, "cards: [{name: A}]\ntheme: fantsy", "a.yaml")))
    assert (finding.line, "Did you mean 'fantasy'?" in finding.message) == (2, True)
    assert only_problem(checked("counters", theme="party")).code == "unused-theme"
    assert "no choice for --art" in only_problem(checked(SKIRMISH, art="yes")).message


@pytest.mark.parametrize("theme", ["fantasy", "full-art"])
@pytest.mark.parametrize("copies", [False, True])
def test_new_names_the_theme_or_copies_it_and_gives_the_same_cards(tmp_path, theme, copies):
    folder, options = tmp_path / "skirmish", cardgen.ReadOptions(theme=theme)
    assert cardgen.new_deck(folder, source=SKIRMISH, reading=options, copy_theme=copies).ok
    assert ("theme_accent" in (folder / "deck.yaml").read_text("utf-8")) == copies
    written, direct = designs(folder), designs(SKIRMISH, theme=theme)
    assert [d.front.digest for d in written] == [d.front.digest for d in direct]


def test_the_comparison_is_one_page_of_the_users_cards(tmp_path):
    result = compare_themes(sheet(tmp_path, [["name", "text"], ["Heron", "Fly."]]), out=tmp_path)
    (page,) = texts_of(result.files[0])
    assert [theme["name"] for theme in result.data["themes"]] == ["plain", *THEMES, *TABLE_THEMES]
    assert all(name in page for name in THEMES + TABLE_THEMES)
    # In colour and in low ink, but for a token, which has it on its back.
    assert page.count("Fly.") == 2 * len(result.data["themes"]) - 1


@pytest.mark.parametrize("theme", ["plain", *THEMES])
def test_a_cost_of_pips_is_shown_as_pips_beside_the_title(tmp_path, theme):
    costs = {"Hawk": "2R", "Old Oak of the Weir": "10GGGGG", "Wildfire": "{X}{R/G}", "Stone": "3"}
    path = sheet(tmp_path, [["Name", "Cost", "Text"], *([*pair, "Go."] for pair in costs.items())])
    assert not problems(checked(path, theme=theme, art="none").findings)
    front = designs(path, theme=theme, art="none")[0].front
    (cost,) = (box for box in front.boxes if box.element == "the field 'Cost'" and box.size)
    assert (cost.rect.y < 40, "Cost" in cost.text) == (True, False)
    assert (244, 165, 130) in {colour for _, colour in pixels(front, 144).getcolors(1 << 20)}


@pytest.mark.parametrize("costs", [["3G", "10G"], ["X", "2"], ["FREE", "1GG"]])
def test_other_costs_stay_as_typed(tmp_path, costs):
    path = sheet(tmp_path, [["Name", "Cost", "Text"], *([f"N{c}", c, "Go."] for c in costs)])
    assert any(text.split()[-1] == costs[0] for text in texts(designs(path)[0].front))
