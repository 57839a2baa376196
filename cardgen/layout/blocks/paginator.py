"""The one paginator. It fills a column with pieces, on a card or a page, and chooses where it ends.

A `Pager` pours a document's pieces through such columns, page after page.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cardgen.basics import limits
from cardgen.basics.findings import InputError
from cardgen.drawing import Rect
from cardgen.layout.blocks.block import SLACK
from cardgen.layout.blocks.pieces import Frame, Keep, PagePiece, Split

_HALF_LINES_FOR_A_HEADING = 8  # With less room beside a picture, it starts below.
_SPARE_SHARE = 0.22  # Of a page's height, which may be left empty to avoid a poor break.
_BALANCED_WITHIN = 2.0


class Cursor(NamedTuple):
    """A place in the list of pieces. `rest` is what is left of one that has been cut."""

    at: int
    rest: PagePiece | None = None


class PlacedPiece(NamedTuple):
    piece: PagePiece
    rect: Rect
    start: Cursor


class FilledColumn(NamedTuple):
    placed: Sequence[PlacedPiece]
    end: Cursor

    @property
    def bottom(self) -> float:
        return max(
            (
                each.rect.bottom + sum(frame.bottom for frame in each.piece.frames)
                for each in self.placed
            ),
            default=0,
        )


def _shared(one: Sequence[Frame], other: Sequence[Frame]) -> int:
    return sum(mine is theirs for mine, theirs in zip(one, other))


def _grounds(piece: PagePiece) -> list[Frame]:
    return [frame for frame in piece.frames if frame.ground]


def _runs_beside(piece: PagePiece, top: float, picture: PlacedPiece, column: Rect) -> bool:
    if not piece.text or piece.clears or _grounds(piece) != _grounds(picture.piece):
        return False
    indents = sum(frame.left + frame.right for frame in piece.frames)
    taken = picture.rect.width + (picture.piece.aside.margin if picture.piece.aside else 0)
    if piece.text.narrowest() > column.width - indents - taken:
        return False
    room = picture.rect.bottom - top - piece.gap
    half_lines = _HALF_LINES_FOR_A_HEADING if piece.keep == Keep.REQUIRED else -1
    return room > half_lines * picture.piece.rhythm + SLACK


@dataclass
class ColumnFiller:
    """`spare` is the room that may be left empty to keep a table or sidebar in one piece.

    An `urgent` column is as tall as any will be, so it takes something even if that breaks badly.
    One that is `balancing` only tries a height, so no picture shrinks for it.
    """

    pieces: Sequence[PagePiece]
    rect: Rect
    spare: float
    urgent: bool = False
    balancing: bool = False
    _placed: list[PlacedPiece] = field(default_factory=list)
    _aside: PlacedPiece | None = None
    _y: float = 0

    def fill(self, cursor: Cursor, stop: int) -> FilledColumn:
        self._y = self.rect.y
        while cursor.at < stop:
            piece = cursor.rest or self.pieces[cursor.at]
            if piece.starts and self._placed:
                break
            if not self._placed:
                for header in piece.header:
                    self._put(*self._place_for(header), cursor)
            piece, rect = self._place_for(piece)
            rest = None
            if beside := self._part_beside(piece, rect):
                piece, rest = beside
                rect = rect._replace(height=piece.block.height(rect.width, 1))
            if rect.height > self._room(piece, rect) + SLACK:
                return self._end_at(self._place_for(cursor.rest or self.pieces[cursor.at]), cursor)
            self._put(piece, rect, cursor)
            cursor = Cursor(cursor.at, rest) if rest else Cursor(cursor.at + 1)
        return FilledColumn(self._placed, cursor)

    def _room(self, piece: PagePiece, rect: Rect) -> float:
        return self.rect.bottom - rect.y - sum(frame.bottom for frame in piece.frames)

    def _put(self, piece: PagePiece, rect: Rect, start: Cursor) -> None:
        self._placed.append(PlacedPiece(piece, rect, start))
        if piece.aside:
            self._aside, self._y = self._placed[-1], rect.y
        else:
            self._y = rect.bottom

    def _place_for(self, piece: PagePiece) -> tuple[PagePiece, Rect]:
        top = self._top_of(piece)
        left = self.rect.x + sum(frame.left for frame in piece.frames)
        right = self.rect.right - sum(frame.right for frame in piece.frames)
        if self._aside and (aside := self._aside.piece.aside):
            if aside.side == "right":
                right = min(right, self._aside.rect.x - aside.margin)
            else:
                left += self._aside.rect.width + aside.margin
        if piece.aside:
            width = self._width_to_fit(piece, piece.aside.width(right - left), top)
            left = right - width if piece.aside.side == "right" else left
            right = left + width
        width = max(right - left, 1)
        if (block := piece.block.breakable(width)) is not piece.block:
            piece = replace(piece, block=block)
        return piece, Rect(left, top, width, piece.block.height(width, 1))

    def _width_to_fit(self, picture: PagePiece, width: float, top: float) -> float:
        """A picture beside text shrinks a little, rather than leave the foot of a column empty."""
        room = self._room(picture, Rect(0, top, 0, 0))
        shares = [] if self.balancing else [n / 100 for n in range(100, 0, -4)]
        widths = (width * share for share in shares if share >= picture.least_share)
        return next((each for each in widths if picture.block.height(each, 1) <= room), width)

    def _top_of(self, piece: PagePiece) -> float:
        if not self._placed:
            return self._y + sum(frame.top for frame in piece.frames)
        previous, top = self._placed[-1].piece, self._y
        if self._aside and not _runs_beside(piece, top, self._aside, self.rect):
            top = self._y = max(top, self._aside.rect.bottom)
            self._aside = None
        shared = _shared(previous.frames, piece.frames)
        top += sum(frame.bottom for frame in previous.frames[shared:])
        if not (previous.aside and self._aside):
            top += piece.gap
        if piece.rhythm and not any(frame.ground for frame in piece.frames[:shared]):
            top = math.ceil(top / piece.rhythm - SLACK) * piece.rhythm
        return top + sum(frame.top for frame in piece.frames[shared:])

    def _part_beside(self, piece: PagePiece, rect: Rect) -> Split | None:
        """The lines beside a picture, where the others go on below it at the full width."""
        if not (self._aside and piece.text):
            return None
        clear = self._aside.rect.bottom + self._aside.piece.rhythm - rect.y
        ends = piece.text.line_ends(rect.width)[:-1]
        end = next((end for end in ends if end >= clear), None)
        return piece.cut(rect.width, end) if end else None

    def _end_at(self, too_tall: tuple[PagePiece, Rect], cursor: Cursor) -> FilledColumn:
        piece, rect = too_tall
        split = None
        if piece.text or not self.balancing:
            split = piece.split(rect.width, self._room(piece, rect))
        if split and not piece.prefers_whole:
            return self._end_with(split, rect, cursor)
        free = self._last_break(Keep.FREE)
        if free and self.rect.bottom - self._placed[free - 1].rect.bottom <= self.spare:
            return self._end_after(free, cursor)
        if split:
            return self._end_with(split, rect, cursor)
        if count := self._last_break(Keep.PREFERRED):
            return self._end_after(count, cursor)
        if not self.urgent:
            return self._end_after(0, cursor)
        if split := piece.split(rect.width, self._room(piece, rect), forced=True):
            return self._end_with(split, rect, cursor)
        only_headers = all(each.start is cursor for each in self._placed)
        return self._end_after(0 if only_headers else len(self._placed), cursor)

    def _last_break(self, firmest: Keep) -> int:
        """How many pieces stay, if the column ends where the hold is no firmer than that."""
        counts = range(len(self._placed), 0, -1)
        return next((count for count in counts if self._hold(count - 1) <= firmest), 0)

    def _hold(self, index: int) -> Keep:
        """One line is too little to leave under a heading at the foot of a column."""
        piece, rect, _ = self._placed[index]
        is_under_heading = index > 0 and self._placed[index - 1].piece.heading
        if is_under_heading and piece.text and len(piece.text.line_ends(rect.width)) == 1:
            return max(piece.keep, Keep.PREFERRED)
        return piece.keep

    def _end_after(self, count: int, cursor: Cursor) -> FilledColumn:
        moved = self._placed[count:]
        return FilledColumn(self._placed[:count], moved[0].start if moved else cursor)

    def _end_with(self, split: Split, rect: Rect, cursor: Cursor) -> FilledColumn:
        self._put(split.head, rect._replace(height=split.head.block.height(rect.width, 1)), cursor)
        end = Cursor(cursor.at, split.rest) if split.rest else Cursor(cursor.at + 1)
        return FilledColumn(self._placed, end)


TextBox = list[FilledColumn]
PageText = list[TextBox]


def placed_on(page: PageText) -> list[PlacedPiece]:
    return [each for box in page for column in box for each in column.placed]


@dataclass
class Pager:
    """`boxes_of` gives the text boxes of a page, by its number."""

    pieces: Sequence[PagePiece]
    boxes_of: Callable[[int], Sequence[Rect]]
    gutter: float
    from_right: bool = False

    def pages(self, first: int) -> list[PageText]:
        pages: list[PageText] = []
        cursor = Cursor(0)
        while cursor.at < len(self.pieces):
            if len(pages) == limits.DOCUMENT_PAGES:
                message = f"The document passes the limit of {limits.DOCUMENT_PAGES:,} pages."
                raise InputError("limit", message, self.pieces[cursor.at].block.origin.place)
            page: PageText = []
            for box in self.boxes_of(first + len(pages)):
                if cursor.at == len(self.pieces) or (page and self._at(cursor).starts == "page"):
                    break
                rect = box._replace(x=0, y=0)
                page.append(self._fill(cursor, len(self.pieces), rect) or self._jam(cursor, rect))
                cursor = page[-1][-1].end
            pages.append(page)
        return pages

    def _at(self, cursor: Cursor) -> PagePiece:
        return cursor.rest or self.pieces[cursor.at]

    @cached_property
    def _section_ends(self) -> list[int]:
        """A section runs until the page or the number of columns changes."""
        pairs = enumerate(zip(self.pieces, self.pieces[1:]), 1)
        changes = [
            index
            for index, (before, piece) in pairs
            if piece.starts == "page" or piece.columns != before.columns
        ]
        return [*changes, len(self.pieces)]

    def _jam(self, cursor: Cursor, rect: Rect) -> TextBox:
        """A piece that no page can hold gets one to itself, where it shrinks or is reported."""
        return [FilledColumn([PlacedPiece(self._at(cursor), rect, cursor)], Cursor(cursor.at + 1))]

    def _fill(self, start: Cursor, limit: int, rect: Rect) -> TextBox:
        filled: TextBox = []
        cursor, top = start, 0.0
        while cursor.at < limit and not (filled and self._at(cursor).starts):
            stop = min(limit, self._section_ends[bisect_right(self._section_ends, cursor.at)])
            placed = placed_on([filled])
            urgent = all(each.piece.keep == Keep.REQUIRED for each in placed)
            room = rect._replace(y=top, height=rect.height - top)
            columns = self._columns(cursor, stop, room, rect.height * _SPARE_SHARE, urgent)
            if not columns and not urgent and placed[-1].piece.keep == Keep.REQUIRED:
                # A heading goes with the section that it stands over.
                while placed[-1].piece.keep == Keep.REQUIRED:
                    limit = placed.pop().start.at
                return self._fill(start, limit, rect) or filled
            filled += columns
            if not columns or (cursor := columns[-1].end).at < stop:
                break
            if cursor.at < limit:
                top = max(column.bottom for column in columns) + self._at(cursor).gap
        return filled

    def _columns(self, start: Cursor, stop: int, room: Rect, spare: float, urgent: bool) -> TextBox:
        count = self._at(start).columns
        width = (room.width - self.gutter * (count - 1)) / count
        lefts = [index * (width + self.gutter) for index in range(count)]

        def attempt(height: float, balancing: bool) -> TextBox:
            columns, cursor = [], start
            for left in reversed(lefts) if self.from_right else lefts:
                rect = Rect(left, room.y, width, height)
                filler = ColumnFiller(self.pieces, rect, spare, urgent and not balancing, balancing)
                column = filler.fill(cursor, stop)
                if column.placed:
                    columns.append(column)
                    cursor = column.end
            return columns

        def holds_all(columns: TextBox) -> bool:
            return bool(columns) and columns[-1].end.at == stop

        best = attempt(room.height, balancing=False)
        short, tall = 0.0, room.height
        while count > 1 and holds_all(best) and tall - short > _BALANCED_WITHIN:
            trial = attempt(middle := (short + tall) / 2, balancing=True)
            if holds_all(trial):
                best, tall = trial, middle
            else:
                short = middle
        return best
