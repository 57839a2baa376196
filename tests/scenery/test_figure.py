"""Where a figure looks, and what it holds on to."""

import math
from itertools import combinations

import pytest

from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.person import contacts
from cardgen.scenery.figure.poses import POSES
from cardgen.scenery.figure.skeleton import BUILDS, Skeleton
from cardgen.scenery.shapes import polar
from tests.scenery.references import BARE, matches, pictures


def test_each_gaze_shows_the_head_differently():
    gazes = ("profile", "turned", "behind", "away")
    heads = pictures(f"{BARE} elf(size=3.3 y=-100 gaze={gaze})" for gaze in gazes)
    assert not any(matches(one, other) for one, other in combinations(heads, 2))


@pytest.mark.parametrize(("pose", "gaze"), [("vigil", "turned"), ("aim", "profile")])
def test_the_pose_chooses_the_gaze_unless_the_recipe_does(pose, gaze):
    elf = f"{BARE} elf(size=3.3 y=-100 pose={pose}"
    assert matches(*pictures([f"{elf})", f"{elf} gaze={gaze})"]))


@pytest.mark.parametrize(("holds", "free_hands"), [("nothing", 2), ("pick", 1)])
def test_a_climber_needs_a_hold_for_each_foot_and_each_empty_hand(holds, free_hands):
    hands, feet = contacts(Look("climb", holds=holds), 100)
    assert (len(hands), len(feet)) == (free_hands, 2)
    assert min(y for _, y in hands) > max(y for _, y in feet)


def test_a_wanderer_is_seen_from_behind():
    gazes = ("", "gaze=away", "gaze=profile")
    plain, away, profile = pictures(f"{BARE} wanderer(size=2 pose=walk {gaze})" for gaze in gazes)
    assert matches(plain, away)
    assert not matches(plain, profile)


def test_a_wanderer_takes_a_pose():
    poses = pictures(f"{BARE} wanderer(size=3 pose={pose})" for pose in ("stand", "kneel", "guard"))
    assert not any(matches(one, other) for one, other in combinations(poses, 2))


@pytest.mark.parametrize("key", ["skin", "locks", "cloth", "trim"])
def test_each_colour_word_dyes_its_part(key):
    dressed = f"{BARE} person(size=2.6 y=-60 wear=shift hair=long cape=scarf {key}="
    dyed = pictures(f"{dressed}{colour})" for colour in ("red", "green", "white"))
    assert not any(matches(one, other) for one, other in combinations(dyed, 2))


def test_a_cloak_hangs_indoors_and_flies_in_a_storm():
    def reach(scene):
        cloaked = " person(x=20 cape=cloak trim=red)"
        bare, worn = pictures([scene + " person(x=20)", scene + cloaked], size=(110, 100))
        redder = (worn - bare)[..., 0] - (worn - bare)[..., 2] > 25
        return 75 - redder.any(axis=0).argmax()

    assert reach("hall storm") + 2 < reach("flats storm") < reach("flats storm rain") - 2


@pytest.mark.parametrize("build", ["medium", "lithe", "curved", "broad"])
@pytest.mark.parametrize("pose", ["trudge", "lean", "thrust", "hew", "vigil"])
def test_both_hands_grip_the_one_shaft(pose, build):
    skeleton = Skeleton(POSES[pose], BUILDS[build])
    near, far = (arm.tip.end for arm in skeleton.arms)
    assert math.dist(near, polar(*far, POSES[pose].second, 90 - POSES[pose].tilt)) < 2.5
