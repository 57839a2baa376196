"""`cardgen translate`."""

from dataclasses import replace

from cardgen.api.options import TranslateOptions
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.wording import some
from cardgen.deck.lang_file import CHANGED, UNUSED
from cardgen.pipeline.lang_texts import texts_to_translate
from cardgen.pipeline.lang_update import update_lang_file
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
    texts = texts_to_translate(options.deck, replace(reading, lang=lang), findings)
    rows = update_lang_file(*texts, reading.encoding, findings)
    result.files = [texts.file]
    result.data = {
        "translated": sum(bool(row.text) and not row.mark for row in rows),
        "missing": sum(not row.text and not row.mark for row in rows),
        "changed": sum(row.mark == CHANGED for row in rows),
        "unused": sum(row.mark == UNUSED for row in rows),
    }
    counts = ", ".join(f"{count} {state}" for state, count in result.data.items())
    result.summary.append(f"{some(len(rows), 'row')}: {counts}")
