from random import Random

import numpy as np
import pytest

from cardgen.basics.folders import ART
from cardgen.drawing import Page
from cardgen.render.raster import rasterise
from cardgen.scenery.figure.poses import POSES
from cardgen.scenery.figure.skeleton import BUILDS, Skeleton
from cardgen.scenery.palette import read_palettes
from cardgen.scenery.pen import Pen
from cardgen.scenery.shapes import oval
from tests.scenery.references import pictures

SIZE = 110, 100  # A pixel is a unit, and row 100 - y is the height y.


def ball(light_x):
    pen = Pen(
        read_palettes(ART / "palettes.yaml")["sunset"], 0.27, Random(0), (light_x, 50), 0, True
    )
    pen.solid(oval(50, 50, 30), rim=3)
    return np.asarray(next(rasterise([Page(100, 100, pen.nodes)], 72)), int)


def test_highlight_and_shadow_stay_inside_the_form():
    y, x = np.mgrid[:100, :100] + 0.5
    # The radius and a pixel.
    assert (ball(500)[np.hypot(x - 50, y - 50) > 30 + 1] == 255).all()


@pytest.mark.parametrize(("light_x", "lit", "shaded"), [(500, 78, 24), (-500, 21, 75)])
def test_the_side_towards_the_light_takes_its_colour(light_x, lit, shaded):
    row = ball(light_x)[54]
    assert row[lit].sum() > row[50].sum() > row[shaded].sum()
    red, _, blue = row[lit]
    assert red > 1.7 * blue  # A sunset's red, not grey.


def test_a_subject_darkens_the_ground_in_front_of_it():
    bare, standing = pictures(["backdrop noon", "backdrop noon mammoth(depth=0.4)"], size=SIZE)
    assert (bare - standing)[79:83, 30:80].mean() > 8


def test_water_hides_the_feet_and_mirrors_the_rest():
    person = "person(size=1.2 depth=0.5 wear=robe cloth=black)"
    dry, wet = pictures([f"backdrop lagoon {person}", f"backdrop lagoon flood {person}"], size=SIZE)
    (water,) = pictures(["backdrop lagoon flood"], size=SIZE)

    def darkness(picture):
        return 255 - picture[68:72, 52:58].mean()

    assert darkness(water) + 15 < darkness(wet) < darkness(dry) - 15


@pytest.mark.parametrize("build", BUILDS)
def test_a_standing_figure_has_a_sole_on_the_ground(build):
    for pose in ("stand", "walk", "aim", "guard", "kneel", "point", "offer", "summon"):
        soles = (leg.tip.end[1] for leg in Skeleton(POSES[pose], BUILDS[build]).legs)
        assert min(map(abs, soles)) < 2, pose


def test_a_deluge_sinks_what_stands_in_it():
    def top_of(water):
        bare, standing = pictures([f"backdrop {water}", f"backdrop {water} idol"], size=SIZE)
        return (abs(bare - standing).max(axis=(1, 2)) > 30).argmax()

    assert top_of("deluge") > top_of("") + 2


def test_thick_mist_does_not_show_through_a_subject():
    clear, misty = pictures(["backdrop idol", "backdrop idol whiteout"], size=SIZE)
    assert abs(clear - misty)[42:66, 45:65].max() <= 2


def test_only_the_green_torch_burns_green():
    scenes = [f"backdrop blood {who}(size=3)" for who in ("torchbearer", "green-torchbearer")]
    plain, green = (
        (picture[..., 1] > picture[..., 0] + 40).sum() for picture in pictures(scenes, size=SIZE)
    )
    assert plain == 0 < green
