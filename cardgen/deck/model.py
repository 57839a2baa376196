"""A loaded deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.deck.card import Card
from cardgen.deck.yaml_file import Document
from cardgen.export.sizes import Size
from cardgen.folders import Folders

if TYPE_CHECKING:
    from cardgen.deck.schema import DeckFile


@dataclass(frozen=True)
class Deck:
    """`name` names the output folder. `cards` leaves out those with no copies.

    `spec` is the validated deck file, and `document` the same with its lines. `libraries` are
    the layout files that it includes, then `document` itself: a later one overrides an earlier.
    `computed` is what its game's rules worked out for the layouts, as `cardgen.NAME`.
    """

    name: str
    title: str
    path: Path
    size: Size
    cards: Sequence[Card]
    spec: "DeckFile"
    document: Document
    libraries: Sequence[Document]
    folders: Folders
    fonts: Sequence[str] = ()
    computed: Mapping[str, Any] = field(default_factory=dict)

    @property
    def copies(self) -> int:
        return sum(card.count for card in self.cards)
