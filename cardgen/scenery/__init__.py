"""The seeded landscape painter: a recipe in, vector drawing out."""

from cardgen.scenery.painter import paint
from cardgen.scenery.recipe import Recipe, read_recipe

__all__ = ["Recipe", "paint", "read_recipe"]
