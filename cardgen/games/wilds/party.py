"""The errants who cross the Wilds, and the settings of how the task is run."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from cardgen.balance.values import Modifier, tidied, whole
from cardgen.games.wilds.dice import DICE
from cardgen.sources.validate import Schema


class Settings(Schema):
    """What `--set` changes."""

    task_modifier: Modifier = -2
    stop_early: bool = True


def _sides(value: Any) -> int:
    typed = tidied(value).lower().replace(" ", "").removeprefix("1d").removeprefix("d")
    if typed not in map(str, DICE):
        raise ValueError(f"'{tidied(value)[:60]}' is not one of d4, d6, d8, d10 and d12.")
    return int(typed)


Die = Annotated[int, BeforeValidator(_sides)]


class Errant(Schema):
    """Traits are the sides of their dice."""

    name: Annotated[str, BeforeValidator(tidied)] = Field(min_length=1, max_length=60)
    agility: Die
    smarts: Die
    spirit: Die
    strength: Die = 6
    vigor: Die
    survival: Die
    woodsman: bool = False
    bennies: Annotated[int, BeforeValidator(whole(0, 20))] = 0

    def die(self, trait: str) -> int:
        return int(getattr(self, trait.lower()))
