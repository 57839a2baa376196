"""Finds every text that a deck prints, for its file of translations."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import DECKS, on_read
from cardgen.deck.model import Game
from cardgen.deck.options import INKS
from cardgen.deck.translation import Translator
from cardgen.export.home.phrases import PHRASES
from cardgen.pipeline.editions import game_edition
from cardgen.pipeline.lang_update import OWN_WORDS
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.steps import Source
from cardgen.sources.options import ReadOptions


class Texts(NamedTuple):
    """`wanted` has where each text is, and `read` the files that the deck is made from."""

    file: Path
    wanted: dict[str, str]
    read: list[Path]


def texts_to_translate(source: Source, options: ReadOptions, findings: Findings) -> Texts:
    read: list[Path] = []
    token = on_read.set(read.append)
    try:
        game = checked_game(source, findings, options)
    finally:
        on_read.reset(token)
    findings.stop_if_failed()
    translators = [p.translate for p in game.parts if isinstance(p.translate, Translator)]
    if not translators:
        message = f"The deck is written in '{options.lang}'. Its 'lang' key says so."
        raise InputError("usage", message)
    file = translators[0].file
    if file.resolve().is_relative_to(DECKS):
        raise InputError("usage", f"Translate a copy: cardgen new my-deck --from {source}")
    _ask_for_every_text(game, findings)
    return Texts(file, _wanted(translators, file), read)


def _ask_for_every_text(game: Game, findings: Findings) -> None:
    """Only laying the cards out shows what they print."""
    for ink in INKS:
        found = Findings()
        with found.catching():
            game_edition(game, found, ink)
        # A translation that does not fit must not keep its file from being brought up to date.
        errors = (f for f in found if f.level == "error" and ink == "full")
        findings.extend(replace(error, level="warning") for error in errors)
    for part in game.parts:
        for text in (game.title, part.title, part.spec.notice):
            part.translate(text, part.document.start)
    for phrase in PHRASES:
        game.parts[0].translate(str(phrase))


def _wanted(translators: list[Translator], file: Path) -> dict[str, str]:
    """Each text with where it is, the deck's own first. One that a part's file has is left out."""
    places: dict[str, Place] = {}
    for translator in translators:
        for source, place in translator.asked.items():
            row = translator.rows.get(source)
            if not (row and row.text and row.place.file != str(file)):
                places.setdefault(source, place)
    in_order = sorted(places.items(), key=lambda entry: not entry[1].file)
    return {source: _where(place) for source, place in in_order}


def _where(place: Place) -> str:
    return str(place._replace(file=Path(place.file).name)) if place.file else OWN_WORDS
