"""A pack carries all that its thing needs, and installing it harms nothing."""

import shutil
import unicodedata
from pathlib import Path

import pytest

from game import BadInput, Match
from game.campaign.reading import load_campaign
from game.cli.main import main
from game.formats.armies import load_army
from game.formats.factions import load_faction
from game.formats.folders import player_folder
from game.formats.installed import brought, installed
from game.formats.maps import load_map
from game.formats.pictures import picture_file
from game.formats.rulesets import house_rules
from game.formats.shelves import FACTIONS
from game.formats.themes import find_theme, theme_names
from game.packs.installing import armies_needing, changed, install, make_pack, remove
from tests.packs import samples
from tests.packs.samples import files_in, packed, write, zip_of

SAME = Path(__file__).parents[1] / "formats" / "tiled" / "same"
AS_BLUE = '<property name="player" value="blue"/>'
SITE = '[[sites]]\nname = "Site {0}"\nat = [{0}, 50]\nbattles = [{1}]\n'
CAMPAIGN = """name = "Salt Saga"
theme = "fen"
faction = "league"
squads = [{ card = "rifles" }, { card = "rifles" }, { card = "rifles" }, { card = "rifles" }]
recruits = [{ card = "rifles" }]
rival = { name = "Vane", faction = "../guard.toml", units = [{ card = "wardens" }, { card = "wardens" }] }
enemies = [{name = "Tide", faction = "../common/cards/salt.toml", units = [{ card = "raiders" }, { card = "raiders" }]}]
"""


def test_a_mission_plays_from_an_empty_folder_once_its_source_is_gone(tmp_path, home, capsys):
    source = samples.mission(tmp_path / "source")
    before = Match.new(source, 1)
    assert main(["pack", str(source), str(tmp_path / "raid.zip")]) == 0
    shutil.rmtree(tmp_path / "source"), shutil.rmtree(home)
    assert main(["install", str(tmp_path / "raid.zip")]) == 0
    assert (
        "1 map, 1 army, 1 ruleset, 1 theme, 1 tileset, 1 template, 1 faction and 2 pictures" in capsys.readouterr().out
    )
    after = Match.new("café raid", 1)
    assert (after.setting(), after.state()) == (before.setting(), before.state())
    assert after.world.battlefield.theme == "marsh"
    assert load_map("café raid").warnings == ()
    assert picture_file(after.world.squad("r1.1").card.picture).is_relative_to(home)
    assert load_army("garrison").points == 12 and load_faction("salt").name == "Salt Raiders"
    assert [each.regroup for each in house_rules().values()] == [3]
    assert "marsh" in theme_names()


def test_a_pack_tells_nothing_of_its_authors_disk_and_is_the_same_every_time(tmp_path):
    first = (pack := packed(tmp_path)).read_bytes()
    assert not any(tmp_path.name.encode() in data for data in files_in(pack).values())
    assert packed(tmp_path).read_bytes() == first


@pytest.mark.parametrize(
    "case", ["json", "xml-data", "capitals", "external-tileset+json-tileset", "external-tileset+windows-paths"]
)
def test_any_way_that_tiled_saves_comes_back_the_same(tmp_path, case):
    folder = shutil.copytree(SAME / case, tmp_path / "source")
    (old,) = folder.glob("map.tm?")
    text = old.read_text(encoding="utf-8")
    for start in "Tiles.png", "TILES.PNG", "tiles.png", "Art/", "art\\", "ART\\", ".\\":
        text = text.replace(f'"{start}', f'"../{start}')
    make_pack(moved := write(folder / "maps" / old.name, text), tmp_path / "map.zip")
    before, after = load_map(moved), load_map(install(tmp_path / "map.zip").pack.main)
    assert (after.battlefield.pieces, after.warnings) == (before.battlefield.pieces, before.warnings)
    assert before.scenery.art and len(after.scenery.art.layers) == len(before.scenery.art.layers)


def test_two_files_of_one_name_stay_two(tmp_path):
    source = samples.mission(tmp_path)
    write(tmp_path / "other/été.PNG", samples.picture((16, 8)))
    write(
        source, samples.MISSION.replace("</map>", '<imagelayer><image source="../other/été.PNG"/></imagelayer></map>')
    )
    make_pack(source, tmp_path / "raid.zip")
    art = load_map(install(tmp_path / "raid.zip").pack.main).scenery.art
    assert [layer.stamp.picture.size for layer in art.layers] == [(8, 8), (16, 8)]


def test_a_faction_is_packed_as_it_was_written(tmp_path):
    make_pack(samples.faction(tmp_path), tmp_path / "salt.zip")
    pack = install(tmp_path / "salt.zip").pack
    assert (pack.kind, pack.main.read_text(encoding="utf-8")) == ("faction", samples.FACTION)


def test_a_campaign_brings_its_maps_its_cards_and_its_theme(tmp_path, home):
    samples.mission(source := tmp_path / "source")
    shutil.copy(FACTIONS.find("halcyon"), source / "guard.toml")
    write(player_folder("themes") / "fen.toml", 'like = "temperate"')
    write(
        source / "maps/Café raid.tmx",
        samples.MISSION.replace('"bool" value="true"/>', f'"bool" value="true"/>{AS_BLUE}'),
    )
    sites = "".join(SITE.format(number, number // 2) for number in range(2, 17))
    write(source / "saga/campaign.toml", CAMPAIGN + sites + 'map = "../maps/Café raid.tmx"')
    before = load_campaign(source / "saga")
    make_pack(source / "saga", tmp_path / "saga.zip")
    shutil.rmtree(source), shutil.rmtree(home)
    install(tmp_path / "saga.zip")
    after = load_campaign("salt saga")
    assert (after.theme, list(after.factions.values())) == ("fen", list(before.factions.values()))
    assert [each.forces for each in after.maps.values()] == [each.forces for each in before.maps.values()] != []
    assert {"fen", "marsh"} <= set(theme_names())


def test_a_theme_by_itself_serves_the_players_own_maps(tmp_path, home):
    write(player_folder("themes") / "Fen.toml", "[light]\nlamps = 0.5")
    make_pack("fen", tmp_path / "fen.zip")
    shutil.rmtree(home)
    assert install(tmp_path / "fen.zip").pack.main == find_theme("fen", beside=tmp_path / "mine.tmx")


def test_what_cannot_be_packed_gets_its_cause(tmp_path):
    source = samples.mission(tmp_path)
    with pytest.raises(BadInput, match="exists and is not a pack"):
        make_pack(source, zip_of(tmp_path / "holiday.zip", {"beach.jpg": b""}))
    with pytest.raises(BadInput, match="this is a tileset"):
        make_pack(tmp_path / "art/reeds.tsx", tmp_path / "raid.zip")
    (tmp_path / "art/Été.png").unlink()
    with pytest.raises(BadInput, match=r"reeds.tsx: it names 'Été.png', which is missing"):
        make_pack(source, tmp_path / "raid.zip")
    assert not (tmp_path / "raid.zip").exists()


def on_a_mac(files):
    named = {unicodedata.normalize("NFD", f"Café/{name}"): data for name, data in files.items()}
    litter = {f"__MACOSX/{name.replace('/', '/._')}": b"\0\5" for name in named} | {
        "Café/": b"",
        "Café/.DS_Store": b"x",
    }
    return {name.encode(): data for name, data in (litter | named).items()}


def on_windows(page):
    def zipped(files):
        named = files | {"pictures/Thumbs.db": b"x", "desktop.ini": b"x"}
        spelt = {name: ("raid/raid/" + name).replace("/", "\\") for name in named}
        fits = {name: text.encode(page, "ignore").decode(page) == text for name, text in spelt.items()}
        return {spelt[name].encode(page) if fits[name] else spelt[name]: data for name, data in named.items()}

    return zipped


@pytest.mark.parametrize(
    "again",
    [on_a_mac, on_windows("cp437"), on_windows("cp866"), lambda files: {k.upper(): v for k, v in files.items()}],
)
def test_a_pack_zipped_again_is_the_same_pack(tmp_path, again):
    first = install(pack := packed(tmp_path))
    assert install(zip_of(tmp_path / "again.zip", again(files_in(pack)))) == (first.pack, False, [])


def test_only_what_the_thing_needs_is_installed(tmp_path):
    extra = {"a.tiled-project": b"{}", "extensions/hello.js": b""}
    done = install(zip_of(tmp_path / "more.zip", files_in(packed(tmp_path)) | extra))
    assert done.left_out == list(extra)
    assert not any((done.pack.folder / name).exists() for name in extra)


def test_the_players_edits_outlive_installing_again_and_removing(tmp_path):
    first = install(pack := packed(tmp_path)).pack
    write(first.main, edited := first.main.read_bytes().replace(b'x="24"', b'x="32"'))
    write(first.folder / "notes.txt", "mine")
    second = install(pack).pack
    assert (first.main.read_bytes(), changed(first.folder)) == (edited, ["Café raid.tmx", "notes.txt"])
    assert brought("map") == [first.main, second.main]
    assert (remove(first.folder) / first.main.name).read_bytes() == edited
    assert remove(second.folder) is None
    assert installed() == [] == list(player_folder("packs").iterdir())


def test_an_army_of_the_players_is_known_to_need_a_pack(tmp_path):
    folder = install(packed(tmp_path)).pack.folder
    write(player_folder("armies") / "mine.toml", 'cards = "salt"\n[[units]]\ncard = "raiders"')
    assert armies_needing(folder) == ["mine"]
