"""What every kind of element shares: a box, a ground, padding, rotation and flow.

Sizes are asked for at a `squeeze`: the factor by which text has shrunk, each to its own floor.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from cardgen.basics.findings import InputError, Place
from cardgen.basics.units import MM, Length
from cardgen.deck.properties import Anchors
from cardgen.drawing import IDENTITY, Group, Matrix, Node, Outline, Rect, Shape, paths
from cardgen.drawing.materials import in_material
from cardgen.layout.face import Box
from cardgen.sizes.table import Size

Values = Mapping[str, Any]
SLACK = 0.01
SQUEEZE_STEP = 0.97
_SQUEEZES = [SQUEEZE_STEP**step for step in range(160)]
_SHARES = {"center": 0.5, "middle": 0.5, "right": 1.0, "end": 1.0, "bottom": 1.0}


def aligned(alignment: str | None, spare: float) -> float:
    return spare * _SHARES.get(alignment or "", 0)


class Origin(NamedTuple):
    """What a finding calls an element, and where it points: at the card's cell, if it shows one."""

    label: str
    place: Place
    path: str = ""  # Of the element, in its Face's tree.


class Placed(NamedTuple):
    """Where an element was drawn. `inner` is within its padding, and `matrix` turns both."""

    rect: Rect
    inner: Rect
    matrix: Matrix


@dataclass
class Flow:
    rest: "Content | None"
    origin: Origin
    placed: int = 0


@dataclass(frozen=True)
class Surface:
    """The Face being drawn, as seen from inside some nest of rotations and clips."""

    size: Size
    report: Callable[[str, str, Origin], None]
    flows: dict[str, Flow]
    clip: Rect
    boxes: list[Box] = field(default_factory=list)
    matrix: Matrix = IDENTITY
    opacity: float = 1.0
    placed: dict[str, Placed] | None = None  # By path, if an element tree is wanted.
    obstacles: Mapping[str, list[Placed]] = field(default_factory=dict)  # By id, to wrap round.

    def add(
        self, kind: str, origin: Origin, rect: Rect, node: Node, *ink: Rect, **details: Any
    ) -> list[Node]:
        box = Box(kind, *origin, rect, ink or (rect,), node, self.matrix, self.opacity, **details)
        self.boxes.append(box)
        return [node]


class Content:
    """What is inside a block's padding."""

    stretches = False  # With no size given, it takes the spare room of a row or column.
    aspect: float | None = None

    def width(self, squeeze: float) -> float:
        return 0

    def height(self, width: float, squeeze: float) -> float:
        return 0

    def texts(self) -> Iterator[tuple[int, float, Origin]]:
        """The length, least squeeze and origin of each text inside."""
        return iter(())

    def fit(self, rect: Rect, squeeze: float) -> float | None:
        """The squeeze to draw at, or None if none is enough."""
        return squeeze

    def misfit(self, rect: Rect) -> str:
        """Why no squeeze is enough."""
        if (needed := self.height(rect.width, 0)) > rect.height + SLACK:
            return f"it needs {needed / MM:.1f} mm of height and has {rect.height / MM:.1f}"
        return f"a word or line is wider than its {rect.width / MM:.1f} mm"

    def placed(self, rect: Rect, surface: Surface) -> "Content":
        """The same, once it knows where it is, and so what it must wrap round."""
        return self

    def breakable(self, width: float) -> "Content":
        """The same, with breaks allowed inside any word that is too wide."""
        return self

    def split(self, width: float, height: float) -> "tuple[Content | None, Content | None]":
        """What fits, and what is left."""
        return None, self

    def draw(self, block: "Block", rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        raise NotImplementedError


class Shrinking(Content):
    """Content whose text shrinks until it fits."""

    def fits(self, rect: Rect, squeeze: float) -> bool:
        return self.height(rect.width, squeeze) <= rect.height + SLACK

    def floor(self) -> float:
        return min((least for _, least, _ in self.texts()), default=1)

    def fit(self, rect: Rect, squeeze: float) -> float | None:
        if self.fits(rect, squeeze):
            return squeeze
        floor = self.floor()
        steps = [*(step for step in _SQUEEZES if floor < step < squeeze), floor]
        if not self.fits(rect, floor):
            return None
        return steps[bisect_left(steps, True, key=lambda step: self.fits(rect, step))]


def shape_of(outline: Outline, rect: Rect, values: Values) -> Shape:
    return Shape(
        outline,
        values["fill"](rect) if "fill" in values else None,
        values.get("stroke") if values.get("stroke_width", 1) else None,
        values.get("stroke_width", 0.75),
        values.get("dash", ()),
        cap=int(not values.get("dash")),
        join=int("points" in values or "d" in values),
    )


def rounded(rect: Rect, values: Values) -> Outline:
    return paths.rectangle(rect, values.get("radius", Length(0)).of(min(rect.width, rect.height)))


def plaque(shape: Shape, rect: Rect, block: "Block", surface: Surface) -> list[Node]:
    """The shape in the block's `material`. Preflight sees it as one flat colour."""
    under, face, over = in_material(shape, rect, block.values["material"])
    seen = surface.add("shape", block.origin, rect, face, paths.bounds(face.outline))
    return [*under, *seen, *over]


@dataclass(frozen=True)
class Block:
    values: Values
    content: Content
    origin: Origin
    has_ground: bool = True

    @property
    def padding(self) -> tuple[float, float, float, float]:
        return self.values.get("padding", (0, 0, 0, 0))  # type: ignore[no-any-return]

    def grow(self, side: str) -> float:
        """Its share of the room that is spare along `side`, which is "width" or "height"."""
        shaped = self.content.aspect and side == "width" and self.values.get("height")
        stretches = (self.content.stretches and not shaped) or "flow" in self.values
        if "grow" in self.values:
            return float(self.values["grow"])
        return 1 if stretches and side not in self.values else 0

    def width(self, squeeze: float, parent: float = 0) -> float:
        if given := self.values.get("width"):
            return float(given.of(parent))
        if self.content.aspect and (height := self.values.get("height")):
            return float(height.points * self.content.aspect)
        return self.content.width(squeeze) + self.padding[1] + self.padding[3]

    def height(self, width: float, squeeze: float, parent: float = 0) -> float:
        if given := self.values.get("height"):
            return float(given.of(parent))
        if self.content.aspect and self.values.get("width"):
            return width / self.content.aspect
        top, right, bottom, left = self.padding
        elastic = "flow" in self.values or (self.content.stretches and "grow" in self.values)
        inside = 0 if elastic else self.content.height(width - left - right, squeeze)
        return max(inside + top + bottom, float(self.values.get("min_height", 0)))

    def split(self, width: float, height: float) -> "tuple[Block | None, Block | None]":
        top, right, bottom, left = self.padding
        if self.values.get("height"):
            return None, self
        head, tail = self.content.split(width - left - right, height - top - bottom)
        first, rest = (replace(self, content=part) if part else None for part in (head, tail))
        return first, rest

    def anchor(self, parent: Rect, squeeze: float, size: Size) -> Rect:
        """Where its `box` puts it."""
        box: Anchors = self.values.get("box") or Anchors(None, {})
        if box.area and box.area not in (areas := size.areas):
            raise InputError("bad-value", f"Only a tuck box has a '{box.area}' panel.")
        frame = areas[box.area] if box.area else parent
        edges = {side: self.values[side] for side in ("width", "height") if self.values.get(side)}
        edges |= box.edges
        if inset := edges.get("inset"):
            frame = frame.grown(-inset.of(frame.width), -inset.of(frame.height))
        if "width" in box.auto:
            edges["width"] = Length(min(self.width(squeeze), frame.width))
        x, width = _span(edges, ("left", "right", "width"), frame.width)
        if "height" in box.auto:
            edges["height"] = Length(min(self.height(width, squeeze), frame.height))
        y, height = _span(edges, ("top", "bottom", "height"), frame.height)
        return Rect(frame.x + x, frame.y + y, width, height)

    def draw_within(self, parent: Rect, squeeze: float, surface: Surface) -> list[Node]:
        try:
            rect = self.anchor(parent, squeeze, surface.size)
        except InputError as error:
            surface.report(error.code, error.message, self.origin)
            return []
        return self.draw(rect, squeeze, surface)

    def draw(self, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        if min(rect.width, rect.height) < -SLACK:
            surface.report("overflow", f"No room is left for {self.origin.label}.", self.origin)
            return []
        angle, opacity = self.values.get("rotate", 0), self.values.get("opacity", 1)
        if not angle and opacity == 1:
            return self._draw_upright(rect, squeeze, surface)
        turn = Matrix.turn(angle, rect.centre)
        inside = replace(
            surface, matrix=turn.then(surface.matrix), opacity=surface.opacity * opacity
        )
        return [Group(tuple(self._draw_upright(rect, squeeze, inside)), turn, opacity=opacity)]

    def _draw_upright(self, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        top, right, bottom, left = self.padding
        inner = Rect(
            rect.x + left, rect.y + top, rect.width - left - right, rect.height - top - bottom
        )
        if surface.placed is not None:
            # A table's cells have the table's path.
            surface.placed.setdefault(self.origin.path, Placed(rect, inner, surface.matrix))
        ground = None
        if self.has_ground and ("fill" in self.values or "stroke" in self.values):
            ground = shape_of(rounded(rect, self.values), rect, self.values)
        nodes: list[Node] = []
        if ground and self.values.get("material", "none") != "none":
            nodes += plaque(ground, rect, self, surface)
            ground = None
        if ground and ground.fill:
            nodes += surface.add("shape", self.origin, rect, ground._replace(stroke=None))
        if clip := self._clip(rect):
            visible = surface.clip.overlap(surface.matrix.bounds(rect)) or Rect(0, 0, 0, 0)
            inside = self._draw_content(inner, squeeze, replace(surface, clip=visible))
            nodes.append(Group(tuple(inside), clip=clip))
        else:
            nodes += self._draw_content(inner, squeeze, surface)
        if ground and ground.stroke:
            nodes += surface.add("shape", self.origin, rect, ground._replace(fill=None))
        return nodes

    def _clip(self, rect: Rect) -> Outline | None:
        kind = self.values.get("clip", "none")
        if kind == "none":
            return None
        return paths.ellipse(rect) if kind == "ellipse" else rounded(rect, self.values)

    def _draw_content(self, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        content: Content | None = self.content.placed(rect, surface)
        if name := self.values.get("flow"):
            flow = surface.flows.setdefault(name, Flow(content, self.origin))
            content, flow.rest = flow.rest and flow.rest.breakable(rect.width), None
            content = content and content.placed(rect, surface)
            if content and content.fit(rect, squeeze) is None:
                content, flow.rest = content.split(rect.width, rect.height)
            if content is not None:
                flow.placed += 1
        if content is None:
            return []
        if (fitted := content.fit(rect, squeeze)) is None:
            surface.report("overflow", *_overflow(content, rect, self.origin))
            return []
        return content.draw(self, rect, fitted, surface)


def _span(edges: Mapping[str, Length], names: tuple[str, ...], room: float) -> tuple[float, float]:
    before, after, size = (edges[name].of(room) if name in edges else None for name in names)
    if size is None:
        return before or 0, room - (before or 0) - (after or 0)
    if before is None:
        before = (room - size) / 2 if after is None else room - after - size
    return before, size


def longest_text(content: Content, otherwise: Origin) -> Origin:
    return max(content.texts(), key=lambda text: text[0], default=(0, 0, otherwise))[2]


def _overflow(content: Content, rect: Rect, holder: Origin) -> tuple[str, Origin]:
    origin = longest_text(content, holder)
    return (
        f"Even at its smallest size, {origin.label} does not fit: {content.misfit(rect)}. "
        "Shorten it, enlarge the box, or let it continue with 'flow'.",
        origin,
    )
