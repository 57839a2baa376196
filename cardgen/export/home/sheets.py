"""Sheets of home paper, and how they become the pages of a PDF."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.drawing import Bookmark, Group, Matrix, Node, Page, Rect
from cardgen.export.home.marks import legend
from cardgen.export.home.printer import Printer
from cardgen.layout.caption import caption
from cardgen.layout.edition import Edition
from cardgen.sizes.size import Size

Cut = tuple[Size, Matrix]  # A piece, and where it lies on the front of a sheet.


class MarginText(NamedTuple):
    """What is written round `art`, beside the ruler."""

    art: Rect
    advice: str
    label: str = ""


@dataclass(frozen=True)
class PaperSheet:
    """One sheet of home paper. `parts` names the parts that are on it.

    `pages` are those of a document that it shows, counted from 0. In two-sided printing, the
    document's next sheet is printed on the back of this one.
    """

    paper: Rect
    parts: tuple[str, ...]
    front: Sequence[Node]
    back: Sequence[Node] | None = None
    margin: MarginText | None = None
    pages: range = range(0)
    cuts: Sequence[Cut] = ()


class PrintRun:
    """Sheets in the order of one PDF, after `lead` pages of other matter.

    `starts` has the page of each sheet, counted from 0, and `ends` the page after its last.
    """

    def __init__(self, sheets: Sequence[PaperSheet], printer: Printer, lead: int = 0) -> None:
        self.sheets, self.printer = sheets, printer
        self.two_sided = printer.backs == "duplex"
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.lead = page = lead
        for index, sheet in enumerate(sheets):
            runs_on = index > 0 and sheet.pages.start > 0
            if self.two_sided and page % 2 and not runs_on:
                page += 1
            self.starts.append(page)
            page += 1 if sheet.back is None else 2
            self.ends.append(page)

    def spans(self, part: str) -> list[tuple[int, int]]:
        """The part's first and last pages, counted from 1, in each unbroken stretch."""
        spans: list[tuple[int, int]] = []
        follows = False
        for sheet, start, end in zip(self.sheets, self.starts, self.ends):
            if part in sheet.parts:
                first = spans.pop()[0] if follows else start + 1
                spans.append((first, end))
            follows = part in sheet.parts
        return spans

    def bookmarks(self, part: Edition, level: int = 0) -> list[Bookmark]:
        """A document's own, where its pages are in the order that they are read."""
        places = {
            page: start
            for sheet, start in zip(self.sheets, self.starts)
            if part.deck.name in sheet.parts
            for page in sheet.pages
        }
        return [
            Bookmark(title, places[page], level + depth)
            for title, page, depth in part.bookmarks
            if page in places
        ]

    def pages(self, credit: Callable[[int, PaperSheet], str], blank: str = "") -> list[Page]:
        """`credit` gives the margin's line for the sheet at an index. `blank` marks empty backs."""
        pages: list[Page] = []
        for index, (sheet, start) in enumerate(zip(self.sheets, self.starts)):
            if self.lead + len(pages) < start:
                pages.append(_blank(pages[-1] if pages else Page(*sheet.paper[2:], ()), blank))
            front = list(sheet.front)
            if margin := sheet.margin:
                words = margin.advice, credit(index, sheet)
                front = [*legend(sheet.paper, margin.art, self.printer, *words), *front]
            pages.append(Page(sheet.paper.width, sheet.paper.height, front))
            if sheet.back is not None:
                back = Group(sheet.back, Matrix.move(*self.printer.offset))
                pages.append(Page(sheet.paper.width, sheet.paper.height, [back]))
        return pages


def _blank(like: Page, words: str) -> Page:
    middle = Rect(like.width * 0.1, like.height / 2 - 10, like.width * 0.8, 20)
    return Page(like.width, like.height, caption(words, middle, 7, "center") if words else ())
