"""Where people live, camp and work."""

from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.person import figure
from cardgen.scenery.pen import Pen, Tone
from cardgen.scenery.pieces import subject
from cardgen.scenery.plants import tuft
from cardgen.scenery.props import (
    flame,
    lantern,
    planks,
    rubble,
    skull,
    stonework,
)
from cardgen.scenery.shapes import (
    arch,
    blob,
    box,
    curve,
    join,
    knots,
    leaf,
    limb,
    limbs,
    lines,
    mirrored,
    oval,
    poly,
    spike,
)
from cardgen.scenery.subjects.people import ARCHER
from cardgen.scenery.subjects.rocks import rock


def _tent(pen: Pen, x: float, y: float, size: float, tone: Tone) -> None:
    with pen.at(x, y, size):
        cloth = blob("-20,0! -17,11! -7,17 0,27! 7,17 17,11! 20,0!")
        pen.line(lines("-17,11 -27,0", "17,11 27,0", "0,26 0,34"), 0.35, "dark")
        with pen.made_of("white"):
            pen.solid(cloth, tone)
        with pen.inside(cloth):
            pen.line(
                join(
                    curve([(0, 27), (u * 0.5, 15), (u, 10), (u * 1.1, 0)]) for u in (-15, -9, 9, 15)
                ),
                1.8,
                "umber",
            )
        pen.fade(blob("-6,0! -2,7 0,14! 2,7 6,0!"), 0, 14, "light", "fire")
        pen.fill(leaf(0, 32.6, 8, -5, 0.2), "accent")


@subject("forest", shadow=28, draught=5)
def hut(pen: Pen) -> None:
    """A crooked cottage with a smoking chimney."""
    pen.veil(limb("14,44,2 16,52,4 10,60,6 16,72,8"), 44, 72, "light", 0.8, 0)
    stonework(pen, poly("10,24 11,45 17,45 17,20"), 2.6)
    planks(pen, poly("-18,-1 -20,22 -3,40 19,20 17,-1"), 3.6, 0.08)
    roof = blob("-28,16! -15,29 -7,44 -5,54! 2,42 13,29 27,15! 19,16! 6,26 -3,37! -10,26 -20,17!")
    pen.solid(
        roof + join(tuft(x, y, 4, pen.rng) for x, y in ((-18, 25), (-12, 33), (9, 32), (20, 20))),
        "olive",
    )
    thatch = [
        [(x, y), (x * 1.25, y - 5)]
        for x, y in knots("-19,23 -14,28 -10,36 -6,46 0,42 5,34 11,28 17,22 -8,32 2,36")
    ]
    pen.line(lines(*thatch), 0.35, "dark", 0.6)
    pen.glow(8, 11, 18, "accent", 0.6)
    pen.fill(box(8, 7, 8, 8, 0.6) + oval(-3, 26, 2.8), "accent")
    pen.line(lines("8,7 8,15", "4,11 12,11", "-3,23 -3,29"), 0.7, "dark")
    planks(pen, arch(-8, -1, 10, 17), 2.5, "lit")
    pen.line(lines("22,-1 22,8", "28,-1 29,7", "34,-1 33,8", "18,5 37,4.6"), 0.9)
    lantern(pen, -25, 16, 0.7)


@subject("dunes starlit", shadow=36)
def tents(pen: Pen) -> None:
    """Striped tents with lamps inside."""
    _tent(pen, -27, 8, 0.62, 0.22)
    _tent(pen, 28, 6, 0.72, 0.16)
    _tent(pen, -1, -1, 1.25, 0.04)


@subject("forest", depth=0.18)
def campfire(pen: Pen) -> None:
    """A pot over a fire."""
    pen.glow(0, 0, 30, "fire", 0.6, 0.3)
    flame(pen, 0, 0.5, 15)
    pen.fill(
        limbs("-8,-1,2 7,2.4,2", "8,-1,2 -7,2.4,2", "-10,0,0.9 1.6,27,0.8", "10,0,0.9 -1.6,27,0.8")
        + blob("-3.6,17! -4,13.6 0,11.6 4,13.6 3.6,17!"),
        "dark",
    )
    pen.line(lines("0,23 0,20 -3.4,17", "0,20 3.4,17"), 0.35, "dark")


@subject("forest", shadow=34)
def bandits(pen: Pen) -> None:
    """Armed figures before a stockade."""
    pen.radiate(box(0, 2, 26, 44), (0, 14), 50, "light", "fire", "dark")
    figure(pen, 33, 16, 23, ARCHER.but(hat="hood", cape="mantle", trim="black"), flip=True)
    figure(pen, -27, 17, 22, Look("lean", hat="brim", cape="tatters", holds="spear", trim="black"))
    figure(pen, -43, 17, 21, Look("point", "broad", hair="mane", wear="vest", holds="axe"))
    for x in (*range(-68, -12, 4), *range(16, 70, 4)):
        tall = pen.vary(23, 28)
        stake = [(x - 2, 2), (x - 2, tall), (x, tall + 5), (x + 2, tall), (x + 2, 2)]
        pen.solid(poly(stake), -0.04, 0.4)
    pen.fill(join(box(x, y, 56, 1.4) for x in (-42, 42) for y in (8, 20)), "dark")
    gateway = box(-13, 1, 4, 58) + box(13, 1, 4, 58) + box(0, 45, 36, 4) + box(0, 53, 32, 2.4)
    pen.solid(gateway, -0.08, 0.5)
    skull(pen, 0, 45, 6)
    for x in (-13, 13):
        flame(pen, x, 59, 8)
    chief = Look("awe", "broad", hair="mane", cape="tatters", holds="sword", trim="black")
    figure(pen, 1, 1, 27, chief.but(gaze="turned", locks="black"), flip=True)


@subject("flats shimmer", depth=0.62)
def city(pen: Pen) -> None:
    """Domes and minarets that float above the ground."""
    dome = blob(mirrored("0,13! 2,9.6 6,6.4 6.6,3 5,0! 0,0"))
    for x, tall, size, tone in (
        (-31, 26, 0.4, 0),
        (30, 30, 0.4, 0),
        (-11, 38, 0.42, 0),
        (13, 35, 0.42, 0),
        (-20, 17, 1, -0.08),
        (21, 15, 0.9, -0.08),
        (1, 23, 1.6, -0.14),
    ):
        pen.fade(
            box(x, 4, 11 * size, tall - 4) + box(x, tall - 3, 14 * size, 1.2),
            4,
            tall,
            "haze",
            tone,
            tone,
        )
        with pen.at(x, tall, size):
            pen.solid(dome + spike(0, 12, 5, 90, 0.8), "dim", 0.8)
        pen.fill(arch(x, tall - 5 - 5 * size, 3.6 * size, 6 * size, 0.5), "light")
    pen.fade(
        box(0, 3, 76, 7) + join(box(x, 10, 2, 1.6) for x in range(-37, 38, 4)), 3, 12, "haze", -0.1
    )
    pen.fill(
        join(
            leaf(-wide / 2 + pen.vary(6), 1.6 - row * 1.8, wide, 0, 0.012)
            for row, wide in enumerate((84, 66, 50, 34, 18))
        ),
        "dim",
    )


@subject("peaks")
def monastery(pen: Pen) -> None:
    """Tiered roofs on a crag."""
    rock(pen, "-44,-30 -24,8 -27,17 26,17 21,6 40,-30")
    for x, y, wide, tall in (
        (-17, 16, 15, 9),
        (18, 16, 13, 7),
        (0, 16, 24, 13),
        (0, 32, 17, 7),
        (0, 42, 10, 6),
    ):
        pen.solid(box(x, y, wide, tall), 0.1, 0.7)
        pen.fill(
            join(
                box(x + u, y + tall - 5, 1.7, 3.2) for u in range(3 - wide // 2, wide // 2 - 1, 4)
            ),
            "light",
        )
        with pen.at(x, y + tall):
            eave = wide / 2 + 4
            half = f"0,4.4 {eave - 8},4.4 {eave - 4},1.4 {eave},2 {eave - 2.6},-0.6 0,-0.6"
            pen.solid(poly(mirrored(half)), "dark", 0.4)
    pen.fill(spike(0, 52, 7, 90, 2) + arch(0, 16, 4.6, 6.6), "dark")
    pen.line(lines("0,16 -12,10 8,4 -8,-3"), 0.9, "lit")


@subject("summit")
def watchtower(pen: Pen) -> None:
    """A manned tower with its beacon alight."""
    stonework(
        pen, box(0, -3, 54, 13) + join(box(x, 10, 4, 3) for x in range(-25, 26, 7)), 3.2, 0.02
    )
    flame(pen, 1, 42, 19)
    stonework(
        pen,
        poly("-11,-3 -9,32 -13,36 -13,42 13,42 13,36 9,32 11,-3")
        + join(box(x, 42, 3.6, 3) for x in (-11.2, -3.7, 3.7, 11.2)),
        3.2,
    )
    pen.fill(arch(0, -2, 8, 12), "dark")
    pen.fill(arch(-3, 23, 1.8, 6) + arch(3, 15, 1.8, 6), "accent")
    for x in (-20, 21):
        figure(pen, x, 10, 11, ARCHER, flip=x < 0)


@subject("cliff", shadow=20)
def bivouac(pen: Pen) -> None:
    """A small tent and a fire."""
    pen.solid(poly("-6,0 -12,21 -28,19 -36,1"), "dim")
    pen.solid(poly("-23,0 -12,21 2,0"), "accent", 0.7)
    pen.fade(poly("-17,0 -12,15 -6,0"), 0, 14, "light", "fire")
    pen.line(lines("-12,24 -12,20 9,0"), 0.35, "dark")
    pen.veil(limb("16,8,1 19,18,3 15,28,4 22,42,6"), 8, 42, "light", 0.7, 0)
    flame(pen, 16, 0.6, 9)
    rubble(pen, 16, 0.6, 4, 2, 5)


@subject("flats", shadow=18, made_of="umber")
def well(pen: Pen) -> None:
    """A well with a sweep and an empty bucket."""
    pen.solid(
        limbs("22,-1,3.4 21,30,2.4 18,37,1.2", "21,30,2 25,37,1.2", "40,20,2.6 21,34,2.2 -7,54,1.2")
        + oval(38, 20, 4.6, 4),
        rim=0.6,
    )
    pen.line(lines("-6,53 -6,31", "-9.4,27 -6,31 -2.6,27"), 0.4, "dark")
    planks(pen, poly("-9.6,27 -2.4,27 -3.4,20 -8.6,20"), 1.8, "dim")
    stonework(pen, box(-6, -2, 27, 14, 1), 3.5, 0.12)
    pen.fill(oval(-6, 12, 14.4, 3), "lit")
    pen.fill(oval(-6, 12.3, 11, 1.9), "shade")
    rubble(pen, -27, -1, 5, 3, 4)


@subject("tunnel")
def mine(pen: Pen) -> None:
    """Pit props, rails and a laden cart."""
    pen.line(
        lines(*([(-16 + y * 0.7, y), (16 - y * 0.7, y)] for y in (-7, -2, 2.4, 6, 9, 11.6, 14))),
        1,
        "body",
    )
    pen.line(lines("-19,-9 -3,16", "19,-9 3,16"), 0.8, "pale")
    for y, size, tone in ((7, 0.58, 0.3), (-2, 1, 0.08)):
        with pen.at(0, y, size):
            pen.solid(
                limbs(
                    "-32,0,5 -28,54,4.6",
                    "32,0,5 28,54,4.6",
                    "-35,55,5 35,56,5",
                    "-29,42,3 -17,54,3",
                    "29,42,3 17,54,3",
                ),
                "brown" if tone < 0.2 else tone,
            )
    for x in (-19, 19):
        rubble(pen, x, 5, 3, 2, 3)
    lantern(pen, -10, 52, 1.2)
    rubble(pen, 0, 19, 8, 5, 9)
    pen.fill(join(spike(x, 20, 4, 90 - x * 4, 2.4) for x in (-6, 1, 6)), "accent")
    planks(pen, poly("-13,19 13,19 10,3 -10,3"), 4.4, 0.04)
    pen.solid(
        box(0, 17.6, 28, 2.2) + box(-9.6, -2, 3, 7, 1.2) + box(9.6, -2, 3, 7, 1.2), "dark", 0.4
    )
