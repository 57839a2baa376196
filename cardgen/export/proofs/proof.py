"""The proof PDF: what to order, then each face beside its back with its findings marked."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardgen.basics.findings import Findings
from cardgen.basics.progress import track
from cardgen.basics.units import INCH, MM
from cardgen.check.packing import check_packing
from cardgen.check.preflight import check_order, faults_of
from cardgen.drawing import Bookmark, Group, Matrix, Page, Shape, paths
from cardgen.export.proofs import shop
from cardgen.export.proofs.strips import (
    CUT,
    FAULT,
    GAP,
    HEIGHT,
    MARGIN,
    PAPER,
    SAFE,
    SAFE_DASH,
    WIDTH,
    MarkedFace,
    Strip,
    paged,
    sides_strip,
    words,
)
from cardgen.layout.credits import icon_credits
from cardgen.layout.edition import Edition, GameEdition
from cardgen.layout.face import Box, Face
from cardgen.render.colours import SRGB, Colours
from cardgen.render.document import PdfTarget
from cardgen.render.pdf import write_pdf
from cardgen.sizes.counting import counted


class _ProofRow(NamedTuple):
    """What one strip shows. `pages` numbers the faces of a booklet or a document."""

    name: str
    title: str
    faces: Sequence[Face]
    pages: Sequence[int] = ()


def proof_pdf(
    target: PdfTarget,
    game: GameEdition,
    vendor: str,
    waived: Collection[str],
    colours: Colours = SRGB,
    about_colours: str = "",
) -> None:
    """With a press's `colours`, it shows how that will print, and `about_colours` says so."""
    listed: list[str] = []
    sections = []
    for part in game.parts:
        lead = game.game.before(part.deck, ": ")
        strips = _part(part, lead, {*waived, *part.deck.spec.waive}, listed)
        heading = [words(_heading(part), 16), Strip(GAP / 2)] if lead else []
        sections.append((part.deck.title, list(paged([*heading, *strips]))))
    listed += _about_orders(game, waived)
    bodies = list(paged(list(_summary(game, vendor, about_colours, listed))))
    bookmarks = [Bookmark("What to order", 0)]
    for title, own in sections:
        bookmarks.append(Bookmark(title, len(bodies)))
        bodies += own
    pages = []
    for number, body in enumerate(bodies, 1):
        footer = game.credit(f"Proof, page {number} of {len(bodies)}")
        body.append(Group(words(footer, 7).nodes, Matrix.move(0, HEIGHT + 4)))
        pages.append(Page(PAPER.width, PAPER.height, [Group(body, Matrix.move(MARGIN, MARGIN))]))
    title = f"{game.title}: proof"
    write_pdf(
        target,
        track(pages, "Proofing"),
        title,
        colours=colours,
        bookmarks=bookmarks if game.listed_parts else (),
    )


def _entries(part: Edition) -> Iterator[_ProofRow]:
    size = part.deck.size
    if part.deck.kind.has_pages:
        faces = [design.front for design in part.designs for _ in range(design.count)]
        for left in range(0, len(faces) + 1, 2):
            pages = [page for page in (left, left + 1) if 1 <= page <= len(faces)]
            name = f"Page {pages[0]}" if len(pages) == 1 else f"Pages {left} and {left + 1}"
            yield _ProofRow(name, name, [faces[page - 1] for page in pages], pages)
        return
    for design in part.designs:
        if size.is_two_piece:
            yield _ProofRow("Lid", "Lid", [design.front])
            yield _ProofRow("Base", "Base", [part.back_of(design)])
        else:
            yield _ProofRow(
                design.name, f"{design.name} × {design.count}", design.stacked[: size.sides]
            )
    if part.box:
        yield _ProofRow("Tuck box", "Tuck box × 1", [part.box])


def _part(part: Edition, lead: str, waived: Collection[str], listed: list[str]) -> list[Strip]:
    """Adds the part's findings to `listed`, whose order numbers them."""
    marks: dict[tuple[str, int | None], list[tuple[int, Box]]] = {}
    strips: list[Strip] = []
    for entry in track(list(_entries(part)), "Proofing"):
        notes, sides = [], []
        for index, face in enumerate(entry.faces):
            page = entry.pages[index] if entry.pages else None
            # A back that many cards share is marked on each, and explained at the first.
            if (face.digest, page) not in marks:
                marks[face.digest, page] = []
                name = f"Page {page}" if page else f"{entry.name}, back" if index else entry.name
                for fault in faults_of(face, page):
                    if fault.code not in waived:
                        number, sentence = len(listed) + 1, f"{fault.sentence} [{fault.code}]"
                        marks[face.digest, page].append((number, fault.box))
                        notes.append(words(f"{number}. {sentence}"))
                        listed.append(f"{number}. {lead}{name}: {sentence}")
            sides.append(MarkedFace(face, marks[face.digest, page], page))
        strips += [sides_strip(entry.title, sides), *notes, Strip(GAP)]
    return strips


def _about_orders(game: GameEdition, waived: Collection[str]) -> list[str]:
    findings = Findings()
    findings.waived = set(waived)
    for part in game.parts:
        with findings.of_part(part.deck.part, part.deck.spec.waive) as own:
            check_order(part, own)
    check_packing(game.parts, findings)
    return [
        ": ".join(filter(None, [found.part, found.card, f"{found.message} [{found.code}]"]))
        for found in findings
    ]


def _summary(
    game: GameEdition, vendor: str, about_colours: str, findings: Sequence[str]
) -> Iterator[Strip]:
    sizes = [part.deck.size for part in game.parts]
    yield words(game.title, 22)
    yield Strip(GAP / 2)
    scale = WIDTH / shop.FRAME.width
    picture = Group(shop.shop_picture(game), Matrix.scale(scale))
    yield Strip(shop.FRAME.height * scale + GAP, [picture])
    yield words(f"What to order from {vendor}" if sizes[0].identity else f"For {vendor}", 14)
    for part in game.parts:
        if lead := game.game.before(part.deck, " · "):
            yield words(lead + " ".join(_order(part)), 10)
        else:
            yield from (words(line, 11) for line in _order(part))
    yield from (words(f"{each.name} · Stock, not printed: {each}.", 10) for each in game.stock)
    yield Strip(GAP)
    yield words("How to read this proof", 14)
    keys = [
        (CUT, (), "The cut. The paler art beyond it is bleed, and is thrown away."),
        (
            SAFE,
            SAFE_DASH,
            "The safe line. Whatever is inside it survives the worst drift.",
        ),
        (FAULT, (), "A finding. Its number is explained under the card."),
    ]
    if any(size.creases or size.panels for size in sizes):
        keys.insert(1, (CUT, SAFE_DASH, "A fold."))
    for colour, dash, meaning in keys:
        sample = Shape(paths.polyline([(0, 8), (22, 8)]), None, colour, 1.2, dash, cap=0)
        height, nodes = words(meaning, 11, x=30)
        yield Strip(height, [sample, *nodes])
    if any(size.kind == "booklet" for size in sizes):
        yield words("The blue strip on a booklet's page is hidden in its spine.", 11)
    if any(not size.is_paper and size.kind not in ("board", "booklet", "box") for size in sizes):
        yield words("The small copies show the worst drift: the cut off by the whole bleed.", 11)
    if about_colours:
        yield words(about_colours, 11)
    yield Strip(GAP)
    credits = dict.fromkeys(line for part in game.parts for line in icon_credits(part.deck))
    if credits:
        yield words("Credits to print with the game", 14)
        yield from (words(line, 10) for line in credits)
        yield Strip(GAP)
    yield words("Findings", 14)
    yield from (words(finding, 10) for finding in findings or ["None."])


def _heading(part: Edition) -> str:
    size = part.deck.size
    return f"{part.deck.name}: {counted(size, part.copies)}, {size.identity or size.name}"


def _order(part: Edition) -> Iterator[str]:
    size = part.deck.size
    shown = size.areas.get("front", size.trim)
    inches, metric = (f"{shown.width / u:.3g} × {shown.height / u:.3g}" for u in (INCH, MM))
    yield f"{size.identity or size.name.capitalize()}: {inches} in, or {metric} mm."
    if part.deck.kind.has_pages or size.kind == "box":
        yield f"{counted(size, part.copies)}."
        return
    backs = len({design.back.digest for design in part.designs if design.back and size.sides == 2})
    designs = _some(len(part.designs), "design")
    yield f"{counted(size, part.copies)}, {designs}, {_some(backs, 'back')}."
    if part.sheets:
        yield f"Charged as {_some(part.sheets, 'sheet')} of {size.per_sheet}."
    if part.box:
        yield f"One {part.box.size.identity}."


def _some(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number or 'no'} {noun}s"
