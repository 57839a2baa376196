"""Still lifes: a thing from `art/things.yaml` on a stone slab, lit from the upper left."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from cardgen.basics.folders import ART
from cardgen.drawing import WHITE, Gradient, Group, Matrix, Outline, Shape, paths
from cardgen.drawing.svg_path import parse_path
from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.shapes import blob, curve, join, knots, limb, mirrored, oval, poly
from cardgen.scenery.tones import MATERIALS
from cardgen.sources.yaml_file import read_yaml

_SHAPES: dict[str, Callable[[str], Outline]] = {"blob": blob, "poly": poly, "limb": limb}
_SHAPES |= {"line": curve, "both": lambda half: blob(mirrored(half))}
_SHAPES |= {"oval": lambda numbers: oval(*knots(numbers)[0])}
_GLAZES = {"shine": ("light", 0.5), "shade": ("shade", 0.32)}
_FALLOFF = (0, "light", 0.42), (0.36, "haze", 0.04), (0.5, "mid", 0.1), (1, "shade", 0.68)
_USUAL = {"colour": "red", "metal": "gold", "turn": 0, "sign": (-33, 51, 19)}
_ICONS = ART / "icons" / "common"


@cache
def _options() -> dict[str, Any]:
    signs = sorted(file.stem for file in _ICONS.glob("*.svg"))
    things = read_yaml(ART / "things.yaml").data
    return {"of": things, "colour": MATERIALS, "metal": MATERIALS, "sign": signs}


@subject("hall", depth=0.03, options=_options)
def still_life(pen: Pen, asked: Mapping[str, str]) -> None:
    """One thing on a stone slab. Its brackets take `of`, `colour`, `metal` and `sign`."""
    thing = {**_USUAL, **_options()["of"][asked.get("of", "cup")]}
    parts = _parts(thing["parts"], float(thing["turn"]))
    pen.light = -400, 400  # So far off that every part is lit from the same side.
    pen.glow(-6, 36, 62, "haze", 0.55)
    pen.fade(poly("-47,-4 47,-4 45,-11 -45,-11"), -11, -4, "shade", 0.2)
    pen.fade(top := poly("-48,-4 48,-4 39,8 -39,8"), -4, 8, 0.68, 0.34)
    pen.line([(-48, -4), (48, -4)], 0.5, "haze", 0.9)
    whole = join(outline for _, shape, outline in parts if shape != "line")
    with pen.inside(top):
        pen.fill(paths.transformed(whole, Matrix(1, 0, 0.45, 0.14, 1, -0.6)), "shade", 0.6)
    for material, shape, outline in parts:
        material = asked.get(material) or thing.get(material, material)
        tone, alpha = _GLAZES.get(material) or (MATERIALS[material].mix(pen.color(0.4), 0.14), 1)
        if shape == "line":
            pen.line(outline, 0.7, tone, alpha)
        elif alpha < 1:
            pen.fill(outline, tone, alpha)
        else:
            pen.line(outline, 0.7, "shade", 0.6)
            pen.solid(outline, tone, 0.9)
    if not pen.weight:  # The scene's own light and shade, which tie the thing to its place.
        stops = tuple((at, pen.color(tone).faded(alpha)) for at, tone, alpha in _FALLOFF)
        pen.nodes.append(Shape(whole, Gradient(stops, (-15, 47), (50, 47), radial=True)))
    if "sign" in asked:
        x, y, size = map(float, thing["sign"])
        pen.glow(x, y, size, MATERIALS[asked.get("colour", thing["colour"])], 0.9)
        icon = (_ICONS / f"{asked['sign']}.svg").read_text("utf-8").split(' d="')[1].split('"')[0]
        place = Matrix(size / 100, 0, 0, -size / 100, x - size / 2, y + size / 2)
        fill = WHITE if pen.weight else pen.color("light")
        sign = paths.transformed(parse_path(icon), place)
        pen.nodes.append(Shape(sign, fill, pen.color("shade"), pen.weight or 0.3, even_odd=True))
    pen.nodes = [Group(pen.nodes, Matrix.move(0, 8))]


@cache
def _parts(lines: str, turn: float) -> list[tuple[str, str, Outline]]:
    """Each one's material, kind of shape and outline, turned and scaled to stand on the slab."""
    rows = [line.split(maxsplit=2) for line in lines.splitlines()]
    drawn = [join(map(_SHAPES[shape], points.split(";"))) for _, shape, points in rows]
    box = paths.bounds(paths.transformed(join(drawn), Matrix.turn(turn)))
    fit = Matrix.turn(turn).then(Matrix.move(-box.centre[0], -box.y))
    fit = fit.then(Matrix.scale(min(84 / box.width, 62 / box.height)))
    return [(row[0], row[1], paths.transformed(each, fit)) for row, each in zip(rows, drawn)]
