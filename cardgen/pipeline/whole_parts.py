"""The parts that are laid out whole and may show the others: documents, and boxes."""

import json
import re
from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import replace

from cardgen.basics.findings import Findings, InputError
from cardgen.deck.includes import load_layouts
from cardgen.deck.model import Deck
from cardgen.drawing import WHITE, Color, Shape
from cardgen.export.proofs.shop import picture_area, sample_fronts
from cardgen.layout.composer import Composer, lay_out
from cardgen.layout.edition import Edition
from cardgen.layout.face import Face
from cardgen.pipeline.looks import box_layouts
from cardgen.sizes.boxes import box_for, tuck_boxes
from cardgen.sizes.counting import contents
from cardgen.sizes.size import Size
from cardgen.sources.front_matter import split_markdown
from cardgen.sources.yaml_file import Document, parse_yaml

_SAMPLES = 3
_SLATE = Color.parse("#2b3a4a")
_LIST_OF_PARTS = re.compile(r"^[ \t>]*\\parts[ \t]*$", re.MULTILINE | re.IGNORECASE)


def with_tuck_box(edition: Edition, own_size: Size, findings: Findings) -> Edition:
    """Adds the smallest box that holds it. `own_size` is the deck's before a target changed it."""
    deck = edition.deck
    if not any("box" in library.data for library in deck.libraries):
        return edition
    place = deck.document.place("box")
    if box_size := box_for(deck.size, edition.copies):
        problems = Findings()
        box = Composer(with_box_facts(deck, [edition]), problems, edition.ink).box(box_size)
        errors = [found.message for found in problems if found.level == "error"]
        # A layout may be drawn for the poker box alone, and must not stop the cards.
        if errors and deck.size.identity != "PokerDeck":
            message = f"There is no tuck box, as its layout fails on a {box_size.name}. {errors[0]}"
            findings.warning("no-box", message, place)
            return edition
        findings.extend(problems)
        return replace(edition, box=box)
    if deck.document.data.get("box", "none") != "none" and not box_for(own_size, edition.copies):
        if boxes := tuck_boxes(own_size):
            reason = f"the largest for {own_size.name} cards holds {boxes[-1].holds}"
        else:
            reason = "they are for poker, bridge, tarot, jumbo and square cards"
        findings.note("no-box", f"There is no tuck box: {reason}.", place)
    return edition


def box_edition(deck: Deck, findings: Findings, ink: str, others: Sequence[Edition]) -> Edition:
    """A part whose size is a box's. `others` are the game's other parts."""
    inside = [part for part in others if part.deck.kind.is_packed and part.deck.is_ordered]
    deck = with_box_facts(_with_stock_layouts(deck, inside, findings), inside)
    return Edition(deck, lay_out(deck, findings, ink), ink=ink)


def with_box_facts(deck: Deck, parts: Sequence[Edition]) -> Deck:
    """With the facts that tell a box's layout what it holds."""
    printed = contents(((part.deck.size, part.copies) for part in parts), deck.translate)
    stock = [] if deck.kind.has_cards else map(str, deck.stock)  # A deck's own box has no room.
    facts = {"contents": " · ".join(filter(None, [printed, *stock])), "samples": _samples(parts)}
    return replace(deck, computed={**facts, **deck.computed})


def _samples(parts: Sequence[Edition]) -> list[Face]:
    """Illustrated cards from different decks, for choice."""
    decks = [part for part in parts if part.deck.size.kind == "cards" and part.designs]
    illustrated = [part for part in decks if any(map(picture_area, sample_fronts([part], 1)))]
    shown = illustrated or decks or [part for part in parts if part.designs]
    return sample_fronts(shown, _SAMPLES)


def _with_stock_layouts(deck: Deck, parts: Sequence[Edition], findings: Findings) -> Deck:
    """The shipped design, or its theme's, lies under the part's own files."""
    own = deck.document.data
    *earlier, document = deck.libraries
    themed = box_layouts(deck, findings)
    stock = themed or load_layouts("tuck-box", deck.folders, findings)
    included = {library.start.file for library in earlier}
    defaults = [library for library in stock if library.start.file not in included]
    if defaults and not themed:
        defaults.append(_colours_of(parts))
    named = [name for name in own.get("layouts", ()) if not name.startswith("box-")]
    choice = {"back": "box-base" if deck.size.is_two_piece else "none"}
    # A `layout` that the game passes on is meant for its cards.
    if "include" not in own or not any("layout" in library.data for library in earlier):
        stock_front = "box-lid" if deck.size.is_two_piece else "tuck-box"
        choice["layout"] = named[0] if len(named) == 1 else stock_front
    chosen = parse_yaml(json.dumps(choice), "(box)")
    return replace(deck, libraries=[*defaults, *earlier, chosen, document])


def _colours_of(parts: Sequence[Edition]) -> Document:
    """With no scene to take them from, a box has the colours of its cards."""
    hue, saturation = _hue_of(_samples(parts))
    ground, tint = (Color(*hls_to_rgb(hue, light, saturation)).hex for light in (0.16, 0.78))
    scene = "box_art and ('.' not in box_art | string or '=' in box_art | string)"  # Not a file.
    text = f"""
vars:
  box_art: ""
  box_ground: "{{{{ palette(box_art, 'forest').shade if {scene} else '{ground}' }}}}"
  box_tint: "{{{{ palette(box_art, 'forest').haze if {scene} else '{tint}' }}}}"
"""
    return parse_yaml(text, "(box)")


def _hue_of(faces: Sequence[Face]) -> tuple[float, float]:
    """The hue and saturation of the most colourful of their large plain shapes."""
    strength: dict[Color, float] = {}
    for box in (box for face in faces for box in face.boxes if box.kind == "shape"):
        if isinstance(box.node, Shape) and isinstance(fill := box.node.fill, Color):
            chroma = max(fill[:3]) - min(fill[:3])
            if fill.alpha == 1 and fill.contrast(WHITE) > 2:
                area = box.rect.width * box.rect.height
                strength[fill] = strength.get(fill, 0) + area * chroma
    hue, _, saturation = rgb_to_hls(*max(strength, key=strength.__getitem__, default=_SLATE)[:3])
    return hue, min(saturation, 0.5)


def document_edition(
    deck: Deck, findings: Findings, ink: str, others: Sequence[Edition]
) -> Edition:
    """The work is imported only for a deck that has one. `others` are laid out already."""
    from cardgen.documents.book import set_document

    return set_document(deck, findings, ink, others)


def lists_parts(deck: Deck) -> bool:
    """Such a document is laid out after the others, so that its list has them."""
    if not deck.spec.document:
        return False
    try:
        text = split_markdown(deck.folders.find(deck.spec.document), deck.options.encoding)[1]
    except InputError:
        return False  # Laying it out will report that.
    return bool(_LIST_OF_PARTS.search(text))
