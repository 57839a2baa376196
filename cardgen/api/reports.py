"""Lays out and writes the reports of `cardgen balance` and `cardgen diff`."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.api.treks import pages_about
from cardgen.balance.guard import with_balance
from cardgen.balance.report import Part
from cardgen.basics.findings import Findings, InputError, Stop
from cardgen.basics.output import Output
from cardgen.basics.wording import short
from cardgen.deck.model import Deck
from cardgen.deck.rules import rules_of
from cardgen.layout.composer import Composer
from cardgen.layout.face import Face
from cardgen.render.pdf import write_pdf
from cardgen.sizes.papers import parse_paper
from cardgen.sources.card import Card


class Chapter(NamedTuple):
    """Pages under one title. `fan` is the cards in its banner, or None for a trek's mountains."""

    deck: Deck
    title: str
    subtitle: str
    parts: Sequence[Part]
    fan: Sequence[Face] | None = None


class CardPictures:
    """The fronts of a deck's cards. The figures of a card stand even if it cannot be laid out."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._cards: dict[str, Card] = {}

    @cached_property
    def _composer(self) -> Composer | None:
        deck = self._deck
        with suppress(InputError, Stop):
            deck = with_balance(rules_of(deck).for_layouts(deck, Findings()), Findings())
        self._cards = {card.identity: card for card in deck.cards}
        with suppress(InputError, Stop):
            return Composer(deck, Findings())
        return None

    def __call__(self, card: Card) -> Face | None:
        with suppress(InputError, Stop):
            if composer := self._composer:
                designs, problems = composer.attempt(self._cards[card.identity])
                return None if Findings(problems).failed else designs[0].front
        return None

    def fan(self) -> list[Face]:
        cards = self._deck.cards
        places = sorted({0, len(cards) // 2, len(cards) - 1})
        return [face for place in places if (face := self(cards[place]))]


def write_report(
    output: Output,
    name: str,
    chapters: Sequence[Chapter],
    paper: str,
    findings: Findings,
    kind: str = "balance report",
) -> None:
    """The figures stand even if they cannot be printed, as when no font has a name's letters."""
    page, problems, faces = parse_paper(paper).page, Findings(), []
    for deck, title, subtitle, parts, fan in chapters:
        fields: dict[str, Any] = {"title": short(title, 60), "subtitle": subtitle, "kind": kind}
        fields |= {"parts": list(parts), "fan": fan or [], "is_trek": fan is None}
        scale = min(62 / deck.size.width, 84 / deck.size.height)
        fields |= {"fan_wide": scale * deck.size.width, "fan_tall": scale * deck.size.height}
        with problems.catching():
            faces += pages_about(deck, "balance", page, fields, problems)
    for problem in [each for each in problems if each.level == "error"][:1]:
        place = chapters[0].deck.document.start
        findings.warning("no-report", f"There is no PDF. {problem.message}", place)
    if not problems.failed:
        pages = [face.page()._replace(trim=None) for face in faces]
        write_pdf(output.stage(name), pages, f"{chapters[0].title}: {kind}")
