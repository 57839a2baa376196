"""PDF/X-1a:2003 and PDF/X-4."""

import uuid
from collections.abc import Iterable
from typing import Any, BinaryIO
from xml.sax.saxutils import escape

from cardgen.drawing import Page, Rect
from cardgen.render.bitmaps import Quality
from cardgen.render.objects import Indirect, stream, text
from cardgen.render.pdf import PRODUCER, Document
from cardgen.render.press.flattening import without_blends
from cardgen.render.press.inks import Press

# The standard demands dates, and the same pages must give the same bytes.
_DATE, _XMP_DATE = "(D:20000101000000Z)", "2000-01-01T00:00:00Z"
_BLENDS_IN_INKS = {"Type": "/Group", "S": "/Transparency", "CS": "/DeviceCMYK"}
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdf:Producer>{producer}</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<xmp:CreatorTool>{producer}</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>uuid:{identity}</xmpMM:DocumentID>
<xmpMM:InstanceID>uuid:{identity}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


def write_x1a(file: BinaryIO, pages: Iterable[Page], title: str, press: Press) -> None:
    """The pages must have been flattened. It names the press that American printers expect."""
    document, _ = _filled(file, "1.4", pages, title, press)
    document.about["GTS_PDFXVersion"] = "(PDF/X-1a:2003)"
    del document.catalogue["ViewerPreferences"]  # Newer than PDF 1.4.
    _close(
        document,
        OutputConditionIdentifier="(CGATS TR001)",
        RegistryName="(http://www.color.org)",
        Info=text("U.S. Web Coated (SWOP) v2"),
    )


def write_x4(file: BinaryIO, pages: Iterable[Page], title: str, press: Press) -> None:
    pages = (without_blends(page, press).page for page in pages)
    document, title = _filled(file, "1.6", pages, title, press, Group=_BLENDS_IN_INKS)
    document.about["GTS_PDFXVersion"] = "(PDF/X-4)"
    identity = uuid.UUID(document.writer.identity)
    xmp = _XMP.format(title=escape(title), producer=PRODUCER, date=_XMP_DATE, identity=identity)
    document.catalogue["Metadata"] = stream(xmp.encode(), False, Type="/Metadata", Subtype="/XML")
    _close(
        document,
        OutputConditionIdentifier="(Custom)",
        OutputCondition=text(press.name),
        Info=text(press.name),
        DestOutputProfile=stream(press.profile.read_bytes(), True, N=4),
    )


def _filled(
    file: BinaryIO, version: str, pages: Iterable[Page], title: str, press: Press, **more: Any
) -> tuple[Document, str]:
    document = Document(file, Quality(lossless=True, colours=press), version, has_links=False)
    for page in pages:
        document.add(page._replace(trim=page.trim or Rect(0, 0, page.width, page.height)), **more)
    # XML cannot hold control characters, and the title must be the same in both places.
    title = "".join(filter(str.isprintable, " ".join(title.split()))) or "Cards"
    document.finish(title)
    document.about.update(
        Creator=text(PRODUCER), CreationDate=_DATE, ModDate=_DATE, Trapped="/False"
    )
    return document, title


def _close(document: Document, **intent: Any) -> None:
    entries = {"Type": "/OutputIntent", "S": "/GTS_PDFX", **intent}
    document.catalogue["OutputIntents"] = [Indirect(entries)]
    document.close()
