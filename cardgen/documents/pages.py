"""A document's pages: the room that the theme's layouts give, and the pieces drawn in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from cardgen.basics.findings import InputError
from cardgen.documents.theme import DocumentTheme
from cardgen.drawing import Anchor, Link, Node, Rect
from cardgen.layout.blocks.block import SLACK, Block, Content, Flow, Origin, Surface, aligned
from cardgen.layout.blocks.paginator import PlacedPiece, TextBox
from cardgen.layout.blocks.pieces import Frame, Pages
from cardgen.layout.face import Face

FLOW = "document"
_MARKER_SPACE = 0.45  # In ems.
_LEAST_ROOM = 36.0


@dataclass
class RoomSurvey(Content):
    """Takes the text's place, to learn how much room each of a page's boxes has."""

    boxes: list[Rect] = field(default_factory=list)

    def fit(self, rect: Rect, squeeze: float) -> None:
        self.boxes.append(rect)


@dataclass
class Poured(Content):
    """What is in each of a page's boxes. Each box in turn takes the first."""

    boxes: Sequence[TextBox]
    pages: Pages
    target: Callable[[str], str]

    def fit(self, rect: Rect, squeeze: float) -> None:
        return None

    def split(self, width: float, height: float) -> tuple[Content | None, Content | None]:
        rest = replace(self, boxes=self.boxes[1:]) if self.boxes[1:] else None
        return _Filled(self.boxes[0], self.pages, self.target), rest


@dataclass
class _Filled(Content):
    columns: TextBox
    pages: Pages
    target: Callable[[str], str]

    def height(self, width: float, squeeze: float) -> float:
        return max(column.bottom for column in self.columns)

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        spare = max(rect.height - self.height(rect.width, 1), 0)
        top = rect.y + aligned(block.values.get("valign"), spare)
        nodes = []
        for column in self.columns:
            moved = [
                each._replace(rect=each.rect._replace(x=each.rect.x + rect.x, y=each.rect.y + top))
                for each in column.placed
            ]
            nodes += self._draw_run(moved, 0, surface)
        return nodes

    def _draw_run(self, run: Sequence[PlacedPiece], depth: int, surface: Surface) -> list[Node]:
        """Pieces that share their first `depth` frames."""
        nodes = []
        for frames, group in groupby(run, lambda each: each.piece.frames[depth : depth + 1]):
            placed = list(group)
            if frames:
                nodes += _draw_frame(frames[0], placed, depth, surface)
                nodes += self._draw_run(placed, depth + 1, surface)
            else:
                nodes += [node for each in placed for node in self._draw_piece(each, surface)]
        return nodes

    def _draw_piece(self, placed: PlacedPiece, surface: Surface) -> list[Node]:
        piece, rect = placed.piece, placed.rect
        block = piece.with_pages(self.pages) if piece.with_pages else piece.block
        if block.height(rect.width, 1) > rect.height + SLACK:
            message = f"There is no room on a page for {block.origin.label}, nor can it be broken."
            surface.report("overflow", message, block.origin)
            return []
        nodes = block.draw(rect, 1, surface)
        nodes += [Anchor(self.target(name)[1:], (rect.x, rect.y)) for name in piece.anchors]
        return [*nodes, Link(rect, piece.link)] if piece.link else nodes


def _with_padding(placed: PlacedPiece, depth: int) -> Rect:
    frames, rect = placed.piece.frames[depth:], placed.rect
    top, left = sum(frame.top for frame in frames), sum(frame.left for frame in frames)
    right, bottom = sum(frame.right for frame in frames), sum(frame.bottom for frame in frames)
    return Rect(rect.x - left, rect.y - top, rect.width + left + right, rect.height + top + bottom)


def _draw_frame(
    frame: Frame, placed: Sequence[PlacedPiece], depth: int, surface: Surface
) -> list[Node]:
    nodes, first = [], placed[0]
    if frame.ground:
        corners = (corner for each in placed for corner in _with_padding(each, depth).corners)
        nodes += frame.ground.draw(Rect.around(corners), 1, surface)
    if (marker := frame.marker) and first.piece.opens >= len(first.piece.frames) - depth:
        beside = next((each for each in placed if not each.piece.aside), first)
        item, width = _with_padding(beside, depth), marker.width(1) + SLACK
        space = _MARKER_SPACE * marker.values["size"]
        x = item.x + frame.left - space - width if frame.left else item.right - frame.right + space
        nodes += marker.draw(Rect(x, beside.rect.y, width, marker.height(width, 1)), 1, surface)
    return nodes


@dataclass
class PageMaker:
    theme: DocumentTheme
    _boxes: dict[int, list[Rect]] = field(default_factory=dict)

    def face(self, layout: str, number: int, text: Content | None = None, **facts: Any) -> Face:
        theme, size = self.theme, self.theme.deck.size
        origin = Origin("the page", theme.deck.document.start)
        block = theme.layout(layout, origin, page=number, spine=self._spine(number), **facts)
        surface = Surface(size, theme.report, {FLOW: Flow(text, origin)}, size.bleed)
        nodes = block.draw(size.trim, 1, surface)
        return Face(size, tuple(nodes), tuple(surface.boxes))

    def boxes_of(self, number: int) -> list[Rect]:
        if number not in self._boxes:
            survey, place = RoomSurvey(), self.theme.deck.document.start
            self.face("page", number, survey)
            if not survey.boxes:
                self.theme.findings.stop_if_failed()
                message = f"The layout 'doc-page' needs an element with 'flow: {FLOW}'."
                raise InputError("missing-key", message, place)
            if min(side for box in survey.boxes for side in box[2:]) < _LEAST_ROOM:
                raise InputError("overflow", "The page's margins leave no room for text.", place)
            self._boxes[number] = survey.boxes
        return self._boxes[number]

    def _spine(self, number: int) -> str:
        """The edge of the page that is bound."""
        size = self.theme.deck.size
        if size.kind != "booklet":
            return "none"
        strip = size.spine(number)
        if strip.width < strip.height:
            return "right" if strip.x else "left"
        return "bottom" if strip.y else "top"
