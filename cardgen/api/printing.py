"""`cardgen print`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.api.reprinting import plan_reprint
from cardgen.basics.findings import Findings
from cardgen.basics.output import Output, publishing
from cardgen.export.home import Printer, box_pdf, home_pdf, is_folded
from cardgen.export.offset import offset_in_force
from cardgen.export.print_record import PrintRecord
from cardgen.layout.edition import GameEdition
from cardgen.pipeline.editions import count_into
from cardgen.pipeline.home import home_edition, with_whole_booklets
from cardgen.pipeline.languages import note_untranslated_advice
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.print_and_play import print_and_play_pdf
from cardgen.pipeline.result import Result, reporting
from cardgen.pipeline.steps import Source, require
from cardgen.sizes.papers import parse_paper
from cardgen.sources.options import ReadOptions


def printer_for(
    findings: Findings,
    paper: str = "letter",
    backs: str = "duplex",
    flip: str = "long",
    offset: str | None = None,
    bleed: bool = False,
) -> Printer:
    paper = parse_paper(paper).name
    require("--backs", backs, ("duplex", "fold", "none"))
    require("--flip", flip, ("long", "short"))
    if backs != "duplex" and offset is None:
        return Printer(paper, backs, flip, bleed=bleed)
    return Printer(paper, backs, flip, offset_in_force(offset, findings), bleed)


def write_home(
    game: GameEdition, printer: Printer, output: Output, findings: Findings, suffix: str = ""
) -> None:
    """A game's one PDF, or a lone deck's and that of its tuck box."""
    stem = game.named(f"{game.name}-{printer.sheet.name}")
    game = replace(game, parts=[part for part in game.parts if part.designs])
    if not game.is_lone:
        file = f"{stem}{'-booklet' if printer.booklet else ''}{suffix}.pdf"
        output.write(file, print_and_play_pdf(game, printer, findings, with_cover=not suffix))
        return
    (edition,) = game.parts
    is_booklet = is_folded(edition, printer, is_lone=True)
    file = f"{stem}{'-booklet' if is_booklet else ''}{suffix}.pdf"
    output.write(file, home_pdf(edition, printer, findings))
    if edition.box:
        output.write(f"{stem}-box.pdf", box_pdf(edition, edition.box, printer))


def print_deck(
    deck: Source,
    *,
    out: str | Path = "output",
    paper: str = "letter",
    backs: str = "duplex",
    flip: str = "long",
    offset: str | None = None,
    bleed: bool = False,
    ink: str = "full",
    only: str | Sequence[str] = (),
    changed: bool = False,
    booklet: bool = False,
    reading: ReadOptions | None = None,
) -> Result:
    """Write a deck's home PDF, or a game's print-and-play PDF.

    `booklet` imposes pages to fold and staple. With `changed`, `data["pull"]` lists the cards that
    are outdated.
    """
    result = Result(data={"designs": 0, "cards": 0})
    with reporting(result) as findings:
        printer = replace(printer_for(findings, paper, backs, flip, offset, bleed), booklet=booklet)
        findings.waived |= {"empty-places", "many-copies"}  # They matter only to a vendor.
        opened = checked_game(deck, findings, reading)
        game = whole = home_edition(opened, printer, ink, findings)
        folder = Path(out) / game.name
        record = PrintRecord(folder, game)
        filters = [only] if isinstance(only, str) and only else only
        game, pull, on_paper_now = plan_reprint(
            game, record.printed or [], filters, changed, findings
        )
        findings.stop_if_failed()
        if changed:
            if record.printed is None:
                findings.note("first-print", f"{folder} holds no earlier print, so all is new.")
            result.data["pull"] = [{"name": old.name, "count": old.copies} for old in pull]
            result.summary += [f"Pull from its sleeve: {old.copies} × {old.name}" for old in pull]
        game = with_whole_booklets(game, whole, printer)
        count_into(result, game)
        with publishing(folder, findings, opened.path) as output:
            if any(part.designs for part in game.parts):
                is_selection = only or opened.is_selection or (reading and reading.where)
                suffix = "-changes" if changed else "-selection" if is_selection else ""
                write_home(game, printer, output, findings, suffix)
            else:
                result.summary.append("Nothing new to print.")
            output.write(record.name, record.holding(on_paper_now))
        note_untranslated_advice(game, findings)
        result.files = output.files
    return result
