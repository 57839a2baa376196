"""How many of a part there are, in words for a list of a game's contents."""

from collections import Counter
from collections.abc import Callable, Iterable

from cardgen.sizes.size import Size

# Whole phrases, so that each can be translated.
_ONE_AND_MANY = {
    "cards": ("1 card", "{count} cards"),
    "tokens": ("1 token", "{count} tokens"),
    "tile": ("1 tile", "{count} tiles"),
    "mat": ("1 mat", "{count} mats"),
    "board": ("1 board", "{count} boards"),
    "booklet": ("1 booklet", "1 booklet of {count} pages"),
    "page": ("1 page", "{count} pages"),
    "box": ("1 box", "{count} boxes"),
}
_BOOKLETS = "{count} booklets"
COUNTS = (*(phrase for pair in _ONE_AND_MANY.values() for phrase in pair), _BOOKLETS)


def counted(size: Size, count: int, translate: Callable[[str], str] = str) -> str:
    """Such as "36 cards". A booklet's `count` is its pages."""
    return _phrase(_ONE_AND_MANY[size.kind], count, translate)


def contents(parts: Iterable[tuple[Size, int]], translate: Callable[[str], str] = str) -> str:
    """All of each kind together, such as "72 cards · 40 tokens · 1 board". Boxes are left out."""
    totals: Counter[str] = Counter()
    for size, count in parts:
        totals[size.kind] += 1 if size.kind == "booklet" else count
    del totals["box"]
    phrases = _ONE_AND_MANY | {"booklet": ("1 booklet", _BOOKLETS)}
    return " · ".join(_phrase(phrases[kind], count, translate) for kind, count in totals.items())


def _phrase(forms: tuple[str, str], count: int, translate: Callable[[str], str]) -> str:
    return translate(forms[count != 1]).replace("{count}", str(count))
