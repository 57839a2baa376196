"""Finds installed fonts for the letters that a deck's own and the shipped fonts lack."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache
from typing import Any

import uharfbuzz as hb

from cardgen.basics.findings import InputError
from cardgen.layout.text import catalogue

# Wide ranges are slow to compile, so these wait until a text needs them.
_KANA = "[\u3041-\u30fa\uff66-\uff9d]"
_HANGUL = "[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]"
_CJK = "[\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff01-\uffef\U00020000-\U0003ffff]"
_TRADITIONAL = {"hant", "tw", "hk", "mo"}
# One character is drawn differently in each of these, so each has its own fonts: the open
# families first, then those of macOS and Windows.
_PREFERRED = {
    "simplified": "Noto Sans CJK SC, Noto Sans SC, Source Han Sans SC, PingFang SC, "
    "Hiragino Sans GB, Heiti SC, Microsoft YaHei, WenQuanYi Micro Hei, SimHei",
    "traditional": "Noto Sans CJK TC, Noto Sans TC, Source Han Sans TC, PingFang TC, Heiti TC, "
    "Microsoft JhengHei",
    "ja": "Noto Sans CJK JP, Noto Sans JP, Source Han Sans, Hiragino Sans, Yu Gothic, Meiryo, "
    "IPAexGothic, MS Gothic",
    "ko": "Noto Sans CJK KR, Noto Sans KR, Source Han Sans K, Apple SD Gothic Neo, "
    "Malgun Gothic, NanumGothic",
}
# These claim every character, and draw a box or nothing.
_STAND_INS = re.compile(r"^\.|last ?resort|adobe (blank|notdef)", re.IGNORECASE)
NO_CJK_FONT = (
    "No installed font has this deck's Chinese, Japanese or Korean letters. Run "
    'pip install "cardgen[cjk]" to get one, or name your own with --font.'
)


def families_for(lacking: Collection[str], text: str, lang: str) -> list[str]:
    """Installed families that have what they can of `lacking`, which are characters of `text`.

    A symbol is not taken from just any font, where the same code may be another picture.
    """
    fonts, chosen, left = _families(), [], set(lacking)
    language = lang.partition("-")[0]
    if re.search(_CJK, text) or language in ("zh", "ja", "ko"):
        for family in _preferred(text, lang):
            if family in fonts and (found := _having(fonts[family], left)):
                chosen.append(family)
                left -= found
    left = set(filter(_is_writing, left))
    while left and fonts:
        family = max(fonts, key=lambda name: (len(_having(fonts[name], left)), "Sans" in name))
        if not (found := _having(fonts[family], left)):
            break
        chosen.append(family)
        left -= found
    return chosen


def _is_writing(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMNP" or bool(re.match(_CJK, character))


def _preferred(text: str, lang: str) -> list[str]:
    language, *subtags = lang.lower().split("-")
    if re.search(_KANA, text):
        first = "ja"
    elif re.search(_HANGUL, text):
        first = "ko"
    elif language in ("ja", "ko"):
        first = language
    elif language == "zh" and _TRADITIONAL & set(subtags) and "hans" not in subtags:
        first = "traditional"
    else:
        first = "simplified"
    return [name for each in (first, *_PREFERRED) for name in _PREFERRED[each].split(", ")]


def _having(font: Any, characters: Collection[str]) -> set[str]:
    return {character for character in characters if font.get_nominal_glyph(ord(character))}


@cache
def _families() -> dict[str, Any]:
    firsts = {entry.family: entry for entry in reversed(catalogue.installed())}
    return {
        name: hb.Font(hb.Face(catalogue.blob_of(entry.path), entry.index))
        for name, entry in sorted(firsts.items())
        if not _STAND_INS.search(name)
    }


def missing_glyph(cluster: str, needed: str) -> InputError:
    """`needed` is the characters of the cluster that show."""
    if re.match(_CJK, needed) and not catalogue.cjk_extra():
        return InputError("missing-glyph", NO_CJK_FONT)
    codes = " ".join(f"U+{ord(character):04X}" for character in needed)
    shown = f"'{cluster}' ({codes})" if cluster.isprintable() else codes
    message = f"No font has {shown}. Name one that does, with --font or under 'fonts:' in the deck."
    for name, font in _families().items():
        if _having(font, needed) == set(needed):
            return InputError("missing-glyph", f"{message} '{name}' is installed, and has it.")
    return InputError("missing-glyph", message)
