"""Monsters."""

from cardgen.drawing import Outline
from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.shapes import (
    blob,
    curve,
    join,
    leaf,
    limb,
    limbs,
    lines,
    mirrored,
    oval,
    polar,
    poly,
    puff,
    sampled,
    spike,
)


def _glare(pen: Pen, x: float, y: float, size: float) -> None:
    pen.glow(x, y, size * 3, "accent", 0.5)
    pen.fill(leaf(x + size * 0.3, y, size, 22) + leaf(x - size * 0.3, y, size, 158), "accent")


def _leather_wing(pen: Pen, tone: float) -> None:
    """From a shoulder at the origin, up and to the right."""
    pen.fade(
        blob("0,0! 6,14! 13,28! 46,24! 37,18 38,9! 28,8 25,-1! 15,1 6,-7!"), -6, 26, tone, "dim"
    )
    pen.solid(
        limbs(
            "0,0,4 7,13,2.6 13,28,2.4",
            "13,28,2 30,28,1.4 46,24,0.2",
            "13,28,1.4 28,20,1 38,9,0.2",
            "13,28,1.4 21,14,1 25,-1,0.2",
        )
        + spike(13, 28, 5, 125, 2),
        tone,
        0.4,
    )


def _dragon_head(pen: Pen, tone: float) -> None:
    """Facing left, jaws open, from a neck at the origin."""
    head = poly("4,3 -1,6 -6,5 -8,3.4 -16,2.6 -17,0 -6,-1.4 -14,-6 -12,-7.4 -2,-5 3,-4")
    horns = limbs("-1,4,2.6 6,9,1.8 12,9,0.1", "2,1,2 8,3,1.2 11,1,0.1")
    pen.fill(join(spike(x, 0, 2.6, -90, 1.2) for x in (-15, -12.4, -10)), "light")
    pen.solid(head + horns, tone, 0.5)
    pen.fill(leaf(-6.6, 2, 4, 20), "accent")


@subject("cavern magma", shadow=34)
def dragon(pen: Pen) -> None:
    """A dragon, roused."""
    with pen.at(-2, 24, 0.85, -14, flip=True):
        _leather_wing(pen, 0.16)
    with pen.at(6, 24, 0.95, 14):
        _leather_wing(pen, 0.04)
    spine = "-12,45,6 -3,40,7.6 -5,28,10 2,16,19 18,11,17 32,6,8 40,12,4 37,22,1"
    crest = join(spike(x, y, wide / 2 + 3.4, 50, 5) for x, y, wide in sampled(spine, 3)[1:-1])
    legs = limbs("-3,15,8 -10,8,5 -10,1,4 -17,0,2", "18,10,12 12,3,6 15,0,4 6,-1,2")
    pen.solid(limb(spine) + crest + legs + leaf(37, 21, 8, 105, 0.4), 0.02)
    pen.line(
        lines(
            *(
                [(x - wide * 0.48, y - 0.6), (x - wide * 0.1, y - 1.4)]
                for x, y, wide in sampled(spine, 4)[4:13]
            )
        ),
        0.7,
        "dim",
    )
    with pen.at(-13, 45, 1.15, 10):
        _dragon_head(pen, 0.02)


@subject("peaks")
def wyvern(pen: Pen) -> None:
    """A wyvern on the wing."""
    with pen.at(-3, 37, 0.85, -16, flip=True):
        _leather_wing(pen, 0.16)
    body = limbs(
        "-20,31,3.6 -12,30,5 -4,33,8 6,29,9 15,21,4.6 26,15,2.8 35,20,1.6 33,28,0.8",
        "6,28,6 4,20,3 8,15,1.6 4,11,1",
    )
    pen.solid(
        body
        + leaf(33, 27, 8, 115, 0.36)
        + join(spike(4, 11.6, 4, way, 1.4) for way in (180, 230, 290)),
        0.02,
        0.8,
    )
    with pen.at(2, 34, 1, 8):
        _leather_wing(pen, 0.02)
    with pen.at(-21, 31, 0.85, 14):
        _dragon_head(pen, 0.02)


@subject("cavern", shadow=24)
def troll(pen: Pen) -> None:
    """A troll with a club."""
    pen.solid(
        limb("-30,14,3 -31,34,5 -30,52,10 -30,57,6")
        + join(spike(-30, y, 9, way, 3) for y, way in ((52, 170), (46, 10), (43, 190), (54, 30))),
        0.12,
    )
    body = blob("-12,14 -17,30 -15,43 0,50 16,44 19,30 13,14 0,11")
    body += limbs(
        "-8,17,11 -12,8,8 -11,0,7",
        "8,17,11 13,8,8 12,0,7",
        "-13,41,11 -23,28,8 -30,27,6",
        "14,41,12 26,28,8 26,14,7",
    )
    pen.solid(
        body
        + oval(-14, 0.6, 7, 2.6)
        + oval(15, 0.6, 7, 2.6)
        + oval(-30, 27, 4.4)
        + oval(25, 11, 5),
        0.04,
        1.2,
    )
    pen.fill(poly("-14,20 14,20 12,11 7,13 3,6 -2,11 -7,8 -13,13"), "dim")
    pen.line(curve([(-9, 30), (0, 27), (10, 30)]), 0.5, "lit")
    pen.solid(blob(mirrored("0,52 6,49 7,44! 14,48! 8,40! 8.4,35 0,31")), 0.16, 0.7)
    pen.fill(blob("-6,37! 0,37.4 6,37! 0,34") + oval(0, 40.6, 1.8, 1.4), "dark")
    pen.fill(spike(-4.6, 35.6, 5.4, 100, 2) + spike(4.6, 35.6, 5.4, 80, 2), "light")
    _glare(pen, 0, 43.6, 3.6)


@subject("summit frost", shadow=24)
def ape(pen: Pen) -> None:
    """A shaggy ape that lifts a rock."""
    pen.solid(poly("-17,48 -13,58 2,62 15,57 18,48 0,45"), 0.04)
    fur: Outline = puff(0, 23, 15, 15, pen.rng) + puff(0, 37, 8, 7.6, pen.rng, 2.4)
    for side in (-1, 1):
        for stroke in (
            ((10, 30, 11), (22, 35, 9), (21, 45, 7), (16, 50, 6)),
            ((7, 14, 11), (14, 8, 9), (13, 0, 8)),
        ):
            spine = [(side * x, y, wide) for x, y, wide in stroke]
            fur += limb(spine) + join(
                spike(x, y, wide / 2 + 3, -90 + side * 55, 4) for x, y, wide in sampled(spine, 3)
            )
    pen.solid(fur, "pale", 1, "body")
    pen.line(
        fur[:0]
        + join(
            curve([(x, y), (x * 1.1 + 0.4, y - 2), (x * 1.1, y - 4)])
            for x, y in ((pen.vary(10), pen.vary(15, 27)) for _ in range(14))
        ),
        0.35,
        "far",
    )
    pen.fill(
        blob(mirrored("0,40 4.6,41 5.4,37 4,30 0,28"))
        + oval(-14, 0.4, 5.4, 2)
        + oval(14, 0.4, 5.4, 2)
        + oval(-15, 50, 3.4)
        + oval(15, 50, 3.4),
        "body",
    )
    pen.fill(oval(0, 32, 2.8, 2.6), "dim")
    pen.fill(spike(-1.6, 34.4, 2.8, -90, 1.2) + spike(1.6, 34.4, 2.8, -90, 1.2), "light")
    _glare(pen, 0, 37.4, 2.8)


def feathered_wing() -> Outline:
    """From a shoulder at the origin, spread to the right."""
    edge = sampled("0,0,6 9,9,6 20,15,4 27,21,2", 4)
    feathers = (
        leaf(x, y, 13 + index * 0.5, -78 + index * 8.6, 0.16)
        for index, (x, y, _) in enumerate(edge)
    )
    return limb(edge, 1) + join(feathers)


@subject("peaks")
def harpy(pen: Pen) -> None:
    """A harpy, stooping with her talons out."""
    with pen.at(0, 38, 1.05, -8):
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                with pen.at(3, 1):
                    pen.solid(feathered_wing(), 0.04, 0.5)
                pen.solid(
                    limbs("1.6,-12,5 6,-18,4 4,-23,1.6 7,-29,1.4")
                    + join(
                        limb(
                            [
                                (7, -29, 1.4),
                                (*polar(7, -29, 3, way), 1),
                                (*polar(7, -30.6, 4.6, way), 0.1),
                            ]
                        )
                        for way in (-10, -70, -150)
                    ),
                    "dark",
                    0.3,
                )
        pen.fill(join(leaf(0, -10, 17, way, 0.13) for way in (-108, -90, -72)), 0.12)
        pen.fill(
            join(leaf(0, 7, pen.vary(9, 13), way, 0.17) for way in range(0, 181, 20)), "accent"
        )
        pen.solid(blob(mirrored("0,4 1.4,3.6 5,1.6 4,-3.6 2.4,-8 4,-13 0,-16")), "dark", 0.5)
        pen.fill(blob(mirrored("0,11 2.8,9.6 2.6,5.6 0,2.6")), "pale")
        pen.fill(leaf(0.4, 7.2, 2.2, 25) + leaf(-0.4, 7.2, 2.2, 155) + oval(0, 4.8, 0.8, 1), "dark")
