import json

import pygame

from game.cli.main import main
from game.ui.maps.rules_view import COLOURS
from tests.formats.tiled.sketch import MISSION, box, objects, write


def test_check_map_in_words_json_and_a_picture(tmp_path, capsys):
    path = str(write(tmp_path, MISSION, objects(box("woods", 10, 4, 5, 3, id=4), box("wods", 20, 4, 2, 2, id=5))))
    assert main(["check-map", path]) == 0
    words = capsys.readouterr().out
    assert "15 square inches, from 10,4 to 15,7 (layer 'Things', object 4)" in words
    assert "1. layer 'Things', object 5: 'wods'" in words
    assert main(["check-map", path, "--json", "--png", str(tmp_path / "view.png")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["terrain"] == [
        {
            "class": "woods",
            "going": "difficult",
            "cover": "light",
            "blocks_sight": True,
            "area": 15,
            "bounds": [10, 4, 15, 7],
        }
    ]
    assert len(report["warnings"]) == 1
    in_the_woods = pygame.image.load(tmp_path / "view.png").get_at((20 + 260, 20 + 112))
    assert max(abs(got - wanted) for got, wanted in zip(in_the_woods[:3], COLOURS["woods"], strict=True)) < 12


def test_the_starter_mission_is_written_and_told_in_words(tmp_path, capsys):
    assert main(["new-map", str(tmp_path), "--mission"]) == 0
    assert main(["check-map", path := str(tmp_path / "my-mission.tmx"), "--png", str(tmp_path / "view.png")]) == 0
    assert "r1, Escort: red Rifles, 3 squads (object 10)" in capsys.readouterr().out
    assert main(["check-map", path, "--json"]) == 0
    goals = json.loads(capsys.readouterr().out)["goals"]
    assert [(side, len(each), each[0][:4]) for side, each in goals.items()] == [("red", 1, "Win:"), ("blue", 1, "Win:")]


def test_a_picture_never_replaces_the_map(tmp_path, capsys):
    path = write(tmp_path, MISSION)
    assert main(["check-map", str(path), "--png", str(path)]) == 2
    assert "would replace it" in capsys.readouterr().err
    assert path.read_text().startswith("<map")


def test_playtest_gives_the_same_findings_however_many_jobs(tmp_path, capsys):
    command = ["playtest", "outpost", "--games", "2", "--json"]
    assert main([*command, "--jobs", "1", "--png", str(tmp_path / "heat.png")]) == 0
    alone = json.loads(capsys.readouterr().out)
    assert main([*command, "--jobs", "2"]) == 0
    assert json.loads(capsys.readouterr().out) == alone
    assert sum(alone["wins"].values()) == 2
    assert pygame.image.load(tmp_path / "heat.png").width > 1000


def test_a_new_map_can_be_playtested(tmp_path, capsys):
    assert main(["new-map", str(tmp_path)]) == 0
    assert main(["playtest", str(tmp_path / "my-map.tmx"), "--games", "1", "--army", "league-small"]) == 0
    assert (
        "1 game on My map, under standard, greedy with League Patrol on both sides, from seed 0\n"
        in capsys.readouterr().out
    )


def test_check_map_lays_out_a_standard_mission(capsys):
    assert main(["check-map", "outpost", "--mission", "raid", "--attacker", "blue", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["goals"]["blue"][0] == "Win: 2 of the 3 Depot structures destroyed"
    assert len(report["objectives"]) == 1


def test_a_standard_missions_parts_are_not_numbered_as_the_maps_objects_are(capsys):
    assert main(["check-map", "outpost", "--mission", "raid"]) == 0
    assert "\n  Stores destroyed: 2 of the 3 Depot structures destroyed; then red wins\n" in capsys.readouterr().out


def test_simulate_says_which_mission_it_played(capsys):
    assert main(["simulate", "outpost", "--mission", "Raid", "--red", "random", "--blue", "random", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["mission"], report["attacker"]) == ("raid", "red")
