"""OpenDocument's own spellings of formulas, references, text and number formats."""

import re
from collections.abc import Callable
from html import unescape
from xml.sax.saxutils import escape

from cardgen.sources.editing.packed_xml import attribute, element_pattern, with_elements
from cardgen.sources.editing.references import LOST, TOKEN, quoted, unquoted
from cardgen.sources.editing.shifts import Area, Cell

_SHEET = r"""\$?(?:'(?:[^']|'')++'|[^\s.'\[\]:"();$]*+)"""
_CORNER = r"(?=[$A-Z0-9])\$?[A-Z]{0,3}\$?[0-9]*"
_AREA = rf"(?P<sheet>{_SHEET})\.(?P<first>{_CORNER})(?::(?P<other>{_SHEET})\.(?P<last>{_CORNER}))?"
_TEXT = r'"(?:[^"]|"")*+"'
_IN_FORMULA = re.compile(rf"{_TEXT}|(?<=\[){_AREA}(?=\])")
_IN_LIST = re.compile(rf"(?<!\S){_AREA}(?!\S)")
_TO_RESPELL = re.compile(rf"{_TEXT}|\[{_AREA}\]|[;|]|COM\.MICROSOFT\.|\$\$")
_AS_IN_EXCEL = {";": ",", "|": ";", "COM.MICROSOFT.": "", "$$": ""}


def _area(found: re.Match[str]) -> str:
    return ":".join(filter(None, (found["first"], found["last"])))


def _sheet(typed: str | None) -> str:
    return unquoted((typed or "").removeprefix("$"))


def cell_at(address: str) -> Cell | None:
    found = _IN_LIST.fullmatch(address)
    return found and Area.named(_sheet(found["sheet"]), found["first"]).first


def with_areas(text: str, change: Callable[[str, str], str | None], is_list: bool = False) -> str:
    """`change` is given a sheet, if one is named, and an area. It gives None if that is lost."""

    def changed(found: re.Match[str]) -> str:
        if not found["first"]:
            return found[0]
        if not (new := change(_sheet(found["sheet"]), _area(found))):
            return f"{found['sheet']}.{LOST}"
        first, _, last = new.partition(":")
        return f"{found['sheet']}.{first}" + (f":{found['other']}.{last}" if last else "")

    return (_IN_LIST if is_list else _IN_FORMULA).sub(changed, text)


def as_in_excel(formula: str) -> str:
    def respelt(found: re.Match[str]) -> str:
        if not found["first"]:
            return _AS_IN_EXCEL.get(found[0], found[0])
        sheets = dict.fromkeys(filter(None, map(_sheet, (found["sheet"], found["other"]))))
        return (f"{quoted(':'.join(sheets))}!" if sheets else "") + _area(found)

    return _TO_RESPELL.sub(respelt, re.sub(r"^(\w+:)?=", "", formula))


def from_excel(formula: str) -> str:
    def respelt(token: re.Match[str]) -> str:
        if not token["area"]:
            return token[0]
        sheet = f"${token['sheet'][:-1]}" if token["sheet"] else ""
        return f"[{sheet}.{token['area'].replace(':', ':.')}]"

    formula = TOKEN.sub(respelt, formula.removeprefix("="))
    return "of:=" + re.sub(rf"({_TEXT}|\[[^\]]*\])|,", lambda found: found[1] or ";", formula)


def paragraphs(text: str) -> str:
    def spaces(run: re.Match[str]) -> str:
        return f'<text:s text:c="{len(run[0])}"/>'

    lines = (re.sub(r"^ +|(?<= ) +", spaces, escape(line)) for line in text.split("\n"))
    return "".join(f"<text:p>{line}</text:p>" for line in lines).replace("\t", "<text:tab/>")


def text_of(cell: str) -> str:
    own = with_elements(cell, "annotation|frame", lambda _: "")
    text = "\n".join(found["inside"] or "" for found in element_pattern("p").finditer(own))
    text = with_elements(text, "s", lambda xml: " " * int(attribute(xml, "text:c") or 1))
    text = text.replace("<text:tab/>", "\t").replace("<text:line-break/>", "\n")
    return unescape(re.sub("<[^>]*>", "", text))


def format_code(style: str) -> str | None:
    """A data style in Excel's spelling. None for a date, a fraction or the like."""
    if style.startswith("<number:text-style"):
        return "@"
    code = ""
    for part in re.finditer(r"<number:(?![\w-]*-style)([\w-]+)[^>]*>([^<]*)", style):
        if part[1] in ("text", "currency-symbol"):
            pieces = unescape(part[2]).split("%")
            code += "%".join(piece and f'"{piece}"' for piece in pieces)
        elif part[1] != "number":
            return None
        elif not (places := attribute(part[0], "number:decimal-places")):
            code += "General"
        else:
            least = int(attribute(part[0], r"\w+:min-decimal-places") or places)
            whole = "0" * int(attribute(part[0], "number:min-integer-digits") or 0) or "#"
            code += "#,##" * (attribute(part[0], "number:grouping") == "true") + whole
            code += ("." + ("0" * least).ljust(int(places), "#")) * (places != "0")
    return "" if code == "General" else code
