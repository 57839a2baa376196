"""A deck's Plan, from its `balance:` block and the user's switches."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.balance.block import NO_SWITCHES, Block, Switches, block_of
from cardgen.balance.switches import validated
from cardgen.balance.treks.parties import (
    LEVELS,
    USUAL_SIZE,
    is_shipped,
    read_party_file,
    shipped_party,
)
from cardgen.balance.treks.plan import Plan
from cardgen.balance.treks.solver import solver_of
from cardgen.basics.findings import NOWHERE, Findings, InputError, Place, Stop, suggest
from cardgen.deck.model import Deck
from cardgen.sources.card import identifier
from cardgen.sources.validate import Schema, validate
from cardgen.sources.yaml_file import Document


def plan_of(deck: Deck, findings: Findings, switches: Switches = NO_SWITCHES) -> Plan:
    solver, block = solver_of(deck), block_of(deck, findings)
    if block.deck:
        message = "This deck is played itself, so it cannot take the odds of another 'deck'."
        raise InputError("bad-value", message, deck.document.place("balance", "deck"))
    given = {"players": switches.players, "goal": switches.goal}
    validated(Block, {key: value for key, value in given.items() if value is not None})
    if not solver.HAS_GOAL and (block.goal or switches.goal):
        message = "These rules have no goal to set, so 'goal' is not used."
        findings.note("no-goal", message, deck.document.place("balance", "goal"))

    file = _party_file(deck, switches.party or block.party, typed_in_deck=not switches.party)
    roster = roster_of(file, deck, findings)
    if is_shipped(file):
        players = block.players or USUAL_SIZE
    else:
        players = len(roster) if switches.party else block.players or len(roster)
    # A declared goal is meant for the declared number of players.
    declared = block.players or (USUAL_SIZE if block.party.lower() in LEVELS else players)
    plan = Plan(
        party_file=file,
        roster=roster,
        players=declared,
        goal=block.goal or declared,
        settings=_settings(deck, block, switches, findings),
        seed=switches.seed,
    ).resized(switches.players or players)
    if plan.players > len(roster):
        message = f"The party lists {len(roster)} of {plan.players} players, so some play twice."
        findings.note("short-party", message, Place(str(file)))
    return replace(plan, goal=switches.goal or plan.goal)


def roster_of(file: Path, deck: Deck, findings: Findings) -> Sequence[Any]:
    own = Findings()
    try:
        document = read_party_file(file, deck.options.encoding, own)
        roster = solver_of(deck).read_party(document, deck, own)
    finally:
        findings.extend(own)
    own.stop_if_failed()
    return roster


def _party_file(deck: Deck, name: str | Path, typed_in_deck: bool) -> Path:
    level = str(name).strip().lower()
    if not typed_in_deck and Path(name).is_file():
        return Path(name)
    if level in LEVELS:
        return shipped_party(str(deck.spec.rules), level)
    place = deck.document.place("balance", "party") if typed_in_deck else NOWHERE
    if typed_in_deck and Path(name).suffix:
        try:
            return deck.folders.find(str(name))
        except InputError as error:
            raise InputError(error.code, error.message, place) from None
    message = f"There is no party or file '{name}'.{suggest(str(name), LEVELS)}"
    raise InputError("missing-file", message, place)


def _settings(deck: Deck, block: Block, switches: Switches, findings: Findings) -> Schema:
    model = solver_of(deck).Settings
    if not validate(model, Document(block.set, deck.document.place("balance", "set")), findings):
        raise Stop
    changed = {identifier(key): str(value).strip() for key, value in switches.settings.items()}
    return validated(model, block.set | changed, "--set")
