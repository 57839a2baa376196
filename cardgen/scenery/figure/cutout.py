"""A person as a few merged shapes, cut so that the outline alone tells who they are."""

import math
from random import Random
from typing import NamedTuple

from cardgen.drawing import Outline, Point
from cardgen.scenery.figure.cloth import TORN, WHOLE, Cutting, drape, flow, placed
from cardgen.scenery.figure.heads import head_of
from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.skeleton import Bone, Limb, Skeleton
from cardgen.scenery.shapes import Knot, between, blob, join, knots, leaf, sampled, tapered, warped


class Garment(NamedTuple):
    """`hem` is how far down the leg it reaches: 1 is the knee and 2 the ground."""

    about: str
    hem: float
    top: str
    sleeves: bool = False
    boots: bool = True


# fmt: off
_TRUNK = ("-1.9,38 -2.5,33.4 -6,30.2 -7.4,25 -6.2,18 -4.4,11.5 -5.8,4 -6.8,-1.5 -4,-6 3,-6 6,-1 "
          "5.4,5 4.8,11.5 6.6,18 7.5,23 6.2,29.4 2.6,32.4 2.4,38")
_SHIRT = ("-3.2,35.6! -4.8,33 -7.2,30.2 -8.2,25 -7.4,18 -6.4,13 -5.4,9! 5.6,9! 6.4,13 7.4,18 "
          "7.9,23 6.6,29.6 3.2,33.4! 1,31")
_BODICE = "-4.8,31.8! -6.6,23 -6.4,18 -4.6,11.5 -5,8! 5.4,8! 5,11.5 6.9,18 7.8,23 4.8,31! 1.6,25"
GARMENTS = {
    "tunic": Garment("A belted tunic, leggings and boots.", 0.76, _SHIRT, True),
    "vest": Garment("A vest and boots, edged with fur.", 0.4, _BODICE),
    "robe": Garment("A long robe with wide sleeves.", 2, _SHIRT, True),
    "gown": Garment("A long, sleeveless gown.", 2, _BODICE, boots=False),
    "furs": Garment("A thick coat edged with fur.", 0.95, _SHIRT, True),
    "kilt": Garment("A kilt and a sash, with bare limbs.", 0.8,
                    "-3.2,32.6! -6.4,30! -1,19 4.8,10! 5.8,15! 2,22", boots=False),
    "shift": Garment("A short, sleeveless dress.", 0.7, _BODICE, boots=False),
    "apron": Garment("A smith's apron.", 1.2, "-1,27! 6.6,27! 7.8,21 5.6,9! -3,9! -2,18"),
    "armour": Garment("Plate armour under a surcoat.", 1.05, _SHIRT, True),
    "rags": Garment("A loincloth.", 0.6, "", boots=False),
}
CAPES = {
    "none": "Nothing on the back.",
    "cloak": "A long cloak.",
    "mantle": "A short cape.",
    "tatters": "A long cloak, worn to rags.",
    "scarf": "A long scarf.",
    "pack": "A pack and a bedroll.",
    "quiver": "A quiver of arrows.",
    "feathers": "A cape of long feathers.",
    "wings": "A butterfly's wings.",
}
_CLOAKS = {"cloak": (50, WHOLE), "mantle": (29, WHOLE), "tatters": (52, TORN)}
_FIST = "-1.5,1.6 1.5,1.6 2,-1.6 2.3,-3.6 1.4,-5.4 -1,-5.4 -1.9,-3.6 -1.7,-1.4"
_HANDS = {
    "loose": "-1.5,1.6 1.5,1.6 1.8,-2 1.9,-5 1.5,-7.4 0,-6.8 -1.4,-4.6 -1.6,-2",
    "point": "-1.5,1.6 1.5,1.6 1.9,-3 1.6,-6 1.2,-8.6 0.3,-5.6 -1.3,-4.8 -1.7,-2.6",
    "hold": "-1.5,1.6 1.5,1.6 1.7,-2 1.9,-4.8 2.8,-6.6 0.6,-7 -1.3,-5.2 -1.7,-2.6",
    "open": "-1.5,1.6 1.5,1.6 1.9,-1.4 3,-4 2.4,-4.4 1.3,-3.6! 0.8,-6.4 -0.4,-8.4 -1.3,-6.4 "
            "-1.6,-3",
}
_COLLAR = "-3.4,35.6! -7,32.6 -9.4,27.6! -3,26.6 2.4,28.6! 8.4,25.6! 7.4,30.6 3.6,34.4! 0.6,32.6"
_PACK = "-4,30 -12,30.6 -15.6,24 -16,13 -12,9! -4,11!"
_BEDROLL = "-5.6,33 -9,37.4 -14.4,36.6 -15.6,32 -11,29.4"
# fmt: on


class Cutter:
    """`wind` runs from 0 to 1."""

    def __init__(self, skeleton: Skeleton, look: Look, wind: float, rng: Random) -> None:
        self.skeleton, self.look, self.wind, self.rng = skeleton, look, wind, rng
        self.garment, self.away = GARMENTS[look.wear], skeleton.gaze == "away"

    def cuts(self) -> list[Cutting]:
        """From the back forwards."""
        skeleton, look = self.skeleton, self.look
        lining, cloak = self._cloak()
        near, far, gear = self._arm(0), self._arm(1), self._gear()
        body = [*map(self._leg, skeleton.legs[::-1]), *self._trunk()]
        if self.away:
            cuts = [*near, *far, *body, *cloak, *gear]
        elif -75 < skeleton.pose.arms[0].upper < 15 and not skeleton.pose.second:
            cuts = [*lining, *gear, *far, *body, *near, *cloak]
        else:
            cuts = [*lining, *gear, *far, *body, *cloak[:1], *near, *cloak[1:]]
        cuts += self._round_the_neck() + head_of(skeleton, look, self.wind, self.rng)
        return [cut for cut in cuts if cut.outline]

    def _drape(self, role: str, tone: str, *edges: list[Point], hem: str = WHOLE) -> Cutting:
        back, front = ([self.skeleton.grounded(*at) for at in edge] for edge in edges)
        return drape(role, tone, back, front, self.rng, hem)

    def _arm(self, which: int) -> list[Cutting]:
        look, limb = self.look, self.skeleton.arms[which]
        hand = limb.tip.part(_HANDS.get(self.skeleton.pose.arms[which].hand, _FIST))
        if not self.garment.sleeves:
            return [Cutting("skin", look.skin, _arm_outline(limb, 0.2) + hand)]
        sleeve = _arm_outline(limb, 1.1)
        if look.wear == "robe":
            (x, y), (u, v) = limb.lower.at(0, -12.4), limb.lower.start
            hang = (x * 0.8 + u * 0.2 - 7 * self.wind, min(y - 13, v - 5), 1)
            sleeve += blob([(x, y + 1, 1), hang, (u - 1, v - 4), (*limb.upper.at(0, -8), 1)])
        if look.wear == "armour":
            sleeve += limb.upper.part("0,5 4.2,2.6 5,-3! 3.8,-3! 4.2,-7! -4.2,-7! -5,-3! -4.4,2.6")
        return [Cutting("skin", look.skin, hand), Cutting("cloth", look.cloth, sleeve)]

    def _leg(self, limb: Limb) -> Cutting:
        front, back, thigh = "2.7,-7 2,-15", "-2.5,-14 -3.9,-7", 0.3
        if self.garment.boots:
            front, thigh = "3.5,-4 4,-8.4! 3.1,-9! 2.5,-17", 1.2
            back = "-2.8,-16 -3.9,-9.8! -4.9,-9.2! -4.2,-4.6"
        foot = "3.8,-0.8 7.6,-2.2 9.2,-4! 3.6,-4 1,-3.5! -2.6,-4! -2.5,-1"
        outline = blob([
            *placed("3,4 5.4,-4 5.3,-14", limb.upper.at), _joint(limb, 3 + thigh),
            *placed(f"{front} 2.3,-21.4", limb.lower.at), *placed(foot, limb.tip.at),
            *placed(f"-2.3,-20 {back}", limb.lower.at), _joint(limb, -2.7 - thigh),
            *placed("-5,-14 -5.6,-4 -3.6,4", limb.upper.at),
        ])  # fmt: skip
        role, tone = ("leather", "leather") if self.garment.boots else ("skin", self.look.skin)
        if self.garment.hem == 2:
            role, tone = "cloth", self.look.cloth
        return Cutting(role, tone, outline)

    def _trunk(self) -> list[Cutting]:
        skeleton, look, garment = self.skeleton, self.look, self.garment
        top = skeleton.on_trunk(garment.top) if garment.top else ()
        hem = TORN if look.wear in ("rags", "vest") else WHOLE
        belt = skeleton.on_trunk("-5,12.4! 0,11.4 5.4,11.6! 5.7,9! 0,8.6 -5.4,9.8!")
        sashed = look.cape == "none" and look.wear in ("kilt", "gown", "shift")
        belt += self._streamer(skeleton.trunk((-3.6, 10)), 36, 3.4) if sashed else ()
        return [
            Cutting("skin", look.skin, skeleton.on_trunk(_TRUNK)),
            self._drape("cloth", look.cloth, *self._skirt(), hem=hem),
            Cutting("cloth", look.cloth, top),
            Cutting("accent" if look.cape == "none" else "trim", look.trim, belt),
        ]

    def _skirt(self) -> tuple[list[Point], list[Point]]:
        """The wind presses its front to the leading leg, and carries its back away."""
        skeleton, hem = self.skeleton, self.garment.hem

        def beside(leg: Limb, side: float, down: float) -> Point:
            side *= -1 if leg.upper.mirrored else 1
            if down <= 1:
                return leg.upper.at(side * (5.8 + 0.8 * down), -24.5 * down)
            return leg.lower.at(side * (6 - 0.2 * down), -(down - 1) * 24.6)

        front = [skeleton.trunk((5.2, 11)), skeleton.trunk((6.6, 2))]
        back = [skeleton.trunk((-4.8, 11)), skeleton.trunk((-7.2, 2))]
        for share, blown in knots("0.25,0.8 0.5,2.6 0.75,6 1,12"):
            front.append(max(beside(leg, 1, hem * share) for leg in skeleton.legs))
            x, y = min(beside(leg, -1, hem * share) for leg in skeleton.legs)
            aside = blown * (self.wind + 0.1) * hem * skeleton.build.legs * skeleton.pose.hip / 50
            back.append((x - aside, y + aside * 0.3 * self.wind))
        if hem == 2 and skeleton.pose.hip < 35:  # It pools round one who kneels.
            back[-1], front[-1] = (back[-1][0], 0), (front[-1][0], 0)
        return back, front

    def _cloak(self) -> tuple[list[Cutting], list[Cutting]]:
        """What shows behind the body, and what lies over it."""
        skeleton, wind, trim = self.skeleton, self.wind, self.look.trim
        if self.look.cape not in _CLOAKS:
            return [], []
        usual, hem = _CLOAKS[self.look.cape]
        length = usual * skeleton.build.legs * self.rng.uniform(0.86, 1.04)
        phase = self.rng.uniform(0, 6.3)
        down = 270 - skeleton.pose.turn * 0.6 * (self.look.pose != "lie")

        def hung(top: list[Point], start: float, end: float) -> list[Point]:
            long = length + (top[-1][1] - skeleton.trunk((0, 14))[1]) * 0.6
            return top[:-1] + flow(top[-1], down + start, down + end, long, 4 + 30 * wind, phase)

        lean = max(skeleton.pose.lean, 0)
        back = hung(self._over_shoulder(0), -5 - lean * 0.9 - 14 * wind, -11 - 74 * wind)
        if self.away:
            # It is thrown back from the leading arm, and leaves that side of the body clear.
            thrown = [skeleton.trunk(point) for point in ((2.8, 34.6), (7.8, 29.4), (5.4, 14))]
            edge = hung(thrown, -3 - lean * 0.6 - 8 * wind, 2 - lean * 0.3 - 54 * wind)
            edge[-1] = between(edge[-2], edge[-1], 0.4)
            return [], [self._drape("accent", trim, back, edge, hem=hem)]
        opening = [skeleton.trunk(point) for point in ((2, 32), (0.6, 26), (-1.4, 14))]
        edge = hung(opening, -6 - lean * 0.6 - 10 * wind, -2 - 50 * wind)
        front = hung(self._over_shoulder(1), -lean * 0.6 - 8 * wind, 4 - lean * 0.3 - 52 * wind)
        collar = Cutting("trim", trim, skeleton.on_trunk(_COLLAR))
        near = self._drape("accent", trim, back, edge, hem=hem)
        return [self._drape("lining", trim, back, front, hem=hem)], [near, collar]

    def _over_shoulder(self, which: int) -> list[Point]:
        """A cloak's edge, from the neck to the flank, or to an elbow that holds it out."""
        skeleton, out = self.skeleton, which * 2 - 1
        arm, thick = skeleton.arms[which].upper, 3.5 * skeleton.build.girth
        y, (u, v) = arm.start[1], arm.at(0, -9)
        flank, elbow = skeleton.trunk((out * 8.4, 14)), (u + out * thick, v - 2)
        holds_out = not which and v < y - 4 and (elbow[0] - flank[0]) * out > 0
        shoulder = skeleton.trunk((out * (7.2 + skeleton.twist), 29.6))
        return [skeleton.trunk((out * 2.8, 34.6)), shoulder, elbow if holds_out else flank]

    def _streamer(self, root: Point, length: float, width: float) -> Outline:
        end, phase = 268 - 92 * self.wind, self.rng.uniform(0, 2)
        return join(
            tapered(
                flow(root, 235 - 30 * self.wind, end + aside, length * long, 40 * self.wind, phase),
                (width * share for share in (0.7, 1, 0.7, 1.2, 0.3)),
            )
            for aside, long in ((0, 1), (14, 0.7))
        )

    def _gear(self) -> list[Cutting]:
        skeleton, cape, trim = self.skeleton, self.look.cape, self.look.trim
        across = 8 if self.away else 0

        def on_back(point: Point) -> Point:
            return skeleton.trunk((point[0] * (1.15 if self.away else 1) + across, point[1]))

        if cape == "feathers":
            roots = (sampled([a.upper.start, a.lower.start, a.lower.end], 4) for a in skeleton.arms)
            pinions = [
                (x, y, 42 - step, -100 + out * 62 * (step / 8) ** 1.6)
                for along, out in zip(roots, (-1, 1))
                for step, (x, y) in enumerate(along)
            ]
            vanes, shafts = (join(leaf(*each, fat) for each in pinions) for fat in (0.13, 0.035))
            return [Cutting("accent", trim, vanes, shafts)]
        if cape == "wings":
            x, y = skeleton.trunk((-4, 22))
            spread = ((58, 108), (66, 134), (48, 196), (40, 224))
            wings, cells = (join(leaf(x, y, *w, fat) for w in spread) for fat in (0.26, 0.15))
            return [Cutting("accent", trim, wings, cells)]
        if cape == "pack":
            pack, roll = (warped(blob(shape), on_back) for shape in (_PACK, _BEDROLL))
            if self.away:
                roll = skeleton.on_trunk("-11,35 7,36 8.6,33 7,30 -11,29 -12.4,32")
            flap = warped(blob("-2,32! -18,32! -17,22! -10,20 -2,23!"), on_back)
            return [
                Cutting("cloth", "sand", pack, flap),
                Cutting("accent", trim, roll),
            ]
        if cape == "quiver":
            flights = join(leaf(-9 + x, 29, 13, 112 - x * 6, 0.1) for x in (-1.6, 0, 1.6))
            quiver = blob("-12,30! -6.6,32! -3,8! -8,6!") + flights
            return [Cutting("accent", trim, warped(quiver, on_back))]
        return []

    def _round_the_neck(self) -> list[Cutting]:
        skeleton, look = self.skeleton, self.look
        if look.cape == "scarf":
            wrap = skeleton.on_trunk("-4.4,36 -6,31 0,28.6 5,31 4,35 0,34")
            ends = self._streamer(skeleton.trunk((-4, 33)), 44, 4.6)
            return [Cutting("accent", look.trim, ends), Cutting("trim", look.trim, wrap)]
        if look.wear not in ("furs", "vest"):
            return []
        ruff = "-3,36! -8,33.6 -11,28! -8,28.6! -8.4,24! -5,26.6! -3,23! 0,27! 3,24.6! 5,27.6! "
        fur = skeleton.on_trunk(ruff + "8.6,26! 7.6,31 3.6,34.6! 0,32")
        return [Cutting("fur", "white" if look.wear == "furs" else "tan", fur)]


def _joint(limb: Limb, side: float) -> Knot:
    """One side of a knee or elbow: round outside the bend, and creased inside it."""
    (x, y), (u, v) = limb.lower.start, limb.lower.at(side, 0)
    (a, b), (c, d) = limb.upper.start, limb.upper.at(side, 0)
    dx, dy, width = (u - x + c - a) / 2, (v - y + d - b) / 2, math.hypot(u - x, v - y)
    straight = math.hypot(dx, dy) / width or 1
    inside = dx * (a + limb.lower.end[0] - 2 * x) + dy * (b + limb.lower.end[1] - 2 * y) > 0
    if inside and straight < 0.93:
        reach = 1 / straight / max(straight, 0.5)
        return x + dx * reach, y + dy * reach, 1
    return x + dx / straight, y + dy / straight


def _arm_outline(limb: Limb, slack: float) -> Outline:
    def loose(bone: Bone, points: str) -> list[Knot]:
        return placed(points, lambda x, y: bone.at(x + math.copysign(slack, x), y))

    wrist = "0.9,-14.4! -0.9,-14.4!" if slack > 1 else "1.2,-15.6 -1.2,-15.6"
    return blob([
        *loose(limb.upper, "1.2,2.2 2.8,-2 2.6,-9"), _joint(limb, 2.2 + slack),
        *loose(limb.lower, f"2.3,-5.4 1.4,-11 {wrist} -1.4,-11 -2.3,-4.6"),
        _joint(limb, -2.2 - slack), *loose(limb.upper, "-2.7,-9 -2.8,-2 -1.4,2"),
    ])  # fmt: skip
