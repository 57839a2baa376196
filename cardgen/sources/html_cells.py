"""A cell of HTML as card markup. Only known tags count, so that `<creature>` stays text."""

import html
import re
from collections import Counter

from cardgen.sources.rich_text import Run, Style, as_seen, marked_up

_STYLES = {
    "bold": ("b", "strong", "th", "dt", "h1", "h2", "h3", "h4", "h5", "h6"),
    "italic": ("i", "em", "cite"),
    "struck": ("s", "del", "strike"),
    "raised": ("sup",),
    "lowered": ("sub",),
}
_BLOCKS = {"p", "div", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "blockquote", "center"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_UNSEEN = {"span", "font", "a", "u", "small", "big", "code", "td", "thead", "tbody", "nobr"}
_BREAKS = {"br", "hr"}
_KNOWN = {*_BLOCKS, *_UNSEEN, *_BREAKS, *(tag for tags in _STYLES.values() for tag in tags)}
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z1-6]*)((?:\s+[\w-]+\s*=[^<>]*)?)\s*/?>")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")


def from_html(text: str) -> str:
    """`text` itself, if it holds no HTML."""
    if "<" not in text and "&" not in text:
        return text
    tags = _real_tags(text)
    if not tags:
        return _unescaped(text)
    has_blocks = any(tag[2].lower() in _BLOCKS for tag in tags)
    runs: list[Run] = []
    depth: Counter[str] = Counter()
    numbers: list[int | None] = []  # For each open list, its last item's number, if it has them.
    position = 0
    for tag in [*tags, None]:
        words = text[position : tag.start() if tag else None]
        words = re.sub(r"[ \t\n]+", " ", words) if has_blocks else words
        if runs and runs[-1].text.endswith(("\n", "- ", ". ")):
            words = words.lstrip(" \n")
        style = {key: any(depth[name] > 0 for name in names) for key, names in _STYLES.items()}
        if words:
            runs.append(Run(_unescaped(words), Style(**style)))
        if tag:
            name, closes, position = tag[2].lower(), bool(tag[1]), tag.end()
            depth[name] += -1 if closes else 1
            if mark := _mark(name, closes, runs, numbers):
                runs.append(Run(mark))
    return "\n".join(line.strip(" ") for line in marked_up(as_seen(runs)).split("\n")).strip()


def _real_tags(text: str) -> list[re.Match[str]]:
    """Line breaks, and the known tags that are both opened and closed."""
    tags = [tag for tag in _TAG.finditer(text) if tag[2].lower() in _KNOWN]
    opened, closed = ({tag[2].lower() for tag in tags if tag[1] == end} for end in ("", "/"))
    real = (opened & closed) | _BREAKS
    if opened & closed:
        real |= {"p", "li"}  # HTML lets these go unclosed.
    return [tag for tag in tags if tag[2].lower() in real]


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _mark(name: str, closes: bool, runs: list[Run], numbers: list[int | None]) -> str:
    """What the tag itself adds to the text."""
    last = runs[-1].text if runs else "\n"
    new_line = "" if last.endswith("\n") or re.fullmatch(r"\n?(-|\d+\.) ", last) else "\n"
    if name in ("ul", "ol"):
        if closes:
            del numbers[-1:]
        else:
            numbers.append(0 if name == "ol" else None)
    if name == "li" and not closes:
        if not numbers or numbers[-1] is None:
            return f"{new_line}- "
        numbers[-1] += 1
        return f"{new_line}{numbers[-1]}. "
    if name in ("td", "th") and not closes and new_line:
        return " · "
    if name == "br":
        return "\n"
    return new_line if name in _BLOCKS or name == "hr" else ""
