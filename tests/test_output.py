import pytest

from cardgen.basics.file_names import UniqueNames
from cardgen.basics.findings import Findings
from cardgen.basics.output import publishing


def publish(folder, files):
    findings = Findings()
    with publishing(folder, findings) as output:
        for name, content in files.items():
            output.write(name, content)
    return list(findings)


def visible(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and ".cardgen" not in file.parts)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_a_folder_is_replaced_whole_and_its_neighbours_stay(tmp_path):
    publish(tmp_path, {"a.pdf": "1", "up/x.png": "1", "up/y.png": "1"})
    publish(tmp_path, {"up/y.png": "2"})
    assert visible(tmp_path) == {"a.pdf": "1", "up/y.png": "2"}


def test_an_interrupted_run_changes_nothing(tmp_path):
    publish(tmp_path, {"a.pdf": "1", "up/x.png": "1"})
    with pytest.raises(KeyboardInterrupt), publishing(tmp_path, Findings()) as output:
        output.write("a.pdf", "2")
        output.write("up/z.png", "2")
        raise KeyboardInterrupt
    assert visible(tmp_path) == {"a.pdf": "1", "up/x.png": "1"}


def test_the_users_own_files_are_never_lost(tmp_path):
    publish(tmp_path, {"up/x.png": "1"})
    (tmp_path / "up/notes.txt").write_text("mine")
    (tmp_path / "up/promo.png").write_text("mine too")
    notes = publish(tmp_path, {"up/x.png": "2"})
    assert visible(tmp_path) == {
        "up/x.png": "2",
        "up/notes.txt": "mine",
        "set-aside-1/up/promo.png": "mine too",
    }
    assert [note.code for note in notes] == ["set-aside"]


def test_names_are_valid_and_distinct_everywhere():
    names = UniqueNames()
    typed = [
        "Fire",
        "fire",
        "Fire (2)",
        "Word: Halt",
        "a/b",
        "CON",
        "../up",
        "",
        "x[back]",
        "é" * 300,
    ]
    assert [names.take(name) for name in typed] == [
        *("Fire", "fire (2)", "Fire (2) (2)", "Word Halt", "a b", "_CON", "up", "Card", "x back"),
        "é" * 50,
    ]
