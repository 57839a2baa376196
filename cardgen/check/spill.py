"""Says when a long text has turned one card into several."""

from collections.abc import Sequence

from cardgen.basics.findings import Findings
from cardgen.basics.values import texts_in
from cardgen.basics.wording import named, some
from cardgen.deck.model import Deck
from cardgen.layout.face import Design

_UNASKED_FLOW = "last-resort"  # How the themes' flows are named, also where `new` copied them.


def check_spill(deck: Deck, designs: Sequence[Design], findings: Findings) -> None:
    """A `flow` of the user's own was asked for, so it gets only a note."""
    spilled = [design.card for design in designs if design.page == 2]
    if not spilled or deck.options.spill:
        return
    less = "Leave columns off with --skip NAME" if deck.roles else "Shorten the text"
    remedy = f"{less}, or choose a larger --size; or use --spill if more cards are as you want it."
    total = sum(design.count for design in designs)
    outcome = (
        f"The text of {some(len(spilled), 'design')} ({named(c.label for c in spilled)}) "
        f"spills onto further cards, so {some(deck.copies, 'card')} became {total}."
    )
    if deck.options.spill is False:
        for card in spilled:
            message = f"It does not fit on one card. {remedy}"
            findings.error("spill", message, card.place, card.label)
    elif spills_unasked(deck):
        findings.warning("spill", f"{outcome} {remedy}", spilled[0].place)
    else:
        added = f"{outcome} Its 'flow' added {total - deck.copies}."
        findings.note("continued", added, spilled[0].place)


def spills_unasked(deck: Deck) -> bool:
    texts = texts_in([library.data.get("layouts") for library in deck.libraries])
    return any(key == "flow" and text.startswith(_UNASKED_FLOW) for key, text in texts)
