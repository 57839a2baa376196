"""Draws a whole figure, from the back forwards."""

import math

from cardgen.drawing import Point
from cardgen.scenery.figure import auras
from cardgen.scenery.figure.brush import Brush
from cardgen.scenery.figure.cloth import Cutting
from cardgen.scenery.figure.cutout import Cutter
from cardgen.scenery.figure.held import HELD, UPRIGHT, shield_on_arm
from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.poses import POSES, Pose
from cardgen.scenery.figure.skeleton import BUILDS, Skeleton
from cardgen.scenery.pen import Pen
from cardgen.scenery.shapes import oval

TRAVELLER = Look("walk", hat="hood", cape="cloak", holds="staff", cloth="iron")
_OFF_THE_GROUND = ("climb", "scale", "hang", "fall", "float", "swoop", "dive", "ride", "lie")
_ONE_HANDED = (*UPRIGHT, "torch", "dagger", "bow", "shield")


def figure(
    pen: Pen, x: float, y: float, height: float, look: Look = TRAVELLER,
    *, flip: bool = False, turn: float = 0,
) -> None:  # fmt: skip
    """Faces right. `height` is that of the medium build, standing."""
    pose = _pose_of(look)
    skeleton = Skeleton(pose, BUILDS[look.build], look.gaze)
    weight = pen.weight
    pen.weight *= min(0.45 + height * pen.zoom / 110, 1)  # Full lines would clog a small figure.
    with pen.at(x, y, height / 100, turn, flip), pen.made_of(""):
        # A figure that is rolled over turns about its hips.
        lying = 8 if look.pose == "lie" else skeleton.hip[1]
        with pen.at(0, lying, turn=pose.turn), pen.at(0, -skeleton.hip[1]):
            _paint(Brush(pen, skeleton, look))
    pen.weight = weight


def contacts(look: Look, height: float) -> tuple[list[Point], list[Point]]:
    """Where the empty hands grip, and where the feet bear, for a figure at the origin."""
    skeleton, scale = Skeleton(_pose_of(look), BUILDS[look.build], look.gaze), height / 100
    arms = zip(skeleton.arms, skeleton.pose.arms)
    hands = [limb.tip.at(1, -5) for limb, arm in arms if arm.hand != "grip"]
    feet = [limb.tip.at(5, -4) for limb in skeleton.legs]
    return [(x * scale, y * scale) for x, y in hands], [(x * scale, y * scale) for x, y in feet]


def _pose_of(look: Look) -> Pose:
    pose = POSES[look.pose]
    if look.holds != "nothing":
        return pose._replace(second=0) if look.holds in _ONE_HANDED else pose
    near, far = (
        (pose.idle or arm._replace(hand="open")) if arm.hand == "grip" else arm for arm in pose.arms
    )
    return pose._replace(arms=(near, far), second=0)


def _paint(brush: Brush) -> None:
    pen, skeleton, look = brush.pen, brush.skeleton, brush.look
    gripping = 0 if skeleton.pose.arms[0].hand == "grip" else 1
    if look.aura not in ("hidden", "stone", "shadow"):
        # Lit air parts a figure from a dark ground, and a shadow plants each foot on it.
        pen.glow(*skeleton.trunk((2, -4)), 70, "haze", 0.5 if pen.wind else 0.72, 1.1)
        for x, y in (
            leg.tip.at(3, -4) for leg in skeleton.legs if look.pose not in _OFF_THE_GROUND
        ):
            if abs(y) < 3.5:
                pen.fill(oval(x, y, 9, 1.5), "shade", 0.55)
    auras.aura_behind(brush)
    if not skeleton.pose.second or skeleton.gaze == "away":
        _hold(brush, skeleton.arms[gripping].tip.end)
    if look.holds == "shield" and skeleton.gaze == "away":
        with pen.at(*skeleton.arms[1 - gripping].lower.at(-5, 0), turn=8):
            shield_on_arm(brush)
    wind = max(skeleton.pose.rush, pen.wind * pen.vary(0.6, 1)) * (look.aura != "stone")
    for cut in Cutter(skeleton, look, brush.side, wind, pen.rng).cuts():
        brush.paint(cut)
    if skeleton.pose.second and skeleton.gaze != "away":
        _hold(brush, skeleton.arms[1].tip.end)
        for arm in skeleton.arms:
            brush.paint(Cutting("skin", look.skin, oval(*arm.tip.end, 2.3 * skeleton.build.girth)))
    if look.holds == "shield" and skeleton.gaze != "away":
        with pen.at(*skeleton.arms[1 - gripping].lower.at(0, -10), turn=8):
            shield_on_arm(brush)
    auras.aura_in_front(brush)


def _hold(brush: Brush, hand: Point) -> None:
    pose, holds = brush.skeleton.pose, brush.look.holds
    if pose.hip > 5 and abs(pose.tilt) < 45 and not pose.turn:
        brush.butt = min(hand[1] / math.cos(math.radians(pose.tilt)), 78)
    else:
        brush.butt = 42
    with brush.pen.at(*hand, turn=-pose.turn if holds in UPRIGHT else -pose.tilt):
        HELD[holds](brush)
