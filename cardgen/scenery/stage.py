"""A scene while it is painted. x runs right from the middle, and y up from the foot."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random
from typing import NamedTuple

from cardgen.drawing import Node, Outline, Point
from cardgen.scenery.camera import Camera
from cardgen.scenery.palette import Palette
from cardgen.scenery.pen import Pen

FOOT = 11  # Below this the picture is flat shade, so that a title can stand on it.
HORIZON = 38


class Layer(IntEnum):
    """Drawn in this order, and within a layer from far to near. The camera leaves the FRAME be."""

    SKY = 0
    BACKDROP = 1
    GROUND = 2
    FLAT = 3
    STANDING = 4
    AIR = 5
    FRAME = 6


class Footing(NamedTuple):
    """Where a subject meets the ground. `reach` is half its width there, and `draught` is how
    much of it water covers. A `lifted` one is on the ground only if that is under water."""

    pen: Pen
    x: float
    y: float
    reach: float
    draught: float
    lifted: bool
    is_person: bool


@dataclass
class Stage:
    """`hairline` is a point in scene units for line art, and 0 for colour.

    A viewpoint moves `centre`, where the setting opens, and `horizon`. A setting says what
    covers its ground (grass, stones, drifts, bare, or air where it is only a ledge)."""

    palette: Palette
    right: float
    top: float
    bottom: float
    light: Point
    hairline: float
    twisted: bool
    horizon: float = HORIZON
    nearest: float = FOOT + 2
    centre: float = 0
    framed: bool = True
    cover: str = "bare"
    cloudless: bool = False
    stormy: bool = False
    indoors: bool = False
    camera: Camera = field(default_factory=Camera)
    flood_depth: float = 0
    waters: list[Outline] = field(default_factory=list)
    footings: list[Footing] = field(default_factory=list)
    rng: Random = field(default_factory=Random)
    _pens: list[tuple[Layer, Pen]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._box = self.right, self.top, self.bottom

    @property
    def left(self) -> float:
        return -self.right

    @property
    def lift(self) -> float:
        """How far the viewpoint has raised the horizon."""
        return self.horizon - HORIZON

    def ground(self, depth: float) -> float:
        """The height at which things of this depth stand."""
        return self.nearest + (self.horizon - self.nearest) * depth

    def across(self, step: float) -> list[float]:
        """Uneven places from edge to edge, about `step` apart."""
        places = [self.left - step * self.rng.random()]
        while places[-1] < self.right:
            places.append(places[-1] + step * self.rng.uniform(0.6, 1.4))
        return places

    def aim(self, camera: Camera) -> None:
        """Takes a new camera, and widens the stage to all that it sees."""
        self.camera = camera
        self.right, self.top, self.bottom = camera.field(*self._box)

    @contextmanager
    def at_frame(self) -> Iterator[None]:
        """Gives the stage the edges of the picture itself, for drawing in the FRAME."""
        seen = self.right, self.top, self.bottom
        self.right, self.top, self.bottom = self._box
        yield
        self.right, self.top, self.bottom = seen

    def pen(self, depth: float, layer: Layer = Layer.STANDING, bold: bool = False) -> Pen:
        weight = self.hairline * (0.75 if bold else 0.55 - 0.3 * depth) / self.camera.zoom
        wind = 1 if self.stormy else 0 if self.indoors else 0.34
        pen = Pen(self.palette, depth, self.rng, self.light, weight, bold, wind)
        self._pens.append((layer, pen))
        return pen

    def nodes(self) -> list[Node]:
        ordered = sorted(self._pens, key=lambda entry: (entry[0], -entry[1].depth))
        scene = [node for layer, pen in ordered if layer != Layer.FRAME for node in pen.nodes]
        frame = [node for layer, pen in ordered if layer == Layer.FRAME for node in pen.nodes]
        return self.camera.view(scene) + frame
