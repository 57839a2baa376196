"""A second export must be just what a first would be, whatever has changed."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.basics import cache
from cardgen.layout.composer import Composer
from cardgen.pipeline.reruns import unless_unchanged
from tests.support import ROOT, write_deck

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
FADE = (
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
    '</linearGradient><circle cx="4" cy="4" r="4" fill="url(#g)" stroke="currentColor"/>'
)


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.keys = {"size": "micro", "vars": {"mark": "x"}, "waive": ["low-resolution"]}
        self.cards = [
            {"name": "Fox", "art": "a.png", "words": "one :paw:"},
            {"name": "Owl", "art": "b.svg", "words": "two :new:"},
            {"name": "Elk", "art": "own/glade", "words": "three"},
        ]
        self.elements = [
            {"type": "image", "src": "{{ art }}", "box": ["20%", "15%", "60%", "30%"]},
            {
                "type": "text",
                "text": "{{ words }} {{ mark }}",
                "font": "own.ttf",
                "box": ["20%", "55%", "60%", "35%"],
            },
        ]
        self.picture("art/a.png", "red")
        self.picture("art/icons/paw.png", "red")
        self.write("b.svg", SVG.format(FADE))
        self.write("art/scenes/own.yaml", "glade: forest 1")
        self.font("Alegreya-Regular")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def picture(self, name, colour):
        self.write(name, "")
        Image.new("RGB", (9, 9), colour).save(self.folder / name)

    def font(self, name):
        shutil.copyfile(ROOT / f"fonts/alegreya/{name}.ttf", self.folder / "own.ttf")

    def export(self, out="out", **options):
        deck = write_deck(self.folder, self.elements, self.cards, [], **self.keys)
        result = cardgen.export_deck(deck, out=self.folder / out, **options)
        files = {file.name: file.read_bytes() for file in result.files if file.suffix != ".json"}
        return files, result.findings


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def laid_out(monkeypatch):
    names, attempt = [], Composer.attempt
    monkeypatch.setattr(
        Composer, "attempt", lambda self, card: names.append(card.name) or attempt(self, card)
    )
    return names


CHANGES = {
    "a field": lambda p: p.cards[1].update(words="four"),
    "a picture": lambda p: p.picture("art/a.png", "blue"),
    "a picture that hides another": lambda p: p.picture("a.png", "blue"),
    "a missing picture": lambda p: (p.folder / "art/a.png").unlink(),
    "an SVG": lambda p: p.write("b.svg", SVG.format('<rect width="5" height="5"/>')),
    "an icon": lambda p: p.picture("art/icons/paw.png", "blue"),
    "a new icon": lambda p: p.picture("art/icons/new.png", "blue"),
    "a scene": lambda p: p.write("art/scenes/own.yaml", "glade: forest 2"),
    "a font": lambda p: p.font("Alegreya-Italic"),
    "a missing font": lambda p: (p.folder / "own.ttf").unlink(),
    "the layout": lambda p: p.elements[1].update(size="8pt"),
    "a var": lambda p: p.keys.update(vars={"mark": "y"}),
    "the size": lambda p: p.keys.update(size="mini"),
    "a waiver": lambda p: p.keys.update(waive=[]),
}


@pytest.mark.parametrize("change", CHANGES)
def test_nothing_stale_survives_a_change_to(project, change):
    before = project.export()
    assert before[0]
    CHANGES[change](project)
    assert before != project.export() == project.export("fresh")


class Reruns:
    """Exports a project as the command line does, and counts the times that it really runs."""

    def __init__(self, project, monkeypatch):
        self.project, self.runs = project, 0
        self.deck = self.save()
        self.keywords = {"deck": str(self.deck), "out": str(project.folder / "out")}
        self.png = project.folder / "out/test/gamecrafter/cards/Owl[face].png"
        monkeypatch.setattr(cache, "CLOCK_STEP", 0)

    def save(self):
        project = self.project
        return write_deck(project.folder, project.elements, project.cards, [], **project.keys)

    def _run(self):
        self.runs += 1
        return cardgen.export_deck(**self.keywords)

    def export(self):
        return unless_unchanged("export_deck", self.keywords, self._run)


@pytest.fixture
def reruns(project, monkeypatch):
    project.cards, project.keys["waive"] = project.cards[:2], []
    return Reruns(project, monkeypatch)


def test_an_unchanged_export_is_not_run_again_until_anything_changes(reruns):
    project, first = reruns.project, reruns.export()
    assert first.ok and first.findings
    changes = [
        *(CHANGES[name] for name in ("a picture", "a picture that hides another", "a new icon")),
        lambda p: p.font("Alegreya-Italic"),
        lambda p: p.write("lang/de.csv", "Source,Translation"),
        lambda _: reruns.save(),
        lambda _: reruns.png.unlink(),
        lambda _: reruns.keywords.update(ink="full"),
    ]
    for runs, change in enumerate(changes, 1):
        assert (reruns.export(), reruns.runs) == (first, runs)
        change(project)
        first = reruns.export()
    assert reruns.runs == len(changes) + 1 and reruns.png.is_file()


def test_a_stray_picture_is_still_set_aside_and_that_is_said_once(reruns):
    reruns.export()
    reruns.png.with_name("stray.png").write_bytes(b"mine")
    codes = [{finding.code for finding in reruns.export().findings} for _ in range(2)]
    assert ["set-aside" in each for each in codes] == [True, False]


def test_an_export_that_failed_or_read_a_file_just_saved_is_run_again(reruns, monkeypatch):
    monkeypatch.setattr(cache, "CLOCK_STEP", 3600)
    assert reruns.export().ok and reruns.export().ok and reruns.runs == 2
    monkeypatch.setattr(cache, "CLOCK_STEP", 0)
    (reruns.project.folder / "own.ttf").unlink()
    assert not reruns.export().ok and not reruns.export().ok and reruns.runs == 4


@pytest.mark.parametrize(
    "mark",
    ["cardgen.number", "cardgen.total", "cardgen.cards[0].name", "cardgen['num' ~ 'ber']"],
)
def test_a_card_that_reads_the_deck_follows_it(project, mark):
    project.keys["vars"] = {"mark": f"{{{{ {mark} }}}}"}
    before = project.export()[0]
    del project.cards[0]
    after = project.export()
    assert after == project.export("fresh")
    assert after[0]["Owl[face].png"] != before["Owl[face].png"]


def test_a_card_that_shows_another_follows_it(project):
    box = ["40%", "15%", "20%", "20%"]
    project.elements.append(
        {"type": "card", "card": "Fox", "if": "{{ name == 'Owl' }}", "box": box}
    )
    before = project.export()[0]
    project.cards[0]["words"] = "five"
    after = project.export()
    assert after == project.export("fresh")
    assert after[0]["Owl[face].png"] != before["Owl[face].png"]


def test_a_warning_is_given_every_time(project):
    project.keys["waive"] = []
    first = project.export()
    assert "low-resolution" in {finding.code for finding in first[1]}
    assert project.export() == first


def test_only_the_changed_card_is_laid_out_until_cardgen_changes(project, laid_out, monkeypatch):
    project.export()
    project.picture("art/a.png", "blue")
    project.export()
    assert laid_out[3:] == ["Fox"]
    stamp = (owl := project.folder / "out/test/gamecrafter/cards/Owl[face].png").stat().st_ino
    monkeypatch.setattr(cache, "fingerprint", lambda: "the next version")
    project.export()
    assert laid_out[4:] == ["Fox", "Owl", "Elk"] and owl.stat().st_ino != stamp


@pytest.mark.parametrize("to", ["gamecrafter", "pdf", "tts"])
def test_recalled_cards_can_still_be_drawn(project, to):
    first = project.export(to=to, proof=True)
    shutil.rmtree(project.folder / "out/test" / to, ignore_errors=True)
    assert project.export(to=to, proof=True) == first


@pytest.mark.parametrize("harm", [lambda data: data[:99], lambda data: data[::-1], lambda _: b""])
def test_a_damaged_cache_only_costs_time(project, harm):
    first = project.export()
    entries = list(Path(os.environ["CARDGEN_CACHE"]).glob("*.entry"))
    for file in entries:
        file.write_bytes(harm(file.read_bytes()))
    assert len(entries) > 3 and project.export() == first


def test_the_cache_keeps_to_its_bound_and_to_what_was_used_last(monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE_MB", "1")
    for number in range(60):
        cache.keep(f"entry {number}", bytes(50_000))
    assert sum(file.stat().st_size for file in Path(os.environ["CARDGEN_CACHE"]).iterdir()) < 1e6
    assert (cache.recall("entry 0"), cache.recall("entry 59")) == (None, bytes(50_000))


def test_a_recalled_card_that_has_moved_is_blamed_at_its_new_row(tmp_path, laid_out):
    text = {"type": "text", "text": "{{ words }}", "size": "4pt", "box": "safe"}
    deck = write_deck(tmp_path, [text], ["cards.csv"], [])
    rows = {}
    for order in (["Fox,one", "Owl,two"], ["Owl,two", "Fox,one"]):
        (tmp_path / "cards.csv").write_text("\n".join(["name,words", *order]))
        found = cardgen.check_deck(deck).findings
        rows[order[0]] = {each.card: each.line for each in found if each.code == "small-text"}
    assert rows == {"Fox,one": {"Fox": 2, "Owl": 3}, "Owl,two": {"Owl": 2, "Fox": 3}}
    assert laid_out.count("Fox") == 1


def test_a_second_build_writes_the_same_files_without_drawing(tmp_path, monkeypatch):
    deck = write_deck(tmp_path, [{"type": "text", "text": "{{ name }}", "box": "safe"}], back=[])
    first = cardgen.build_decks(deck, out=tmp_path / "out")
    contents = [file.read_bytes() for file in first.files]
    with monkeypatch.context() as patch:
        patch.setattr("cardgen.pipeline.building._write_all", lambda *_: pytest.fail("It drew."))
        second = cardgen.build_decks(deck, out=tmp_path / "out")
    assert (second.files, second.findings) == (first.files, first.findings)
    first.files[0].unlink()
    assert [
        f.read_bytes() for f in cardgen.build_decks(deck, out=tmp_path / "out").files
    ] == contents
