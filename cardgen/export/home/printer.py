"""A home printer's settings, its saved duplex drift, and the words that say how to print."""

from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_config_path

from cardgen.basics.findings import Findings, InputError, Place
from cardgen.basics.units import MM, parse_points
from cardgen.deck.model import Translate, Untranslated
from cardgen.drawing import Point
from cardgen.export.home.phrases import Phrase
from cardgen.sizes.papers import Paper, parse_paper

_INSTRUCTIONS = {
    "long": Phrase.FLIP_LONG,
    "short": Phrase.FLIP_SHORT,
    "fold": Phrase.FOLD_BACKS,
    "none": Phrase.ONE_SIDED,
}
_FURTHEST = 25 * MM


@dataclass(frozen=True)
class Printer:
    paper: str = "letter"
    backs: str = "duplex"
    flip: str = "long"
    offset: Point = (0, 0)
    bleed: bool = False
    booklet: bool = False
    back_marks: bool = False
    cut_files: bool = False
    fillable: bool = False
    translate: Translate = field(default_factory=Untranslated)

    @property
    def sheet(self) -> Paper:
        return parse_paper(self.paper)

    @property
    def instructions(self) -> str:
        way = self.flip if self.backs == "duplex" else self.backs
        return self.say(_INSTRUCTIONS[way], paper=self.sheet.label)

    def say(self, phrase: Phrase, **fields: object) -> str:
        """The phrase translated whole, and then with each `{name}` filled in."""
        text = self.translate(str(phrase))
        for name, value in fields.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text


def printer_for(
    findings: Findings,
    paper: str = "letter",
    backs: str = "duplex",
    flip: str = "long",
    offset: str | None = None,
) -> Printer:
    paper = parse_paper(paper).name
    if backs != "duplex" and offset is None:
        return Printer(paper, backs, flip)
    return Printer(paper, backs, flip, offset_in_force(offset, findings))


def parse_offset(text: str) -> Point:
    try:
        right, down = map(parse_points, text.split(","))
    except ValueError:
        message = f"The offset '{text}' should be two lengths, right then down, such as 1.5mm,-1mm."
        raise InputError("usage", message) from None
    if max(abs(right), abs(down)) > _FURTHEST:
        raise InputError("usage", f"The offset '{text}' is over the limit of 25mm.")
    return right, down


def _offset_file() -> Path:
    return user_config_path("cardgen", appauthor=False) / "offset.txt"


def save_offset(text: str) -> Path:
    parse_offset(text)
    _offset_file().parent.mkdir(parents=True, exist_ok=True)
    _offset_file().write_text(f"{text.strip()}\n", "utf-8")
    return _offset_file()


def offset_in_force(given: str | None, findings: Findings) -> Point:
    if given is not None or not _offset_file().is_file():
        return parse_offset(given or "0,0")
    saved, place = (
        _offset_file().read_text("utf-8", "replace").strip(),
        Place(str(_offset_file()), 1),
    )
    findings.note("saved-offset", f"Backs are moved by the saved offset, {saved}.", place)
    try:
        return parse_offset(saved)
    except InputError as error:
        raise InputError("bad-value", error.message, place) from None
