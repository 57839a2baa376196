"""Corridors, halls and rooms."""

from cardgen.scenery import land
from cardgen.scenery.pieces import setting
from cardgen.scenery.shapes import arch, arch_points, box, join, lines, poly
from cardgen.scenery.stage import Layer, Stage
from cardgen.scenery.stonework import boulder, masonry


def _eye(stage: Stage) -> float:
    """The height of the vanishing point."""
    return stage.nearest + (stage.horizon - stage.nearest) * 1.4


def _scale(depth: float) -> float:
    return 1 - depth / 1.4


def _axis(stage: Stage, scale: float) -> float:
    """Where the middle of the way appears, at the distance where things have this scale."""
    return stage.centre * (1.45 - 1.3 * scale)


def _flagstones(stage: Stage) -> None:
    pen, eye = stage.pen(0.5, Layer.GROUND), _eye(stage)
    floor = land.band(stage, stage.bottom, stage.horizon)
    pool = _axis(stage, 0.4), stage.horizon
    pen.radiate(floor, pool, 76, 0.46, 0.14, -0.12, -0.3, squash=(stage.horizon - 4) / 70)
    joints, worn, drop = [], [], eye - stage.nearest
    for row in range(-2, 10):
        near, far = 1.1 * 0.86**row, 1.1 * 0.86 ** (row + 1)
        low, high = eye - drop * near, eye - drop * far
        joints.append([(stage.left, low), (stage.right, low)])
        columns = min(int(stage.right / 17 / far) + 3, 14)
        for column in range(-columns, columns):
            x = (column + row % 2 / 2) * 17
            (a, b), (c, d) = (
                (u * near + _axis(stage, near), u * far + _axis(stage, far)) for u in (x, x + 17)
            )
            joints.append([(a, low), (b, high)])
            if pen.rng.random() < 0.36:
                worn.append(poly([(a, low), (b, high), (d, high), (c, low)]))
    with pen.inside(floor):
        pen.fill(join(worn[::2]), "pale", 0.16)
        pen.fill(join(worn[1::2]), "dark", 0.16)
        pen.line(lines(*joints), 0.3, -0.32, 0.55)


def _archway(stage: Stage, depth: float, width: float, height: float, point: float) -> None:
    """A thick wall across the way, with an opening ringed by dressed stones."""
    pen, scale, floor = stage.pen(depth), _scale(depth), stage.ground(depth)
    if not depth:
        width, height = width + 2 * (stage.right - 52), height + stage.top - 96
    x, behind = _axis(stage, scale), _scale(depth + 0.07)
    inner = arch_points(x, floor, width * scale, height * scale, point)
    outer = arch_points(x, floor, (width + 11) * scale, (height + 5.5) * scale, point)
    back = arch_points(
        _axis(stage, behind), stage.ground(depth + 0.07), width * behind, height * behind, point
    )
    pen.fade(poly(inner + back[::-1]), floor, floor + height * scale, 0.26, 0.12)
    pen.line(lines(*map(list, zip(inner, back))), 0.3 * scale, -0.04, 0.6)
    edge, top = stage.right + width, stage.top + 40
    wall = poly([(edge, floor), *inner, (-edge, floor), (-edge, top), (edge, top)])
    pen.fade(wall, floor, floor + height * scale, 0.03, -0.06)
    with pen.inside(wall):
        reach = width * scale * 0.8 if depth > 0.3 else edge
        high = min(stage.top, floor + height * scale * 1.4)
        left, right = max(x - reach, stage.left), min(x + reach, stage.right)
        masonry(pen, left, right, floor, high, 6 * scale)
    pen.fill(poly(inner + outer[::-1]), 0.07)
    courses = range(int((inner[1][1] - floor) / 7 / scale) + 1)
    jambs = [
        [(inner[end][0], floor + step * 7 * scale), (outer[end][0], floor + step * 7 * scale)]
        for step in courses
        for end in (0, -1)
    ]
    pen.line(lines(*map(list, zip(inner, outer)), *jambs, outer), 0.4 * scale, -0.1, 0.8)
    for side in (-1, 1):
        u = x + side * (width + 4) * scale / 2
        pen.fill(box(u, inner[1][1] - 2 * scale, 9 * scale, 2.4 * scale), 0.16)
        pen.fill(box(u, floor - 0.4, 9 * scale, 4 * scale), 0.1)
        if 0 < depth < 0.7:
            boulder(pen, u - side * pen.vary(4, 9) * scale, floor - 1, pen.vary(1, 2.6) * scale)


def _vaults(stage: Stage, width: float, height: float, point: float) -> None:
    stage.light = _axis(stage, 0.3) + (stage.light[0] - stage.centre) * 0.2, _eye(stage) + 2
    land.sky(stage, open_air=False)
    _flagstones(stage)
    for depth in (0.92, 0.78, 0.62, 0.46, 0.29, 0)[: 6 if stage.framed else 5]:
        _archway(stage, depth, width, height, point)
    land.foot(stage, "bare")


def _pillar(stage: Stage, depth: float, x: float) -> None:
    pen, scale = stage.pen(depth), _scale(depth)
    tall = (stage.top - stage.ground(depth)) / scale + 2
    with pen.at(x, stage.ground(depth), scale):
        shaft = box(0, 0, 10, tall) + box(0, -1, 15, 4) + box(0, 3, 12.6, 2.2, 1)
        shaft += poly("-5,66 5,66 8,72 8,74 -8,74 -8,72") + box(0, 63.5, 11.6, 1.4, 0.7)
        pen.fill(shaft)
        side = pen.lit_side
        pen.fill(box(side * 3.6, 5, 2.8, 58) + box(side * 3.6, 74, 2.8, tall), 0.2, 0.9)
        pen.fill(box(side * 0.9, 5, 2.6, 58) + box(0, 72, 16, 2) + box(0, 2, 15, 1), 0.09, 0.9)
        pen.line(lines(*([(u, 7), (u, 62)] for u in (-2.6, 0, 2.6))), 0.4, -0.1, 0.7)


@setting("torchlight")
def corridor(stage: Stage) -> None:
    """Round arches, one behind another."""
    _vaults(stage, 100, 86, 0)


@setting("moonstone")
def cloister(stage: Stage) -> None:
    """Tall, pointed arches."""
    _vaults(stage, 98, 102, 0.6)


@setting("verdigris")
def hall(stage: Stage) -> None:
    """Rows of pillars."""
    far = _axis(stage, 0.3)
    stage.light = far + (stage.light[0] - stage.centre) * 0.2, _eye(stage) + 6
    land.sky(stage, open_air=False)
    _flagstones(stage)
    apse = stage.pen(0.95)
    for x, height in ((-15, 24), (0, 36), (15, 24)):
        apse.fill(arch(far + x, stage.horizon + 6, 9, height, 0.7), "light")
    for depth in (0.88, 0.72, 0.53, 0.3, 0.06)[: 5 if stage.framed else 4]:
        scale = _scale(depth)
        for row in (-200, -150, -98, -49, 49, 98, 150, 200):
            place = row * scale + _axis(stage, scale)
            if abs(place) < stage.right + 8:
                _pillar(stage, depth, place)
    vault = stage.pen(0.1, Layer.AIR)
    vault.veil(land.band(stage, 70, stage.top), 70, max(stage.top, 100), "shade", 0, 0.8)
    land.foot(stage, "bare")


@setting("torchlight")
def chamber(stage: Stage) -> None:
    """A room with a stone wall behind the subject."""
    land.face_wall(stage)
    aside, stage.centre = stage.centre, 0
    _flagstones(stage)
    pen, floor = stage.pen(0.46), stage.ground(0.42)
    wall = land.band(stage, floor, stage.top)
    pen.radiate(wall, (stage.light[0] * 0.4, 44), 74, 0.62, 0.42, 0.08, -0.34)
    with pen.inside(wall):
        masonry(pen, stage.left, stage.right, floor, stage.top, 5.5)
    # A slanting shaft of light from somewhere above.
    x, slant = stage.light[0] * 0.4, 46 if aside > 0 else -46
    shaft = [(x - 34, floor), (x + 34, floor), (x + slant + 8, 110), (x + slant - 8, 110)]
    pen.veil(poly(shaft), floor, 110, "haze", 0.4, 0.3, 0.5)
    pen.fill(land.band(stage, floor - 0.5, floor + 2), -0.1)
    point = stage.rng.choice((0, 0.35))
    if aside or not stage.framed:
        for x in range(-47 - 94 * 3, 400, 94):
            if abs(x) < stage.right + 8:
                _pillar(stage, 0.36, x)
    else:
        _archway(stage, 0.29, 124, 98 + point * 20, point)
    stage.centre = aside
    land.foot(stage, "bare")


@setting("dusk")
def backdrop(stage: Stage) -> None:
    """Only a glow and a floor, for a portrait."""
    if stage.hairline:
        stage.pen(0.5, Layer.GROUND).line(land.rolling(stage, stage.ground(0.5), 0.6))
    else:
        stage.pen(1, Layer.SKY).radiate(land.whole(stage), (0, 62), 90, "haze", -0.3, -0.65)
        floor = land.band(stage, stage.bottom, stage.ground(0.5))
        stage.pen(0.4, Layer.GROUND).fade(floor, 10, stage.ground(0.5), -0.2, 0.08)
        land.foot(stage, "bare")
