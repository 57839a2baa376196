"""Caves."""

import math

from cardgen.drawing import Outline
from cardgen.scenery import land
from cardgen.scenery.pieces import setting
from cardgen.scenery.shapes import join, limb, lines, poly, roughened
from cardgen.scenery.stage import Layer, Stage


def dripstone(x: float, y: float, length: float, width: float) -> Outline:
    """A stalagmite, or with a negative length a stalactite."""
    profile = ((0, 1.6), (0.14, 0.95), (0.4, 0.66), (0.55, 0.42), (0.8, 0.26), (1, 0.04))
    return limb([(x, y + length * share, width * girth) for share, girth in profile], 2)


def _hollow(stage: Stage, width: float, height: float, teeth: float, skew: float = 0) -> None:
    """Rings of rock, each opening wider than the one behind."""
    rng = stage.rng
    land.sky(stage)
    land.ground(stage, 1.2)
    drift = stage.light[0] * 0.7
    for depth in (0.84, 0.68, 0.52, 0.36, 0.19, 0):
        pen, floor = stage.pen(depth), stage.ground(depth) - 1
        near = 1 - depth
        half = (width + (stage.right - 56) * near) * (0.3 + 0.72 * near)
        tall = (height + (stage.top - 101) * near) * (0.42 + 0.6 * near)
        swell, rim = land.wave(rng, 0.11, 110), []
        for degrees in range(0, 181, 12):
            angle, reach = math.radians(degrees), 1 + swell(degrees)
            rise = math.sin(angle) ** 0.8 * tall * reach if 0 < degrees < 180 else 0
            spread = math.cos(angle) * half * reach * (1 if rise else 0.72)
            rim.append((drift * depth + spread + skew * (rise - tall / 2), floor + rise))
        rim = roughened(rim, rng, 0.5 + near, 3.5)
        edge, top = stage.right + 30, stage.top + 30
        outline = poly([(edge, floor - 3), *rim, (-edge, floor - 3), (-edge, top), (edge, top)])
        for x, y in rim:
            if y > floor + tall * 0.6 and rng.random() < teeth:
                length = (3 + 17 * rng.random() ** 2) * (0.4 + near * 0.7)
                outline += dripstone(x, y + 2, -length - 2, 1.3 + length * 0.17)
        for side in (-1, 1) * round(teeth * 4):
            length = rng.uniform(5, 22) * (0.4 + near * 0.7)
            x = drift * depth + side * half * rng.uniform(0.62, 0.95)
            outline += dripstone(x, floor, length, 1.6 + length * 0.2)
        pen.solid(outline, 0, 0.5 + near * 0.5, 0.15)
        with pen.inside(outline):
            seams = (
                roughened(
                    [(x * 1.06, y + 2), (x * 1.3 + pen.vary(3), y + pen.vary(4, 12))], rng, 0.9, 3
                )
                for x, y in rim[::3]
            )
            pen.line(lines(*seams), 0.35, -0.12 if depth else 0.08, 0.6)
    land.litter(stage, grass=False, step=7)
    land.foot(stage, "rocks")


@setting("grotto")
def cavern(stage: Stage) -> None:
    """A great cave, hung with stalactites."""
    _hollow(stage, 58, 84, 0.6)


@setting("ochre")
def tunnel(stage: Stage) -> None:
    """A bare, winding bore."""
    _hollow(stage, 51, 80, 0.08)


@setting("amethyst")
def rift(stage: Stage) -> None:
    """A tall, leaning crack."""
    _hollow(stage, 43, 125, 0.25, skew=0.2)


@setting("ochre")
def alcove(stage: Stage) -> None:
    """A lit wall of rock, seen from close by."""
    _hollow(stage, 62, 86, 0.35)
    pen, floor = stage.pen(0.5), stage.ground(0.5)
    wall = poly([(stage.left, stage.top), *land.rolling(stage, floor, 1), (stage.right, stage.top)])
    pen.fill(wall, 0.02)
    with pen.inside(wall):
        pen.glow(0, 52, 64, "haze", 1)
        cracks = (
            roughened([(x, y), (x + pen.vary(8), y - pen.vary(8, 20))], pen.rng)
            for x, y in ((pen.vary(50), pen.vary(40, 95)) for _ in range(14))
        )
        pen.line(lines(*cracks), 0.3, -0.1, 0.4)
    stones = (land.stone(x, floor - 1, pen.vary(1, 4), pen.rng) for x in stage.across(7))
    stage.pen(0.45, Layer.STANDING).fill(join(stones))
