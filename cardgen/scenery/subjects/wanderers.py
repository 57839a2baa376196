"""Small people, who look into the picture and leave it to its subject."""

from cardgen.drawing import Color
from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.person import TRAVELLER, figure
from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject

_WANDERER = TRAVELLER.but(pose="stand", gaze="away", trim="accent")
_SICKLY_FLAME = Color.parse("#2fd04a")


@subject("mesas", shadow=5, draught=6, depth=0.12, look=_WANDERER)
def wanderer(pen: Pen, look: Look) -> None:
    """A small cloaked figure, seen from behind."""
    figure(pen, 0, 0, 24, look)


@subject("mesas", shadow=11, draught=5, depth=0.12, look=_WANDERER)
def wanderers(pen: Pen, look: Look) -> None:
    """Three who walk away from the viewer. Options change their leader."""
    figure(pen, 10, 4, 15, look)
    figure(pen, 0.5, 2, 17, _WANDERER.but(hat="none", hair="braid", build="curved", cape="mantle"))
    figure(pen, -10, -0.6, 20, _WANDERER.but(pose="walk", hat="brim", cape="pack", build="broad"))


@subject("rift ladder", depth=0.2, look=_WANDERER.but(pose="scale", holds="nothing"))
def ladder_climber(pen: Pen, look: Look) -> None:
    """Someone on a ladder, seen from behind."""
    figure(pen, 0, 0, 28, look)


@subject("tunnel", shadow=4, draught=4, depth=0.2, look=TRAVELLER.but(pose="lift", holds="torch"))
def green_torchbearer(pen: Pen, look: Look) -> None:
    """A small figure whose torch burns green."""
    pen.fire = _SICKLY_FLAME
    figure(pen, 0, 0, 21, look)
