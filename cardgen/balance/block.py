"""The schema of a deck's `balance:` block, and the switches that overrule it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from cardgen.balance.options import SEED
from cardgen.balance.values import number, plain_keys, whole
from cardgen.basics import limits
from cardgen.basics.findings import Findings, Stop, suggest
from cardgen.deck.model import Deck
from cardgen.deck.rules import rules_of
from cardgen.sources.validate import Schema, validate
from cardgen.sources.yaml_file import Document, YamlMap

HIGHEST_GOAL, MOST_PLAYERS, USUAL_LEVEL = 50, 10, "seasoned"
KINDS = ("count", "share", "mean", "sum", "min", "max", "draw", "until", "roll")
_ONLY_WITH = {"need": "draw", "redraws": "draw", "at_least": "roll", "at_most": "roll"}

_AS_LIST = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
_Bound = Annotated[float | None, BeforeValidator(number)]
_Cards = Annotated[int | None, BeforeValidator(whole(1, limits.CARDS))]


class _Bounded(Schema):
    min: _Bound = None
    max: _Bound = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("Its lowest value is above its highest.")
        return self


class Need(_Bounded):
    """How many cards of a hand meet `where`, or their `sum`. With no bounds, at least one."""

    where: str = ""
    sum: str = ""


class Question(Schema):
    """An entry of `measures`."""

    count: str | None = None
    share: str | None = None
    mean: str | None = None
    sum: str | None = None
    min: str | None = None
    max: str | None = None
    draw: _Cards = None
    redraws: Annotated[int, BeforeValidator(whole(0, 100))] = 0
    need: Annotated[list[Need], _AS_LIST] = Field(default_factory=list)
    until: str | None = None
    roll: str | None = None
    at_least: str = ""
    at_most: str = ""
    where: str = ""
    say: str = ""

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @property
    def subject(self) -> str:
        """What follows its kind, such as the `cost` of `mean: cost`."""
        return str(getattr(self, self.kind))

    @model_validator(mode="after")
    def _is_one_question(self) -> Self:
        if len([kind for kind in KINDS if getattr(self, kind) is not None]) != 1:
            raise ValueError(f"A measure has exactly one of {', '.join(KINDS)}.")
        if not self.subject.strip() and self.kind != "count":
            raise ValueError(f"Its '{self.kind}' is empty.")
        for key, kind in _ONLY_WITH.items():
            if key in self.model_fields_set and self.kind != kind:
                raise ValueError(f"'{key}' goes only with '{kind}'.")
        if self.kind == "draw" and not self.need:
            raise ValueError("'draw' should have a 'need', which says what the hand must hold.")
        if self.kind == "roll" and not (self.at_least or self.at_most):
            raise ValueError("'roll' should have 'at_least' or 'at_most', to compare it with.")
        return self


class Value(Schema):
    """The columns that a fair cost is fitted to. Each is guessed unless given."""

    cost: str | None = None
    power: Annotated[list[str] | None, _AS_LIST] = None
    text: Annotated[list[str] | None, _AS_LIST] = None
    type: str | None = None


class Allowance(_Bounded):
    """An entry of `tune`: a column that the tuner may change, on which cards, and how far."""

    change: str
    where: str = ""
    within: _Bound = None
    step: _Bound = None

    @model_validator(mode="after")
    def _moves(self) -> Self:
        if any(value is not None and value <= 0 for value in (self.within, self.step)):
            raise ValueError("'within' and 'step' should be more than 0.")
        return self


class Block(Schema):
    """A deck's `balance:`. The last five keys are for a deck whose `rules` can be played."""

    by: str = ""
    measures: dict[str, Question] = Field(default_factory=dict)
    from_model: Annotated[list[str], _AS_LIST] = Field(default_factory=list)
    runs: Annotated[int | None, BeforeValidator(whole(100, 10_000_000))] = None
    value: Value = Field(default_factory=Value)
    hand: _Cards = None
    per_turn: _Cards = None
    targets: dict[str, Any] = Field(default_factory=dict)
    tune: Annotated[list[Allowance], _AS_LIST] = Field(default_factory=list)
    party: str = USUAL_LEVEL
    players: Annotated[int | None, BeforeValidator(whole(1, MOST_PLAYERS))] = None
    goal: Annotated[int | None, BeforeValidator(whole(1, HIGHEST_GOAL))] = None
    set: Annotated[dict[str, Any], BeforeValidator(plain_keys)] = Field(default_factory=dict)
    deck: str = ""


@dataclass(frozen=True)
class Switches:
    """The user's changes to the block, as typed."""

    party: str | Path | None = None
    players: int | None = None
    goal: int | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    targets: Mapping[str, Any] = field(default_factory=dict)
    seed: int = SEED
    by: str | None = None
    value: Mapping[str, Any] = field(default_factory=dict)
    hand: int | None = None
    per_turn: int | None = None
    model: str | Path | None = None
    runs: int | None = None
    changes: Sequence[str] = ()


NO_SWITCHES = Switches()


def block_of(deck: Deck, findings: Findings) -> Block:
    if deck.spec.balance is None:
        return Block()
    typed = deck.document.data["balance"]
    known = YamlMap(typed)
    known.places = getattr(typed, "places", {})
    # A stored deck with no rules may hold any keys here, and must still print.
    strays = [] if rules_of(deck).solver else [k for k in typed if k not in Block.model_fields]
    for key in strays:
        message = f"Unknown key '{key}', which does nothing.{suggest(key, Block.model_fields)}"
        findings.warning("unknown-key", message, deck.document.place("balance", key))
        del known[key]
    if not (block := validate(Block, Document(known, deck.document.place("balance")), findings)):
        raise Stop
    return block
