import pytest

import cardgen
from cardgen.sources.text_file import read_text
from tests.sources.reading import FILES, listed, only_problem, printed_text, records, saved


def test_utf_8_with_one_symbol_is_not_taken_for_windows_text():
    """Left to score the whole file, the detector ranks cp1252 first."""
    text, encoding = read_text(FILES / "one-dagger.txt")
    assert ("†" in text, encoding) == (True, "utf-8")


WESTERN = ["†", "Épée", "“5 €”", "—", "Müller", "don’t", "wait…", "£5", "naïve", "2 × 3", "Poção"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", WESTERN)
def test_english_with_one_odd_word_reads_as_it_was_typed(tmp_path, encoding, word):
    text = (FILES / "skirmish.csv").read_text("utf-8") + f"A,{word}\n"
    assert read_text(saved(tmp_path, text, encoding=encoding))[0] == text


@pytest.mark.parametrize("word", WESTERN)
def test_two_lines_are_too_few_to_tell_so_they_warn_until_the_encoding_is_named(tmp_path, word):
    path = saved(tmp_path, f"name,text\nA,{word}\n", encoding="cp1252")
    assert only_problem(listed(path)).code == "encoding"
    assert records(path, encoding="cp1252") == [{"name": "A", "text": word}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules.md", "# Règles\n\nPayez £5.\n"),
        ("deck.yaml", "cards:\n- {name: Règles, text: Payez £5.}\n"),
        ("cards.json", '[{"name": "Règles", "text": "Payez £5."}]'),
    ],
)
def test_every_kind_of_text_file_warns_and_obeys_the_switch(tmp_path, name, text):
    path = saved(tmp_path, text, name, "cp1252")
    assert only_problem(cardgen.check_deck(path)).code == "encoding"
    assert "Payez £5." in printed_text(path, tmp_path / "out", encoding="cp1252")


def test_the_switch_reaches_translations_and_leaves_utf_8_alone(tmp_path):
    (tmp_path / "lang").mkdir()
    saved(tmp_path, "source,text\nPay.,Payez £5.\nÉpée,Épée\n", "lang/fr.csv", "cp850")
    deck = saved(tmp_path, "title: '1'\ncards:\n- {name: Épée, text: Pay.}\n", "deck.yaml")
    assert "Épée Payez £5." in printed_text(deck, tmp_path / "out", encoding="cp850", lang="fr")


def test_an_encoding_that_is_unknown_or_wrong_is_named_in_plain_words(tmp_path):
    path = saved(tmp_path, "name\nÉpée\n", encoding="cp1252")
    assert "no encoding 'western'" in only_problem(listed(path, encoding="western")).message
    assert "not text in utf-8" in only_problem(listed(path, encoding="utf-8")).message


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
        ("big5hkscs", "名稱;效果\n燈塔;抽一張牌。"),
        ("cp1255", "שם;טקסט\nמגדלור;קח קלף אחד מהחפיסה."),
        ("cp1256", "الاسم;النص\nمنارة;اسحب بطاقة واحدة."),
        ("cp874", "ชื่อ;ข้อความ\nประภาคาร;จั่วการ์ดหนึ่งใบ"),
        ("cp1257", "Pavadinimas;Tekstas\nŠvyturys;Ištrauk kortą ir praleisk ėjimą."),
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
