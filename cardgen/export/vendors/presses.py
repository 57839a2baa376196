"""Which CMYK press an export is for, if any."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.basics.findings import Findings
from cardgen.export.options import TargetOptions
from cardgen.layout.edition import Edition
from cardgen.render.colours import SRGB, Colours

if TYPE_CHECKING:
    from cardgen.render.press.inks import Press

_INK_LIMITS = {"drivethrucards": 240}  # Per cent, for the targets that are always CMYK.


def is_for_press(to: str, options: TargetOptions) -> bool:
    return to in _INK_LIMITS or options.cmyk or options.profile is not None


def press_for(to: str, options: TargetOptions, waived: Collection[str]) -> "Press":
    from cardgen.render.press.inks import open_press

    press = open_press(Path(options.profile) if options.profile else None, _INK_LIMITS.get(to))
    return replace(press, spares_given_inks="ink-limit" in waived)


def checked_press(to: str, part: Edition, options: TargetOptions, findings: Findings) -> "Press":
    """The part's press, with findings for the colours that it cannot print."""
    from cardgen.check.press import check_for_press

    press = press_for(to, options, {*findings.waived, *part.deck.spec.waive})
    with findings.of_part(part.deck.part, part.deck.spec.waive) as own:
        check_for_press(part, press, own)
    return press


def proof_colours(to: str, options: TargetOptions, waived: Collection[str]) -> tuple[Colours, str]:
    """Those in which to show the proof, and a sentence for it if they are not the screen's own."""
    if not is_for_press(to, options):
        return SRGB, ""
    from cardgen.render.press.inks import SoftProof

    press = press_for(to, options, waived)
    sentence = f"Colours are shown as they will print: {press.name}, {press.limit}% of ink at most."
    return SoftProof(press), sentence
