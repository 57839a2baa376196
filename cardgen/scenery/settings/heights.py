"""Cliffs, gorges and summits."""

from cardgen.scenery import land
from cardgen.scenery.pieces import SUBJECT_DEPTH, setting
from cardgen.scenery.plants import conifer, tuft
from cardgen.scenery.shapes import crag, join, lines, poly, puff, roughened
from cardgen.scenery.stage import Layer, Stage


def _vista(stage: Stage) -> None:
    """Ranges, and far below them a forest."""
    rng = stage.rng
    land.sky(stage)
    land.mountains(stage, 0.84, 40, rng.uniform(18, 28), snow=True)
    land.mountains(stage, 0.68, 27, 17)
    skyline = land.rolling(stage, 19, 4, 70)
    firs = join(conifer(x, y - 1, rng.uniform(3, 6), rng) for x, y in skyline)
    stage.pen(0.52, Layer.BACKDROP).fade(land.under(stage, skyline) + firs, 8, 26, 0.22, 0)


def _wall(stage: Stage, depth: float, side: int, foot: float, head: float) -> None:
    """Its edge runs from `foot` out of the middle at the bottom, to `head` at the top."""
    pen = stage.pen(depth, Layer.STANDING if depth else Layer.FRAME)
    low, high = stage.bottom - 2, stage.top + 2
    edge = [
        (side * (foot + (head - foot) * step / 7 + pen.vary(2.6)), low + (high - low) * step / 7)
        for step in range(8)
    ]
    land.rock_face(pen, edge, side * (stage.right + 3), 2 if depth else 0.8)


def _ledge(stage: Stage) -> None:
    pen, y = stage.pen(SUBJECT_DEPTH + 0.001), stage.ground(SUBJECT_DEPTH) + 0.8
    lip = [(stage.left - 2, y + 2), (-22, y), (27, y)]
    underside = [(30, y - 2), (22, y - 7), (8, y - 11), (-2, y - 20), (-12, stage.bottom)]
    outline = poly(
        roughened(lip, pen.rng, 0.4)
        + roughened(underside, pen.rng, 1.1)
        + [(stage.left - 2, stage.bottom)]
    )
    pen.solid(outline + join(tuft(x, y, 3, pen.rng) for x in (-27, -20, 21, 25)), -0.08, 1.3, "lit")
    cracks = (roughened([(x, y - 2), (x - 7, y - 17)], pen.rng) for x in range(-40, 26, 9))
    with pen.inside(outline):
        pen.line(lines(*cracks), 0.4, "dark", 0.7)


@setting("alpine")
def cliff(stage: Stage) -> None:
    """A ledge on a rock wall, high over a valley."""
    stage.nearest, stage.horizon = 24, 46
    _vista(stage)
    _wall(stage, 0.55, -1, 10, 26)
    _wall(stage, 0.36, -1, 24, 35)
    _ledge(stage)
    _wall(stage, 0, -1, stage.right - 13, stage.right - 7)
    land.foot(stage, "rocks")


@setting("alpine")
def precipice(stage: Stage) -> None:
    """A sheer wall whose edge runs up the middle."""
    _vista(stage)
    _wall(stage, 0.62, -1, -20, 4)
    _wall(stage, 0.4, -1, -3, 3)
    _wall(stage, 0.2, -1, 24, 36)
    _wall(stage, 0, -1, stage.right - 14, stage.right - 6)
    land.foot(stage, "rocks")


@setting("alpine")
def gorge(stage: Stage) -> None:
    """A deep gap between two walls."""
    _vista(stage)
    for depth, gap in ((0.66, 13), (0.46, 24), (0.24, 35), (0, stage.right - 8)):
        for side in (-1, 1):
            _wall(stage, depth, side, gap - 7, gap + 5)
    land.foot(stage, "rocks")


@setting("sunset")
def canyon(stage: Stage) -> None:
    """A sandy floor between banded walls."""
    rng = stage.rng
    land.sky(stage)
    land.ground(stage, 0.6)
    drift = land.wave(rng, 5, 60)
    for depth, gap in ((0.82, 6), (0.64, 14), (0.46, 24), (0.25, 36), (0, stage.right - 8)):
        pen, y = stage.pen(depth), stage.ground(depth) - 1
        for side in (-1, 1):
            bulge, back = land.wave(rng, 3.5, 44), side * (stage.right + 3)
            edge = [
                (side * (gap + bulge(v) - 9 * 0.8 ** (v - y)) + drift(v + depth * 40) * depth, v)
                for v in (y + step * 1.5 for step in range(int((stage.top - y) / 1.5) + 3))
            ]
            outline = poly([*edge, (back, stage.top + 3), (back, y - 3)])
            pen.solid(outline, 0, 2.2 if depth else 0.7, 0.2)
            with pen.inside(outline):
                for x, v in edge[2::3]:
                    band = [(x - side * 2, v), (x + side * 9, v - pen.vary(1.5, 3)), (back, v - 3)]
                    pen.line(band, pen.vary(0.25, 1.1), rng.choice((-0.1, 0.14)), 0.55)
    land.litter(stage, grass=False)
    land.foot(stage, "rocks")


@setting("dawn")
def peaks(stage: Stage) -> None:
    """Mountains in a sea of cloud."""
    rng = stage.rng
    land.sky(stage)
    for depth, level, height in ((0.82, 42, 20), (0.64, 30, 20)):
        land.mountains(stage, depth, level, height, snow=True)
        clouds = join(puff(x, level - 7, 15, rng.uniform(5, 9), rng, 7) for x in stage.across(15))
        stage.pen(depth, Layer.BACKDROP).fade(clouds, level - 16, level + 2, 0.1, "pale")
    land.foot(stage, "rocks")


@setting("dawn")
def summit(stage: Stage) -> None:
    """A rocky top above the clouds."""
    rng = stage.rng
    peaks(stage)
    stage.nearest, stage.horizon = 22, 44
    pen, y = stage.pen(SUBJECT_DEPTH + 0.001), stage.ground(SUBJECT_DEPTH) + 0.8
    top = [
        (-70, 2),
        (-44, y - 13),
        (-37, y - 6),
        (-31, y - 7),
        (-21, y - 0.5),
        (17, y),
        (25, y - 5),
        (31, y - 3.5),
        (42, y - 13),
        (70, 2),
    ]
    outline = crag(top, rng, 0.7)
    pen.solid(outline, -0.06, 1.6, "lit")
    with pen.inside(outline):
        for x in range(-30, 34, 9):
            facet = [(x, y - 2), (x * 1.3 + 3, y - 13), (x * 1.6, 2), (x * 1.2 - 2, y - 12)]
            pen.fill(crag(facet, rng), "dark", 0.5)
