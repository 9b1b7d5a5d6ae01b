import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.formats.errors import BadInput
from game.formats.factions import load_faction
from game.formats.map_report import all_flaws
from game.formats.maps import load_map
from game.formats.new_map import PROJECT, write_project
from game.formats.shelves import FACTIONS
from game.formats.tiled.names import COVERS, GOINGS, KNOWN_CLASSES, MISSION_CLASSES, MISSION_MAP_PROPERTIES
from game.model.mission import LEVELS
from game.rules.missions.conditions import CONDITIONS
from game.table.terrain import CLASSES
from tests.formats.tiled.sketch import MISSION, box, objects, properties, tag, write


@pytest.mark.parametrize("mission", [False, True])
def test_the_starter_is_playable_from_its_own_folder(tmp_path, mission):
    loaded = load_map(write_project(tmp_path / "new" / "maps", mission).map)
    assert bool(loaded.drawn) == mission
    assert all_flaws(loaded) == []
    assert all(path.is_relative_to(tmp_path) and path.is_file() for path in loaded.files)


def test_nothing_is_overwritten(tmp_path):
    first = write_project(tmp_path)
    for path in first.map, first.project:
        path.write_text("mine")
    second = write_project(tmp_path)
    assert [path.read_text() for path in (first.map, first.project)] == ["mine", "mine"]
    assert first.project in second.kept
    assert second.warnings == (f"{PROJECT} was not brought up to date: it is damaged (line 1)",)
    assert load_map(second.map).battlefield.title == "My map 2"


def test_a_file_in_the_folders_place_is_refused(tmp_path):
    (tmp_path / "maps").write_text("mine")
    with pytest.raises(BadInput, match="a file has that name"):
        write_project(tmp_path / "maps")


def test_the_drop_downs_offer_what_the_rules_know(tmp_path):
    types = {each["name"]: each for each in json.loads(write_project(tmp_path).project.read_text())["propertyTypes"]}
    older = {each.get("name"): each for each in ElementTree.parse(tmp_path / "objecttypes.xml").getroot()}
    assert {*KNOWN_CLASSES, *MISSION_CLASSES, "label"} == set(older) <= set(types)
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
        tag("object", template=f"templates/{name}", x=300 + n % 4 * 500, y=300 + n // 4 * 450)
        for n, name in enumerate(names)
    )
    loaded = load_map(write(tmp_path, properties(mission="true"), objects(*placed), width=250, height=256))
    kinds = {each.kind for each in (*loaded.battlefield.pieces, *loaded.battlefield.roads)}
    assert (kinds, loaded.warnings) == ({*CLASSES, "road", "bridge"}, ())
    mission = loaded.drawn.mission
    assert [unit.card.name for unit in loaded.drawn.units] == ["Wardens", "Depot", "Rifles"]
    assert [each.name for each in (*mission.areas, *mission.exits, *mission.triggers)] == ["Area", "Exit", "Trigger"]
    assert [each.text for each in loaded.scenery.labels] == ["Label"]


def test_tileds_commands_work_without_a_path(tmp_path):
    made = write_project(tmp_path / "my maps")
    [command] = [each for each in json.loads(made.project.read_text())["commands"] if each["shortcut"] == "F6"]
    arguments = [str(made.map) if each == "%mapfile" else each for each in shlex.split(command["arguments"])]
    done = subprocess.run(
        [command["command"], *arguments], capture_output=True, cwd=tmp_path, env=os.environ | {"PATH": ""}
    )
    assert b"No warnings" in done.stdout


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("mission", [False, True])
def test_tiled_opens_the_starter_and_its_json_means_the_same(tmp_path, mission):
    starter, exported = write_project(tmp_path, mission).map, tmp_path / "exported.tmj"
    headless = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(["tiled", "--export-map", "json", starter, exported], check=True, capture_output=True, env=headless)
    one, other = load_map(exported), load_map(starter)
    assert (one.battlefield.pieces, one.drawn) == (other.battlefield.pieces, other.drawn)
    assert one.scenery.labels == other.scenery.labels


def test_the_project_shows_no_default_that_the_game_does_not_use(tmp_path):
    write_project(tmp_path)
    things = objects(*(box(kind, 10, 10, 2, 2, properties(side="red")) for kind in KNOWN_CLASSES))
    assert load_map(write(tmp_path, MISSION, things, class_="battlefield")).warnings == ()


def types_of(project):
    return {each["name"]: each for each in json.loads(project.read_text(encoding="utf-8"))["propertyTypes"]}


def older_types(folder):
    root = ElementTree.parse(folder / "objecttypes.xml").getroot()
    return {kind.get("name"): {each.get("name"): each.get("default") for each in kind} for kind in root}


def test_a_missions_drop_downs_offer_what_the_rules_know(tmp_path):
    types, factions = types_of(write_project(tmp_path).project), {*FACTIONS.shipped(), *FACTIONS.behind()}
    offered = {
        "Side": {"red", "blue"},
        "Faction": factions,
        "Card": {card for name in factions for card in load_faction(name).cards},
        "When": set(CONDITIONS),
        "Level": set(LEVELS),
    }
    for name, values in offered.items():
        assert (types[name]["values"][0], set(types[name]["values"][1:])) == ("", values)
    for kind, known in (MISSION_CLASSES | {"battlefield": MISSION_MAP_PROPERTIES}).items():
        members = {each["name"] for each in types[kind]["members"]}
        assert members == set(known) - {"thickness"} == set(older_types(tmp_path).get(kind, members))


def test_a_unit_that_relies_on_its_classs_default_is_told_why_it_cannot(tmp_path):
    starter, older = write_project(tmp_path, mission=True).map, tmp_path / "objecttypes.xml"
    older.write_text(older.read_text().replace('"Faction" default=""', '"Faction" default="halcyon"'))
    assert "gives 'faction' the default 'halcyon', which is ignored" in load_map(starter).warnings[0]
    starter.write_text(starter.read_text().replace('value="halcyon"', 'value=""'))
    with pytest.raises(BadInput, match=r"object 12.*needs the property 'faction'.*Tiled saves no default"):
        load_map(starter)


@pytest.fixture
def released(tmp_path):
    """The first release's project."""
    return shutil.copytree(Path(__file__).parent / "tiled" / "released-project", tmp_path / "old")


def test_a_released_project_gains_the_drop_downs_and_keeps_its_authors_changes(released, tmp_path):
    project = json.loads((released / PROJECT).read_text())
    project["commands"][0]["shortcut"] = "F9"
    project["propertyTypes"][5]["color"] = "#ff000001"
    project["propertyTypes"].append({"id": 17, "name": "Card", "type": "enum", "values": ["pelé", "rifles"]})
    project["propertyTypes"].append({"id": 40, "name": "Level", "type": "class", "members": []})
    (released / PROJECT).write_text(json.dumps(project))
    older = released / "objecttypes.xml"
    older.write_text(older.read_text().replace('"#ffd43b">', '"#000002"><property name="note" default="mine"/>'))

    made, fresh = write_project(released), write_project(tmp_path / "new")
    types = types_of(made.project)
    assert {path.name for path in made.updated} == {PROJECT, "objecttypes.xml"}
    assert made.warnings == (f"{PROJECT}: your own type 'Level' is kept in place of ours",)
    assert json.loads(made.project.read_text(encoding="utf-8"))["commands"] == project["commands"]
    assert (types["woods"]["color"], types["Level"]["id"], "#000002" in older.read_text()) == ("#ff000001", 40, True)
    assert types["Card"]["values"][:4] == ["", "pelé", "rifles", "gunners"]
    assert types.keys() == types_of(fresh.project).keys()
    assert len({each["id"] for each in types.values()}) == len(types)
    wanted = older_types(tmp_path / "new")
    assert older_types(released) == wanted | {"objective": wanted["objective"] | {"note": "mine"}}
    assert write_project(released).updated == ()


@pytest.mark.parametrize("text", ["[]", '{"propertyTypes": [3]}', '{"propertyTypes": [{"name": "Side"}]}'])
def test_a_project_that_tiled_did_not_save_is_left_alone(released, text):
    (released / PROJECT).write_text(text)
    assert write_project(released).warnings == (f"{PROJECT} was not brought up to date: it is not as Tiled saves it",)
    assert (released / PROJECT).read_text() == text
