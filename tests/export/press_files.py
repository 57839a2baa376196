"""Reads a PDF back, and holds it to the structural rules of PDF/X."""

import re
import zlib
from xml.etree import ElementTree

import numpy as np
from pypdf import PdfReader
from pypdf.generic import ContentStream, DictionaryObject, IndirectObject

FORBIDDEN_KEYS = {"/AA", "/A", "/OpenAction", "/JavaScript", "/JS", "/AcroForm", "/Annots", "/TR"}
FORBIDDEN_KEYS |= {"/TR2", "/HTP", "/OPI", "/Alternates", "/EmbeddedFiles", "/Ref"}
XMP = {
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "mm": "http://ns.adobe.com/xap/1.0/mm/",
    "dc": "http://purl.org/dc/elements/1.1/",
}


class PressFile:
    def __init__(self, path):
        self.reader = PdfReader(path, strict=True)
        self.catalogue = self.reader.trailer["/Root"]
        numbers = (number for number in self.reader.xref[0] if number)
        self.dictionaries = [d for n in numbers for d in _within(self.reader.get_object(n))]

    def operations(self, page=None):
        """Those of one page and its forms, or of all."""
        for each in self.reader.pages if page is None else [self.reader.pages[page]]:
            yield from self._operations(each["/Contents"], each["/Resources"])

    def _operations(self, stream, resources):
        for operands, operator in ContentStream(stream, self.reader).operations:
            yield operator.decode(), operands
            if operator == b"Do" and (form := resources["/XObject"][operands[0]]).get("/BBox"):
                yield from self._operations(form, form["/Resources"])

    def fills(self, page=None):
        return [tuple(map(float, inks)) for name, inks in self.operations(page) if name == "k"]

    def text_inks(self, page=None):
        found, fill = [], None
        for name, operands in self.operations(page):
            fill = tuple(map(float, operands)) if name == "k" else fill
            found += [fill] if name == "BT" else []
        return found

    def pictures(self):
        """Each as rows of inks, from 0 to 255."""
        images = (d for d in self.dictionaries if d.get("/ColorSpace") == "/DeviceCMYK")
        return [_samples(image) for image in images if "/Width" in image]

    def most_ink(self):
        flat = [inks for name, inks in self.operations() if name in ("k", "K")]
        flat += [d[key] for d in self.dictionaries for key in ("/C0", "/C1") if key in d]
        totals = [float(sum(inks)) for inks in flat]
        totals += [picture.sum(axis=2).max() / 255 for picture in self.pictures()]
        return 100 * max(totals)

    def check_every_level(self, version):
        about = self.reader.trailer["/Info"]
        assert about["/GTS_PDFXVersion"] == version
        assert about["/Title"] and about["/Creator"]
        assert about["/Trapped"] == "/False"
        assert all(re.fullmatch(r"D:\d{14}Z", about[key]) for key in ("/CreationDate", "/ModDate"))
        assert len(self.reader.trailer["/ID"]) == 2
        assert not self.reader.is_encrypted
        (intent,) = (each.get_object() for each in self.catalogue["/OutputIntents"])
        assert (intent["/Type"], intent["/S"]) == ("/OutputIntent", "/GTS_PDFX")
        assert intent["/OutputConditionIdentifier"] and intent["/Info"]
        for page in self.reader.pages:
            assert "/ArtBox" not in page
            trim, bleed, media = (page[box] for box in ("/TrimBox", "/BleedBox", "/MediaBox"))
            assert all(media[i] <= bleed[i] <= trim[i] for i in (0, 1))
            assert all(media[i] >= bleed[i] >= trim[i] for i in (2, 3))
        for each in self.dictionaries:
            assert not FORBIDDEN_KEYS.intersection(each)
            assert each.get("/Filter") != "/LZWDecode"
            for key in ("/ColorSpace", "/CS"):
                spaces = [each.get(key)]
                if isinstance(spaces[0], DictionaryObject):  # The spot colours that a page names.
                    spaces = [spot.get_object()[2] for spot in spaces[0].values()]
                assert set(spaces) <= {None, "/DeviceCMYK", "/DeviceGray"}
            if each.get("/Type") == "/Font" and "/DescendantFonts" not in each:
                assert isinstance(each.raw_get("/FontDescriptor"), IndirectObject)
                assert each["/FontDescriptor"]["/FontFile2"].get_data()
        assert not {"rg", "RG", "PS"}.intersection(name for name, _ in self.operations())
        spaces = (operands[0] for name, operands in self.operations() if name in ("cs", "CS"))
        assert not any(space.startswith("/Device") for space in spaces)
        return intent

    def check_x1a(self):
        intent = self.check_every_level("PDF/X-1a:2003")
        assert self.reader.pdf_header == "%PDF-1.4"
        assert intent["/OutputConditionIdentifier"] == "CGATS TR001"
        assert intent["/RegistryName"] == "http://www.color.org"
        for each in self.dictionaries:
            assert not {"/SMask", "/Group", "/BM", "/ca", "/CA", "/PrintScaling"}.intersection(each)

    def check_x4(self):
        intent = self.check_every_level("PDF/X-4")
        assert self.reader.pdf_header == "%PDF-1.6"
        profile = intent["/DestOutputProfile"]
        assert (profile["/N"], profile.get_data()[12:20]) == (4, b"prtrCMYK")
        assert all(page["/Group"]["/CS"] == "/DeviceCMYK" for page in self.reader.pages)
        metadata = self.catalogue["/Metadata"]
        assert "/Filter" not in metadata
        xmp = ElementTree.fromstring(metadata.get_data())

        def value(name):
            return "".join(xmp.find(f".//{name}", XMP).itertext())

        assert (value("pdfxid:GTS_PDFXVersion"), value("pdf:Trapped")) == ("PDF/X-4", "False")
        assert value("dc:title") == self.reader.trailer["/Info"]["/Title"]
        for name in ("CreateDate", "ModifyDate", "MetadataDate"):
            digits = re.sub(r"\D", "", value(f"xmp:{name}"))
            assert digits in self.reader.trailer["/Info"]["/ModDate"]
        assert value("xmp:CreatorTool") == self.reader.trailer["/Info"]["/Creator"]
        assert all(value(f"mm:{name}") for name in ("DocumentID", "VersionID", "RenditionClass"))


def _within(value):
    if isinstance(value, DictionaryObject):
        yield value
        value = [value.raw_get(key) for key in value]
    for item in value if isinstance(value, list) else ():
        yield from _within(item)


def _samples(image):
    """pypdf undoes the Up filter byte by byte, which is far too slow."""
    rows = np.frombuffer(zlib.decompress(image._data), np.uint8).reshape(image["/Height"], -1)
    assert (rows[:, 0] == 2).all()
    return rows[:, 1:].cumsum(axis=0, dtype=np.uint8).reshape(image["/Height"], -1, 4).astype(int)
