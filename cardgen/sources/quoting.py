"""Writes a user's words into YAML and templates so that they stay words."""

import keyword
import re

_TAKEN = {"card", "cardgen", "range", "palette", "loop", "self", "true", "false", "none"}


def _escaped(character: str) -> str:
    if character in '\\"':
        return f"\\{character}"
    return f"\\u{code:04x}" if (code := ord(character)) < 0x10000 else f"\\U{code:08x}"


def _quoted(text: str, quote: str, unsafe: str = "") -> str:
    """YAML's double quotes and Jinja's strings share these escapes."""
    special = f"\\{quote}{unsafe}"
    inside = (c if c.isprintable() and c not in special else _escaped(c) for c in text)
    return f"{quote}{''.join(inside)}{quote}"


def yaml_text(text: str, quoted: bool = False) -> str:
    bare = not quoted and re.fullmatch(r"[^\W\d]([\w .]*\w)?", text)
    return text if bare else _quoted(text, '"')


def template_text(text: str) -> str:
    """A string literal for use inside a template."""
    return _quoted(text, "'", "{}")


def fixed_text(text: str) -> str:
    """A template that prints `text`."""
    return f"{{{{ {template_text(text)} }}}}" if "{" in text else text


def is_plain_name(name: str) -> bool:
    """Whether a template can use it as it stands."""
    free = name not in _TAKEN and not keyword.iskeyword(name)
    return free and bool(re.fullmatch(r"[a-z_][a-z0-9_]*", name))
