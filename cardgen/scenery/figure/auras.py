"""Magic that comes out of a figure, and lights it."""

import math

from cardgen.scenery.figure.brush import Brush
from cardgen.scenery.radiance import flare, ribbon
from cardgen.scenery.shapes import join, leaf, limb, oval, polar, star

AURAS = {
    "none": "No magic.",
    "mind": "A star at the brow, and rings of thought.",
    "hands": "Light round the leading hand, and the other if it is raised.",
    "stream": "Power that winds down the leading arm and pours from the hand.",
    "radiant": "Light streaming from the whole body.",
    "spirit": "Made of light.",
    "hidden": "Taking the colours of the surroundings.",
    "stone": "A statue.",
    "shadow": "Wholly dark, with no edge of light.",
}


def aura_behind(brush: Brush) -> None:
    pen, skeleton, aura = brush.pen, brush.skeleton, brush.look.aura
    x, y = skeleton.head.at(0.5, 7)
    if aura == "mind":
        pen.glow(x, y, 36, "magic", 0.9)
        pen.fill(oval(x, y, 14), "light", 0.45)
        for radius, width, start in ((14, 1.5, 200), (18.5, 1, 250), (23, 0.7, 285)):
            sweep = 2 * (380 - start)
            ring = [
                (*polar(x, y, radius, start + sweep * i / 14), width * math.sin(math.pi * i / 14))
                for i in range(15)
            ]
            pen.streaks(limb(ring, 3), "light", 0.9)
    elif aura in ("radiant", "spirit"):
        x, y = skeleton.trunk((0, 20))
        pen.glow(x, y, 62, "magic", 0.7)
        if aura == "radiant":
            rays = (leaf(x, y, pen.vary(48, 78), way, 0.025) for way in range(0, 360, 12))
            pen.fill(join(rays), "light", 0.6)


def aura_in_front(brush: Brush) -> None:
    pen, skeleton, aura = brush.pen, brush.skeleton, brush.look.aura
    if aura == "mind":
        x, y = skeleton.head.at(-5.6 if skeleton.gaze == "behind" else 5.6, 10)
        pen.glow(x, y, 5, "light", 0.8)
        pen.fill(star(x, y, 2.6 if pen.weight else 3.4, 0.6), "light")
    elif aura == "hands":
        # Past the fingers, so that the light does not swallow the hand.
        near, far = (arm.tip.at(2, -13) for arm in skeleton.arms)
        if skeleton.pose.arms[0].hand == "open" and abs(skeleton.pose.arms[0].fore) >= 45:
            flare(pen, *near, 6)
        flare(pen, *far, 8)
    elif aura == "stream":
        _stream(brush)


def _stream(brush: Brush) -> None:
    pen, forearm = brush.pen, brush.skeleton.arms[1].lower
    for phase, width in ((0, 1.7), (2.2, 1.1), (4.1, 0.8)):
        spine = []
        for step in range(13):
            # It hugs the forearm, then spreads once it is past the fingers.
            swing = (2.8 + max(step - 3, 0) * 1.15) * math.sin(phase + step * 0.85)
            spine.append((*forearm.at(swing, -2 - step * 6), width * math.sin(step * math.pi / 12)))
        ribbon(pen, spine, 3, 1.8)
    flare(pen, *brush.skeleton.arms[1].tip.at(0, -13), 9)
