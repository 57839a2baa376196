from cardgen.deck.text_file import read_text
from tests.inputs.reading import FILES


def test_utf_8_with_one_symbol_is_not_taken_for_windows_text():
    """The detector ranks cp1252 first for this file."""
    text, encoding = read_text(FILES / "one-dagger.txt")
    assert ("†" in text, encoding) == (True, "utf-8")
