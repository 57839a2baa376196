"""Decides which asterisks are markup, and which are arithmetic, footnotes or spelling."""

import re
from collections import Counter
from itertools import pairwise

from cardgen.basics.escaping import JOINER, has_word

_LONGEST_MARK = 3
# German writes "Spieler*innen" and "jede*r" to mean any gender.
_GENDER_ENDING = re.compile(r"(in|innen|[emnrs])\b", re.IGNORECASE)


def in_word(character: str) -> bool:
    # Chinese and Japanese have no spaces, so each of their characters is a word's edge.
    return character.isalnum() and character < "\u2e80"


class Stars:
    """A run of asterisks. Those that find no partner print as typed."""

    def __init__(self, line: str, start: int, end: int) -> None:
        self.start, self.end = start, end
        self.before, self.after = line[start - 1 : start] or " ", line[end : end + 1] or " "
        self.count = self.unused = line.count("*", start, end)
        self.is_certain = anywhere = JOINER in line[start:end]
        is_mark = self.count <= _LONGEST_MARK and (anywhere or not self.is_times)
        self.opens = is_mark and (anywhere or not in_word(self.before)) and not self.after.isspace()
        self.closes = (
            is_mark and (anywhere or not in_word(self.after)) and not self.before.isspace()
        )
        if self.count == 1 and not anywhere:  # As in */1+*, where each stands for a number.
            self.opens &= self.after != "/" and (self.before != "/" or self.after.isalnum())
            self.closes &= self.before != "/" and (self.after != "/" or self.before.isalnum())
        self.opened: list[int] = []
        self.closed: list[int] = []

    @property
    def is_times(self) -> bool:
        """As in (2+3)*4 and 2*(x+1)."""
        before, after = self.before, self.after
        follows_bracket = before == ")" and (in_word(after) or after == "(")
        return self.count == 1 and (follows_bracket or (before.isdigit() and after == "("))

    def holds_a_word(self, closer: "Stars", line: str) -> bool:
        inside = line[self.end : closer.start]
        return self.is_certain or closer.is_certain or has_word(inside, self.count > 1)

    def join(self, closer: "Stars") -> None:
        width = min(self.unused, closer.unused, 2)
        self.opened.append(width)
        closer.closed.append(width)
        self.unused -= width
        closer.unused -= width


def pair(runs: list[Stars], line: str) -> str:
    """Gives the first words whose asterisks it left alone but is not sure of, if there are any."""
    _pair_from_edges(runs, line)
    doubtful = ""
    spare = [run for run in runs if run.unused == run.count and _may_be_markup(run, line)]
    for opener, closer in pairwise(spare):
        inside = line[opener.end : closer.start]
        if opener.unused != closer.unused or inside != inside.strip():
            continue
        if not opener.holds_a_word(closer, line):
            continue
        if _is_markup(opener, closer, inside):
            while opener.unused:
                opener.join(closer)
        elif not doubtful and _looks_like_markup(opener, closer, inside):
            head, tail = line[: opener.end].split()[-1], line[closer.start :].split()[0]
            doubtful = head + inside + tail
    return doubtful


def _pair_from_edges(runs: list[Stars], line: str) -> None:
    """Pairs those that open at a word's edge."""
    waiting: list[Stars] = []
    later = Counter(run.count for run in runs)
    for index, run in enumerate(runs):
        later[run.count] -= 1
        # Inside a word it closes only if the rest can pair up: not so in `**f**k this**`.
        if not run.closes and waiting[-1:] == [runs[index - 1]] and later[run.count] % 2 == 0:
            run.closes = _ends_in_word(waiting[-1], run, line)
        while run.closes and run.unused and waiting:
            if not waiting[-1].holds_a_word(run, line):
                waiting.pop()
                run.opens = False
                break
            waiting[-1].join(run)
            if not waiting[-1].unused:
                waiting.pop()
        if run.opens and run.unused:
            waiting.append(run)


def _ends_in_word(opener: Stars, closer: Stars, line: str) -> bool:
    if opener.unused != closer.unused or closer.opens or closer.before.isspace():
        return False
    inside = line[opener.end : closer.start]
    could_be = _may_be_markup(opener, line) and _may_be_markup(closer, line)
    return could_be and _is_markup(opener, closer, inside)


def _may_be_markup(run: Stars, line: str) -> bool:
    if run.count > 1:
        return run.count <= _LONGEST_MARK and not (run.before.isdigit() and run.after.isdigit())
    if run.is_times or (run.before.isalpha() and _GENDER_ENDING.match(line, run.end)):
        return False
    return not any(each.isdigit() or each in "/" for each in (run.before, run.after))


def _is_markup(opener: Stars, closer: Stars, inside: str) -> bool:
    """As in `**Breit**seite`, `*Breit*seite` and `un**ver**wundbar`."""
    one_word, at_an_edge = len(inside.split()) == 1, opener.opens or closer.closes
    if opener.count == 1:
        return one_word and at_an_edge
    return at_an_edge or (one_word and not opener.before.isdigit() and not closer.after.isdigit())


def _looks_like_markup(opener: Stars, closer: Stars, inside: str) -> bool:
    """`un*glaub*lich` might as well be a product, like `width*height*depth`."""
    if opener.opens or closer.closes:
        return True
    among_letters = opener.before.isalpha() and closer.after.isalpha() and inside[0].isalpha()
    return among_letters and (opener.count > 1 or (len(inside) > 1 and inside.isalpha()))
