"""Gathers pieces in order, and settles what lies between them: space, breaks and anchors."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from cardgen.layout.blocks.block import Block, Values
from cardgen.layout.blocks.pieces import Frame, Keep, PagePiece


@dataclass(frozen=True)
class Surroundings:
    """What holds where a piece stands. `width` is about that of its column."""

    lettering: Values
    width: float
    columns: int
    frames: tuple[Frame, ...] = ()

    def inside(self, frame: Frame, lettering: Values) -> "Surroundings":
        width = self.width - frame.left - frame.right
        return replace(self, lettering=lettering, width=width, frames=(*self.frames, frame))


@dataclass
class Galley:
    rhythm: float
    pieces: list[PagePiece] = field(default_factory=list)
    anchors: set[str] = field(default_factory=set)
    _repeats: Counter[str] = field(default_factory=Counter)
    _gap: float = 0
    _starts: str = ""
    _waiting_anchors: list[str] = field(default_factory=list)

    def space(self, gap: float) -> None:
        """Of the spaces that meet, the largest counts."""
        self._gap = max(self._gap, gap)

    @contextmanager
    def spaced(self, gap: float) -> Iterator[None]:
        self.space(gap)
        yield
        self.space(gap)

    def start(self, what: str) -> None:
        """The next piece starts a "page" or a "column"."""
        self._starts = "page" if "page" in (what, self._starts) else what

    def take_start(self) -> str:
        """What the next piece was to start, for something that will be put in before it."""
        starts, self._starts = self._starts, ""
        return starts

    def anchor(self, name: str) -> str:
        """Names the next piece. A name that is taken gets a number, as on GitHub."""
        unique = name
        while unique in self.anchors:
            self._repeats[name] += 1
            unique = f"{name}-{self._repeats[name]}"
        self.anchors.add(unique)
        self._waiting_anchors.append(unique)
        return unique

    def add(self, block: Block, setting: Surroundings, **details: Any) -> PagePiece:
        before = self.pieces[-1] if self.pieces else None
        opened = [frame for frame in setting.frames if not before or frame not in before.frames]
        piece = PagePiece(
            block,
            setting.frames,
            gap=self._gap,
            rhythm=self.rhythm,
            columns=setting.columns,
            starts=self._starts,
            opens=len(opened),
            anchors=tuple(self._waiting_anchors),
        )
        if before and before.keep == Keep.REQUIRED and not before.aside:
            # A heading's own padding parts it from its text.
            is_bare = piece.text and not any(frame.ground for frame in opened)
            piece = replace(piece, gap=0 if is_bare or details.get("aside") else piece.gap / 3)
            self.pieces[-1] = replace(before, clears=not is_bare)
        if not piece.text:
            piece = replace(piece, rhythm=0)
        self.pieces.append(replace(piece, **details))
        self._gap, self._starts, self._waiting_anchors = 0, "", []
        return self.pieces[-1]

    def hold_together(self, start: int) -> None:
        """The pieces from `start` on stay on one page, if that wastes little of the page before."""
        for index, piece in enumerate(self.pieces[start:], start):
            keep = piece.keep if index == len(self.pieces) - 1 else max(piece.keep, Keep.PREFERRED)
            self.pieces[index] = replace(piece, keep=keep, prefers_whole=True)

    def hold_last(self) -> None:
        if self.pieces:
            self.pieces[-1] = replace(
                self.pieces[-1], keep=max(self.pieces[-1].keep, Keep.PREFERRED)
            )
