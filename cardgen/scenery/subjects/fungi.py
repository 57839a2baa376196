"""Fungi."""

from cardgen.scenery.pen import Pen, Tone
from cardgen.scenery.pieces import subject
from cardgen.scenery.shapes import blob, join, limb, lines, oval, polar


def _toadstool(pen: Pen, x: float, y: float, height: float, tone: Tone, stretch: float = 1) -> None:
    with pen.at(x, y, height / 20 / stretch, pen.vary(9)):
        top = 20 * stretch - 7
        pen.solid(limb([(0, -0.5, 5), (pen.vary(1.2), top / 2, 3), (0, top, 3)]), "bone", 0.6)
        pen.fill(oval(0, top, 9.6, 2), "lit")
        pen.line(
            lines(*([(0, top - 0.4), (u, top - 1.9 + u * u / 60)] for u in range(-8, 9, 2))),
            0.2,
            "dark",
            0.6,
        )
        with pen.at(0, top):
            cap = blob("-11,-1.4! -6.6,3 -1,8.4 2,8 6.6,3 11,-1! 5,0.8 0,0.2 -5,0.8")
            pen.glow(0, -2, 14, tone, 0.7, 0.5)
            pen.fade(cap, -1, 6, tone, "dim", "dark", "dark")


@subject("glade dusk")
def toadstool_ring(pen: Pen) -> None:
    """A ring of toadstools round a glow."""
    pen.glow(0, 6, 38, "light", 0.9, 0.3)
    pen.glow(0, 16, 24, "light", 0.6)
    ring = [polar(0, 0, 1, degrees + 15) for degrees in range(0, 360, 30)]
    for u, v in sorted(ring, key=lambda at: -at[1]):
        _toadstool(pen, u * 34, 4 + v * 8.5, (11.5 - v * 4) * pen.vary(0.8, 1.25), "accent")


@subject("cavern fungal", shadow=26)
def mushrooms(pen: Pen) -> None:
    """Mushrooms as tall as trees."""
    pen.glow(0, 38, 44, "accent", 0.4)
    for x, y, height, stretch in (
        (24, 4, 38, 1.5),
        (-25, 3, 30, 1.3),
        (-3, 0, 56, 1.45),
        (13, -3, 15, 1),
        (-15, -4, 10, 1),
        (31, -3, 9, 1),
    ):
        _toadstool(pen, x, y, height, "accent" if height > 50 or height < 20 else "dim", stretch)


@subject("forest witchlight", shadow=26)
def puffballs(pen: Pen) -> None:
    """Puffballs that burst in a cloud of spores."""
    pen.glow(0, 42, 44, "magic", 0.9)
    for way in (-1, -0.4, 0.3, 1):
        plume = [
            (-1, 19, 1),
            (way * 3, 30, 3),
            (way * 12, 42, 5),
            (way * 22, 50, 4),
            (way * 25, 60, 0),
        ]
        pen.veil(limb(plume), 19, 60, "light", 0.9, 0.4, 0)
    for _ in range(60):
        pen.spark(pen.vary(38), pen.vary(16, 62), pen.vary(0.2, 0.45))
    for x, y, size in (
        (21, 2, 1.05),
        (-20, 0, 0.85),
        (-1, -2, 1.5),
        (32, -3, 0.5),
        (-31, -3, 0.45),
    ):
        with pen.at(x, y, size):
            pen.solid(blob("-3,0! -4,3 -7.4,8 -5,13.4 0,15 5,13.4 7.4,8 4,3 3,0!"), "grey", 0.9)
            pen.fill(
                join(oval(pen.vary(4.6), pen.vary(5, 12), pen.vary(0.3, 0.7)) for _ in range(11)),
                "tan",
            )
            pen.fill(oval(0, 13.6, 2, 0.8), "dark")
