"""PDF/X-1a:2003 and PDF/X-4."""

import uuid
from collections.abc import Iterable
from typing import Any
from xml.sax.saxutils import escape

from cardgen.drawing import Page, Rect
from cardgen.render.bitmaps import Quality
from cardgen.render.document import PRODUCER, PdfFile, PdfTarget, writing_pdf
from cardgen.render.objects import Indirect, stream, text
from cardgen.render.pdf import set_preferences
from cardgen.render.press.inks import Press
from cardgen.render.raster import rasterise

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


def write_x1a(target: PdfTarget, pages: Iterable[Page], title: str, press: Press) -> None:
    """Writes pages that were `flattened`. It names the press that American printers expect."""
    with writing_pdf(target, _quality(press), (1, 4)) as pdf:
        _fill(pdf, pages, title, "PDF/X-1a:2003")
        _set_intent(
            pdf,
            OutputConditionIdentifier="(CGATS TR001)",
            RegistryName="(http://www.color.org)",
            Info=text("U.S. Web Coated (SWOP) v2"),
        )


def write_x4(target: PdfTarget, pages: Iterable[Page], title: str, press: Press) -> None:
    """Writes pages that are `without_blends`, and embeds the press's profile."""
    with writing_pdf(target, _quality(press), (1, 6)) as pdf:
        title = _fill(pdf, pages, title, "PDF/X-4", Group=_BLENDS_IN_INKS)
        set_preferences(pdf)
        identity = uuid.UUID(pdf.canvas.identity)
        xmp = _XMP.format(title=escape(title), producer=PRODUCER, date=_XMP_DATE, identity=identity)
        metadata = stream(xmp.encode(), False, Type="/Metadata", Subtype="/XML")
        pdf.canvas.set_catalogue(Metadata=metadata)
        _set_intent(
            pdf,
            OutputConditionIdentifier="(Custom)",
            OutputCondition=text(press.name),
            Info=text(press.name),
            DestOutputProfile=stream(press.profile.read_bytes(), True, N=4),
        )


def _quality(press: Press) -> Quality:
    return Quality(rasterise, lossless=True, colours=press)


def _fill(pdf: PdfFile, pages: Iterable[Page], title: str, standard: str, **more: Any) -> str:
    """Gives the title as it was written."""
    for page in pages:
        trim = page.trim or Rect(0, 0, page.width, page.height)
        pdf.add(page._replace(trim=trim), has_links=False, **more)
    # XML cannot hold control characters, and the title must be the same in both places.
    title = "".join(filter(str.isprintable, " ".join(title.split()))) or "Cards"
    pdf.finish(title)
    pdf.info.update(Creator=text(PRODUCER), CreationDate=_DATE, ModDate=_DATE, Trapped="/False")
    pdf.info["GTS_PDFXVersion"] = f"({standard})"
    return title


def _set_intent(pdf: PdfFile, **intent: Any) -> None:
    entries = {"Type": "/OutputIntent", "S": "/GTS_PDFX", **intent}
    pdf.canvas.set_catalogue(OutputIntents=[Indirect(entries)])
