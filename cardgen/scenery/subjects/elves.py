"""Elves, in poses for each tribe and each gift. They face right."""

import math
from typing import NamedTuple

from cardgen.drawing import Outline
from cardgen.scenery.anatomy import fur, paws, rounded
from cardgen.scenery.pen import Pen, Tone
from cardgen.scenery.pieces import subject
from cardgen.scenery.shapes import blob, join, knots, leaf, limb, limbs, lines, oval, polar, poly
from cardgen.scenery.subjects.beasts import wolf


class _Pose(NamedTuple):
    """Arms are "elbow hand" from the shoulder, and legs "knee ankle" from the hip. Far ones come
    first. `lean` and `nod` are in degrees, anticlockwise."""

    arms: tuple[str, str]
    legs: tuple[str, str] = ("3,-12 3.6,-24.6", "-1.4,-12 -4.4,-24.6")
    hip: float = 26
    lean: float = 0
    nod: float = 0


_SHOULDER = 12.4
_TUNIC = "-2,14 2,14 3.6,10.6 2.4,4.6 4.4,-4.6! 2,-3.6! 0,-6! -2,-4! -5,-5! -2.4,4.6 -3.2,11"
_ROBE = "-2,14 2,14 3.4,10.6 2.2,5 4,-8 7,-26! -3,-26! -14,-26! -6,-12 -2.4,4.6 -3.2,11"
_CLOAK = "1,14.6! -4,13.6 -9,5 -15,-5 -21,-10! -15,-11 -12,-15! -7,-12 -2,-13! -1,0"


def _arm(joints: str) -> Outline:
    (x, y), (u, v) = ((x, y + _SHOULDER) for x, y in knots(joints))
    upper = rounded(f"0,{_SHOULDER},2.9 {x * 0.5},{(y + _SHOULDER) / 2},2.6 {x},{y},1.9")
    lower = rounded(f"{x},{y},1.9 {x * 0.7 + u * 0.3},{y * 0.7 + v * 0.3},2.1 {u},{v},1.2")
    heading = math.degrees(math.atan2(v - y, u - x))
    back = polar(u, v, -0.8, heading)
    return upper + lower + leaf(*back, 3.8, heading + 8) + leaf(*back, 2.6, heading + 48, 0.22)


def _leg(joints: str) -> Outline:
    (x, y), (u, v) = knots(joints)
    thigh = rounded(f"0,0,5.2 {x * 0.45},{y * 0.45},4.5 {x},{y},2.8")
    return thigh + paws(f"{x},{y},2.8 {x * 0.7 + u * 0.3},{y * 0.7 + v * 0.3},3.1 {u},{v},1.9")


def _head(pen: Pen, hair: Tone) -> None:
    """On the neck at the origin, with a long ear and long hair."""
    face = blob(
        "-1.2,-1! -1.2,2 -3,4.4 -2,7.4 1.4,7.8 3.2,5.8 3.2,4.6! 4,3.2! 3.2,2.8! 2.6,0.9! "
        "1.1,1.2! 1.3,-1!"
    )
    locks = blob(
        "3.6,6! 2.4,8.2 -1,8.8 -4,6.6 -5.6,2 -9,-1.6 -12.4,-2! -9,-3.4! -10.4,-6! -5.6,-4.4 "
        "-5,-6! -2,-1 -0.6,3.6 1,6.2"
    )
    pen.solid(face, rim=0.3)
    pen.solid(locks, hair, 0.3)
    pen.solid(blob("0.2,2.6! 0.2,4.4 -2.2,6.2 -5.8,8.8! -3.4,4.6"), rim=0.3)
    pen.fill(leaf(1.3, 4.9, 1.6, -12, 0.3), "light")


def _elf(
    pen: Pen, pose: _Pose, dress: str = _TUNIC, *, cloak: bool = False, hair: Tone = "dim"
) -> None:
    with pen.at(0, pose.hip):
        with pen.at(0, 0, turn=pose.lean):
            if cloak:
                pen.solid(blob(_CLOAK), "dim", 0.5)
            pen.solid(_arm(pose.arms[0]), "dark", 0.3)
        if dress != _ROBE:
            pen.solid(_leg(pose.legs[0]), "dark", 0.3)
            pen.solid(_leg(pose.legs[1]), rim=0.4)
        with pen.at(0, 0, turn=pose.lean):
            pen.solid(blob(dress), 0.05, 0.4)
            pen.line("-2.3,4.4 0,3.8 2.3,4", 0.9, "accent")
            with pen.at(0.3, 14.6, turn=pose.nod):
                _head(pen, hair)
            pen.solid(_arm(pose.arms[1]), rim=0.3)


def _spear(pen: Pen, x: float, y: float, turn: float = 0) -> None:
    with pen.at(x, y, turn=turn):
        pen.fill(limb("0,0,0.8 0,50,0.7"), "dark")
        pen.solid(leaf(0, 49, 8.6, 90, 0.2), "lit", 0.3)
        pen.fill(leaf(0, 48.6, 5, 235, 0.18) + leaf(0, 48.6, 4, 262, 0.18), "accent")


@subject(shadow=9)
def elf(pen: Pen) -> None:
    """A cloaked elf with a spear."""
    _spear(pen, 11.6, 0)
    _elf(pen, _Pose(("-3,-7 -1,-13", "4.4,-6 11.4,-3.6")), cloak=True, hair="dark")


@subject(shadow=10)
def elf_archer(pen: Pen) -> None:
    """An elf with a drawn bow."""
    pen.line(lines("10,54 0.6,38.8 11,24.6"), 0.25, "pale")
    pen.fill(
        limb("9,55.6,0.3 11.6,52,0.8 15.6,46,1.1 16,39.4,1.2 16,33,1.1 12.6,26.6,0.8 10,23,0.3"),
        "dark",
    )
    _elf(pen, _Pose(("8,0.6 15.6,1.4", "-8,1 0.6,0.8"), ("6,-11 7,-23.6", "-4,-11 -9,-23.6"), 25))
    pen.fill(limb("0,38.8,0.4 22,39.8,0.4") + leaf(21, 39.8, 3.4, 3), "dark")


@subject("plains", shadow=10)
def elf_runner(pen: Pen) -> None:
    """An elf at full stride."""
    _elf(
        pen,
        _Pose(
            ("5.6,-4.6 11,0.6", "-7,-3 -8,-10"), ("-6,-10 -18,-12", "10,-6.6 9,-19"), 23, -16, 12
        ),
    )
    _spear(pen, -27, 21, -76)


@subject(shadow=9)
def elf_shaper(pen: Pen) -> None:
    """An elf who reaches out with both hands."""
    pen.glow(15, 41, 9, "light", 0.9)
    _elf(
        pen,
        _Pose(("7,2 13.6,7", "7,-2.6 14.6,-1"), ("6,-11 6,-23.6", "-3,-11.6 -9,-23.6"), 25, -3, 6),
    )


@subject(shadow=9)
def elf_sender(pen: Pen) -> None:
    """An elf with a hand to the brow."""
    pen.glow(3, 46, 11, "light", 0.9)
    _elf(pen, _Pose(("-2.6,-7 -4,-14", "7.4,-0.6 3.8,7.4"), nod=-8), cloak=True, hair="dark")


@subject(shadow=12)
def elf_healer(pen: Pen) -> None:
    """An elf who kneels, hands held low."""
    pen.glow(17, 15, 11, "light", 0.9)
    _elf(
        pen,
        _Pose(("7,-3 14,-4.6", "5,-6 12.6,-8"), ("11,0 10,-11.6", "0,-11.4 -12,-11"), 13, -20, -6),
    )


@subject(shadow=18)
def elf_sleeper(pen: Pen) -> None:
    """An elf who lies on a slab of stone."""
    pen.glow(0, 12, 32, "light", 0.8, squash=0.45)
    with pen.at(24, 11.4, turn=90):
        _elf(pen, _Pose(("0,-7 0,-14", "-0.6,-7 3.6,-10"), ("5,-11 -1,-22", "0.6,-12 0,-24")))
    pen.solid(blob("-28,0! -30,6 -26,9 0,8.6 26,9 29,6 27,0!"), 0.1)


@subject(shadow=12)
def elf_elder(pen: Pen) -> None:
    """A tall elf in a long robe, one hand raised."""
    pen.glow(11, 48, 8, "light", 0.9)
    _elf(pen, _Pose(("-2,-7 -3,-14", "7,-1 11,6")), _ROBE, hair="pale")


_AFLOAT = _Pose(
    ("7,2.6 13.6,7", "-6.6,-3 -13.6,-4"), ("6,-10 -2,-19", "-1,-12 -5,-24"), lean=-6, nod=14
)


@subject("summit")
def glider(pen: Pen) -> None:
    """An elf afloat on the air, in a feathered cape."""
    cape = poly("0,39 -15,36 -12,27 -2,25") + fur(pen, "-2,28 -9,30 -15,36", 14, 228, 4)
    pen.solid(cape, "pale", 0.4)
    _elf(pen, _AFLOAT)


@subject("pines")
def elf_spirit(pen: Pen) -> None:
    """An elf made of light."""
    pen.glow(0, 28, 32, "accent", 0.55)
    pen.depth = 1.1
    pen.fill(
        limbs("-4,3,2 -11,-4,1.6 -9,-11,1 -15,-18,0", "-2,8,2 -3,-2,1.2 -8,-8,0"), "light", 0.6
    )
    _elf(pen, _AFLOAT, hair="light")


@subject("forest", shadow=26)
def wolfrider(pen: Pen) -> None:
    """An elf astride a wolf."""
    _spear(pen, 6, 22, -14)
    wolf(pen)
    with pen.at(-1, 33, 0.8):
        pose = _Pose(("6,-5 13,-3", "3,-7 10,-9.6"), ("6,-4 5,-8", "8,-8 3,-19"), 0, -8, 6)
        _elf(pen, pose)


@subject("jungle")
def preserver(pen: Pen) -> None:
    """A tiny flier with a butterfly's wings."""
    pen.glow(-4, 30, 36, "light", 0.6)
    upper = "0,0! -1,12 -9,24 -22,28! -23,16 -14,4"
    lower = "0,0! -12,2 -21,-4 -22,-17! -11,-14 -3,-7"
    for turn, tone in ((-26, "dim"), (4, "accent")):
        with pen.at(-0.6, 35, turn=turn):
            pen.solid(blob(upper) + blob(lower), tone, 0.6)
            pen.line(
                lines("0,0 -9,20", "0,0 -19,24", "0,0 -19,13", "0,0 -18,-5", "0,0 -18,-14"),
                0.3,
                "dark",
                0.7,
            )
            pen.fill(
                join(oval(x, y, r) for x, y, r in knots("-17,21,2.4 -10,18,1.3 -17,-9,1.9")),
                "light",
            )
    _elf(pen, _AFLOAT._replace(arms=("7,2.6 13.6,7", "5,-5 12,-4")), hair="pale")
    pen.fill(join(leaf(1, 49.6, 6.4, angle) for angle in (-8, 40, 95, 150, 196)), "accent")


@subject("shore")
def elf_diver(pen: Pen) -> None:
    """An elf who leaps from a curling wave."""
    wave = blob("-44,0! -30,4 -22,14 -12,19 -3,15! -10,13 -12,7 -4,2 14,0!")
    pen.solid(wave, 0.3, 1.2, "light")
    pen.fill(
        join(
            oval(*polar(-12, 10, pen.vary(10, 15), a), pen.vary(0.4, 1)) for a in range(10, 130, 12)
        ),
        "light",
    )
    with pen.at(-20, 24, turn=-56):
        pose = _Pose(
            ("5,6 7,13.6", "6.4,4.6 9.6,12"), ("0,-12 -7,-22", "-2,-12 -5,-24"), 26, -14, 30
        )
        _elf(pen, pose)


@subject("cavern", shadow=26)
def troll_smith(pen: Pen) -> None:
    """A stout, bearded troll at an anvil."""
    pen.solid(paws("-3,16,9 0,8,7 0,2.4,5"), "dark", 0.4)
    pen.solid(rounded("-6,35,8 -15,42,7 -12,52,5.4") + limb("-17,49,1.6 0,60,1.6"), "dark", 0.5)
    with pen.at(-1, 59.4, turn=33):
        pen.solid(poly("-3,-6 3,-6 3.6,6 -3.6,6"), "lit", 0.6)
    body = blob("-2,41 -12,38 -18,28 -18,16 -8,11 4,13 9,22 6,34") + paws(
        "-12,17,10 -14,8,7.4 -15,2.6,5.4"
    )
    pen.solid(body)
    pen.solid(blob("-3,34! 5,34! 9.6,23 8,9! -6,8! -5,22"), "dim", 0.5)
    pen.line("-18,22 -11,20.6 -5,21.4", 1.6, "dark")
    head = blob("-4,42 -1,48 5,49.4 10,46.6 10.6,44! 15,41 13.6,38.4 10,39! 7,34 -1,36")
    pen.solid(head + blob("0,40! 0,44! -5,46 -9.6,46.4! -5,41.6"), 0.08, 0.6)
    pen.solid(
        blob("1,41! 6,39 11,38.4! 12,33 9,27 6,23! 1,29 -1,36")
        + fur(pen, "2,34 6,30 10,34", 6, 268),
        "pale",
        0.4,
    )
    pen.fill(leaf(6.4, 44, 2.8, -8), "light")
    pen.line("5.4,45.8 8,45.6 10.2,44.6", 0.8, "dark")
    pen.solid(rounded("-7,33,8.6 -3,24,7 9,22,5.4") + limb("9,22,1.2 22,20.4,0.9"), rim=0.6)
    anvil = "14,0 32,0 30,3 26,5 26,11 33,14 39,18 14,18 14,14 20,11 20,5 16,3"
    pen.solid(poly(anvil), "dark", 0.8)
    pen.glow(25, 20, 20, "fire", 0.8)
    pen.fill(limb("19,19.4,2 33,19,1.2"), "light")
    pen.fill(
        join(leaf(*polar(26, 20, pen.vary(4, 12), a), 3.4, a, 0.12) for a in range(20, 130, 14)),
        "fire",
    )
