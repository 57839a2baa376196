"""The words that dress and pose a person in a recipe."""

from functools import cache

from cardgen.scenery.figure.auras import AURAS
from cardgen.scenery.figure.cutout import CAPES, GARMENTS
from cardgen.scenery.figure.heads import FACES, GAZES, HAIR, HATS
from cardgen.scenery.figure.held import HELD
from cardgen.scenery.figure.look import TRIBES
from cardgen.scenery.figure.poses import POSES
from cardgen.scenery.figure.skeleton import BUILDS
from cardgen.scenery.tones import MATERIALS


@cache
def figure_words() -> dict[str, dict[str, str]]:
    """For each option of a person, its words and what each shows."""
    colours = {"accent": "The palette's accent."} | {name: f"{name.title()}." for name in MATERIALS}
    return {
        "tribe": dict.fromkeys(TRIBES, "The whole look of this Elfquest people."),
        "pose": {name: pose.about for name, pose in POSES.items()},
        "build": {name: build.about for name, build in BUILDS.items()},
        "face": {name: face.about for name, face in FACES.items()},
        "gaze": GAZES,
        "hair": {name: hair.about for name, hair in HAIR.items()},
        "hat": {name: hat.about for name, hat in HATS.items()},
        "wear": {name: garment.about for name, garment in GARMENTS.items()},
        "cape": CAPES,
        "holds": {name: draw.__doc__ or "" for name, draw in HELD.items()},
        "aura": AURAS,
        **dict.fromkeys(("skin", "locks", "cloth", "trim"), colours),
    }
