"""Lays out a deck's cards: from the cache where nothing has changed, and else on all cores."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.basics.cache import digest_of, keep, recall
from cardgen.basics.findings import Finding, Findings, InputError, Place
from cardgen.basics.progress import in_steps, track
from cardgen.basics.workers import in_batches_if_slow
from cardgen.check.preflight import faults_of
from cardgen.deck.model import Deck
from cardgen.deck.translation import Translator
from cardgen.layout.composer import Composer, OncePerCause
from cardgen.layout.face import Design, Face
from cardgen.layout.facts import LOOK_KEYS
from cardgen.layout.packing import Pack, PackedFace, pack
from cardgen.layout.text.fonts import FontLibrary, Typeface
from cardgen.sizes.size import Size
from cardgen.sources.card import Card

_FontRequest = tuple[tuple[str, ...], float | None, bool]


class _LaidOutCard(NamedTuple):
    """One card, laid out: the sides of each of its Designs, and what went into them."""

    sides: list[list[Pack]]
    findings: list[Finding]
    places: list[Place]
    pictures: dict[str, str]
    fonts: dict[_FontRequest, str]
    phrases: dict[str, Place]
    is_sideways: bool


class _WatchedFonts(FontLibrary):
    def __init__(self, deck: Deck) -> None:
        super().__init__(deck.folders, deck.fonts)
        self.asked: set[_FontRequest] = set()
        self.answer = cache(self._answer)

    def stack(
        self, names: tuple[str, ...], weight: float | None, italic: bool
    ) -> tuple[Typeface, ...]:
        self.asked.add((names, weight, italic))
        return super().stack(names, weight, italic)

    def _answer(self, request: _FontRequest) -> str:
        try:
            return digest_of(repr([(font, font.file.path) for font in super().stack(*request)]))
        except InputError:
            return ""


class _Cards:
    """Makes and recalls the entries of one deck, by the index of the card."""

    def __init__(self, deck: Deck, ink: str, findings: Findings) -> None:
        self._phrases: dict[str, Place] = {}
        if isinstance(deck.translate, Translator):
            deck = replace(deck, translate=replace(deck.translate, asked=self._phrases))
        self._deck, self._ink, self._fonts = deck, ink, _WatchedFonts(deck)
        self._composer = composer = Composer(deck, findings, ink, self._fonts)
        self._picture_now = cache(composer.pictures.digest_now)
        self._packs: dict[Hashable, Pack] = {}
        looks: list[object] = [
            (library.data[key], library.place(key), *_places_in(library.data[key]))
            for library in deck.libraries
            for key in LOOK_KEYS
            if key in library.data
        ]
        looks += [(deck.sideways_theme.data,)] if deck.sideways_theme else []
        facts = [fact for fact in composer.about_deck.items() if fact[0] in composer.facts_read]
        found_in = deck.folders, Path.cwd(), sorted(composer.pictures.icons)
        self._shared = digest_of(
            repr((looks, facts, deck.size, deck.spec.lang, deck.translate, ink, found_in))
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _Cards, (self._deck, self._ink, Findings())

    def _key(self, index: int) -> str:
        card = self._deck.cards[index]
        number = (
            self._composer.numbers.get(id(card)) if "number" in self._composer.facts_read else None
        )
        return (
            f"faces {self._shared} {(card.name, card.fields, card.numbers, card.sheet, number)!r}"
        )

    def recalled(self, index: int) -> _LaidOutCard | None:
        entry: _LaidOutCard | None = recall(self._key(index))
        if entry is None:
            return None
        same_pictures = all(self._picture_now(key) == was for key, was in entry.pictures.items())
        same_fonts = all(self._fonts.answer(asked) == was for asked, was in entry.fonts.items())
        return entry if same_pictures and same_fonts else None

    def __call__(self, indices: Sequence[int]) -> list[_LaidOutCard]:
        return [self._made(index) for index in indices]

    @cached_property
    def _in_common_back(self) -> tuple[dict[str, str], set[_FontRequest]]:
        """It is laid out once, but every card depends on its pictures and fonts."""
        if self._composer.common_back is None:
            return {}, set()
        return dict(self._composer.pictures.asked), set(self._fonts.asked)

    def _made(self, index: int) -> _LaidOutCard:
        composer, card = self._composer, self._deck.cards[index]
        pictures, fonts = self._in_common_back
        composer.pictures.asked, self._fonts.asked = dict(pictures), set(fonts)
        composer.shows_a_card = False
        self._phrases.clear()
        designs, findings = composer.attempt(card)
        entry = _LaidOutCard(
            [[self._packed(face) for face in design.faces] for design in designs],
            findings,
            _places_of(card),
            dict(composer.pictures.asked),
            {request: self._fonts.answer(request) for request in self._fonts.asked},
            dict(self._phrases),
            designs[0].is_sideways,
        )
        # An error may come from a file that is missing, and a card shown is not in the key.
        if not Findings(findings).failed and not composer.shows_a_card:
            keep(self._key(index), entry)
        return entry

    def _packed(self, face: Face) -> Pack:
        """A back that many cards share is checked and packed once."""
        key = face.digest, *((box.place, box.path) for box in face.boxes)
        if key not in self._packs:
            self._packs[key] = pack(face, not any(faults_of(face)))
        return self._packs[key]


def designs_of(
    deck: Deck, findings: Findings, ink: str, only: Sequence[int] | None = None
) -> list[Design]:
    """Those of every card, or of `only` these indices. With errors, some are partial."""
    cards, indices = _Cards(deck, ink, findings), range(len(deck.cards)) if only is None else only
    entries = {index: entry for index in in_steps(indices) if (entry := cards.recalled(index))}
    missing = [index for index in indices if index not in entries]
    made = track(in_batches_if_slow(cards, missing), "Laying out", len(missing))
    entries.update((index, entry) for entry, index in zip(made, missing))
    reported = OncePerCause(findings)
    shared: dict[tuple[int, bytes], Face] = {}
    designs, sideways = [], deck.size.sideways
    for index in in_steps(indices):
        card, entry = deck.cards[index], entries[index]
        is_spoilt = any(finding.level == "error" for finding in entry.findings)
        moved = {was: now for was, now in zip(entry.places, _places_of(card)) if was != now}
        reported.extend(_moved(finding, card, moved) for finding in entry.findings)
        for phrase, place in entry.phrases.items():
            deck.translate(phrase, moved.get(place, place))
        for page, packs in enumerate(entry.sides, 1):
            sizes = (sideways if entry.is_sideways else deck.size), deck.size.reverse
            front, *back = (_face(size, each, moved, shared) for size, each in zip(sizes, packs))
            behind = back[0] if back else None
            design = Design(card, front, behind, page, len(entry.sides), is_spoilt)
            designs.append(replace(design, is_sideways=True) if entry.is_sideways else design)
    return designs


def _face(
    size: Size, packed: Pack, moved: Mapping[Place, Place], shared: dict[tuple[int, bytes], Face]
) -> Face:
    face = PackedFace(size, packed, moved)
    return face if moved else shared.setdefault((id(size), packed.content), face)


def _moved(finding: Finding, card: Card, moved: Mapping[Place, Place]) -> Finding:
    if not moved:
        return finding
    now = moved.get(finding.place, finding.place)
    return replace(finding.at(now), card=finding.card and card.label)


def _places_of(card: Card) -> list[Place]:
    return [card.place, *map(card.place_of, card.fields)]


def _places_in(value: Any) -> Iterator[Place]:
    for key, place in getattr(value, "places", {}).items():
        yield place
        yield from _places_in(value[key])
