"""Traps and treacherous ground."""

from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.plants import bough
from cardgen.scenery.props import figure, rubble, skull, torch
from cardgen.scenery.shapes import (
    blob,
    box,
    crag,
    curve,
    join,
    leaf,
    limb,
    limbs,
    lines,
    oval,
    polar,
    poly,
    puff,
    roughened,
    spike,
)


@subject("corridor")
def spike_pit(pen: Pen) -> None:
    """A trapdoor that has dropped open."""
    pen.fade(poly("-38,-7 -23,12 23,12 38,-7"), -2, 13, "shade", "dark", 0.12)
    pen.line(poly("-38,-7 -23,12 23,12 38,-7"), 0.8, "pale")
    for y, tall, step, tone in ((1, 17, 7, 0.16), (-7, 21, 9, 0.34)):
        pen.solid(
            join(
                spike(x * step, y, tall * pen.vary(0.85, 1.2), 90 + pen.vary(5), 3.6)
                for x in range(-3, 4)
            ),
            tone,
            0.9,
        )
    skull(pen, 9, 1, 8, 24)
    figure(pen, -6, 22, 28, "flail", turn=-32)


@subject("corridor")
def blades(pen: Pen) -> None:
    """Axes that swing from the vault."""
    for y, size, turn, tone in ((58, 0.5, -20, 0.34), (68, 0.76, 24, 0.2), (80, 1.1, -11, 0.04)):
        with pen.at(0, y, size, turn):
            pen.solid(box(0, -54, 2, 56) + oval(0, -50, 3), tone, 0.5)
            pen.solid(blob("-21,-46! -9,-53 0,-51 9,-53 21,-46! 14,-60 0,-65 -14,-60"), tone)
            pen.fill(blob("-21,-46! -13,-57.6 0,-62 13,-57.6 21,-46! 14,-60 0,-65 -14,-60"), "pale")
    pen.line(
        curve([(8, 10), (20, 12), (31, 17)]) + curve([(12, 15), (22, 17), (29, 21)]), 0.5, "light"
    )


@subject("corridor")
def fire_jets(pen: Pen) -> None:
    """Carved mouths that spit flame."""
    for y, size, flip in ((27, 0.62, False), (42, 0.95, True), (14, 1.05, False)):
        with pen.at(0, y, size, flip=flip):
            pen.glow(0, 0, 38, "fire", 0.7, 0.5)
            jet = blob(
                "-28,0! -10,4 4,8 13,13! 11,7! 22,8 32,10! 24,3! 34,0! 22,-3! 26,-7! 8,-6 -10,-3.6"
            )
            pen.fade(jet, -8, 10, "fire", "fire", "light")
            pen.fill(blob("-28,0! -8,2 6,4.6! 4,2! 18,1! 4,-2.4 -10,-1.6"), "light")
            pen.solid(
                poly(
                    "-46,-8 -30,-6 -26,-2.6 -34,-1.4 -34,1 -24,2.6 -25,5.6 -33,7 -38,13 -38,8 -46,9"
                ),
                "dark",
                0.6,
            )
            pen.fill(leaf(-35, 5, 3.4, -15), "fire")


@subject("corridor", shadow=26)
def boulder(pen: Pen) -> None:
    """A stone ball that fills the way, and someone running."""
    ball = oval(3, 31, 29)
    pen.solid(ball, 0.34, 2.4)
    with pen.inside(ball):
        pen.glow(14, 14, 36, "dark", 0.9)
        pen.line(
            join(oval(3, 31, wide, 29) for wide in (9, 21))
            + lines(roughened("-8,58 -3,47 -9,40 -6,33", pen.rng)),
            0.5,
            "dark",
            0.6,
        )
    for x in (-22, 28):
        pen.veil(puff(x, 4, 12, 6, pen.rng), -3, 10, "light", 0.1, 0.7)
    rubble(pen, 10, 0, 26, 2.4, 8)
    figure(pen, -22, -6, 25, "walk", flip=True, turn=16)


@subject("forest", depth=0.2)
def snare(pen: Pen) -> None:
    """A hoisted net, and iron jaws in the grass."""
    pen.solid(
        limbs("-58,48,7 -26,62,5 8,64,3.4 34,58,1") + bough(-20, 62, 22, 40, 2.4, pen.rng, 1)[0]
    )
    pen.line(lines("6,64 6,50", "6,64 40,-2"), 0.6, "dark")
    bag = blob("6,51! 14,41 19,29 14,20 5,18 -4,21 -7,30 -2,41")
    pen.fill(bag, "haze", 0.5)
    skull(pen, 7, 20, 11, -22)
    with pen.inside(bag):
        pen.line(
            lines(*([(x, 14), (x + side * 26, 54)] for x in range(-34, 48, 4) for side in (-1, 1))),
            0.4,
            "dark",
        )
    pen.line(bag, 0.8, "dark")
    for flip in (False, True):
        with pen.at(-14, 1, 1.15, flip=flip):
            teeth = (spike(*polar(0, 13, 13, way), 4.4, way + 180, 3) for way in range(-72, -4, 14))
            pen.solid(
                limb([(*polar(0, 13, 13, way), 1.8) for way in range(-90, 1, 15)]) + join(teeth),
                "dark",
                0.5,
            )
    pen.fill(oval(-14, 3, 3.6, 1.2), "accent")


@subject("flats")
def mire(pen: Pen) -> None:
    """Someone sinking, to the waist."""
    pen.fade(oval(0, 3, 42, 10), -7, 13, 0.04, 0.4)
    pen.fade(oval(0, 3, 15, 3.4), 0, 7, "body", "dark")
    pen.line(
        [
            (u, 3 + v * 0.23)
            for u, v in (polar(0, 0, 9 + step * 0.8, step * 40) for step in range(40))
        ],
        0.5,
        "pale",
        0.8,
    )
    with pen.inside(box(0, 2.6, 60, 50)):
        figure(pen, 0, -17, 42, "flail", turn=-4)
    pen.line(lines("21,3 28,30"), 1, "dark")
    pen.line(
        join(
            curve([(x - size, y), (x, y + size), (x + size, y)])
            for x, y, size in ((-24, 2, 2), (-19, -2, 1.3), (15, -3, 1.8))
        ),
        0.5,
        "pale",
    )


@subject("flats", shadow=14)
def whirlwind(pen: Pen) -> None:
    """A column of spinning dust."""
    funnel = [(0, 0, 3), (-5, 14, 7), (3, 30, 14), (-2, 47, 26), (6, 64, 46), (8, 82, 72)]
    pen.fade(limb(funnel), 0, 76, 0.04, 0.2, 0.44)
    for y in range(4, 78, 3):
        x, wide = (-5 if y < 20 else 1 + y * 0.06) + pen.vary(2.4), 3 + y * y / 170 + y * 0.05
        pen.fill(
            limb(
                [
                    (x - wide, y + 2, 0),
                    (x - wide * 0.4, y - 0.8, 1.1),
                    (x + wide * 0.5, y, 1),
                    (x + wide * 1.1, y + 3.4, 0),
                ]
            ),
            "pale" if y % 2 else 0.02,
        )
    pen.fade(puff(0, 2, 17, 5, pen.rng), -3, 7, 0.1, "pale")
    pen.fill(
        join(
            leaf(pen.vary(32), pen.vary(10, 50), pen.vary(1, 3), pen.vary(180), 0.4)
            for _ in range(22)
        ),
        "dark",
    )


@subject("tunnel flood")
def sump(pen: Pen) -> None:
    """A roof that dips to meet the water."""
    roof = crag("-60,82 -60,4 -30,7 -18,16 0,19 16,15 30,6 60,3 60,82", pen.rng)
    pen.solid(roof, 0.16, 1.2)
    pen.glow(-12, 24, 40, "accent", 0.5)
    pen.line(
        lines(
            *(
                roughened([(x, 22 + pen.vary(4)), (x * 1.4, pen.vary(40, 66))], pen.rng)
                for x in range(-32, 36, 9)
            )
        ),
        0.4,
        "dark",
        0.6,
    )
    pen.line(oval(-5, 0, 14, 2.4) + oval(-5, 0, 22, 4), 0.4, "light")
    with pen.inside(box(0, 0, 80, 60)):
        figure(pen, -8, -23, 38, "climb")
    torch(pen, 1.6, 24, 0.9)


@subject("pines deluge(size=0.6)")
def wader(pen: Pen) -> None:
    """Two travellers on a rope, deep in a current."""
    pen.line("-56,16 -14,7 16,9 56,20", 0.6, "dark")
    for x, y, height in ((20, 5, 26), (-9, -1, 36)):
        with pen.inside(box(x, y, 60, 50)):
            figure(pen, x, y - height * 0.36, height, "walk", turn=-8, staff=True)
        pen.fill(puff(x + 2, y, height * 0.3, 1.3, pen.rng, 2), "light")
