"""The dead and apparitions, which face the viewer squarely."""

from cardgen.scenery.pen import Pen, Tone
from cardgen.scenery.props import skull
from cardgen.scenery.shapes import blob, box, join, limb, limbs, lines, mirrored, oval, poly

_HOOD = mirrored("0,17! 4.4,13.6 6.8,7 7.4,1 9,-2! 0,-5")
_HOOD_OPENING = mirrored("0,13! 3.4,10 4.4,5 3,0.4 0,-2!")


def _greatsword(pen: Pen, guard: float, blade: Tone, hilt: Tone) -> None:
    """Point down on the origin."""
    pen.solid(poly([(-1.7, guard), (1.7, guard), (1.3, 4), (0, 0), (-1.3, 4)]), blade, 0.5)
    pen.line(lines([(0, guard), (0, 5)]), 0.25, "shade", 0.5)
    with pen.at(0, guard):
        cross = blob(mirrored("0,1.6 4,1.2 7,2! 7,-1.2! 4,-0.3 0,-0.8"))
        pen.solid(cross + box(0, 1, 1.5, 7) + oval(0, 8.4, 1.5), hilt, 0.4)


def _burning_eyes(pen: Pen, y: float, apart: float) -> None:
    pen.glow(0, y, apart * 3, "accent", 0.5)
    pen.fill(oval(-apart, y, apart * 0.33) + oval(apart, y, apart * 0.33), "magic")


def dead_king(pen: Pen) -> None:
    """Seated, 52 tall, with his hands on the arms of a chair."""
    pen.solid(blob(mirrored("0,37 9,35 12,26 13,12 16,-1! 0,-1!")), "red", 0.8)
    pen.fill(poly(mirrored("0,35 5,34 3.6,19 0,19")), "shade")
    ribs = (
        limb([(0, y + 0.8, 0.8), (side * reach * 0.7, y, 1), (side * reach, y + 1, 0.5)])
        for y, reach in ((30.4, 4.4), (27.8, 4.2), (25.2, 3.6), (22.6, 2.8))
        for side in (-1, 1)
    )
    pen.fill(join(ribs) + box(0, 19, 1.1, 17), "bone")
    lap = mirrored("0,20 6,20 10,16.6 9.4,9 10.6,0! 5,1 0,-0.6")
    pen.solid(blob(lap), "purple", 0.9)
    folds = limbs("0,16,0 0,8,3.4 0,0,5", "6,13,0 6.4,6,1 7,1,1.6", "-6,13,0 -6.4,6,1 -7,1,1.6")
    pen.fill(folds, "shade", 0.55)
    pen.solid(box(0, 18.6, 10, 1.8) + oval(0, 19.4, 1.7), "gold", 0.3)
    for _ in pen.both_sides():
        pen.solid(blob("3,1.6! 7,1.6 8,-1.6! 3,-1.6!"), "iron", 0.4)
        pen.solid(blob("8,34! 12.6,31 16,24 18,19! 12,17! 9.6,24"), "red", 0.7)
        fingers = (limb([(15, 21, 1.2), (x, 19, 1), (x, 15.4, 0.5)]) for x in (13.4, 15, 16.6))
        pen.fill(join(fingers), "bone")
        pen.solid(blob("2.6,37.6! 9,37 13,32! 8,30.6 5,26! 4.4,32"), "white", 0.5)
        pen.fill(oval(7, 34, 0.35, 0.8) + oval(10, 33, 0.35, 0.8), "shade")
        pen.fill(limb("4,44,2 5.4,39,2.2 5,35,0.3"), "grey")
    skull(pen, 0, 35.6, 10.4)
    _burning_eyes(pen, 40.8, 2.2)
    pen.solid(poly(mirrored("0,53 1.5,47.4 3.2,51.4 4,47 6.4,50.4 5,43.4 0,43.8")), "gold", 0.5)
    pen.fill(oval(0, 45.8, 0.9), "red")
    with pen.at(21, -1, 0.78, -3):
        _greatsword(pen, 30, "steel", "gold")


def wraith(pen: Pen) -> None:
    """Rising from the origin, 56 tall, with its arms spread."""
    shroud = mirrored("0,42 8,39 9,28 6.6,16 8,6 12,0! 0,0!")
    pen.fade(blob(shroud), 0, 30, "magic", "dim", "shade")
    for _ in pen.both_sides():
        sleeve = "5,40! 14,37 24,42! 25,34 27,22! 22,29! 20,17! 16.6,26! 13,14! 11,23! 6,18!"
        pen.fade(blob(sleeve), 12, 34, "dim", "shade")
        claws = limbs(
            "23,40,1.6 27,44,1.8",
            "27,44,1 27,48,0.8 25,51,0.2",
            "27,44,1 29.6,48,0.8 29,52,0.2",
            "27,44,1 31.4,46.4,0.8 32.6,50,0.2",
            "26,43,1 24,45,0.8 22.6,47,0.2",
        )
        pen.solid(claws, "bone", 0.3)
        pen.line("4,32 3,18 5,4", 0.4, "accent", 0.5)
    with pen.at(0, 38, 1.1):
        pen.solid(blob(_HOOD), "black", 0.6)
        pen.fill(blob(_HOOD_OPENING), "shade")
        skull(pen, 0, 1, 8)
        _burning_eyes(pen, 5, 1.7)
