"""Doors, stairs and windows."""

from cardgen.drawing import Point
from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.props import chain, planks, runes, skull, stonework, torch
from cardgen.scenery.shapes import (
    arch,
    arch_points,
    box,
    join,
    leaf,
    limb,
    lines,
    oval,
    polar,
    poly,
    spike,
)


def _surround(pen: Pen, width: float, height: float) -> None:
    """Dressed stones round an opening at the origin."""
    inner, outer = arch_points(0, 0, width, height), arch_points(0, 0, width + 9, height + 4.6)
    pen.solid(poly(inner + outer[::-1]), 0.24, 0.6)
    jambs = (
        [(side * width / 2, y), (side * (width / 2 + 4.5), y)]
        for side in (-1, 1)
        for y in range(5, int(inner[1][1]), 5)
    )
    pen.line(lines(*map(list, zip(inner[1::2], outer[1::2])), *jambs), 0.35, "dark", 0.8)


def _leaf_door(pen: Pen, width: float, height: float) -> None:
    planks(pen, arch(0, 0, width, height), width / 6, 0.06)
    for y in (height * 0.18, height * 0.6):
        pen.fill(box(0, y, width, 2.2), "dark")
        pen.fill(join(oval(width * step / 7, y + 1.1, 0.45) for step in range(-3, 4)), "pale")


@subject("chamber")
def door(pen: Pen) -> None:
    """A studded door, chained and padlocked."""
    _leaf_door(pen, 36, 54)
    _surround(pen, 36, 54)
    chain(pen, (-20, 36), (20, 15), 2, 26)
    chain(pen, (20, 36), (-20, 15), 2, 26)
    pen.line(arch(0, 21, 3.6, 5), 0.8, "lit")
    pen.glow(0, 19, 14, "accent", 0.7)
    pen.solid(poly("-3.4,23 3.4,23 4,18 0,14 -4,18"), "iron", 0.4)
    pen.fill(oval(0, 20, 0.7) + limb("0,20,0.5 0,14,0.6 0,9,0"), "magic")
    torch(pen, -31, 32)
    torch(pen, 31, 32)


@subject("chamber")
def three_doors(pen: Pen) -> None:
    """One shut, one bright, one dark."""
    for x, size in ((-28, 0.82), (28, 0.82), (0, 1)):
        with pen.at(x, 2.6, size):
            if x < 0:
                _leaf_door(pen, 19, 38)
            else:
                pen.fade(
                    arch(0, 0, 19, 38), 0, 38, *(("dark", "shade") if x else ("light", "accent"))
                )
            _surround(pen, 19, 38)
            pen.line(runes(0, 45, 1, 6, pen), 0.8, "dark")
    pen.veil(poly("-9.5,2.6 9.5,2.6 19,-9 -19,-9"), -9, 2.6, "light", 0, 0.8)
    pen.fill(leaf(29, 20, 2.6, 20) + leaf(27, 20, 2.6, 160), "accent")


@subject("corridor")
def portcullis(pen: Pen) -> None:
    """A spiked grate, nearly shut."""
    bars = join(box(x, 7, 2, 90) + spike(x, 7.2, 7, -90, 3) for x in range(-48, 49, 8))
    pen.solid(bars + join(box(0, y, 110, 1.8) for y in range(12, 90, 10)), "dark", 0.5)
    pen.fill(
        join(oval(x, y + 0.9, 0.55) for x in range(-48, 49, 8) for y in range(12, 90, 10)), "pale"
    )
    skull(pen, 20, -3, 7, -20)


@subject("chamber")
def cells(pen: Pen) -> None:
    """Barred cells, and a hanging cage."""
    for x in (-22, 22):
        with pen.at(x, 3):
            pen.fade(arch(0, 0, 24, 36), 0, 36, "body", "shade")
            if x < 0:
                pen.fill(leaf(0, 17, 3, 20) + leaf(-2, 17, 3, 160), "accent")
            with pen.inside(arch(0, 0, 24, 36)):
                pen.line(
                    lines(
                        *([(u, 0), (u, 36)] for u in range(-9, 10, 3)), "-12,8 12,8", "-12,23 12,23"
                    ),
                    0.8,
                    "pale",
                )
            _surround(pen, 24, 36)
    chain(pen, (0, 76), (0, 54))
    skull(pen, 1, 34, 7, 15)
    pen.line(
        join(arch(0, 33, wide, 21) for wide in (16, 10, 3.6)) + lines("-8,43 8,43"), 0.7, "dark"
    )
    pen.fill(box(0, 32, 18, 2), "dark")


@subject("corridor")
def stairs(pen: Pen) -> None:
    """A long flight that climbs to the light."""
    steps, y = [], -7.0
    for step in range(17):
        scale = 0.92**step
        steps.append((y, scale, step / 17))
        y += 4.6 * scale
    pen.glow(0, y + 6, 26, "light", 0.9)
    for y, scale, far in steps[::-1]:
        pen.fade(
            box(0, y, 72 * scale, 4.7 * scale),
            y,
            y + 4.6 * scale,
            far * 0.4 + 0.08,
            far * 0.4 - 0.06,
        )
        pen.fill(box(0, y + 3.7 * scale, 73 * scale, scale), "pale")
    for side in (-1, 1):
        pen.solid(
            poly(
                [
                    (side * 36, -8),
                    (side * 35, 8),
                    (side * 10, 42),
                    (side * 12, 42),
                    (side * 46, 10),
                    (side * 46, -8),
                ]
            ),
            0.02,
        )
        pen.solid(box(side * 35, -8, 8, 22) + oval(side * 35, 17, 3.6), 0.02)


@subject("chamber", shadow=22, made_of="grey")
def spiral_stair(pen: Pen) -> None:
    """Steps that wind round a newel."""

    def rim(step: int, rise: float) -> Point:
        x, far = polar(0, 0, 25, step * 22.5 - 135)
        return x, rise + far * 0.2 + 3

    def tread(step: int, tone: float) -> None:
        y = step * 2.9
        (x, low), (u, high) = rim(step, y), rim(step + 1, y)
        pen.fill(poly([(0, y + 3), (x, low), (x, low - 3.4), (0, y - 0.4)]), tone - 0.16)
        pen.fill(poly([(0, y + 3), (x, low), (u, high)]), tone + 0.5)
        pen.solid(poly([(x, low), (u, high), (u, high - 4.4), (x, low - 5.6)]), tone, 0.4)
        pen.line(lines([(x, low), (x, low + 10)]), 0.5, "black")
        pen.line(lines([(x, low + 10), (u, high + 12.9)]), 1, "gold")

    in_front = [step for step in range(30) if (step + 2) % 16 < 8]
    for step in (step for step in range(30) if step not in in_front):
        tread(step, -0.08)
    stonework(pen, box(0, -1, 8, 96), 3)
    for step in in_front:
        tread(step, 0.1)


@subject("chamber moonstone")
def rose_window(pen: Pen) -> None:
    """Stained glass, and the light that it throws."""
    pen.solid(oval(0, 41, 25), 0.2)
    pen.fill(oval(0, 41, 22), "dark")
    for step in range(12):
        way = step * 30
        pen.fill(leaf(*polar(0, 41, 6, way), 15.4, way, 0.24), "accent" if step % 2 else "light")
        pen.fill(leaf(*polar(0, 41, 9, way), 8, way, 0.16), "fire" if step % 2 else "water")
        pen.fill(oval(*polar(0, 41, 19, way + 15), 1.9), "water")
    pen.fill(oval(0, 41, 4.8), "accent")
    pen.fill(join(oval(*polar(0, 41, 2, way), 1.4) for way in (0, 90, 180, 270)), "light")
    pen.veil(poly("-20,36 20,36 34,-3 -34,-3"), -3, 36, "light", 0.3, 0.16, 0)
    for x in range(-24, 25, 8):
        pen.fill(oval(x, -2 + pen.vary(1.6), 4, 1), "accent" if x % 16 else "light", 0.6)


@subject("chamber arcane")
def rune_seal(pen: Pen) -> None:
    """A round door, ringed with burning letters."""
    pen.solid(oval(0, 31, 31), 0.16)
    pen.solid(oval(0, 31, 27), -0.04)
    pen.glow(0, 31, 32, "accent", 0.5)
    triangles = (
        poly([polar(0, 31, 17 / (1 + inner), way + 180 * inner) for way in (90, 210, 330)])
        for inner in (0, 1)
    )
    pen.line(oval(0, 31, 25.4) + oval(0, 31, 17) + join(triangles), 0.6, "accent")
    for way in range(0, 360, 20):
        with pen.at(*polar(0, 31, 19, way), turn=way - 90):
            pen.line(runes(0, 0, 1, 4.4, pen), 0.55, "light")
    pen.spark(0, 31, 2.2)


@subject("corridor verdigris flood")
def drain(pen: Pen) -> None:
    """Two outfalls that pour into a channel."""
    for _ in pen.both_sides():
        pen.solid(poly("22,-9 12,15 16,15 60,-2 60,-9"), 0.04)
        pen.solid(box(42, 24, 30, 15, 1) + oval(27, 31.5, 5, 9.6), 0.1)
        pen.fill(oval(26.6, 31.5, 3.2, 7), "shade")
        pen.fade(limb("27,28,5 19,25,5 13,14,6 11,0,8"), 0, 30, "light", "water")
        pen.line("25,28 18,23 13,10 12,2", 0.4, "light")
        pen.line(oval(11, 0, 9, 1.8) + oval(11, 0, 13, 2.8), 0.35, "light")
    with pen.inside(arch(0, 15, 30, 34)):
        pen.line(lines(*([(x, 15), (x, 50)] for x in range(-14, 15, 4))), 0.7, 0.36)


@subject("corridor")
def torches(pen: Pen) -> None:
    """Torches down both walls."""
    for x, y, size in ((14, 30, 0.55), (22, 32, 0.9), (33, 34, 1.6)):
        torch(pen, -x, y, size)
        torch(pen, x, y, size)


@subject("hall crimson")
def banners(pen: Pen) -> None:
    """Long banners down both sides of a hall."""
    pen.fade(poly("-17,-9 -4,17 4,17 17,-9"), -9, 17, "dark", "dim")
    for x, y, size in ((10, 47, 0.42), (18, 55, 0.68), (32, 68, 1.1)):
        for side in (-1, 1):
            with pen.at(side * x, y, size):
                cloth = "-7,0 7,0 7.6,-44 5,-37 3,-41 1,-33 -1,-39 -4,-35 -6.6,-46"
                pen.fade(poly(cloth), -46, 0, "accent", "dim", "dark")
                pen.fill(leaf(-4, 0, 44, 268, 0.03) + leaf(4, -8, 34, 272, 0.04), "dark", 0.4)
                pen.fill(
                    poly(
                        "-3,-24 -2.4,-15 -3.6,-15 -3.6,-11 -2,-11 -2,-12.6 -0.8,-12.6 -0.8,-11 "
                        "0.8,-11 0.8,-12.6 2,-12.6 2,-11 3.6,-11 3.6,-15 2.4,-15 3,-24"
                    )
                    + box(0, -0.6, 19, 1.4, 0.7),
                    "dark",
                )
