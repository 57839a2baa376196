"""A pose and a build, worked out as joints on which flesh and cloth are hung."""

import math
from functools import cache
from typing import NamedTuple

from cardgen.drawing import Matrix, Outline, Point
from cardgen.scenery.figure.poses import Arm, Foot, Pose
from cardgen.scenery.shapes import blob, polar, warped

THIGH, SHIN, UPPER_ARM, FOREARM = 24.5, 23.5, 17, 15
_ANKLE, _TRUNK = 4, 30
_HIP_JOINTS = -2.2, 2


class Build(NamedTuple):
    """Each is times the usual, except `belly` and `bust`, which are added in front."""

    about: str
    legs: float = 1
    arms: float = 1
    girth: float = 1
    chest: float = 1
    waist: float = 1
    hips: float = 1
    head: float = 1.08
    belly: float = 0
    bust: float = 0
    stoop: float = 0


BUILDS = {
    "medium": Build("Neither tall nor heavy.", 1.11, 1, 1.06, 1.04, 1.05, 1, 0.92),
    "lithe": Build("Light and quick.", 1.1, 0.98, 0.97, 0.94, 0.9, 0.92, 0.94),
    "curved": Build("Narrow waist, full hips.", 1.1, 0.95, 0.9, 0.8, 0.76, 1.06, 0.92, bust=2.3),
    "tall": Build("Long and slender.", 1.2, 1.03, 0.86, 0.86, 0.78, 0.86, 0.92),
    "broad": Build("Heavy in the shoulder.", 1.12, 1.04, 1.22, 1.26, 1.1, 1.04, 0.92),
    "small": Build("A child's, with a large head.", 0.8, 0.84, 0.78, 0.72, 0.76, 0.8, 1.25),
    "stout": Build("Short and round.", 0.66, 1.08, 1.85, 1.85, 2.3, 1.8, 1.5, 3.5, stoop=12),
    "hulking": Build("Vast and stooping.", 0.7, 1.34, 1.95, 2.1, 2, 1.65, 1.2, 4, stoop=22),
}


class Bone(NamedTuple):
    """Parts are typed as they hang: from the origin down the y axis, with x forwards.
    A `mirrored` bone faces the other way."""

    start: Point
    end: Point
    matrix: Matrix
    mirrored: bool = False

    def part(self, points: str) -> Outline:
        return warped(blob(_mirror(points) if self.mirrored else points), self.matrix.apply)

    def at(self, x: float, y: float) -> Point:
        return self.matrix.apply((-x if self.mirrored else x, y))


@cache
def _mirror(points: str) -> str:
    """Done on the text, since a mirroring matrix would reverse the winding."""
    return " ".join(word[1:] if word[0] == "-" else f"-{word}" for word in points.split())


class Limb(NamedTuple):
    upper: Bone
    lower: Bone
    tip: Bone


def _bone(start: Point, degrees: float, length: float, stretch: float, girth: float) -> Bone:
    matrix = Matrix.scale(girth, stretch).then(Matrix.turn(degrees)).then(Matrix.move(*start))
    return Bone(start, matrix.apply((0, -length)), matrix)


class Skeleton:
    """Of each pair, the limb nearer the viewer comes first."""

    def __init__(self, pose: Pose, build: Build, gaze: str = "posed") -> None:
        self.gaze = pose.gaze if gaze == "posed" else gaze
        self.twist = 1 if self.gaze == "away" else pose.twist
        # One who stands and turns away steps into the picture, so the stride looks shorter.
        self._receding = self.gaze == "away" != pose.gaze and pose.hip > 38
        if self._receding:
            pose = _from_behind(pose)
        self.pose, self.build, self._stride = pose, build, max(build.legs, 0.85)
        # The shoulder of the higher arm rises, and the hips tip against it.
        self._tip = (abs(pose.arms[1].upper) - abs(pose.arms[0].upper)) / 420 * self.twist
        self.hip = 0.0, self._hip_height()
        self._stoop = pose.stoop + build.stoop
        self.neck = self.trunk((0, 30.5))
        nod = (pose.lean + pose.stoop + pose.nod) * (0.6 if self._receding else 1)
        self.head = _bone(self.trunk((0.4, 34.8)), -nod, 0, build.head, build.head)
        shoulders = -3.2 - 3 * self.twist, 2.6 + 3.6 * self.twist
        self.arms = [self._arm(x, arm) for x, arm in zip(shoulders, pose.arms)]
        if pose.second:
            self.arms[0] = self._second_hand()
        self.legs = [self._leg(x * (1 + self.twist / 3), f) for x, f in zip(_HIP_JOINTS, pose.feet)]

    def trunk(self, point: Point) -> Point:
        """Where a point of an upright trunk of the usual build, with hips at the origin, goes."""
        (x, y), build = point, self.build
        if y < 11:
            width = build.hips + (build.waist - build.hips) * max(y, 0) / 11
        else:
            width = build.waist + (build.chest - build.waist) * min((y - 11) / 12, 1)
        width *= 1 + 0.2 * self.twist * min(max((35 - y) / 5, 0), 1)
        y += x * self._tip * (y - 11) / 16
        if x > 0 and self.gaze != "away":
            swell = build.belly * _bump(y, 8, 9) + build.bust * _bump(y, 20.5, 3.6)
            x += swell * min(x / 6, 1) / width
        turn = math.radians(self.pose.lean + self._stoop * min(max(y / _TRUNK, 0), 1))
        chord = (turn + math.radians(self.pose.lean)) / 2
        return (
            self.hip[0] + y * math.sin(chord) + x * width * math.cos(turn),
            self.hip[1] + y * math.cos(chord) - x * width * math.sin(turn),
        )

    def on_trunk(self, points: str) -> Outline:
        return warped(blob(points), self.trunk)

    def grounded(self, x: float, y: float) -> Point:
        """Cloth that reaches the ground trails along it."""
        on_ground = self.pose.hip > 5 and not self.pose.turn
        return (x + y * 0.6, 0) if y < 0 and on_ground else (x, y)

    def _hip_height(self) -> float:
        """Short legs in a wide stance bring the hips down, so that the feet stay on the ground."""
        height, length = self._scaled(self.pose.hip), (THIGH + SHIN) * self.build.legs
        for x, foot in zip(_HIP_JOINTS, self.pose.feet):
            if 0 < foot.y <= 5 and (foot.toe >= 0 or foot.out):
                aside = foot.x * self._stride - x * self.build.hips
                height = min(height, foot.y + math.sqrt(max(length**2 - aside**2, 0)))
        return height

    def _scaled(self, height: float) -> float:
        return _ANKLE + (height - _ANKLE) * self.build.legs

    def _arm(self, x: float, arm: Arm) -> Limb:
        girth = self.build.girth
        above, below = (self.build.arms * share for share in arm.seen)
        if self._receding and 40 < arm.fore < 125:
            below *= 0.72
        shrug = min(max(abs(arm.upper) - 50, 0) / 50, 2)
        upper = _bone(self.trunk((x, 25.6 + shrug)), arm.upper, UPPER_ARM, above, girth)
        fore = _bone(upper.end, arm.fore, FOREARM, below, girth)
        size = 0.17 + 0.8 * girth
        hand = _bone(fore.end, arm.fore + arm.wrist, 3.8, size, size)
        return Limb(upper, fore, hand._replace(mirrored=arm.fore < -45))

    def _second_hand(self) -> Limb:
        """The near arm, bent so as to grip the shaft that the far hand holds."""
        near, arms = self.arms[0], self.build.arms
        (x, y), girth = near.upper.start, self.build.girth
        u, v = polar(*self.arms[1].tip.end, self.pose.second, 90 - self.pose.tilt)
        below = FOREARM + math.dist(near.tip.start, near.tip.end) / arms
        reach = min(max(math.hypot(u - x, v - y) / arms, 4), UPPER_ARM + below - 0.01)
        heading = math.degrees(math.atan2(u - x, y - v))
        upper = _bone((x, y), heading - _corner(UPPER_ARM, reach, below), UPPER_ARM, arms, girth)
        bent, size = heading + _corner(below, reach, UPPER_ARM), 0.17 + 0.8 * girth
        fore = _bone(upper.end, bent, FOREARM, arms, girth)
        return Limb(upper, fore, _bone(fore.end, bent, 3.8, size, size))

    def _leg(self, x: float, foot: Foot) -> Limb:
        """The knee bends forwards, or outwards, by as much as brings the ankle to its place."""
        stretch, girth = self.build.legs, self.build.girth
        hip = self.trunk((x, 0))
        size, toe = 0.3 + 0.7 * girth, math.radians(min(max(-foot.toe, 0), 90))
        ankle = self._scaled(foot.y)
        if foot.y > 0 and foot.toe > -60:  # On tiptoe, the toes must stay above the ground.
            ankle = max(ankle, 8.6 * size * math.sin(toe) + _ANKLE * math.cos(toe))
        dx, dy = foot.x * self._stride - hip[0], ankle - hip[1]
        reach = min(max(math.hypot(dx, dy) / stretch, 4), THIGH + SHIN - 0.01)
        heading = math.degrees(math.atan2(dx, -dy))
        way = -1 if foot.out else 1
        if self._receding:  # The knee bends away from the viewer, which shortens the leg.
            seen = (reach / (THIGH + SHIN)) ** 0.7
            stretch, reach = stretch * seen, reach / seen
        thigh = _bone(hip, heading + way * _corner(THIGH, reach, SHIN), THIGH, stretch, girth)
        shin = _bone(thigh.end, heading - way * _corner(SHIN, reach, THIGH), SHIN, stretch, girth)
        # A foot that is turned out points partly at the viewer, so it looks shorter.
        long = 0.72 if self._receding else 0.8 if foot.out else 1
        tip = _bone(shin.end, way * foot.toe, _ANKLE, 1, size * long)
        return Limb(*(bone._replace(mirrored=foot.out) for bone in (thigh, shin, tip)))


def _from_behind(pose: Pose) -> Pose:
    """The leading leg takes the weight under a swayed hip, and the other trails on its toes."""
    rear, lead = sorted(foot.x for foot in pose.feet)
    feet = Foot(min(rear * 0.8, -15), 6, -26), Foot(max(lead * 0.8 - 4, -1))
    return pose._replace(feet=feet, hip=pose.hip + 3, lean=pose.lean - 5, stoop=pose.stoop + 9)


def _corner(side: float, other: float, opposite: float) -> float:
    return math.degrees(math.acos((side**2 + other**2 - opposite**2) / (2 * side * other)))


def _bump(value: float, middle: float, spread: float) -> float:
    return math.exp(-(((value - middle) / spread) ** 2))
