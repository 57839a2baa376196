"""The shipped games. Each is imported only when a deck names its rules, since most name none."""

from cardgen.deck.rules import Rules, register


def _elfquest() -> Rules:
    from cardgen.games.elfquest.game import RULES

    return RULES


def _terrain() -> Rules:
    from cardgen.games.terrain.game import RULES

    return RULES


def _wilds() -> Rules:
    from cardgen.games.wilds.game import RULES

    return RULES


register("elfquest", _elfquest)
register("terrain", _terrain)
register("wilds", _wilds)
