"""A small terrain deck solved by following every trek, with none of the solver's code."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

import icepool


def rating(player, skill):
    """TN, Focus, and the lowest face that is a complication."""
    if skill not in player["skills"]:
        return player["untrained"], 0, 19
    return *map(int, player["skills"][skill].split("/")), 20


@cache
def rolls(target, focus, complication, dice):
    """The chance of each number of successes, with and without a complication."""
    die = icepool.d20.map(
        lambda face: icepool.Vector([(face <= target) + (face <= focus), int(face >= complication)])
    )
    pool = (dice @ die).map(lambda total: (total[0], total[1] > 0))
    return [(*outcome, ways / pool.denominator()) for outcome, ways in pool.items()]


def passes(rated, difficulty, dice):
    return round(sum(p for score, _, p in rolls(*rated, dice) if score >= difficulty), 12)


def solve(cards, party, goal, extra_dice=2, aim=0.65, skip_below=0.5, doom_worth=None):
    terrain = [card for card in cards if card["kind"] == "terrain"]
    encounters = [c for c in cards if c not in terrain for _ in range(c.get("count", 1))]
    full, everyone = tuple(card.get("count", 1) for card in terrain), frozenset(range(len(party)))

    @cache
    def test(index, die, waiting):
        card, options = terrain[index], []
        for who in sorted(waiting):
            player = party[who]
            options.append((who, rating(player, card["skill"]), die))
            for skill in player.get("improvise", player["skills"]):
                options.append((who, rating(player, skill), die + card["other"]))
        who, rated, difficulty = max(options, key=lambda o: passes(*o[1:], 2 + extra_dice))
        enough = [n for n in range(extra_dice) if passes(rated, difficulty, 2 + n) >= aim]
        bought = min(enough, default=extra_dice)
        return who, difficulty, bought, rolls(*rated, 2 + bought)

    totals, faced = Counter(), Counter()
    states = {(full, 1, 0, everyone, 0, True): 1.0}
    while sum(states.values()) > 1e-8:
        after = defaultdict(float)
        for (pile, die, momentum, waiting, progress, clean), share in states.items():
            totals["cards"] += share
            for index in (index for index, left in enumerate(pile) if left):
                drawn = share * pile[index] / sum(pile)
                rest = tuple(left - (at == index) for at, left in enumerate(pile))
                rest = rest if any(rest) else full
                who, difficulty, bought, outcomes = test(index, die, waiting)
                totals["doom"] += drawn * max(0, bought - momentum)
                kept, next_up = max(0, momentum - bought), (waiting - {who}) or everyone
                for score, complication, chance in outcomes:
                    p = drawn * chance
                    if score < difficulty:
                        faced[everyone] += p
                        after[rest, 1, kept, next_up, progress, False] += p
                        continue
                    faced[frozenset([who])] += p * complication
                    banked, still = min(6, kept + score - difficulty), clean and not complication
                    if progress + 1 == goal:
                        totals["clean"] += p * still
                    else:
                        after[rest, min(5, die + 1), banked, next_up, progress + 1, still] += p
        states = after

    # Each encounter is equally likely to be any card of its pile.
    for (players, share), card in product(faced.items(), encounters):
        p = share / len(encounters)
        totals["encounters"] += p
        totals["fights"] += p * (card["kind"] == "fight")
        for who in players if card["kind"] == "obstacle" else ():
            chance = passes(rating(party[who], card["skill"]), card["difficulty"], 2)
            hurt = card["damage"] * 5 / 6
            if doom_worth is None and chance < skip_below:
                totals["doom"] += p * card["doom"]
            elif doom_worth is not None and card["doom"] * doom_worth < hurt:
                totals["doom"] += p * (1 - chance) * card["doom"]
            else:
                totals["damage"] += p * (1 - chance) * hurt
    return totals
