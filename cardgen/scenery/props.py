"""Small things that many subjects hold: flames, skulls, people, ropes, webs."""

from itertools import pairwise

from cardgen.drawing import Outline, Point, paths
from cardgen.scenery.land import masonry, stone
from cardgen.scenery.pen import Pen, Tone
from cardgen.scenery.shapes import (
    blob,
    box,
    curve,
    join,
    knots,
    limbs,
    lines,
    mirrored,
    oval,
    polar,
    poly,
)

_FLAME = (
    "0,0! 3.2,1.6 3.6,4.6 2.9,7.4! 1.9,5.6! 1.4,8.4 -0.4,12! "
    "-0.9,8.8 -2,6.4! -3.2,8! -3.8,4.2 -3,1.4"
)
_SKULL = mirrored("0,10 3.4,9 4.8,6 4.2,3.4 2.8,2.4! 2.5,0! 0,-0.2")
_POSES = {
    "stand": (
        "-0.9,8,2 -1.4,4,1.6 -1.6,0,1.2",
        "0.9,8,2 1.5,4,1.6 1.8,0,1.2",
        "1,14.5,1.5 3,12,1.2 4.6,12.6,1",
    ),
    "walk": (
        "0,8,2.2 -1.2,4.4,1.7 -3.6,0.6,1.2",
        "0,8,2.2 2.2,4.8,1.7 2.8,0,1.2",
        "0.6,14.5,1.5 2.8,12,1.2 4.8,12.6,1",
    ),
    "climb": (
        "0,8.5,2.3 4,8.4,1.8 4.4,4,1.2",
        "0,8.5,2.3 1,4.2,1.7 3.4,0,1.2",
        "0.8,14.5,1.5 3.2,17,1.2 4.6,21,1",
        "0.8,14,1.5 3.4,13,1.2 5,15,1",
    ),
    "flail": (
        "0,8.5,2.2 -3,5,1.7 -4,0.6,1.2",
        "0,8.5,2.2 3.6,6,1.7 3,1.4,1.2",
        "1,14.5,1.5 4.4,16,1.2 6,20,1",
        "-1,14.5,1.5 -4.4,15.6,1.2 -6.4,19,1",
    ),
}


def flame(pen: Pen, x: float, y: float, height: float) -> None:
    pen.glow(x, y + height * 0.4, height * 1.5, "fire", 0.5)
    for share, tone in ((1, "fire"), (0.58, "light")):
        with pen.at(x, y, height * share / 12, flip=pen.rng.random() < 0.5):
            pen.fill(blob(_FLAME), tone)


def torch(pen: Pen, x: float, y: float, size: float = 1) -> None:
    with pen.at(x, y, size):
        pen.glow(0, 5, 20, "light", 0.6)
        flame(pen, 0, 1, 10)
        pen.fill(
            poly("-2.6,2 2.6,2 1.2,-1.5 0.5,-11 -0.5,-11 -1.2,-1.5") + box(0, -6, 3.6, 1.2), "dark"
        )


def candle(pen: Pen, x: float, y: float, height: float) -> None:
    pen.fill(box(x, y, 1.3, height), "pale")
    flame(pen, x, y + height + 0.2, 2.8)


def lantern(pen: Pen, x: float, y: float, size: float = 1) -> None:
    """Hanging from (x, y)."""
    with pen.at(x, y, size):
        pen.glow(0, -5, 15, "accent", 0.8)
        pen.fill(poly("-0.3,0.5 0.3,0.5 0.5,-1 2.8,-3 2,-8.6 -2,-8.6 -2.8,-3 -0.5,-1"), "dark")
        pen.fill(
            poly("0.25,-3.4 2,-3.4 1.4,-7.8 0.25,-7.8")
            + poly("-0.25,-3.4 -2,-3.4 -1.4,-7.8 -0.25,-7.8"),
            "light",
        )


def skull(
    pen: Pen, x: float, y: float, height: float, turn: float = 0, tone: Tone = "pale"
) -> None:
    with pen.at(x, y, height / 10, turn):
        pen.fill(blob(_SKULL), tone)
        pen.fill(oval(-2, 5, 1.35) + oval(2, 5, 1.35) + poly("0,3.9 0.7,2.4 -0.7,2.4"), "dark")
        pen.line(lines(*([(u, -0.1), (u, 1.3)] for u in (-1.2, 0, 1.2))), 0.3, "dark")


def bone(x: float, y: float, length: float, degrees: float) -> Outline:
    ends = [polar(x, y, length / 2, degrees + way) for way in (0, 180)]
    knuckles = (
        oval(*polar(*end, length * 0.06, degrees + side), length * 0.08)
        for end in ends
        for side in (90, -90)
    )
    return limbs(" ".join(f"{u},{v},{length * 0.11}" for u, v in ends)) + join(knuckles)


def figure(
    pen: Pen, x: float, y: float, height: float, pose: str = "stand",
    *, flip: bool = False, turn: float = 0, staff: bool = False,
) -> None:  # fmt: skip
    """A cloaked traveller who faces right. The poses are stand, walk, climb and flail."""
    with pen.at(x, y, height / 19, turn, flip):
        body = limbs("0,7.5,3.4 0.2,11,3.2 0.3,15.2,3.8", *_POSES[pose]) + oval(0.6, 17.2, 1.5, 1.7)
        pen.fill(body + blob("-2,10.6 2,10.6 2.5,6! -2.3,6!"), "dark")
        cloak = (
            "1.9,15.4! -1.2,15.8 -2.7,12.6 -4.2,8.6 -6.8,5.6! -4,5.6! -3.2,4.4! -0.6,5.6! 0.2,10.6"
        )
        hood = "2.2,18.4! 0.4,19.4 -1.4,18.2 -3.2,16.4! -1,15.2! 1.2,15.3! 0.7,17"
        pen.solid(blob(cloak) + blob(hood), "accent", 0.3)
        pen.line(
            curve("-1,14 -2,10 -4,5.8") + curve("-1.2,15.4 0,15.1 1.4,15.3"), 0.18, "dark", 0.6
        )
        if staff:
            pen.line(lines("4.3,0 5,21"), 0.55, "dark")


def sag(start: Point, end: Point, drop: float, steps: int = 12) -> list[Point]:
    """Points along a slack rope."""
    (x, y), (u, v) = start, end
    shares = (step / steps for step in range(steps + 1))
    return [(x + (u - x) * t, y + (v - y) * t - drop * 4 * t * (1 - t)) for t in shares]


def chain(pen: Pen, start: Point, end: Point, drop: float = 0, links: int = 14) -> None:
    points = sag(start, end, drop, links)
    pen.line(points, 0.45, "dark")
    pen.line(join(oval(x, y, 0.7) for x, y in points), 0.4, "dark")


def cobweb(pen: Pen, radius: float, start: float = 0, end: float = 360) -> None:
    """Round the origin, between two angles."""
    count = round((end - start) / 22)
    ways = [start + (end - start) * step / count for step in range(count + 1)]
    threads = lines(*([(0, 0), polar(0, 0, radius * 1.2, way)] for way in ways))
    for ring in range(1, 9):
        reach = radius * ring / 8
        for a, b in pairwise(ways):
            if pen.rng.random() < 0.93:
                threads += curve(
                    [
                        polar(0, 0, reach, a),
                        polar(0, 0, reach * 0.93, (a + b) / 2),
                        polar(0, 0, reach, b),
                    ]
                )
    pen.line(threads, 0.28, "light", 0.85)


def rubble(pen: Pen, x: float, y: float, spread: float, size: float, count: int = 6) -> None:
    for _ in range(count):
        pen.solid(
            stone(x + pen.vary(spread), y - pen.vary(0, 1.5), size * pen.vary(0.4, 1), pen.rng),
            rim=0.5,
        )


def stonework(pen: Pen, outline: Outline, course: float = 4, tone: Tone = 0.08) -> None:
    """A form built of coursed blocks."""
    area = paths.bounds(outline)
    pen.solid(outline, tone)
    with pen.inside(outline):
        masonry(pen, area.x, area.right, area.y, area.bottom, course)


def planks(pen: Pen, outline: Outline, width: float, tone: Tone = "body") -> None:
    """A form boarded with upright planks."""
    area = paths.bounds(outline)
    pen.solid(outline, tone, 0.6)
    with pen.inside(outline):
        seams = (area.x + step * width for step in range(1, int(area.width / width) + 1))
        pen.line(lines(*([(x, area.y), (x, area.bottom)] for x in seams)), 0.35, "dark")


def runes(x: float, y: float, count: int, size: float, pen: Pen, across: bool = False) -> Outline:
    """Invented letters, to stroke: downwards from (x, y), or to the right."""
    marks = (
        "0,1 0.5,0.7 0,0.45",
        "-0.45,0.9 0,0.5 0.45,0.9",
        "0,0.6 0.45,0",
        "-0.4,0.3 0.4,0.7",
        "0,1 -0.45,0.6",
        "0,0.8 0.45,0.5 0,0.2 -0.45,0.5 0,0.8",
    )
    strokes = []
    for index in range(count):
        u, v = (x + index * size * 1.2, y) if across else (x, y - index * size * 1.35)
        for mark in ("0,0 0,1", *pen.rng.sample(marks, 1 + index % 2)):
            strokes.append([(u + a * size, v + b * size) for a, b in knots(mark)])
    return lines(*strokes)
