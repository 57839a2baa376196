"""What the filter means: a condition as `--where` takes it, or words and such as `cost>=3`."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from cardgen.basics.findings import NOWHERE, InputError, suggest
from cardgen.basics.values import as_text, number_of
from cardgen.deck.conditions import matches
from cardgen.studio.snapshot import Snapshot, Tile

TileTest = Callable[[Tile], bool]

_SIGN = re.compile(r"(<=|>=|!=|==?|<|>)")
_LIKE_WHERE = re.compile(r"""==|(?:[<>=]|\bin) *['"(\[]|['"] +(?:not +)?in |^not |\w *\| *\w""")
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
    | {"≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "–": "-"}
    | dict.fromkeys("‘’‚ʼ´`", "'")
    | dict.fromkeys('"“”„«»', "")
)


def filtered(snapshot: Snapshot, typed: str) -> list[Tile]:
    """The tiles that the filter keeps. Raises InputError for one that cannot be read."""
    tiles, typed = list(snapshot.tiles.values()), typed.strip()
    if not typed:
        return tiles
    refusal = None
    if _LIKE_WHERE.search(typed) or (_SIGN.search(typed) and re.search(r"\w *[+*/%(]", typed)):
        try:
            return _by_where(tiles, typed)
        except InputError as error:  # It may be the short form after all, as in type == Spell.
            refusal = InputError(error.code, error.message.removeprefix("In 'where': "))
    text = _folded(typed)
    try:
        choices = text.split(" or ") if _SIGN.search(text) else [text]
        either = [list(_tests(choice, tiles)) for choice in choices]
    except InputError as error:
        raise refusal or error from None
    kept = [tile for tile in tiles if any(all(test(tile) for test in tests) for tests in either)]
    if refusal and not kept:
        raise refusal
    return kept


def _by_where(tiles: Sequence[Tile], where: str) -> list[Tile]:
    """As for a game's `--where`, a part that lacks a named column has no match."""
    cards = [(t, t.design.card) for t in tiles if t.design and t.part.deck.kind.has_cards]
    kept: list[Tile] = []
    parts, unknown = dict.fromkeys(tile.part.deck.part for tile, _ in cards), []
    for part in parts:
        try:
            own = ((tile, card) for tile, card in cards if tile.part.deck.part == part)
            kept += [tile for tile, card in own if matches(where, card, NOWHERE)]
        except InputError as error:
            if error.code != "unknown-name":
                raise
            unknown.append(error)
    if unknown and len(unknown) == len(parts):
        raise unknown[0]
    return kept


def _tests(text: str, tiles: Sequence[Tile]) -> Iterator[TileTest]:
    """Headings and values may both hold spaces, so the deck itself says where each ends."""
    firsts = {id(tile.part): tile for tile in reversed(tiles)}.values()
    headings = {_squeezed(name): name for tile in firsts for name in _cells(tile)}
    first, *pieces = _SIGN.split(text)
    words = _words(first)

    def heading_at(words: list[str]) -> int | None:
        starts = (n for n in range(len(words)) if _squeezed("".join(words[n:])) in headings)
        return next(starts, None)

    for index in range(0, len(pieces), 2):
        sign, after = pieces[index], _words(pieces[index + 1])
        if (start := heading_at(words)) is None:
            joined = (words.pop() if words else "") + sign + "".join(after[:1])
            if joined[0].isalpha() and not any(map(_anywhere(joined), tiles)):
                name = joined.partition(sign)[0]
                message = f"There is no column '{name}'.{suggest(name, headings.values())}"
                raise InputError("no-such-column", message)
            words += [joined, *after[1:]]
            continue
        column = _squeezed("".join(words[start:]))
        yield from (_anywhere(word) for word in words[:start] if word != "and")
        end = heading_at(after) if index + 2 < len(pieces) else None
        length = len(after) if end is None else end
        cells = {" ".join(_words(_cell(tile, column)[1])) for tile in tiles} if length > 1 else ()
        while length > 1 and not any(" ".join(after[:length]) in cell for cell in cells):
            length -= 1
        if length:
            yield _condition(column, sign, " ".join(after[:length]).strip("'"))
        words = after[length:]
    yield from (_anywhere(word) for word in words if word != "and" or len(words) + len(pieces) < 2)


def _condition(column: str, sign: str, wanted: str) -> TileTest:
    number = number_of(wanted.replace(",", "."))
    if sign in _ORDERINGS and number is None:
        raise InputError("bad-value", f"'{sign}' compares numbers, and '{wanted}' is not one.")
    # Whole words, so that common is not found in Uncommon, nor 1 in 1.5.
    whole_words = re.compile(rf"(?<!\w)(?<!\d[.,]){re.escape(wanted)}(?!\w|[.,]\d)")

    def holds(tile: Tile) -> bool:
        name, cell = _cell(tile, column)
        own = tile.design.card.number(name) if tile.design and name else None
        if sign in _ORDERINGS:
            return own is not None and number is not None and bool(_ORDERINGS[sign](own, number))
        plain = " ".join(_words(cell))
        if own is not None and number is not None:
            is_equal = own == number
        else:
            is_equal = plain == wanted if sign == "==" else bool(whole_words.search(plain))
        return is_equal != (sign == "!=")

    return holds


def _anywhere(word: str) -> TileTest:
    def holds(tile: Tile) -> bool:
        texts = [tile.name, *_cells(tile).values()]
        if not tile.part.deck.kind.has_cards or not tile.design:
            texts += [box.text for face in tile.faces for box in face.boxes]
        return any(word in _folded(text) for text in texts)

    return holds


def _cells(tile: Tile) -> dict[str, str]:
    fields = tile.design.card.fields if tile.design else {}
    own = {column: as_text(value) for column, value in fields.items()}
    return {"name": tile.name, "part": tile.part.deck.part or ""} | own


def _cell(tile: Tile, column: str) -> tuple[str, str]:
    """Its heading and its folded text. A card's own column wins over `name` and `part`."""
    for name, text in reversed(_cells(tile).items()):
        if _squeezed(name) == column:
            return name, _folded(text)
    return "", ""


@lru_cache(maxsize=200_000)
def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    return " ".join(re.sub("[\u0300-\u036f\u00ad]", "", letters).split())


@lru_cache(maxsize=4096)
def _squeezed(name: str) -> str:
    return re.sub("[ _]", "", _folded(name))


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"[,;]?(?: |$)|[,;](?!\d)", text) if word]
