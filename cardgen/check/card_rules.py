"""Holds a deck to the `rules` of its `expect:` block."""

from collections.abc import Sequence

from cardgen.basics.findings import Findings, Place
from cardgen.basics.wording import some
from cardgen.check.expressions import Expressions
from cardgen.deck.expect import Rule
from cardgen.deck.model import Deck
from cardgen.sources.card import Card

_MOST_NAMED = 12


def check_card_rules(deck: Deck, expressions: Expressions, findings: Findings) -> None:
    for index, rule in enumerate(deck.spec.expect.rules if deck.spec.expect else ()):
        place = deck.document.place("expect", "rules", index)
        typed = {key: getattr(rule, key) for key in ("each", "count", "where", "by")}
        sound = [
            expressions.is_sound(text, deck.document.place("expect", "rules", index, key), findings)
            for key, text in typed.items()
            if text
        ]
        if all(sound):
            with findings.catching(place):
                if rule.each:
                    _check_each(rule, deck.cards, expressions, findings)
                else:
                    _check_count(rule, deck.cards, expressions, findings, place)
                # A rule that no card falls under passes whatever the deck holds.
                for condition in (rule.where, "" if rule.max == 0 else rule.count or ""):
                    expressions.warn_if_unmet(condition, place, findings)
    expressions.unread.report(findings)


def _said(rule: Rule) -> str:
    return f"{rule.say.rstrip('.')}. " if rule.say else ""


def _check_each(
    rule: Rule, cards: Sequence[Card], expressions: Expressions, findings: Findings
) -> None:
    for card in expressions.meeting(rule.where, cards):
        if not expressions.keeps(rule.each, card):
            cells = expressions.cells_read(rule.each, card)
            shown = ", ".join(f"{name} {value[:40] or 'empty'}" for name, value in cells.items())
            message = f"{_said(rule)}It breaks the rule '{rule.each}'"
            message += f", with {shown}." if shown else "."
            findings.error("expect-rule", message, card.place, card.label)


def _check_count(
    rule: Rule, cards: Sequence[Card], expressions: Expressions, findings: Findings, place: Place
) -> None:
    narrowed = expressions.meeting(rule.where, cards)
    groups = expressions.groups(rule.by, narrowed) if rule.by else {"": narrowed}
    for group, members in groups.items():
        counted = expressions.meeting(rule.count or "", members)
        if not rule.span.holds(found := sum(card.count for card in counted)):
            whose = f"The {rule.by} '{group}'" if group else "The deck"
            condition = " and ".join(filter(None, (rule.where, rule.count)))
            which = f" where {condition}" if condition else ""
            message = (
                f"{_said(rule)}{whose} has {some(found, 'card')}{which}, "
                f"and should have {rule.span}{_listed(counted)}."
            )
            findings.error("expect-rule", message, place)


def _listed(cards: Sequence[Card]) -> str:
    names = [
        f"{card.count} × {card.label} (row {card.place.line})".removeprefix("1 × ")
        for card in cards[:_MOST_NAMED]
    ]
    if len(cards) > _MOST_NAMED:
        names.append(f"and {len(cards) - _MOST_NAMED} more")
    return f": {', '.join(names)}" if names else ""
