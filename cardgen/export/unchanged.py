"""Spares a build from writing again the files that it would write just the same."""

import os
from collections.abc import Callable
from pathlib import Path

from cardgen.basics.cache import digest_of, keep, recall
from cardgen.basics.findings import Finding, Findings
from cardgen.basics.output import Output
from cardgen.layout.edition import Edition, GameEdition

Stamp = tuple[int, int, int]


def stamp(path: Path) -> Stamp:
    status = path.lstat()  # A link put in a file's place is not that file.
    return status.st_size, status.st_mtime_ns, status.st_ino


def reuse(output: Output, old: str, known: Stamp, new: str) -> bool:
    """Stages the output's file `old` as `new`, if it is as it was when `known` was taken."""
    path = output.folder / old
    try:
        if stamp(path) != known:
            return False
        os.link(path, output.stage(new))
    except OSError:
        return False
    if old == new:
        output.carried_over.add(new)
    return True


def digest_of_game(game: GameEdition) -> str:
    """It changes whenever anything that is written from the game would."""
    parts = [_described(part) for part in (*game.parts, *game.companions)]
    return digest_of(
        repr((game.name, game.title, game.notice, len(game.listed_parts), game.stock, parts))
    )


def _described(part: Edition) -> object:
    deck = part.deck
    designs = [
        (design.name, design.count, design.card.place, [face.digest for face in design.faces])
        for design in part.designs
    ]
    keys = [(key, value) for key, value in deck.spec if key not in ("layouts", "styles")]
    box = part.box and part.box.digest
    about = deck.name, deck.title, deck.size, keys, deck.translate
    return about, part.ink, designs, box, part.bookmarks


def write_unless_unchanged(
    key: str, output: Output, findings: Findings, write: Callable[[Output, Findings], None]
) -> None:
    """Calls `write`, or reuses what it last wrote. `key` stands for all that it depends on."""
    key = f"files in {output.folder.resolve()} from {key}"
    earlier: tuple[dict[str, Stamp], list[Finding]] | None = recall(key)
    if earlier and _reuse_all(earlier[0], output):
        findings.extend(earlier[1])
        return
    before, own = set(output.names), Findings()
    own.waived = findings.waived
    write(output, own)
    findings.extend(own)
    stamps = {name: stamp(output.stage(name)) for name in list(output.names) if name not in before}
    keep(key, (stamps, list(own)))


def _reuse_all(stamps: dict[str, Stamp], output: Output) -> bool:
    if all(reuse(output, name, known, name) for name, known in stamps.items()):
        return True
    for name in stamps.keys() & output.names.keys():
        output.stage(name).unlink(missing_ok=True)
        del output.names[name]
        output.carried_over.discard(name)
    return False
