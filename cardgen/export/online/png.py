"""Plain pictures: each design trimmed, with clear corners, for a shop or a rulebook."""

from cardgen.basics.file_names import UniqueNames
from cardgen.basics.findings import Findings, InputError
from cardgen.basics.output import Output
from cardgen.basics.units import INCH
from cardgen.export.images import Images, Trimming
from cardgen.export.options import TargetOptions
from cardgen.layout.edition import Edition, GameEdition

VENDOR = "a shop or a rulebook"
_PPI = 300
_MOST_PIXELS = 82_000_000  # The largest size, 30 inches square, at 300 ppi.


def export(game: GameEdition, output: Output, findings: Findings, options: TargetOptions) -> None:
    images = Images(output, game.named("png"))
    trimming = Trimming(options.ppi or _PPI, is_clear=True)
    for part in game.parts:
        _refuse_too_large(part, trimming.ppi)
        inner = images.within(game.folder_of(part, "png"))
        if part.deck.kind.has_pages:
            for number, face in enumerate(part.pages(), 1):
                inner.add(f"page-{number:02}.png", face, trimming=trimming)
        else:
            _add_designs(part, inner, trimming)
    images.write()


def _add_designs(part: Edition, images: Images, trimming: Trimming) -> None:
    """A back is written once, and named after the first card with it unless it is the only one."""
    names = UniqueNames()
    backs = {
        design.back.digest: (f"{design.name} back", design.back)
        for design in reversed(part.designs)
        if design.back and part.deck.size.sides == 2
    }
    for design in part.designs:
        images.add(f"{names.take(design.name)}.png", design.front, trimming=trimming)
    for name, back in reversed(backs.values()):
        is_the_decks = len(backs) == 1 and back.digest == part.shared_back.digest
        images.add(f"{names.take('back' if is_the_decks else name)}.png", back, trimming=trimming)


def _refuse_too_large(part: Edition, ppi: float) -> None:
    size = part.deck.size
    most = int(INCH * (_MOST_PIXELS / (size.width * size.height)) ** 0.5)
    if ppi > most:
        message = (
            f"At {ppi} ppi, a picture of the size '{size.name}' is too large to draw. "
            f"Give --ppi {most} or less, or pick other parts with --part."
        )
        raise InputError("too-large", message, part.deck.document.place("size"))
