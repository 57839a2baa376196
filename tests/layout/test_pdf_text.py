import io

import pypdf
import pytest

from tests.layout.test_text import text
from tests.support import face_of, pdf_of, texts_of


def strictly_read(face, **options):
    return pypdf.PdfReader(io.BytesIO(pdf_of([face.page()], **options)), strict=True)


@pytest.mark.parametrize(
    "typed",
    [
        "اسحب 3 بطاقات (أو أكثر) ثم لا تلعب",
        "السَّلامُ عَلَيْكُمْ",
        "משוך 3 קלפים (או יותר) שָׁלוֹם!",
        "ผู้เล่นได้รับน้ำศักดิ์สิทธิ์",
        "किसी प्रतिद्वंद्वी को क्षति",
        "Gain 💡 👍🏽 🇩🇪 for a 10‑foot ọ̀rọ̀",
    ],
)
def test_copied_text_is_what_was_typed_and_only_once(tmp_path, typed):
    face = face_of(tmp_path, text(typed, outline="red", shadow="1pt 1pt 1pt black"))
    (tmp_path / "card.pdf").write_bytes(pdf_of([face.page()]))
    assert texts_of(tmp_path / "card.pdf") == [typed]


@pytest.mark.parametrize(
    "typed",
    [
        "גרום 12 נזק לכל Goblin King במשחק",
        "קבל +2 כוח, ו-50% מגן.",
        "Fire Ball גורם **10 נזק** לכל יריב",
        "ألحق 12 ضررا بكل Goblin King",
    ],
)
def test_a_line_of_both_directions_is_drawn_in_the_order_of_reading(tmp_path, typed):
    (page,) = strictly_read(face_of(tmp_path, text(typed, size="7pt"))).pages
    assert page.extract_text() == typed.replace("*", "")


def test_each_font_descriptor_is_an_indirect_object(tmp_path):
    reader = strictly_read(face_of(tmp_path, text("a **b** אב")))
    fonts = reader.pages[0]["/Resources"]["/Font"].values()
    descriptors = [
        font["/DescendantFonts"][0].get_object().raw_get("/FontDescriptor") for font in fonts
    ]
    assert [type(each) for each in descriptors] == [pypdf.generic.IndirectObject] * 3


@pytest.mark.parametrize(("value", "justification"), [("", 0), ("Cutter", 0), ("שלום", 2)])
def test_all_of_a_fields_appearance_is_marked_for_replacing(tmp_path, value, justification):
    field = {"type": "field", "name": "Name", "box": "safe", "text": value}
    (widget,) = strictly_read(face_of(tmp_path, field), fillable=True).pages[0]["/Annots"]
    appearance = widget["/AP"]["/N"].get_data().strip()
    assert appearance.startswith(b"/Tx BMC") and appearance.endswith(b"EMC")
    assert (widget["/V"], widget["/Q"]) == (value, justification)
