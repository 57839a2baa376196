"""Checks several games, and writes all that each needs for home and for the vendor."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardgen.basics.findings import Finding, Findings, Place
from cardgen.basics.output import Output, publishing_all
from cardgen.basics.progress import track
from cardgen.basics.workers import in_batches
from cardgen.deck.rules import Samples
from cardgen.export.home.print_record import PrintRecord, as_printed
from cardgen.export.home.printer import Printer, printer_for
from cardgen.export.options import BuildOptions, TargetOptions
from cardgen.export.print_and_play import write_home
from cardgen.export.targets import write_extras
from cardgen.export.unchanged import digest_of_game, write_unless_unchanged
from cardgen.export.vendors import gamecrafter, pdf
from cardgen.layout.edition import GameEdition
from cardgen.pipeline.editions import count_into, game_edition
from cardgen.pipeline.opening import checked_game, for_an_order
from cardgen.pipeline.result import Result
from cardgen.pipeline.steps import Source
from cardgen.sizes.size import Size
from cardgen.sizes.table import on_paper, with_vendors_bleed


class _Editions(NamedTuple):
    """A game laid out for home and for the vendor. Only a page differs between the two."""

    home: GameEdition
    vendor: GameEdition


def build_all(
    sources: Sequence[Source],
    samples: Sequence[Samples],
    options: BuildOptions,
    result: Result,
    findings: Findings,
) -> None:
    """Every game's files go into place, or none do."""
    printer = printer_for(findings, options.paper)
    games = _check_all(sources, printer.paper, options, findings)
    _count_all(result, games)
    findings.stop_if_failed(options.strict)
    games.sort(key=lambda game: game.home.name)
    folders: list[tuple[Path, Path | None]] = [
        *((Path(options.out) / home.name, home.game.path) for home, _ in games),
        *((Path(options.out) / each.folder, None) for each in samples),
    ]
    with publishing_all(folders, findings) as outputs:
        writer = _Writer([*games, *samples], outputs, printer, options.ink)
        # The longest go first, so that no core is left with one at the end.
        order = sorted(range(len(outputs)), key=writer.effort, reverse=True)
        written = track(in_batches(writer, order, 1), "Writing", len(order))
        for index, (names, found) in sorted(zip(order, list(written))):
            outputs[index].names = names
            findings.extend(found)
        findings.stop_if_failed(options.strict)
    result.files = [file for output in outputs for file in output.files]


def _count_all(result: Result, games: Sequence[_Editions]) -> None:
    for home, _ in games:
        count_into(own := Result(), home)
        result.summary += own.summary
        result.data["designs"] += own.data["designs"]
        result.data["cards"] += own.data["cards"]
        if "parts" in own.data:
            result.data.setdefault("parts", []).extend(own.data["parts"])


def _check_all(
    sources: Sequence[Source], paper: str, options: BuildOptions, findings: Findings
) -> list[_Editions]:
    games: dict[str, _Editions] = {}
    answers = in_batches(partial(_check, paper, options), sources, 1)
    for editions, found in track(answers, "Checking", len(sources)):
        findings.extend(found)
        if editions and games.setdefault(editions.home.name.casefold(), editions) is not editions:
            game = editions.home.game
            message = f"Another deck is also called '{game.name}'. Build it with its own --out."
            findings.error("same-name", message, Place(str(game.path), 1))
    return list(games.values())


def _check(
    paper: str, options: BuildOptions, sources: Sequence[Source]
) -> list[tuple[_Editions | None, list[Finding]]]:
    answers: list[tuple[_Editions | None, list[Finding]]] = []
    for source in sources:
        editions, own = None, Findings()  # One deck's waivers and errors are not another's.
        with own.catching():
            game = for_an_order(checked_game(source, own, options.reading))
            home = vendor = game_edition(game, own, options.ink, partial(on_paper, paper=paper))
            if any(_for_vendor(part.deck.size) != part.deck.size for part in home.parts):
                vendor = game_edition(game, own, options.ink, _for_vendor)
            editions = _Editions(home, vendor)
        answers.append((editions, list(own)))
    return answers


def _for_vendor(size: Size) -> Size:
    size = on_paper(size, "document")
    return with_vendors_bleed(size) if size.identity else size


@dataclass(frozen=True)
class _Writer:
    """Stages the files of each job in its Output, and gives their names and its findings."""

    jobs: Sequence[_Editions | Samples]
    outputs: Sequence[Output]
    printer: Printer
    ink: str

    def effort(self, index: int) -> float:
        job = self.jobs[index]
        if isinstance(job, Samples):
            return float("inf")
        return sum(len(p.designs) * p.deck.size.width * p.deck.size.height for p in job.home.parts)

    def __call__(self, indices: Sequence[int]) -> list[tuple[dict[str, None], list[Finding]]]:
        answers = []
        for index in indices:
            job, output, own = self.jobs[index], self.outputs[index], Findings()
            with own.catching():
                if isinstance(job, Samples):
                    job.write(output, own, self.printer.paper, self.ink)
                else:
                    self._write(job, output, own)
            answers.append((output.names, list(own)))
        return answers

    def _write(self, job: _Editions, output: Output, findings: Findings) -> None:
        findings.waived |= job.home.game.waived
        key = f"{digest_of_game(job.home)} {digest_of_game(job.vendor)} {self.printer}"
        write_unless_unchanged(key, output, findings, partial(_write_all, *job, self.printer))
        record = PrintRecord(output.folder, job.home)
        if record.printed is None:
            printed = [e for p in job.home.parts for e in as_printed(p.designs, p.deck.part)]
            record.save(printed, output, findings)


def _write_all(
    home: GameEdition, vendor: GameEdition, printer: Printer, output: Output, findings: Findings
) -> None:
    write_home(home, printer, output, findings)
    options = TargetOptions()
    pdf.export(vendor, output, findings, options)
    order = vendor.ordered
    unlisted = [part.deck for part in order.parts if not part.deck.size.identity]
    for deck in unlisted:
        message = "The Game Crafter has no product of this size."
        findings.note("no-such-product", message, deck.document.place("size"))
    if not unlisted and order.parts[0].deck.is_ordered:
        gamecrafter.export(order, output, findings, options)
    to = "pdf" if unlisted else "gamecrafter"
    write_extras(vendor, to, output, findings, options, proof=True, archive=False)
