"""From a text's properties to its shaped words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.basics.findings import Level
from cardgen.basics.folders import FONTS
from cardgen.layout.pictures import Pictures
from cardgen.layout.text import direction, hyphenation, installed, markup
from cardgen.layout.text.breaks import DEFAULT_LANGUAGE, clusters_of
from cardgen.layout.text.coverage import showing
from cardgen.layout.text.fonts import FontLibrary
from cardgen.layout.text.markup import Paragraph, Span
from cardgen.layout.text.parts import Word
from cardgen.layout.text.shaping import Look, NoFont, Shaper, composed
from cardgen.layout.text.words import ParagraphStyle, Styled, words_of

_BOLD = 700
_TALL, _TALL_LEADING = re.compile("[\u0621-\u06d3\u0e01-\u0e2e]"), 1.4


class Remark(NamedTuple):
    level: Level
    code: str
    message: str


class Shaped(NamedTuple):
    """`shaper` sets the text where it has no markup."""

    words: list[Word]
    shaper: Shaper
    remarks: list[Remark]
    least_leading: float


def shape_text(values: Mapping[str, Any], fonts: FontLibrary, pictures: Pictures) -> Shaped:
    source, lang = values.get("text", ""), values.get("lang", DEFAULT_LANGUAGE)
    case, hyphenate = values.get("case"), values.get("hyphenate", False)
    features = values.get("features", ()) + (("smcp",) if case == "small-caps" else ())
    borrowed: list[str] = []

    def shaper_for(span: Span) -> Shaper:
        weight = max(_BOLD, values.get("weight", 0)) if span.bold else values.get("weight")
        italic = span.italic != values.get("italic", False)
        names = span.font or values.get("font", ())
        # Asked for every time, since the library may be keeping track of what a card uses.
        stack = fonts.stack(names, weight, italic)
        for family in borrowed:
            stack += fonts.stack((family,), weight, italic)[:1]
        look = Look(span.scale, span.rise, span.color, span.link, span.struck, span.underlined)
        manner = features, values.get("tracking", 0), lang, look
        if (key := (names, weight, italic, *borrowed, manner)) not in fonts.shapers:
            fonts.shapers[key] = Shaper(stack, *manner)
        return fonts.shapers[key]

    def styled(span: Span) -> Styled:
        if span.icon:
            return Styled("", shaper_for(span), span.picture or pictures.icon(span.text))
        return Styled(span.text, shaper_for(span))

    def all_words() -> list[Word]:
        words: list[Word] = []
        for paragraph, backwards in zip(paragraphs, directions):
            style = ParagraphStyle(lang, hyphenate, paragraph.bullet, backwards)
            words += words_of(tuple(map(styled, paragraph.spans)), style)
        return words

    paragraphs = markup.parse(source, pictures.icons, values.get("markup", True)) if source else []
    if case in ("upper", "lower"):
        paragraphs = [_in_case(paragraph, case, lang) for paragraph in paragraphs]
    directions = direction.of_paragraphs([paragraph.text for paragraph in paragraphs], lang)
    try:
        words = all_words()
    except NoFont:
        lacking = _lacking(styled(span) for paragraph in paragraphs for span in paragraph.spans)
        borrowed += installed.families_for(lacking, source, lang)
        try:
            words = all_words()
        except NoFont as error:
            raise installed.missing_glyph(error.cluster, showing(error.cluster)) from None
    remarks = _remarks(paragraphs, borrowed, lang if hyphenate else None)
    shaper = shaper_for(Span(""))
    return Shaped(words, shaper, list(remarks), _least_leading(source, shaper))


def _least_leading(text: str, shaper: Shaper) -> float:
    """Arabic and Thai in the shipped fonts would collide at a leading chosen for Latin."""
    letter = None if text.isascii() else _TALL.search(text)
    choice = shaper.choice_for(letter[0]) if letter else None
    is_fallback = choice and choice.typeface != shaper.fonts[0]
    return (
        _TALL_LEADING
        if choice and is_fallback and FONTS in choice.typeface.file.path.parents
        else 0
    )


def _lacking(spans: Iterable[Styled]) -> set[str]:
    lacking: set[str] = set()
    for text, shaper, _ in spans:
        for cluster in clusters_of(composed(text)):
            if not shaper.choice_for(cluster):
                lacking.update(showing(cluster))
    return lacking


def _in_case(paragraph: Paragraph, case: str, lang: str) -> Paragraph:
    spans = (s if s.icon else s._replace(text=_cased(s.text, case, lang)) for s in paragraph.spans)
    return paragraph._replace(spans=tuple(spans))


def _cased(text: str, case: str, lang: str) -> str:
    """Turkish has a capital İ, and Greek capitals drop their accents."""
    if lang == DEFAULT_LANGUAGE:
        return text.upper() if case == "upper" else text.lower()
    import icu

    string, locale = icu.UnicodeString(text), icu.Locale(lang.partition("-")[0])
    return str(string.toUpper(locale) if case == "upper" else string.toLower(locale))


def _remarks(
    paragraphs: Sequence[Paragraph], borrowed: Sequence[str], hyphenated_as: str | None
) -> Iterator[Remark]:
    for family in borrowed:
        message = (
            f"Some letters are set in '{family}', which is installed on this computer. For the "
            "same cards on any other, put a font beside the deck and name it under 'fonts:'."
        )
        yield Remark("note", "installed-font", message)
    if hyphenated_as and hyphenation.lacks_dictionary(hyphenated_as):
        message = f"There is no hyphenation for '{hyphenated_as}'. Soft hyphens still break words."
        yield Remark("warning", "no-hyphenation", message)
    for doubtful in (paragraph.doubtful for paragraph in paragraphs if paragraph.doubtful):
        message = (
            f"The asterisks in '{doubtful[:60]}' print as typed. If that is right, write \\* for "
            "each. To mark part of a word, use ** or start at the word's edge, as in *Breit*seite."
        )
        yield Remark("warning", "markup-in-word", message)
