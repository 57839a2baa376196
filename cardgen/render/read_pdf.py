"""The one way into PDFium, which crashes if two threads use it at once, even on different files."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock

from pypdfium2 import PdfDocument, PdfPage

_IN_USE = RLock()


class OpenPdf:
    """Other threads wait only while one of its pages is in use. It raises PdfiumError."""

    def __init__(self, source: Path | bytes) -> None:
        with _IN_USE:
            self._document = PdfDocument(source)
            self.length = len(self._document)

    def __enter__(self) -> "OpenPdf":
        return self

    def __exit__(self, *_: object) -> None:
        with _IN_USE:
            self._document.close()

    @contextmanager
    def page(self, index: int) -> Iterator[PdfPage]:
        with _IN_USE, closing(self._document[index]) as page:
            yield page
