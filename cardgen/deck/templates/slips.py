"""Jinja's words for a slip in a template, and a designer's."""

import re

# The first that matches is taken, and its groups fill the gaps.
_SLIPS = {
    r"end of template, expected 'end of print": "a {{ is never closed. End it with }}",
    r"end of template, expected 'end of statement": "a {% is never closed. End it with %}",
    r"end of template\..* closed is '(\w+)'": r"its {% \1 %} has no {% end\1 %}",
    r"end of template": "it stops before its closing }} or %}",
    r"end of comment": "a {# starts a comment that no #} ends",
    r"unknown tag '(\w+)'.* closed is '(\w+)'": r"it has {% \1 %} where {% end\2 %} is needed",
    r"unknown tag '(end\w+|else|elif)'": r"its {% \1 %} has no {% if %} or {% for %} before it",
    r"unknown tag '(\w+)'": r"{% \1 %} means nothing. Use if, for or set",
    r"tag name expected": "a {% must be followed by if, for or set",
    r"No test named '(.+)'": r"there is no test '\1' to follow 'is'",
    r"unexpected '.', expected '(.)'": r"a bracket is never closed. Add the \1",
    r"unexpected '\}'": "a } stands alone. Close {{ with }}, and {% with %}",
    r"""unexpected char ("'"|'"')""": "a quote is never closed",
    r"unexpected char '([“”‘’])'": r"it has the curly quote \1. Type a straight one",
    r"(?:got|unexpected) 'end of print statement'": "something is missing before the }}",
    r"(?:got|unexpected) 'end of statement block'": "something is missing before the %}",
    r"expected name or number": "a name is missing after a dot",
    r"(?:got|unexpected) '='": "a single = is out of place. Compare with '==', not '='",
    r"got '(?:integer|float)'": "a number is out of place",
    r"got 'string'": "some words in quotes are out of place",
    r"statement', got '(\w+)'": (
        r"'\1' is out of place. If it is part of a column's name, write _ for each space"
    ),
    r"(?:got|unexpected|unexpected char) '(.+?)'": r"'\1' is out of place",
}


def reworded(said: str) -> str:
    for pattern, reason in _SLIPS.items():
        if match := re.search(pattern, said):
            return match.expand(reason)
    return said
