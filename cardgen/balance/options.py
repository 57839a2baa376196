"""The options of the commands that measure, compare and play decks."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.basics.options import argument, model, option
from cardgen.deck.options import DECK_HELP, WithDeck, WithModel, WithOut, WithPaper, WithReading

SEED = 1
Pairs = Mapping[str, Any] | Sequence[str]
"""Values by name, or texts such as "aim=0.8"."""
TypedNeed = str | Mapping[str, Any]


@model
class WithParty:
    party: str | Path | None = option(
        default=None, help="novice, seasoned, veteran or a party file."
    )
    players: int | None = option(default=None, help="Play with the party's first so many.")
    goal: int | None = option(default=None, help="The progress that ends a trek.")
    settings: Pairs = option(
        default=(), help="Change how a trek is played, as KEY=VALUE.", spelt="set"
    )


@model
class WithGroups:
    by: str | None = option(default=None, help="The column of groups, such as factions.")
    seed: int = option(default=SEED, help="The same seed gives the same figures.", bounds=(0, None))


@model
class SurveyOptions(WithGroups, WithModel, WithParty):
    """What overrules a deck's `balance:` block."""

    cost: str | None = option(default=None, help="The column of costs.")
    power: str | Sequence[str] | None = option(
        default=None, help="A column of numbers that a card pays for."
    )
    text: str | Sequence[str] | None = option(
        default=None, help="A column of rules text or keywords."
    )
    type: str | None = option(default=None, help="The column of types.")
    hand: int | None = option(default=None, help="The cards in an opening hand.")
    per_turn: int | None = option(default=None, help="The cards drawn on each later turn.")
    runs: int | None = option(default=None, help="How often to play the model.")
    targets: Pairs = option(
        default=(), help="Use this range, such as mean_cost=2..3.", spelt="target"
    )
    changes: str | Sequence[str] = option(
        default=(), help="What --tune may change, such as cost=1..6.", spelt="change"
    )

    @property
    def columns(self) -> dict[str, str | Sequence[str]]:
        """The headings that were given, by their role."""
        given = {role: getattr(self, role) for role in ("cost", "power", "text", "type")}
        return {role: names for role, names in given.items() if names}


@model
class BalanceOptions(SurveyOptions, WithOut, WithPaper, WithReading):
    """Report a deck's curve, odds and mispriced cards."""

    decks: str | Path | Sequence[str | Path] = argument(help=DECK_HELP)
    tune: bool = option(default=False, help="Write a copy that meets the targets.")


@model
class OddsOptions(WithGroups, WithDeck):
    """Give the chance of a hand or a roll."""

    draw: int | None = option(default=None, help="The cards in the hand.")
    needs: TypedNeed | Sequence[TypedNeed] = option(
        default=(), help='What it must hold, such as "2..4: cost <= 2".', spelt="need"
    )
    redraws: int = option(default=0, help="Fresh hands allowed after a bad one.")
    until: str | None = option(default=None, help="Draw until a card meets this.")
    roll: str | None = option(default=None, help="Dice to roll for each card, such as 2d6+1.")
    at_least: str | float | None = option(default=None, help="The column that the roll must reach.")
    at_most: str | float | None = option(
        default=None, help="The column that the roll must not pass."
    )


@model
class DiffOptions(WithModel, WithOut, WithPaper, WithReading):
    """List what changed between two versions."""

    old: str | Path = argument(help="The earlier version of a deck or a game.")
    new: str | Path = argument(help="The later version.")
