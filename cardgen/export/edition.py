"""What every exporter is given."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.deck.model import Deck
from cardgen.layout.face import Design, Face


@dataclass(frozen=True)
class Edition:
    """A deck laid out in one ink, with its tuck box if it has one."""

    deck: Deck
    designs: Sequence[Design]
    box: Face | None = None
    ink: str = "full"

    @property
    def copies(self) -> int:
        return sum(design.count for design in self.designs)

    def named(self, stem: str) -> str:
        """`stem` marked with the ink, so that the two editions do not replace each other."""
        return stem if self.ink == "full" else f"{stem}-low-ink"
