"""A cell of HTML as card markup. Only known tags count, so that `<creature>` stays text."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from cardgen.basics.escaping import bullet
from cardgen.basics.findings import NOWHERE
from cardgen.sources.html_tree import (
    BLOCKS,
    INLINE,
    Tag,
    TreeBuilder,
    emphasis_of,
    numbered,
    remove_hidden,
    table_cells,
)
from cardgen.sources.rich_text import RunStyle, TextRun, as_seen, marked_up

_BREAKS = {"br", "hr"}
_UNSEEN = {"script", "style", "head", "template"}
_KNOWN = {*BLOCKS, *INLINE, *_BREAKS, *_UNSEEN}
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z1-6]*)(?:\s[^<>]*)?/?>")
_HIDING = re.compile(r"\shidden\b|display\s*:\s*none", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")


@lru_cache(maxsize=4096)  # In the studio, an edit leaves the other cells as they were.
def from_html(text: str) -> str:
    """`text` itself, if it holds no HTML."""
    text = re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL) if "-->" in text else text
    if not (tags := _real_tags(text)):
        return _unescaped(text)
    tree, position = TreeBuilder(NOWHERE), 0
    for tag in tags:
        tree.handle_data(_unescaped(text[position : tag.start()]))
        tree.html(tag[0], NOWHERE)
        position = tag.end()
    tree.handle_data(_unescaped(text[position:]))
    remove_hidden(tree.root)
    inside = (tag.name for child in tree.root.children for tag in child.walk())
    writer = _MarkupWriter(keeps_lines=(BLOCKS - _BREAKS).isdisjoint(inside))
    return "\n".join(writer.lines(tree.root, RunStyle())).strip()


def _real_tags(text: str) -> list[re.Match[str]]:
    """Line breaks, and the known tags that are both opened and closed."""
    tags = [tag for tag in _TAG.finditer(text) if tag[2].lower() in _KNOWN]
    opened, closed = ({tag[2].lower() for tag in tags if tag[1] == end} for end in ("", "/"))
    real = (opened & closed) | _BREAKS
    if opened & closed:
        real |= {"p", "li", "tr", "th", "td"}  # HTML lets these go unclosed.
    # What is hidden runs on to the end of the cell, if it is never closed.
    return [tag for tag in tags if tag[2].lower() in real or _HIDING.search(tag[0])]


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


@dataclass
class _MarkupWriter:
    """A cell with no blocks is no web page, so it `keeps_lines` as they were typed."""

    keeps_lines: bool

    def lines(self, tag: Tag, outer: RunStyle) -> list[str]:
        style = outer._replace(**emphasis_of(tag.css))
        if tag.name in ("ul", "ol"):
            return [line for mark, item in numbered(tag) for line in self._item(mark, item, style)]
        if tag.name in _UNSEEN:
            return []
        if tag.name == "table":
            return self._table(tag, style)
        lines: list[str] = []
        for is_block, alike in groupby(tag.children, lambda child: child.is_block):
            if is_block:
                for child in alike:
                    is_item = child.name == "li"
                    lines += self._item("", child, style) if is_item else self.lines(child, style)
                continue
            runs = (run for child in alike for run in self._runs(child, style))
            if text := marked_up(as_seen(runs)).strip(" "):
                text = text.strip("\n") if self.keeps_lines else re.sub(" +", " ", text)
                lines += [line.strip(" ") for line in text.removesuffix("\n").split("\n")]
        return lines

    def _table(self, table: Tag, style: RunStyle) -> list[str]:
        cells, headers = table_cells(table)
        across = max((cell.column + cell.span for row in cells for cell in row), default=0)
        rows = [[""] * across for _ in cells]
        for row, own in zip(rows, cells):
            for cell, column, _ in own:
                inside = Tag("td", cell.place, children=[cell])
                row[column] = " ".join(self.lines(inside, style)).replace("|", "\\|")
        header = rows.pop(0) if headers else [""] * across
        captions = (each for each in table.children if each.name == "caption")
        typed = [f"| {' | '.join(row)} |" for row in (header, ["---"] * across, *rows) if cells]
        return [*(line for caption in captions for line in self.lines(caption, style)), *typed]

    def _item(self, number: str, item: Tag, style: RunStyle) -> list[str]:
        first, *rest = self.lines(item, style) or [""]
        return [f"{number} {first}" if number else bullet(first), *rest]

    def _runs(self, tag: Tag, outer: RunStyle) -> Iterator[TextRun]:
        style = outer._replace(**emphasis_of(tag.css))
        if tag.name == "br":
            yield TextRun("\n")
        elif tag.name == "text":
            text = tag.text if self.keeps_lines else re.sub(r"[ \t\n]+", " ", tag.text)
            yield TextRun(text, style)
        for child in () if tag.name in _UNSEEN else tag.children:
            yield from self._runs(child, style)
