"""The solver's commands: `balance`, `odds` and `diff`."""

from pathlib import Path

from cardgen.balance.odds import odds_of, question_in
from cardgen.balance.options import BalanceOptions, DiffOptions, OddsOptions
from cardgen.basics.findings import Findings, InputError
from cardgen.pipeline.measuring import compare_decks, compare_versions, one_deck, report_on_game
from cardgen.pipeline.result import Result, command


@command(BalanceOptions, designs=0, cards=0)
def balance_deck(options: BalanceOptions, result: Result, findings: Findings) -> None:
    """Measure a deck or each deck of a game, and write a report; given several, compare them.

    `data` holds `measures`, `groups`, `targets`, `curve` and `outliers`, and for a deck with
    rules, `trek`. A game has them under `parts`, and several decks under `decks`.
    `model` is a Python file that is run. `tune` also writes a copy that meets the targets.
    """
    given = options.decks
    sources = [given] if isinstance(given, str | Path) else list(dict.fromkeys(given))
    if not sources or (options.tune and len(sources) > 1):
        raise InputError("usage", f"Name one deck{' to tune' if options.tune else ' or more'}.")
    if options.changes and not options.tune:
        raise InputError("usage", "--change says what --tune may change, so give that too.")
    if options.tune and options.reading and options.reading.where:
        message = "--tune is for a whole deck. In place of --where, give --change a condition."
        raise InputError("usage", message)
    if len(sources) > 1:
        compare_decks(sources, options, result, findings)
    else:
        report_on_game(sources[0], options, result, findings)


@command(OddsOptions, designs=0, cards=0)
def deck_odds(options: OddsOptions, result: Result, findings: Findings) -> None:
    """Answer one question about a hand, the wait for a card, or a roll. Writes nothing.

    A need is as in a deck file, or text such as "2..4: type == 'Land'". `data["chance"]` is the
    answer, or `data["mean"]` for `until`. `data["exact"]` is false if it had to be simulated.
    """
    question, deck = question_in(options), one_deck(options, findings)
    result.data = {"designs": len(deck.cards), "cards": deck.copies}
    data, result.summary = odds_of(question, deck, options, findings)
    result.data |= data


@command(DiffOptions, designs=0, cards=0, added=[], cut=[], changed=[])
def diff_decks(options: DiffOptions, result: Result, findings: Findings) -> None:
    """List what changed between two versions of a deck or a game, and print old beside new.

    `data` holds `added`, `cut` and `changed`, and `measures` with each one `before` and `after`.
    """
    compare_versions(options, result, findings)
