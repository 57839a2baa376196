"""Embeds the glyphs that a PDF uses, with the text that each one stands for.

Outlines are rebuilt as TrueType, so that TTF, CFF and variable fonts all take one route.
"""

import hashlib
import io
import re
from functools import lru_cache
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from cardgen.drawing import FontFile, Glyph
from cardgen.drawing.fontfile import open_font
from cardgen.render.objects import array, stream

_POSTSCRIPT_NAME = 6


class EmbeddedFont:
    def __init__(self, file: FontFile) -> None:
        self._file = file
        self._font = open_font(file)
        self._codes: dict[tuple[int, str], tuple[str, float]] = {}

    def code(self, glyph: Glyph) -> tuple[str, float]:
        """The glyph's code in hexadecimal, and its natural width in ems."""
        key = glyph.number, glyph.text
        if key not in self._codes:
            width = self._font.get_glyph_h_advance(glyph.number) / self._font.face.upem
            self._codes[key] = f"{len(self._codes) + 1:04x}", width
        return self._codes[key]

    def dictionary(self, compress: bool) -> dict[str, Any]:
        face, extents = self._font.face, self._font.get_font_extents("ltr")
        ascent, descent = (v * 1000 / face.upem for v in (extents.ascender, extents.descender))
        subset = hashlib.sha256(repr((self._file, list(self._codes))).encode()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in subset[:6])
        name = re.sub(r"[^A-Za-z0-9-]", "", face.get_name(_POSTSCRIPT_NAME) or "") or "Font"
        program = self._program()
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": f"/{tag}+{name}",
            "Flags": 4,
            "FontBBox": array(-500, descent, 1500, ascent),
            "ItalicAngle": 0,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": 700,
            "StemV": 80,
            "FontFile2": stream(program, compress, Length1=len(program)),
        }
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": f"/{tag}+{name}",
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "CIDToGIDMap": "/Identity",
            "FontDescriptor": descriptor,
            "W": [1, [round(width * 1000) for _, width in self._codes.values()]],
        }
        return {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": f"/{tag}+{name}",
            "Encoding": "/Identity-H",
            "DescendantFonts": [glyphs],
            "ToUnicode": stream(self._to_unicode(), compress),
        }

    def _program(self) -> bytes:
        """Only the tables that PDF asks of a CID font."""
        used = {".notdef": 0} | {f"g{code}": key[0] for key, (code, _) in self._codes.items()}
        outlines = {label: _outline(self._file, number) for label, number in used.items()}
        builder = FontBuilder(self._font.face.upem, isTTF=True)
        builder.updateHead(created=2_082_844_800, modified=2_082_844_800)
        builder.setupGlyphOrder(list(used))
        builder.setupGlyf(outlines, calcGlyphBounds=False)
        builder.setupHorizontalMetrics(
            {
                label: (self._font.get_glyph_h_advance(number), outlines[label].xMin)
                for label, number in used.items()
            }
        )
        builder.setupHorizontalHeader()
        builder.save(program := io.BytesIO())
        return program.getvalue()

    def _to_unicode(self) -> bytes:
        pairs = [
            f"<{code}> <{text.encode('utf-16-be').hex()}>"
            for (_, text), (code, _) in self._codes.items()
        ]
        # A CMap block holds at most 100 entries.
        blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        return "\n".join(
            [
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
                *(
                    "\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"])
                    for block in blocks
                ),
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            ]
        ).encode()


@lru_cache(maxsize=8192)
def _outline(file: FontFile, number: int) -> Any:
    pen = TTGlyphPen(None)
    open_font(file).draw_glyph_with_pen(number, Cu2QuPen(pen, max_err=0.5))
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return glyph
