"""Holds a deck to its `expect:` block."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from cardgen.basics import limits
from cardgen.basics.findings import Findings, suggest
from cardgen.basics.values import as_text, folded
from cardgen.check.card_rules import check_card_rules
from cardgen.check.duplicates import check_duplicates
from cardgen.check.expressions import Expressions
from cardgen.deck.expect import Expect
from cardgen.deck.model import Deck
from cardgen.sources.card import Card, identifier


def check_completeness(deck: Deck, findings: Findings) -> None:
    check_duplicates(deck.cards, findings)
    if deck.spec.expect:
        check_expectations(deck, Expressions(deck), findings)


def check_expectations(deck: Deck, expressions: Expressions, findings: Findings) -> None:
    if (expect := deck.spec.expect) is None:
        return
    check_card_rules(deck, expressions, findings)
    for key, found in (("cards", deck.copies), ("designs", len(deck.cards))):
        if (wanted := getattr(expect, key)) and not wanted.holds(found):
            message = f"The deck has {found} {key}, and should have {wanted}."
            findings.error("expect-total", message, deck.document.place("expect", key))
    unknown = Findings()
    for key, column in _named_columns(expect):
        if identifier(column) not in deck.cards[0].columns:
            message = f"No card has the field '{column}'.{suggest(column, deck.cards[0].fields)}"
            unknown.error("expect-field", message, deck.document.place("expect", key, column))
    findings.extend(unknown)
    if not unknown.failed:
        _check_counts(deck, expect, findings)
        _check_unique(deck, expect, findings)
        _check_combinations(deck, expect, findings)
        for card in deck.cards:
            _check_values(card, expect, findings)


def _named_columns(expect: Expect) -> Iterator[tuple[str, str]]:
    for key in ("counts", "required", "unique", "ranges", "values", "combinations"):
        for column in getattr(expect, key):
            yield key, column


def _grouped(deck: Deck, *columns: str) -> dict[tuple[str, ...], list[Card]]:
    groups = defaultdict(list)
    for card in deck.cards:
        groups[tuple(folded(card.get(column)) for column in columns)].append(card)
    return groups


def _check_counts(deck: Deck, expect: Expect, findings: Findings) -> None:
    for column, counts in expect.counts.items():
        groups = _grouped(deck, column)
        for value, wanted in counts.items():
            if not wanted.holds(found := sum(card.count for card in groups[(folded(value),)])):
                message = f"The deck has {found} with {column} '{value}', and should have {wanted}."
                place = deck.document.place("expect", "counts", column, value)
                findings.error("expect-count", message, place)


def _check_unique(deck: Deck, expect: Expect, findings: Findings) -> None:
    for column in expect.unique:
        for (value,), (first, *others) in _grouped(deck, column).items():
            for card in others if value else ():
                message = f"Its {column} is also that of '{first.label}', at {first.place}."
                findings.error("expect-unique", message, card.place_of(column), card.label)


def _check_combinations(deck: Deck, expect: Expect, findings: Findings) -> None:
    wanted, place = expect.combinations, deck.document.place("expect", "combinations")
    if math.prod(map(len, wanted.values())) > limits.CARDS:
        findings.error("limit", f"These pass the limit of {limits.CARDS:,} cards.", place)
        return
    groups = _grouped(deck, *wanted)
    for values in product(*wanted.values()) if wanted else ():
        cards = groups[tuple(map(folded, values))]
        described = " and ".join(f"{column} '{value}'" for column, value in zip(wanted, values))
        if not cards:
            findings.error("expect-combination", f"No card has {described}.", place)
        elif (copies := sum(card.count for card in cards)) > 1:
            message = f"{copies} cards have {described}, and only one should."
            findings.error("expect-combination", message, cards[-1].place, cards[-1].label)


def _check_values(card: Card, expect: Expect, findings: Findings) -> None:
    def report(code: str, column: str, message: str) -> None:
        findings.error(code, message, card.place_of(column), card.label)

    for column in expect.required:
        if not folded(card.get(column)):
            report("expect-required", column, f"'{column}' is empty.")
    for column, wanted in expect.ranges.items():
        text = as_text(card.get(column)).strip()
        if text and ((number := card.number(column)) is None or not wanted.holds(number)):
            report("expect-range", column, f"'{column}' is '{text}', and should be {wanted}.")
    for column, allowed in expect.values.items():
        text = as_text(card.get(column)).strip()
        if text and folded(text) not in map(folded, allowed):
            report(
                "expect-value", column, f"'{column}' cannot be '{text}'.{suggest(text, allowed)}"
            )
