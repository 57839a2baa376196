"""Throne rooms and crypts, and who keeps them."""

from cardgen.scenery.effigies import dead_king, wraith
from cardgen.scenery.figure.person import figure
from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.props import bone, candle, flame, skull, stonework, tongues
from cardgen.scenery.shapes import arch, blob, box, join, leaf, limb, limbs, mirrored, oval, poly
from cardgen.scenery.subjects.people import KNIGHT


@subject("cloister", made_of="grey")
def statues(pen: Pen) -> None:
    """Stone knights on plinths."""
    statue = KNIGHT.but(pose="vigil", build="broad", holds="sword", aura="stone")
    for x, y, size, tone in ((10, 13, 0.4, 0.42), (19, 7, 0.64, 0.26), (37, -3, 1.04, 0.1)):
        for side in (-1, 1):
            with pen.at(side * x, y, size):
                stonework(pen, box(0, 0, 30, 8), 4, tone - 0.1)
                figure(pen, 0, 8, 56, statue)


@subject("chamber", shadow=34)
def guards(pen: Pen) -> None:
    """Armoured sentries, with a rack of spears."""
    with pen.at(-29, 3):
        pen.solid(box(-11, 0, 2.4, 31) + box(11, 0, 2.4, 31) + box(0, 26, 27, 2.4), "brown", 0.5)
        for x in (-7.5, -2.5, 2.5, 7.5):
            pen.solid(box(x, 1, 1, 39), "umber", 0.3)
            pen.solid(leaf(x, 39, 9, 90, 0.22), "steel", 0.4)
        pen.solid(box(0, 0, 27, 4), "brown", 0.5)
        pen.solid(oval(-3, 6, 8), "iron", 0.6)
        pen.solid(oval(-3, 6, 6.8), "red", 0.6)
        pen.solid(oval(-3, 6, 2), "gold", 0.4)
    pen.glow(-10, 20, 34, "fire", 0.5)
    tongues(pen, -10, 11, 16)
    pen.solid(
        poly("-17,12 -3,12 -6,7 -9,6 -5,-2 -7,-2 -10,4 -13,-2 -15,-2 -11,6 -14,7"), "black", 0.5
    )
    sentry = KNIGHT.but(cloth="iron", trim="accent")
    figure(pen, 6, 5, 44, sentry.but(pose="lean", holds="spear", cape="none"), flip=True)
    figure(pen, 34, -4, 50, sentry.but(pose="vigil", build="broad", holds="sword"), flip=True)


@subject("hall gilt", shadow=30)
def throne(pen: Pen) -> None:
    """A dead king, still seated."""
    for y, wide in ((4, 50), (0, 60), (-4, 70)):
        pen.solid(box(0, y, wide, 4), 0.12, 0.9)
    pen.fill(poly("-8,8 8,8 12,-4 -12,-4"), "red", 0.6)
    back = mirrored("0,72 4,60 10,68 12,55 20,62 16,40 16,8 0,8")
    pen.solid(poly(back), "gold", 1.2)
    pen.fade(arch(0, 20, 26, 43, 0.5), 20, 63, "far", "haze")
    for x in (-15, 15):
        pen.solid(box(x, 8, 6, 16) + box(x, 23, 8, 4, 1.4), "gold", 0.7)
    with pen.at(0, 8), pen.made_of("hide"):
        dead_king(pen)
    for x in (-32, 32):
        flame(pen, x, 19, 13)
        with pen.at(x, 0):
            pen.fill(poly(mirrored("0,20 5,20 1,15 1,2 3,0 0,0")), "dark")


@subject("cloister", shadow=32)
def sarcophagus(pen: Pen) -> None:
    """An open tomb, and what rises from it."""
    pen.glow(0, 32, 32, "accent", 0.8)
    with pen.at(0, 14):
        wraith(pen)
    wisps = (
        limb([(x, 15, 5), (x + 3, 22, 3), (x - 1, 29, 1.6), (x + 4, 37, 0)])
        for x in (-18, -9, 10, 18)
    )
    pen.veil(join(wisps), 15, 37, "accent", 0.9, 0.2)
    pen.solid(poly("-24,1 24,1 26,17 -26,17") + box(0, -2, 56, 3.4), 0.14)
    pen.line(join(arch(x, 3, 7, 11, 0.6) for x in range(-18, 19, 9)), 0.5, "dark")
    with pen.at(29, 8, turn=-52):
        pen.solid(box(0, 0, 30, 4, 1), 0.22)


@subject("chamber")
def ossuary(pen: Pen) -> None:
    """Niches stacked with skulls."""
    for x, tall in ((-27, 36), (0, 54), (27, 36)):
        pen.solid(arch(x, 3, 26, tall + 3), 0.2, 0.6)
        pen.fill(arch(x, 5, 21, tall - 1), "shade")
        for row, y in enumerate(range(6, tall - 6, 10)):
            pen.fill(bone(x, y + 0.6, 18, 0), "lit")
            for u in (-6.6, 0, 6.6) if row % 2 == 0 and y < tall - 12 else (-3.4, 3.4):
                skull(pen, x + u, y + 2, 6.6, pen.vary(12))
    for x, tall in ((-15, 6), (-12, 3), (14, 5)):
        candle(pen, x, -2, tall)


@subject("cloister crimson", shadow=26)
def altar(pen: Pen) -> None:
    """A horned altar with its fire burning."""
    pen.solid(
        limbs("-16,16,7 -26,28,6 -25,43,3.6 -15,54,0.3", "16,16,7 26,28,6 25,43,3.6 15,54,0.3"),
        "bone",
    )
    flame(pen, 0, 22, 24)
    pen.solid(blob("-10,24! 10,24! 6,19 0,18 -6,19"), "dark", 0.5)
    stonework(pen, box(0, 2, 38, 13) + box(0, 15, 46, 3.6) + box(0, -2, 52, 4), 4.3)
    pen.fill(poly("-6,18.6 6,18.6 6,4 0,1 -6,4"), "dim")
    skull(pen, 0, 7, 8)
