"""The steps of a translated edition."""

from dataclasses import replace
from glob import escape

from cardgen.basics.findings import Findings
from cardgen.basics.options import as_list
from cardgen.basics.wording import named, short
from cardgen.deck.model import Deck, Game
from cardgen.deck.translation import Translator, language_columns, own_translations
from cardgen.layout.edition import Edition, GameEdition
from cardgen.sources.card import identifier


def skipping_translations(deck: Deck) -> tuple[Deck, list[str]]:
    """Keeps columns such as `Name (de)` out of the automatic layout, unless given a role."""
    card, options = deck.cards[0], deck.options
    columns = language_columns(card, options.lang or "")
    in_use = {base for tag, base in columns.values() if tag == identifier(options.lang or "")}
    given = options.columns
    with_roles = (
        given.values() if hasattr(given, "values") else (c.partition("=")[2] for c in given)
    )
    roles = {identifier(name) for each in with_roles for name in as_list(each)}
    skipped = [
        column
        for column, (_, base) in columns.items()
        if (base in card.columns or base in in_use) and identifier(column) not in roles
    ]
    skip = [*as_list(options.skip), *map(escape, skipped)]
    return replace(deck, options=replace(options, skip=skip)) if skipped else deck, skipped


def note_skipped(deck: Deck, skipped: list[str], findings: Findings) -> None:
    if skipped and not deck.options.lang:
        message = (
            f"Left off as translations, which --lang prints: {named(skipped)}. "
            f"To print one here, use --column 'text={skipped[0]}'."
        )
        findings.note("language-columns", message, deck.cards[0].place_of(skipped[0]))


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
