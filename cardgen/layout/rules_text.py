"""Makes a text element's content: its words in the deck's vocabulary, in the shape asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cardgen.drawing import Node, Rect
from cardgen.layout.blocks.block import (
    SQUEEZE_STEP,
    Block,
    Content,
    Origin,
    Shrinking,
    Surface,
    Values,
)
from cardgen.layout.blocks.text import Text
from cardgen.layout.text.markup import ParsedText, parse
from cardgen.layout.vocabulary import Vocabulary

SetText = Callable[[Values], Text]


def rules_text(values: Values, vocabulary: Vocabulary, set_text: SetText) -> Content:
    text = values.get("text", "")
    if not (values.get("markup", True) and vocabulary.may_change(text)):
        return set_text(values)
    paragraphs = parse(text, vocabulary.pictures.icons)
    is_one_line = values.get("wrap") == "none" or values.get("along")
    reminders = values.get("reminders", not is_one_line)

    def content(reminders: bool) -> Content:
        keywords = values.get("keywords", True)
        applied = [vocabulary.applied(each, keywords, reminders) for each in paragraphs]
        return set_text({**values, "text": ParsedText.of(applied)})

    reminded = len(vocabulary.reminded)
    whole = content(bool(reminders))
    if reminders == "if-room" and len(vocabulary.reminded) > reminded:
        return IfRoom(whole, content(False))
    return whole


@dataclass
class IfRoom(Shrinking):
    """Text whose first step in shrinking is to lose its reminders."""

    whole: Content
    bare: Content

    def _at(self, squeeze: float) -> tuple[Content, float]:
        return (self.whole, 1) if squeeze >= 1 else (self.bare, min(squeeze / SQUEEZE_STEP, 1))

    def width(self, squeeze: float) -> float:
        content, squeeze = self._at(squeeze)
        return content.width(squeeze)

    def height(self, width: float, squeeze: float) -> float:
        content, squeeze = self._at(squeeze)
        return content.height(width, squeeze)

    def fits(self, rect: Rect, squeeze: float) -> bool:
        content, squeeze = self._at(squeeze)
        return content.fit(rect, squeeze) == squeeze

    def texts(self) -> Iterator[tuple[int, float, Origin]]:
        for length, least, origin in self.bare.texts():
            yield length, least * SQUEEZE_STEP, origin

    def placed(self, rect: Rect, surface: Surface) -> Content:
        return IfRoom(self.whole.placed(rect, surface), self.bare.placed(rect, surface))

    def breakable(self, width: float) -> Content:
        return IfRoom(self.whole, self.bare.breakable(width))

    def split(self, width: float, height: float) -> tuple[Content | None, Content | None]:
        return self.bare.split(width, height)

    def draw(self, block: Block, rect: Rect, squeeze: float, surface: Surface) -> list[Node]:
        content, squeeze = self._at(squeeze)
        return content.draw(block, rect, squeeze, surface)
