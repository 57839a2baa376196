"""The automatic layout's colours and shapes. Paths are on a grid of 100 by 100."""

import math

# Each is dark enough for white text.
COLOURS = (
    "#1f5673",
    "#9c3a25",
    "#2f6b3c",
    "#5d3f8c",
    "#8a5a12",
    "#17696b",
    "#962c5c",
    "#46505c",
    "#35449a",
    "#5c6420",
    "#6e3b2a",
    "#7a2f86",
)


def _star(points: int, waist: float) -> str:
    corners = (
        (50 * (waist if step % 2 else 1), math.pi * step / points) for step in range(2 * points)
    )
    pairs = (f"{50 + r * math.sin(turn):.0f} {50 - r * math.cos(turn):.0f}" for r, turn in corners)
    return f"M{' '.join(pairs)}Z"


EMBLEMS = (
    "M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z",
    "M50 4Q68 15 88 16Q90 76 50 98Q10 76 12 16Q32 15 50 4Z",
    "M50 50C-5-15 105-15 50 50C115-5 115 105 50 50C105 115-5 115 50 50C-15 105-15-5 50 50Z",
    "M64 5A47 47 0 1 0 94 68A38 38 0 0 1 64 5Z",
    _star(8, 0.58),
    "M50 2C62 26 82 44 82 65A32 32 0 0 1 18 65C18 44 38 26 50 2Z",
    "M50 0L86 50L50 100L14 50Z",
    "M50 4L92 77H8Z",
    _star(5, 0.42),
    "M50 2L92 26V74L50 98L8 74V26Z",
    "M36 6H64V36H94V64H64V94H36V64H6V36H36Z",
    "M62 0L18 57H45L38 100L82 41H55Z",
)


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
