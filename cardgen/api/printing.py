"""`cardgen print`."""

from dataclasses import replace
from pathlib import Path

from cardgen.basics.findings import Findings
from cardgen.basics.options import as_list
from cardgen.basics.output import publishing
from cardgen.export.home.print_record import PrintRecord
from cardgen.export.home.printer import printer_for
from cardgen.export.home.reprint import plan_reprint
from cardgen.export.options import PrintOptions
from cardgen.export.print_and_play import write_home
from cardgen.pipeline.editions import count_into
from cardgen.pipeline.home import home_edition, with_whole_booklets
from cardgen.pipeline.languages import note_untranslated_advice
from cardgen.pipeline.opening import checked_game
from cardgen.pipeline.result import Result, command


@command(PrintOptions, designs=0, cards=0)
def print_deck(options: PrintOptions, result: Result, findings: Findings) -> None:
    """Write a deck's home PDF, or a game's print-and-play PDF.

    `booklet` imposes pages to fold and staple. With `changed`, `data["pull"]` lists the cards that
    are outdated.
    """
    paper, offset, reading = options.paper, options.offset, options.reading
    printer = printer_for(findings, paper, options.backs, options.flip, offset)
    printer = replace(printer, bleed=options.bleed, booklet=options.booklet)
    printer = replace(printer, back_marks=options.back_marks, cut_files=options.cut_files)
    findings.waived |= {"empty-places", "many-copies"}  # They matter only to a vendor.
    if options.playtest:
        findings.lenient.add("off-target")
    opened = checked_game(options.deck, findings, reading)
    game = whole = home_edition(opened, printer, options.ink, findings)
    folder = Path(options.out) / game.name
    record = PrintRecord(folder, game)
    filters = as_list(options.only or None)
    game, pull, on_paper_now = plan_reprint(
        game, record.printed or [], filters, options.changed, findings
    )
    findings.stop_if_failed()
    if options.changed:
        if record.printed is None and not record.fault:
            findings.note("first-print", f"{folder} holds no earlier print, so all is new.")
        result.data["pull"] = [{"name": old.name, "count": old.copies} for old in pull]
        result.summary += [f"Pull from its sleeve: {old.copies} × {old.name}" for old in pull]
    game = with_whole_booklets(game, whole, printer)
    count_into(result, game)
    with publishing(folder, findings, opened.path) as output:
        if any(part.designs for part in game.parts):
            is_selection = options.only or opened.is_selection or (reading and reading.narrows)
            suffix = "-changes" if options.changed else "-selection" if is_selection else ""
            write_home(game, printer, output, findings, suffix)
        else:
            result.summary.append("Nothing new to print.")
        record.save(on_paper_now, output, findings)
    note_untranslated_advice(game, findings)
    result.files = output.files
