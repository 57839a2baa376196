"""Everything that a recipe can say about a person."""

from typing import NamedTuple


class Look(NamedTuple):
    """`skin`, `locks`, `cloth` and `trim` are colours. `trim` is that of the cape or belt."""

    pose: str = "stand"
    build: str = "medium"
    face: str = "human"
    hair: str = "short"
    hat: str = "none"
    wear: str = "tunic"
    cape: str = "none"
    holds: str = "nothing"
    aura: str = "none"
    skin: str = "peach"
    locks: str = "brown"
    cloth: str = "brown"
    trim: str = "accent"
    gaze: str = "posed"

    def asked(self, options: tuple[tuple[str, str], ...]) -> "Look":
        """As a recipe's options change it. A tribe's look comes first, so the others alter it."""
        changes = dict(options)
        tribe = TRIBES.get(changes.pop("tribe", ""))
        return (tribe.but(pose=self.pose) if tribe else self).but(**changes)

    def but(self, **changes: str) -> "Look":
        return self._replace(**changes)


_ELF = Look(build="lithe", face="elf", skin="peach")
# fmt: off
TRIBES = {
    "desert-elves": _ELF.but(hat="turban", wear="robe", cape="cloak", skin="umber", locks="black",
                             cloth="white", trim="teal"),
    "firstborn": _ELF.but(build="tall", hair="long", hat="band", wear="gown", locks="copper",
                          cloth="green", trim="gold"),
    "gliders": _ELF.but(build="tall", hair="long", hat="feathers", wear="kilt", cape="feathers",
                        locks="black", cloth="purple", trim="blue"),
    "go-backs": _ELF.but(hair="braid", hat="fur", wear="furs", cloth="brown", trim="blue"),
    "high-ones": _ELF.but(build="tall", hair="long", hat="crown", wear="robe", cape="cloak",
                          locks="white", cloth="white", trim="purple"),
    "humans": Look(hair="bearded", wear="tunic", cloth="sand", trim="brown"),
    "plainsrunners": _ELF.but(hair="topknot", wear="kilt", skin="umber", locks="black",
                              cloth="red", trim="white"),
    "preservers": _ELF.but(build="small", hair="bald", hat="petals", wear="shift", cape="wings",
                           skin="teal", cloth="green", trim="gold"),
    "sea-elves": _ELF.but(build="curved", hair="long", hat="fin", wear="shift", skin="tan",
                          locks="teal", cloth="blue", trim="orange"),
    "sunfolk": _ELF.but(build="curved", hair="curls", hat="band", wear="gown", skin="umber",
                        locks="black", cloth="red", trim="gold"),
    "trolls": Look(build="stout", face="troll", hair="whiskers", wear="apron", skin="olive",
                   locks="white", trim="red"),
    "wolfriders": _ELF.but(hair="mane", wear="vest", locks="gold", cloth="green", trim="red"),
}
# fmt: on
