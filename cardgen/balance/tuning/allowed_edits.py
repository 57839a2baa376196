"""The edits that the tuner may make: its own cautious ones, or those that the user lists."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence

from cardgen.balance.block import Allowance, bounds_in, validated
from cardgen.balance.edits import COUNT, Edit, count_edit, field_edit, figures_changed
from cardgen.balance.exact.answers import expressions_in
from cardgen.balance.survey import DeckSurvey
from cardgen.basics import limits
from cardgen.basics.findings import NOWHERE, Findings, InputError, suggest
from cardgen.basics.options import as_list
from cardgen.basics.values import Number
from cardgen.deck.model import Deck
from cardgen.sources.card import Card, identifier

_USUAL_STEPS = 2
_SLACK = 1e-9


class AllowedEdits:
    """`is_locked` says which cells the copy could not change, such as those with formulas."""

    def __init__(
        self, survey: DeckSurvey, findings: Findings, is_locked: Callable[[Card, str], bool]
    ) -> None:
        self._survey, self._is_locked = survey, is_locked
        self._originals = {card.identity: card for card in survey.deck.cards}
        self._headings = {k: v for card in survey.deck.cards for k, v in card.columns.items()}
        self._listed = [*map(_allowance_in, as_list(survey.options.changes))] or survey.block.tune
        with findings.step() as own:
            self._check(own)
        self._allowances = [
            allowance.model_copy(update={"change": self._field(allowance.change)})
            for allowance in self._listed or self._usual()
        ]
        self._steps = {each.change: self._step_of(each.change) for each in self._allowances}

    def _field(self, name: str) -> str:
        counted = {identifier(card.count_column or COUNT) for card in self._survey.deck.cards}
        return COUNT if identifier(name) in {COUNT, *counted} else identifier(name)

    def _check(self, findings: Findings) -> None:
        survey = self._survey
        known = {COUNT, *self._headings, *(edit.field for edit in self._of_rules(survey.deck))}
        for index, allowance in enumerate(self._listed):
            place = survey.deck.document.place("balance", "tune", index)
            place = NOWHERE if survey.options.changes else place
            if self._field(name := allowance.change) not in known:
                message = f"No card has the field '{name}' to change.{suggest(name, known)}"
                findings.error("unknown-name", message, place)
            if allowance.where:
                survey.expressions.is_sound(allowance.where, place, findings)

    def _usual(self) -> list[Allowance]:
        """Counts, and each number that a target depends on, within the range that it has now."""
        survey, cards = self._survey, self._survey.deck.cards
        if survey.solver:
            fields = dict.fromkeys(edit.field for edit in self._of_rules(survey.deck))
            return [Allowance(change=field) for field in fields]
        allowances = [Allowance(change=COUNT)]
        for heading in self._headings_read(survey.targets):
            numbers = [n for card in cards if (n := card.number(heading)) is not None]
            if numbers and self._field(heading) != COUNT:
                bounds = {"min": min(numbers), "max": max(numbers)}
                allowances.append(Allowance(change=heading).model_copy(update=bounds))
        return allowances

    def _headings_read(self, names: Collection[str]) -> dict[str, object]:
        survey, read = self._survey, dict[str, object]()
        for name in names:
            if name not in survey.questions:
                read |= dict.fromkeys(filter(None, [survey.columns.cost, *survey.columns.power]))
                continue
            for text, _, _ in expressions_in(survey.questions[name]):
                for card in survey.deck.cards:
                    read |= survey.expressions.cells_read(text, card)
        return read

    def _step_of(self, field: str) -> float:
        """1, unless the column goes in halves, or in fives or more."""
        numbers = (card.number(field) for card in self._survey.deck.cards)
        common = math.gcd(*(round(100 * number) for number in numbers if number)) / 100
        is_played = field == COUNT or self._survey.solver
        return common if not is_played and (0 < common < 1 or common >= 5) else 1

    def _of_rules(self, deck: Deck) -> Iterator[Edit]:
        return self._survey.solver.edits(deck) if self._survey.solver else iter(())

    def edits(self, deck: Deck, taken: Sequence[Edit]) -> list[Edit]:
        """Those that may follow the steps `taken`, none of which is ever undone."""
        last = {step.cell: step for step in taken}
        permitted = []
        for edit in self._of_rules(deck) if self._survey.solver else self._of_cards(deck):
            steps = [step for step in taken if step.cell == edit.cell] if edit.cell in last else []
            undoes = bool(steps) and edit.after == steps[-1].before
            if not undoes and any(self._permits(each, edit, steps) for each in self._allowances):
                permitted.append(edit)
        return permitted

    def _of_cards(self, deck: Deck) -> Iterator[Edit]:
        steps = {(each.change, each.step or self._steps[each.change]) for each in self._allowances}
        for card in deck.cards:
            for field, step in sorted(steps):
                if field == COUNT:
                    counts = (card.count - math.ceil(step), card.count + math.ceil(step))
                    yield from (count_edit(card, n) for n in counts if 0 <= n <= limits.COPIES)
                elif (number := card.number(field)) is not None:
                    cell = card.value(field)
                    for after in (number - step, number + step):
                        if not isinstance(cell, Number) or figures_changed(cell, after):
                            yield field_edit(card, field, after)

    def _permits(self, allowance: Allowance, edit: Edit, steps: Sequence[Edit]) -> bool:
        if allowance.change != edit.field:
            return False
        original = self._originals[edit.card.identity] if edit.card else None
        if original is None and allowance.where:
            return False
        if original and not self._survey.expressions.meets(allowance.where, original):
            return False
        if original and self._is_locked(original, edit.field):
            return False
        start = steps[0].before if steps else edit.before
        if isinstance(start, str) or isinstance(edit.after, str):  # Dice, as in a game's table.
            return len(steps) < (allowance.within or _USUAL_STEPS)
        low, high = self._range(allowance, start)
        # A value that starts outside its bounds may still move towards them.
        return min(low, start) - _SLACK <= edit.after <= max(high, start) + _SLACK

    def _range(self, allowance: Allowance, start: float) -> tuple[float, float]:
        """An end that the user left open is as cautious as if they had said nothing."""
        if allowance.change == COUNT:
            reach, floor = allowance.within or max(1, start // 2), 1.0
        else:
            step = allowance.step or self._steps[allowance.change]
            reach = allowance.within or _USUAL_STEPS * step
            floor = 0 if start >= 0 and not self._survey.solver else -math.inf
        low = floor if allowance.min is None else allowance.min
        high = math.inf if allowance.max is None else allowance.max
        is_free = bool(self._listed) and not allowance.within
        if not is_free or allowance.min is None:
            low = max(low, start - reach)
        if not is_free or allowance.max is None:
            high = min(high, start + reach)
        return low, high


def _allowance_in(typed: str) -> Allowance:
    """From 'cost', 'cost=1..6' or "cost=1..6: type == 'Spell'"."""
    change, _, where = typed.partition(":")
    field, equals, limits_typed = change.partition("=")
    if (bounds := bounds_in(limits_typed) if equals else {}) is None:
        raise InputError("usage", f"--change takes COLUMN or COLUMN=LOW..HIGH, not '{typed}'.")
    values = {"change": field.strip(), "where": where.strip(), **bounds}
    return validated(Allowance, values, "--change")
