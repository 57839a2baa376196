"""Foundry VTT: a module with a pack of card stacks and a pack of journal entries."""

import json
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape
from typing import Any
from urllib.parse import quote

from cardgen.basics.findings import Findings
from cardgen.basics.output import Output
from cardgen.export.images import Images, Trimming
from cardgen.export.manifest import stock_steps, write_steps
from cardgen.export.online.leveldb import database_files
from cardgen.export.online.parts import (
    hosted,
    named_pages,
    named_sides,
    piles_of,
    playable,
    reading_pdf,
    slug,
    stable_id,
)
from cardgen.export.options import TargetOptions
from cardgen.layout.edition import Edition, GameEdition
from cardgen.layout.face import Face

VENDOR = "Foundry VTT"
_PPI = 200
_OLDEST_FOUNDRY = "11"  # The first whose packs are LevelDB databases.
_VERIFIED_FOUNDRY = "13"  # Without one, Foundry warns of the module. Its own tool reads the packs.
_SORT_STEP = 100_000
# A pack's name is also the start of its keys. Each has its documents' type, and their children's.
_PACKS = {"cards": ("Cards", "cards"), "journal": ("JournalEntry", "pages")}

_Document = dict[str, Any]


@dataclass
class _Files:
    """The module's pictures and PDFs. A picture that many cards share is written once."""

    output: Output
    images: Images
    folder: str
    module: str
    base_url: str | None
    pictures: dict[tuple[str, str], str] = field(default_factory=dict)

    def picture(self, part: Edition, name: str, face: Face) -> str:
        # A deck that was imported into a world keeps these addresses, so they follow the card's
        # name and not its place in the deck.
        key = part.deck.name, face.digest
        if key not in self.pictures:
            stem, taken = f"pictures/{slug(part.deck.name)}/{slug(name)[-80:]}", self.output.names
            file, repeat = f"{stem}.webp", 1
            while f"{self.folder}/{file}" in taken:
                repeat += 1
                file = f"{stem}_{repeat}.webp"
            trimming = Trimming.for_screen(face.size, _PPI, is_clear=True)
            self.pictures[key] = self.images.add(file, face, trimming=trimming)
        return self._address(self.pictures[key])

    def pdf(self, part: Edition) -> str:
        file = f"documents/{part.deck.name}.pdf"
        reading_pdf(self.output.stage(f"{self.folder}/{file}"), part)
        return self._address(file)

    def _address(self, file: str) -> str:
        return (
            hosted(self.base_url, file) if self.base_url else quote(f"modules/{self.module}/{file}")
        )


def export(game: GameEdition, output: Output, findings: Findings, options: TargetOptions) -> None:
    folder, module = game.named("foundry"), slug(game.named(game.name))
    output.stage(f"{folder}/module.json")  # Written last, but listed first.
    files = _Files(output, Images(output, folder), folder, module, options.base_url)
    packs: dict[str, list[_Document]] = {"cards": [], "journal": []}
    for part in playable(game, VENDOR, findings):
        if part.deck.kind.is_for_reading or part.deck.size.kind in ("board", "mat"):
            packs["journal"].append(_entry(part, files))
        else:
            packs["cards"] += _stacks(part, files)
    files.images.write()
    packs = {name: documents for name, documents in packs.items() if documents}
    for name, documents in packs.items():
        for file, content in database_files(_records(name, documents)).items():
            output.write(f"{folder}/packs/{name}/{file}", content)
    manifest = {
        "id": module,
        "title": game.title,
        "description": escape(game.notice),
        "version": "1.0.0",
        "compatibility": {"minimum": _OLDEST_FOUNDRY, "verified": _VERIFIED_FOUNDRY},
        "packs": [
            {"name": name, "label": game.title, "path": f"packs/{name}", "type": _PACKS[name][0]}
            for name in packs
        ],
    }
    output.write(f"{folder}/module.json", json.dumps(manifest, indent=1, ensure_ascii=False) + "\n")
    steps = [
        f"Stop Foundry, and delete any earlier Data/modules/{module} in its user data folder.",
        f"Copy this folder into Data/modules, and rename the copy {module}.",
        f"Start Foundry, open your world, and turn on {game.title} under Manage Modules.",
        "Import what you need from the Compendium Packs tab.",
        *stock_steps(game, "Foundry's own dice and tokens"),
    ]
    if options.base_url:
        steps.insert(0, f"Put all that is in this folder at {hosted(options.base_url, '')}.")
    write_steps(output, folder, f"{game.title}, for {VENDOR}", steps, game.notice)


def _records(pack: str, documents: list[_Document]) -> dict[str, str]:
    """A document lists only the ids of its children, which have keys of their own."""
    children, records = _PACKS[pack][1], {}
    for document in documents:
        ids = [child["_id"] for child in document[children]]
        records[f"!{pack}!{document['_id']}"] = json.dumps(document | {children: ids})
        for place, child in enumerate(document[children], 1):
            key = f"!{pack}.{children}!{document['_id']}.{child['_id']}"
            records[key] = json.dumps(child | {"sort": place * _SORT_STEP})
    return records


def _stacks(part: Edition, files: _Files) -> list[_Document]:
    size = part.deck.size
    # Foundry takes only whole numbers, so these give the shape and not the size.
    ratio = Fraction(min(size.width, size.height) / max(size.width, size.height))
    short, long = ratio.limit_denominator(7).as_integer_ratio()
    width, height = (long, max(1, short)) if size.width > size.height else (max(1, short), long)
    stacks = []
    for number, pile in enumerate(piles_of(part), 1):
        stack_id, cards = stable_id(files.module, part.deck.name, number), []
        copies: Counter[str] = Counter()
        for design in pile.designs:
            face = files.picture(part, design.name, design.front)
            back_name = f"back {number}" if pile.back else f"{design.name} back"
            back = files.picture(part, back_name, part.back_of(design))
            for _ in range(design.count):
                copies[design.name] += 1
                card: _Document = {
                    "_id": stable_id(stack_id, design.name, copies[design.name]),
                    "name": design.name,
                    "type": "base",
                    "faces": [{"name": design.name, "text": "", "img": face}],
                    "back": {"name": pile.title, "text": "", "img": back},
                    "face": 0,
                    "drawn": False,
                    "origin": stack_id,
                    "width": height if design.is_sideways else width,
                    "height": width if design.is_sideways else height,
                }
                cards.append(card)
        stacks.append(
            {
                "_id": stack_id,
                "name": pile.title,
                "type": "deck",
                "description": escape(part.deck.spec.notice),
                "img": cards[0]["back"]["img"],
                "cards": cards,
                "width": width,
                "height": height,
                "displayCount": True,
            }
        )
    return stacks


def _entry(part: Edition, files: _Files) -> _Document:
    """A picture of each page or side, to show to the players, and a PDF to read and search."""
    entry_id = stable_id(files.module, part.deck.name)
    sides = named_pages(part) if part.deck.kind.is_for_reading else named_sides(part)
    sources = [(name, "image", files.picture(part, name, face)) for name, face in sides]
    if part.deck.kind.is_for_reading:
        sources.append((f"{part.deck.title} (PDF)", "pdf", files.pdf(part)))
    pages = [
        {
            "_id": stable_id(entry_id, number),
            "name": name,
            "type": kind,
            "src": address,
            "title": {"show": False, "level": 1},
        }
        for number, (name, kind, address) in enumerate(sources)
    ]
    return {"_id": entry_id, "name": part.deck.title, "pages": pages}
