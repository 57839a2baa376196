"""`cardgen diff`."""

from dataclasses import replace
from pathlib import Path

from cardgen.api.balancing import open_to_measure
from cardgen.api.reports import PAPERS, write_report
from cardgen.api.versions import Versions
from cardgen.balance.block import Switches
from cardgen.basics.findings import InputError
from cardgen.basics.output import publishing
from cardgen.basics.wording import short
from cardgen.deck.model import Deck, Game
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import Source, require
from cardgen.sources.options import ReadOptions


def diff_decks(
    old: Source,
    new: Source,
    *,
    model: str | Path | None = None,
    out: str | Path = "output",
    paper: str = "letter",
    reading: ReadOptions | None = None,
) -> Result:
    """List what changed between two versions of a deck or a game, and print old beside new.

    `data` holds `added`, `cut` and `changed`, and `measures` with each one `before` and `after`.
    """
    result = Result(data={"designs": 0, "cards": 0, "added": [], "cut": [], "changed": []})
    with reporting(result) as findings:
        require("--paper", paper, PAPERS)
        games = [open_to_measure(source, findings, reading) for source in (old, new)]
        findings.stop_if_failed()
        chapters, parts = [], []
        for before, after in _pairs(*games):
            deck = after if after.cards else before
            with findings.of_part(deck.part, deck.spec.waive) as own:
                versions = Versions(before, after, Switches(model=model), own)
                parts.append({"name": deck.name, "size": deck.size.name, **versions.to_json()})
                result.summary += versions.lines()
                chapters.append(versions.chapter(f"From {_brief(old)} to {_brief(new)}"))
        findings.stop_if_failed()
        if len(parts) == 1:
            result.data |= {key: parts[0][key] for key in parts[0] if key not in ("name", "size")}
        else:
            for key in result.data:
                result.data[key] = sum((part[key] for part in parts), result.data[key])
        if not games[1].is_lone:
            result.data["parts"] = parts
        with publishing(Path(out) / games[1].name, findings, games[1].path) as output:
            write_report(output, f"{games[1].name}-diff.pdf", chapters, paper, findings, "changes")
        result.files = output.files
    return result


def _brief(source: Source) -> str:
    return short("/".join(Path(source).parts[-2:]), 44)


def _pairs(old: Game, new: Game) -> list[tuple[Deck, Deck]]:
    """A part that only one game has is set against itself with no cards."""
    before, after = (
        {part.name: part for part in game.parts if not (part.is_document or part.is_box)}
        for game in (old, new)
    )
    if not (before and after) or (old.is_lone != new.is_lone and len(before) + len(after) > 2):
        raise InputError("usage", "Compare two decks of cards, or two games.")
    if old.is_lone or new.is_lone:
        return list(zip(before.values(), after.values()))
    return [
        (before.get(name) or replace(part, cards=[]), after.get(name) or replace(part, cards=[]))
        for name, part in (before | after).items()
    ]
