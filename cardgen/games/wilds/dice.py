"""Exact odds of Savage Worlds trait rolls, and of action cards."""

from fractions import Fraction
from functools import cache
from math import comb

DICE = (4, 6, 8, 10, 12)
WILD_DIE, SUCCESS = 6, 4
PACK, JOKERS, CLUBS = 54, 2, 13
ACTION_MODIFIERS = {"joker": 2, "plain": 0, "club": -2}


def _reaches(sides: int, total: int) -> Fraction:
    """The chance that a die which rolls again on its top face comes to `total` or more."""
    aces, short = divmod(max(total - 1, 0), sides)
    return Fraction(sides - short, sides ** (aces + 1))


@cache
def chance(sides: int, modifier: int = 0, successes: int = 1) -> Fraction:
    """Of at least so many successes, from the higher of a trait die and the Wild Die."""
    total = SUCCESS * successes - modifier
    return 1 - (1 - _reaches(sides, total)) * (1 - _reaches(WILD_DIE, total))


def action_chances(woodsman: bool) -> dict[str, float]:
    """A Woodsman keeps the better of two cards."""
    dealt = 2 if woodsman else 1
    joker = 1 - comb(PACK - JOKERS, dealt) / comb(PACK, dealt)
    club = comb(CLUBS, dealt) / comb(PACK, dealt)
    return {"joker": joker, "plain": 1 - joker - club, "club": club}
