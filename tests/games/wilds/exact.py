"""A Wilds deck of few terrains, solved by following every trek without the solver."""

from collections import Counter
from functools import cache

import icepool
import numpy as np

OUTCOMES = ("arrived", "short", "disaster", "collapsed", "hours", "lethal")
TABLES = {
    "atmospheres": {
        "clubs": {"name": "Deadly", "traits": ["Vigor"], "lethal": True},
        **{suit: {"name": suit.title()} for suit in ("diamonds", "hearts", "spades")},
    },
    "terrains": [
        {"ranks": ["Joker"], "name": "Long", "draws": 2},
        {"ranks": ["A"], "name": "Quick", "free": 1, "trait": "Survival", "modifier": -2},
        {"ranks": ["J", "Q", "K"], "name": "Dark", "trait": "Smarts", "lost_days": "1d4"},
        {"ranks": list(range(2, 11)), "name": "Tangled", "trait": "Vigor", "fatigue": "1d4"},
    ],
}
PACK = {
    ("Long", False): 2,
    ("Quick", False): 4,
    ("Dark", False): 9,
    ("Dark", True): 3,
    ("Tangled", False): 27,
    ("Tangled", True): 9,
}
"""The number of cards of each terrain, outside and inside a Deadly atmosphere."""
TRAITS = {"Quick": "survival", "Dark": "smarts", "Tangled": "vigor"}


@cache
def successes(sides, modifier):
    """The chance of 0 to 5 successes."""
    roll = icepool.highest(icepool.d(sides).explode(depth=12), icepool.d6.explode(depth=12))
    scored = ((roll + modifier) // 4).clip(0, 5)
    return [float(scored.probability(count)) for count in range(6)]


@cache
def action_cards(woodsman):
    pack = icepool.Deck({2: 2, 0: 39, -2: 13})
    kept = pack.deal(1 + woodsman).highest(1).sum()
    return [(modifier, float(kept.probability(modifier))) for modifier in kept]


def solve(party, task_modifier=-2, stop_early=True, pack=PACK):
    def outcome(**values):
        return np.array([values.get(name, 0) for name in OUTCOMES], float)

    @cache
    def resolve(terrain, deadly, fatigue, bennies):
        """Chances by successes, Fatigue and Bennies after; then the chance of disaster; hours."""

        def check(errant):
            if terrain == "Quick":
                modifier = -2 + 2 * errant.get("woodsman", False)
            else:
                modifier = task_modifier - 2 * (deadly and terrain == "Tangled")
            return int(errant[TRAITS[terrain]][1:]), modifier - fatigue

        who = min(range(len(party)), key=lambda i: round(successes(*check(party[i]))[0], 12))
        sides, modifier = check(party[who])
        after, disaster, hours = Counter(), 0, 2.5
        for action, p in action_cards(party[who].get("woodsman", False)):
            odds = successes(sides, modifier + action)
            if terrain == "Quick":
                for count, q in enumerate(odds):
                    after[1 + count * (action >= 0), fatigue, bennies] += p * q
                continue
            for left in range(bennies[who], -1, -1):
                purse = (*bennies[:who], left, *bennies[who + 1 :])
                for count in range(1, 6):
                    after[count, fatigue, purse] += p * odds[count]
                p *= odds[0]
            if action < 0:
                disaster += p
            elif terrain == "Dark":
                after[0, fatigue, purse] += p
                hours += p * 60
            else:
                for levels in (1, 2, 3, 4):
                    after[0, min(3, fatigue + levels), purse] += p / 4
        return after, disaster, hours

    @cache
    def onward(left, owed, scored, fatigue, bennies):
        if fatigue == 3:
            return outcome(collapsed=1)
        if not owed or (stop_early and scored == 5):
            return outcome(arrived=scored == 5, short=scored < 5)
        total = outcome()
        for index, ((terrain, deadly), count) in enumerate(zip(pack, left)):
            rest = (*left[:index], count - 1, *left[index + 1 :])
            if count and terrain == "Long":
                total += count * onward(rest, owed + 1, scored, fatigue, bennies)
            elif count:
                after, disaster, hours = resolve(terrain, deadly, fatigue, bennies)
                total += count * outcome(disaster=disaster, lethal=disaster * deadly, hours=hours)
                for (more, *state), p in after.items():
                    total += count * p * onward(rest, owed - 1, min(5, scored + more), *state)
        return total / sum(left)

    bennies = tuple(errant["bennies"] for errant in party)
    return dict(zip(OUTCOMES, onward(tuple(pack.values()), 5, 0, 0, bennies)))
