"""A character's own figure, as a recipe for the painter."""

import re
from random import Random

from cardgen.games.elfquest.character import Character

_FIGURE = re.compile(r"\s*figure\s*(?:\(([^()]*)\))?\s*", re.IGNORECASE)
_HAIR = ("short", "long", "mane", "braid", "topknot", "curls")
_GEAR = {"knife": "dagger", "longbow": "bow", "shortbow": "bow", "javelin": "spear"}
_POSES = {
    "bow": ("stand", "walk"),
    "nothing": ("stand", "look", "walk"),
    "flame": ("offer",),
    "orb": ("offer",),
}
_TALL = "x=0 y=-13 size=2.05"
_PLACES = dict.fromkeys(("firstborn", "gliders", "high-ones"), _TALL)
_PLACES |= {"preservers": "x=8 y=-6 size=1.9", "trolls": "x=-9 y=-10 size=2.35"}
_OWN_POSES = {"preservers": "float", "trolls": "stand"}
_OWN_HAIR = ("trolls", "preservers", "humans")


def portrait_of(character: Character) -> str:
    """`figure`, with any of a person's options in brackets, becomes a recipe. A file stays."""
    if not (asked := _FIGURE.fullmatch(character.portrait)):
        return character.portrait
    from cardgen.scenery.figure.look import TRIBES

    # The name alone decides, so that a character looks the same however the sheet is edited.
    dice = Random(character.name)
    hair, holds = dice.choice(_HAIR), _held(character)
    look = {"pose": dice.choice(_POSES.get(holds, ("stand", "walk"))), "holds": holds}
    if character.tribe in TRIBES:
        look["tribe"] = character.tribe
    if character.tribe not in _OWN_HAIR:
        look["hair"] = hair
    look["pose"] = _OWN_POSES.get(character.tribe, look["pose"])
    options = " ".join(f"{key}={word}" for key, word in look.items())
    place = _PLACES.get(character.tribe, "x=-5 y=-13 size=2.15")
    return f"backdrop line-art elf({place} {options} {asked[1] or ''})"


def _held(character: Character) -> str:
    """The first thing in the gear that the painter can draw, or else a sign of a gift."""
    from cardgen.scenery.figure.held import HELD

    for word in re.findall(r"[a-z]+", " ".join(character.gear).lower()):
        if (thing := _GEAR.get(word, word)) in HELD:
            return thing
    if "Pyrokinesis" in (character.abilities or ()):
        return "flame"
    return "orb" if character.psionic else "nothing"
