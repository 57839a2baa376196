"""`cardgen translate`."""

from dataclasses import replace
from pathlib import Path

from cardgen.api.options import TranslateOptions
from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.folders import DECKS
from cardgen.basics.wording import some
from cardgen.deck.lang_file import CHANGED, UNUSED, as_csv, read_rows, updated
from cardgen.deck.model import Game
from cardgen.deck.options import INKS
from cardgen.deck.translation import Translator
from cardgen.export.home.phrases import PHRASES
from cardgen.pipeline.editions import game_edition
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.result import Result, command
from cardgen.sources.options import ReadOptions


@command(TranslateOptions)
def translate_deck(options: TranslateOptions, result: Result, findings: Findings) -> None:
    """Write or update `lang/LANG.csv` beside a deck, with a row for each text that it prints.

    `data` counts the rows that are `translated`, `missing`, `changed` and `unused`.
    """
    reading = options.reading or ReadOptions()
    if not (lang := options.lang or reading.lang):
        raise InputError("usage", "Name the language with --lang, such as --lang de.")
    if reading.parts or reading.where:
        raise InputError("usage", "The file is for all of the cards: leave out --part and --where.")
    game = checked_game(options.deck, findings, replace(reading, lang=lang))
    findings.stop_if_failed()
    translators = [p.translate for p in game.parts if isinstance(p.translate, Translator)]
    if not translators:
        raise InputError("usage", f"The deck is written in '{lang}'. Its 'lang' key says so.")
    file = translators[0].file
    if file.resolve().is_relative_to(DECKS):
        raise InputError("usage", f"Translate a copy: cardgen new my-deck --from {options.deck}")
    _ask_for_every_text(game, findings)
    before = read_rows(file, findings, reading.encoding) if file.is_file() else []
    rows = updated(before, _wanted(translators, file))
    findings.stop_if_failed()
    _replace(file, as_csv(rows))
    result.files = [file]
    result.data = {
        "translated": sum(bool(row.text) and not row.status for row in rows),
        "missing": sum(not row.text and not row.status for row in rows),
        "changed": sum(row.status == CHANGED for row in rows),
        "unused": sum(row.status == UNUSED for row in rows),
    }
    counts = ", ".join(f"{count} {state}" for state, count in result.data.items())
    result.summary.append(f"{some(len(rows), 'row')}: {counts}")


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
    return str(place._replace(file=Path(place.file).name)) if place.file else "cardgen"


def _replace(file: Path, content: bytes) -> None:
    file.parent.mkdir(exist_ok=True)
    draft = file.with_name(f".{file.name}.new")
    try:
        draft.write_bytes(content)
        draft.replace(file.resolve())
    except OSError as error:
        message = f"This cannot be written ({error.strerror}). Close it, if a program has it open."
        raise InputError("file-system", message, Place(str(file))) from None
    finally:
        draft.unlink(missing_ok=True)
