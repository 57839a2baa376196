"""A change is saved whole or not at all, and never over another."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.basics.findings import InputError, Place
from cardgen.sources.editing import Move, Rewrite, Set, prepare, version_of


@pytest.fixture
def files(tmp_path):
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_bytes(b"n: [1]\n")
    return tmp_path / "a.yaml", tmp_path / "b.yaml"


def setting(*paths):
    return [Set(Place(str(path), keys=("n", 0)), 2) for path in paths]


def assert_refused(files, code):
    before = {path: path.read_bytes() for path in files[0].parent.iterdir()}
    with pytest.raises(InputError) as refusal:
        prepare(setting(*files)).save()
    assert refusal.value.code == code
    assert {path: path.read_bytes() for path in files[0].parent.iterdir()} == before


def test_a_file_that_changed_since_it_was_read_is_left_alone(files):
    versions, change = {files[0]: version_of(files[0])}, prepare(setting(*files))
    files[0].write_bytes(b"n: [0, 1]\n")
    for attempt in (change.save, lambda: prepare(setting(*files), versions=versions)):
        with pytest.raises(InputError, match="Something else has changed"):
            attempt()
    assert [path.read_bytes() for path in files] == [b"n: [0, 1]\n", b"n: [1]\n"]


def test_a_read_only_file_stops_the_whole_change(files):
    files[1].chmod(0o444)
    assert_refused(files, "read-only")


@pytest.mark.parametrize("mark", ["~$b.yaml", ".~lock.b.yaml#"])
def test_a_file_that_is_open_in_a_spreadsheet_program_stops_it(files, mark):
    files[1].with_name(mark).touch()
    assert_refused(files, "locked")


def test_a_full_disk_stops_it(files, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert_refused(files, "disk-full")


def test_the_first_file_is_put_back_if_the_second_cannot_be_replaced(files, monkeypatch):
    def replace(draft, target, usual=Path.replace):
        if target.name == "b.yaml":
            raise PermissionError(errno.EACCES, "Access is denied")
        return usual(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    assert_refused(files, "file-system")


def test_a_kill_while_saving_leaves_the_file_whole(files):
    script = (
        "import os, sys; from cardgen.sources.editing import *;"
        "from cardgen.basics.findings import Place; os.fsync = lambda _: os._exit(9);"
        "prepare([Set(Place(sys.argv[1], keys=('n',)), 2)]).save()"
    )
    assert subprocess.run([sys.executable, "-c", script, files[0]]).returncode == 9
    assert files[0].read_bytes() == b"n: [1]\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Links and modes are Unix's.")
def test_a_link_and_a_mode_are_kept(files):
    (link := files[0].with_name("link.yaml")).symlink_to(files[0])
    files[0].chmod(0o640)
    prepare(setting(link)).save()
    assert link.is_symlink() and files[0].read_bytes() == b"n: [2]\n"
    assert files[0].stat().st_mode & 0o777 == 0o640


def test_an_item_moves_between_files_as_one_change(files):
    one, other = (Place(str(path), keys=("n", 0)) for path in files)
    prepare([Move(one, other)]).save()
    assert [path.read_bytes() for path in files] == [b"n: []\n", b"n: [1, 1]\n"]


def test_rewritten_text_keeps_its_encoding_and_each_lines_end(tmp_path):
    (path := tmp_path / "rules.md").write_bytes("# Spiel\r\nÄ\nB\r\n".encode("utf-16"))
    prepare([Rewrite(Place(str(path)), "# Spiel\nNeu\nÄ\nB\n")]).save()
    assert path.read_bytes() == "# Spiel\r\nNeu\r\nÄ\nB\r\n".encode("utf-16")


def test_undoing_a_new_file_removes_it(tmp_path):
    (change := prepare([Rewrite(Place(str(path := tmp_path / "art/a.png")), b"PNG")])).save()
    assert path.read_bytes() == b"PNG"
    change.reversed().save()
    assert not path.exists()
