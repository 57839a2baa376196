"""The shape of the tables in `decks/elfquest/`."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated
from unicodedata import normalize

from pydantic import AfterValidator, Field

from cardgen.balance.dice import parse_dice
from cardgen.basics.findings import InputError, suggest
from cardgen.deck import properties
from cardgen.deck.schema import FORMAT, Format
from cardgen.sources.validate import Schema

BY_ERA = "by era"
SENDING, TELEPATHY = "Sending", "Telepathy"
MEASURES = ("age", "height_cm", "mass_kg")


def plain(name: str) -> str:
    """A name as it is compared: whatever its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", normalize("NFKC", name).casefold())


def match(typed: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if plain(name) == plain(typed)), None)


def _dice(*known: str, or_else: str | None = None) -> AfterValidator:
    def check(text: str) -> str:
        if or_else and plain(text) == plain(or_else):
            return or_else
        return parse_dice(text, known).text

    return AfterValidator(check)


def _colour(text: str) -> str:
    properties.color(text)
    return text


Chance = Annotated[int, Field(ge=0, le=100)]
Positive = Annotated[int, Field(gt=0)]


class Range(Schema):
    base: int
    min: int
    max: int


class ScoreRoll(Schema):
    dice: Annotated[str, _dice("base")]
    house: bool = False


class BodyMeasure(Schema):
    dice: Annotated[str, _dice("year")]
    house: bool = False


class Age(BodyMeasure):
    dice: Annotated[str, _dice("year", or_else=BY_ERA)]


class Tribe(Schema):
    name: str
    singular: str = ""
    about: str = ""
    rule: str = ""
    colour: Annotated[str, AfterValidator(_colour)] = "#3d5a4c"
    emblem: str = "tribe-other"
    scene: str = "plains"
    human: bool = False
    special_talent: int | None = None
    characteristics: dict[str, Range] = Field(default_factory=dict)
    age: Age | None = None
    height_cm: BodyMeasure | None = None
    mass_kg: BodyMeasure | None = None
    abilities: dict[str, Chance] = Field(default_factory=dict)
    house_abilities: list[str] = Field(default_factory=list)
    each_psionic: Chance = 0
    skills_from_arrival: bool = False
    names: list[Annotated[list[str], Field(min_length=1)]] = Field(default_factory=list)


class Era(Schema):
    span: str = ""
    starts: int
    year: int
    multiplier: Annotated[str, _dice()]


class Band(Schema):
    after: int
    rate: Annotated[float, Field(ge=0, le=1000)]


class Prices(Schema):
    ability: Positive
    better_each_try: Chance
    telepathy: Positive


class D100Row(Schema):
    from_: int = Field(alias="from")
    to: int
    ability: str
    needs_sending: bool = False


class Ability(Schema):
    use: str
    figures: str = ""
    also: list[str] = Field(default_factory=list)
    choice: list[str] = Field(default_factory=list)
    brings: dict[str, Chance] = Field(default_factory=dict)
    feels_magic: bool = False


class Tongue(Schema):
    year: int
    spoken: str
    symbolic: str = ""
    phonetic: str = ""


class Tables(Schema):
    format: Format = FORMAT
    notice: Annotated[str, Field(min_length=1)]
    characteristics: Annotated[list[str], Field(min_length=1)]
    score: ScoreRoll
    age: Annotated[str, _dice()]
    default_era: int
    eras: dict[int, Era]
    skill_years: list[Band]
    experience: Prices
    tribes: dict[str, Tribe]
    psionics: list[D100Row]
    abilities: dict[str, Ability]
    magic_feeling: Ability
    languages: dict[str, list[Tongue]]

    @cached_property
    def rollable(self) -> list[str]:
        return [key for key, tribe in self.tribes.items() if not tribe.human]

    @cached_property
    def _ability_names(self) -> dict[str, str]:
        others = {plain(also): name for name, each in self.abilities.items() for also in each.also}
        return others | {plain(name): name for name in self.abilities}

    def ability_name(self, typed: str) -> str | None:
        return self._ability_names.get(plain(typed))

    def tribe_key(self, typed: str) -> str:
        """`Wolfrider` and `go backs` are understood."""
        for key, tribe in self.tribes.items():
            names = {plain(name).removesuffix("s") for name in (key, tribe.name, tribe.singular)}
            if plain(typed).removesuffix("s") in names - {""}:
                return key
        hint = suggest(typed, self.tribes)
        raise InputError("unknown-tribe", f"There is no tribe '{typed[:60]}'.{hint}")

    def chances(self, tribe: Tribe) -> dict[str, int]:
        """The abilities that a member may be born with, each with its chance in 100."""
        rows = {row.ability: tribe.each_psionic for row in self.psionics}
        return {name: chance for name, chance in sorted((rows | tribe.abilities).items()) if chance}

    def chance_of_try(self, born_with: int, failed: int) -> int:
        """Each try that experience buys is likelier than the last, and the first than birth."""
        return born_with + self.experience.better_each_try * (failed + 1)

    def era_of(self, year: int) -> int:
        """The era that holds `year`, or the nearest."""
        gaps = {n: max(era.starts - year, year - era.year, 0) for n, era in self.eras.items()}
        return min(gaps, key=gaps.__getitem__)

    def skill_years_at(self, age: float) -> float:
        ends = [*(band.after for band in self.skill_years[1:]), age]
        earned = (
            band.rate * max(min(age, end) - band.after, 0)
            for band, end in zip(self.skill_years, ends)
        )
        return round(sum(earned), 2)

    def tongue(self, region: str, year: int) -> Tongue | None:
        begun = [tongue for tongue in self.languages[region] if tongue.year <= year]
        return max(begun, key=lambda tongue: tongue.year, default=None)
