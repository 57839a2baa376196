"""Lays a game out for a home printer, whose paper decides the size of its pages."""

from dataclasses import replace

from cardgen.basics.findings import Findings
from cardgen.deck.model import Game
from cardgen.export.home.booklets import folds_at_full_size
from cardgen.export.home.imposition import is_folded
from cardgen.export.home.printer import Printer
from cardgen.layout.edition import GameEdition
from cardgen.pipeline.editions import game_edition
from cardgen.sizes.table import Size, on_paper


def home_edition(game: Game, printer: Printer, ink: str, findings: Findings) -> GameEdition:
    """A document that is too large to fold is set afresh on half sheets, and not shrunk."""

    def resize(size: Size) -> Size:
        return on_paper(size, printer.paper)

    halved = {
        deck.name
        for deck in game.parts
        if printer.booklet
        and deck.spec.document
        and not folds_at_full_size(resize(deck.size), printer)
    }
    if halved and game.listed_parts:
        # Only its length tells a rulebook from a handout.
        with (trial := Findings()).catching():
            parts = game_edition(game, trial, ink, resize).parts
            halved &= {part.deck.name for part in parts if is_folded(part, printer)}
    decks = [replace(d, size=printer.sheet.folded) if d.name in halved else d for d in game.parts]
    edition = game_edition(replace(game, parts=decks), findings, ink, resize)
    if printer.booklet and not any(is_folded(p, printer) for p in edition.parts):
        message = "--booklet changes nothing here: it is for a rulebook, or other pages."
        findings.note("no-booklet", message)
    return edition


def with_whole_booklets(chosen: GameEdition, whole: GameEdition, printer: Printer) -> GameEdition:
    """A booklet's pages share their leaves, so none can be printed again without the rest."""
    parts = [
        complete if part.designs and is_folded(complete, printer) else part
        for part, complete in zip(chosen.parts, whole.parts)
    ]
    return replace(chosen, parts=parts)
