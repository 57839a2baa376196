"""Sky, ridges, ground and the dark foot of the picture, which settings share."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random

from cardgen.drawing import Outline, Point
from cardgen.scenery.pen import Pen
from cardgen.scenery.plants import fern, tuft
from cardgen.scenery.shapes import box, crag, join, lines, poly, roughened
from cardgen.scenery.stage import FOOT, Layer, Stage


def sky(stage: Stage, glow: float = 0.85) -> None:
    pen = stage.pen(1, Layer.SKY)
    if not stage.hairline:
        pen.fade(whole(stage), stage.horizon + 4, max(stage.top, 100), "haze", "sky")
    pen.glow(*stage.light, 62, "light", glow)


def whole(stage: Stage) -> Outline:
    return box(0, stage.bottom, 2 * stage.right, stage.top - stage.bottom)


def wave(rng: Random, height: float, length: float) -> Callable[[float], float]:
    """A smooth, uneven rise and fall."""
    parts = [(rng.uniform(0, math.tau), math.tau / length * k, height / k) for k in (1, 1.9, 3.7)]
    return lambda x: sum(size * math.sin(phase + x * pace) for phase, pace, size in parts) / 1.4


def under(stage: Stage, skyline: list[Point]) -> Outline:
    """All that lies below a line that runs left to right."""
    low = stage.bottom - 2
    return poly([(skyline[0][0], low), *skyline, (skyline[-1][0], low)])


def rolling(stage: Stage, level: float, height: float, length: float = 80) -> list[Point]:
    rise = wave(stage.rng, height, length)
    return [(x, level + rise(x)) for x in range(int(stage.left) - 3, int(stage.right) + 5, 2)]


def mountains(stage: Stage, depth: float, level: float, height: float, snow: bool = False) -> None:
    """A range whose peaks each have a lit and a shaded side."""
    pen, rng = stage.pen(depth, Layer.BACKDROP), stage.rng
    peaks = stage.across(height * 1.7)
    rng.shuffle(peaks)
    for x in peaks:
        tall = height * rng.uniform(0.55, 1.1)
        top, reach = (x, level + tall), tall * rng.uniform(1.3, 1.7) + 14
        left = roughened([(x - reach, level - 14), top], rng, tall * 0.05, 4)
        right = roughened([top, (x + reach, level - 14)], rng, tall * 0.05, 4)
        outline = under(stage, left + right)
        pen.fade(outline, level - 6, level + height, 0.2, -0.04)
        spur = roughened([top, (x + rng.uniform(-6, 6), level - 14)], rng, tall * 0.1, 4)
        sunny = left if stage.light[0] < x else right[::-1]
        pen.veil(poly(sunny + spur), level - 4, top[1], "light", 0, 0.85 if snow else 0.33)


def ground(stage: Stage, swell: float = 1.2, layers: int = 4) -> None:
    for index in range(layers):
        depth = 1 - index / layers
        level = stage.ground(depth)
        pen = stage.pen(depth * 0.72 + 0.1, Layer.GROUND)
        skyline = rolling(stage, level + 1, swell * (1.3 - depth * 0.7))
        pen.fade(under(stage, skyline), level - 9, level + 2, -0.06, 0.04)


def stone(x: float, y: float, size: float, rng: Random) -> Outline:
    corners = ((-1, -0.1), (-0.85, 0.45), (-0.3, 0.85), (0.45, 0.75), (0.9, 0.3), (1.05, -0.1))
    return poly(
        (x + (u + rng.uniform(-0.14, 0.14)) * size, y + v * size * rng.uniform(0.75, 1.15))
        for u, v in corners
    )


def litter(stage: Stage, grass: bool, step: float = 9) -> None:
    """Tufts or stones, smaller with distance."""
    rng = stage.rng
    for depth in (0.75, 0.55, 0.38, 0.2):
        size = 1.15 - depth
        places = [(x, stage.ground(depth) + rng.uniform(-2, 1)) for x in stage.across(step)]
        pen = stage.pen(depth * 0.72 + 0.02, Layer.GROUND)
        if grass:
            pen.fill(join(tuft(x, y, 4.6 * size, rng) for x, y in places))
        else:
            pen.fill(join(stone(x, y, rng.uniform(0.6, 2.4) * size, rng) for x, y in places))


def foot(stage: Stage, cover: str = "grass") -> None:
    """The dark bank in front. `cover` is grass, ferns, rocks or bare."""
    pen, rng = stage.pen(0, Layer.FRAME), stage.rng
    rise = wave(rng, 0.9, 50)

    def level(x: float) -> float:
        return FOOT + 1 + rise(x) + 7 * math.pow(abs(x / stage.right), 2.5)

    outline = under(stage, [(x, level(x)) for x, _ in rolling(stage, 0, 0)])
    if cover in ("grass", "ferns"):
        outline += join(tuft(x, level(x), rng.uniform(2, 5.5), rng) for x in stage.across(3.2))
    for side in (-1, 1):
        x = side * (stage.right - rng.uniform(7, 14))
        if cover == "ferns":
            outline += fern(x, level(x) - 1, rng.uniform(15, 21), rng)
        elif cover == "rocks":
            for step, size in ((6, 11), (-5, 6), (-15, 3), (-26, 1.8)):
                u = x + side * step
                outline += stone(u, level(u) - 1, size * rng.uniform(0.7, 1.2), rng)
    pen.fill(outline)


def rock_face(pen: Pen, edge: list[Point], back: float, rim: float = 2) -> Outline:
    """A wall from the line `edge`, which runs upwards, to x = `back`: faceted and cracked."""
    rng, inward = pen.rng, math.copysign(1, back - edge[0][0])
    broken = roughened(edge, rng, 1.3, 5)
    outline = poly([*broken, (back, edge[-1][1]), (back, edge[0][1])])
    pen.fade(outline, edge[0][1], edge[0][1] + 70, 0.1 if pen.depth > 0.35 else -0.04, 0)
    with pen.inside(outline):
        for (x, y), (u, v) in pairwise(broken[::2]):
            reach = inward * rng.uniform(1.5, 4.5) * rim
            facet = [
                (x - inward * 3, y),
                (u - inward * 3, v),
                (u + reach, v - 2),
                (x + reach / 3, y - 5),
            ]
            pen.fill(poly(facet), "lit", rng.uniform(0.3, 0.75))
        for _ in range(round(abs(back - edge[0][0]) * (edge[-1][1] - edge[0][1]) / 230)):
            x, y = rng.choice(broken)
            x += inward * rng.uniform(3, abs(back - x))
            wide, tall = rng.uniform(3, 9), rng.uniform(9, 26)
            slab = [
                (x, y),
                (x + wide, y + wide * 0.4),
                (x + wide * 0.8, y - tall * 0.6),
                (x + 1, y - tall),
            ]
            pen.fill(crag(slab, rng, 0.6), rng.choice((-0.09, 0.1)), 0.55)
            pen.line(lines(roughened([slab[1], slab[0], slab[3]], rng, 0.5)), 0.3, "dark", 0.55)
    return outline


def masonry(pen: Pen, left: float, right: float, low: float, high: float, course: float) -> None:
    """Joints, and a few stones lighter or darker than the rest. Call it inside a clip."""
    joints, odd = [], []
    for row in range(math.ceil((high - low) / course)):
        y, x = low + row * course, left - pen.vary(0, course * 2)
        joints.append([(left, y), (right, y)])
        while x < right:
            length = course * pen.vary(1.5, 2.6)
            joints.append([(x, y), (x, y + course)])
            if pen.rng.random() < 0.3:
                odd.append(box(x + length / 2, y, length, course))
            x += length
    pen.fill(join(odd[::2]), "lit", 0.25)
    pen.fill(join(odd[1::2]), "dark", 0.25)
    pen.line(lines(*joints), course * 0.06, "dark", 0.5)
