"""Plays one crossing of the Wilds with real dice, and tells it."""

from typing import Any

import numpy as np

from cardgen.balance.dice import parse_dice
from cardgen.basics.wording import signed, some
from cardgen.deck.model import Deck
from cardgen.games.treks.rules import Deal, Plan
from cardgen.games.wilds.model import (
    ACTION_MODIFIERS,
    COLLAPSE,
    HOURS_DIE,
    NEEDED,
    ROUNDS,
    SUCCESS,
    WILD_DIE,
    Check,
    WildsTrek,
    action_chances,
    likeliest,
    trek_of,
)
from cardgen.games.wilds.tables import Terrain
from cardgen.sources.card import Card

_ENDINGS = {
    "arrived": "The party arrives",
    "short": "The party is still in the Wilds after five rounds",
    "disaster": "The trek ends in disaster",
    "collapsed": "The party collapses from Fatigue",
}
_ACTIONS = {"joker": " on a Joker", "plain": "", "club": " on a Club"}


def deal(deck: Deck, plan: Plan) -> Deal:
    return Journey(trek_of(deck, plan), np.random.default_rng(plan.seed)).play()


class Journey:
    def __init__(self, trek: WildsTrek, rng: np.random.Generator) -> None:
        self._trek, self._rng = trek, rng
        self._bennies = [errant.bennies for errant in trek.party]
        self._successes = self._fatigue = self._hours = 0
        self._ending = ""

    def play(self) -> Deal:
        pack = [card for card in self._trek.cards for _ in range(card.count)]
        turns, round_, owed = [], 0, 0
        for index in self._rng.permutation(len(pack)):
            if not owed:
                round_, owed = round_ + 1, 1
            if self._ending or round_ > ROUNDS:
                break
            owed += self._trek.rows(pack[index])[0].draws - 1
            turns.append({"step": f"Round {round_}", **self._turn(pack[index])})
            if not self._ending and self._trek.settings.stop_early and self._successes >= NEEDED:
                break
        ending = self._ending or ("arrived" if self._successes >= NEEDED else "short")
        told = (
            f"{_ENDINGS[ending]}, with {some(self._successes, 'success', 'successes')} "
            f"and {some(self._hours, 'hour')} gone."
        )
        outcome = {"ending": ending, "successes": self._successes, "hours": self._hours}
        return Deal(turns, told, outcome | {"fatigue": self._fatigue})

    def _turn(self, card: Card) -> dict[str, Any]:
        terrain, before = self._trek.rows(card)[0], self._successes
        turn: dict[str, Any] = {"card": card, "beside": None, "die": None, "leader": "", "dice": []}
        turn |= {"passed": True, "told": []}
        if terrain.draws:
            turn["told"].append(f"A long way: {terrain.draws} more cards fall in this round.")
        else:
            self._hours += self._roll(f"1d{HOURS_DIE}")
        if terrain.free:
            self._successes += terrain.free
            gift = some(terrain.free, "free success", "free successes")
            turn["told"].append(f"The way is kind: {gift}.")
        if checks := self._trek.checks(card, self._fatigue):
            self._check(card, terrain, likeliest(checks), turn)
        totals = {"Successes": self._successes, "Fatigue": self._fatigue, "Hours": self._hours}
        return turn | {"markers": self._successes - before, "totals": totals}

    def _check(self, card: Card, terrain: Terrain, check: Check, turn: dict[str, Any]) -> None:
        errant = self._trek.party[check.errant]
        chances = action_chances(errant.woodsman)
        action = str(self._rng.choice(list(chances), p=list(chances.values())))
        turn["leader"] = errant.name
        if terrain.free and action == "club":
            turn["told"].append(f"{errant.name} holds a Club, and does not risk a roll for more.")
            return
        modifier, spent = check.modifier + ACTION_MODIFIERS[action], 0
        while True:
            faces = [self._roll(f"d{sides}!") for sides in (check.sides, WILD_DIE)]
            scored = max(0, (max(faces) + modifier) // SUCCESS)
            if scored or terrain.free or not self._bennies[check.errant]:
                break
            self._bennies[check.errant] -= 1
            spent += 1
        self._successes += scored
        turn["passed"] = bool(scored or terrain.free)
        turn["dice"] = [
            {"face": face, "sides": sides, "scores": face + modifier >= SUCCESS, "bad": False}
            for face, sides in zip(faces, (check.sides, WILD_DIE))
        ]
        bennies = f", spends {some(spent, 'Benny', 'Bennies')}," if spent else ""
        result = some(scored, "success", "successes") if scored else "a failure"
        turn["told"].append(
            f"{errant.name} tests {terrain.trait} at {signed(modifier)}{_ACTIONS[action]}{bennies} "
            f"and rolls {faces[0]} and {faces[1]}, for {result}."
        )
        if not turn["passed"]:
            turn["told"] += self._disaster(card) if action == "club" else self._suffer(terrain)

    def _disaster(self, card: Card) -> list[str]:
        self._ending, atmosphere = "disaster", self._trek.rows(card)[1]
        if atmosphere and atmosphere.lethal:
            return ["That is a disaster, and lethal."]
        return ["That is a disaster."]

    def _suffer(self, terrain: Terrain) -> list[str]:
        fatigue, hours, days = (
            self._roll(roll) for roll in (terrain.fatigue, terrain.lost_hours, terrain.lost_days)
        )
        self._fatigue += fatigue
        self._hours += (lost := hours + 24 * days)
        if self._fatigue >= COLLAPSE:
            self._ending = "collapsed"
        told = []
        if fatigue:
            told.append(f"All take {fatigue} Fatigue.")
        if lost:
            told.append(f"They are lost for {some(lost, 'hour')}.")
        if terrain.failure and not told:
            told.append(terrain.failure)
        return told

    def _roll(self, roll: str) -> int:
        return max(0, parse_dice(roll or "0").roll(self._rng).total)
