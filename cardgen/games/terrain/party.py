"""The players of a terrain trek: their 2d20 tests, their file, and how they play."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import BeforeValidator, Field

from cardgen.balance.values import Share, listed, one_of, tidied, whole
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.terrain.cards import SKILLS, skills_of
from cardgen.games.treks.planning import members_of
from cardgen.games.treks.rules import is_shipped
from cardgen.sources.validate import Schema
from cardgen.sources.yaml_file import Document

SIDES, FREE_DICE, MOST_BOUGHT = 20, 2, 3
COMBAT_DIE = (1, 2, 0, 0, 1, 1)
MEAN_DAMAGE = sum(COMBAT_DIE) / len(COMBAT_DIE)


class Rating(NamedTuple):
    """How good a player is at one skill."""

    target: int
    focus: int = 0
    trained: bool = True

    @property
    def complication(self) -> int:
        """The lowest face that is one."""
        return SIDES if self.trained else SIDES - 1

    def score(self, face: int) -> int:
        return (face <= self.target) + (face <= self.focus)


@cache
def _ways(rating: Rating, dice: int) -> list[int]:
    """The number of rolls that give each score."""
    scores = np.bincount([rating.score(face) for face in range(1, SIDES + 1)])
    return [int(ways) for ways in np.convolve(scores, _ways(rating, dice - 1))] if dice else [1]


@cache
def chance(rating: Rating, difficulty: int, dice: int = FREE_DICE) -> float:
    """One division of whole numbers, so equal chances compare as equal."""
    return float(sum(_ways(rating, dice)[difficulty:]) / SIDES**dice)


class TerrainSettings(Schema):
    """What `--set` changes."""

    extra_dice: Annotated[int, BeforeValidator(whole(0, MOST_BOUGHT))] = 2
    aim: Share = 0.65
    skip_below: Share = 0.5
    doom_worth: float | None = Field(None, ge=0, allow_inf_nan=False)


@dataclass(frozen=True)
class Player:
    name: str
    untrained: int
    skills: tuple[tuple[str, Rating], ...]
    improvise: tuple[str, ...]

    def rating(self, skill: str) -> Rating:
        return dict(self.skills).get(skill) or Rating(self.untrained, trained=False)


def _rating(value: Any) -> Rating:
    found = re.fullmatch(r"(\d\d?) ?/ ?(\d\d?)", tidied(value))
    if not found or not int(found[2]) <= int(found[1]) <= SIDES:
        raise ValueError(
            f"'{tidied(value)[:60]}' is not a TN up to {SIDES} and a Focus no higher, as in 12/2."
        )
    return Rating(int(found[1]), int(found[2]))


class _Member(Schema):
    name: Annotated[str, BeforeValidator(tidied)] = Field(min_length=1, max_length=60)
    untrained: Annotated[int, BeforeValidator(whole(0, SIDES))]
    skills: Annotated[
        dict[str, Annotated[Any, BeforeValidator(_rating)]], BeforeValidator(lambda v: v or {})
    ] = Field(default_factory=dict)
    improvise: Annotated[tuple[str, ...] | None, BeforeValidator(listed(tidied))] = None


def read_party(document: Document, deck: Deck, findings: Findings) -> list[Player]:
    # A shipped party keeps its skills in a deck that declares another list.
    shipped = SKILLS if is_shipped(Path(document.start.file or "")) else ()
    read_skill = one_of("skill", (*shipped, *skills_of(deck)))

    def known(skill: str, *at: str | int) -> str:
        try:
            return read_skill(skill)
        except ValueError as error:
            findings.error("unknown-skill", str(error), document.place("party", *at))
            return skill

    players = []
    for index, member in enumerate(members_of(_Member, document, findings)):
        rated = {known(name, index, "skills", name): r for name, r in member.skills.items()}
        if len(rated) < len(member.skills):
            message = f"{member.name} has a skill twice, in different spellings."
            findings.error("duplicate-key", message, document.place("party", index, "skills"))
        argued = [known(name, index, "improvise") for name in member.improvise or ()]
        improvise = tuple(rated if member.improvise is None else argued)
        players.append(Player(member.name, member.untrained, tuple(rated.items()), improvise))
    return players
