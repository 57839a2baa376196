"""A deck in another language: its columns for that language, and its file of translations."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.basics.findings import NOWHERE, Findings, InputError, Place
from cardgen.basics.folders import on_read
from cardgen.basics.values import as_text
from cardgen.deck.lang_file import CHANGED, UNUSED, LangRow, losses, read_lang_file
from cardgen.deck.model import Deck
from cardgen.deck.templates.phrases import has_words
from cardgen.sources.card import Card, identifier

_TAG = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)", re.IGNORECASE | re.ASCII)
# A column's ending names a language by itself only if it is one of these: `card_id` does not.
_USUAL = """ar bg ca cs da de el en es et eu fa fi fr he hi hr hu it ja ko lt lv nb nl pl pt pt_br
ro ru sk sl sr sv th tr uk vi zh zh_cn zh_hans zh_hant zh_tw"""
_FILE_NAME = re.compile(r"\S\.[A-Za-z]\w{1,3}$")
_LIST_MARKS = re.compile(r"[,;\n、]")


@dataclass(frozen=True)
class Translator:
    """`asked` is each source that has been looked up, in order, with the place of the first."""

    lang: str
    file: Path
    rows: Mapping[str, LangRow]
    asked: dict[str, Place] = field(default_factory=dict, repr=False)

    def __call__(self, text: str, place: Place = NOWHERE) -> str:
        if not has_words(source := text.strip()):
            return text
        if not self.asked.get(source, NOWHERE).file:
            self.asked[source] = place
        return text.replace(source, self.known(source) or source, 1)

    def known(self, source: str) -> str:
        """A translation of what the source used to say might give old rules, so it is not used."""
        row = self.rows.get(source)
        return row.text if row and row.mark != CHANGED else ""


def language_tag(typed: str) -> str:
    if not (tag := _TAG.fullmatch(typed.strip())) or tag[1].lower() == "all":
        message = f"--lang takes a language's tag, such as de or pt-BR, not '{typed[:40]}'."
        raise InputError("usage", f"{message} 'all' is for 'check' alone.")
    return tag[1].lower() + tag[2].replace("_", "-")


def in_language(deck: Deck, findings: Findings) -> Deck:
    """The deck with a Translator, if `--lang` names a language that is not its own."""
    if not deck.options.lang:
        return deck
    lang = language_tag(deck.options.lang)
    cards = [_with_columns_for(card, lang) for card in deck.cards]
    if lang.lower() == deck.spec.lang.lower():
        return replace(deck, cards=cards)
    files = lang_files(deck, lang)
    found = (read_lang_file(file, findings, deck.options.encoding) for file in reversed(files))
    rows = [row for file in found for row in file.rows]
    rows.sort(key=lambda row: (bool(row.text), row.mark != UNUSED))
    for source, text, place in _translations(rows, deck.cards, lang):
        for code, message in losses(source, text):
            findings.warning(code, message, place)
    changes = {"lang": lang, "document": _document_for(deck, lang)}
    return replace(
        deck,
        cards=cards,
        spec=deck.spec.model_copy(update=changes),
        translate=Translator(lang, files[-1], {row.source: row for row in rows}),
    )


def _lang_folders(deck: Deck) -> list[Path]:
    return list(dict.fromkeys(f / "lang" for f in (deck.folders.home, deck.folders.game) if f))


def lang_files(deck: Deck, lang: str) -> list[Path]:
    """The part's own, which wins, and then its game's. They need not exist."""
    files = []
    for folder in _lang_folders(deck):
        on_read.get()(folder)
        alike = (
            f for f in sorted(folder.glob("*")) if identifier(f.name) == identifier(f"{lang}.csv")
        )
        files.append(deck.folders.permit(next(alike, folder / f"{lang}.csv")))
    return files


def _document_for(deck: Deck, lang: str) -> str:
    """`rules.de.md` stands in for `rules.md`."""
    if not deck.spec.document:
        return ""
    name = Path(deck.spec.document)
    other = str(name.with_name(f"{name.stem}.{lang}{name.suffix}"))
    try:
        deck.folders.find(other)
    except InputError:
        return deck.spec.document
    return other


def _translations(
    rows: Sequence[LangRow], cards: Sequence[Card], lang: str
) -> Iterator[tuple[str, str, Place]]:
    """Each source with its translation, in a file or a column."""
    yield from ((row.source, row.text, row.place) for row in rows if row.text and not row.mark)
    for card in cards:
        for column, base in _columns_for(card, lang).items():
            source, text = as_text(card.get(base)), as_text(card.fields[column])
            if text and has_words(source) and not _FILE_NAME.search(text):
                yield source, text, card.place_of(column)


def language_columns(card: Card, also: str = "") -> dict[str, tuple[str, str]]:
    """Each column such as `Name (de)` or `name_de`, with its language and its base's identifier."""
    tags = sorted({*_USUAL.split(), identifier(also)} - {""}, key=len, reverse=True)
    found = {}
    for key, column in card.columns.items():
        if tag := next((tag for tag in tags if key.endswith(f"_{tag}")), None):
            found[column] = tag, key.removesuffix(f"_{tag}")
    return found


def languages_of(deck: Deck) -> set[str]:
    """Those that it has a file, a column or a document for."""
    files = (file for folder in _lang_folders(deck) for file in folder.glob("*"))
    tags = {file.stem for file in files if file.suffix.lower() == ".csv"}
    card = deck.cards[0]
    for column, (tag, base) in language_columns(card).items():
        if base in card.columns and any(has_words(as_text(c.get(column))) for c in deck.cards):
            tags.add(tag)
    if deck.spec.document:
        own = deck.folders.find(deck.spec.document)
        others = (
            file for file in own.parent.glob(f"*{own.suffix}") if Path(file.stem).stem == own.stem
        )
        tags |= {Path(file.stem).suffix[1:] for file in others}
    return {language_tag(tag) for tag in tags if _TAG.fullmatch(tag) and tag.lower() != "all"}


def _with_columns_for(card: Card, lang: str) -> Card:
    """Words stay as they are until they are printed. A picture or a number is replaced now."""
    fields = dict(card.fields)
    for column, base in _columns_for(card, lang).items():
        source, text = as_text(card.get(base)), as_text(card.fields[column])
        if base not in card.columns or (
            text and (not has_words(source) or _FILE_NAME.search(text))
        ):
            fields[card.columns.get(base, base)] = card.fields[column]
    changed = replace(card, fields=fields)
    return changed if card.name else replace(changed, name=as_text(changed.get("name")))


def _columns_for(card: Card, lang: str) -> dict[str, str]:
    columns = language_columns(card, lang)
    return {column: base for column, (tag, base) in columns.items() if tag == identifier(lang)}


def own_translations(card: Card, lang: str) -> dict[str, str]:
    """What the card's columns say for each of its texts, also as a layout may cut or case it."""
    pairs: dict[str, str] = {}
    for column, base in _columns_for(card, lang).items():
        source, text = as_text(card.get(base)), as_text(card.fields[column])
        if source and text:
            items = [[item.strip() for item in _LIST_MARKS.split(each)] for each in (source, text)]
            if len(items[0]) == len(items[1]):
                pairs = dict(zip(*items)) | pairs
            pairs[source] = text
    cases = (str.title, str.capitalize, str.lower, str.upper)
    return {case(a): case(b) for case in cases for a, b in pairs.items()} | pairs
