"""Paints a recipe to fit a box."""

from random import Random

from cardgen.drawing import Group, Matrix, Node
from cardgen.scenery.grounding import settle
from cardgen.scenery.pieces import pieces
from cardgen.scenery.recipe import Recipe
from cardgen.scenery.stage import Stage

_WIDTH, _HEIGHT = 110, 100
_LIGHTS = ("sun", "moon", "two-moons", "crescent", "light")
_NEED_CLEAR_SKY = ("stars", "shimmer", "sandstorm", "thunderheads")
_STORMS = ("wind", "rain", "snow", "sandstorm", "thunderheads", "whirlwind")
_WIDEST = 600


def paint(recipe: Recipe, width: float, height: float, ink: str = "full") -> list[Node]:
    """The middle 110 by 100 units always show; a wider or taller box shows more round them."""
    unit = max(min(width / _WIDTH, height / _HEIGHT), max(width, height) / _WIDEST)
    spare = height / unit - _HEIGHT
    top = _HEIGHT + spare * 0.75
    dice, known = Random(recipe.seed), pieces()
    stage = Stage(
        recipe.palette,
        right=width / unit / 2 + 1,
        top=top + 1,
        bottom=-spare * 0.25 - 1,
        light=(dice.uniform(-16, 16), dice.uniform(54, 66)),
        hairline=1 / unit if ink == "low" or "line-art" in recipe.modifiers else 0,
        twisted="twisted" in recipe.modifiers,
        stormy=any(name in _STORMS for name, _ in recipe.pieces),
        cloudless=any(name in _NEED_CLEAR_SKY for name, _ in recipe.pieces),
    )
    # A viewpoint named twice counts once, so that no recipe can turn the stage inside out.
    for name, spot in dict(recipe.pieces).items():
        if known[name].kind == "viewpoint":
            known[name].paint(stage, spot)
    for name, spot in recipe.pieces:
        if name in _LIGHTS:
            x, y = stage.light
            stage.light = x if spot.x is None else spot.x, y if spot.y is None else spot.y
    for index, (name, spot) in enumerate(recipe.pieces):
        # Each piece has its own dice, so changing one leaves the others as they were.
        repeats = sum(name == earlier for earlier, _ in recipe.pieces[:index])
        stage.rng = Random(f"{recipe.seed} {name} {repeats}")
        if known[name].kind != "viewpoint":
            known[name].paint(stage, spot)
    settle(stage)
    across = -unit if "flipped" in recipe.modifiers else unit
    return [Group(stage.nodes(), Matrix(across, 0, 0, -unit, width / 2, top * unit))]
