"""Party files: the shipped ones, and what every game's have in common."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, create_model

from cardgen.deck.schema import FORMAT, Format
from cardgen.deck.validate import Model, Schema, validate
from cardgen.deck.yaml_file import Document
from cardgen.findings import Findings, InputError, Stop
from cardgen.folders import DECKS
from cardgen.games.values import plain_keys

LEVELS = ("novice", "seasoned", "veteran")
SIZES = range(2, 7)
USUAL_LEVEL, USUAL_SIZE = "seasoned", 4
MOST_PLAYERS = 10


def shipped_party(rules: str, level: str) -> Path:
    return DECKS / "parties" / rules / f"{level}.yaml"


def is_shipped(file: Path) -> bool:
    return file.is_relative_to(DECKS / "parties")


def members_of(member: type[Model], document: Document, findings: Findings) -> list[Model]:
    entry: Any = Annotated[member, BeforeValidator(plain_keys)]
    schema = create_model(
        "PartyFile", __base__=Schema, format=(Format, FORMAT), party=(list[entry], ...)
    )
    if not (file := validate(schema, document, findings)):
        raise Stop
    members: list[Model] = dict(file)["party"]
    if not 1 <= len(members) <= MOST_PLAYERS:
        message = f"A party has 1 to {MOST_PLAYERS} players, not {len(members)}."
        raise InputError("limit" if members else "bad-value", message, document.place("party"))
    return members
