"""Rock, as weather and water leave it."""

from cardgen.drawing import Outline
from cardgen.scenery.land import stone
from cardgen.scenery.pen import Pen, Tone
from cardgen.scenery.pieces import subject
from cardgen.scenery.plants import conifer
from cardgen.scenery.props import rubble
from cardgen.scenery.settings.underground import dripstone
from cardgen.scenery.shapes import (
    Points,
    blob,
    box,
    crag,
    curve,
    join,
    limb,
    lines,
    oval,
    polar,
    poly,
    puff,
    roughened,
    spike,
)


def rock(pen: Pen, corners: Points, tone: float = 0.04, strata: bool = False) -> Outline:
    """A lit mass with facets, or with level bands."""
    outline = crag(corners, pen.rng, 0.8)
    pen.solid(outline, tone, 1.4)
    with pen.inside(outline):
        for _ in range(16 if strata else 34):
            x, y = pen.vary(50), pen.vary(-12, 76)
            shade: Tone = tone + pen.rng.choice((-0.12, 0.14))
            if strata:
                pen.line(
                    [(u, y + pen.vary(0.8)) for u in range(-60, 61, 20)],
                    pen.vary(0.3, 1.4),
                    shade,
                    0.6,
                )
            else:
                facet = [(x + 6, y + 2), (x, y), (x + 1, y - pen.vary(8, 18))]
                pen.fill(crag(facet, pen.rng, 0.5), shade, 0.5)
                pen.line(lines(facet), 0.25, "dark", 0.5)
    return outline


def _boulder(pen: Pen, x: float, y: float, size: float, tone: float = 0.06) -> None:
    corners = [
        polar(x, y, size * pen.vary(0.8, 1.1), way + pen.vary(16)) for way in range(0, 360, 52)
    ]
    pen.solid(poly(corners), tone, min(1.2, size * 0.2))
    pen.fill(poly([*corners[:3], (x, y)]), tone + 0.2, 0.5)


@subject("mesas", shadow=36)
def rock_arch(pen: Pen) -> None:
    """An arch cut by the wind."""
    rock(
        pen,
        "-44,-1 -36,10 -33,34 -24,50 -4,56 20,52 33,40 35,14 45,-1 20,-1 24,14 21,32 10,44 "
        "-6,46 -17,38 -21,20 -17,-1",
        strata=True,
    )
    rubble(pen, 0, 0, 40, 3)


@subject("mesas", shadow=30)
def hoodoos(pen: Pen) -> None:
    """Thin spires that balance capstones."""
    for x, y, size, tone in ((-27, 6, 0.66, 0.2), (26, 4, 0.8, 0.14), (-3, 0, 1.08, 0.02)):
        with pen.at(x, y, size, flip=x > 0):
            rock(
                pen,
                "-14,-1 -7,9 -8,18 -4,26 -5.4,34 -2,44 2,44 4.6,35 3.6,27 7.6,17 7,8 15,-1",
                tone,
                True,
            )
            pen.solid(crag("-11,44 -8,50 4,53 12,48 9,43.6", pen.rng, 0.5), tone - 0.08)


@subject("peaks")
def needle(pen: Pen) -> None:
    """A pinnacle."""
    rock(pen, "6,-14 14,18 19,27 23,14 34,-14", 0.14)
    rock(pen, "-28,-14 -19,-3 -12,14 -11,30 -6,38 -4,55 2,55 5,42 8,36 9,16 20,-14")


@subject("cliff")
def overhang(pen: Pen) -> None:
    """A roof of rock that juts from the left."""
    rock(pen, "-60,14 -32,22 -18,38 2,45 24,47 31,53 25,60 8,66 -8,80 -60,80", -0.02)
    pen.fill(join(spike(x, 48, pen.vary(4, 9), -90, 2) for x in (4, 9, 21)), -0.02)


@subject("peaks")
def ridge(pen: Pen) -> None:
    """A knife edge that climbs into the distance."""
    crest = roughened("-6,-8 -16,8 0,17 -4,25 14,33 18,46", pen.rng, 0.8)
    pen.fade(
        poly(
            [(-70, -22), *roughened("-52,-8 -26,14 -6,30 18,46", pen.rng), *crest[::-1], (0, -22)]
        ),
        -12,
        44,
        "body",
        "pale",
        "light",
    )
    pen.fade(
        poly([(0, -22), *crest, *roughened("18,46 32,26 46,12 70,-22", pen.rng)]),
        -10,
        46,
        -0.1,
        0.2,
    )
    for x, y in crest[::2]:
        pen.fill(crag([(x, y), (x + 13, y - 17), (x + 5, y - 12)], pen.rng), "dark", 0.45)
        pen.line(lines(roughened([(x, y), (x - 15, y - 11)], pen.rng)), 0.3, "far", 0.7)


@subject("precipice")
def scree(pen: Pen) -> None:
    """A slope of loose stones."""
    pen.fade(crag("-60,52 -20,30 20,8 60,-8 60,-14 -60,-14", pen.rng), -10, 45, -0.04, 0.34)
    stones = [(x, pen.vary(-8, 19 - x * 0.53)) for x in (pen.vary(-54, 42) for _ in range(110))]
    for x, y in sorted(stones, key=lambda at: -at[1]):
        pen.solid(
            stone(x, y, pen.vary(1, 2.4) + max(0, 12 - y) * pen.vary(0, 0.2), pen.rng),
            pen.vary(0, 0.3),
            0.6,
        )


@subject("gorge")
def rockfall(pen: Pen) -> None:
    """Boulders in mid-air."""
    size: float
    for x, size in ((-24, 9), (22, 11), (-5, 16)):
        pen.veil(puff(x, 3, size * 1.3, size, pen.rng, 5), -6, size + 4, "light", 0, 0.7)
    for x, y, size in (
        (-17, 52, 5.5),
        (15, 57, 4),
        (21, 33, 7),
        (-3, 30, 11),
        (-24, 22, 4),
        (3, 58, 2),
        (10, 15, 2.4),
        (-30, 40, 1.8),
        (30, 50, 1.6),
    ):
        pen.line(
            lines(
                *(
                    [
                        (x + u * size, y + size * 1.2),
                        (x + u * size - 2, y + size * pen.vary(2.2, 3.4)),
                    ]
                    for u in (-0.6, 0, 0.6)
                )
            ),
            0.35,
            "body",
            0.6,
        )
        _boulder(pen, x, y, size)
    rubble(pen, 0, -2, 30, 7, 9)


@subject("tunnel")
def cave_in(pen: Pen) -> None:
    """A heap of fallen rock and snapped props."""
    pen.solid(limb("-28,4,4 -8,50,4 -6,54,1") + limb("33,8,3.6 20,42,3.6 19,46,1"), "dim")
    for row in range(5, -1, -1):
        for column in range(6 - row + 1):
            _boulder(
                pen,
                (column - (6 - row) / 2) * 12.5 + pen.vary(2),
                row * 7 + pen.vary(1.5),
                pen.vary(6, 9),
                row * 0.035,
            )
    rubble(pen, 0, -5, 36, 3, 8)


@subject("cavern")
def dripstones(pen: Pen) -> None:
    """Stalactites and stalagmites, set like jaws."""
    for tone, y, step in ((0.22, 5, 9), (0, -2, 13)):
        for x in range(-32, 36, step):
            tall = pen.vary(13, 21) + abs(x) * 0.3
            pen.solid(dripstone(x, y, tall, 3 + tall * 0.17), tone)
            pen.solid(dripstone(x + 5, 78, -tall - pen.vary(14, 22), 4 + tall * 0.22), tone)


@subject("cavern", shadow=20)
def stone_column(pen: Pen) -> None:
    """A fluted column where drips have met."""
    for tier, (y, wide) in enumerate(((0, 36), (10, 25), (19, 17), (27, 11))):
        with pen.at(0, y):
            skirt = puff(0, 7, wide / 2, 5, pen.rng, 3) + box(0, -2, wide * 0.9, 9)
            pen.solid(skirt, 0.1 + tier * 0.03)
            pen.line(
                lines(
                    *(
                        [(x, 7), (x * 1.05, pen.vary(-1, 2))]
                        for x in range(2 - wide // 2, wide // 2 - 1, 2)
                    )
                ),
                0.4,
                "dark",
                0.6,
            )
    shaft = limb("0,34,9 0,44,5 0,54,9 0,66,18 0,80,38")
    pen.solid(
        shaft + join(dripstone(x, 76, -pen.vary(14, 26), 4) for x in (-15, -10, 10, 16)), 0.14
    )
    pen.line(
        join(curve([(x * 0.3, 44), (x * 0.6, 56), (x * 2, 76)]) for x in (-5, -1.5, 2, 5)),
        0.4,
        "dark",
        0.6,
    )


@subject("cavern amethyst", shadow=24)
def crystals(pen: Pen) -> None:
    """A cluster of shining prisms."""
    pen.glow(0, 22, 46, "accent", 0.6)
    for x, tall, turn in (
        (-16, 32, 36),
        (17, 36, -33),
        (-7, 44, 14),
        (4, 55, -7),
        (-24, 15, 55),
        (26, 16, -52),
        (10, 22, -20),
        (-7, 18, 16),
    ):
        with pen.at(x, -3, tall / 40, turn):
            pen.fade(poly("-4,0 -5,33 0,40 5,33 4,0"), 0, 40, "body", "dim", "accent")
            pen.fade(poly("-1.4,0 -1.8,32 0,40 2.2,32 1.6,0"), 0, 40, "dim", "accent", "light")
            pen.line(lines("-5,33 -1.8,32 2.2,32 5,33", "-5,33 0,40 5,33"), 0.3, "light")
    rubble(pen, 0, -4, 26, 6, 10)


@subject("gorge", depth=0.2)
def stone_span(pen: Pen) -> None:
    """A thin natural bridge."""
    rock(
        pen,
        "-60,26 -30,23 0,25 30,23 60,27 60,-14 40,-10 30,8 14,18 0,20.6 -16,17 -31,6 -39,-10 "
        "-60,-14",
    )
    pen.fill(
        join(dripstone(x, 21 - x * x / 70, -pen.vary(5, 11), 2) for x in (-20, -12, -5, 9, 17)),
        0.02,
    )


@subject("forest flood")
def stepping_stones(pen: Pen) -> None:
    """Flat stones that cross water."""
    for x, y, size in (
        (6, 16, 2.6),
        (-1, 13.6, 3.4),
        (-9, 10, 4.6),
        (0, 6, 6),
        (12, 1, 7.6),
        (-6, -5, 10),
    ):
        pen.line(oval(x, y, size * 1.45, size * 0.3), 0.3, "light", 0.8)
        pen.solid(box(x, y - size * 0.15, size * 2, size * 0.62, size * 0.28), "dark", 0.3)
        pen.fill(oval(x, y + size * 0.4, size * 0.96, size * 0.22), "lit")


@subject("cavern")
def terraces(pen: Pen) -> None:
    """Brimming basins, one above another."""
    for x, y, wide in ((5, 30, 11), (-9, 23, 16), (14, 17, 17), (-16, 9, 20), (13, 2, 24)):
        with pen.at(x, y):
            pen.solid(
                blob(
                    [
                        (-wide, 0),
                        (-wide * 0.92, -10),
                        (0, -14),
                        (wide * 0.92, -10),
                        (wide, 0),
                        (0, 2),
                    ]
                ),
                0.1,
            )
            pen.line(
                lines(*([(u, -2), (u * 0.94, -pen.vary(6, 11))] for u in range(2 - wide, wide, 2))),
                0.35,
                "pale",
                0.5,
            )
            pen.fill(oval(0, 0, wide, wide * 0.16), "pale")
            pen.fade(oval(0, 0.2, wide - 1.2, wide * 0.12), -2, 3, "water", "light")
            pen.veil(box(pen.vary(wide * 0.5), -11, 3, 9), -11, -2, "light", 0.1, 0.9)


@subject("forest pool", depth=0.4)
def waterfall(pen: Pen) -> None:
    """A fall between two crags."""
    rock(pen, "-22,-1 -20,52 20,52 22,-1", 0.02)
    pen.fade(blob("-8,53! 8,53! 10,40 13,-1! -13,-1! -10,40"), 0, 53, "light", "haze", "light")
    streaks = (
        [(x, y), (x * 1.12, y - pen.vary(8, 18))]
        for x, y in ((pen.vary(8.5), pen.vary(16, 52)) for _ in range(30))
    )
    pen.line(lines(*streaks), 0.4, "far", 0.7)
    rock(pen, "-56,-2 -56,50 -30,59 -8,55 -11,38 -15,26 -14,12 -22,-2", -0.04)
    rock(pen, "56,-2 56,44 34,54 8,56 12,42 13,28 19,16 20,-2", -0.04)
    pen.glow(0, 4, 28, "light", 0.8, 0.5)
    pen.fade(puff(-8, 1, 10, 4, pen.rng) + puff(8, 1, 11, 5, pen.rng), -3, 4, "haze", "light")


@subject("precipice frost")
def icefall(pen: Pen) -> None:
    """A frozen fall."""
    for x, y, wide in ((-2, 16, 27), (-5, 36, 22), (-3, 56, 18), (-6, 78, 16)):
        icicles = join(
            dripstone(x + u, y, -pen.vary(18, 34), pen.vary(3, 5))
            for u in range(-wide, wide + 1, 3)
        )
        pen.fade(
            icicles + puff(x, y, wide + 3, 4, pen.rng, 5), y - 24, y + 4, "light", "water", "light"
        )
        pen.line(
            lines(
                *([(x + u, y - 3), (x + u, y - pen.vary(10, 20))] for u in range(1 - wide, wide, 3))
            ),
            0.35,
            0.25,
            0.8,
        )


@subject("tundra")
def avalanche(pen: Pen) -> None:
    """Snow that pours down a slope."""
    rock(pen, "-60,80 -34,62 0,30 30,8 60,-4 60,-12 -60,-12")
    pen.fill(
        join(conifer(x, 17 - x * 0.5, pen.vary(12, 19), pen.rng) for x in (29, 35, 42)), "dark"
    )
    for step in range(16):
        x, y, size = -38 + step * 3.3 + pen.vary(5), 62 - step * 3.7 + pen.vary(7), 6 + step * 0.6
        pen.fade(
            puff(x, y, size * 1.15, size, pen.rng, 5),
            y - size,
            y + size * 0.5,
            "far",
            "haze",
            "light",
        )
    pen.fill(
        join(oval(pen.vary(8, 36), pen.vary(14, 42), pen.vary(0.3, 1.1)) for _ in range(26)),
        "light",
    )


@subject("cavern magma", shadow=22)
def vent(pen: Pen) -> None:
    """A cone that spits fire."""
    pen.glow(0, 28, 42, "light", 0.8)
    for way in range(-4, 5):
        tall = 34 - abs(way) * 4.6 + pen.vary(3)
        pen.fade(
            limb(
                [
                    (0, 18, 2.6),
                    (way * 2.2, 18 + tall * 0.8, 2),
                    (way * 5, 18 + tall, 1.3),
                    (way * 7, 13 + tall, 0),
                ]
            ),
            18,
            50,
            "light",
            "fire",
        )
        pen.spark(way * 7.8, 8 + tall, 0.6, "accent")
    rock(pen, "-32,-2 -16,7 -7,21 -2,19 6,22 15,8 33,-2", -0.06)
    pen.fade(
        join(
            limb([(x, 20, 2), (x * 2.4 + 1, 11, 1.4), (x * 3, 5, 1.8), (x * 5, -2, 0.4)])
            for x in (-3.4, 0.6, 3.8)
        ),
        0,
        20,
        "fire",
        "accent",
    )


@subject("tunnel")
def crack(pen: Pen) -> None:
    """Two slabs with a slit between."""
    rock(pen, "-60,-5 -9,-3 -3,10 -7,24 0,38 -2,54 5,82 -60,82", 0.1)
    rock(pen, "60,-5 7,-3 5,9 2,24 7,37 4,54 7,82 60,82", 0.04)
    pen.glow(0, 20, 26, "light", 0.45)


@subject("tunnel", flat=True)
def pit(pen: Pen) -> None:
    """A hole in the ground."""
    rim = [
        (u * 33, 3 + v * 9)
        for u, v in (polar(0, 0, pen.vary(0.9, 1.05), way) for way in range(0, 360, 15))
    ]
    pen.fade(poly(rim), -3, 12, "shade", "shade", 0.2)
    with pen.inside(poly(rim)):
        pen.line(
            lines(*([(x, y), (x * 0.95, y - pen.vary(5, 10))] for x, y in rim[:13])),
            0.5,
            "lit",
            0.7,
        )
    pen.line(poly(rim), 0.9, "pale")
