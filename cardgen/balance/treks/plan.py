"""Who plays a deck, and how."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from cardgen.balance.options import SEED
from cardgen.balance.treks.parties import is_shipped


@dataclass(frozen=True)
class Plan:
    """`roster` is everyone in the party's file, of whom the first `players` play."""

    party_file: Path
    roster: Sequence[Any]
    players: int
    goal: int
    settings: Any
    seed: int = SEED

    @property
    def party_name(self) -> str:
        return self.party_file.stem

    @property
    def party_is_shipped(self) -> bool:
        return is_shipped(self.party_file)

    @property
    def party(self) -> tuple[Any, ...]:
        """A roster that is too short starts again from the top."""
        return tuple(islice(cycle(self.roster), self.players))

    def resized(self, players: int) -> "Plan":
        """The goal keeps its proportion to the party."""
        goal = max(1, int(self.goal * players / self.players + 0.5))
        return replace(self, players=players, goal=goal)
