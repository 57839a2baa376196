"""Draws at one depth, in tones rather than colours, and as line art when ink is low."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

from cardgen.drawing import (
    IDENTITY,
    WHITE,
    Color,
    Gradient,
    Group,
    Matrix,
    Node,
    Outline,
    Paint,
    Point,
    Shape,
    paths,
)
from cardgen.scenery.palette import Palette
from cardgen.scenery.shapes import curve, oval

# A name, or a step along the ramp from the pen's own depth: -0.1 is a little darker.
Tone = str | float
_TINTED = ("accent", "dim", "fire", "water")
_FIRE, _WATER = Color.parse("#ff8a2a"), Color.parse("#3fb0d0")


@dataclass
class Pen:
    """`weight` is the width of line art's outlines, and 0 for colour."""

    palette: Palette
    depth: float
    rng: Random
    light: Point
    weight: float
    bold: bool
    nodes: list[Node] = field(default_factory=list)
    _matrix: Matrix = IDENTITY

    def color(self, tone: Tone) -> Color:
        """body, dark, lit, pale, dim (a dull accent), fire, water, or a role of the palette."""
        palette, depth = self.palette, self.depth - 0.07 * self.bold
        if not isinstance(tone, str):
            return palette.at(depth + tone)
        match tone:
            case "body":
                return palette.at(depth)
            case "dark":
                return palette.at(depth * 0.7 - 0.09)
            case "lit":
                return palette.at(depth + 0.32)
            case "pale":
                return palette.at(depth + 0.6).mix(palette.light, 0.55)
            case "dim":
                return palette.at(depth).mix(palette.accent, 0.55)
            case "water":
                return palette.sky.mix(palette.haze, 0.3).mix(_WATER, 0.45)
            case "fire":
                return _FIRE
        return palette.colors()[tone]

    def vary(self, low: float, high: float | None = None) -> float:
        """A random number between the two, or within `low` of zero."""
        return self.rng.uniform(-low, low) if high is None else self.rng.uniform(low, high)

    def fill(self, outline: Outline, tone: Tone = "body", alpha: float = 1) -> None:
        """Line art leaves out what is translucent."""
        if not self.weight:
            self.nodes.append(Shape(outline, self.color(tone).faded(alpha)))
        elif alpha == 1:
            self._outline(outline, tone)

    def fade(self, outline: Outline, low: float, high: float, *tones: Tone) -> None:
        """Shaded through `tones`, from the height `low` up to `high`."""
        if self.weight:
            self._outline(outline, tones[-1])
        else:
            self.nodes.append(Shape(outline, self._upward(low, high, *map(self.color, tones))))

    def solid(
        self, outline: Outline, tone: Tone = "body", rim: float = 1, edge: Tone | None = None
    ) -> None:
        """A form whose edge catches the light, `rim` wide."""
        if self.weight:
            self._outline(outline, tone)
            return
        color, box = self.color(tone), paths.bounds(outline)
        bright = color.mix(self.color("pale" if tone in ("body", "dark") else "light"), 0.5)
        x, _ = self._matrix.apply(box.centre)
        towards = math.copysign(rim, (self.light[0] - x) * self._matrix.a)
        body = self._upward(box.y, box.bottom, color.mix(self.palette.shade, 0.25), color)
        shaded = Group([Shape(outline, body)], Matrix.move(-towards * 0.8, -rim * 0.7))
        lit = Shape(outline, bright if edge is None else self.color(edge))
        self.nodes += [lit, Group([shaded], clip=outline)]

    def line(
        self,
        path: str | list[Point] | Outline,
        width: float = 0.4,
        tone: Tone = "body",
        alpha: float = 1,
    ) -> None:
        """A smooth line through points, or along an outline."""
        outline = path if isinstance(path, tuple) else curve(path)
        color = self.color(tone).faded(alpha)
        if self.weight:
            width, color = min(width, self._width * (1.4 if alpha == 1 else 0.6)), self._ink
        self.nodes.append(Shape(outline, None, color, width))

    def glow(
        self,
        x: float,
        y: float,
        radius: float,
        tone: Tone = "light",
        alpha: float = 0.7,
        squash: float = 1,
    ) -> None:
        if not self.weight:
            color = self.color(tone)
            falloff = ((0, 1), (0.25, 0.62), (0.5, 0.28), (0.75, 0.08), (1, 0))
            stops = tuple((at, color.faded(alpha * share)) for at, share in falloff)
            paint = Gradient(
                stops, (0, 0), (1, 0), True, Matrix(radius, 0, 0, radius * squash, x, y)
            )
            self.nodes.append(Shape(oval(x, y, radius, radius * squash), paint))

    def veil(self, outline: Outline, low: float, high: float, tone: Tone, *alphas: float) -> None:
        """One tone, whose opacity runs through `alphas` from `low` up to `high`."""
        if not self.weight:
            colors = (self.color(tone).faded(alpha) for alpha in alphas)
            self.nodes.append(Shape(outline, self._upward(low, high, *colors)))

    def spark(self, x: float, y: float, radius: float, tone: Tone = "light") -> None:
        """A point of light: cheaper than a glow, for when there are many."""
        for reach, alpha in ((4, 0.1), (2.2, 0.22), (1, 1)):
            self.fill(oval(x, y, radius * reach), tone, alpha)

    @contextmanager
    def at(
        self, x: float, y: float, size: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Moves the origin. `turn` is in degrees, anticlockwise."""
        local = Matrix.scale(-size if flip else size, size).then(Matrix.turn(turn))
        local = local.then(Matrix.move(x, y))
        outer, matrix = self.nodes, self._matrix
        self.nodes, self._matrix = [], local.then(matrix)
        yield
        outer.append(Group(self.nodes, local))
        self.nodes, self._matrix = outer, matrix

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        outer, self.nodes = self.nodes, []
        yield
        outer.append(Group(self.nodes, clip=outline))
        self.nodes = outer

    @staticmethod
    def _upward(low: float, high: float, *colors: Color) -> Paint:
        stops = tuple((index / (len(colors) - 1), color) for index, color in enumerate(colors))
        return Gradient(stops, (0, low), (0, high))

    @property
    def _width(self) -> float:
        return self.weight / self._matrix.zoom

    @property
    def _ink(self) -> Color:
        return self.palette.shade.mix(WHITE, 0 if self.bold else 0.15 + 0.6 * self.depth)

    def _outline(self, outline: Outline, tone: Tone) -> None:
        # The fill hides the inner half of the stroke, so overlapping parts read as one shape.
        tint = WHITE.mix(self.color(tone), 0.4) if tone in _TINTED else WHITE
        self.nodes += [Shape(outline, None, self._ink, 2 * self._width), Shape(outline, tint)]
