"""A deck's odds under its plan, and those that its reference cards print."""

from dataclasses import replace
from typing import Any

from cardgen.basics.cache import cached
from cardgen.basics.findings import Findings
from cardgen.deck.model import Deck
from cardgen.games.treks.planning import SIZES, plan_of
from cardgen.games.treks.rules import Plan, trek_rules
from cardgen.games.treks.sampling import Randomness, Sample, means, sample
from cardgen.layout.facts import facts_read

_TREKS_A_SIZE = 30_000
_SIZES_STREAM = 1
_PRINTED_FACTS = {"odds", "party", "party_in_words", "settings"}


def sample_of(deck: Deck, plan: Plan) -> Sample:
    rules = trek_rules(deck)
    return cached(
        f"treks {_all_that_is_played(deck, plan)}",
        lambda: sample(rules.player(deck, plan), rules.measures, plan.seed, 0),
    )


def _all_that_is_played(deck: Deck, plan: Plan) -> str:
    cards = [(dict(card.fields), card.count) for card in deck.cards]
    tables = deck.spec.tables, deck.document.data.get("tables")
    table = plan.roster, plan.players, plan.goal, plan.settings, plan.seed
    return repr((deck.spec.rules, cards, tables, table))


def odds_by_size(deck: Deck, plan: Plan, played: Sample) -> list[dict[str, Any]]:
    """What each size of party can expect. `played` is the plan's own, which is more exact."""
    rules = trek_rules(deck)
    randomness = Randomness(played.affordable(_TREKS_A_SIZE), plan.seed, _SIZES_STREAM)
    rows = []
    for players in SIZES:
        resized = plan.resized(players)
        treks = rules.player(deck, resized)(randomness)
        found = played.means if players == plan.players else means(treks)
        row = {"players": players, **{name: found[name] for name in rules.measures}}
        rows.append(row | rules.extremes(treks, resized))
    return rows


def with_odds(deck: Deck, findings: Findings, played_deck: Deck | None = None) -> Deck:
    """`deck` with the odds of `played_deck`, or its own, if any of its layouts prints them."""
    if "odds" in deck.computed:
        return deck
    facts = facts_read(deck)
    if findings.failed or (facts is not None and not facts & _PRINTED_FACTS):
        return deck
    source = played_deck or deck
    with findings.catching(source.document.place("balance")):
        plan = plan_of(source, findings)
        odds = cached(
            f"odds by size {_all_that_is_played(source, plan)}",
            lambda: odds_by_size(source, plan, sample_of(source, plan)),
        )
        played = {
            "odds": odds,
            "party": plan.party_name,
            "party_in_words": plan.party_in_words,
            "settings": plan.settings.model_dump(),
        }
        return replace(deck, computed={**deck.computed, **played})
    return deck
