"""Woodland."""

import math

from cardgen.drawing import Outline
from cardgen.scenery import land
from cardgen.scenery.pieces import setting
from cardgen.scenery.plants import bough, conifer, creeper, fern, foliage, frond, spray, trunk
from cardgen.scenery.shapes import curve, join, puff, spike
from cardgen.scenery.stage import Layer, Stage

_DEPTHS = (0.88, 0.7, 0.52, 0.34)


def _places(stage: Stage, depth: float, step: float) -> list[float]:
    """Nearer trees leave a wider gap for the subject."""
    gap = 52 * (0.95 - depth)
    return [x for x in stage.across(step) if abs(x) > gap]


def _framing(stage: Stage) -> list[float]:
    edge = stage.right - 1
    return [-edge + stage.rng.uniform(3, 8), edge - stage.rng.uniform(1, 7)]


def _tree(stage: Stage, x: float, depth: float, width: float, leaves: float) -> Outline:
    rng, y = stage.rng, stage.ground(depth)
    outline, spine = trunk(x, y, stage.top - y + 6, width, rng, stage.twisted)
    crook = 48 if stage.twisted else 22
    for index, (u, v, thick) in enumerate(spine[6:10] if depth < 0.8 else spine[6:8]):
        inward = (x < 0) != (index % 3 == 1)
        angle = rng.uniform(22, 55) if inward else rng.uniform(125, 158)
        length = rng.uniform(20, 32) * (1.15 - depth * 0.7)
        forks = 1 if depth > 0.45 or leaves else 2
        branch, tips = bough(u, v, length, angle, min(thick * 0.55, 4), rng, forks, crook)
        outline += branch
        for tip in tips if depth < 0.6 else ():
            if tip[1] > 72 and rng.random() < leaves * 0.5:
                outline += spray(*tip, rng, 3.6 - depth * 2)
    return outline


def _canopy(stage: Stage, depth: float, drop: float) -> Outline:
    rng, masses = stage.rng, []
    for x in stage.across(13):
        y = stage.top - drop * (0.25 + abs(x / stage.right) ** 1.6) + rng.uniform(-3, 3)
        mass = foliage if depth < 0.6 else puff
        masses.append(mass(x, y, rng.uniform(8, 12), rng.uniform(4, 6), rng, 3.4 - depth * 1.6))
        masses.append(puff(x, (y + stage.top) / 2 + 3, 13, (stage.top - y) / 2 + 2, rng, 6))
    return join(masses)


def _wood(stage: Stage, girth: float, step: float, leaves: float, moss: bool = False) -> None:
    rng = stage.rng
    land.sky(stage)
    land.ground(stage)
    for depth in (*_DEPTHS, 0):
        pen, y = stage.pen(depth), stage.ground(depth)
        places = _places(stage, depth, step * (1.7 - depth)) if depth else _framing(stage)
        width = girth * (1.12 - depth)
        places = [x + math.copysign(max(width - 8, 0) * 0.5, x) for x in places]
        wood = join(_tree(stage, x, depth, width * rng.uniform(0.7, 1.25), leaves) for x in places)
        if leaves:
            wood += _canopy(stage, depth, leaves * (9 + depth * 24))
            for x in places if depth else ():
                wood += puff(x + pen.vary(6), y + 0.6, 8 - depth * 4, 3.2 - depth * 1.5, rng, 2)
        if moss and depth < 0.6:
            strands = _places(stage, depth + 0.25, 8)
            wood += join(creeper(x, stage.top - 6, pen.vary(14, 42), rng) for x in strands)
        if depth:
            pen.fade(wood, y, y + 42, 0.07, -0.03)
            continue
        pen.fill(wood)
        with pen.inside(wood):
            for x in places:
                grain = (
                    curve(
                        [
                            (x + pen.vary(width * 0.12) + offset * width, v + step * 7)
                            for step in range(4)
                        ]
                    )
                    for offset, v in ((pen.vary(0.5), pen.vary(14, 70)) for _ in range(9))
                )
                pen.line(join(grain), 0.35, 0.13, 0.8)
    land.litter(stage, grass=True)


@setting("moss")
def forest(stage: Stage) -> None:
    """Broadleaf trees under a broken canopy."""
    _wood(stage, 7.5, 13, 1)
    land.foot(stage, "ferns")


@setting("amber")
def giants(stage: Stage) -> None:
    """Trunks as wide as houses."""
    _wood(stage, 21, 27, 0.35)
    land.foot(stage, "ferns")


@setting("ash")
def deadwood(stage: Stage) -> None:
    """Bare trees."""
    _wood(stage, 6, 16, 0)
    land.foot(stage)


@setting("midnight")
def deepwood(stage: Stage) -> None:
    """A closed canopy that hangs low."""
    _wood(stage, 9, 11, 1.7)
    land.foot(stage, "ferns")


@setting("bog")
def swamp(stage: Stage) -> None:
    """Trees hung with creepers."""
    _wood(stage, 7, 17, 0.6, moss=True)
    land.foot(stage)


@setting("emerald")
def jungle(stage: Stage) -> None:
    """Creepers and great fronds."""
    _wood(stage, 6, 15, 1, moss=True)
    for depth in (0.5, 0.3):
        ferns = (
            fern(x, stage.ground(depth), 24, stage.rng) for x in _places(stage, depth - 0.1, 20)
        )
        stage.pen(depth).fill(join(ferns))
    fronds = (
        frond(side * stage.right, y, 30, 90 + side * 55, 90) for side in (-1, 1) for y in (22, 66)
    )
    stage.pen(0, Layer.FRAME).fill(join(fronds))
    land.foot(stage, "ferns")


@setting("dusk")
def pines(stage: Stage) -> None:
    """Conifers below mountains."""
    rng = stage.rng
    land.sky(stage)
    land.mountains(stage, 0.86, 44, 22)
    land.ground(stage, 2)
    for depth in (0.76, 0.6, 0.44, 0.3, 0):
        y, height = stage.ground(depth), 16 + 78 * (0.78 - depth) ** 1.3 * 1.5
        places = (
            _places(stage, depth + 0.2 * (depth > 0.7), height * 0.2) if depth else _framing(stage)
        )
        trees = join(conifer(x, y, height * rng.uniform(0.7, 1.1), rng) for x in places)
        stage.pen(depth).fade(trees, y, y + height * 0.6, 0.1 * bool(depth), 0)
    land.litter(stage, grass=True)
    land.foot(stage)


@setting("spring")
def glade(stage: Stage) -> None:
    """A clearing under open sky."""
    rng = stage.rng
    land.sky(stage)
    for depth, height in ((0.88, 17.0), (0.74, 9.0)):
        crowns = join(
            puff(
                x,
                stage.horizon + rng.uniform(0.2, 0.7) * height + abs(x) * 0.14,
                9,
                height * 0.8,
                rng,
            )
            for x in stage.across(9)
        )
        crowns += land.under(stage, land.rolling(stage, stage.horizon + 5, 1))
        stage.pen(depth, Layer.BACKDROP).fade(crowns, stage.horizon, stage.horizon + 20, 0.08, 0)
    land.ground(stage)
    for depth in (0.5, 0):
        wood: Outline = ()
        y = stage.ground(depth)
        for x in _places(stage, 0.22, 20) if depth else _framing(stage):
            height = rng.uniform(30, 44) if depth else stage.top - y - 4
            stem, spine = trunk(x, y, height, 2.4 if depth else 6, rng, stage.twisted)
            wood += stem
            for index, (u, v, thick) in enumerate(spine[7:]):
                angle = 90 + (-1) ** index * rng.uniform(25, 60)
                branch, tips = bough(u, v, 11 if depth else 20, angle, thick * 0.7, rng, 1)
                wood += branch + join(foliage(*tip, 5.5, 3, rng, 3 - depth * 1.6) for tip in tips)
        stage.pen(depth).fade(wood, y, y + 30, 0.08 * bool(depth), 0)
    land.litter(stage, grass=True, step=6)
    land.foot(stage)


@setting("bog")
def thicket(stage: Stage) -> None:
    """Thin trees choked with undergrowth."""
    _wood(stage, 4.5, 10, 0.8)
    rng = stage.rng
    for depth in (0.66, 0.48, 0.3, 0.12):
        y, brush = stage.ground(depth), []
        for x in _places(stage, min(depth + 0.35, 0.95), 10):
            height = 7 + abs(x) * 0.3 * rng.uniform(0.6, 1.2)
            brush.append(foliage(x, y + height * 0.4, 8, height * 0.55, rng, 3.6 - depth * 2))
            brush.append(bough(x, y, height * 2, rng.uniform(55, 125), 1, rng, 1, 40)[0])
            brush.append(spike(x, y, height * 1.5, rng.uniform(70, 110), 0.8))
        stage.pen(depth).fade(join(brush), y, y + 16, 0.07, -0.02)
    land.foot(stage, "ferns")
