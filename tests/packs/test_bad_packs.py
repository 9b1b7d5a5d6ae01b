"""Each bad pack gets its cause, and leaves the player's folder as it was."""

import stat
import struct
import zipfile

import pytest

from game import BadInput
from game.formats.maps import load_map
from game.packs.installing import install
from tests.packs import samples
from tests.packs.samples import claiming, files_in, packed, write, zip_of

MAP, OUTSIDE = "Café raid.tmx", "outside the pack"


@pytest.fixture
def files(tmp_path):
    return files_in(packed(tmp_path))


@pytest.fixture
def refused(tmp_path):
    def check(bad, cause):
        file = write(tmp_path / "bad.zip", bad) if isinstance(bad, bytes) else zip_of(tmp_path / "bad.zip", bad)
        before = sorted(tmp_path.rglob("*"))
        with pytest.raises(BadInput, match=cause) as refusal:
            install(file)
        assert refusal.value.file == str(file) and ".draft" not in str(refusal.value)
        assert sorted(tmp_path.rglob("*")) == before

    return check


def entry(name, **facts):
    info = zipfile.ZipInfo(name)
    for key, value in facts.items():
        setattr(info, key, value)
    return info


def test_what_it_holds(files, refused, tmp_path):
    for name in "../x.png", "a\\..\\..\\x.png", f"{tmp_path}/x.png", "C:x.png":
        refused(files | {name: b""}, OUTSIDE)
    refused(files | {entry("link", external_attr=stat.S_IFLNK << 16): b"source"}, "a link")
    refused(files | {entry("x", compress_type=zipfile.ZIP_BZIP2): b""}, "unusual")
    refused(files | {MAP.upper(): b""}, "two files")
    for name in "nul.png", "x.png:stream", ".. /x":
        refused(files | {name: b""}, "on every system")


def test_what_it_names_though_it_is_there(files, refused, tmp_path):
    source = tmp_path / "source"
    for file, inside, real in (
        (MAP, "tiles/reeds.tsx", "art/reeds.tsx"),
        (MAP, "templates/raiders.tx", "common/raiders.tx"),
        (MAP, "rulesets/short.toml", "short.toml"),
        (MAP, "armies/garrison.toml", "../home/armies/garrison.toml"),
        ("tiles/reeds.tsx", "../pictures/Été.png", "art/Été.png"),
        ("templates/raiders.tx", "../factions/salt.toml", "common/cards/salt.toml"),
        ("armies/garrison.toml", "../factions/salt.toml", "common/cards/salt.toml"),
        ("factions/salt.toml", "../pictures/Рейдер.jpg", "art/Été.png"),
    ):
        climb = "../" * (3 + file.count("/"))
        for named in f"{climb}source/{real}", (source / real).as_posix(), f"~/{real}", f"C:/a/{real}":
            # In a template's property, `~` is only a folder's name.
            cause = "no such file" if file.endswith(".tx") and "~" in named else OUTSIDE
            refused(files | {file: files[file].replace(inside.encode(), named.encode())}, cause)


def test_it_cannot_lean_on_the_players_own_files(files, refused):
    refused(
        files | {MAP: files[MAP].replace(b"armies/garrison.toml", b"garrison")}, "army 'garrison', which is missing"
    )


def test_the_fence_stays_up_once_it_is_installed(files, tmp_path):
    main = install(tmp_path / "raid.zip").pack.main
    write(main, files[MAP].replace(b"tiles/reeds.tsx", b"../../../source/art/reeds.tsx"))
    with pytest.raises(BadInput, match=OUTSIDE):
        load_map(main)


def test_the_limits(files, refused, tmp_path):
    refused(files | {f"{number}": b"" for number in range(2000)}, "2,000 files")
    refused(b"PK\x01\x02" * 10_001, "2,000 files")
    refused(files | {"pictures/Été.png": claiming(30_000, 30_000)}, "30000 by 30000 pixels")
    many = files | {f"{number}.png": claiming(8000, 8000) for number in range(7)}
    for image, cause in ('source="{}.png"', "400,000,000"), ('source="0.png" trans="00000{}"', "128,000,000"):
        layers = "".join(f"<imagelayer><image {image.format(number)}/></imagelayer>" for number in range(7))
        refused(many | {MAP: files[MAP].replace(b"</map>", f"{layers}</map>".encode())}, cause)
    data = (tmp_path / "raid.zip").read_bytes()
    size = data.rindex(b"PK\x01\x02") + 24
    refused(data[:size] + struct.pack("<I", 2**31) + data[size + 4 :], "2,048 MiB")
    refused(data[:size] + struct.pack("<I", 10) + data[size + 4 :], "damaged")


def test_what_is_no_sound_pack(files, refused, tmp_path):
    data = (tmp_path / "raid.zip").read_bytes()
    refused(b"", "empty")
    refused(data[:-30], "cut short")
    refused(samples.MISSION.encode(), "this is a Tiled map, not a pack")
    refused({MAP: files[MAP]}, "no pack.toml")
    refused({"a/pack.toml": b"", "b/pack.toml": b""}, "more than one pack")
    refused(files | {"pack.toml": b"format = 2"}, "newer release")
    refused(files | {"pack.toml": b'[[files]]\npath = "../x.tmx"\nkind = "map"'}, "not a plain path")
    refused(files | {"pictures/Été.png": b"<svg/>"}, "not a PNG")
    refused(
        {name: each for name, each in files.items() if not name.endswith("jpg")}, "'../pictures/Рейдер.jpg' is missing"
    )
    refused(files | {"factions/salt.toml": files["factions/salt.toml"].replace(b"aim = 4", b"aim = 99")}, "aim")
    refused(files | {MAP: files[MAP].replace(b"reeds", b"e" * 400)}, "which is missing")
    refused(files | {"marsh.toml": b'like = "../source/short.toml"'}, "not one of our themes")
