"""What can go with any export: an archive to upload, the proof and the shop picture."""

from cardgen.basics.findings import Findings
from cardgen.basics.output import Output
from cardgen.export.manifest import write_archive
from cardgen.export.options import TargetOptions
from cardgen.export.targets import target
from cardgen.layout.edition import GameEdition


def write_extras(
    game: GameEdition,
    to: str,
    output: Output,
    findings: Findings,
    options: TargetOptions,
    *,
    proof: bool,
    archive: bool,
) -> None:
    """Call it once the target's own files are staged."""
    name = game.name
    # The other targets have no box, so their proofs must not replace one that shows it.
    stem = name if to == "gamecrafter" else f"{name}-{to}"
    zip_name = f"{game.named(f'{name}-{to}')}.zip"
    proof_name = f"{game.named(f'{stem}-proof')}.pdf"
    # Those of an earlier export are renewed, lest the old cards be ordered or approved.
    if archive or (output.folder / zip_name).exists():
        members = [file.relative_to(output.folder).as_posix() for file in output.files]
        write_archive(output.stage(zip_name), {member: output.stage(member) for member in members})
    if proof or (output.folder / proof_name).exists():
        from cardgen.export.proofs.proof import proof_pdf
        from cardgen.export.proofs.shop import shop_png
        from cardgen.export.vendors.presses import proof_colours

        colours, about_colours = proof_colours(to, options, findings.waived)
        vendor = target(to).VENDOR
        proof_pdf(
            output.stage(proof_name), game.ordered, vendor, findings.waived, colours, about_colours
        )
        output.write(f"{game.named(f'{stem}-shop')}.png", shop_png(game.ordered))
