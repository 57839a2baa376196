"""Ferns, roots and thorns."""

from cardgen.drawing import Outline
from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.plants import bough, briar, fern, tuft
from cardgen.scenery.shapes import join, knots, leaf, limb, limbs, lines, oval, polar, puff, sampled


def _great_frond(x: float, y: float, length: float, degrees: float) -> Outline:
    """So near that its leaflets stand apart."""
    steps, spine, leaflets = 20, [(x, y, 1.5)], []
    bend = (70 if degrees > 90 else -70) / steps
    for step in range(1, steps + 1):
        x, y = polar(x, y, length / steps, degrees)
        degrees += bend
        spine.append((x, y, 1.5 - step * 0.06))
        reach = length * 0.2 * min(step / 6, 1.1 - step / steps)
        leaflets += [leaf(x, y, reach + 1, degrees + side, 0.15) for side in (-64, 64)]
    return limb(spine, 1) + join(leaflets)


def _fiddlehead(pen: Pen, x: float, tall: float, radius: float, flip: bool) -> None:
    coil = [
        (*polar(-radius, tall, radius * 0.87**step, step * 50), radius * 0.42 * 0.92**step)
        for step in range(14)
    ]
    stem = [
        (-4, -3, radius * 0.34),
        (-2, tall * 0.4, radius * 0.3),
        (0.4, tall * 0.8, radius * 0.36),
    ]
    with pen.at(x, 0, flip=flip):
        pen.solid(limb([*stem, *coil]) + oval(*coil[-1][:2], radius * 0.2), 0.12, 0.8)


@subject("forest emerald", made_of="green")
def ferns(pen: Pen) -> None:
    """Ferns taller than a man, and their curled shoots."""
    # Two clumps, whose fronds meet overhead and leave the light between them.
    for _ in pen.both_sides():
        for tone, length, way in (
            (0.2, 72, 93),
            (-0.04, 54, 100),
            (-0.12, 60, 80),
            (-0.2, 34, 116),
        ):
            blades = _great_frond(34, -3, length * pen.vary(0.92, 1.06), way)
            pen.fade(blades, 0, length, tone - 0.14, tone + 0.06)
    for x, tall, radius, flip in ((19, 44, 8, False), (-19, 30, 6, True), (27, 20, 4.4, True)):
        _fiddlehead(pen, x, tall, radius, flip)
    pen.fill(fern(-34, -5, 20, pen.rng) + fern(35, -5, 18, pen.rng), "dark")


@subject("giants", made_of="brown")
def roots(pen: Pen) -> None:
    """Great roots that arch over one another."""
    for tone, arches in (
        (
            0.34,
            (
                "-38,3,7 -33,18,5 -20,44,5 2,50,4 17,20,5 22,4,7",
                "-4,4,7 2,17,4.4 14,38,4 34,42,5 52,20,6 58,6,8",
            ),
        ),
        (
            0.17,
            (
                "-110,30,14 -58,44,11 -32,36,8 -14,18,6 -4,4,3 8,2,0.4",
                "110,50,15 58,58,12 34,46,8 22,22,6 27,4,4 38,1,0.4",
            ),
        ),
        (
            0,
            (
                "-42,-3,10 -30,12,7 -12,28,7 10,27,6 20,10,5 14,-3,7",
                "-100,0,10 -56,16,8 -40,20,6 -24,6,4 -12,-4,0.5",
            ),
        ),
    ):
        pen.solid(limbs(*arches), tone, 1.1)
        for stroke in arches:
            spine = sampled(stroke, 3)
            crest = max(spine, key=lambda knot: knot[1] - abs(knot[0]) * 0.4)
            with pen.made_of("olive"):
                pen.fill(puff(crest[0], crest[1] + crest[2] * 0.35, 6, 1.5, pen.rng, 1.6), tone)
            pen.line([(x + 0.6, y - 0.6) for x, y, _ in spine], 0.35, tone - 0.12, 0.8)
            pen.fill(
                join(
                    bough(x, y, pen.vary(7, 14), -90, 0.9, pen.rng, 0, 30)[0]
                    for x, y, _ in spine[2:-2:2]
                ),
                tone,
            )


@subject("thicket blood")
def bramble(pen: Pen) -> None:
    """A wall of thorns, with berries."""
    for tone, tall, count in ((0.24, 58, 8), (0.04, 46, 7), (-0.14, 34, 6)):
        stems: Outline = ()
        for index in range(count):
            x, way, rise = (
                (index / (count - 1) - 0.5) * 78,
                (-1) ** index * pen.vary(18, 30),
                tall * pen.vary(0.7, 1),
            )
            arc = (
                (0, -0.08, 2.8),
                (0.15, 0.55, 2.2),
                (0.7, 1, 1.7),
                (1.25, 0.7, 1.2),
                (1.05, 0.4, 0.3),
            )
            stems += briar([(x + way * u, rise * v, wide) for u, v, wide in arc], pen.rng, 3)
        pen.fade(stems, 0, tall, tone - 0.06, tone + 0.05)
    for _ in range(11):
        x, y = pen.vary(36), pen.vary(8, 38)
        pen.fill(leaf(x, y, 2.4, 270, 0.4), "accent")


@subject("mesas", shadow=20, made_of="green")
def cacti(pen: Pen) -> None:
    """Tall cacti in flower."""
    for x, y, size, tone in ((-25, 6, 0.55, 0.2), (27, 4, 0.66, 0.14), (0, 0, 1, 0)):
        with pen.at(x, y, size, flip=x > 0):
            arms = (
                "0,-1,8 0,25,8.6 0,50,7",
                "0,18,5 -9,19,5.4 -12.6,25,5.6 -13,37,5",
                "0,26,5 8.6,27,5 12,32,5.2 12,43,4.6",
            )
            ends = [knots(arm)[-1] for arm in arms]
            pen.solid(limbs(*arms) + join(oval(u, v, wide / 2) for u, v, wide in ends), tone, 1.1)
            pen.line(
                lines("-1.6,1 -1.6,50", "1.6,1 1.6,50", "-13,25 -13,37", "12,32 12,43"),
                0.35,
                "lit",
                0.7,
            )
            pen.fill(join(tuft(u, v + wide / 2, 3.4, pen.rng) for u, v, wide in ends), "accent")
    pads = ((-13, 2, 90), (-14, 7, 120), (-12, 7, 60), (13, 0, 80), (14, 5, 110))
    pen.solid(join(leaf(x, y - 3, 7.5, way, 0.5) for x, y, way in pads), rim=0.5)


@subject("tunnel", depth=0.24)
def taproots(pen: Pen) -> None:
    """Roots that have broken through the roof."""
    for tone, width, count in ((0.3, 3, 8), ("umber", 6.5, 5)):
        places = (-44 + 88 * step / (count - 1) + pen.vary(5) for step in range(count))
        hanging = (
            bough(x, 84, pen.vary(40, 66), -90 + pen.vary(20), width, pen.rng, 2, 34)[0]
            for x in places
        )
        pen.solid(join(hanging), tone, 0.7)
