"""The Palace, and things that elves have shaped."""

from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.shapes import (
    arch,
    box,
    cog,
    join,
    knots,
    leaf,
    limb,
    limbs,
    lines,
    oval,
    polar,
    poly,
    sampled,
    star,
)
from cardgen.scenery.stonework import boulder, fracture


def _spire(pen: Pen, x: float, width: float, height: float) -> None:
    half, eave = width / 2, height - width * 1.7
    pen.fade(
        poly(
            [
                (x - half, 0),
                (x - half * 0.8, eave),
                (x, height),
                (x + half * 0.8, eave),
                (x + half, 0),
            ]
        ),
        0,
        height,
        0.12,
        "accent" if pen.weight else pen.color("accent").mix(pen.palette.haze, 0.7),
        "light",
    )
    pen.fill(
        poly(
            [
                (x + half * 0.2, 0),
                (x + half * 0.1, eave - 1),
                (x, height),
                (x + half * 0.8, eave),
                (x + half, 0),
            ]
        ),
        "body",
        0.45,
    )
    pen.line(
        lines([(x - half * 0.8, eave), (x + half * 0.1, eave - 1), (x, height)]), 0.2, "light", 0.8
    )
    # Small windows tell the eye how large the whole must be.
    floors = (eave * share for share in (0.42, 0.8))
    pen.fill(join(arch(x - width * 0.1, y, 0.9, 3.2, 1) for y in floors), "accent", 0.9)


@subject("tundra", shadow=30)
def palace(pen: Pen) -> None:
    """A palace of crystal spires."""
    pen.glow(0, 28, 44, "light", 0.7)
    for x, width, height in knots(
        "14,7,46 -15,7,50 26,6,28 -27,6,31 7,7,54 -8,7,43 21,8,35 -21,8,36 "
        "0,12,64 32,5,15 -33,5,17 12,9,24 -12,9,26"
    ):
        _spire(pen, x, width, height)
    pen.fill(join(box(0, -step * 0.8, 7 + step * 3, 0.5) for step in range(1, 4)), "pale")
    pen.fill(arch(0, 0, 6, 13, 0.9), "body")
    pen.fade(arch(0, 0, 4.2, 11, 0.9), 0, 11, "light", "accent")
    pen.fill(star(0, 64, 6, 0.7) + star(-15, 50, 3, 0.5), "light")


@subject("pines")
def psi_shard(pen: Pen) -> None:
    """A splinter of crystal that hangs in its own light."""
    pen.glow(0, 0, 30, "accent", 0.7)
    pen.fill(star(0, 0, 26, 2.4, 8), "light", 0.4)
    pen.fade(poly("0,-17 -6,-4 -5,8 1,19 6,6 5,-6"), -17, 19, "dim", "pale", "light")
    pen.fill(poly("0,-17 1.6,-4 1,7 1,19 6,6 5,-6"), "body", 0.4)
    pen.line(lines("-6,-4 1.6,-4 5,-6", "-5,8 1,7 6,6"), 0.3, "light")


@subject(shadow=14)
def psi_tree(pen: Pen) -> None:
    """A young tree, coaxed into curls."""
    boughs = (
        "0,0,7 -2,10,4 2,22,3.2 -1,36,2.4 2,48,1.6 9,52,1.1 12,46,0.7 7.6,44,0.2",
        "1,20,2.6 10,27,2 19,27,1.4 21,20,0.9 15.6,19,0.2",
        "0,31,2.2 -8,39,1.7 -16,39,1.2 -17,33,0.8 -12.6,32,0.2",
        "-1,11,2 -9,17,1.5 -15,16,1 -14,11.6,0.2",
    )
    pen.glow(0, 32, 30, "light", 0.6)
    shoots = [point for bough in boughs for point in sampled(bough, 2)[3:] if point[2] < 2.3]
    green = pen.color("green")
    for tone, length in (
        (green.mix(pen.palette.shade, 0.3), 7.4),
        (green.mix(pen.palette.haze, 0.3), 5.4),
    ):
        leaves = (leaf(x, y, length, way + pen.vary(40)) for x, y, _ in shoots for way in (40, 140))
        pen.fill(join(leaves), tone)
    roots = limbs("0,4,4 -5,0.6,2.4 -11,-0.6,0", "0,4,4 6,0.6,2.4 12,0,0")
    pen.solid(limbs(*boughs) + roots, "brown", 0.7)
    petals = (
        oval(*polar(x, y, 1.2, a), 0.95) for x, y, _ in shoots[::2] for a in range(18, 360, 72)
    )
    pen.fill(join(petals), pen.palette.accent.mix(pen.palette.light, 0.55))
    pen.fill(join(oval(x, y, 0.7) for x, y, _ in shoots[::2]), "accent")


@subject("canyon", shadow=18, made_of="copper")
def psi_wave(pen: Pen) -> None:
    """Rock that curls like a wave."""
    spine = knots("6,-8,36 8,2,27 10,13,17 12,28,12 6,42,9 -6,45,7 -13,37,5 -9,30,3.4 -3,33,0.6")
    rock = limb(spine, 7)
    pen.glow(-4, 36, 20, "accent", 0.6)
    with pen.inside(box(0, 0, 80, 80)):
        pen.solid(rock, 0.06, 1.2)
    fracture(pen, limb([(x, y + 1, wide * 0.8) for x, y, wide in spine[1:4]]), 0.04, 6)
    with pen.inside(rock):
        for share in (-0.26, 0, 0.24):
            pen.line(
                [(x + width * share, y + width * share * 0.4) for x, y, width in spine],
                0.6,
                "lit",
                0.8,
            )
    for x, y, size in knots("-12,-1,5 17,-1,6 -4,-2,3 9,-3,3.4 -17,24,1.8 -20,42,2.4 14,48,2"):
        boulder(pen, x, y, size)


@subject("hall", shadow=18)
def psi_wheels(pen: Pen) -> None:
    """Toothed wheels that turn by themselves."""
    for x, y, radius in knots("0,15,14 -6,38,9 15,35,7.6"):
        pen.line(oval(x, y, radius + 4), 0.4, "light", 0.8)
        pen.solid(cog(x, y, radius, round(radius), 2.2), "gold" if radius > 10 else "copper")
        pen.fill(
            join(
                poly(
                    [
                        polar(x, y, radius * 0.28, a + 30),
                        *(polar(x, y, radius * 0.8, a + turn) for turn in (7, 22, 38, 53)),
                    ]
                )
                for a in range(18, 378, 60)
            ),
            "dark",
        )
        pen.fill(oval(x, y, radius * 0.16), "accent")
