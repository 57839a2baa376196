"""The signs of elven magic, and the Palace that feeds it."""

from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.shapes import (
    arch,
    blob,
    box,
    crag,
    join,
    knots,
    leaf,
    limb,
    limbs,
    lines,
    mirrored,
    oval,
    polar,
    poly,
    sampled,
    star,
)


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
        "pale",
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


@subject("tundra", shadow=30)
def palace(pen: Pen) -> None:
    """A palace of crystal spires."""
    pen.glow(0, 28, 52, "light", 0.7)
    for x, width, height in knots(
        "14,7,46 -15,7,50 26,6,28 -27,6,31 7,7,54 -8,7,43 21,8,35 -21,8,36 "
        "0,12,64 32,5,15 -33,5,17 12,9,24 -12,9,26"
    ):
        _spire(pen, x, width, height)
    pen.fill(arch(0, 0, 7.6, 16, 0.9), "body")
    pen.fill(
        arch(0, 0, 5.4, 14, 0.9)
        + join(arch(x, y, 1.6, 5, 1) for x, y in knots("0,30 -12,6 12,6 -21,14 21,14")),
        "accent",
    )
    pen.fill(star(0, 64, 6, 0.7) + star(-15, 50, 3, 0.5), "light")


@subject("pines")
def psi_shard(pen: Pen) -> None:
    """A splinter of crystal that hangs in its own light."""
    pen.glow(0, 0, 30, "accent", 0.7)
    pen.fill(star(0, 0, 26, 2.4, 8), "light", 0.4)
    pen.fade(poly("0,-17 -6,-4 -5,8 1,19 6,6 5,-6"), -17, 19, "dim", "pale", "light")
    pen.fill(poly("0,-17 1.6,-4 1,7 1,19 6,6 5,-6"), "body", 0.4)
    pen.line(lines("-6,-4 1.6,-4 5,-6", "-5,8 1,7 6,6"), 0.3, "light")


@subject(depth=0.3)
def psi_rings(pen: Pen) -> None:
    """Rings of thought that spread from a point."""
    pen.glow(0, 0, 26, "accent", 0.4)
    for ring in range(1, 6):
        pen.line(oval(0, 0, 4 + ring * 5.4), 1.1 - ring * 0.15, "light", 1 - ring * 0.14)


@subject()
def psi_link(pen: Pen) -> None:
    """An arc of sparks, 50 wide, between two minds."""
    arc = "-25,0,0.2 -14,8,1 0,11,1.5 14,8,1 25,0,0.2"
    pen.glow(0, 8, 26, "accent", 0.5, squash=0.4)
    pen.fill(limb(arc), "light")
    for x, y, _ in sampled(arc, 4):
        pen.spark(x, y + pen.vary(3), pen.vary(0.2, 0.55))
    pen.fill(star(0, 11, 6.6, 1.3), "accent")


@subject()
def psi_bolt(pen: Pen) -> None:
    """A jagged stroke of force, 44 long."""
    pen.glow(20, 0, 17, "accent", 0.8)
    pen.fill(poly("-22,0 -9,4.6 -7,0.6 5,6 7,1.6 22,0 4,-2.6 2.6,1 -9,-3.6 -11,1"), "light")
    pen.fill(star(22, 0, 9, 2.4, 7), "accent")


@subject(depth=0.29)
def psi_ward(pen: Pen) -> None:
    """A dome that turns blows aside."""
    dome = arch(0, 0, 64, 56)
    pen.veil(dome, 0, 56, "light", 0.05, 0.15, 0.4)
    for reach, width in ((32, 0.9), (29.6, 0.3)):
        pen.line(
            [(reach, 0), *(polar(0, 24, reach, a) for a in range(0, 181, 15)), (-reach, 0)],
            width,
            "light",
        )
    for angle in (28, 58, 140):
        x, y = polar(0, 24, 32, angle)
        pen.fill(
            limb([(x, y, 1.8), (*polar(x, y, 22, angle + 8), 0)], 1) + star(x, y, 4.6, 1.4, 6),
            "accent",
        )


@subject()
def psi_eye(pen: Pen) -> None:
    """An open eye in the air."""
    pen.glow(0, 0, 28, "light", 0.7)
    pen.fill(
        join(leaf(*polar(0, -5, 16, angle), 7, angle, 0.1) for angle in range(30, 151, 20)),
        "accent",
    )
    pen.fill(leaf(-20, 0, 40, 0, 0.32), "body")
    pen.fill(leaf(-17, 0, 34, 0, 0.31), "light")
    pen.fill(oval(0, 0, 7.2), "accent")
    pen.fill(oval(0, 0, 3.6), "shade")
    pen.fill(oval(2, 2.2, 1.3), "light")


@subject()
def psi_star(pen: Pen) -> None:
    """A guiding star, like a compass rose."""
    pen.glow(0, 0, 22, "light", 0.8)
    pen.line(oval(0, 0, 9), 0.5, "light")
    with pen.at(0, 0, turn=45):
        pen.fill(star(0, 0, 10, 2.4), "light")
    pen.fill(star(0, 0, 17, 3), "accent")


@subject()
def psi_stones(pen: Pen) -> None:
    """Stones that hang in the air."""
    for x, y, size in knots("0,30,1.2 -15,17,0.55 14,14,0.7 17,42,0.45 -2,6,0.35 -12,44,0.3"):
        with pen.at(x, y, size, pen.vary(30)):
            pen.glow(0, 0, 17, "accent", 0.6)
            pen.solid(crag("-9,2 -5,7 4,8 9,3 6,-5 0,-10 -7,-4 -9,2", pen.rng), rim=1.4)
            pen.fill(poly("-9,2 -1,0 9,3 6,-5 0,-10 -7,-4"), "dark", 0.6)


@subject()
def psi_flame(pen: Pen) -> None:
    """A flame with no fuel."""
    pen.glow(0, 10, 30, "fire", 0.8)
    flame = blob("0,0 7,3 9.6,11 7,20! 5,15 3,24 -2,33! -2.6,24 -6,17 -8,21! -10,10 -7,3")
    for size, tone in ((1, "accent"), (0.74, "fire"), (0.42, "light")):
        with pen.at(0, 1.4 - size, size):
            pen.fill(flame, tone)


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
    pen.fill(join(leaf(x, y, 6, pen.vary(20, 160)) for x, y, _ in shoots), 0.12)
    pen.solid(limbs(*boughs), rim=0.5)
    pen.fill(join(star(x, y, 2, 1, 5) for x, y, _ in shoots[::3]), "accent")


@subject("canyon", shadow=18)
def psi_wave(pen: Pen) -> None:
    """Rock that curls like a wave."""
    spine = knots("4,-1,30 9,12,17 12,28,12 6,42,9 -6,45,7 -13,37,5 -9,30,3.4 -3,33,0.6")
    rock = limb(spine, 7)
    pen.glow(-4, 36, 20, "accent", 0.6)
    with pen.inside(box(0, 0, 80, 80)):
        pen.solid(rock, rim=1.2)
    with pen.inside(rock):
        for share in (-0.26, 0, 0.24):
            pen.line(
                [(x + width * share, y + width * share * 0.4) for x, y, width in spine],
                0.6,
                "lit",
                0.8,
            )


@subject("hall", shadow=18)
def psi_wheels(pen: Pen) -> None:
    """Toothed wheels that turn by themselves."""
    for x, y, radius in knots("0,15,14 -6,38,9 15,35,7.6"):
        teeth = round(radius)
        rim = (
            polar(x, y, radius + 2.2 * (step % 4 < 2), step * 90 / teeth)
            for step in range(teeth * 4)
        )
        pen.glow(x, y, radius * 2, "accent", 0.4)
        pen.solid(poly(rim))
        pen.fill(
            join(oval(*polar(x, y, radius * 0.54, a), radius * 0.22) for a in range(18, 360, 72)),
            "pale",
        )
        pen.fill(oval(x, y, radius * 0.16), "accent")


@subject()
def psi_dice(pen: Pen) -> None:
    """Two tumbling dice that both show six."""
    pen.glow(0, 0, 26, "accent", 0.6)
    for x, y, turn in knots("-8,-5,18 9,7,-24"):
        with pen.at(x, y, turn=turn):
            pen.fill(box(1.2, -8.2, 14, 14, 2.6), "body")
            pen.fill(box(0, -7, 14, 14, 2.6), "light")
            pen.fill(join(oval(u, v, 1.3) for u in (-3.2, 3.2) for v in (-3.8, 0, 3.8)), "dark")


@subject()
def psi_heart(pen: Pen) -> None:
    """A heart that shines."""
    pen.glow(0, 0, 20, "light", 0.9)
    pen.solid(blob(mirrored("0,4! 4,8 8.6,5.6 7.6,-1.6 0,-9!")), "accent")
