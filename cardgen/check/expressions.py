"""Works out conditions and values over a card's fields, in a deck that has empty cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from itertools import dropwhile
from typing import Any, NamedTuple

from jinja2 import Environment, nodes

from cardgen.basics.findings import Findings, InputError, Place, suggest
from cardgen.basics.values import as_text, is_true, number_of, typed
from cardgen.basics.wording import short, some
from cardgen.deck.conditions import Empty, NoNumber, UnreadCells, comparable, nearest_met
from cardgen.deck.model import Deck
from cardgen.deck.templates import budget
from cardgen.deck.templates.sandbox import compile_template, is_template, render
from cardgen.layout.scope import CardScope
from cardgen.sources.card import Card, identifier, split_type

_ALWAYS_KNOWN = ("card", "cardgen", "count")


class _Outcome(NamedTuple):
    """`value` is None if a cell without a number made it impossible. `cells` are those read."""

    value: Any
    cells: dict[str, Any]
    card: Card  # Held, so that no later card takes its `id`.


class Expressions:
    """Remembers each answer, so that a variant of the deck costs only its changed cards."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._columns = {key: name for card in deck.cards for key, name in card.columns.items()}
        # The names of a shipped or an automatic layout would hide a misspelt column.
        own = dropwhile(lambda library: library is not deck.document, deck.libraries)
        self._vars = {
            name: value
            for document in (*([deck.game] if deck.game else []), deck.document, *own)
            for name, value in document.data.get("vars", {}).items()
        }
        self._tables = typed(deck.spec.tables)
        self._known: dict[tuple[str, int, bool], _Outcome] = {}
        self._holds_numbers = cache(self._column_holds_numbers)
        self._misspelt: set[str] = set()
        self.unread = UnreadCells()

    def is_sound(self, expression: str, place: Place, findings: Findings) -> bool:
        """Reports bad syntax and unknown names, even those that no card would reach."""
        try:
            compile_template(source := self._source(expression))
        except ValueError as error:
            findings.error("template", f"'{expression[:80]}': {error}", place)
            return False
        tree = Environment().parse(source)
        names = [(name.name, name.ctx) for name in tree.find_all(nodes.Name)]
        known = {*self._columns, *self._vars, *_ALWAYS_KNOWN, "loop"}
        known |= {name for name, use in names if use != "load"}
        unknown = [name for name, _ in names if name not in known]
        unknown += [name for name in _subscripts(tree) if identifier(name) not in self._columns]
        for name in unknown:
            message = f"No card has the field '{name}'.{suggest(name, self._columns)}"
            findings.error("unknown-name", message, place)
        self._check_spelling(tree, place, findings)
        return not unknown

    def _check_spelling(self, tree: nodes.Template, place: Place, findings: Findings) -> None:
        """`type == 'land'` is true of no 'Land', and `type == 'Land'` of no 'Land — Island'."""
        for field, word in _words_compared(tree):
            values = [as_text(card.get(field)) for card in self._deck.cards]
            folded = {value.casefold(): value for value in sorted(values)}
            if lines := [value for value in values if value != word == split_type(value)[0]]:
                message = (
                    f"'{word}' is only the start of the {field} of {some(len(lines), 'design')}, "
                    f"such as '{short(lines[0])}'. To count those, write: {word!r} in {field}"
                )
            elif word not in values and (
                near := get_close_matches(word.casefold(), folded, 1, 0.8)
            ):
                message = f"No card's {field} is '{word}'. Did you mean '{folded[near[0]]}'?"
            else:
                continue
            self._misspelt.add(word)
            findings.warning("unknown-value", message, place)

    def warn_if_unmet(self, condition: str, place: Place, findings: Findings) -> None:
        """Says so if no card meets a condition, and offers the nearest that some do."""
        cards = self._deck.cards
        if not self.meeting(condition, cards) and not any(w in condition for w in self._misspelt):
            offer = nearest_met(condition, cards, Expressions(self._deck).meets)
            findings.warning("no-match", f'No card meets "{condition}".{offer}', place)

    def meeting(self, condition: str, cards: Sequence[Card]) -> list[Card]:
        return [card for card in cards if self.meets(condition, card)]

    def meets(self, condition: str, card: Card) -> bool:
        """An empty cell is neither more nor less than anything. No condition holds for all."""
        return not condition or is_true(self._outcome(condition, card).value)

    def keeps(self, rule: str, card: Card) -> bool:
        """The same, but a card is never faulted for how an empty cell compares."""
        if self.meets(rule, card):
            return True
        value = self._outcome(rule, card, answer=True).value
        return value is None or is_true(value)

    def number(self, expression: str, card: Card) -> float | None:
        """None if the cells that it reads hold no number."""
        value, cells, _ = self._outcome(expression, card)
        self.unread.add(card, cells, all_wanted=value is None or isinstance(value, NoNumber))
        figures = [cell for name, cell in cells.items() if self._holds_numbers(name)]
        if figures and all(isinstance(cell, NoNumber) for cell in figures):
            return None
        return None if isinstance(value, Empty) else number_of(value)

    def text(self, expression: str, card: Card) -> str:
        value = self._outcome(expression, card).value
        return "" if isinstance(value, Empty) else " ".join(as_text(value).split())

    def cells_read(self, expression: str, card: Card) -> dict[str, str]:
        """By column, as typed."""
        return {name: as_text(card.get(name)) for name in self._outcome(expression, card).cells}

    def groups(self, expression: str, cards: Sequence[Card]) -> dict[str, list[Card]]:
        """Letter case makes no difference. A card with no value is in no group."""
        spelling: dict[str, str] = {}
        groups: dict[str, list[Card]] = {}
        for card in cards:
            if value := self.text(expression, card):
                groups.setdefault(spelling.setdefault(value.casefold(), value), []).append(card)
        return groups

    def _source(self, expression: str) -> str:
        """A column may also be named by its heading, as in `mean: Mana Cost`."""
        if is_template(expression):
            return expression
        for key, heading in self._columns.items():
            if expression.strip().casefold() in (key, heading.casefold()):
                return f"{{{{ card[{heading!r}] }}}}"
        return f"{{{{ {expression} }}}}"

    def _column_holds_numbers(self, column: str) -> bool:
        filled = [card for card in self._deck.cards if card.get(column) != ""]
        return not filled or any(card.number(column) is not None for card in filled)

    def _cell(self, card: Card, column: str, answer: bool) -> Any:
        if column == card.count_column:
            return card.count
        has_default = card.fields[column] == "" and identifier(column) in self._vars
        return "" if has_default else comparable(card, column, self._holds_numbers(column), answer)

    def _outcome(self, expression: str, card: Card, answer: bool = False) -> _Outcome:
        if (key := (expression, id(card), answer)) in self._known:
            return self._known[key]
        cells = {column: self._cell(card, column, answer) for column in card.fields}
        about = {"name": card.name, "sheet": card.sheet, "tables": self._tables}
        built_in = {"cardgen": about, "count": card.count}
        scope = CardScope(replace(card, fields=cells, numbers={}), self._vars, built_in)
        budget.renew()
        try:
            value = render(self._source(expression), scope)
        except InputError as error:
            if not any(isinstance(cells[column], NoNumber) for column in scope.columns_read):
                place = card.place_of(scope.columns_read[-1]) if scope.columns_read else card.place
                raise InputError(error.code, f"For '{card.label}': {error}", place) from None
            value = None
        read = {column: cells[column] for column in scope.columns_read}
        self.unread.add(card, read, all_wanted=value is None)
        self._known[key] = _Outcome(value, read, card)
        return self._known[key]


def _subscripts(tree: nodes.Template) -> Iterator[str]:
    """The columns named as in `card['Rules Text']`."""
    for item in tree.find_all(nodes.Getitem):
        of_card = isinstance(item.node, nodes.Name) and item.node.name == "card"
        if of_card and isinstance(item.arg, nodes.Const):
            yield str(item.arg.value)


def _words_compared(tree: nodes.Template) -> Iterator[tuple[str, str]]:
    for test in tree.find_all(nodes.Compare):
        operand = test.ops[0]
        if isinstance(test.expr, nodes.Name) and operand.op in ("eq", "ne", "in", "notin"):
            for word in getattr(operand.expr, "items", [operand.expr]):
                if isinstance(word, nodes.Const) and isinstance(word.value, str) and word.value:
                    yield test.expr.name, word.value
