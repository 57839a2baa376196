"""The format of the generator rpg-cards, where a card's `contents` are `kind | words`."""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby, zip_longest

from cardgen.basics.escaping import bullet
from cardgen.basics.findings import Findings, Place
from cardgen.drawing import Color
from cardgen.sources.html_cells import from_html
from cardgen.sources.records import Record, Table

_PLAIN = ("text", "center", "justify", "html", "rawhtml", "footer", "divider")
_UNSEEN = (
    *("rule", "ruler", "p2e_rule", "p2e_ruler", "fill", "disabled", "icon", ""),
    *("table_start", "table_end", "pills_start", "pills_end"),
    *("p2e_start_trait_section", "p2e_end_trait_section"),
)
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_STAT_BLOCKS = {
    "dndstats": _ABILITIES,
    "p2e_stats": (*_ABILITIES, "AC", "Fort", "Ref", "Will", "HP"),
    "sr6spell": ("Range", "Type", "Duration", "Drain", "Damage"),
    "swstats": (
        *("Agility", "Smarts", "Spirit", "Strength", "Vigor"),
        *("Pace", "Parry", "Toughness", "Loot"),
    ),
}
_ACTIONS = {
    "0": "free action",
    "1": "1 action",
    "2": "2 actions",
    "3": "3 actions",
    "R": "reaction",
}
_USUAL = {
    *_PLAIN,
    *_UNSEEN,
    *_STAT_BLOCKS,
    "subtitle",
    "property",
    "description",
    "section",
    "bullet",
}
_MOST_BOXES = 100


def is_rpg_cards(table: Table) -> bool:
    lists = [record.fields.get("contents") or [] for record in table.records]
    if "title" not in table.columns or not all(isinstance(each, list) for each in lists):
        return False
    kinds = [str(line).partition("|")[0].strip() for lines in lists for line in lines if line]
    return 2 * sum(kind in _USUAL for kind in kinds) > len(kinds)


def as_rpg_cards(table: Table, findings: Findings) -> Table:
    """With a `type`, `text` and `colour` made from its own fields, which then stay off themes."""
    hidden = frozenset(table.columns) - {"title", "count", "type", "text", "colour"}
    table = table.with_columns(lambda record: _fields(record, findings))
    return replace(table, hidden=hidden)


def _fields(record: Record, findings: Findings) -> dict[str, str]:
    subtitle, colour, lines = "", "", []
    with suppress(ValueError):
        typed = record.fields.get("color_front") or record.fields.get("color", "")
        colour = Color.parse(str(typed)).hex
    contents = record.fields["contents"]
    for index, line in enumerate(contents):
        kind, *words = (part.strip() for part in str(line).split("|"))
        words = [from_html(word) for word in words]
        if kind == "subtitle" and not subtitle:
            subtitle = " · ".join(filter(None, words))
        elif text := _line(kind, words, contents.places[index], findings):
            lines.append((kind in ("pill", "p2e_trait"), text))
    runs = groupby(lines, lambda line: line[0])
    joined = ((" · " if are_tags else "\n").join(text for _, text in run) for are_tags, run in runs)
    return {"type": subtitle, "text": "\n".join(joined), "colour": colour}


def _line(kind: str, words: list[str], place: Place, findings: Findings) -> str:
    first, second, third, *_ = *words, "", "", ""
    whole = " · ".join(filter(None, words))
    if kind in _UNSEEN:
        return ""
    if kind in _PLAIN:
        return whole
    if kind in _STAT_BLOCKS:
        return _stat_block(kind, words)
    match kind:
        case "property":
            pairs = zip_longest(words[::2], words[1::2], fillvalue="")
            return " · ".join(_labelled(name, ":", value) for name, value in pairs if name or value)
        case "description":
            return _labelled(first, ".", " ".join(words[1:]))
        case "section":
            return _labelled(whole, "", "")
        case "subtitle" | "italic":
            return whole if "*" in whole or not whole else f"*{whole}*"
        case "bullet":
            return bullet(whole)
        case "boxes":
            count = min(int(first), _MOST_BOXES) if first.isdecimal() else 1
            return " ".join([*"☐" * count, third]).strip()
        case "pill":
            return first
        case "p2e_trait":
            return second
        case "p2e_activity":
            return _labelled(f"{first} ({_ACTIONS.get(second, second)})", ".", third)
        case "table_head":
            return f"{_table_row(words)}\n{_table_row(['---'] * len(words))}"
        case "table_row":
            return _table_row(words)
        case "picture":
            message = 'Left out this picture. Save it beside the file, and name it as "art".'
            findings.warning("left-over-code", message, place)
            return ""
    message = f"'{kind[:40]}' is no kind of line that cardgen knows. Start the line with 'text |'."
    findings.warning("left-over-code", message, place)
    return " | ".join([kind, *words])


def _labelled(label: str, mark: str, text: str) -> str:
    label = label.replace("*", "").strip()
    mark = "" if label.endswith((":", ".", "!", "?")) else mark
    return f"**{label}{mark}** {text}".strip() if label else text


def _stat_block(kind: str, values: list[str]) -> str:
    names = _STAT_BLOCKS[kind]
    if kind == "swstats":
        values = [f"d{die}" for die in values[:5]] + values[5:]
    if kind == "dndstats":
        values = [f"{v} ({(int(v) - 10) // 2:+})" if v.isdecimal() else v for v in values]
    pairs = (f"**{name}** {value}" for name, value in zip(names, values) if value)
    return " · ".join(pair.replace(" ", "\xa0") for pair in pairs)


def _table_row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
