"""Corridors, halls and rooms, in one-point perspective."""

from cardgen.scenery import land
from cardgen.scenery.pieces import setting
from cardgen.scenery.shapes import arch, arch_points, box, join, lines, poly
from cardgen.scenery.stage import Layer, Stage

_EYE = 48  # The height of the vanishing point.


def _scale(stage: Stage, depth: float) -> float:
    return (_EYE - stage.ground(depth)) / (_EYE - stage.ground(0))


def _flagstones(stage: Stage) -> None:
    pen = stage.pen(0.5, Layer.GROUND)
    floor = box(0, stage.bottom, stage.right * 2 + 4, stage.horizon - stage.bottom)
    pen.fade(floor, 8, stage.horizon, -0.32, 0.02, 0.42)
    joints, worn = [], []
    for row in range(10):
        near, far = 1.1 * 0.86**row, 1.1 * 0.86 ** (row + 1)
        low, high = _EYE - 35 * near, _EYE - 35 * far
        joints.append([(stage.left, low), (stage.right, low)])
        for column in range(-12, 13):
            x = (column + row % 2 / 2) * 17
            joints.append([(x * near, low), (x * far, high)])
            if pen.rng.random() < 0.25:
                worn.append(poly([*joints[-1], ((x + 17) * far, high), ((x + 17) * near, low)]))
    with pen.inside(floor):
        pen.fill(join(worn), "lit", 0.22)
        pen.line(lines(*joints), 0.3, -0.32, 0.55)


def _archway(stage: Stage, depth: float, width: float, height: float, point: float) -> None:
    """A wall across the way, with an opening ringed by dressed stones."""
    pen, scale, floor = stage.pen(depth), _scale(stage, depth), stage.ground(depth)
    if not depth:
        width, height = width + 2 * (stage.right - 56), height + stage.top - 101
    inner = arch_points(0, floor, width * scale, height * scale, point)
    outer = arch_points(0, floor, (width + 11) * scale, (height + 5.5) * scale, point)
    edge, top = stage.right + 2, stage.top + 40
    wall = poly([(edge, floor), *inner, (-edge, floor), (-edge, top), (edge, top)])
    pen.fade(wall, floor, floor + height * scale, 0.02 * bool(depth), -0.05)
    with pen.inside(wall):
        reach = min(edge, width * scale * 0.8) if depth > 0.3 else edge
        land.masonry(
            pen, -reach, reach, floor, min(stage.top, floor + height * scale * 1.4), 6 * scale
        )
    pen.fill(poly(inner + outer[::-1]), 0.08)
    jambs = [
        [(side * inner[0][0], y), (side * outer[0][0], y)]
        for y in (
            floor + step * 7 * scale for step in range(int((inner[1][1] - floor) / 7 / scale) + 1)
        )
        for side in (-1, 1)
    ]
    pen.line(lines(*map(list, zip(inner, outer)), *jambs, outer), 0.4 * scale, -0.1, 0.8)
    pen.line(lines(inner), 0.7 * scale, 0.3, 0.9)
    imposts = (
        box(side * (width + 5) * scale / 2, inner[1][1] - 2 * scale, 9 * scale, 2.4 * scale)
        for side in (-1, 1)
    )
    pen.solid(join(imposts), 0.08, 0.6 * scale, 0.3)


def _vaults(stage: Stage, width: float, height: float, point: float) -> None:
    stage.light = stage.light[0] * 0.2, 50
    land.sky(stage, 1)
    _flagstones(stage)
    for depth in (0.92, 0.77, 0.6, 0.4, 0.19, 0):
        _archway(stage, depth, width, height, point)
    land.foot(stage, "bare")


def _pillar(stage: Stage, depth: float, x: float) -> None:
    pen, scale = stage.pen(depth), _scale(stage, depth)
    tall = (stage.top - stage.ground(depth)) / scale + 2
    with pen.at(x * scale, stage.ground(depth), scale):
        shaft = box(0, 0, 10, tall) + box(0, -1, 15, 4) + box(0, 3, 12.6, 2.2, 1)
        shaft += poly("-5,66 5,66 8,72 8,74 -8,74 -8,72") + box(0, 63.5, 11.6, 1.4, 0.7)
        pen.solid(shaft, 0, 1.8, 0.22)
        pen.line(lines(*([(u, 7), (u, 62)] for u in (-2.6, 0, 2.6))), 0.4, -0.1, 0.7)


@setting("torchlight")
def corridor(stage: Stage) -> None:
    """Round arches, one behind another."""
    _vaults(stage, 92, 82, 0)


@setting("moonstone")
def cloister(stage: Stage) -> None:
    """Tall, pointed arches."""
    _vaults(stage, 88, 98, 0.6)


@setting("verdigris")
def hall(stage: Stage) -> None:
    """Rows of pillars."""
    stage.light = stage.light[0] * 0.2, 54
    land.sky(stage, 1)
    _flagstones(stage)
    apse = stage.pen(0.95)
    for x, height in ((-15, 24), (0, 36), (15, 24)):
        apse.fill(arch(x, stage.horizon + 6, 9, height, 0.7), "light")
    for depth in (0.88, 0.72, 0.53, 0.3, 0):
        for x in (-150, -98, -47, 47, 98, 150):
            if abs(x) * _scale(stage, depth) < stage.right + 8:
                _pillar(stage, depth, x)
    vault = stage.pen(0.1, Layer.AIR)
    vault.veil(land.whole(stage), 62, max(stage.top, 100), "shade", 0, 0.85)
    land.foot(stage, "bare")


@setting("torchlight")
def chamber(stage: Stage) -> None:
    """A room with a stone wall behind the subject."""
    _flagstones(stage)
    pen, floor = stage.pen(0.46), stage.ground(0.42)
    wall = box(0, floor, stage.right * 2 + 4, stage.top)
    pen.fill(wall)
    with pen.inside(wall):
        pen.glow(stage.light[0] * 0.5, 52, 66, "haze", 1)
        land.masonry(pen, stage.left, stage.right, floor, stage.top, 5)
    pen.fill(box(0, floor - 0.5, stage.right * 2 + 4, 2.4), -0.08)
    point = stage.rng.choice((0, 0.35))
    _archway(stage, 0.16, 100, 87 + point * 20, point)
    _archway(stage, 0, 101, 86 + point * 20, point)
    land.foot(stage, "bare")
