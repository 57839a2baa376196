"""Small things that many subjects hold: flames, skulls, ropes, webs."""

from itertools import pairwise

from cardgen.drawing import Color, Outline, Point, paths
from cardgen.scenery.pen import Pen, Tone
from cardgen.scenery.shapes import (
    blob,
    box,
    curve,
    join,
    knots,
    leaf,
    limbs,
    lines,
    mirrored,
    oval,
    polar,
    poly,
)
from cardgen.scenery.stonework import boulder, masonry

_FLAME = (
    "0,0 2.4,1.2 3,3.8 2.2,6.2 2.8,8.6! 1.2,6.8! 1,8.8 -0.2,10.6 0.6,13.4! -1.6,10.8 -1.5,8.2 "
    "-1.6,6.2! -2.4,7 -3,8.8! -3.3,5.6 -3.1,3 -2.2,1"
)
_EMBER, _WHITE_HOT = Color.parse("#e0301c"), Color.parse("#fff6c0")
_SKULL = mirrored("0,10 2.8,9.2 3.9,6.8 3.6,5 3.9,3.4! 2.3,2.4! 2,-0.4 0,-1.2")


def flame(pen: Pen, x: float, y: float, height: float) -> None:
    pen.glow(x, y + height * 0.4, height * 1.5, "fire", 0.5)
    tongues(pen, x, y, height)


def tongues(pen: Pen, x: float, y: float, height: float) -> None:
    """A flame without its glow."""
    gold = pen.color("fire").mix(_WHITE_HOT, 0.5)
    ember = pen.color("fire").mix(pen.palette.shade if pen.fire else _EMBER, 0.6)
    flip = pen.rng.random() < 0.5
    with pen.at(x, y, height / 12, pen.vary(8), flip):
        pen.fade(
            blob(_FLAME) + leaf(-1, 13, 1.6, 100, 0.2),
            0,
            13,
            gold,
            "fire",
            ember if not pen.weight else "fire",
        )
    with pen.at(x, y + height * 0.03, height / 19, pen.vary(8), not flip):
        pen.fade(blob(_FLAME), 0, 13, _WHITE_HOT, _WHITE_HOT, gold)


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


def skull(pen: Pen, x: float, y: float, height: float, turn: float = 0) -> None:
    with pen.at(x, y, height / 10, turn):
        pen.solid(blob(_SKULL), "bone", 0.4)
        pen.veil(blob(_SKULL), -1, 9, "shade", 0.6, 0)
        sockets = poly("0.6,5 3.1,5.9 2.9,4.2 1.4,3.9") + poly("-0.6,5 -3.1,5.9 -2.9,4.2 -1.4,3.9")
        pen.fill(sockets + poly("0,3.9 0.7,2.4 -0.7,2.4"), "shade")
        pen.line(lines(*([(u, -0.1), (u, 1.3)] for u in (-1.4, -0.5, 0.5, 1.4))), 0.2, "shade")


def bone(x: float, y: float, length: float, degrees: float) -> Outline:
    ends = [polar(x, y, length / 2, degrees + way) for way in (0, 180)]
    knuckles = (
        oval(*polar(*end, length * 0.06, degrees + side), length * 0.08)
        for end in ends
        for side in (90, -90)
    )
    return limbs(" ".join(f"{u},{v},{length * 0.11}" for u, v in ends)) + join(knuckles)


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
            if pen.rng.random() < 0.8:
                threads += curve(
                    [
                        polar(0, 0, reach, a),
                        polar(0, 0, reach * 0.93, (a + b) / 2),
                        polar(0, 0, reach, b),
                    ]
                )
    pen.line(threads, 0.16, "light", 0.6)


def billow(pen: Pen, x: float, y: float, size: float, *tones: Tone) -> None:
    """A roll of smoke, dust or spray. `tones` run from its shaded foot to its lit top."""
    side = pen.lit_side
    rolls = [
        (*polar(x, y, size * 0.62, way + pen.vary(20)), size * pen.vary(0.36, 0.56))
        for way in range(0, 360, 52)
    ]
    rolls.append((x, y, size * 0.7))
    pen.fill(join(oval(u, v, radius) for u, v, radius in rolls), tones[-1])
    if not pen.weight:
        shaded = (oval(u - side * r * 0.2, v - r * 0.26, r * 0.92) for u, v, r in rolls)
        pen.fade(join(shaded), y - size, y + size * 1.3, *tones)


def rubble(pen: Pen, x: float, y: float, spread: float, size: float, count: int = 6) -> None:
    for _ in range(count):
        boulder(pen, x + pen.vary(spread), y - pen.vary(0, 1.5), size * pen.vary(0.4, 1))


def stonework(pen: Pen, outline: Outline, course: float = 4, tone: Tone = 0.08) -> None:
    """A form built of coursed blocks."""
    area = paths.bounds(outline)
    pen.solid(outline, tone, 1.5)
    with pen.inside(outline):
        masonry(pen, area.x, area.right, area.y, area.bottom, course)


def planks(pen: Pen, outline: Outline, width: float, tone: Tone = "body") -> None:
    """A form boarded with upright planks."""
    area = paths.bounds(outline)
    with pen.made_of("brown"):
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


def glaring(pen: Pen, x: float, y: float, size: float) -> None:
    """Two burning eyes."""
    with pen.at(x, y, size):
        pen.glow(0, 1, 13, "accent", 0.5, 0.6)
        pen.fill(leaf(2.4, 0, 4.6, 22, 0.2) + leaf(-2.4, 0, 4.6, 158, 0.2), "magic")
