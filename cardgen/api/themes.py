"""`cardgen themes`."""

from pathlib import Path

from cardgen.api.options import ThemesOptions
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.output import publishing
from cardgen.deck.game_file import load_game
from cardgen.pipeline.result import Result, command
from cardgen.pipeline.theme_sampler import sampler_page
from cardgen.render.pdf import write_pdf
from cardgen.themes.catalogue import THEMES


@command(ThemesOptions)
def compare_themes(options: ThemesOptions, result: Result, findings: Findings) -> None:
    """List the themes, in `data["themes"]`. With a deck, show its cards in each on one page."""
    result.data["themes"] = [{"name": t.name, "about": t.about} for t in THEMES.values()]
    result.summary = [f"{theme.name:<13} {theme.about}" for theme in THEMES.values()]
    if options.deck is None:
        result.summary.append("To see your own cards in each: cardgen themes FILE")
        return
    game = load_game(options.deck, findings, options.reading)
    parts = [part for part in game.parts if part.kind.has_cards]
    if not parts:
        raise InputError("usage", "These themes are for cards, and this has none.")
    pages = [sampler_page(part, findings) for part in parts]
    findings.stop_if_failed()
    with publishing(Path(options.out) / game.name, findings, game.path) as output:
        write_pdf(output.stage(f"{game.name}-themes.pdf"), pages, game.title)
    result.files = output.files
    result.summary.append("Choose one with --theme NAME, or 'theme: NAME' in a deck file.")
