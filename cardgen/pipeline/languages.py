"""The steps of a translated edition."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace

from cardgen.basics.findings import Findings
from cardgen.basics.options import as_list
from cardgen.basics.values import as_text
from cardgen.basics.wording import named, quoted, short
from cardgen.deck.model import Deck, Game
from cardgen.deck.translation import Translator, language_columns, own_translations
from cardgen.layout.edition import Edition, GameEdition
from cardgen.sources.card import identifier
from cardgen.sources.choices import chosen_columns, skipped_columns
from cardgen.sources.vocabulary import EFFECT, FLAVOUR, NAME, TEXT, TYPE

# The letters of the languages whose tags are most easily taken for words, such as `hi` and `he`.
_SCRIPTS = {
    "hi": "DEVANAGARI",
    "he": "HEBREW",
    "el": "GREEK",
    "th": "THAI",
    **dict.fromkeys(("ar", "fa"), "ARABIC"),
    **dict.fromkeys(("bg", "ru", "uk"), "CYRILLIC"),
}
_USUALLY_TRANSLATED = (NAME, TEXT, EFFECT, FLAVOUR, TYPE)


def skipping_translations(deck: Deck) -> tuple[Deck, dict[str, bool]]:
    """Keeps columns such as `Name (de)` off a theme, unless they are given a role.

    Also gives each column that may be a translation, and whether that is certain.
    """
    card, options = deck.cards[0], deck.options
    columns = language_columns(card, options.lang or "")
    in_use = {base for tag, base in columns.values() if tag == identifier(options.lang or "")}
    roles = {identifier(name) for names in chosen_columns(options).values() for name in names}
    unprinted = skipped_columns(as_list(options.skip), card.fields)
    columns = {
        column: (tag, base)
        for column, (tag, base) in columns.items()
        if (base in card.columns or base in in_use)
        if identifier(column) not in roles and column not in unprinted
    }
    worded = {c: own for c, own in columns.items() if _is_written_in(own[0], c, deck)}
    tags = Counter(tag for tag, _ in worded.values())
    certain = {
        tag
        for column, (tag, base) in worded.items()
        if tags[tag] > 1
        or column.endswith((")", "]"))
        or any(base in k for k in _USUALLY_TRANSLATED)
    } | {identifier(options.lang or "")}
    found = {c: tag in certain for c, (tag, _) in columns.items() if tag in certain or c in worded}
    skip = [*as_list(options.skip), *(column for column in found if found[column])]
    return replace(deck, options=replace(options, skip=skip)) if found else deck, found


def _is_written_in(tag: str, column: str, deck: Deck) -> bool:
    """`Damage hi` holds figures, or words in other letters than Hindi's."""
    words = re.findall(
        r"[^\W\d_]{2,}|[^\x00-\u024f]", " ".join(as_text(c.get(column)) for c in deck.cards)
    )
    script = _SCRIPTS.get(tag, "")
    return any(unicodedata.name(word[0], "").startswith(script) for word in words)


def note_skipped(deck: Deck, found: dict[str, bool], findings: Findings) -> None:
    skipped = [column for column in found if found[column]]
    if skipped and not deck.options.lang:
        message = (
            f"Left off as translations, which --lang prints: {named(skipped)}. "
            f"To print one here, use --column {quoted(f'text={skipped[0]}')}."
        )
        findings.note("language-columns", message, deck.cards[0].place_of(skipped[0]))
    for column in (column for column in found if not found[column]):
        message = (
            f"'{column}' is printed, but may be a translation. If it is, use "
            f"--skip {quoted(column)}; if not, --column {quoted(f'text={column}')}."
        )
        findings.warning("language-columns", message, deck.cards[0].place_of(column))


def named_for_language(game: Game) -> Game:
    """Its results go in a folder of their own, such as `heroes-de`."""
    translators = (part.translate for part in game.parts if isinstance(part.translate, Translator))
    if not (translator := next(translators, None)):
        return game
    return game.renamed(f"{game.name}-{translator.lang}")


def with_translated_names(game: GameEdition) -> GameEdition:
    """Layouts and documents find a card by its name in the source, so this comes after them."""
    if not any(isinstance(part.deck.translate, Translator) for part in game.parts):
        return game
    first = game.parts[0].deck
    title, notice = (_if_known(first, text) for text in (game.title, game.notice))
    parts = [_renamed(part) for part in game.parts]
    return replace(game, game=replace(game.game, title=title, notice=notice), parts=parts)


def _if_known(deck: Deck, text: str) -> str:
    return (isinstance(deck.translate, Translator) and deck.translate.known(text)) or text


def _renamed(part: Edition) -> Edition:
    deck, designs = part.deck, []
    for design in part.designs:
        name = design.card.name
        in_columns = own_translations(design.card, deck.spec.lang).get(name)
        designs.append(replace(design, translated_name=in_columns or _if_known(deck, name)))
    spec = deck.spec.model_copy(update={"notice": _if_known(deck, deck.spec.notice)})
    deck = replace(deck, title=_if_known(deck, deck.title), spec=spec)
    return replace(part, deck=deck, designs=designs)


def warn_of_untranslated(deck: Deck, findings: Findings) -> None:
    """Call it once the deck is laid out."""
    translator = deck.translate
    if not isinstance(translator, Translator):
        return
    for source, place in translator.asked.items():
        if translator.known(source):
            continue
        shown, row = short(" ".join(source.split()), 60), translator.rows.get(source)
        if row and row.text:
            remedy = (
                f"It has changed since it was translated: check {row.place}, and clear its status."
            )
        elif row:
            remedy = f"Fill in {row.place}."
        else:
            remedy = f"'cardgen translate --lang {translator.lang}' lists it in {translator.file}."
        message = f"'{shown}' is not in {translator.lang}, and prints as it is. {remedy}"
        findings.warning("untranslated", message, place if place.file else deck.document.start)


def note_untranslated_advice(game: GameEdition, findings: Findings) -> None:
    """cardgen's own words, such as those in a margin, are known only once the PDF is made."""
    for translator in (part.deck.translate for part in game.parts):
        if isinstance(translator, Translator):
            own = [text for text, place in translator.asked.items() if not place.file]
            if not all(map(translator.known, own)):
                message = (
                    f"Some of cardgen's own words, such as its advice in the margin, are not in "
                    f"{translator.lang}. 'cardgen translate' lists them in {translator.file}."
                )
                findings.note("untranslated-advice", message)
