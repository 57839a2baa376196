"""Faces, hair and hats. A head is about 13 tall, with its chin at the origin, and faces right."""

from random import Random
from typing import NamedTuple

from cardgen.drawing import Outline
from cardgen.scenery.figure.cloth import Cutting, flow
from cardgen.scenery.figure.look import Look
from cardgen.scenery.figure.skeleton import Skeleton
from cardgen.scenery.shapes import join, mirrored, oval, sampled, tapered


class Part(NamedTuple):
    """Several shapes are parted by `;`. `mark` is a face's ear, a hat's band or a beard.
    `fall` is the length and width of what hangs down the back."""

    about: str
    shape: str = ""
    mark: str = ""
    fall: tuple[float, float] = (0, 0)
    tone: str = ""


GAZES = {
    "posed": "Whichever suits the pose.",
    "profile": "Straight ahead, seen from the side.",
    "turned": "Three-quarter face.",
    "behind": "Back over the shoulder.",
    "away": "Into the picture, with the back to the viewer.",
}
# fmt: off
_SKULL = "-1.4,0.6 -3.6,2 -5.6,5 -5.6,9.6 -2.4,12.8 2,13 5,10.8"
_HUMAN = (f"{_SKULL} 6,7.9 5.8,6.6 7.5,3.6! 6.2,2.9! 6.3,1.9 5.9,1.4! 5.7,0.1 5.7,-1.2 4.2,-1.9 "
          "1,-0.9")
FACES = {
    "human": Part("Round-eared.", _HUMAN),
    "elf": Part("Fine-boned, with long ears.",
                f"{_SKULL} 5.9,8 5.7,6.2 7.1,3.7! 6,2.9! 6.1,1.9 5.7,1.4! 5.2,-0.9 4.2,-1.5 1,-0.3",
                "1.6,2! 1,5.4 -2.4,8.2 -10.4,11.6! -6.2,6.2 -2,3"),
    "troll": Part("Heavy-browed, with a great nose.",
                  "-2,-1 -5,2 -5.4,8 -2.4,11.6 2,11.6 4.8,10 7,7.8! 5.6,6.8! 7.6,5.8 "
                  "9.2,3.4 8.2,2 6.4,2.2! 7.8,0.4 7.4,-2.4 4,-3.6 0,-2.8",
                  "0,3! -0.6,6 -3,7.4 -7,9! -5.6,5.4 -2.6,2.8"),
    "skull": Part("Long dead.", f"{_SKULL} 6.1,7.8 5.6,6.2 6.6,4.6! 5.2,3.2! 6.2,2! 5.6,-1.6 "
                  "3.4,-1.9 2,1!", tone="bone"),
    "eyeless": Part("With a rag bound where the eyes would be.", _HUMAN),
}
_SWEPT = "-2.6,14 2.4,14 5.6,11.8 6,9.4! 3,9.6 1.2,7.4 0.4,4! -2.6,0.6! -5.8,2.6 -6.8,7 -6,11.6"
_BEARD = "0.2,4! 2.4,1.8 5,2 7.2,1.8 8.2,-3 7.6,-8 5.4,-13! 4.2,-9.6! 2.4,-11! 0,-5.6 -1.2,0"
HAIR = {
    "bald": Part("None."),
    "short": Part("Cropped and tousled.", f"{_SWEPT};7.4,9.4! 4,14 -3,15 -8,12! -6,10 -8,4! 0,8"),
    "long": Part("Loose to the waist.", _SWEPT, fall=(33, 9.6)),
    "mane": Part("Thick and wild.", f"{_SWEPT};7.6,9! 5,14.6 -1,16.4 -8,15.6! -6,14 -11,9.6! -8,9 "
                 "-10.6,3! 0,7", fall=(21, 12)),
    "braid": Part("In one thick plait.", _SWEPT, fall=(30, 0)),
    "topknot": Part("Tied high, in a horse's tail.", f"{_SWEPT};-2,13 -4,17 -7.4,16 -6,11",
                    fall=(27, 5)),
    "curls": Part("A cloud of curls.", "-2,15.6! 1,16.2 3.4,14.6! 6,13.6 6.6,11! 6,9.2 3.8,9.6! "
                  "1.8,8.4 0.8,5! -1.6,-1! -3.6,-4.4 -6.4,-3.4! -9.6,-2 -9.6,1.8! -11.4,4.6 "
                  "-9.4,7.8! -10,11 -7.4,12.6! -5.8,15.4"),
    "bearded": Part("Short, with a long beard.", _SWEPT, _BEARD),
    "whiskers": Part("A long beard and a bald head.", "", _BEARD),
}
_COWL = ("8.6,9! 5,13.4 -1,15.2 -6.4,13.4 -9.6,8.6! -8,3 -9,-3 -8,-7! 5,-6.4! 6.2,-3! 3.4,0 "
         "2.8,4.6 5,7.8")
_BAND = "5.9,11.2! 6.1,9.6! 0,9 -6.9,7.4! -6.8,9! 0,10.6"
_ANTLER = ("1,12! 6,16 9,22! 14,23! 10,24! 12,30 17,34! 11.4,32! 10,40! 9,31 7,25! 3,31! 5.4,22.6! "
           "3.4,18 -1,14!")
HATS = {
    "none": Part("Bareheaded."),
    "hood": Part("A deep hood.", _COWL),
    "fur": Part("A hood edged with fur.", _COWL.replace("8.6!", "8.6"),
                "8.8,8! 9.4,11.6 7,12.8! 5.4,14.8 3.4,13.6! 0.6,12.6 0.6,10! -1.6,8.2 -0.6,6! "
                "-1.6,3 0,1.4! 0,-2 2,-2.6! 4,-5.4 7,-3.4! 3.6,0 3,5 5,8"),
    "brim": Part("A traveller's wide hat.", "13.6,8.6! 6,11.6! 4.4,16 -1,17 -5,15.4 -6.2,11! "
                 "-13.6,6! -5,7.4 5,8", "5.8,11.2! 5.4,13! -5.9,12.4! -6.2,10.6!", tone="leather"),
    "band": Part("A headband.", f"{_BAND};-6,9.4! -11,9 -16,4.6! -11.4,6 -13,-1! -9,4.6 -6,7!"),
    "crown": Part("A tall crown.", "5.8,10! 7.4,18! 4,13.6! 2.2,22.6! -0.2,13.8! -3,21! -4,13! "
                  "-8,16.6! -6.4,8.8! 0,9.8", tone="gold"),
    "antlers": Part("A stag's antlers.", f"{_ANTLER};{' '.join(mirrored(_ANTLER).split()[13:])}",
                    _BAND, tone="leather"),
    "turban": Part("A wrapped headcloth, with a trailing end.",
                   "6.6,8.4! 7.2,12 4,15.6 -2.6,16 -7.4,12.6 -7.6,5 -5,-2! 0,-1! 0.6,6 2.6,8",
                   "7,11.4! 0,10.2 -7.4,5! -7.8,7! -0.6,12 6.2,13.4!", (24, 6), "white"),
    "helm": Part("A closed helmet with a plume.", "0,16! 4.8,13 6.8,8.6 7.2,7! 2.4,6.6! 2.4,5.6! "
                 "7.4,5.4! 6.4,-2.6! 0,-2 -7.6,-3! -6.4,3 -6.2,10 -3.6,14",
                 "1.4,15! 0,19.6 -6,21 -12,17 -15,7! -10.6,12 -6,14.6 -2,15", tone="steel"),
    "pointed": Part("A wizard's hat.", "13.6,9! 5.6,12.4! 2,20 -2,27 -9.6,28.6! -5,24 -5,18 "
                    "-6,11.6! -14,6! 0,8", "5.7,12! 4.8,14.2! -5.7,13.4! -6,11.2!"),
    "feathers": Part("A crest of feathers.", "5.8,10! 4,14 -2,20 -10,24! -5.6,17.6! -15,19! "
                     "-8.4,14! -17,12! -8.6,10! -13.6,5! -6,8 0,9"),
    "fin": Part("A crest like a fish's fin.", "5,11.4! 4.6,19.6! 1.6,17 -2,22! -3.8,17.4 -9,20! "
                "-8.4,15 -14,14.6! -10,11 -13,6.6! -6,8! -2,12.4"),
    "petals": Part("A cap of petals.", "9,8! 5.6,13.4 1,15.4! 0,19.6 -3,21.6! -1.6,18.4 -1.6,15.4! "
                   "-7,12.6 -11,5.6! -5.6,8.4! -4,5.4! -0.6,9.6! 2.6,7.4! 4.4,10.2!"),
}
# The eyes and the mouth, which only line art shows.
_PROFILE = "6.2,7.5! 4.4,7.5 3,6.8! 4.4,6.3 5.3,6!;6.8,1.6! 4.6,1.3! 6.8,1.1!"
_TURNED = ("2.6,7.2! 0.6,7.4 -1.2,6.6! 0.8,5.6 2.2,5.8! 2.4,3.2! 4,2.8! 3,3.8!;"
           "3.9,7.2! 6,7.2! 5.6,5.8 4.2,5.9!;1.4,1.4! 4.6,1.4! 3,0.7!")
_BLINDFOLD = "6.5,8.2! 7,5! 1,4.2 -5.8,5! -10,0 -15,-2! -11,4 -17,5! -11,7.4 -5.8,7.6! 1,8"
_ROUND = "-3.2,1 -5.4,5 -5.6,9.6 -2.4,12.8 2,13 5,11 6,8 5.9,4 5.2,1 3,-1.9 0,-1.4"
_BACK_OF_HAIR = "-2.6,14 2.4,14 5.6,11 6,7 4.4,3 2,0! -1,1 -4,0! -6.4,4 -6.8,8 -5.8,11.6"
_BACK_OF_HOOD = ("-1.4,17.4! 5,13.4 7.8,7 8,1 9.6,-5! 3,-8 -2,-13! -5,-8 -10,-5! -8.4,2 "
                 "-7.6,8 -5,13.4",
                 "0,14! -3,6 -2,0 8,1! 2,-3.6 -2,-12! -9,-4! -9,8")
# fmt: on
_COVER_ALL = ("hood", "fur", "helm", "turban")


def head_of(skeleton: Skeleton, look: Look, wind: float, rng: Random) -> list[Cutting]:
    """From the back forwards."""
    gaze, face, hair, hat = skeleton.gaze, FACES[look.face], HAIR[look.hair], HATS[look.hat]
    head = skeleton.head._replace(mirrored=gaze == "behind")
    away, covered = gaze == "away", look.hat in _COVER_ALL

    def part(shapes: str, flip: bool = head.mirrored) -> Outline:
        return join(head._replace(mirrored=flip).part(each) for each in shapes.split(";") if each)

    skull, features = face.shape, _PROFILE
    if away or (gaze == "turned" and look.face != "troll"):
        skull, features = _ROUND, "" if away else _TURNED
    skin = face.tone or look.skin
    fall = _fall(skeleton, look, hat if covered else hair, wind, rng)
    cuts = [fall, Cutting("face", skin, part(skull), part(features))]
    if look.face == "eyeless":
        cuts.append(Cutting("trim", "red", part(_BLINDFOLD)))
    if not away:
        cuts.append(Cutting("hair", look.locks, part(hair.mark)))
    if not covered:
        cap = f"{hair.shape};{_BACK_OF_HAIR}" if away and hair.shape else hair.shape
        ears = part(face.mark) + (part(face.mark, True) if away else ())
        pieces = [Cutting("hair", look.locks, part(cap)), Cutting("face", skin, ears)]
        cuts += pieces[::-1] if away else pieces
    shape, folds = hat.shape, ""
    if away and look.hat in ("hood", "fur"):
        shape, folds = _BACK_OF_HOOD
    elif away and covered:
        shape += f";{_BACK_OF_HAIR}"
    role = "cloth" if hat.tone in ("steel", "leather") else "trim"
    cuts.append(Cutting(role, hat.tone or look.trim, part(shape), part(folds)))
    band = ("fur", "white") if look.hat == "fur" else ("trim", look.trim if hat.tone else "gold")
    return [*cuts, Cutting(*band, () if folds else part(hat.mark))]


def _fall(skeleton: Skeleton, look: Look, part: Part, wind: float, rng: Random) -> Cutting:
    """One mass that parts only at its tips, or else a plait."""
    (length, width), size = part.fall, skeleton.build.head
    role, tone = ("trim", part.tone) if part.tone else ("tresses", look.locks)
    if not length:
        return Cutting(role, tone, ())
    away, tied = skeleton.gaze == "away", part is HAIR["topknot"]
    root = skeleton.head.at(*((-6, 15.4) if tied else (-0.6, 9) if away else (-2.6, 8.6)))
    start, end = 268 if away else 215 if tied else 246, 270 - 82 * wind - skeleton.pose.turn
    phase, wave = rng.uniform(-0.8, 0.8), 12 + 20 * wind
    spine = flow(root, start, end, length * size, wave, phase)
    if not width:
        plaits = (oval(x, y, 2.3 - 0.1 * i) for i, (x, y) in enumerate(sampled(spine, 3)))
        return Cutting(role, tone, join(plaits))
    locks = (
        tapered(
            flow(root, start, end + aside, length * size * long, wave, phase),
            (width * size * share for share in (0.75, 1, 0.85, 0.55, 0)),
        )
        for aside, long in ((0, 1), (-15, 0.82), (14, 0.88))
    )
    return Cutting(role, tone, join(locks))
