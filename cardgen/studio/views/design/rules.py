"""Turns the form of a rule, such as "colour by faction", into a template, and back again.

A rule is one of:
    {"kind": "column", "column": "Colour", "otherwise": "grey"}
    {"kind": "cases", "column": "Faction", "cases": [["Fire", "red"]], "otherwise": "grey"}
    {"kind": "when", "join": "and", "tests": [{"column": "Cost", "test": "over", "value": "3"}]}
"""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from jinja2 import Environment, TemplateError, nodes

from cardgen.basics.values import as_text, number_of
from cardgen.deck.model import Deck
from cardgen.deck.templates.sandbox import is_template
from cardgen.sources.card import Card, identifier
from cardgen.sources.quoting import is_plain_name, template_text
from cardgen.studio.views.design.side import refusal

RuleForm = dict[str, Any]
_COMPARISONS = {"over": ">", "under": "<", "at-least": ">=", "at-most": "<="}
_TESTS = {
    "filled": "{cell} != ''",
    "empty": "{cell} == ''",
    "is": "{cell} == {text}",
    "is-not": "{cell} != {text}",
    "has": "{lower} in {cell} | string | lower",
    "lacks": "{lower} not in {cell} | string | lower",
}
for _name, _sign in _COMPARISONS.items():  # An empty cell, or an X, is neither more nor less.
    _TESTS[_name] = f"({{cell}} is number and {{cell}} {_sign} {{number}})"
_OPERATORS = {"eq": "is", "ne": "is-not", "gt": "over", "lt": "under"}
_OPERATORS |= {"gteq": "at-least", "lteq": "at-most"}


def values_in(deck: Deck, column: str) -> list[str]:
    """Its different values: numbers in order, and then the commonest first."""
    cells = [(as_text(card.get(column)).strip(), card.number(column)) for card in deck.all_cards]
    numbers = dict(cells)
    values = [value for value, _ in Counter(text for text, _ in cells).most_common()]
    return sorted(values, key=lambda value: (numbers[value] is None, numbers[value] or 0))


def expression_for(card: Card, column: str) -> str:
    if column not in card.fields:
        raise refusal(f"There is no column '{column}'.")
    name = identifier(column)
    is_plain = is_plain_name(name) and card.columns[name] == column
    return name if is_plain else f"card[{template_text(column)}]"


def template_of(rule: Mapping[str, Any], card: Card) -> str:
    """A condition is given bare, as `if` takes it."""
    if rule["kind"] == "when":
        join = " or " if rule.get("join") == "or" else " and "
        return join.join(_test(each, card) for each in rule["tests"])
    cell, otherwise = expression_for(card, rule["column"]), rule.get("otherwise") or ""
    if rule["kind"] == "column":
        return f"{{{{ {cell} or {_literal(otherwise)} }}}}" if otherwise else f"{{{{ {cell} }}}}"
    cases = _literal(dict(rule["cases"]))
    return f"{{{{ {cases}.get({cell} | string | trim, {_literal(otherwise)}) }}}}"


def _test(test: Mapping[str, Any], card: Card) -> str:
    value = as_text(test.get("value")).strip()
    number = number_of(value)
    if test["test"] in _COMPARISONS and number is None:
        raise refusal(f"'{value}' is not a number." if value else "Give a number to compare with.")
    return _TESTS[test["test"]].format(
        cell=expression_for(card, test["column"]),
        text=template_text(value),
        lower=template_text(value.lower()),
        number=as_text(number),
    )


def _literal(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{_literal(key)}: {_literal(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    return template_text(as_text(value))


def rule_of(typed: Any, card: Card, is_condition: bool) -> RuleForm | None:
    """None if no form can show it."""
    if not isinstance(typed, str) or not (is_condition or is_template(typed)):
        return None
    expression = _parsed(typed if is_template(typed) else f"{{{{ {typed} }}}}")
    try:
        return _condition(expression, card) if is_condition else _choice(expression, card)
    except (LookupError, nodes.Impossible):
        return None


@lru_cache(maxsize=2048)
def _parsed(template: str) -> nodes.Node | None:
    if not re.fullmatch(r"\{\{.*\}\}", template, re.DOTALL):
        return None
    try:
        match Environment(autoescape=False).parse(template).body:
            case [nodes.Output(nodes=[lone])]:
                return lone
    except (TemplateError, RecursionError):
        pass
    return None


def _column(node: nodes.Node | None, card: Card, *filters: str) -> str:
    """The column that it reads, through just these filters."""
    for name in reversed(filters):
        if not (isinstance(node, nodes.Filter) and node.name == name and not node.args):
            raise LookupError
        node = node.node
    match node:
        case nodes.Name(name=name):
            return card.columns[name]
        case nodes.Getitem(node=nodes.Name(name="card"), arg=nodes.Const(value=name)):
            return str(name) if name in card.fields else card.columns[identifier(str(name))]
    raise LookupError


def _choice(node: nodes.Node | None, card: Card) -> RuleForm:
    match node:
        case nodes.Call(
            node=nodes.Getattr(node=nodes.Dict() as table, attr="get"), args=[key, rest]
        ):
            return {
                "kind": "cases",
                "column": _column(key, card, "string", "trim"),
                "cases": [list(pair) for pair in table.as_const().items()],
                "otherwise": rest.as_const(),
            }
        case nodes.Or(left=cell, right=rest):
            return {"kind": "column", "column": _column(cell, card), "otherwise": rest.as_const()}
    return {"kind": "column", "column": _column(node, card), "otherwise": ""}


def _condition(node: nodes.Node | None, card: Card) -> RuleForm:
    join = nodes.Or if isinstance(node, nodes.Or) else nodes.And
    tests: list[RuleForm] = []
    while isinstance(node, join) and not isinstance(node.left, nodes.Test):
        tests.insert(0, _test_of(node.right, card))
        node = node.left
    return {"kind": "when", "join": join.operator, "tests": [_test_of(node, card), *tests]}


def _test_of(node: nodes.Node | None, card: Card) -> RuleForm:
    match node:
        case nodes.And(left=nodes.Test(name="number") as guard, right=nodes.Compare() as rest) if (
            guard.node == rest.expr
        ):
            return _test_of(rest, card)
        case nodes.Compare(expr=words, ops=[nodes.Operand(op="in" | "notin" as sign, expr=cell)]):
            test, value = "has" if sign == "in" else "lacks", words.as_const()
            return {"column": _column(cell, card, "string", "lower"), "test": test, "value": value}
        case nodes.Compare(expr=cell, ops=[nodes.Operand(op=sign, expr=other)]):
            test, value = _OPERATORS[sign], as_text(other.as_const())
            if not value:
                test = {"is": "empty", "is-not": "filled"}[test]
            return {"column": _column(cell, card), "test": test, "value": value}
    raise LookupError
