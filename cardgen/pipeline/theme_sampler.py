"""The page that shows a deck's own cards in each theme."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.basics.findings import Findings
from cardgen.basics.values import as_text
from cardgen.deck.load import deck_of
from cardgen.deck.model import Deck
from cardgen.drawing import Page
from cardgen.layout.composer import lay_out
from cardgen.layout.face import Face
from cardgen.pipeline.looks import in_theme
from cardgen.sizes.size import Size
from cardgen.sources.card import Card
from cardgen.themes.catalogue import PLAIN, THEMES, CardTheme

_SAMPLES = 4
_CARD_WIDTH, _GAP, _MARGIN, _HEADING = 180, 12, 30, 46  # Points, as in theme-sampler.yaml.


def sampler_page(deck: Deck, findings: Findings) -> Page:
    places = sample_places(deck.cards)
    rows = [
        {"name": theme.name, "about": theme.about, "faces": _faces(deck, theme, places, findings)}
        for theme in THEMES.values()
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


def sample_places(cards: Sequence[Card]) -> list[int]:
    """From the briefest card to the wordiest, so that each theme is seen at both ends."""
    lengths = [sum(len(as_text(value)) for value in card.fields.values()) for card in cards]
    by_length = sorted(range(len(cards)), key=lengths.__getitem__)
    steps = (step * (len(cards) - 1) // (_SAMPLES - 1) for step in range(_SAMPLES))
    return sorted({by_length[step] for step in steps})


def _faces(deck: Deck, theme: CardTheme, places: Sequence[int], findings: Findings) -> list[Face]:
    """Some fronts, a back, and a front in low ink."""
    own = Findings()
    themed = in_theme(replace(deck, libraries=[]), theme, own)
    cards = [themed.cards[place] for place in places]
    designs = [design for design in lay_out(themed, own, cards=cards) if design.page == 1]
    faces = [*(design.front for design in designs), designs[0].back]
    faces.append(lay_out(themed, own, "low", cards[:1])[0].front)
    # Each theme reads the same columns, and would say the same things of them.
    said = {replace(finding, line=None) for finding in findings}
    new = [finding for finding in own if replace(finding, line=None) not in said]
    # One for another kind of piece may suit these cards badly, which its pictures show.
    if not theme.sizes:
        findings.extend(finding for finding in new if finding.level != "note" or theme is PLAIN)
    return [face for face in faces if face]
