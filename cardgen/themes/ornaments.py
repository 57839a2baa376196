"""Patterns and shapes for the themes, as path data on a grid of 100 by 100."""

import math
from random import Random


def _at(radius: float, degrees: float) -> str:
    angle = math.radians(degrees)
    return f"{50 + radius * math.sin(angle):.1f} {50 - radius * math.cos(angle):.1f}"


def rays(count: int, share: float = 0.5) -> str:
    step = 360 / count
    starts = (step * (ray - share / 2) for ray in range(count))
    return "".join(f"M50 50L{_at(50, start)} {_at(50, start + step * share)}Z" for start in starts)


def ticks(count: int, inner: float) -> str:
    turns = (360 * tick / count for tick in range(count))
    return "".join(f"M{_at(inner, turn)}L{_at(50, turn)}" for turn in turns)


def star(points: int, waist: float) -> str:
    radii = [50, 50 * waist] * points
    return f"M{' '.join(_at(r, 180 * step / points) for step, r in enumerate(radii))}Z"


def specks(count: int, seed: int) -> str:
    """Dots, when stroked."""
    rng = Random(seed)
    return "".join(
        f"M{rng.uniform(0, 100):.1f} {rng.uniform(0, 100):.1f}h.01" for _ in range(count)
    )


def confetti(across: int, down: int, seed: int) -> str:
    """Short strokes at every angle, one to each cell of a loose grid."""
    rng, marks = Random(seed), []
    for cell in range(across * down):
        row, column = divmod(cell, across)
        x, y = (column + rng.uniform(0.1, 0.9)) / across, (row + rng.uniform(0.1, 0.9)) / down
        angle, length = rng.uniform(0, math.pi), rng.choice([0.01, 20, 26])
        dx, dy = length * math.cos(angle) / across, length * math.sin(angle) / down
        marks.append(f"M{100 * x:.1f} {100 * y:.1f}l{dx:.2f} {dy:.2f}")
    return "".join(marks)


def waves(count: int) -> str:
    """Open at the bottom, so that an outline follows only the crests."""
    step = 50 / count
    return f"M0 100V45q{step / 2:.2f} -80 {step:.2f} 0{f't{step:.2f} 0' * (2 * count - 1)}V100"


def lattice(across: int, down: int) -> str:
    """Diagonal lines that divide the grid into `across` by `down` diamonds."""
    lines = []
    for step in range(1, across + down):
        start, end = max(0, step - down), min(across, step)
        (x0, y0), (x1, y1) = ((100 * x / across, 100 * (step - x) / down) for x in (start, end))
        lines += [
            f"M{x0:.4g} {y0:.4g}L{x1:.4g} {y1:.4g}",
            f"M{100 - x0:.4g} {y0:.4g}L{100 - x1:.4g} {y1:.4g}",
        ]
    return "".join(lines)


ORNAMENTS = {each.__name__: each for each in (rays, ticks, star, specks, confetti, waves, lattice)}
SHAPES = (
    "M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z",
    "M50 4Q68 15 88 16Q90 76 50 98Q10 76 12 16Q32 15 50 4Z",
    "M50 50C-5-15 105-15 50 50C115-5 115 105 50 50C105 115-5 115 50 50C-15 105-15-5 50 50Z",
    "M64 5A47 47 0 1 0 94 68A38 38 0 0 1 64 5Z",
    star(8, 0.58),
    "M50 2C62 26 82 44 82 65A32 32 0 0 1 18 65C18 44 38 26 50 2Z",
    "M50 0L86 50L50 100L14 50Z",
    "M50 4L92 77H8Z",
    star(5, 0.42),
    "M50 2L92 26V74L50 98L8 74V26Z",
    "M36 6H64V36H94V64H64V94H36V64H6V36H36Z",
    "M62 0L18 57H45L38 100L82 41H55Z",
)
