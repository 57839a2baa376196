"""Form fields whose appearance is our own typesetting, so that any letter shows in any viewer."""

from typing import Any

from cardgen.basics.cache import digest_of_file
from cardgen.basics.folders import FONTS
from cardgen.drawing import Field, FontFile, Group, Matrix, Rect
from cardgen.render.content import ContentStream
from cardgen.render.fonts import EmbeddedFont
from cardgen.render.objects import Indirect, Reference, array, text
from cardgen.render.resources import Resources

_PRINTED, _MULTILINE = 4, 1 << 12
_ALIGNMENT = {"center": 1, "right": 2}
_TYPING_FONT = FONTS / "alegreya-sans" / "AlegreyaSans-Regular.ttf"


class FillableForm:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._names: set[str] = set()

    def widget(self, field: Field, matrix: Matrix) -> dict[str, Any]:
        # Fields of one name share a value, and a full stop would make one a parent.
        stem = name = field.name.replace(".", " ")
        repeat = 1
        while name in self._names:
            repeat += 1
            name = f"{stem} {repeat}"
        self._names.add(name)
        box = matrix.bounds(field.box)
        drawing = Group(field.appearance, matrix.then(Matrix.move(-box.x, -box.y)))
        # A viewer replaces only what is marked /Tx when the reader types a new value.
        content = ContentStream(self._resources).draw([drawing])
        self._resources.note_seen(content.sightings)
        appearance = content.form(Rect(0, 0, *box[2:]), marked="/Tx")
        return {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "FT": "/Tx",
            "F": _PRINTED,
            "Ff": _MULTILINE if field.multiline else 0,
            "Q": _ALIGNMENT.get(field.align, 0),
            "T": text(name),
            "V": text(field.value),
            "DA": f"(/Typed {field.size:.1f} Tf 0 g)",
            "Rect": array(box.x, box.y, box.right, box.bottom),
            "AP": {"N": appearance},
        }

    def dictionary(self, widgets: list[Reference]) -> dict[str, Any]:
        font = EmbeddedFont(FontFile(_TYPING_FONT, digest_of_file(_TYPING_FONT)))
        return {
            "Fields": widgets,
            "DA": "(/Typed 0 Tf 0 g)",
            "DR": {"Font": {"Typed": Indirect(font.dictionary_for_typing())}},
        }
