"""`cardgen check`."""

from dataclasses import replace

from cardgen.basics.findings import Finding
from cardgen.basics.wording import some
from cardgen.deck.game_file import load_game
from cardgen.deck.translation import languages_of
from cardgen.pipeline.editions import count_into, game_edition
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import Source
from cardgen.sources.options import ReadOptions


def check_deck(
    deck: Source,
    *,
    strict: bool = False,
    ink: str = "full",
    model: Source | None = None,
    reading: ReadOptions | None = None,
) -> Result:
    """Check a deck's completeness, its balance targets and how it would print. Writes nothing.

    `model` is a Python file of the game's rules. The language "all" checks every edition.
    """
    if reading and (reading.lang or "").lower() == "all":
        return _check_every_language(deck, strict, ink, model, replace(reading, lang=None))
    result = Result(data={"designs": 0, "cards": 0}, strict=strict)
    with reporting(result) as findings:
        game = checked_game(deck, findings, reading, model)
        count_into(result, game_edition(game, findings, ink))
    return result


def _check_every_language(
    deck: Source, strict: bool, ink: str, model: Source | None, reading: ReadOptions
) -> Result:
    """What is wrong in the source too is said once."""
    result = check_deck(deck, strict=strict, ink=ink, model=model, reading=reading)
    result.data["languages"] = {}
    with reporting(Result()) as unreported:
        parts = load_game(deck, unreported, reading).parts
        own = {part.spec.lang.lower() for part in parts}
        in_source = set(result.findings)
        for lang in sorted({lang for part in parts for lang in languages_of(part)} - own):
            in_lang = replace(reading, lang=lang)
            edition = check_deck(deck, strict=strict, ink=ink, model=model, reading=in_lang)
            found = [_in(lang, each) for each in edition.findings if each not in in_source]
            result.findings += found
            missing = sum(finding.code == "untranslated" for finding in found)
            result.data["languages"][lang] = {"ok": edition.ok, "untranslated": missing}
            errors = sum(finding.level == "error" for finding in found)
            result.summary.append(f"  {lang}: {missing} untranslated, {some(errors, 'error')}")
    return result


def _in(lang: str, finding: Finding) -> Finding:
    if finding.code == "untranslated":
        return finding
    return replace(finding, message=f"In the edition '{lang}': {finding.message}")
