"""Parts a paragraph's pictures from its words, and sets them with their captions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cardgen.basics.units import Length
from cardgen.documents.figures import SIDES, Plate, Plates
from cardgen.documents.inline import Inline
from cardgen.layout.blocks.block import Block, Origin, Values
from cardgen.layout.blocks.pieces import Aside
from cardgen.sources.html_tree import Tag

_SMALLEST_IN_A_ROW = 0.45  # Of their own size. More pictures than that allows start another row.


class Passage(NamedTuple):
    """Words, or pictures that stand by themselves."""

    tags: Sequence[Tag]
    is_pictures: bool


class Illustration(NamedTuple):
    block: Block
    aside: Aside | None = None
    is_wide: bool = False


def _shows(tag: Tag) -> bool:
    return (
        bool(tag.text.strip(" \t\n")) or tag.cites_page or tag.name in ("img", "fence", "command")
    )


@dataclass
class Illustrator:
    """`tallest` is the most that a picture takes of a page."""

    inline: Inline
    tallest: float

    def runs(self, tags: Sequence[Tag]) -> Iterator[Passage]:
        figures = self.inline.figures
        worded = {each.place for tag in tags for each in tag.walk() if each.text.strip()}

        def stands_alone(picture: Tag) -> bool:
            among_words = picture.place in worded and figures.is_icon_like(picture)
            return figures.found(picture) is not None and not among_words

        kinds: list[bool] = []
        for tag in tags:
            if pictures := tag.pictures:
                kinds.append(not tag.plain and all(map(stands_alone, pictures)))
            else:
                kinds.append(not tag.plain and bool(kinds) and kinds[-1])
        for is_pictures, pairs in groupby(zip(kinds, tags), lambda pair: pair[0]):
            run = [tag for _, tag in pairs]
            if is_pictures:
                yield Passage([picture for tag in run for picture in tag.pictures], True)
            elif any(_shows(each) for tag in run for each in tag.walk()):
                yield Passage(run, False)

    def illustrations(
        self, pictures: Sequence[Tag], lettering: Values, width: float
    ) -> Iterator[Illustration]:
        figures = self.inline.figures
        for place, alike in groupby(pictures, lambda tag: figures.options(tag).place):
            tags = list(alike)
            plates = [self._plate(tag, lettering) for tag in tags]
            if place in SIDES:
                yield from (self._aside(*pair, place) for pair in zip(tags, plates))
            else:
                for row in _rows(plates, width):
                    yield Illustration(self._block(row), is_wide=place == "wide")

    def _plate(self, tag: Tag, lettering: Values) -> Plate:
        theme, found = self.inline.theme, self.inline.figures.found(tag)
        assert found is not None
        plate = self.inline.figures.plate(tag, found)
        # In HTML, a description is for those who cannot see the picture, and a title is a tip.
        words = "" if tag.is_html else tag.attributes.get("title") or tag.attributes.get("alt")
        if not words:
            return plate
        values = {**theme.lettering("caption", lettering)}
        values["padding"] = theme.style("caption").get("padding", (0, 0, 0, 0))
        caption = [Tag("text", tag.place, text=words)]
        origin = Origin("the caption", tag.place)
        return plate._replace(caption=self.inline.block(caption, values, origin))

    def _block(self, plates: Sequence[Plate]) -> Block:
        gap = self.inline.theme.style("picture").get("gap", 0)
        return Block({}, Plates(plates, gap, self.tallest), plates[0].picture.origin)

    def _aside(self, tag: Tag, plate: Plate, side: str) -> Illustration:
        figures, margin = self.inline.figures, self.inline.theme.style("picture").get("gap", 0)
        aside = Aside(side, lambda room: figures.width_beside(tag, plate, room), margin)
        return Illustration(self._block([plate._replace(width=Length(0, 1))]), aside)


def _rows(plates: Sequence[Plate], width: float) -> Iterator[Sequence[Plate]]:
    """As few rows as hold them, about equally long."""
    wanted = sum(plate.size_in(width)[0] for plate in plates) * _SMALLEST_IN_A_ROW
    count = min(int(wanted // width) + 1, len(plates))
    each = -(-len(plates) // count)
    for start in range(0, len(plates), each):
        yield plates[start : start + each]
