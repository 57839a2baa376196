"""The fonts of an SVG's text: its own, the deck's, the shipped ones and the installed ones."""

import base64
import io
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, SubElement

from cardgen.layout.bitmaps import image_of
from cardgen.layout.svg.parsing import SvgError
from cardgen.layout.svg.resvg import rendered
from cardgen.layout.svg.styles import apply_styles, declarations_in, rules_of

# resvg knows one family for each generic name, and drops the text where that is not installed.
_SANS = ("Arial", "Helvetica", "Liberation Sans", "DejaVu Sans", "Alegreya Sans")
_SERIF = ("Times New Roman", "Times", "Liberation Serif", "DejaVu Serif", "Alegreya")
_MONO = ("Courier New", "Menlo", "Liberation Mono", "DejaVu Sans Mono", "Alegreya Sans")
_GENERIC = {"sans-serif": _SANS, "sans": _SANS, "system-ui": _SANS, "monospace": _MONO}
_GENERIC |= {"serif": _SERIF, "cursive": _SERIF, "fantasy": _SERIF}
# Made to the same widths, so that one may stand in for another.
_TWINS = {"arial": _SANS[:3], "helvetica": ("Helvetica", *_SANS[:3]), "times": _SERIF[:3]}
_TWINS |= {"times new roman": _SERIF[:3], "courier new": _MONO[:3:2], "courier": _MONO[:3:2]}
_TEXTS = ("text", "foreignObject", "flowRoot")
_NOT_WORDS = re.compile(r"(title|desc|metadata|style|script|aipgf\w*)$")
_NO_SUCH_LETTER = "\U0010fffd"
_CELL = 24  # Pixels


class Wants(NamedTuple):
    """Each of `families` is a list of choices, of which one is enough."""

    families: tuple[tuple[str, ...], ...] = ()
    letters: str = ""


def fonts_in(folders: Sequence[Path]) -> list[Path]:
    files = (file for folder in folders for file in sorted(folder.glob("**/*")))
    return [file for file in files if file.suffix.lower() in (".ttf", ".otf", ".ttc")]


def wants_of(root: Element) -> Wants:
    """Applies its styles on the way."""
    own = {family for family, _ in _font_faces(root)}
    apply_styles(root)
    families: set[tuple[str, ...]] = set()
    letters: set[str] = set()

    def walk(element: Element, given: str, is_text: bool) -> None:
        given = element.get("font-family", given)
        words = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
        given = element.get("face", given) if "font-family" not in element.attrib else given
        is_text = element.tag in _TEXTS or (is_text and not _NOT_WORDS.search(element.tag))
        if is_text and words:
            letters.update(filter(str.isalnum, words), "a")
            names = _names(given)
            if names and names[0].lower() not in _GENERIC and not own.intersection(names):
                families.add(tuple(name for name in names if name.lower() not in _GENERIC))
        for child in element:
            walk(child, given, is_text)

    walk(root, "", False)
    return Wants(tuple(sorted(families)), "a" if own and letters else "".join(sorted(letters)))


@lru_cache(maxsize=256)
def doubts_about(wants: Wants, folders: tuple[Path, ...], _: tuple[str, ...]) -> tuple[str, ...]:
    """Found by having resvg set samples. The last argument tells one set of fonts from another."""
    fallback = _listed(["serif"])
    samples = [(_listed(names), "a") for names in wants.families]
    samples += [(fallback, letter) for letter in (*wants.letters, _NO_SUCH_LETTER)]
    root = Element("svg", width=str(_CELL), height=str(_CELL * len(samples)))
    for row, (family, letter) in enumerate(samples):
        place = {"x": "4", "y": str(_CELL * row + 18), "font-size": "14", "font-family": family}
        SubElement(root, "text", place).text = letter
    sheet = image_of(rendered(root, fonts_in(folders)))
    cells = [sheet.crop((0, top, _CELL, top + _CELL)) for top in range(0, sheet.height, _CELL)]
    advice = "Put the font in fonts/, or convert the text to outlines"
    doubts = [
        f"sets text in {names[0]}, which is not installed, so another font stands in. {advice}"
        for names, cell in zip(wants.families, cells)
        if not cell.getbbox()
    ]
    drawn = zip(wants.letters, cells[len(wants.families) :])
    if lacking := "".join(letter for letter, cell in drawn if cell == cells[-1]):
        raise SvgError(f"has letters that no installed font has ({lacking[:12]}). {advice}")
    return tuple(doubts)


def add_fallbacks(root: Element) -> None:
    """After its styles have been applied."""
    root.attrib.setdefault("font-family", "serif")
    for element in root.iter():
        if (given := element.get("font-family", "inherit")) != "inherit":
            element.set("font-family", _listed([*_names(given), "serif"]))


def _names(given: str) -> list[str]:
    return [name for part in given.split(",") if (name := part.strip("\"' \n\t"))]


def families_for(given: str) -> list[str]:
    """Those to try for a `font-family`, of which the last is shipped."""
    return _names(_listed([*_names(given), "serif"]))


def _listed(names: Sequence[str]) -> str:
    known = _GENERIC | _TWINS
    choices = (each for name in names for each in known.get(name.lower(), (name,)))
    return ", ".join(f"'{name}'" for name in dict.fromkeys(choices) if "'" not in name)


def embedded_fonts(root: Element) -> Iterator[bytes]:
    """Those of its @font-face rules, each under the family name that the rule gives it."""
    for family, address in _font_faces(root):
        from fontTools.ttLib import TTFont

        try:
            font = TTFont(io.BytesIO(data_of(address)))
            font.flavor = None
            font["name"].names = []
            for number, name in ((1, family), (2, "Regular"), (6, "Embedded")):
                font["name"].setName(name, number, 3, 1, 0x409)
            font.save(plain := io.BytesIO())
        except Exception:  # fontTools raises many kinds. A browser too would use the next font.
            continue
        yield plain.getvalue()


def _font_faces(root: Element) -> Iterator[tuple[str, str]]:
    for rule in rules_of(root):
        if rule.type == "at-rule" and rule.lower_at_keyword == "font-face":
            given = {name: value for name, value, _ in declarations_in(rule.content)}
            address = re.search(r"data:[^\"')]+", given.get("src", ""))
            if address and (names := _names(given.get("font-family", ""))):
                yield names[0], address[0]


def data_of(address: str) -> bytes:
    """What a data: address holds. Raises ValueError."""
    head, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    # Browsers do without the padding.
    return base64.b64decode(data + b"==") if head.strip().lower().endswith("base64") else data
