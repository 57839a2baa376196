"""A user's file as text."""

import re
from itertools import islice
from pathlib import Path

import chardet

from cardgen.basics import limits
from cardgen.basics.findings import InputError, Place
from cardgen.basics.folders import on_read

_WESTERN = "cp1252"
# Left to choose among all encodings, the detector misreads short files.
_LIKELY = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(_WESTERN, "cp1250", "cp1251", "cp1253", "cp1254", "mac-roman", "cp850", "cp866"),
    *("cp932", "gb18030", "cp949"),
)
# English with a few curly quotes scores much the same in all of them, and is by far the commonest.
_WESTERN_HEAD_START = 0.02
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,12}[^\x00-\x7f][^\x00-@\[-`{-\x7f]{0,12}")


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    on_read.get()(path)
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            megabytes = limits.FILE_BYTES // 1_000_000
            raise InputError("limit", f"The file is over the limit of {megabytes} MB.", place)
        return path.read_bytes()
    except OSError as error:
        raise InputError("missing-file", f"Cannot read it: {error.strerror}.", place) from None


def read_text(path: Path, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    data, place = read_bytes(path), Place(str(path))
    encoding = encoding or _likeliest_encoding(data)
    if not encoding:
        message = (
            "This is not text in an encoding that cardgen can tell. Save it as UTF-8, "
            "or name its encoding, as in --encoding big5."
        )
        raise InputError("encoding", message, place)
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except (LookupError, UnicodeError) as error:
        message = f"Cannot read it as {encoding}: {error}. Name its encoding with --encoding."
        raise InputError("encoding", message, place) from None


def _likeliest_encoding(data: bytes) -> str | None:
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=_LIKELY,
        compat_names=False,
    )
    scores = {guess["encoding"]: guess["confidence"] for guess in reversed(guesses)}
    if _WESTERN in scores:
        scores[_WESTERN] += _WESTERN_HEAD_START
    return max(scores, key=scores.__getitem__)


def how_decoded(text: str, encoding: str) -> str:
    """For the note on what was read. A few words let the user see whether the guess was right."""
    if text.isascii():
        return "encoding utf-8 (--encoding)"
    if encoding.lower().startswith("utf"):
        return f"encoding {encoding} (--encoding)"
    words = dict.fromkeys(match[0] for match in islice(_ACCENTED_WORD.finditer(text), 50))
    shown = ", ".join(f"'{word}'" for word in islice(words, 4))
    return f"encoding {encoding}, which gives {shown} (if those look wrong, use --encoding)"
