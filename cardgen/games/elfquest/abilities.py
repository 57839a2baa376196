"""Rolls a character's abilities: the tribe's, the psionics table's, and those bought."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from cardgen.basics.findings import Findings, InputError
from cardgen.games.elfquest.schema import SENDING, TELEPATHY, D100Row, Tables, Tribe


@dataclass(frozen=True)
class Purchases:
    """What experience goes on before the psionics table."""

    tries: Sequence[str] = ()
    telepathy: bool = False

    def price(self, tables: Tables) -> int:
        """The least that buys them."""
        prices = tables.experience
        return prices.telepathy * self.telepathy + prices.ability * bool(self.tries)

    def note_unmet(self, held: Sequence[str], name: str, findings: Findings) -> None:
        if self.telepathy and TELEPATHY not in held:
            message = f"With no {SENDING} to turn into {TELEPATHY}, the experience is kept."
            findings.note("no-sending", message, card=name or None)


def purchases_of(
    tries: Sequence[str], telepathy: bool, tables: Tables, tribes: Sequence[str]
) -> Purchases:
    """Each try must be at an ability of one of the `tribes`. An empty name stands for any."""
    tribal: dict[str, object] = {}
    for key in tribes:
        tribal |= tables.chances(tables.tribes[key]) if key else tables.abilities
    names = [tables.ability_name(typed) or typed for typed in tries]
    if any(name not in tribal for name in names):
        choices = ", ".join(tribal) or "it has none"
        raise InputError("usage", f"--try takes an ability of the tribe's ({choices}).")
    return Purchases(names, telepathy)


def holds(held: Sequence[str], name: str) -> bool:
    """Telepathy is Sending made general, so it counts as both."""
    return name in held or (name == SENDING and TELEPATHY in held)


class Abilities:
    """The abilities gained so far, and the failed `tries` at others.

    Each die thrown is added to `working`.
    """

    def __init__(
        self,
        tables: Tables,
        tribe: Tribe,
        random: Random,
        working: list[str],
        held: Sequence[str] = (),
        tries: Mapping[str, int] | None = None,
    ) -> None:
        self._tables, self._random, self._working = tables, random, working
        self._chances = tables.chances(tribe)
        self.names, self.tries = list(held), dict(tries or {})

    def roll_tribal(self) -> None:
        self.names = [name for name, chance in self._chances.items() if self._try(name, chance)]
        for name in list(self.names):
            self._roll_what_it_brings(name)

    def roll_on_table(self) -> bool:
        """False when no row is left that the character could take."""
        rows = self._tables.psionics
        if all(map(self._objection, rows)):
            return False
        while True:
            roll = self._random.randint(1, 100)
            row = next(row for row in rows if row.from_ <= roll <= row.to)
            objection = self._objection(row)
            again = f" ({objection}: roll again)" if objection else ""
            self._working.append(f"Psionics table: D100[{roll}] = {row.ability}{again}")
            if not objection:
                self._gain(row.ability)
                return True

    def spend(self, experience: int, purchases: Purchases) -> int:
        """Buys tries at each ability until it is won, then table rolls. Returns what is left."""
        prices = self._tables.experience
        wants_telepathy = purchases.telepathy and TELEPATHY not in self.names
        kept = prices.telepathy if wants_telepathy and experience >= prices.telepathy else 0
        experience -= kept
        for name in (name for name in purchases.tries if name in self._chances):
            while not holds(self.names, name) and experience >= prices.ability:
                experience -= prices.ability
                failed = self.tries.get(name, 0)
                if self._try(name, self._tables.chance_of_try(self._chances[name], failed)):
                    self._gain(name)
                else:
                    self.tries[name] = failed + 1
        while experience >= prices.ability and self.roll_on_table():
            experience -= prices.ability
        if kept and SENDING in self.names and TELEPATHY not in self.names:
            self.names[self.names.index(SENDING)] = TELEPATHY
            self._working.append(f"{TELEPATHY}: {SENDING} and {kept} experience")
            return experience
        return experience + kept

    def _try(self, name: str, chance: int) -> bool:
        roll = self._random.randint(1, 100)
        won = roll <= chance
        self._working.append(f"{name}: D100[{roll}] against {chance}% = {'yes' if won else 'no'}")
        return won

    def _gain(self, name: str) -> None:
        self.names.append(name)
        self.tries.pop(name, None)
        self._roll_what_it_brings(name)

    def _roll_what_it_brings(self, name: str) -> None:
        for other, chance in self._tables.abilities[name].brings.items():
            if other not in self.names and self._try(f"{other}, with {name}", chance):
                self._gain(other)

    def _objection(self, row: D100Row) -> str:
        choice = self._tables.abilities[row.ability].choice
        if holds(self.names, row.ability) or (choice and set(choice) <= set(self.names)):
            return "already held"
        is_barred = row.needs_sending and not holds(self.names, SENDING)
        return f"needs {SENDING}" if is_barred else ""
