"""Sets subjects on the ground: shadows and grass on land, waterlines and reflections in water."""

import math
from itertools import pairwise

from cardgen.drawing import Color, Group, Matrix, Node, Outline, Shape, paths
from cardgen.scenery.pen import Form
from cardgen.scenery.plants import tuft
from cardgen.scenery.shapes import blob, box, join, leaf, limb, oval
from cardgen.scenery.stage import Footing, Layer, Stage
from cardgen.scenery.stonework import boulder

_SMALLEST_FORM = 3


def settle(stage: Stage) -> None:
    for footing in stage.footings:
        under = (water for water in stage.waters if _holds(water, footing.x, footing.y))
        water = next(under, None)
        if water and stage.flood_depth:
            _in_waves(stage, footing)
        elif water:
            _in_water(stage, footing, water)
        elif footing.reach and not footing.lifted:
            _on_land(stage, footing)


def _holds(outline: Outline, x: float, y: float) -> bool:
    corners = [segment[-2:] for segment in outline if segment]
    crossings = (
        (b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b)
        for (a, b), (c, d) in pairwise([*corners, corners[0]])
    )
    return sum(crossings) % 2 == 1


def _copies(forms: list[Form], color: Color | None = None) -> list[Node]:
    def shows(form: Form) -> bool:
        area = paths.bounds(form.outline)
        return max(area.width, area.height) * form.matrix.zoom > _SMALLEST_FORM

    return [Group([Shape(f.outline, color or f.color)], f.matrix) for f in forms if shows(f)]


def _on_land(stage: Stage, footing: Footing) -> None:
    pen, x, y, reach = footing[:4]
    ground = stage.pen(0.04, Layer.FLAT)
    if stage.hairline:
        ground.line([(x - reach * 1.2, y - 0.4), (x, y - 0.7), (x + reach * 1.2, y - 0.4)])
    elif stage.cover != "air":
        # The light is behind the subject, so its shadow falls towards the viewer.
        offset = (x - stage.light[0]) / 40
        slant = math.copysign(min(0.45 + abs(offset), 1.2), offset)
        flattened = Matrix(1, 0, slant, -0.24, -slant * y, y * 1.24)
        ground.nodes.append(Group(_copies(pen.forms, ground.color(0)), flattened, opacity=0.42))
        if not footing.is_person:  # It would lie between the feet.
            ground.fill(oval(x, y - 0.1, reach * 0.85, 0.5 + reach * 0.035), "body", 0.5)
    places = [x + pen.vary(reach) for _ in range(2 + round(reach / 4))]
    tone = stage.palette.at(pen.depth * 0.6 + 0.06)
    size = min(1 + reach / 7, 4)
    if stage.cover == "grass":
        pen.fill(join(tuft(u, y - 0.8, size * pen.vary(0.7, 1.3), pen.rng) for u in places), tone)
    elif stage.cover == "stones" and not footing.is_person:
        with pen.made_of(""):
            for u in places[::2]:
                boulder(pen, u, y - pen.vary(1, 2.4), size * pen.vary(0.3, 0.7))
    elif stage.cover == "drifts" and reach > 10:
        heaps = (blob([(u - 9, y - 1.2), (u, y + 0.9), (u + 11, y - 1.2)]) for u in places[::2])
        pen.fill(join(heaps), stage.palette.at(0.52))


def _in_waves(stage: Stage, footing: Footing) -> None:
    """Sinks a subject, and breaks a wave of its own against it."""
    pen, x, y, reach, draught = footing[:5]
    if draught:
        draught = max(draught * (1.6 if footing.is_person else 1), stage.flood_depth)
    level = stage.ground(pen.depth) + stage.flood_depth * 0.5
    sunk = Group(pen.nodes, Matrix.move(0, min(level - y - draught, 0)))
    pen.nodes = [Group([sunk], clip=box(0, level - 1, 2 * stage.right + 800, 800))]
    reach = reach * 1.25 + 5
    heights = (-2.4, -0.4, 0.9, 0, 1.1, 0.1, 0.8, -0.4, -2.4)
    crest = [(x + reach * (step / 4 - 1), level + up) for step, up in enumerate(heights)]
    water = pen.color("water").mix(stage.palette.at(pen.depth + 0.2), 0.35)
    wave = blob([*crest, (x, level - 4)])
    pen.fade(wave, level - 5, level + 1, water.mix(stage.palette.at(pen.depth), 0.55), water)
    pen.fill(limb([(u, v, max(v - level + 0.9, 0) * 0.7) for u, v in crest], 3), "light", 0.9)


def _in_water(stage: Stage, footing: Footing, water: Outline) -> None:
    pen, x, y, reach, draught = footing[:5]
    level, wide = y + draught, 2 * stage.right + 800
    if draught:
        pen.nodes = [Group(pen.nodes, clip=box(0, level, wide, 800))]
    surface = stage.pen(0.04, Layer.FLAT)
    with surface.inside(water):
        if not stage.hairline:
            with surface.inside(box(0, level - 60, wide, 60)):
                mirrored = Matrix(1, 0, 0, -0.75, 0, level * 1.75)
                surface.nodes.append(Group(_copies(pen.forms), mirrored, opacity=0.5))
        reach = max(reach, 6)
        breaks = (
            leaf(x - reach * pen.vary(0.4, 1.6), level - drop, reach * pen.vary(1, 2.2), 0, 0.012)
            for drop in (1.6, 3, 4.8, 7, 9.4)
        )
        surface.fill(join(breaks), "water", 0.9)
        surface.line(oval(x, level, reach * 1.15, reach * 0.1), 0.3, "light", 0.6)
    if draught:
        laps = (
            leaf(
                x + reach * (share - 0.3),
                level + pen.vary(0.15),
                reach * 0.62,
                0,
                0.6 / (reach + 6),
            )
            for share in (-0.6, 0, 0.6)
        )
        pen.fill(join(laps), "light")
