import json

import pytest
from PIL import Image
from pypdf import PdfReader

import cardgen
from tests.support import pages_of, problems, run_cardgen, texts_of

ASHLEAF = """\
format: 1
name: Ashleaf
tribe: wolfriders
age: 1208
height_cm: 122
characteristics: {Will: 13, Agility: 19}
abilities: [Sending, Finding]
house: [age]
"""


def fill(folder, text, name="party.yaml", **options):
    (folder / name).write_text(text, "utf-8")
    return cardgen.fill_sheets(folder / name, out=folder / "out", **options)


def words_of(pdf):
    return " ".join(" ".join(texts_of(pdf)).split())


def fields_of(pdf):
    return {name: field["/V"] for name, field in PdfReader(pdf).get_fields().items()}


def test_one_command_rolls_and_prints(tmp_path):
    done = run_cardgen("roll", "go", "backs", "--count", 2, "--paper", "a4", "--json", cwd=tmp_path)
    answer = json.loads(done.stdout)
    pdf, *saved = (tmp_path / file for file in answer["files"])
    assert (done.returncode, answer["findings"]) == (0, [])
    assert round(PdfReader(pdf).pages[0].mediabox.height) == 842
    for character, page in zip(answer["characters"], texts_of(pdf), strict=True):
        assert character["name"] in page
    again = cardgen.fill_sheets(saved[0], out=tmp_path)
    assert again.data["characters"] == answer["characters"][:1]


def test_figures_are_worked_out_for_the_character(tmp_path):
    result = fill(tmp_path, ASHLEAF)
    text = words_of(result.files[0])
    assert not result.findings
    for expected in ("3,900 m", "39 END a minute", "56.88", "14–35", "AGE †", "not for sale"):
        assert expected in text
    assert "HEIGHT, CM †" not in text


def test_a_fillable_sheet_shows_what_is_typed_and_leaves_the_rest(tmp_path):
    text = ASHLEAF.replace("Ashleaf", "Źara *D&D* <b>") + "gear: [Rope]"
    pdf = fill(tmp_path, text, fillable=True).files[0]
    fields = fields_of(pdf)
    assert (fields["Name"], fields["Will"], fields["Gear 1"]) == ("Źara *D&D* <b>", "13", "Rope")
    assert fields["Strength"] == fields["END"] == fields["Gear 2"] == fields["Mass, kg"] == ""
    widgets = [each.get_object() for each in PdfReader(pdf).pages[0]["/Annots"]]
    name = next(widget for widget in widgets if widget["/T"] == "Name")
    assert b"BT" in name["/AP"]["/N"].get_data()


def test_what_is_typed_wins_when_the_rest_is_rolled(tmp_path):
    character = fill(tmp_path, ASHLEAF, roll_missing=True, seed=1).data["characters"][0]
    assert (character["age"], character["abilities"]) == (1208, ["Sending", "Finding"])
    assert len(character["characteristics"]) == 7
    assert character["characteristics"]["Will"] == 13
    assert {"Strength", "mass_kg"} <= set(character["house"])
    assert not {"Will", "height_cm"} & set(character["house"])


def test_a_spreadsheet_reads_as_yaml_does(tmp_path):
    sheet = (
        "Our party\n\nNAME;Tribe ;Age;Height (cm);will;AGI;Abilities;House;Speed\n"
        "Ashleaf;Wolfrider;1,208;122 cm;13;19.0;sending, FINDING;age;\n;;;;;;;;\n"
    )
    assert fill(tmp_path, sheet, "party.csv").data == fill(tmp_path, ASHLEAF).data


def test_a_score_out_of_range_needs_the_switch(tmp_path):
    strong = ASHLEAF.replace("Agility: 19", "Agility: 44")
    refused = fill(tmp_path, strong)
    assert [(f.code, f.line) for f in refused.findings] == [("out-of-range", 6)]
    assert "14 to 35" in refused.findings[0].message
    assert not (tmp_path / "out").exists()
    assert "44" in words_of(fill(tmp_path, strong, any_score=True).files[0])


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("", "no-characters", 1),
        ("name: Nobody", "missing-key", 1),
        ("name: A\ntribe: orcs", "unknown-tribe", 2),
        ("tribe: trolls\nstength: 12", "unknown-key", 2),
        ("tribe: trolls\ncharacteristics:\n  Luck: 3", "unknown-key", 3),
        ("tribe: trolls\nwill: lots", "bad-value", 2),
        ("tribe: trolls\nage: -4", "bad-value", 2),
        ("tribe: trolls\nage: 1.208", "bad-value", 2),
        ("tribe: trolls\nname: [a, b]", "bad-value", 2),
        ("tribe: trolls\nera: 9", "bad-value", 2),
        ("format: 2\ntribe: trolls", "bad-value", 1),
        ("tribe: human\nregion: Moon", "unknown-region", 2),
        ("tribe: trolls\nportrait: absent.png", "missing-file", 2),
        ("- just words", "bad-value", 1),
    ],
)
def test_a_mistake_is_found_on_its_line(tmp_path, text, code, line):
    result = fill(tmp_path, text)
    assert [(f.code, f.line) for f in result.findings] == [(code, line)]
    assert not result.files


def test_nothing_typed_is_dropped(tmp_path):
    result = fill(tmp_path, "tribe: trolls\nabilities: [Juggling]\nHair: moss green")
    assert [f.code for f in problems(result.findings)] == ["unknown-ability"]
    assert all(each in words_of(result.files[0]) for each in ("Juggling", "Hair: moss green"))


def test_a_human_has_the_languages_of_the_place_and_year(tmp_path):
    pdf = fill(tmp_path, "tribe: human\nregion: plains\nyear: 19999", fillable=True).files[0]
    fields = fields_of(pdf)
    found = fields["Spoken"], fields["Symbolic writing"], fields["Phonetic writing"]
    assert found == ("HS5D", "HW1D", "HP5A")


def test_long_lists_continue_under_the_notice(tmp_path):
    skills, notes = [f"Skill{n}x" for n in range(70)], [f"word{n}x" for n in range(900)]
    result = fill(tmp_path, ASHLEAF + f"skills: {skills}\nnotes: {' '.join(notes)}")
    pages = texts_of(result.files[0])
    assert len(pages) > 1
    assert all("not for sale" in page for page in pages)
    assert set(skills + notes) <= set(words_of(result.files[0]).split())


@pytest.mark.parametrize(("paper", "ink"), [("letter", "full"), ("a4", "low")])
def test_every_blank_is_one_clean_page(tmp_path, paper, ink):
    result = cardgen.fill_sheets(blank="all", out=tmp_path, paper=paper, ink=ink)
    assert not result.findings
    assert len(texts_of(result.files[0])) == 12


def test_a_portrait_is_printed(tmp_path):
    Image.new("RGB", (600, 800), (255, 0, 255)).save(tmp_path / "me.png")
    page = pages_of(fill(tmp_path, ASHLEAF + "portrait: me.png").files[0])[0].convert("RGB")
    assert page.getpixel((260, 50)) == (255, 0, 255)


def test_a_layout_of_ones_own_restyles_the_sheet(tmp_path):
    own = tmp_path / "mine.yaml"
    own.write_text("include: elfquest-sheet\nstyles:\n  name: {font: Alegreya, case: upper}")
    assert "ASHLEAF" in words_of(fill(tmp_path, ASHLEAF, layout=str(own)).files[0])


def test_the_game_crafter_gets_each_product_at_its_size(tmp_path):
    result = fill(tmp_path, ASHLEAF, to="gamecrafter")
    folder, manifest = result.files[0].parent, json.loads(result.files[0].read_bytes())
    parts = {part["identity"]: folder / part["files"][0] for part in manifest["components"]}
    assert not problems(result.findings)
    assert (manifest["identity"], len(manifest["cards"])) == ("JumboDeck", 1)
    pictures = {folder / manifest["cards"][0][side]: (1125, 1725) for side in ("face", "back")}
    for path, size in {**pictures, parts["LargeScorePadColor"]: (2475, 3075)}.items():
        with Image.open(path) as image:
            assert (image.size, image.mode) == (size, "RGB")
    assert list(PdfReader(parts["Document"]).pages[0].mediabox) == [0, 0, 612, 792]
    assert "not for sale" in manifest["notice"]
    assert "LargeScorePadColor" in (folder / "UPLOAD.txt").read_text("utf-8")


def test_a_folder_of_rolled_characters_prints_as_one(tmp_path):
    rolled = cardgen.roll_characters("random", count=14, seed=2, sheet=False, out=tmp_path)
    result = cardgen.fill_sheets(tmp_path / "characters", out=tmp_path / "again")
    names = [each["name"] for each in result.data["characters"]]
    assert sorted(names) == sorted(each["name"] for each in rolled.data["characters"])
    assert all(name in page for name, page in zip(names, texts_of(result.files[0]), strict=True))


def test_an_error_among_many_characters_names_its_row(tmp_path):
    rows = [f"Troll {number},trolls,{'absent.png' * (number == 9)}" for number in range(14)]
    result = fill(tmp_path, "\n".join(["Name,Tribe,Portrait", *rows]), "many.csv")
    assert [(f.code, f.line, f.card) for f in problems(result.findings)] == [
        ("missing-file", 11, "Troll 9")
    ]


def test_a_master_of_every_ability_continues_on_a_second_page(tmp_path):
    result = cardgen.roll_characters("high ones", experience=5000, seed=1, out=tmp_path)
    first, second = texts_of(result.files[0])
    assert "CONTINUED ON PAGE 2" in first
    assert all(
        name in " ".join((first + second).split())
        for name in result.data["characters"][0]["abilities"]
        if "-" not in name
    )


def test_a_number_may_be_saved_in_scientific_form(tmp_path):
    result = fill(tmp_path, "tribe: trolls\nheight: 1.225E+02\nage: １２０")
    assert [result.data["characters"][0][key] for key in ("height_cm", "age")] == [122.5, 120]
