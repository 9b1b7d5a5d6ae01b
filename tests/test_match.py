"""What the library promises."""

import shutil
from pathlib import Path

import numpy as np
import pytest

import game
from game import BadInput, Match, player
from game.cli.main import main
from game.formats.folders import ASSETS, player_folder
from game.formats.maps import load_map
from game.model.sides import BySide
from tests.formats.tiled.sketch import MISSION, box, objects, properties, write

PROMISED = {"new", "load", "state", "apply", "refusal", "odds", "copy", "save", "setting", "candidates"}
OUR_OWN = {"begin", "battle", "world", "about", "armies", "players", "names"}


def test_nothing_is_exported_by_accident():
    assert dir(game) == ["BadInput", "IllegalCommand", "Match", "player"]
    assert {name for name in dir(Match.new("outpost")) if not name.startswith("_")} == PROMISED | OUR_OWN


def test_a_seed_from_numpy_is_the_same_seed(tmp_path):
    plain, from_numpy = (Match.new("outpost", seed).copy(seed=seed + 1) for seed in (7, np.int64(7)))
    assert player("random", 7).choose(plain) == player("random", np.int64(7)).choose(plain)
    plain.save(tmp_path / "plain.json")
    from_numpy.save(tmp_path / "numpy.json")
    assert (tmp_path / "plain.json").read_bytes() == (tmp_path / "numpy.json").read_bytes()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seed": "7"}, "seed: '7' is not a whole number"),
        ({"turns": 2.5}, "turns: '2.5' is not a whole number"),
        ({"turns": 0}, "turns: a match lasts from 1 to 100 turns, not 0"),
        ({"order": "stratergy"}, "order: 'stratergy' is not known; did you mean 'strategy'?"),
    ],
)
def test_an_option_that_cannot_be_used_is_named(options, message):
    with pytest.raises(BadInput) as refusal:
        Match.new("outpost", **options)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: player(None), "player: there is no 'None'"),
        (lambda: player(["greedy"]), "player: there is no"),
        (lambda: player("greedy", None), "seed: 'None' is not a number"),
        (lambda: player("greedy").choose(None), "match: 'None' is not a Match"),
        (lambda: player("random").choose({}), "match: '{}' is not a Match"),
        (lambda: player("veteran").choose("save.json"), "match: 'save.json' is not a Match"),
        (lambda: Match.new(7), "map: '7' is not a name or a path"),
        (lambda: Match.new("outpost", blue_army=[]), "blue_army: .* is not a name or a path"),
        (lambda: Match.new("outpost", order=np.arange(2)), "order: .* is not known"),
        (lambda: Match.load(None), "path: 'None' is not a path"),
        (lambda: Match.load(b"save.json"), "path: .* is not a path"),
        (lambda: Match.new("outpost").save(3), "path: '3' is not a path"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, message):
    with pytest.raises(BadInput, match=message):
        call()


def test_a_tilde_is_the_home_folder_in_every_path(tmp_path, monkeypatch):
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)
    for name, value in {"HOME": tmp_path, "USERPROFILE": tmp_path, "BASE_CONTACT_HOME": "~/mine"}.items():
        monkeypatch.setenv(name, str(value))
    shutil.copy(ASSETS / "factions" / "league.toml", tmp_path / "cards.toml")
    (tmp_path / "army.toml").write_text('cards = "~/cards.toml"\n[[units]]\ncard = "rifles"')
    write(tmp_path, properties(blue_army="~/army.toml"))
    Match.new("~/map.tmx", red_army="~/army.toml").save("~/x.json")
    assert Match.load("~/x.json").armies == BySide("army", "army")
    assert main(["new-map", "~/maps"]) == main(["replay", "~/x.json", "--json"]) == 0
    assert player_folder() == tmp_path / "mine" and (tmp_path / "maps" / "my-map.tmx").is_file()
    assert list(work.iterdir()) == []


@pytest.mark.parametrize(
    ("rock", "cause"),
    [
        ([(0, 0, 48, 36)], "fit nowhere clear of solid terrain"),
        ([(3, 0, 45, 36), (0, 3, 3, 33)], "once the enemy's first unit is on the table"),
    ],
)
def test_a_match_that_would_end_in_deployment_does_not_start(tmp_path, rock, cause):
    path = write(tmp_path, MISSION, objects(*(box("rock", *each) for each in rock)))
    with pytest.raises(BadInput, match=f"map.tmx: the match cannot start, as no squad of Red's .*{cause}"):
        Match.new(path)


def test_a_match_starts_though_a_zone_is_all_rock(tmp_path):
    path = write(tmp_path, MISSION, objects(box("rock", 0, 0, 20, 36)))
    assert Match.new(path).state()["waiting_for"] == "deploy"


def test_a_released_challenges_position_is_played_on_its_map_against_its_opponent():
    match = Match.load(Path(__file__).parent / "formats" / "released" / "4-river-crossing.toml")
    assert match.world.battlefield.pieces == load_map("ford").battlefield.pieces
    assert match.players == BySide("human", "veteran")
