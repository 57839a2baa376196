"""Text that wraps round other elements, which its `around` names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cardgen.drawing import Matrix, Node, Rect
from cardgen.layout.blocks.block import SLACK, Block, Content, Placed, Surface, aligned
from cardgen.layout.blocks.containers import Column, Container
from cardgen.layout.blocks.text import SetLine, Text, Wrapped
from cardgen.layout.text.lines import justified, next_line

_MARGIN = 0.3  # In ems, beside what it wraps round.
_NOWHERE = Rect(0, 0, 0, 0)
_ROUNDS = 6  # Of moving a column's children, which changes what each must wrap round.
_DROPS = (1, 0.8, 0.6, 0.4, 0.2)  # Shares of the room that `valign` would leave above it.


@dataclass
class Surveyed(Container):
    """A whole side. It is drawn once unseen, since a badge may come after the text round it.

    `paths` are those of its elements, by their ids.
    """

    paths: Mapping[str, Sequence[str]]

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        placed: dict[str, Placed] = {}
        flows = {name: replace(flow) for name, flow in surface.flows.items()}
        unseen = replace(surface, report=lambda *_: None, flows=flows, boxes=[], placed=placed)
        super().draw(block, rect, squeeze, unseen)
        obstacles = {
            name: [placed[path] for path in paths if path in placed]
            for name, paths in self.paths.items()
        }
        return super().draw(block, rect, squeeze, replace(surface, obstacles=obstacles))


@dataclass
class TextAround(Text):
    """`obstacles` are measured from its own top left."""

    obstacles: Sequence[Rect] = ()

    def placed(self, rect: Rect, surface: Surface) -> "TextAround":
        to_own = surface.matrix.inverse.then(Matrix.move(-rect.x, -rect.y))
        boxes = [
            each.matrix.then(to_own).bounds(each.rect)
            for name in self.values["around"]
            for each in surface.obstacles.get(name, ())
        ]
        return replace(self, obstacles=boxes)

    def _wrap(self, text: Text, width: float, size: float, top: float = 0) -> Wrapped:
        if not self.obstacles:
            return super()._wrap(text, width, size)
        words, leading = text.words, self.values.get("leading", 1.2)
        obstacles = [box.grown(_MARGIN * size, 0) for box in self.obstacles]
        lines, bottoms, rooms = [], [], []
        start, y = 0, top / size
        while start < len(words):
            word = words[start]
            y += self.values.get("paragraph_gap", 0.25) if word.first and start else 0
            height = leading if word.parts else leading / 2
            least = (word.least_measure if self._wraps else text._widest_line) * size
            while True:
                band = Rect(0, y * size, width, height * size)
                met = [box for box in obstacles if box.overlap(band.grown(0, -SLACK))]
                left, room = max(_gaps(met, width), key=lambda gap: gap[1])
                if not met or room + SLACK >= least:
                    break
                y = min(box.bottom for box in met) / size
            lines.append(next_line(words, start, self._measure(room, size)))
            start, y = start + len(lines[-1].words), y + height
            bottoms.append(y)
            rooms.append((left, room))
            leading = max(leading, self.least_leading)
        return Wrapped(size, lines, bottoms, rooms)

    def _set_lines(self, rect: Rect, squeeze: float, valign: str | None) -> Iterator[SetLine]:
        if not self.obstacles:
            yield from super()._set_lines(rect, squeeze, valign)
            return
        wrapped, text = self._typeset(rect.width, squeeze), self._for_width(rect.width)
        size = wrapped.size
        drop = aligned(valign, rect.height - wrapped.height)
        lowered = (self._wrap(text, rect.width, size, drop * share) for share in _DROPS if drop)
        wrapped = next((each for each in lowered if each.height <= rect.height + SLACK), wrapped)
        lines = wrapped.lines
        if self.values.get("align") == "justify":
            measures = [room / size for _, room in wrapped.rooms]
            lines = justified(lines, measures, self.continues)
        for line, bottom, (left, room) in zip(lines, wrapped.bottoms, wrapped.rooms):
            yield SetLine(line, rect.x + left, room, rect.y, bottom)


def _gaps(obstacles: Sequence[Rect], width: float) -> Iterator[tuple[float, float]]:
    """The left edge and the width of each stretch of a line that they leave free."""
    left = 0.0
    for box in sorted(obstacles):
        yield left, box.x - left
        left = max(left, box.right)
    yield left, width - left


@dataclass
class ColumnAround(Column):
    """A column that gives its children the further lines that they need to wrap round things."""

    surface: Surface | None = field(default=None, repr=False)
    rect: Rect = _NOWHERE

    def placed(self, rect: Rect, surface: Surface) -> "ColumnAround":
        return replace(self, surface=surface, rect=rect)

    def _settled(self, squeeze: float) -> Column:
        column = Column(self.children, self.values)
        for _ in range(_ROUNDS if self.surface else 0):
            # With no room to spare, it starts at the top.
            valign = self.values.get("valign") if column.fits(self.rect, squeeze) else None
            block = Block({"valign": valign}, column, self.children[0].origin)
            before = column.height(self.rect.width, squeeze)
            places = dict(zip(map(id, column.queue), column._arrange(block, self.rect, squeeze)))
            children = [
                self._placed(child, places[id(child)], squeeze, keeps_height=bool(valign))
                if id(child) in places
                else child
                for child in column.children
            ]
            column = Column(children, self.values)
            if column.height(self.rect.width, squeeze) == before:
                break
        return column

    def _placed(self, child: Block, place: Rect, squeeze: float, keeps_height: bool) -> Block:
        """One that `keeps_height` never gives a line back, or it might move to and fro."""
        if not (self.surface and child.values.get("around")):
            return child
        top, _, _, left = child.padding
        inside = place._replace(x=place.x + left, y=place.y + top)
        content = child.content.placed(inside, self.surface)
        least = {"min_height": child.height(place.width, squeeze)} if keeps_height else {}
        return replace(child, content=content, values={**child.values, **least})

    def height(self, width: float, squeeze: float) -> float:
        return self._settled(squeeze).height(width, squeeze)

    def fits(self, rect: Rect, squeeze: float) -> bool:
        return self._settled(squeeze).fits(rect, squeeze)

    def split(self, width: float, height: float) -> tuple[Content | None, Content | None]:
        head, rest = self._settled(1).split(width, height)
        return head, ColumnAround(rest.children, self.values) if isinstance(rest, Column) else None

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        return self._settled(squeeze).draw(block, rect, squeeze, surface)
