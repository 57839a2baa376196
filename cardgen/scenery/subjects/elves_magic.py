"""The signs of elven magic."""

import math

from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.props import tongues
from cardgen.scenery.radiance import flare, ribbon
from cardgen.scenery.shapes import (
    blob,
    join,
    knots,
    leaf,
    limb,
    lines,
    mirrored,
    oval,
    polar,
    poly,
    roughened,
    sampled,
    star,
)
from cardgen.scenery.stonework import chiselled


@subject(depth=0.3)
def psi_rings(pen: Pen) -> None:
    """Rings of thought that spread from a point."""
    pen.glow(0, 0, 24, "magic", 0.6)
    for ring in range(1, 6):
        start, radius = pen.vary(180), 4 + ring * 5.4
        arc = [
            (
                *polar(0, 0, radius, start + step * 15),
                math.sin(math.pi * step / 22) * (1.3 - ring * 0.16),
            )
            for step in range(23)
        ]
        pen.streaks(limb(arc, 2), "light", 1 - ring * 0.12)
        pen.spark(*polar(0, 0, radius, start), 0.45)


@subject()
def psi_link(pen: Pen) -> None:
    """An arc of sparks, 50 wide, between two minds."""
    ribbon(pen, "-25,0,0.1 -14,6,0.9 0,9,1.3 14,6,0.9 25,0,0.1")
    ribbon(pen, "-25,0,0.1 -16,2,0.3 -8,11,0.5 0,6,0.5 8,11,0.5 16,2,0.3 25,0,0.1")
    pen.fill(star(-25, 0, 2.6, 0.4) + star(25, 0, 2.6, 0.4), "light")
    flare(pen, 0, 9, 5)


@subject(depth=0.15)
def psi_stream(pen: Pen) -> None:
    """Twining streams of power, 40 long, that spread to the right."""
    for phase in (0, 2.1, 4.2):
        widths = (0.1, 0.5, 0.7, 0.7, 0.5, 0.3, 0)
        ribbon(
            pen,
            [
                (step * 6.7, math.sin(phase + step * 1.1) * step * 1.3, wide)
                for step, wide in enumerate(widths)
            ],
        )


@subject()
def psi_bolt(pen: Pen) -> None:
    """A jagged stroke of force, 44 long."""
    pen.glow(21, 0, 17, "accent", 0.9)
    for width in (2, 0.7, 0.5):
        zigzag = roughened("-22,0 22,0", pen.rng, 3.2, 5)
        pen.line(lines(zigzag), width * 3, "accent", 0.4)
        pen.line(lines(zigzag), width * 0.7, "light")
    pen.fill(join(leaf(22, 0, pen.vary(5, 13), way, 0.06) for way in range(0, 360, 30)), "light")


@subject(depth=0.12)
def psi_ward(pen: Pen) -> None:
    """A dome that turns blows aside."""
    for reach, alpha in ((32, 0.2), (29.6, 0.08)):
        pen.fill(poly(polar(0, 22, reach + 2, a) for a in range(-40, 221, 10)), "magic", alpha)
    rim = [(*polar(0, 22, 34, a), 1.3 - abs(a - 70) / 130) for a in range(-40, 221, 20)]
    ribbon(pen, rim, 3)
    pen.line(oval(0, 0.2, 26, 2.6), 0.6, "light", 0.8)
    pen.fill(
        limb([(*polar(0, 24, 28, a), 2 - abs(a - 130) / 13) for a in range(105, 156, 10)]),
        "light",
        0.6,
    )
    for angle in (16, 46):
        x, y = polar(0, 22, 34, angle)
        bolt = lines(roughened([(x, y), polar(x, y, 44, angle + 4)], pen.rng, 2.6, 5))
        for width, tone, alpha in ((3.4, "accent", 0.2), (1.4, "accent", 0.6), (0.5, "light", 1)):
            pen.line(bolt, width, tone, alpha)
        sparks = (leaf(x, y, pen.vary(5, 11), angle + way, 0.05) for way in (-100, -75, 75, 100))
        pen.fill(join(sparks), "light")
        flare(pen, x, y, 5)


@subject()
def psi_eye(pen: Pen) -> None:
    """An open eye, drawn in light on the air."""
    pen.glow(0, 0, 26, "accent", 0.7, 0.7)
    pen.fill(
        join(leaf(*polar(0, -5, 16, angle), 8, angle, 0.05) for angle in range(30, 151, 15)),
        "light",
    )
    ribbon(pen, "-21,0,0 -10,7,1 2,9,1.4 12,6,1 21,0,0")
    ribbon(pen, "-21,0,0 -10,-5,0.5 2,-7,0.7 12,-5,0.5 21,0,0")
    pen.line(oval(0, 1, 7) + oval(0, 1, 5.4), 0.35, "light")
    flare(pen, 0, 1, 4)


@subject()
def psi_star(pen: Pen) -> None:
    """A guiding star."""
    pen.glow(0, 0, 22, "accent", 0.8)
    pen.fill(
        join(leaf(0, 0, pen.vary(9, 17), way, 0.04) for way in range(0, 360, 15)), "light", 0.6
    )
    pen.line(oval(0, 0, 8), 0.25, "light", 0.8)
    pen.fill(star(0, 0, 18, 1.8) + oval(0, 0, 2.6), "light")


@subject()
def psi_vision(pen: Pen) -> None:
    """A vision in the air, 44 wide, of a burning tower."""
    pen.glow(0, 0, 44, "accent", 0.9)
    pen.glow(0, 2, 28, "light", 1)
    keep = "-20,-20 -9,-8 -5,-7 -4,10 -5.6,11 -5.6,15 -3,15 -3,13.6 -1,13.6 0,10 2,12 4,8 4.6,-1 "
    keep += "8,-1 8,3 10,6 12,3 12,-9 23,-20"
    for x, y, tall in knots("1,9,13 -3,13,8 7,-2,9"):
        tongues(pen, x, y, tall)
    pen.veil(poly(keep), -20, 15, "mid", 0, 0.8, 1, 1)
    pen.streaks(poly(keep) if pen.weight else leaf(0, 1, 4, 90) + leaf(0, -7, 4, 90), "light", 1)
    for start, radius in ((150, 24), (290, 27), (20, 22)):
        swirl = (polar(0, 0, radius + step, start + step * 25) for step in range(6))
        ribbon(pen, [(x, y * 0.8, math.sin(i * 0.628) * 0.4) for i, (x, y) in enumerate(swirl)])


@subject()
def psi_stones(pen: Pen) -> None:
    """Stones that hang in the air."""
    pen.glow(0, 28, 36, "magic", 0.9)
    ribbon(pen, "-4,0,0 12,8,0.5 -14,18,0.8 18,28,0.8 -10,42,0.5 12,50,0")
    for x, y, size in knots("0,30,12 -15,15,5 14,13,6.5 17,43,4.5 -2,4,3 -13,45,3 8,0,1.5 22,26,2"):
        chiselled(
            pen,
            [
                polar(x, y, size * pen.vary(0.8, 1.1), way + pen.vary(14))
                for way in range(0, 360, 52)
            ],
            0.12,
        )
    ribbon(pen, "-17,33,0 -14,27,0.7 0,24,1.1 14,28,0.7 17,35,0")


@subject()
def psi_flame(pen: Pen) -> None:
    """A coil of flame with no fuel."""
    pen.glow(0, 14, 32, "fire", 0.8)
    coil = sampled("-14,2,0.6 -2,-1,4 10,5,7 12,17,8 2,25,7 -6,22,4 -3,15,0.5", 4)
    for x, y, wide in coil[3:-2]:
        with pen.at(x, y - wide / 3, turn=-x * 1.6):
            tongues(pen, 0, 0, wide * pen.vary(1.4, 2.6))
    pen.fill(limb([(x, y, wide * 0.7) for x, y, wide in coil], 1), "fire")
    pen.fill(limb([(x, y, wide * 0.35) for x, y, wide in coil], 1), "light")


@subject()
def psi_dice(pen: Pen) -> None:
    """Two tumbling dice that both show six."""
    pen.glow(0, 0, 24, "magic", 0.6)
    ribbon(pen, "-14,-20,0 -18,-6,0.6 -4,6,0.4 16,-3,0.7 20,12,0.5 6,19,0")
    for x, y, turn in knots("-7,-5,18 8,8,-24"):
        with pen.at(x, y, 0.9, turn):
            pen.fill(poly("-7,5 -3,9 9,9 5,5"), "far")
            pen.fill(poly("5,5 9,9 9,-3 5,-7"), "dark")
            pen.fade(poly("-7,-7 5,-7 5,5 -7,5"), -7, 5, "dark", 0.1)
            pips = join(oval(u, v, 0.95) for u in (-3.8, 1.8) for v in (-4.4, -1, 2.4))
            pips += oval(7.8, 4.4, 0.5, 1) + oval(6.2, -2.4, 0.5, 1) + oval(1, 7, 1.4, 0.6)
            pen.fill(pips, "light")


@subject()
def psi_heart(pen: Pen) -> None:
    """A heart that shines."""
    pen.glow(0, 0, 20, "light", 0.9)
    pen.solid(blob(mirrored("0,4! 4,8 8.6,5.6 7.6,-1.6 0,-9!")), "accent")
