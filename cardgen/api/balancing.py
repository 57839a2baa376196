"""`cardgen balance`."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.api.assessing import Assessment, assess, compare
from cardgen.api.reports import write_report
from cardgen.api.treks import by_name, playable
from cardgen.api.tuning import tune_deck
from cardgen.balance.block import Switches
from cardgen.balance.choosing import decks_of
from cardgen.balance.options import BalanceOptions
from cardgen.balance.survey import Survey
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.options import as_list
from cardgen.basics.output import publishing
from cardgen.deck.model import Deck, Game
from cardgen.deck.rules import rules_of
from cardgen.pipeline.opening import narrowed_game, open_game
from cardgen.pipeline.result import Result, command
from cardgen.pipeline.steps import Source
from cardgen.sources.options import ReadOptions


@command(BalanceOptions, designs=0, cards=0)
def balance_deck(options: BalanceOptions, result: Result, findings: Findings) -> None:
    """Measure a deck or each deck of a game, and write a report; given several, compare them.

    `data` holds `measures`, `groups`, `targets`, `curve` and `outliers`, and for a deck with
    rules, `trek`. A game has them under `parts`, and several decks under `decks`.
    `model` is a Python file that is run. `tune` also writes a copy that meets the targets.
    """
    sources = (
        [options.decks]
        if isinstance(options.decks, str | Path)
        else list(dict.fromkeys(options.decks))
    )
    if not sources or (options.tune and len(sources) > 1):
        raise InputError("usage", f"Name one deck{' to tune' if options.tune else ' or more'}.")
    if options.changes and not options.tune:
        raise InputError("usage", "--change says what --tune may change, so give that too.")
    if options.tune and options.reading and options.reading.where:
        message = "--tune is for a whole deck. In place of --where, give --change a condition."
        raise InputError("usage", message)
    columns = {
        "cost": options.cost,
        "power": options.power,
        "text": options.text,
        "type": options.type,
    }
    switches = Switches(
        *(
            options.party,
            options.players,
            options.goal,
            by_name(options.settings, "--set"),
            by_name(options.targets, "--target"),
            options.seed,
        ),
        by=options.by,
        value={role: names for role, names in columns.items() if names},
        hand=options.hand,
        per_turn=options.per_turn,
        model=options.model,
        runs=options.runs,
        changes=as_list(options.changes),
    )
    games = [open_to_measure(source, findings, options.reading) for source in sources]
    measured = [deck for game in games for deck in decks_of(game)]
    result.data["designs"] = sum(len(deck.cards) for deck in measured)
    result.data["cards"] = sum(deck.copies for deck in measured)
    if len(games) > 1:
        _compare(measured, switches, Path(options.out), options.paper, result, findings)
    else:
        _report(
            games[0], switches, options.tune, Path(options.out), options.paper, result, findings
        )


def open_to_measure(source: Source, findings: Findings, reading: ReadOptions | None) -> Game:
    """The automatic layout's account of its columns would be taken for the solver's."""
    findings.waived.add("roles")
    return narrowed_game(open_game(source, findings, reading), findings)


def survey_of(deck: Deck, switches: Switches, findings: Findings) -> Survey:
    if rules_of(deck).solver:
        return Survey(playable(deck, findings), findings, switches)
    findings.stop_if_failed()
    if not deck.game and (switches.party or switches.players or switches.goal or switches.settings):
        message = "--party, --players, --goal and --set are for a deck whose rules can be played."
        raise InputError("no-rules", message, deck.document.place("rules"))
    return Survey(deck, findings, switches)


def _report(
    game: Game,
    switches: Switches,
    tune: bool,
    out: Path,
    paper: str,
    result: Result,
    findings: Findings,
) -> None:
    assessed: dict[str, tuple[Deck, Assessment]] = {}
    decks = _without_own_comparison(game, switches, out, result, findings)
    for deck in decks:
        with findings.of_part(deck.part, deck.spec.waive) as own:
            assessed[deck.name] = deck, assess(survey_of(deck, switches, own), own)
    findings.stop_if_failed()
    if not assessed:
        return
    with publishing(out / game.name, findings, game.path) as output:
        for deck, each in assessed.values() if tune else ():
            with findings.of_part(deck.part, deck.spec.waive) as own:
                tune_deck(each, output, own)
        chapters = [each.chapter() for _, each in assessed.values()]
        write_report(output, f"{game.name}-balance.pdf", chapters, paper, findings)
    # The tuned copy is what `--tune` is for, so it comes before the report.
    result.files += output.files
    for deck, each in assessed.values():
        result.summary += each.lines
        if len(assessed) == 1:
            result.data |= each.data
        if deck.part:
            counts = {"size": deck.size.name, "designs": len(deck.cards), "cards": deck.copies}
            result.data.setdefault("parts", []).append({"name": deck.name, **counts, **each.data})


def _without_own_comparison(
    game: Game, switches: Switches, out: Path, result: Result, findings: Findings
) -> list[Deck]:
    """Some rules have a comparison of their own, which is all there is unless more is asked."""
    decks = decks_of(game)
    comparing = {deck.spec.rules: deck for deck in decks if rules_of(deck).compare}
    for deck in comparing.values():
        if compare_own := rules_of(deck).compare:
            compare_own(deck, result, findings, out if not deck.part else out / game.name)
    is_asked = bool(switches.model or switches.targets or switches.value or switches.by)
    return [d for d in decks if d.spec.rules not in comparing or d.spec.balance or is_asked]


def _compare(
    decks: Sequence[Deck],
    switches: Switches,
    out: Path,
    paper: str,
    result: Result,
    findings: Findings,
) -> None:
    if len({deck.spec.rules if rules_of(deck).solver else None for deck in decks}) > 1:
        raise InputError("usage", "Only decks with the same rules can be compared.")
    surveys = [survey_of(deck, switches, findings) for deck in decks]
    result.data["decks"], lines, chapter = compare(surveys, findings)
    result.summary += lines
    with publishing(out / "comparison", findings) as output:
        write_report(output, "comparison-balance.pdf", [chapter], paper, findings)
    result.files = output.files
