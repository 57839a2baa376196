"""A scene while it is painted. x runs right from the middle, and y up from the foot."""

from dataclasses import dataclass, field
from enum import IntEnum
from random import Random

from cardgen.drawing import Node, Point
from cardgen.scenery.palette import Palette
from cardgen.scenery.pen import Pen

FOOT = 11  # Below this the picture is flat shade, so that a title can stand on it.


class Layer(IntEnum):
    """Drawn in this order, and within a layer from far to near."""

    SKY = 0
    BACKDROP = 1
    GROUND = 2
    FLAT = 3
    STANDING = 4
    AIR = 5
    FRAME = 6


@dataclass
class Stage:
    """`hairline` is a point in scene units for line art, and 0 for colour."""

    palette: Palette
    right: float
    top: float
    bottom: float
    light: Point
    hairline: float
    twisted: bool
    horizon: float = 38
    nearest: float = FOOT + 2
    rng: Random = field(default_factory=Random)
    _pens: list[tuple[Layer, Pen]] = field(default_factory=list)

    @property
    def left(self) -> float:
        return -self.right

    def ground(self, depth: float) -> float:
        """The height at which things of this depth stand."""
        return self.nearest + (self.horizon - self.nearest) * depth

    def across(self, step: float) -> list[float]:
        """Uneven places from edge to edge, about `step` apart."""
        places = [self.left - step * self.rng.random()]
        while places[-1] < self.right:
            places.append(places[-1] + step * self.rng.uniform(0.6, 1.4))
        return places

    def pen(self, depth: float, layer: Layer = Layer.STANDING, bold: bool = False) -> Pen:
        weight = self.hairline * (0.75 if bold else 0.55 - 0.3 * depth)
        pen = Pen(self.palette, depth, self.rng, self.light, weight, bold)
        self._pens.append((layer, pen))
        return pen

    def nodes(self) -> list[Node]:
        ordered = sorted(self._pens, key=lambda entry: (entry[0], -entry[1].depth))
        return [node for _, pen in ordered for node in pen.nodes]
