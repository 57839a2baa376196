"""Faces and figures, carved or painted on stone."""

from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.person import figure
from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject
from cardgen.scenery.plants import creeper, foliage
from cardgen.scenery.props import candle, runes, stonework
from cardgen.scenery.shapes import (
    blob,
    box,
    join,
    leaf,
    lines,
    mirrored,
    oval,
    poly,
    puff,
    roughened,
)
from cardgen.scenery.subjects.rocks import rock


def _face(pen: Pen, tone: float, eyes: str) -> None:
    """A carved face, 28 wide and 40 tall, half in light and half in shadow."""
    head = blob(mirrored("0,40 12,38 14.2,27 13,13 8.6,3 0,-1"))
    pen.solid(head, tone + 0.06, 1.2)
    with pen.inside(head), pen.at(0, 0, flip=pen.lit_side > 0):
        pen.fill(
            blob("16,42! 5,40! 7,31 1,27! 2,18 4.6,14! 4,10 6,6 2,-2! 16,-2!"), tone - 0.16, 0.6
        )
        pen.fill(
            blob("-12,19! -5,19.6 -5.6,15 -9,13.6") + blob("-10,31! -2,30 -1,34 -7,35.6"),
            tone + 0.3,
            0.5,
        )
    for _ in pen.both_sides():
        pen.fill(blob("1.6,25! 6,28.2 12.6,26.4! 11.4,23 7,24.6 3,22!"), "dark", 0.7)
        pen.fill(leaf(3.4, 22.8, 7.4, 5, 0.2), eyes)
        pen.line("3.2,22.8 7,24.6 11,23.4", 0.6, "dark")
        pen.line("4,21 7,20.2 10,21.4", 0.3, "dark", 0.6)
        pen.line("4.2,14 6.6,11 7.4,7", 0.4, "dark", 0.5)
    pen.fill(blob("-1.2,27! 0.8,27! 1.4,18 2.6,14.6 0,13.4 -2.8,14.6 -1.8,18"), tone + 0.3)
    pen.fill(blob("-4,14.4! -2,13.6 0,13 2,13.6 4,14.4! 0,11.6"), "dark")
    pen.fill(blob("-5.6,7.6! -1.8,9.6 0,9 1.8,9.6 5.6,7.6! 0,7.4"), "dark")
    pen.fill(blob("-4.4,7.2! 0,7.2 4.4,7.2! 0,5"), tone + 0.28)
    pen.line("-3,4.6 0,3.8 3,4.6", 0.7, "dark", 0.6)
    pen.line(
        lines(
            roughened("7,39 4,33 8,29", pen.rng, 0.5, 2),
            roughened("-13,16 -9,11 -9,5", pen.rng, 0.5, 2),
        ),
        0.3,
        "dark",
    )


@subject("jungle", shadow=22, made_of="teal", draught=7)
def idol(pen: Pen) -> None:
    """A mossy head with jewelled eyes."""
    pen.solid(box(-17, 15, 6, 19, 2) + box(17, 15, 6, 19, 2) + box(0, -2, 38, 6), 0.06)
    with pen.at(0, 2, 1.12):
        _face(pen, 0.16, "accent")
    pen.solid(poly("-18,39 18,39 20,51 12,47 8,55 0,49 -8,55 -12,47 -20,51"), 0.1)
    pen.line(runes(-13, 41, 8, 3.1, pen, across=True), 0.4, "dark")
    pen.fill(
        puff(-11, 48, 9, 2.6, pen.rng, 2)
        + creeper(-17, 48, 30, pen.rng)
        + creeper(-12, 47, 14, pen.rng)
        + creeper(18, 40, 22, pen.rng),
        "olive",
    )
    pen.fill(foliage(-20, 1, 9, 4, pen.rng) + foliage(19, 0, 8, 3, pen.rng), "dark")


@subject("dunes", made_of="tan")
def colossus(pen: Pen) -> None:
    """A crowned head and a hand, sunk in sand."""
    with pen.at(-6, -4, 1.22, 13):
        pen.solid(poly(mirrored("0,47 13,45 21,30 24,4 12,0 0,0")), 0.02)
        pen.line(
            lines(
                *(
                    [(side * 13, y), (side * (25 - y * 0.16), y - 1)]
                    for side in (-1, 1)
                    for y in range(8, 36, 4)
                )
            ),
            1.5,
            "dark",
        )
        _face(pen, 0.17, "dark")
        pen.solid(box(0, 33, 29, 4, 1) + leaf(0, 33, 14, 90, 0.24), 0.2, 0.6)
    with pen.at(34, -2, 1, -12):
        fingers = join(
            box(x, 8, 2.8, tall, 1.4) for x, tall in ((-4.5, 13), (-1.5, 16), (1.5, 15), (4.5, 8))
        )
        pen.solid(fingers + box(0, -2, 12, 14, 3) + leaf(-4, 3, 12, 125, 0.2), 0.1, 0.7)
    with pen.made_of(""):
        pen.fade(blob("-58,-9! -34,1 -16,3 10,-1 34,1 58,-9!"), -9, 3, 0.1, 0.46)


@subject("precipice")
def stone_face(pen: Pen) -> None:
    """A bearded king, carved in a cliff."""
    rock(pen, "-44,-12 -42,50 -26,72 8,70 19,48 24,10 30,-12", 0.08)
    with pen.at(-8, 17, 1.1):
        _face(pen, 0.24, "pale")
        pen.solid(poly("-13,11 -7,4 0,3 7,4 13,11 12,-8 6,-17 0,-22 -6,-17 -12,-8"), 0.2)
        pen.line(
            lines(*([(x, 2), (x * 0.7, -17 + abs(x))] for x in range(-9, 10, 3))), 0.5, "dark", 0.7
        )
        pen.solid(poly(mirrored("0,48 4,40 8,46 11,40 16,45 14.5,33 0,34")), 0.2)


@subject("alcove", shadow=22)
def shrine(pen: Pen) -> None:
    """A seated figure among candles."""
    pen.glow(0, 32, 30, "light", 0.8)
    pen.line(oval(-5, 42, 12), 0.4, "light")
    figure(pen, -5, 11, 70, Look("meditate", hat="hood", wear="robe", cape="cloak", aura="stone"))
    stonework(pen, box(0, 4, 44, 7) + box(0, -2, 54, 6), 3.4)
    for x, y, tall in (
        (-24, 4, 6),
        (-26, 4, 3),
        (-21, 11, 4),
        (21, 11, 6),
        (25, 4, 4),
        (-8, -3, 4),
        (-5, -4, 2),
        (9, -3, 5),
        (31, -2, 3),
    ):
        candle(pen, x, y, tall)


@subject("alcove", depth=0.4)
def rock_paintings(pen: Pen) -> None:
    """A hunt, and handprints, in red earth."""
    bison = (
        blob(
            "-10,4 -3,6 4,9 9,6 13,2 12,-2! 8,-1 6,-4! 6,-10! 4.4,-10! 3,-4! -5,-3! -7,-10! "
            "-8.6,-10! -9,-3 -11,0"
        )
        + leaf(9, 5, 6, 70, 0.14)
        + leaf(-10, 4, 7, 235, 0.1)
    )
    for x, y, size, tone in (
        (9, 38, 1.4, "red"),
        (22, 19, 0.8, "dark"),
        (1, 17, 0.62, "red"),
    ):
        with pen.at(x, y, size, 5):
            pen.fill(bison, tone)
            pen.fill(blob("-6,1 0,3.6 5,2 2,-2.4 -4,-1.8"), "sand", 0.6)
            pen.line("-10,4 -3,6 4,9 9,6 13,2", 0.7, "dark")
            pen.line(lines("5,7 3,2", "7,6 5,0", "9,4 7,-1"), 0.4, "dark")
    for x, y in ((-18, 34), (-27, 27), (-17, 14)):
        figure(pen, x, y - 7, 15, Look("run", "tall", wear="rags", holds="spear", aura="shadow"))
    for x, y in ((-19, 50), (-8, 54), (29, 46)):
        with pen.at(x, y, turn=-x):
            pen.fill(
                oval(0, 0, 2.2, 2.5)
                + join(
                    leaf(0, 0, 6.4 - abs(way - 90) / 36, way, 0.1) for way in (20, 62, 82, 102, 124)
                ),
                "light",
            )
