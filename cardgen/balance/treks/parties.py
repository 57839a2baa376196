"""Party files: the shipped ones, and what every game's have in common."""

from pathlib import Path
from types import GenericAlias
from typing import Any

from pydantic import create_model

from cardgen.balance.block import MOST_PLAYERS
from cardgen.basics.findings import Findings, InputError, Stop
from cardgen.basics.folders import DECKS
from cardgen.deck.schema import FORMAT, Format
from cardgen.sources.card import identifier
from cardgen.sources.validate import Model, Schema, validate
from cardgen.sources.yaml_file import Document, YamlMap, read_yaml

LEVELS = ("novice", "seasoned", "veteran")
SIZES = range(2, 7)
USUAL_SIZE = 4
_SPELLINGS = {"vigour": "vigor", "benny": "bennies"}


def shipped_party(rules: str, level: str) -> Path:
    return DECKS / "parties" / rules / f"{level}.yaml"


def is_shipped(file: Path) -> bool:
    return file.is_relative_to(DECKS / "parties")


def _with_plain_keys(value: Any) -> Any:
    """Keys in any case or spelling, each still at its place in the file."""
    if not isinstance(value, YamlMap):
        return value
    plain = YamlMap()
    plain.places = {}
    for typed, item in value.items():
        key, place = _SPELLINGS.get(identifier(typed), identifier(typed)), value.places[typed]
        if key in plain:
            raise InputError("duplicate-key", f"'{key}' is given twice.", place)
        plain[key], plain.places[key] = item, place
    return plain


def read_party_file(file: Path, encoding: str | None, findings: Findings) -> Document:
    document = read_yaml(file, encoding, findings)
    if not isinstance(data := _with_plain_keys(document.data), dict):
        message = "A party file is YAML: 'party:', then an entry such as '- name: Scout' for each."
        raise InputError("bad-value", message, document.start)
    if isinstance(members := data.get("party"), list):
        members[:] = map(_with_plain_keys, members)
    return Document(data, document.start)


def members_of(member: type[Model], document: Document, findings: Findings) -> list[Model]:
    entries: Any = GenericAlias(list, member)
    schema = create_model(
        "PartyFile", __base__=Schema, format=(Format, FORMAT), party=(entries, ...)
    )
    if not (file := validate(schema, document, findings)):
        raise Stop
    members: list[Model] = dict(file)["party"]
    if not 1 <= len(members) <= MOST_PLAYERS:
        message = f"A party has 1 to {MOST_PLAYERS} players, not {len(members)}."
        raise InputError("limit" if members else "bad-value", message, document.place("party"))
    return members
