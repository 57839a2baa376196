"""Plays one terrain trek, and tells it."""

from itertools import count
from typing import Any

import numpy as np

from cardgen.balance.treks.plan import Plan
from cardgen.balance.treks.randomness import Randomness
from cardgen.balance.treks.solver import Deal
from cardgen.basics.wording import some
from cardgen.deck.model import Deck
from cardgen.games.terrain.dice import COMBAT_DIE, FREE_DICE, MOST_BOUGHT, SIDES
from cardgen.games.terrain.model import Trek, trek_of
from cardgen.games.terrain.rules import Table, Test
from cardgen.games.terrain.simulation import ENCOUNTERS, TERRAIN, pile_of, walk
from cardgen.sources.card import Card


def deal(deck: Deck, plan: Plan) -> Deal:
    trek, randomness = trek_of(deck, plan), Randomness(1, plan.seed)
    walk(trek, randomness)  # Refuses a trek that never ends.
    table, rng = Table(len(trek.party), trek.goal), randomness.generator()
    terrain, encounters = pile_of(trek.terrain), pile_of(trek.encounters)
    turns: list[dict[str, Any]] = []
    met: list[Card] = []
    for turn in count():
        card = trek.terrain[terrain[randomness.card(TERRAIN, len(terrain), turn)[0]]]
        die, leader = table.die, trek.leader(table.waiting, card, table.die)
        attempt = trek.attempt(leader, card, die)
        faces = randomness.dice(turn, FREE_DICE + MOST_BOUGHT, SIDES)[: attempt.dice, 0].tolist()
        test = table.lead(leader, attempt.rating, faces, attempt.difficulty - die)
        told = [_test_told(trek.party[leader].name, attempt.skill, faces, test)]
        encounter = None
        if test.brings_encounter:
            drawn = randomness.card(ENCOUNTERS, len(encounters), len(met))[0]
            met.append(encounter := trek.encounters[encounters[drawn]])
            told.append(_meet(trek, table, encounter, test, rng))
        rolled = [
            {
                "face": face,
                "sides": SIDES,
                "scores": attempt.rating.score(face) > 0,
                "bad": face >= attempt.rating.complication,
            }
            for face in faces
        ]
        turns.append(
            {
                "step": str(turn + 1),
                "card": card,
                "beside": encounter,
                "die": die,
                "leader": trek.party[leader].name,
                "dice": rolled,
                "passed": test.passed,
                "markers": int(test.passed),
                "told": told,
                "totals": {
                    "Progress": table.progress,
                    "Momentum": table.momentum,
                    "Doom": table.doom,
                },
            }
        )
        if table.arrived:
            break
    outcome = {
        "cards": len(turns),
        "encounters": len(met),
        "fights": sum(card.get("kind") == "fight" for card in met),
        "doom": table.doom,
        "damage": table.damage,
    }
    ending = (
        f"The party arrives after {some(len(turns), 'card')} and {some(len(met), 'encounter')}, "
        f"having paid {table.doom} Doom and taken {table.damage} damage."
    )
    return Deal(turns, ending, outcome)


def _test_told(name: str, skill: str, faces: list[int], test: Test) -> str:
    paid = ((test.momentum_spent, "Momentum"), (test.doom_paid, "Doom"))
    cost = " and ".join(f"{amount} {pool}" for amount, pool in paid if amount)
    buying = f", buying dice with {cost}," if cost else ""
    result = "a pass" if test.passed else "a failure"
    if test.passed and test.complication:
        result += ", with a complication"
    scored = some(test.successes, "success", "successes")
    return (
        f"{name} tests {skill} at D{test.difficulty}{buying} "
        f"and rolls {', '.join(map(str, faces))}, for {scored}: {result}."
    )


def _meet(trek: Trek, table: Table, card: Card, test: Test, rng: np.random.Generator) -> str:
    difficulty = card.get("difficulty")
    if card.get("kind") == "fight":
        return f"A fight: {card.label}, at base difficulty {difficulty}."
    fates = []
    for index in test.facing:
        player, response = trek.party[index], trek.response(index, card)
        faces = None if response.pays_first else rng.integers(1, SIDES + 1, FREE_DICE).tolist()
        rating = player.rating(card.get("skill"))
        fate = table.face(rating, difficulty, card.get("doom"), faces, response.pays_on_miss)
        if fate == "pays":
            fates.append(f"{player.name} pays {card.get('doom')} Doom")
        elif fate == "is hurt":
            damage = int(rng.choice(COMBAT_DIE, card.get("damage")).sum())
            table.damage += damage
            fates.append(f"{player.name} misses and takes {damage} damage")
        else:
            fates.append(f"{player.name} passes")
    return f"An obstacle: {card.label}, {card.get('skill')} D{difficulty}. {'; '.join(fates)}."
