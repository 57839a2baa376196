"""reportlab's PDF object model. Its canvas cannot place shaped glyphs or fade a gradient."""

from typing import Any

from isal import isal_zlib
from reportlab.pdfbase import pdfdoc


def numbers(*values: float) -> str:
    return " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in values)


def array(*values: float) -> str:
    return f"[{numbers(*values)}]"


def text(value: str) -> str:
    """A hexadecimal string, in which no character of the user's can act as syntax."""
    return f"<FEFF{value.encode('utf-16-be', 'replace').hex()}>"


def convert(value: Any) -> Any:
    """Dicts and lists as PDF objects. A str passes as PDF syntax, so names carry their slash."""
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: convert(item) for key, item in value.items()})
    if isinstance(value, list):
        return pdfdoc.PDFArray([convert(item) for item in value])
    return value


def stream(content: bytes, compress: bool, **entries: Any) -> Any:
    if compress and "Filter" not in entries:
        content, entries["Filter"] = isal_zlib.compress(content, 3), "/FlateDecode"
    return pdfdoc.PDFStream(convert(entries), content, filters=None)
