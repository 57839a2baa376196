"""The options of `cardgen deal`."""

from cardgen.balance.options import WithParty
from cardgen.basics.options import model, option
from cardgen.deck.options import WithDeck, WithOut


@model
class DealOptions(WithParty, WithOut, WithDeck):
    """Play one trek, and draw the table as a picture."""

    seed: int | None = option(default=None, help="The same seed gives the same trek.")
