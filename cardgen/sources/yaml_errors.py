"""Finds the slip behind a YAML parser's complaint, which is often on an earlier line."""

import re
from contextlib import suppress
from itertools import islice

import yaml

# Text copied from a web page has these, and YAML takes them for letters.
NO_BREAK = re.compile(r"(?:[ -]*[\w ]+:|[ ]*-?)\xa0")
NO_BREAK_ADVICE = "A no-break space stands where YAML needs a plain one. Delete it, and type one."
_QUOTES = 'Put quotes round text that holds ": " or starts with one of * {{ [ & % @ `.'
# By the words in which the parser complains.
_SLIPS = {
    "escape": "Inside double quotes, type each backslash twice, or use single quotes.",
    "flow sequence": f"Close the [ that opens on line {{line}}. {_QUOTES}",
    "flow mapping": f"Close the {{{{ that opens on line {{line}}. {_QUOTES}",
    "simple key": "Line {line} needs a colon and a space after its key, or more spaces before it.",
    "block": f"Indent this line as far as the others from line {{line}}, with spaces. {_QUOTES}",
    "mapping values": f"Indent this line as far as the keys beside it, with spaces. {_QUOTES}",
}


def explained(error: yaml.MarkedYAMLError, text: str, line: int) -> tuple[str, int]:
    """The message, and the line to mend. `line` is where the parser stopped."""
    if text.lstrip().startswith("```"):
        return "This is not valid YAML. Remove the ``` lines from round it.", line
    above = text.split("\n", line)[:line]
    # The parser may stumble only on the next line that holds anything.
    filled = (n for n in range(len(above), 0, -1) if above[n - 1].strip()[:1] not in "#")
    for number in sorted(islice(filled, 2)):
        if NO_BREAK.match(above[number - 1]):
            return NO_BREAK_ADVICE, number
    if opened := _unclosed_quote(error, text, line):
        return "A quote opens on this line and is not closed. Close it, or remove it.", opened
    if re.match(r"[ -]*\t", above[-1]):
        return "This line is indented with a tab, and YAML takes only spaces. Replace it.", line
    complaint = f"{error.context} {error.problem}"
    slips = (advice for words, advice in _SLIPS.items() if words in complaint)
    since = error.context_mark.line + 1 if error.context_mark else line
    message = f"This is not valid YAML. {next(slips, _QUOTES).format(line=since)}"
    if any("\xa0" in each for each in above[-2:]):
        message += " There is a no-break space here or just above: type a plain one."
    return message, line


def _unclosed_quote(error: yaml.MarkedYAMLError, text: str, line: int) -> int | None:
    """Such a quote runs to the end of the file, or to the next one, where the parser soon stops."""
    opened = None
    if error.context_mark and "quoted scalar" in str(error.context) and "escape" not in str(error):
        line = opened = error.context_mark.line + 1
    *before, last = text.split("\n", line)[:line]
    for quote in "\"'":
        # Cut short, so that the scanner gives up its tokens before it meets the error again.
        cut = "\n".join([*before, "".join(last.partition(quote)[:2])])
        with suppress(yaml.YAMLError):
            for token in yaml.scan(cut, yaml.CSafeLoader) if quote in last else ():
                is_quoted = getattr(token, "style", None) == quote
                if is_quoted and token.start_mark.line < token.end_mark.line == line - 1:
                    return int(token.start_mark.line + 1)
    return opened
