"""A home printer's settings, and the words that tell its user how to print."""

from dataclasses import dataclass, field

from cardgen.basics.findings import Findings
from cardgen.deck.model import Translate, Untranslated
from cardgen.drawing import Point
from cardgen.export.home.offset import offset_in_force
from cardgen.export.home.phrases import Phrase
from cardgen.sizes.papers import Paper, parse_paper

_INSTRUCTIONS = {
    "long": Phrase.FLIP_LONG,
    "short": Phrase.FLIP_SHORT,
    "fold": Phrase.FOLD_BACKS,
    "none": Phrase.ONE_SIDED,
}


@dataclass(frozen=True)
class Printer:
    paper: str = "letter"
    backs: str = "duplex"
    flip: str = "long"
    offset: Point = (0, 0)
    bleed: bool = False
    booklet: bool = False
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
