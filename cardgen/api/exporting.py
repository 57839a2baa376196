"""`cardgen export`."""

from pathlib import Path

from cardgen.api.pipeline import Source, checked_deck, count_into, edition_of, require
from cardgen.api.result import Result, reporting
from cardgen.deck.options import ReadOptions
from cardgen.export import targets
from cardgen.export.extras import write_extras
from cardgen.output import publishing


def export_deck(
    deck: Source,
    *,
    to: str = "gamecrafter",
    out: str | Path = "output",
    ink: str = "full",
    proof: bool = False,
    zip: bool = False,
    strict: bool = False,
    reading: ReadOptions | None = None,
) -> Result:
    """Write a deck's files for a printer or a virtual tabletop.

    `proof` adds a proof PDF and a shop picture, and `zip` an archive of the files to upload.
    """
    result = Result(data={"designs": 0, "cards": 0}, strict=strict)
    with reporting(result) as findings:
        require("--to", to, targets.NAMES)
        target = targets.target(to)
        edition = edition_of(checked_deck(deck, findings, reading), findings, ink, target.size_for)
        count_into(result, edition)
        findings.stop_if_failed(strict)
        with publishing(Path(out) / edition.deck.name, findings) as output:
            target.export(edition, output, findings)
            write_extras(edition, to, output, findings, proof=proof, archive=zip)
        result.files = output.files
    return result
