"""Many crossings of the Wilds at once."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cardgen.balance.dice import parse_dice
from cardgen.games.treks.sampling import Array, Randomness, Treks
from cardgen.games.wilds.model import (
    ACTION_MODIFIERS,
    COLLAPSE,
    HOURS_DIE,
    NEEDED,
    ROUNDS,
    Check,
    WildsTrek,
    action_chances,
    chance,
    likeliest,
)

_CLUB = list(ACTION_MODIFIERS).index("club")


class WildsTurn(NamedTuple):
    """One card of each trek that was still going. `tested` is false where nobody rolled."""

    trek: Array
    card: Array
    leader: Array
    tested: Array
    passed: Array


@cache
def _odds(sides: int, modifier: int) -> list[list[float]]:
    """For each action card, the chances of one success or more, two or more, and so on."""
    return [
        [float(chance(sides, modifier + action, least)) for least in range(1, NEEDED + 1)]
        for action in ACTION_MODIFIERS.values()
    ]


def _rolled(roll: str, shares: Array) -> Array:
    results, chances = parse_dice(roll).odds()
    return np.asarray(np.maximum(0, results[np.searchsorted(chances.cumsum()[:-1], shares)]), int)


class Crossing:
    """A deck's numbers as arrays, with an entry for each card."""

    def __init__(self, trek: WildsTrek) -> None:
        self._trek = trek
        self.pile = [card for card in trek.cards for _ in range(card.count)]
        rows = [trek.rows(card) for card in self.pile]
        self._draws = np.array([row.draws for row, _ in rows], np.int8)
        self._free = np.array([row.free for row, _ in rows], np.int8)
        self._has_check = np.array([bool(row.trait) for row, _ in rows])
        self._lethal = np.array([bool(air and air.lethal) for _, air in rows])
        self._effects = [
            (field, roll, np.array([getattr(row, field) == roll for row, _ in rows]))
            for field in ("fatigue", "lost_hours", "lost_days")
            for roll in dict.fromkeys(getattr(row, field) for row, _ in rows)
            if roll
        ]
        led = [
            likeliest(trek.checks(card, fatigue) or [Check(0, 4, 0)])
            for card in self.pile
            for fatigue in range(COLLAPSE)
        ]
        self._leaders = np.array([check.errant for check in led])
        odds = np.array([_odds(check.sides, check.modifier) for check in led], np.float32)
        self._odds = odds.reshape(-1, NEEDED).T.copy()
        actions = [list(action_chances(errant.woodsman).values()) for errant in trek.party]
        self._actions = np.array(actions, np.float32).cumsum(axis=1).T[:2].copy()

    def play(self, randomness: Randomness) -> Treks:
        return self.walk(randomness)[0]

    def walk(self, randomness: Randomness) -> tuple[Treks, list[WildsTurn]]:
        going, turns = np.arange(randomness.treks), []
        successes, fatigue, cards = np.zeros((3, randomness.treks), np.int16)
        owed = np.full(randomness.treks, ROUNDS, np.int16)
        hours = np.zeros(randomness.treks, np.int32)
        disaster, lethal = np.zeros((2, randomness.treks), bool)
        bennies = np.repeat(
            np.array([e.bennies for e in self._trek.party], np.int8), randomness.treks
        )
        # A house-ruled deck could draw cards for ever, so the pack is gone through only once.
        for turn in range(len(self.pile)):
            card = randomness.card(0, len(self.pile), turn).take(going).astype(np.intp)
            shares = randomness.shares(turn, 6)
            situation = card * COLLAPSE + fatigue.take(going)
            leader, draws = self._leaders.take(situation), self._draws.take(card)
            free = self._free.take(card)

            dealt = shares[0].take(going)
            action = (dealt >= self._actions.take(leader, axis=1)).sum(axis=0, dtype=np.int8)
            on_club, optional = action == _CLUB, free > 0
            tested = self._has_check.take(card) & ~(optional & on_club)
            odds = self._odds.take(situation * len(ACTION_MODIFIERS) + action, axis=1)
            purse = leader * randomness.treks + going
            allowed = np.where(tested & ~optional, bennies.take(purse), 0)
            misses = _misses(odds[0], shares[1].take(going))
            passed = tested & (misses <= allowed)
            bennies[purse] -= np.minimum(misses, allowed).astype(np.int8)
            scored = (shares[2].take(going) * odds[0] < odds).sum(axis=0, dtype=np.int8)
            successes[going] += free + np.where(passed, scored, 0)
            turns.append(WildsTurn(going, card, leader, tested, passed))

            walked = randomness.dice(turn, 1, HOURS_DIE)[0].take(going)
            hours[going] += np.where(draws == 0, walked, 0)
            failed = tested & ~passed & ~optional
            at = np.flatnonzero(failed & on_club)
            disaster[going[at]], lethal[going[at]] = True, self._lethal[card[at]]
            at = np.flatnonzero(failed & ~on_club)
            self._suffer(going[at], card[at], shares[3:], fatigue, hours)

            cards[going] = turn + 1
            owed[going] += draws - 1
            over = disaster | (fatigue >= COLLAPSE) | (owed == 0)
            if self._trek.settings.stop_early:
                over |= successes >= NEEDED
            if not len(going := np.flatnonzero(~over)):
                break

        collapsed = fatigue >= COLLAPSE
        standing, enough = ~(disaster | collapsed), successes >= NEEDED
        treks = {
            "arrived": standing & enough,
            "short": standing & ~enough,
            "disaster": disaster,
            "collapsed": collapsed,
            "hours": hours,
            "lethal": lethal,
            "cards": cards,
        }
        return treks, turns

    def _suffer(self, who: Array, card: Array, shares: Array, fatigue: Array, hours: Array) -> None:
        effects = {"fatigue": (fatigue, 1), "lost_hours": (hours, 1), "lost_days": (hours, 24)}
        for field, roll, applies in self._effects:
            total, scale = effects[field]
            hit = who[applies.take(card)]
            total[hit] += scale * _rolled(roll, shares[list(effects).index(field)].take(hit))


def _misses(odds: Array, shares: Array) -> Array:
    """How many rolls would fail before one passed: the geometric distribution, inverted."""
    with np.errstate(divide="ignore", over="ignore"):
        return np.asarray(np.floor(np.log1p(-shares) / np.log1p(-np.maximum(odds, 1e-30))))
