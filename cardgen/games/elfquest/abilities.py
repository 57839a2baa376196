"""Rolls a character's abilities: the tribe's, the psionics table's, and those bought."""

from collections.abc import Sequence
from random import Random

from cardgen.games.elfquest.schema import SENDING, TELEPATHY, D100Row, Tables, Tribe


class Abilities:
    """The abilities gained so far. Each die thrown is added to `working`."""

    def __init__(self, tables: Tables, tribe: Tribe, random: Random, working: list[str]) -> None:
        self._tables, self._random, self._working = tables, random, working
        self._chances = tables.chances(tribe)
        self.names: list[str] = []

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

    def spend(self, experience: int, tries: Sequence[str], telepathy: bool) -> int:
        """Buys tries at each of `tries` until it is won, then table rolls. Returns what is left."""
        prices = self._tables.experience
        kept = prices.telepathy if telepathy and experience >= prices.telepathy else 0
        experience -= kept
        for name in tries:
            chance = self._chances.get(name, 0)
            while chance and name not in self.names and experience >= prices.ability:
                experience -= prices.ability
                chance += prices.better_each_try
                if self._try(name, chance):
                    self._gain(name)
        while experience >= prices.ability and self.roll_on_table():
            experience -= prices.ability
        if kept and SENDING in self.names:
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
        self._roll_what_it_brings(name)

    def _roll_what_it_brings(self, name: str) -> None:
        for other, chance in self._tables.abilities[name].brings.items():
            if other not in self.names and self._try(f"{other}, with {name}", chance):
                self._gain(other)

    def _objection(self, row: D100Row) -> str:
        choice = self._tables.abilities[row.ability].choice
        if row.ability in self.names or (choice and set(choice) <= set(self.names)):
            return "already held"
        return f"needs {SENDING}" if row.needs_sending and SENDING not in self.names else ""
