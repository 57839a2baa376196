"""Chooses the layouts of a deck that names none. The work is imported only for such a deck."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cardgen.basics.findings import NOWHERE, Findings, InputError, suggest
from cardgen.deck.includes import load_layouts
from cardgen.deck.model import Deck
from cardgen.documents.names import THEMES as DOCUMENT_THEMES
from cardgen.sizes.table import Size
from cardgen.sources.yaml_file import Document, parse_yaml
from cardgen.themes.catalogue import PLAIN, THEMES, Theme

if TYPE_CHECKING:
    from cardgen.themes.roles import Roles

_ART_CHOICES = ("auto", "none")


def with_layouts(deck: Deck, findings: Findings) -> Deck:
    """The deck with its theme's layouts, or the automatic one, and with any scenes it asks for."""
    theme = _theme_of(deck)
    if _names_a_layout(deck):
        if theme and not deck.part:
            message = f"This deck has its own layout, so the theme '{theme.name}' is not used."
            findings.warning("unused-theme", message, deck.document.place("layout"))
        return _painted(deck, None)
    if (own := deck.document.data.get("layouts")) and not theme:
        message = f"Say which layout is the front, as in 'layout: {next(iter(own))}'."
        raise InputError("missing-key", message, deck.document.place("layouts"))
    return _with_guessed_layout(deck, theme, findings)


def in_theme(deck: Deck, name: str, findings: Findings) -> Deck:
    """The deck's cards in that theme, whatever layouts it has of its own."""
    return _with_guessed_layout(replace(deck, libraries=[]), THEMES.get(name), findings)


def _with_guessed_layout(deck: Deck, theme: Theme | None, findings: Findings) -> Deck:
    deck, _, text = _guessed_layout(deck, theme, deck.title, findings)
    libraries = load_layouts(parse_yaml(text, "(automatic layout)"), deck.folders, findings)
    return replace(deck, libraries=[*libraries, *deck.libraries])


def starting_layout(deck: Deck, title: str, findings: Findings) -> tuple[Deck, "Roles", str]:
    """For `cardgen new`: the deck, its columns' roles, and the rest of its deck file."""
    theme = _theme_of(deck)
    guessed, roles, text = _guessed_layout(deck, theme, title, findings)
    if _paints(deck, theme):
        text = f"art: auto  # Paints a scene for each card that has no picture.\n{text}"
    return guessed, roles, text


def box_layouts(box: Deck, findings: Findings) -> list[Document]:
    """What a game's theme lays over the stock design of its box. Nothing if it has no theme."""
    if not (theme := _theme_of(box)):
        return []
    from cardgen.themes.layouts import theme_box_layouts

    front = box.size.areas.get("front", box.size.trim)
    text = theme_box_layouts(theme, Size("front", front.width, front.height), box.title)
    return load_layouts(parse_yaml(text, "(automatic layout)"), box.folders, findings)


def _guessed_layout(
    deck: Deck, theme: Theme | None, title: str, findings: Findings
) -> tuple[Deck, "Roles", str]:
    from cardgen.themes.guessing import guess_roles

    deck, roles = guess_roles(_painted(deck, theme), findings)
    # Finished pictures of whole cards leave a theme nothing to draw.
    if theme and not roles.face:
        from cardgen.themes.layouts import theme_layouts

        return deck, roles, theme_layouts(theme, deck.cards, roles, deck.size, title)
    from cardgen.themes.plain import automatic_layouts

    return deck, roles, automatic_layouts(deck.cards, roles, deck.size, title)


def _theme_of(deck: Deck) -> Theme | None:
    typed = deck.options.theme or deck.spec.theme
    name = typed.strip().lower().replace(" ", "-")
    if name in ("", PLAIN, *THEMES) or (deck.part and name in DOCUMENT_THEMES):
        return THEMES.get(name)
    choices = [PLAIN, *THEMES]
    hint = suggest(name, choices)
    message = f"There is no theme '{typed}' for cards.{hint} 'cardgen themes FILE' shows them."
    if deck.options.theme:
        raise InputError("usage", message, NOWHERE)
    named_in = deck.game if deck.game and "theme" not in deck.document.data else deck.document
    raise InputError("bad-value", message, named_in.place("theme"))


def _paints(deck: Deck, theme: Theme | None) -> bool:
    choice = deck.options.art or deck.spec.art
    if choice and choice.lower() not in _ART_CHOICES:
        raise InputError(
            "usage", f"'{choice}' is no choice for --art.{suggest(choice, _ART_CHOICES)}"
        )
    return choice.lower() == "auto" if choice else bool(theme and theme.paints)


def _painted(deck: Deck, theme: Theme | None) -> Deck:
    if not _paints(deck, theme):
        return deck
    from cardgen.themes.scenes import with_scenes

    return with_scenes(deck)


def _names_a_layout(deck: Deck) -> bool:
    """Beside `theme:`, a deck's layouts change the theme's, and do not stand in for it."""
    if any("layout" in library.data for library in deck.libraries):
        return True
    if deck.spec.theme.lower() in THEMES:
        return False
    own = deck.document.data.get("layouts", {})
    of_game = deck.game.data.get("layouts", {}) if deck.game else {}
    return "card" in own or "card" in of_game or len(own) == 1
