import errno
import os
from pathlib import Path

import pytest

from game.formats import files
from game.formats.errors import BadInput
from game.formats.files import decode, write_atomically
from game.formats.folders import MAPS
from game.formats.new_map import write_project

ARMY = 'name = "{}"\ncards = "foundry"\n\n[[units]]\ncard = "automata"\n'
MAP = (MAPS / "outpost.tmx").read_text(encoding="utf-8").replace("Outpost", "{}", 1)
NAMES = {
    "cp1252": ("Compañía Águila", "Él", "¡Ándale!", "Ação", "Öl", "äöüß", "«\xa0Été\xa0»", "Þýðing", "Brand™", "½×½"),
    "cp1251": ("Красная гвардия", "Орда", "Рота", "Волки", "Первый взвод", "Ёж", "Їжак"),
    "gb18030": ("红军", "第一军团", "钢铁洪流", "长城守卫", "北京"),
}


@pytest.mark.parametrize(("code_page", "name"), [(page, name) for page, names in NAMES.items() for name in names])
def test_a_name_reads_the_same_however_it_was_saved(code_page, name):
    for text in ARMY.format(name), MAP.format(name):
        for encoding in code_page, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be":
            assert decode(text.encode(encoding)) == text, encoding


@pytest.fixture
def scanner(monkeypatch):
    """Holds a file open, as on Windows, for so many tries."""

    def hold(tries):
        refusals, replace = iter(range(tries)), Path.replace

        def held(draft, path):
            if next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied")
            return replace(draft, path)

        monkeypatch.setattr(Path, "replace", held)
        monkeypatch.setattr(files.patiently, "sleep", lambda seconds: None)

    return hold


def test_a_file_that_is_held_for_a_moment_is_replaced(tmp_path, scanner):
    scanner(5)
    write_atomically(tmp_path / "save.json", b"new")
    assert (tmp_path / "save.json").read_bytes() == b"new"


def test_a_file_that_stays_held_is_left_whole(tmp_path, scanner):
    (path := tmp_path / "save.json").write_bytes(b"old")
    scanner(1000)
    with pytest.raises(BadInput, match=r"cannot be written \(Access is denied\)"):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_new_map_on_a_full_disk_leaves_nothing_cut_short(tmp_path, monkeypatch):
    def fills(descriptor):
        if os.fstat(descriptor).st_size > 50_000:
            os.ftruncate(descriptor, 50_000)
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fills)
    with pytest.raises(BadInput, match="No space left"):
        write_project(tmp_path)
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert written and all(path.read_bytes() == (MAPS / path.relative_to(tmp_path)).read_bytes() for path in written)


def test_new_map_mends_a_picture_that_was_cut_short(tmp_path):
    write_project(tmp_path)
    whole = (picture := tmp_path / "tiles" / "terrain.png").read_bytes()
    picture.write_bytes(whole[:4096])
    assert picture not in write_project(tmp_path).kept
    assert picture.read_bytes() == whole
