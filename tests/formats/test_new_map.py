import json
import os
import shlex
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from game.formats.errors import BadInput
from game.formats.map_report import all_flaws
from game.formats.maps import load_map
from game.formats.new_map import write_project
from game.formats.tiled.names import COVERS, GOINGS, KNOWN_CLASSES
from game.table.terrain import CLASSES
from tests.formats.tiled.sketch import MISSION, box, objects, properties, tag, write


def test_the_starter_is_playable_from_its_own_folder(tmp_path):
    loaded = load_map(write_project(tmp_path / "new" / "maps").map)
    assert all_flaws(loaded) == []
    assert all(path.is_relative_to(tmp_path) and path.is_file() for path in loaded.files)


def test_nothing_is_overwritten(tmp_path):
    first = write_project(tmp_path)
    for path in first.map, first.project:
        path.write_text("mine")
    second = write_project(tmp_path)
    assert [path.read_text() for path in (first.map, first.project)] == ["mine", "mine"]
    assert first.project in second.kept
    assert load_map(second.map).battlefield.title == "My map 2"


def test_a_file_in_the_folders_place_is_refused(tmp_path):
    (tmp_path / "maps").write_text("mine")
    with pytest.raises(BadInput, match="a file has that name"):
        write_project(tmp_path / "maps")


def test_the_drop_downs_offer_what_the_rules_know(tmp_path):
    types = {each["name"]: each for each in json.loads(write_project(tmp_path).project.read_text())["propertyTypes"]}
    older = {each.get("name"): each for each in ElementTree.parse(tmp_path / "objecttypes.xml").getroot()}
    assert set(KNOWN_CLASSES) == set(older) <= set(types)
    assert (tuple(types["Going"]["values"]), tuple(types["Cover"]["values"])) == (GOINGS, COVERS)
    # Tiled saves no value that equals its default, so each default must be the class's own, and `side` has none.
    for kind, usual in CLASSES.items():
        defaults = {member["name"]: member["value"] for member in types[kind]["members"]}
        assert (defaults["going"], defaults["cover"], defaults["blocks_sight"]) == usual
        assert {each.get("name"): each.get("default") for each in older[kind]} == {
            name: str(value).lower() for name, value in defaults.items()
        }
    assert types["deployment"]["members"][0]["value"] == ""


def test_the_templates_make_every_class(tmp_path):
    write_project(tmp_path)
    names = sorted(path.name for path in tmp_path.glob("templates/*"))
    placed = (
        tag("object", template=f"templates/{name}", x=300 + n % 4 * 500, y=300 + n // 4 * 500)
        for n, name in enumerate(names)
    )
    loaded = load_map(write(tmp_path, objects(*placed), width=250, height=250))
    kinds = {each.kind for each in (*loaded.battlefield.pieces, *loaded.battlefield.roads)}
    assert (kinds, loaded.warnings) == ({*CLASSES, "road", "bridge"}, ())


def test_tileds_commands_work_without_a_path(tmp_path):
    made = write_project(tmp_path / "my maps")
    [command] = [each for each in json.loads(made.project.read_text())["commands"] if each["shortcut"] == "F6"]
    arguments = [str(made.map) if each == "%mapfile" else each for each in shlex.split(command["arguments"])]
    done = subprocess.run(
        [command["command"], *arguments], capture_output=True, cwd=tmp_path, env=os.environ | {"PATH": ""}
    )
    assert b"No warnings" in done.stdout


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_opens_the_starter_and_its_json_means_the_same(tmp_path):
    starter, exported = write_project(tmp_path).map, tmp_path / "exported.tmj"
    headless = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(["tiled", "--export-map", "json", starter, exported], check=True, capture_output=True, env=headless)
    assert load_map(exported).battlefield.pieces == load_map(starter).battlefield.pieces


def test_the_project_shows_no_default_that_the_game_does_not_use(tmp_path):
    write_project(tmp_path)
    things = objects(*(box(kind, 10, 10, 2, 2, properties(side="red")) for kind in KNOWN_CLASSES))
    assert load_map(write(tmp_path, MISSION, things, class_="battlefield")).warnings == ()
