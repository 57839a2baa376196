"""The command `check`, for one edition or for all."""

from dataclasses import replace

from cardgen.api.options import CheckOptions
from cardgen.basics.findings import Finding, Findings
from cardgen.basics.wording import some
from cardgen.deck.game_file import load_game
from cardgen.deck.translation import languages_of
from cardgen.pipeline.editions import count_into, game_edition
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.result import Result, command, reporting
from cardgen.sources.options import ReadOptions


@command(CheckOptions, designs=0, cards=0)
def check_deck(options: CheckOptions, result: Result, findings: Findings) -> None:
    """Check a deck's completeness, its balance targets and how it would print. Writes nothing.

    `model` is a Python file of the game's rules. The language "all" checks every edition.
    """
    reading = options.reading or ReadOptions()
    if (reading.lang or "").lower() != "all":
        return _check(options, reading, result, findings)
    reading = replace(reading, lang=None)
    with findings.catching():
        _check(options, reading, result, findings)
    _check_translations(options, reading, result, findings)


def _check(options: CheckOptions, reading: ReadOptions, result: Result, findings: Findings) -> None:
    game = checked_game(options.deck, findings, reading, options.model)
    count_into(result, game_edition(game, findings, options.ink))


def _check_translations(
    options: CheckOptions, reading: ReadOptions, result: Result, findings: Findings
) -> None:
    """What is wrong in the source too is said once."""
    result.data["languages"], in_source = {}, set(findings)
    with reporting(Result()) as unreported:
        parts = load_game(options.deck, unreported, reading).parts
        own = {part.spec.lang.lower() for part in parts}
        for lang in sorted({lang for part in parts for lang in languages_of(part)} - own):
            with reporting(edition := Result(strict=options.strict)) as in_lang:
                _check(options, replace(reading, lang=lang), edition, in_lang)
            found = [_in(lang, each) for each in edition.findings if each not in in_source]
            findings.extend(found)
            missing = sum(finding.code == "untranslated" for finding in found)
            result.data["languages"][lang] = {"ok": edition.ok, "untranslated": missing}
            errors = sum(finding.level == "error" for finding in found)
            result.summary.append(f"  {lang}: {missing} untranslated, {some(errors, 'error')}")


def _in(lang: str, finding: Finding) -> Finding:
    if finding.code == "untranslated":
        return finding
    return replace(finding, message=f"In the edition '{lang}': {finding.message}")
