"""People, whom a recipe can pose and dress. They face right."""

from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.person import TRAVELLER, figure
from cardgen.scenery.pen import Pen
from cardgen.scenery.pieces import subject

PERSON_HEIGHT = 48
KNIGHT = Look("guard", hat="helm", wear="armour", cape="cloak", holds="shield", cloth="blue")
ROGUE = Look("sneak", "lithe", hat="hood", holds="dagger", cloth="iron", trim="accent")
ARCHER = Look(
    "aim", "curved", hair="braid", cape="quiver", holds="bow", locks="copper", cloth="green"
)


@subject("plains", shadow=8, draught=9, depth=0.2, look=Look(cloth="accent", trim="leather"))
def person(pen: Pen, look: Look) -> None:
    """Anyone, in a tunic."""
    figure(pen, 0, 0, PERSON_HEIGHT, look)


@subject("hall", shadow=11, draught=9, depth=0.2, look=KNIGHT)
def knight(pen: Pen, look: Look) -> None:
    """A knight in armour, with a sword."""
    figure(pen, 0, 0, PERSON_HEIGHT, look)


_MAGE = Look("stand", hair="bearded", hat="pointed", wear="robe", holds="wand", locks="white")


@subject("summit", shadow=9, draught=9, look=_MAGE.but(cloth="purple", trim="purple"))
def mage(pen: Pen, look: Look) -> None:
    """A wizard with a shining staff."""
    figure(pen, 0, 0, PERSON_HEIGHT, look)


@subject("cloister", shadow=10, draught=9, depth=0.2, look=ROGUE)
def rogue(pen: Pen, look: Look) -> None:
    """A hooded thief with a dagger."""
    figure(pen, 0, 0, PERSON_HEIGHT, look)


@subject("forest", shadow=9, draught=9, depth=0.2, look=ARCHER)
def archer(pen: Pen, look: Look) -> None:
    """A hunter with a drawn bow."""
    figure(pen, 0, 0, PERSON_HEIGHT, look)


_PRIEST = Look("offer", hat="hood", wear="robe", holds="book", cloth="white", trim="gold")


@subject("cloister", shadow=9, draught=9, depth=0.2, look=_PRIEST)
def priest(pen: Pen, look: Look) -> None:
    """A priest who reads from a book."""
    figure(pen, 0, 0, PERSON_HEIGHT, look)


@subject("dunes", shadow=4, draught=4, depth=0.2, look=TRAVELLER)
def traveller(pen: Pen, look: Look) -> None:
    """A small, cloaked walker with a staff."""
    figure(pen, 0, 0, 21, look)


@subject("cavern", shadow=4, draught=4, depth=0.2, look=TRAVELLER.but(pose="lift", holds="torch"))
def torchbearer(pen: Pen, look: Look) -> None:
    """A small figure who holds up a light."""
    figure(pen, 0, 0, 21, look)


@subject("mesas", shadow=14, draught=3, depth=0.2, look=TRAVELLER)
def party(pen: Pen, look: Look) -> None:
    """Three small travellers in file, to give the scale. Options change their leader."""
    following = look.pose if look.pose in ("trudge", "run", "sneak", "balance") else "walk"
    porter = Look(following, "broad", hair="bearded", cape="pack", cloth="blue", trim="leather")
    figure(pen, -13, 0, 17, porter.but(holds="staff"))
    figure(pen, -1.5, 0, 16.5, ARCHER.but(pose=following, holds="nothing"))
    figure(pen, 11.5, 0, 18, look)


_TROLL = Look("strike", "hulking", "troll", "mane", wear="rags", holds="club", skin="olive")


@subject("cavern", shadow=22, draught=10, look=_TROLL.but(locks="black", trim="leather"))
def troll(pen: Pen, look: Look) -> None:
    """A troll with a club."""
    figure(pen, 0, 0, 58, look, flip=True)
