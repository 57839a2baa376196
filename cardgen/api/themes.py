"""`cardgen themes`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.api.options import ThemesOptions
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.output import publishing
from cardgen.basics.values import as_text
from cardgen.deck.game_file import load_game
from cardgen.deck.load import deck_of
from cardgen.deck.model import Deck
from cardgen.drawing import Page
from cardgen.layout.composer import lay_out
from cardgen.layout.face import Face
from cardgen.pipeline.looks import in_theme
from cardgen.pipeline.result import Result, command
from cardgen.render.pdf import write_pdf
from cardgen.sizes.table import Size
from cardgen.sources.card import Card
from cardgen.themes.catalogue import DESCRIPTIONS, PLAIN

_SAMPLES = 4
_CARD_WIDTH, _GAP, _MARGIN, _HEADING = 180, 12, 30, 46  # Points, as in theme-sampler.yaml.


@command(ThemesOptions)
def compare_themes(options: ThemesOptions, result: Result, findings: Findings) -> None:
    """List the themes, in `data["themes"]`. With a deck, show its cards in each on one page."""
    result.data["themes"] = [{"name": n, "about": a} for n, a in DESCRIPTIONS.items()]
    result.summary = [f"{name:<9} {about}" for name, about in DESCRIPTIONS.items()]
    if options.deck is None:
        result.summary.append("To see your own cards in each: cardgen themes FILE")
        return
    game = load_game(options.deck, findings, options.reading)
    parts = [part for part in game.parts if part.kind.has_cards]
    if not parts:
        raise InputError("usage", "These themes are for cards, and this has none.")
    pages = [_sampler(part, findings) for part in parts]
    findings.stop_if_failed()
    with publishing(Path(options.out) / game.name, findings, game.path) as output:
        write_pdf(output.stage(f"{game.name}-themes.pdf"), pages, game.title)
    result.files = output.files
    result.summary.append("Choose one with --theme NAME, or 'theme: NAME' in a deck file.")


def _sampler(deck: Deck, findings: Findings) -> Page:
    places = _sample_places(deck.cards)
    rows = [
        {"name": name, "about": about, "faces": _faces(deck, name, places, findings)}
        for name, about in DESCRIPTIONS.items()
    ]
    height = _CARD_WIDTH * deck.size.height / deck.size.width
    across = max(len(row["faces"]) for row in rows)
    size = Size(
        "sampler",
        2 * _MARGIN + max(across, _SAMPLES) * (_CARD_WIDTH + _GAP) - _GAP,
        2 * _MARGIN + len(rows) * (height + _HEADING),
        bleed_across=0,
        bleed_down=0,
        shape="page",
    )
    record = Card(deck.title, {"themes": rows, "card_height": height})
    sampler = deck_of("themes", deck.title, [record], size, "theme-sampler", deck.folders, findings)
    return lay_out(sampler, findings)[0].front.page()._replace(trim=None)


def _sample_places(cards: Sequence[Card]) -> list[int]:
    """From the briefest card to the wordiest, so that each theme is seen at both ends."""
    lengths = [sum(len(as_text(value)) for value in card.fields.values()) for card in cards]
    by_length = sorted(range(len(cards)), key=lengths.__getitem__)
    steps = (step * (len(cards) - 1) // (_SAMPLES - 1) for step in range(_SAMPLES))
    return sorted({by_length[step] for step in steps})


def _faces(deck: Deck, theme: str, places: Sequence[int], findings: Findings) -> list[Face]:
    """Some fronts, a back, and a front in low ink."""
    own = Findings()
    themed = in_theme(deck, theme, own)
    cards = [themed.cards[place] for place in places]
    designs = [design for design in lay_out(themed, own, cards=cards) if design.page == 1]
    faces = [*(design.front for design in designs), designs[0].back]
    faces.append(lay_out(themed, own, "low", cards[:1])[0].front)
    # Each theme reads the same columns, and would say the same things of them.
    said = {replace(finding, line=None) for finding in findings}
    new = [finding for finding in own if replace(finding, line=None) not in said]
    findings.extend(finding for finding in new if finding.level != "note" or theme == PLAIN)
    return [face for face in faces if face]
