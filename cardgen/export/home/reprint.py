"""Chooses what to print again: the cards asked for, or those changed since the last print."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import NamedTuple

from cardgen.basics.findings import Findings, suggest
from cardgen.basics.values import as_text
from cardgen.export.home.print_record import PrintedDesign, as_printed
from cardgen.layout.edition import GameEdition
from cardgen.layout.face import Design
from cardgen.sources.card import Card, identifier


def _matches(value: object, pattern: str) -> bool:
    text, pattern = as_text(value).strip().casefold(), pattern.strip().casefold()
    return text == pattern or fnmatchcase(text, pattern)


def select(cards: Sequence[Card], filters: Sequence[str], findings: Findings) -> list[Card]:
    """The cards that any filter picks. A filter is NAME or FIELD=VALUE, or several with commas."""
    chosen: set[int] = set()
    for whole in filters:
        for part in [whole] if _pick(cards, whole) else whole.split(","):
            if not (picked := _pick(cards, part)):
                findings.error(
                    "no-match", f"--only '{part.strip()}' picks no card.{_hint(cards, part)}"
                )
            chosen |= picked
    return [card for index, card in enumerate(cards) if index in chosen]


def _pick(cards: Sequence[Card], rule: str) -> set[int]:
    column, equals, value = rule.partition("=")
    return {
        index
        for index, card in enumerate(cards)
        if _matches(card.label, rule)
        or (equals and identifier(column) in card.columns and _matches(card.get(column), value))
    }


def _hint(cards: Sequence[Card], rule: str) -> str:
    column, equals, value = rule.partition("=")
    if not equals:
        return suggest(rule, (card.label for card in cards))
    if identifier(column) not in cards[0].columns:
        return suggest(column, cards[0].fields)
    return suggest(value, (as_text(card.get(column)) for card in cards))


def _surplus(these: Sequence[PrintedDesign], others: Sequence[PrintedDesign]) -> list[int]:
    """For each of `these`, its copies that have no twin among `others`."""
    twins: Counter[str] = Counter()
    for other in others:
        twins[other.look] += other.copies
    counts = []
    for entry in these:
        paired = min(entry.copies, twins[entry.look])
        twins[entry.look] -= paired
        counts.append(entry.copies - paired)
    return counts


def changes(
    designs: Sequence[Design], before: Sequence[PrintedDesign]
) -> tuple[list[Design], list[PrintedDesign]]:
    """What to print, and what to pull from its sleeves."""
    now = as_printed(designs)
    fresh = zip(designs, _surplus(now, before))
    return (
        [
            replace(design, card=replace(design.card, count=copies))
            for design, copies in fresh
            if copies
        ],
        [
            old._replace(copies=copies)
            for old, copies in zip(before, _surplus(before, now))
            if copies
        ],
    )


class Reprint(NamedTuple):
    """What to print, what to pull from its sleeves, and what will then be on paper."""

    game: GameEdition
    pull: list[PrintedDesign]
    on_paper: list[PrintedDesign]


def plan_reprint(
    game: GameEdition,
    before: Sequence[PrintedDesign],
    only: Sequence[str],
    changed: bool,
    findings: Findings,
) -> Reprint:
    """A part that is left with nothing to print stays in the game, with no designs."""
    all_cards = [card for part in game.parts for card in part.deck.cards]
    chosen = set(map(id, select(all_cards, only, findings) if only else all_cards))
    names = [part.deck.part or "" for part in game.parts]
    of_others = [entry for entry in before if entry.part not in names]
    on_paper, pull = (of_others, []) if game.game.is_selection or only else ([], of_others)
    parts = []
    for name, part in zip(names, game.parts):
        outdated = [entry for entry in before if entry.part == name]
        if only or part.deck.options.narrows:
            designs = [d for d in part.designs if not only or id(d.card) in chosen]
            identities = {design.card.identity for design in designs}
            on_paper += [entry for entry in outdated if entry.card not in identities]
            outdated = [entry for entry in outdated if entry.card in identities]
            part = replace(part, designs=designs, box=None)
        on_paper += as_printed(part.designs, name)
        if changed:
            fresh, stale = changes(part.designs, outdated)
            part = replace(part, designs=fresh, box=None, bookmarks=())
            pull += stale
        parts.append(part)
    return Reprint(replace(game, parts=parts), pull, on_paper)
