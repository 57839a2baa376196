import csv

import numpy as np
import pytest
import yaml

from cardgen.basics.folders import Folders
from cardgen.scenery import paint, read_recipe
from cardgen.scenery.pieces import pieces
from tests.scenery.references import pictures
from tests.support import ROOT

VIEWPOINTS = [name for name, piece in pieces().items() if piece.kind == "viewpoint"]
DECKS = ["cave", "cliff-climb", "desert", "passageway", "weird-wood", "elven-wilds"]
DECKS += ["elfquest-bestiary", "elfquest-magic"]


def recipes_of(deck):
    folder = ROOT / "decks" / deck
    if (folder / "cards.csv").exists():
        cards = csv.DictReader((folder / "cards.csv").read_text("utf-8").splitlines())
    else:
        cards = yaml.safe_load((folder / "deck.yaml").read_text("utf-8"))["cards"]
    return [read_recipe(card["art"], Folders(folder)) for card in cards]


@pytest.mark.parametrize("view", [*VIEWPOINTS, " ".join(f"{v}(size=5)" for v in VIEWPOINTS)])
def test_a_viewpoint_leaves_no_paper_showing_and_keeps_the_foot_flat(view):
    scenes = [f"{setting} blood {view}" for setting in ("chamber", "dunes", "tunnel")]
    for picture in pictures(scenes) + pictures(scenes[:1], size=(150, 40)):
        assert (picture.min(axis=2) < 240).all()
        assert np.ptp(picture[-3:], axis=(0, 1)).max() <= 2


def test_from_left_opens_to_the_right():
    left, right = pictures(["corridor from-left", "corridor from-right"])
    assert left.sum(axis=(0, 2)).argmax() > 33 > 22 > right.sum(axis=(0, 2)).argmax()


@pytest.mark.parametrize("setting", [n for n, piece in pieces().items() if piece.kind == "setting"])
def test_every_setting_takes_the_strongest_view_from_above(setting):
    recipe = f"{setting} from-above(size=5) from-right(size=5) open-view"
    assert paint(read_recipe(recipe, Folders(ROOT)), 110, 100, "low")


@pytest.mark.parametrize("deck", DECKS)
def test_at_most_a_third_of_a_deck_is_one_centred_object(deck):
    def is_centred(recipe):
        places = [spot.x or 0 for name, spot in recipe.pieces if pieces()[name].kind == "subject"]
        return all(abs(x) < 12 for x in places)

    recipes = recipes_of(deck)
    assert sum(map(is_centred, recipes)) <= len(recipes) / 3


def test_every_magic_card_shows_an_elf():
    for recipe in recipes_of("elfquest-magic"):
        assert any(name.startswith(("elf", "glider")) for name, _ in recipe.pieces)


def landmarks_of(deck):
    def is_landmark(name):
        return pieces()[name].kind == "subject" and not pieces()[name].is_person

    return [{name for name, _ in each.pieces if is_landmark(name)} for each in recipes_of(deck)]


def test_the_wilds_borrow_nothing_from_the_weird_wood_and_their_fives_differ():
    wilds = landmarks_of("elven-wilds")
    assert not set().union(*wilds) & set().union(*landmarks_of("weird-wood"))
    assert len(set().union(*wilds[4::13])) == 4


@pytest.mark.parametrize("deck", ["elfquest-magic", "elfquest-bestiary"])
def test_the_world_of_two_moons_never_has_one(deck):
    words = {name for recipe in recipes_of(deck) for name, _ in recipe.pieces}
    assert words & {"moon", "crescent", "two-moons"} == {"two-moons"}
