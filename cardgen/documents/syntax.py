"""The Markdown that cardgen reads: GitHub's, with footnotes, `:::` fences and `\\commands`."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from cardgen.layout.text.emphasis import Stars, pair

_QUOTES = {
    "de": "„“‚‘",
    "cs": "„“‚‘",
    "pl": "„”«»",
    "ru": "«»„“",
    "uk": "«»„“",
    "es": "«»“”",
    "it": "«»“”",
    "fr": ["«\xa0", "\xa0»", "“", "”"],
}
_FENCE = re.compile(r":{3,}(.*)")
_HOMEBREWERY = re.compile(r"(?:\{\{([A-Za-z]+)[^\s{}]*|\}\})\s*")  # Its way to write a fence.
_COMMAND = re.compile(r"\\([A-Za-z][\w-]+(?:\s+[\w-]+)?)\s*")
_CONTENTS = re.compile(r"\[\[?_?toc_?\]\]?\s*", re.IGNORECASE)
# Homebrewery's page furniture, and the styles that it and web sites put under a block.
_FOR_OTHER_TOOLS = re.compile(
    r"(\{\{(pageNumber|footnote)\b[^{}]*\}\}|\{:[^{}]*\}|\{[\w.#,-]*[\w-]+:[^\s{}][^{}]*\})\s*"
)
_LABEL_AND_WORD = re.compile(r"\[[^\]]+\]:\s*[\w+-]+[.!?]?(\s|$)")
_SPACE = re.compile(r":{1,2}\s*")
_STARS = re.compile(r"(?<!\\)\*+")
_TIGHT_HEADING = re.compile(r"(#{2,6}|#(?=[A-Z][a-z]))([^\W\d].*)")
_LONE_TAG = re.compile(r"</?(?:div|center|details|section|aside)\b[^<>]*>\s*")
_OBSIDIAN_PICTURE = re.compile(r"!\[\[([^\]|\n]+)(?:\|(\d+))?\]\]")
_SPACED_PICTURE = re.compile(r'!\[([^\]]*)\]\(((?:[^()"\n]|\([^()]*\))+)(?:"([^"]*)"\s*)?\)')


def parser_for(lang: str) -> MarkdownIt:
    quotes = _QUOTES.get(lang.split("-")[0].lower(), "“”‘’")
    # The tree has a lower limit, with a message. This one would drop text without a word.
    options = {"typographer": True, "quotes": quotes, "store_labels": True, "maxNesting": 100}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough", "smartquotes"])
    # Left unjoined, an escaped colon cannot be taken for part of an icon.
    parser.disable("text_join")
    parser.use(footnote_plugin, inline=False, move_to_end=False).use(deflist_plugin)
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "marker", _marker, {"alt": interrupts})
    parser.block.ruler.after("heading", "tight_heading", _tight_heading, {"alt": interrupts})
    parser.block.ruler.before("html_block", "lone_tag", _lone_tag, {"alt": interrupts})
    parser.inline.ruler.after("image", "spaced_picture", _spaced_picture)
    parser.block.ruler.at("reference", _reference)
    parser.inline.ruler.before("emphasis", "typed_stars", _typed_stars)
    parser.inline.ruler.before("emphasis", "definition", _definition)
    return parser


def _line(state: StateBlock, number: int) -> str:
    """Without its indent. One that is indented as code counts as empty."""
    if state.is_code_block(number):
        return ""
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _tight_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`##Setup`, with no space, as older programs allowed."""
    if not (found := _TIGHT_HEADING.fullmatch(_line(state, start))):
        return False
    if not silent:
        tag, lines = f"h{len(found[1])}", [start, start + 1]
        state.push("heading_open", tag, 1).map = lines
        words = state.push("inline", "", 0)
        words.content, words.map, words.children = found[2].rstrip("# \t"), lines, []
        state.push("heading_close", tag, -1)
        state.line = start + 1
    return True


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[Setup]: shuffle` would define a link and print nothing, so that needs a real address."""
    return not _LABEL_AND_WORD.match(_line(state, start)) and reference(state, start, end, silent)


def _lone_tag(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Markdown straight after a `<div>` would otherwise be printed with its stars and hashes."""
    line, following = _line(state, start), _line(state, start + 1) if start + 1 < end else ""
    if not _LONE_TAG.fullmatch(line) or not following or following.startswith("<"):
        return False
    if not silent:
        token = state.push("html_block", "", 0)
        token.content, token.map = line, [start, start + 1]
        state.line = start + 1
    return True


def _marker(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A fence or command on a line of its own. The tree pairs fences, so that they nest."""
    line = _line(state, start)
    if found := _FENCE.fullmatch(line):
        kind, words = "colons", found[1].strip(": \t")
    elif found := _HOMEBREWERY.fullmatch(line):
        kind, words = "colons", found[1] or ""
    elif found := _COMMAND.fullmatch(line):
        kind, words = "command", found[1]
    elif _FOR_OTHER_TOOLS.fullmatch(line):
        kind, words = "other_tools_mark", line
    elif _SPACE.fullmatch(line):
        kind, words = "space", ""
    elif _CONTENTS.fullmatch(line):
        kind, words = "command", "contents"
    else:
        return False
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.map = words, [start, start + 1]
        state.line = start + 1
    return True


@lru_cache(maxsize=16)
def _signs_in(text: str) -> dict[int, int]:
    """The start and end of each run of asterisks that a card would print as typed, as in 2*3*4."""
    runs = [Stars(text, *found.span()) for found in _STARS.finditer(text)]
    pair(runs, text)
    # Bold that a card would not take for such is still Markdown's, unless it is a power.
    return {
        run.start: run.end
        for run in runs
        if run.unused == run.count and (run.count == 1 or (run.before + run.after).isdigit())
    }


def _typed_stars(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "*" or not (end := _signs_in(state.src).get(state.pos)):
        return False
    if not silent:
        state.pending += state.src[state.pos : end]
    state.pos = end
    return True


def _definition(state: StateInline, silent: bool) -> bool:
    """Homebrewery's `**Armour** :: 12` is a term and its meaning, on a line of their own."""
    if not state.src.startswith(" :: ", state.pos - 1):
        return False
    if not silent:
        earlier = state.src[: state.pos].rpartition("\n")[0].rpartition("\n")[2]
        breaks = [token for token in state.tokens if token.type == "softbreak"]
        if breaks and " :: " in earlier:
            breaks[-1].type = "hardbreak"
    state.pos += len(":: ")
    return True


def _spaced_picture(state: StateInline, silent: bool) -> bool:
    """Markdown ends an address at a space, but scenes, cards and file names have spaces."""
    if found := _SPACED_PICTURE.match(state.src, state.pos, state.posMax):
        described, attributes = found[1], {"src": found[2].strip(), "title": found[3] or ""}
    elif found := _OBSIDIAN_PICTURE.match(state.src, state.pos, state.posMax):
        described, attributes = "", {"src": found[1].strip(), "width": found[2] or "auto"}
    else:
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.attrs, token.children = {**attributes}, []
        state.md.inline.parse(described, state.md, state.env, token.children)
    state.pos = found.end()
    return True
