"""Paints a recipe to fit a box."""

from random import Random

from cardgen.drawing import Group, Matrix, Node
from cardgen.scenery.pieces import pieces
from cardgen.scenery.recipe import Recipe
from cardgen.scenery.stage import Stage

_WIDTH, _HEIGHT = 110, 100
_LIGHTS = ("sun", "moon", "crescent", "light")
_WIDEST = 600


def paint(recipe: Recipe, width: float, height: float, ink: str = "full") -> list[Node]:
    """The middle 110 by 100 units always show; a wider or taller box shows more round them."""
    unit = max(min(width / _WIDTH, height / _HEIGHT), max(width, height) / _WIDEST)
    spare = height / unit - _HEIGHT
    dice = Random(recipe.seed)
    light = dice.uniform(-16, 16), dice.uniform(54, 66)
    for name, spot in recipe.pieces:
        if name in _LIGHTS:
            light = light[0] if spot.x is None else spot.x, light[1] if spot.y is None else spot.y
    stage = Stage(
        recipe.palette,
        right=width / unit / 2 + 1,
        top=_HEIGHT + spare * 0.75 + 1,
        bottom=-spare * 0.25 - 1,
        light=light,
        hairline=1 / unit if ink == "low" else 0,
        twisted="twisted" in recipe.modifiers,
    )
    for index, (name, spot) in enumerate(recipe.pieces):
        # Each piece has its own dice, so changing one leaves the others as they were.
        repeats = sum(name == earlier for earlier, _ in recipe.pieces[:index])
        stage.rng = Random(f"{recipe.seed} {name} {repeats}")
        pieces()[name].paint(stage, spot)
    across = -unit if "flipped" in recipe.modifiers else unit
    return [Group(stage.nodes(), Matrix(across, 0, 0, -unit, width / 2, (stage.top - 1) * unit))]
