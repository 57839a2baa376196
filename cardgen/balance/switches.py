"""Checks what was typed on the command line by the schema of the same thing in a deck file."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.balance.block import Block, Switches
from cardgen.basics.findings import NOWHERE, Findings, InputError
from cardgen.sources.validate import Model, validate
from cardgen.sources.yaml_file import Document

_NUMBER = r"[+\-−]?\d+(?:\.\d+)?"
_RANGE = re.compile(rf"(?P<min>{_NUMBER})? *(?:(?P<to>\.\.|[-–]|\+$) *(?P<max>{_NUMBER})?)?")


def validated(model: type[Model], values: Mapping[str, Any], switch: str = "") -> Model:
    """With no `switch`, each key is a switch of its own."""
    problems = Findings()
    if valid := validate(model, Document(dict(values), NOWHERE), problems):
        return valid
    message = next(iter(problems)).message
    if switch:
        raise InputError("usage", f"{switch}: {message}")
    named = re.sub(r"^'(\w+)'", lambda key: f"--{key[1].replace('_', '-')}", message)
    raise InputError("usage", named)


def overruled(block: Block, switches: Switches) -> Block:
    """The party, its settings and the targets are left to those who know the game."""
    keys = ("by", "hand", "per_turn", "runs")
    given = {key: value for key in keys if (value := getattr(switches, key)) is not None}
    checked = validated(Block, given)
    changes = {key: getattr(checked, key) for key in given}
    return block.model_copy(update=changes)


def bounds_in(text: str) -> dict[str, str] | None:
    """The `min` and `max` of '2..4', '2..', '..4' or '2'; None for anything else."""
    found = _RANGE.fullmatch(text.strip())
    if not found or not (found["min"] or found["max"]):
        return None
    bounds = {"min": found["min"], "max": found["max"] if found["to"] else found["min"]}
    return {key: bound.lstrip("+") for key, bound in bounds.items() if bound}
