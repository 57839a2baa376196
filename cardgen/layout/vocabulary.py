"""The markup that a deck defines for itself: symbols, keywords and `[words]{style}`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from cardgen.basics.findings import NOWHERE, errors_at
from cardgen.drawing import Color
from cardgen.layout.definitions import Properties, Property
from cardgen.layout.library import Library
from cardgen.layout.pictures import Pictures
from cardgen.layout.text.breaks import ICON
from cardgen.layout.text.fonts import FontLibrary
from cardgen.layout.text.markup import Paragraph, Span, joined, parse
from cardgen.layout.text.parts import Drawable
from cardgen.layout.text.pips import Pip, PipFace
from cardgen.layout.text.setting import shape_text

ANY_NUMBER = "#"
_NUMBER = r"(\d+(?:d\d+)?|(?-i:[XYZ]))"
_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\uffff]"  # Scripts with no spaces have no edges to words.
_HYBRID = r"([{\[(])(\w+)/(\w+)([}\])])"
_BRACKET = re.compile(r"\[|\](?:\{([#\w -]{1,80})\})?")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_OWN_REMINDER = re.compile(r"\s*[(（]")
_CARD_NAME = Property("text", "{{ cardgen.name }}", NOWHERE)
_OF_A_WORD = ("color", "underline", "font", "size", "weight", "italic", "case", "tracking")
_BUILT_IN_STYLES: dict[str, dict[str, Any]] = {
    "keyword": {"weight": 700},
    "reminder": {"italic": True},
    "underline": {"underline": True},
}


@dataclass
class Vocabulary:
    """`value` fills in a property, in the edition's language.

    `reminded` has the keywords whose reminders are on this side of the card already.
    """

    library: Library
    fonts: FontLibrary
    pictures: Pictures
    value: Callable[[Property], Any]
    reminded: set[str] = field(default_factory=set)

    def may_change(self, text: str) -> bool:
        return bool(self.library.symbols or self.library.keywords) or "]{" in text

    def applied(self, paragraph: Paragraph, keywords: bool, reminders: bool = False) -> Paragraph:
        letters = _letters_of(paragraph.spans)
        self._style_words(letters)
        if keywords and self.library.keywords:
            self._mark_keywords(letters, reminders)
        if self.library.symbols:
            self._draw_symbols(letters)
        return paragraph._replace(spans=joined(letters))

    def _style_words(self, letters: list[Span]) -> None:
        opened: list[int] = []
        marks: list[tuple[int, int]] = []
        for bracket in _BRACKET.finditer(_text_of(letters)):
            if bracket[0] == "[":
                opened.append(bracket.start())
            elif opened:
                start, names = opened.pop(), (bracket[1] or "").split()
                if names and all(map(self._is_style, names)):
                    self._restyle(letters, start, bracket.start(), names)
                    marks += [(start, start + 1), bracket.span()]
        for start, end in sorted(marks, reverse=True):
            del letters[start:end]

    def _is_style(self, name: str) -> bool:
        return self.library.has_style(name) or name in _BUILT_IN_STYLES or _is_colour(name)

    def _restyle(self, letters: list[Span], start: int, end: int, names: Sequence[str]) -> None:
        """A style that the letters have already lies within this one, so it wins."""
        added = tuple(item for name in names for item in self._lettering(name).items())
        for at in range(start, end):
            letters[at] = letters[at]._replace(lettering=added + letters[at].lettering)

    def _lettering(self, name: str) -> dict[str, Any]:
        if _is_colour(name):
            return {"color": Color.parse(name)}
        if name in _BUILT_IN_STYLES and not self.library.has_style(name):
            return _BUILT_IN_STYLES[name]
        style = self.library.style(name)
        return {key: self.value(style[key]) for key in _OF_A_WORD if key in style}

    @cached_property
    def _keyword_names(self) -> dict[str, str]:
        """The deck's name for each, by what is printed in this language or in the deck's own."""
        keywords = self.library.keywords
        translated = {self.value(keyword["name"]): name for name, keyword in keywords.items()}
        return {name: name for name in keywords} | translated

    def _mark_keywords(self, letters: list[Span], reminders: bool) -> None:
        text, names = _text_of(letters), tuple(self._keyword_names)
        if not (uses := list(_finder(names, re.IGNORECASE).finditer(text))):
            return
        # A Flying Carpet need not fly.
        own_name = re.escape(self.value(_CARD_NAME))
        in_name = {at for name in re.finditer(own_name, text) for at in range(*name.span())}
        insertions = []
        for use in uses:
            if in_name.issuperset(range(*use.span())):
                continue
            printed, number = _named(use[0], names, re.IGNORECASE)
            keyword = self.library.keywords[name := self._keyword_names[printed]]
            self._restyle(letters, *use.span(), self._styles_of(keyword))
            if reminders and "reminder" in keyword and name not in self.reminded:
                self.reminded.add(name)
                end = use.end() + (text[use.end() : use.end() + 1] == ".")
                if not _OWN_REMINDER.match(text, end):
                    insertions.append((end, self._reminder(keyword, number)))
        for at, reminder in reversed(insertions):
            letters[at:at] = reminder

    def _styles_of(self, keyword: Properties) -> Sequence[str]:
        names: Sequence[str] = self.value(keyword["style"]) if "style" in keyword else ["keyword"]
        for name in (name for name in names if not self._is_style(name)):
            with errors_at(keyword["style"].place):
                self.library.style(name)
        return names

    def _reminder(self, keyword: Properties, number: str) -> list[Span]:
        letters = _letters_of([Span(" ("), *self.reminder_of(keyword, number), Span(")")])
        self._style_words(letters)
        self._restyle(letters, 1, len(letters), ["reminder"])
        return letters

    def reminder_of(self, keyword: Properties, number: str) -> Sequence[Span]:
        words = " ".join(self.value(keyword["reminder"]).split())
        return parse(with_number(words, number), self.pictures.icons)[0].spans

    def _draw_symbols(self, letters: list[Span]) -> None:
        finder = _finder(tuple(self.library.symbols), re.NOFLAG, _HYBRID)
        for use in reversed(list(finder.finditer(_text_of(letters)))):
            start, end = use.span()
            if not (picture := self._picture_of(use[0])):
                continue
            if start and letters[start - 1].text == "\\":
                del letters[start - 1]
            else:
                drawn = letters[start]._replace(text=use[0], icon=True, is_symbol=True)
                letters[start:end] = [drawn._replace(picture=picture)]

    def _picture_of(self, typed: str) -> Drawable | None:
        """{W/U} is made of {W} and {U}, unless the deck defines it."""
        names = tuple(self.library.symbols)
        is_defined = _finder(names, re.NOFLAG).fullmatch
        halves = [typed]
        if not is_defined(typed) and (hybrid := re.fullmatch(_HYBRID, typed)):
            halves = [hybrid[1] + half + hybrid[4] for half in (hybrid[2], hybrid[3])]
        if not all(map(is_defined, halves)):
            return None
        faces = tuple(self._face_of(*_named(half, names, re.NOFLAG)) for half in halves)
        is_bare = len(faces) == 1 and faces[0] == PipFace(faces[0].icon)
        return faces[0].icon if is_bare and faces[0].icon else Pip(faces)

    def _face_of(self, name: str, number: str) -> PipFace:
        symbol = self.library.symbols[name]
        given = {key: self.value(prop) for key, prop in symbol.items()}
        icon = None
        if given.get("icon"):
            with errors_at(symbol["icon"].place):
                icon = self.pictures.icon(given["icon"])
        text = with_number(given.get("text", ""), number)
        values = {"text": text, "font": given.get("font", ()), "weight": 700, "markup": False}
        words = shape_text(values, self.fonts, self.pictures).words
        letters = tuple(part for word in words for part in word.parts)
        face = PipFace(icon, letters, given.get("fill"), given.get("color"), given.get("stroke"))
        return face.in_low_ink() if self.library.ink == "low" else face


def with_number(text: str, number: str) -> str:
    """The `#` of a colour, as in `[fire]{#b02010}`, stays."""
    return re.sub(r"#(?![0-9a-fA-F]{6})", number, text) if number else text


def _is_colour(name: str) -> bool:
    return bool(_COLOUR.fullmatch(name))


def _letters_of(spans: Sequence[Span]) -> list[Span]:
    """A span for each character or icon, so that an offset in their text is an index."""

    def letters(span: Span) -> Iterator[Span]:
        for text in [span.text] if span.icon else span.text:
            yield Span(text, *span[1:])

    return [letter for span in spans for letter in letters(span)]


def _text_of(letters: Sequence[Span]) -> str:
    """Nothing is found in an icon, nor in a document's code, which has a font of its own."""
    return "".join([ICON if letter.icon or letter.font else letter.text for letter in letters])


def _pattern_of(name: str) -> str:
    """A name that starts or ends with a letter is not found inside a longer word."""
    words = (re.escape(word).replace(r"\#", _NUMBER) for word in name.split())
    before = f"(?<!{_LETTER})" if re.match(f"{_LETTER}|#", name) else ""
    after = f"(?!{_LETTER})" if re.match(f"{_LETTER}|#", name[-1:]) else ""
    return before + r"\s".join(words) + after


@lru_cache(maxsize=64)
def _finder(names: tuple[str, ...], flags: int, *more: str) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile("|".join([*map(_pattern_of, longest_first), *more]), flags)


@lru_cache(maxsize=4096)
def _named(typed: str, names: tuple[str, ...], flags: int) -> tuple[str, str]:
    """The name that was typed, and the number in place of its `#`. {0} comes before {#}."""
    for name in sorted(names, key=lambda name: ANY_NUMBER in name):
        if found := re.fullmatch(_pattern_of(name), typed, flags):
            return name, found[1] if found.groups() else ""
    raise KeyError(typed)
