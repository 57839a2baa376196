import pytest

from cardgen.sources.text_file import read_text
from tests.sources.reading import FILES, listed, saved


def test_utf_8_with_one_symbol_is_not_taken_for_windows_text():
    """Left to score the whole file, the detector ranks cp1252 first."""
    text, encoding = read_text(FILES / "one-dagger.txt")
    assert ("†" in text, encoding) == (True, "utf-8")


WESTERN = ["†", "Épée", "“5 €”", "—", "Müller", "don’t", "wait…", "£5", "naïve", "2 × 3", "Poção"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", WESTERN)
def test_english_with_one_odd_word_reads_as_it_was_typed(tmp_path, encoding, word):
    """Left to itself, the detector takes most of the longer ones for DOS."""
    for rows in ("name,text\n", (FILES / "skirmish.csv").read_text("utf-8")):
        text = f"{rows}A,{word}\n"
        assert read_text(saved(tmp_path, text, encoding=encoding))[0] == text


def test_an_accent_at_the_end_of_a_long_file(tmp_path):
    text = "Heron,Look at the top card.\n" * 10_000 + "Café,Rest.\n"
    assert read_text(saved(tmp_path, text, encoding="cp1252"))[0] == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Nom;Texte\nGarçon;Il va à la fenêtre."),
        ("cp1251", "Имя;Текст\nМаяк;Возьмите карту."),
        ("cp866", "Имя;Текст\nМаяк;Возьмите карту."),
        ("cp1250", "Nazwa;Efekt\nGęsta mgła;Nikt się nie rusza."),
        ("cp1250", "Název;Text\nPříšera;Lízni si kartu a přeskoč tah."),
        ("cp1253", "Όνομα;Κείμενο\nΦάρος;Τράβηξε μία κάρτα."),
        ("mac-roman", "Nom;Texte\nGarçon;Il va à la fenêtre."),
        ("cp850", "Name;Text\nMüller;Größe ändern"),
        ("cp932", "名前;効果\n灯台;カードを1枚引く。"),
        ("gb18030", "名称;效果\n灯塔;抽一张牌。"),
    ],
)
def test_other_encodings_are_read_and_the_note_shows_some_words(tmp_path, encoding, text):
    result = listed(saved(tmp_path, text, encoding=encoding))
    cells = text.splitlines()[1].split(";")
    assert list(result.data["records"][0].values()) == cells
    (note,) = (finding.message for finding in result.findings if finding.code == "read")
    assert f"encoding {encoding}" in note
    assert f"'{cells[0].split()[0]}'" in note
    assert "--encoding" in note
