"""An author's `%% comments %%`, which are never printed."""

import re

# Two percent signs after a figure are one, as a program's strings have it. Code keeps its own.
_CODE_OR_COMMENT = re.compile(
    r"^ {0,3}(?P<fence>```+|~~~+).*?^ {0,3}(?P=fence)|`[^`\n]+`"
    r"|(?P<comment>[ \t]?(?<![\d%\\])%%(?!%).*?%%)",
    re.DOTALL | re.MULTILINE,
)
_EMPTIED = "\0"


def without_comments(text: str, keep_lines: bool = False) -> str:
    """With `keep_lines`, every other line has the number that it had."""
    if "%%" not in text:
        return text

    def rest(found: re.Match[str]) -> str:
        if not found["comment"]:
            return found[0]
        return "\n" * found[0].count("\n") if keep_lines else _EMPTIED

    text = _CODE_OR_COMMENT.sub(rest, text)
    return re.sub(f"^{_EMPTIED}+(\n| +)|{_EMPTIED}", "", text, flags=re.MULTILINE)
