"""`cardgen diff`."""

from dataclasses import replace
from pathlib import Path

from cardgen.api.balancing import open_to_measure
from cardgen.api.reports import write_report
from cardgen.api.versions import Versions
from cardgen.balance.block import Switches
from cardgen.balance.options import DiffOptions
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.output import publishing
from cardgen.basics.wording import short
from cardgen.deck.model import Deck, Game
from cardgen.pipeline.result import Result, command
from cardgen.pipeline.steps import Source


@command(DiffOptions, designs=0, cards=0, added=[], cut=[], changed=[])
def diff_decks(options: DiffOptions, result: Result, findings: Findings) -> None:
    """List what changed between two versions of a deck or a game, and print old beside new.

    `data` holds `added`, `cut` and `changed`, and `measures` with each one `before` and `after`.
    """
    games = [
        open_to_measure(source, findings, options.reading) for source in (options.old, options.new)
    ]
    findings.stop_if_failed()
    chapters, parts = [], []
    for before, after in _pairs(*games):
        deck = after if after.cards else before
        with findings.of_part(deck.part, deck.spec.waive) as own:
            versions = Versions(before, after, Switches(model=options.model), own)
            parts.append({"name": deck.name, "size": deck.size.name, **versions.to_json()})
            result.summary += versions.lines()
            chapters.append(
                versions.chapter(f"From {_brief(options.old)} to {_brief(options.new)}")
            )
    findings.stop_if_failed()
    if len(parts) == 1:
        result.data |= {key: parts[0][key] for key in parts[0] if key not in ("name", "size")}
    else:
        for key in result.data:
            result.data[key] = sum((part[key] for part in parts), result.data[key])
    if games[1].listed_parts:
        result.data["parts"] = parts
    with publishing(Path(options.out) / games[1].name, findings, games[1].path) as output:
        write_report(
            output, f"{games[1].name}-diff.pdf", chapters, options.paper, findings, "changes"
        )
    result.files = output.files


def _brief(source: Source) -> str:
    return short("/".join(Path(source).parts[-2:]), 44)


def _pairs(old: Game, new: Game) -> list[tuple[Deck, Deck]]:
    """A part that only one game has is set against itself with no cards."""
    before, after = (
        {part.name: part for part in game.parts if part.kind.has_cards} for game in (old, new)
    )
    games = sum(bool(game.listed_parts) for game in (old, new))
    if not (before and after) or (games == 1 and len(before) + len(after) > 2):
        raise InputError("usage", "Compare two decks of cards, or two games.")
    if games < 2:
        return list(zip(before.values(), after.values()))
    return [
        (before.get(name) or replace(part, cards=[]), after.get(name) or replace(part, cards=[]))
        for name, part in (before | after).items()
    ]
