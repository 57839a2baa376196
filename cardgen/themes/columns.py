"""A column of a deck, and what its heading and values say about it."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardgen.basics.folders import is_picture_name
from cardgen.drawing import Color
from cardgen.layout.text.fonts import is_shipped_character
from cardgen.sources.card import Card, identifier
from cardgen.sources.numbers import pip_totals
from cardgen.sources.prose import prose
from cardgen.sources.vocabulary import ART, COLOUR, COST, EFFECT, NAME, TEXT, Headings, words_of

_FIGURE_LENGTH = 5
_PIPS_WITH_NO_TOTAL = re.compile(r"(\{[\w/]+\})+|\d*X+[A-Z]*|\d+|\W")
_PICTURE_LINK = re.compile(r"\.(png|jpe?g|webp|gif|svg)(\?|$)", re.IGNORECASE)
_FOCUS = Headings("focus artfocus imagefocus picturefocus")
_ZOOM = Headings("artzoom imagezoom picturezoom")
_SHARE, _SIDE = r"(\d{1,3}(\.\d+)?%|0?\.\d+|[01](\.0+)?)", "(top|bottom|left|right|cent(re|er))"
_POINT = re.compile(rf"{_SHARE}[ ,;]+{_SHARE}|{_SIDE}([ -]{_SIDE})?", re.IGNORECASE)
_FACTOR = re.compile(r"[1-9]\d\d%|[1-9](\.\d+)?")
# Plain "Notes" are for the players as often as not, but comments seldom are.
NOTES = Headings(
    """note notes notiz notizen nota notas notatki notities anteckningar заметки メモ 备注 備考"""
)
COMMENTS = Headings(
    """comment comments remark remarks memo feedback kommentar kommentare anmerkung anmerkungen
    bemerkung bemerkungen commentaire commentaires remarque remarques comentario comentarios
    commenti uwagi opmerkingen комментарий комментарии コメント"""
)
_MAKERS = Headings(
    """design designer designers dev devs developer developers development author editor editors
    artist art illustration playtest playtests playtester playtesting test testing tester balance
    balancing review reviewer production translator translators draft working my self own personal
    private privat privé privées privadas internal intern interne internes internas secret hidden
    gm dm referee keeper"""
)
_ASIDES = Headings("brief direction prompt ideas thoughts only")
_ALONE = Headings(
    """todo todos fixme tbd changelog donotprint dontprint notprinted notforprint noprint
    notetoself"""
)


@dataclass(frozen=True)
class SheetColumn:
    """`values` has one entry for each card. On some sheets, it may be what names the cards."""

    name: str
    values: Sequence[str]
    is_title_elsewhere: bool = False
    is_nested: bool = False  # It holds lists or objects, whose `values` are their prose.

    @property
    def filled(self) -> list[str]:
        return [value for value in self.values if value]

    @property
    def longest(self) -> int:
        return max(map(len, self.values))

    def is_called(self, headings: Headings) -> bool:
        return self.name in headings

    def is_shorter_than(self, length: int) -> bool:
        return self.longest <= length and not any("\n" in value for value in self.values)

    @property
    def is_prose(self) -> bool:
        return self.name in TEXT or self.name in EFFECT

    @property
    def is_sentences(self) -> bool:
        whole = [value for value in self.filled if len(value) > 40 or value[-1] in '.!?。"”*']
        return 2 * len(whole) >= len(self.filled)

    @property
    def is_a_name(self) -> bool:
        return NAME.appear_in(self.name)

    @property
    def label(self) -> str:
        """Its heading without the emoji that no shipped font has, or else with their names."""
        if re.fullmatch(r"Column [A-Z]+", self.name):
            return ""
        symbols = (c for c in self.name if unicodedata.category(c).startswith("S"))
        lacking = [symbol for symbol in symbols if not is_shipped_character(symbol)]
        kept = "".join(c for c in self.name if c not in [*lacking, "\u200d", "\ufe0f"])
        named = " ".join(unicodedata.name(symbol, "").capitalize() for symbol in lacking)
        kept = " ".join(words_of(kept)) if re.fullmatch(r"[a-z]{2,}([A-Z][a-z]+)+", kept) else kept
        return " ".join(kept.replace("_", " ").split()).rstrip(":") or named

    @property
    def holds_figures(self) -> bool:
        """Such as 3, +1, 2d6, X or 1,5: at most one letter together."""
        wordy = any(re.search(r"[^\W\d_]{2}", value) for value in self.values)
        return self.is_shorter_than(_FIGURE_LENGTH) and not wordy

    @cached_property
    def holds_pips(self) -> bool:
        """Costs such as 2RG and {1}{W}, among which a plain 3 is a pip too."""
        costs = sorted(set(self.filled)) if COST.appear_in(self.name) else []
        totals = {cost for cost in pip_totals(costs, is_cost=True) if ":" not in cost}
        return bool(totals) and all(c in totals or _PIPS_WITH_NO_TOTAL.fullmatch(c) for c in costs)

    @property
    def holds_pictures(self) -> bool:
        return all(map(is_picture_name, self.filled))

    @property
    def holds_picture_links(self) -> bool:
        are_pictures = self.is_called(ART) or all(map(_PICTURE_LINK.search, self.filled))
        return bool(self.filled) and are_pictures and self.holds_links

    @property
    def holds_links(self) -> bool:
        return all(value.startswith(("http://", "https://")) for value in self.filled)

    @property
    def holds_colours(self) -> bool:
        return all(map(colour_named, set(self.filled)))

    @property
    def holds_colour_codes(self) -> bool:
        """Under another heading, `#101` is more likely a card's number."""
        shortest = 4 if self.is_called(COLOUR) else 7
        are_codes = all(value[0] == "#" and len(value) >= shortest for value in self.filled)
        return are_codes and self.holds_colours

    @property
    def holds_focus(self) -> bool:
        """Whether it says where pictures are cropped. A Focus of 3 is a card's figure."""
        return self.is_called(_FOCUS) and all(map(_POINT.fullmatch, self.filled))

    def holds_zoom(self, has_focus: bool) -> bool:
        is_no_figure = has_focus or not all(value.isdecimal() for value in self.filled)
        is_called_so = self.is_called(_ZOOM) or (self.name.casefold() == "zoom" and is_no_figure)
        return is_called_so and all(map(_FACTOR.fullmatch, self.filled))


def colour_named(value: str) -> Color | None:
    try:
        return Color.parse(value)
    except ValueError:
        return None


def columns_of(cards: Sequence[Card], shown_anyway: Collection[str]) -> list[SheetColumn]:
    """Those that are not hidden, but for the cards' names and counts. Some may be empty."""
    titles = {identifier(column) for column in {card.name_column for card in cards} if column}
    hidden = {identifier(column) for own in {card.hidden for card in cards} for column in own}
    columns = (
        SheetColumn(
            name,
            [_value(card, name) for card in cards],
            identifier(name) in titles,
            is_nested(cards, name),
        )
        for name in cards[0].fields
        if name in shown_anyway or identifier(name) not in hidden
    )
    own = (cards[0].name_column, cards[0].count_column)
    return [column for column in columns if any(column.values) or column.name not in own]


def is_nested(cards: Sequence[Card], name: str) -> bool:
    return any(isinstance(card.get(name), (list, dict)) for card in cards)


def _value(card: Card, name: str) -> str:
    """Another sheet may spell the heading differently."""
    if name not in card.fields:
        name = card.columns.get(identifier(name), name)
    if name == card.name_column or name == card.count_column:
        return ""
    value = card.fields.get(name, "")
    return value.strip() if type(value) is str else prose(value)


def is_private(heading: str) -> bool:
    """Notes, with a word that says whose they are: "Designer notes", "GM only" or "To do"."""
    words = words_of(heading)
    is_an_aside = any(word in each for word in words for each in (NOTES, COMMENTS, _ASIDES))
    return heading in _ALONE or (is_an_aside and _MAKERS.appear_in(heading))
