"""Which cards to show after a save that has errors."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from cardgen.layout.edition import Edition
from cardgen.layout.face import Design


def last_good(
    parts: Sequence[Edition],
    before: Sequence[Edition],
    unread: Collection[str | None],
    failed: bool,
) -> list[Edition]:
    """The new parts, but whatever an error has spoilt stays as it was `before`, marked as spoilt.

    `unread` are the parts whose rows could not all be read, which would lose cards.
    """
    earlier = {part.deck.part: part for part in before}
    shown = []
    for part in parts:
        if (old := earlier.pop(part.deck.part, None)) is None:
            shown.append(part)
        elif part.deck.part in unread:
            shown.append(_outdated(old))
        else:
            shown.append(replace(part, designs=_mended(part.designs, old.designs)))
    if failed:  # A part that is missing now is one that could not be laid out.
        for old in earlier.values():
            shown.insert([part is old for part in before].index(True), _outdated(old))
    return shown


def _outdated(part: Edition) -> Edition:
    return replace(part, designs=[replace(design, is_spoilt=True) for design in part.designs])


def _mended(designs: Sequence[Design], before: Sequence[Design]) -> list[Design]:
    earlier = defaultdict(list)
    for design in before:
        earlier[design.card.identity].append(design)
    shown: list[Design] = []
    for design in designs:
        if not design.is_spoilt or design.card.identity not in earlier:
            shown.append(design)
        elif design.page == 1:
            kept = earlier[design.card.identity]
            shown += [replace(old, card=design.card, is_spoilt=True) for old in kept]
    return shown
