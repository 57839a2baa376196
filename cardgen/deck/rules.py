"""The one registry of games' rules. The engine reaches a game through it alone.

`cardgen.games` fills it on every start, so it imports nothing that is slow to load.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.basics.findings import Findings, InputError, suggest

if TYPE_CHECKING:
    from cardgen.basics.output import Output
    from cardgen.deck.model import Deck


def unchanged(deck: Deck, findings: Findings) -> Deck:
    return deck


def _nothing_to_check(*_: object) -> None:
    return None


class Samples(NamedTuple):
    """What a full `cardgen build` writes for a game, besides its decks."""

    folder: str
    write: Callable[[Output, Findings, str, str], None]
    """Is also given the paper and the ink."""


class Comparison(NamedTuple):
    """What a game's own comparison adds to the result of `cardgen balance`."""

    data: dict[str, Any]
    summary: list[str]
    files: list[Path]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What `rules: NAME` brings to a deck. A game that can be played has `PlayedRules`."""

    layouts: Path | None = None
    """A layout file, included before the deck's own."""
    prepare: Callable[[Deck, Findings], Deck] = unchanged
    """Gives the cards' fields their types, and reports those that are missing or wrong."""
    check: Callable[[Deck, Findings], None] = _nothing_to_check
    """Reports what is wrong with the prepared deck as a whole, its balance targets too."""
    for_layouts: Callable[[Deck, Findings], Deck] = unchanged
    """Adds what only the layouts need, such as odds from the solver."""
    check_backs: Callable[[Deck, Sequence[Hashable], Findings], None] = _nothing_to_check
    """Is given what identifies the picture on the back of each card."""
    compare: Callable[[Deck, Findings, Path], Comparison] | None = None
    """For a game whose decks are not played. It is given the folder for results."""
    samples: Samples | None = None


_registered: dict[str, Callable[[], Rules]] = {}
_NO_RULES = Rules()


def register(name: str, load: Callable[[], Rules]) -> None:
    _registered[name] = load


def rule_names() -> list[str]:
    return sorted(_registered)


def rules_named(name: str) -> Rules:
    if name not in _registered:
        hint = suggest(name, rule_names())
        raise InputError("bad-value", f"There are no rules called '{name}'.{hint}")
    return _registered[name]()


def rules_of(deck: Deck) -> Rules:
    """For a deck that names none, rules that ask and change nothing."""
    return rules_named(deck.spec.rules) if deck.spec.rules else _NO_RULES
