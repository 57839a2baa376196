"""MakePlayingCards: numbered fronts and backs, in the order of its slots."""

import json
from dataclasses import replace

from cardgen.export.edition import Edition
from cardgen.export.images import Images
from cardgen.export.sizes import Size
from cardgen.findings import Findings, InputError
from cardgen.layout.face import Face
from cardgen.output import Output, safe_name
from cardgen.units import PIXEL

VENDOR = "MakePlayingCards"
_SIZES = ("poker", "tarot")
_BLEED = 36 * PIXEL


def size_for(size: Size) -> Size:
    if size.name not in _SIZES:
        raise InputError(
            "no-such-product",
            f"cardgen knows {VENDOR}'s {' and '.join(_SIZES)} cards, but not '{size.name}'. "
            "Choose one with --size, or export --to pdf.",
        )
    return replace(size, identity=None, per_sheet=None)


def export(edition: Edition, output: Output, findings: Findings) -> None:
    folder, deck = edition.named("mpc"), edition.deck
    manifest_path, images = output.stage(f"{folder}/manifest.json"), Images(output, folder)
    canvas = replace(deck.size, bleed_across=_BLEED, bleed_down=_BLEED)
    turn, digits = 90 * canvas.turned, len(str(edition.copies))
    backs = [Face(canvas, d.back.nodes if d.back else (), ()) for d in edition.designs]
    one_back = len({back.digest for back in backs}) == 1
    shared = images.add("back.png", backs[0], -turn) if one_back else None
    cards: list[dict[str, str | int]] = []
    for design, back in zip(edition.designs, backs):
        front = Face(canvas, design.front.nodes, ())
        # The site fills one slot from each file, so every copy has its own.
        for _ in range(design.count):
            file = f"{len(cards) + 1:0{digits}} {safe_name(design.name)}.png"
            face = images.add(f"fronts/{file}", front, turn)
            behind = shared or images.add(f"backs/{file}", back, -turn)
            cards.append({"name": design.name, "count": 1, "face": face, "back": behind})
    images.write()
    manifest = {"size": canvas.name, "back": shared, "cards": cards, "notice": deck.spec.notice}
    manifest_path.write_bytes(json.dumps(manifest, indent=1, ensure_ascii=False).encode() + b"\n")
    steps = [
        f"{deck.title}, for {VENDOR}\n",
        f"1. Choose custom {canvas.name} cards, in a deck of at least {edition.copies}.",
        "2. Upload fronts/, and fill the slots in the order of the numbers.",
        "3. Give every card back.png." if shared else "3. Do the same with backs/.",
        "4. Check on the site's preview that each front has its back before you order.\n",
        deck.spec.notice,
    ]
    output.write(f"{folder}/UPLOAD.txt", "\n".join(steps).rstrip() + "\n")
