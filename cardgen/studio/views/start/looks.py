"""The open deck's title, size and theme, and its own cards in each theme."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.basics.findings import Findings, InputError, Key, Stop
from cardgen.basics.units import INCH, MM
from cardgen.deck.game_file import load_game
from cardgen.deck.includes import with_vars
from cardgen.deck.model import Deck, Game
from cardgen.pipeline.faces import designs_of
from cardgen.pipeline.looks import in_theme, names_a_layout, paints, theme_of
from cardgen.sizes.size import Size
from cardgen.sizes.table import named_sizes
from cardgen.studio.routes import Call, Json, Routes, saved
from cardgen.studio.turns import Urgency
from cardgen.studio.views.start.offers import offered
from cardgen.studio.workspace import Workspace
from cardgen.themes.catalogue import THEMES

routes = Routes()

# What a theme takes the place of. A deck's own icons, keywords and values suit any design.
_DESIGN_KEYS = ("layout", "back", "box", "layouts", "styles", "changes", "low_ink", "include")


def loaded_part(call: Call, part: str | None) -> Deck:
    """As its files give it, with no theme. Every theme's picture is made from this one reading."""
    workspace = call.workspace
    if not workspace.path:
        raise InputError("usage", "No deck is open.")
    game = _loaded(workspace, workspace.path, workspace.saves, workspace.snapshot.reading)
    if not (deck := next((each for each in game.parts if each.part == (part or None)), None)):
        raise Stop
    return deck


@lru_cache(maxsize=1)
def _loaded(workspace: Workspace, path: Path, *_when: int) -> Game:
    return load_game(path, Findings(), workspace.reading)


@routes.get("/api/start/look")
def look(call: Call) -> Json:
    from cardgen.pipeline.pulling import links_of

    workspace, part = call.workspace, call.query.get("part")
    deck, links = loaded_part(call, part), []
    with suppress(InputError, Stop):
        links = links_of(workspace.path or Path(), workspace.reading, Findings())
    is_own = names_a_layout(deck)
    typed = workspace.reading.size or deck.document.data.get("size", "")
    theme = THEMES["plain"]
    with suppress(InputError):  # A misspelt one is among the findings, and can be replaced here.
        theme = theme_of(deck)
    return {
        "theme": None if is_own else theme.name,
        "takesThemes": not is_own or _may_be_replaced(deck),
        "paints": paints(deck, theme),
        "size": typed if isinstance(typed, str) else ", ".join(map(str, typed)),
        "isLandscape": deck.size.width > deck.size.height,
        "sizes": [_size(name, size) for name, size in named_sizes().items() if _holds_cards(size)],
        "themes": [{"name": each.name, "about": each.about} for each in THEMES.values()],
        "links": [{"file": link.file.name, "address": link.address} for link in links],
    }


def _may_be_replaced(deck: Deck) -> bool:
    """Its design must be all in its own keys, and its cards no game's rules' concern."""
    of_game = deck.game.data.keys() & {"include", "layouts"} if deck.game else ()
    return deck.kind.has_cards and not deck.spec.rules and not of_game


def _holds_cards(size: Size) -> bool:
    return size.kind not in ("box", "booklet")


def _size(name: str, size: Size) -> Json:
    inches = f"{size.width / INCH:.3g} × {size.height / INCH:.3g} in"
    millimetres = f"{size.width / MM:.0f} × {size.height / MM:.0f} mm"
    return {"name": name, "kind": size.kind, "inches": inches, "millimetres": millimetres}


@routes.get("/api/start/theme", urgency=Urgency.THUMBNAIL)
def sample(call: Call) -> Json:
    """Two fronts and a back. There are none in a theme that cannot take these cards."""
    deck, theme = loaded_part(call, call.query.get("part")), THEMES.get(call.query.get("name", ""))
    if not theme:
        raise InputError("usage", "There is no such theme.")
    with (findings := Findings()).catching():
        bare = replace(deck, libraries=[]) if names_a_layout(deck) else deck
        themed = with_vars(in_theme(bare, theme, findings))
        chosen = _unlike_cards(themed)
        designs = [d for d in designs_of(themed, findings, "full", chosen) if d.page == 1]
        faces = [design.front for design in designs] + [design.back for design in designs[:1]]
        return {"faces": offered(call.workspace, filter(None, faces))}
    return {"faces": []}


def _unlike_cards(deck: Deck) -> list[int]:
    """A fairly wordy one, and then a briefer one, of another type if there is any."""
    from cardgen.pipeline.theme_sampler import sample_places

    places, column = sample_places(deck.cards), deck.roles.get("type", "")
    first = places[min(2, len(places) - 1)]
    others = [n for n in (*places[1:2], *places, *range(len(deck.cards))) if n != first]
    others.sort(key=lambda n: deck.cards[n].get(column) == deck.cards[first].get(column))
    return [first, *others[:1]]


@routes.post("/api/start/theme")
def choose_theme(call: Call) -> Json:
    """A design of the deck's own gives way to it only if the user has agreed that it `replaces`."""
    part, name = call.json.get("part") or None, call.json.get("name")
    deck = loaded_part(call, part)
    if name not in THEMES:
        raise InputError("usage", "There is no such theme.")
    keys: dict[tuple[Key, ...], Any] = {("theme",): name}
    if names_a_layout(deck):
        if not (call.json.get("replaces") and _may_be_replaced(deck)):
            raise InputError("unused-theme", "This deck has a design of its own.")
        keys |= {(key,): None for key in _DESIGN_KEYS}
    return saved(call.workspace, call.workspace.set_keys(part, "Choose a theme", keys))
