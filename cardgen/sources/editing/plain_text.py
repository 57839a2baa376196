"""A text file that is written back in its own encoding, with its own line ends."""

import codecs
import re
from difflib import SequenceMatcher
from pathlib import Path

from cardgen.basics.findings import InputError, Place
from cardgen.sources.text_file import decoded

LINE_END = re.compile(r"\r\n?|\n")
_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def newline_of(text: str) -> str:
    """The line end that the text uses most."""
    both = text.count("\r\n")
    counts = {"\n": text.count("\n") - both, "\r\n": both, "\r": text.count("\r") - both}
    return max(counts, key=counts.__getitem__)


class EncodedText:
    def __init__(self, path: Path, content: bytes, encoding: str | None) -> None:
        self._place, self._named, self._content = Place(str(path)), encoding, content
        self.text, found = decoded(content, self._place, encoding) if content else ("", "utf-8")
        self._mark = next((mark for mark in _MARKS if content.startswith(mark)), b"")
        self.encoding = _MARKS.get(self._mark, "utf-8" if found == "ascii" else found)

    def can_hold(self, text: str) -> bool:
        return text.encode(self.encoding, "replace").decode(self.encoding) == text

    def encoded(self, text: str) -> bytes:
        if text == self.text:
            return self._content
        if not self.can_hold(text):
            letter = next(each for each in text if not self.can_hold(each))
            raise self._needs_utf8(f"which has no {letter!r}")
        content = self._mark + text.encode(self.encoding)
        if self.encoding.startswith("utf"):
            return content
        if self.text.encode(self.encoding, "replace") != self._content:
            raise self._needs_utf8("in which it cannot be saved exactly as it was")
        if decoded(content, self._place, self._named)[0] != text:
            raise self._needs_utf8("but with this edit it would be taken for another")
        return content

    def _needs_utf8(self, reason: str) -> InputError:
        message = (
            f"The file's encoding seems to be {self.encoding}, {reason}. "
            "It was left as it is: save it as UTF-8 first."
        )
        return InputError("encoding", message, self._place)

    def rewritten(self, text: str) -> bytes:
        """A line that is still there keeps its own end, and a new one gets the usual end."""
        old, lines = _LINE.findall(self.text), LINE_END.split(text)
        ends = [newline_of(self.text)] * len(lines)
        if len({end for _, end in old if end}) > 1:
            same = SequenceMatcher(None, [line for line, _ in old], lines).get_matching_blocks()
            for was, now, length in same:
                for offset in range(length):
                    ends[now + offset] = old[was + offset][1] or ends[now + offset]
        return self.encoded("".join(map(str.__add__, lines, [*ends[:-1], ""])))
