"""A right word in the wrong table, a right file for the wrong command, and a name that two files have."""

import json
import shutil

import pytest

from game import Match
from game.art.models.catalogue import MINIATURES
from game.cli.main import main
from game.formats.factions import miniatures
from game.formats.folders import ASSETS, MAPS

ARMY = 'cards = "cards.toml"\n[[units]]\ncard = "raiders"\n'
CARDS = """text = "They come in with the tide."
[raiders]
points = 12
movement = "hover"
base = 2.5
aim = 4
armor = 6
stamina = 11
sr = 2
weapon = { range = 16, dice = 4, power = 2 }
"""


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, army=ARMY, cards=CARDS):
        (tmp_path / "army.toml").write_text(army, encoding="utf-8")
        (tmp_path / "cards.toml").write_text(cards, encoding="utf-8")
        return main([str(each) for each in arguments]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("sr = 2", 'sr = 2\nabilities = ["rapid_fire"]', "'rapid_fire' belongs on the weapon"),
        ("sr = 2", "sr = 2\nap = true", "'ap' belongs on the weapon, as abilities = [\"ap\"]"),
        ("sr = 2", "sr = 2\nrange = 9", "'range' belongs on the weapon"),
        ("power = 2", 'power = 2, abilities = ["Drop"]', "'Drop' belongs on the card itself"),
        ("power = 2", "power = 2, aim = 3", "'aim' belongs on the card itself"),
        ("aim = 4", 'aim = "4+"', "write `aim = 4`"),
        ('card = "raiders"', 'card = "raiders"\nname = "Mine"', "'name' belongs at the top of the file"),
        ("cards.toml", r"factions\new.toml", r'`cards = "factions\new.toml"`, TOML takes a backslash'),
        ("cards.toml", "army.toml", "this is an army, not a faction"),
    ],
)
def test_a_thing_in_the_wrong_place_is_told_its_place(run, old, new, message):
    status, said = run("check-army", "army.toml", army=ARMY.replace(old, new), cards=CARDS.replace(old, new))
    assert status == 2 and message in said


def test_a_faction_is_checked(run):
    assert json.loads(run("check-army", "cards.toml", "--json")[1])["cards"] == [{"card": "raiders", "points": 12}]
    status, said = run("check-army", "cards.toml", cards=CARDS.replace("aim", "aym"))
    assert status == 2 and "did you mean 'aim'" in said


@pytest.mark.parametrize("file", ["army.toml", "cards.toml"])
def test_an_unknown_miniature_is_a_warning(run, file):
    status, said = run("check-army", file, cards=CARDS + 'miniature = "riffles"')
    assert status == 0 and "'riffles' is not known" in said and "did you mean 'rifles'?" in said
    assert miniatures() == sorted(MINIATURES)


@pytest.mark.parametrize("command", ["check-army", "check-map", "simulate", "resolve", "odds", "review"])
def test_a_file_for_another_command_is_named_for_what_it_is(run, command):
    Match.new("outpost").save("save.json")
    files = {
        "army.toml": ("an army", "check-army"),
        "cards.toml": ("a faction", "check-army"),
        "save.json": ("a save", "review"),
        next((ASSETS / "lessons").glob("1-*.toml")): ("a position", "resolve odds review"),
        MAPS / "ford.tmx": ("a Tiled map", "check-map simulate"),
        MAPS / "tiles" / "terrain.tsx": ("a Tiled tileset", ""),
        MAPS / "tiles" / "terrain.png": ("a picture", ""),
        MAPS / "templates" / "rock.tx": ("a Tiled template", ""),
        MAPS / "base-contact.tiled-project": ("a Tiled project", ""),
    }
    for file, (called, takers) in files.items():
        if command not in takers.split():
            status, said = run(command, file)
            assert status == 2 and f"{file}: this is {called}, not " in said


def test_a_shipped_name_that_hides_ones_own_file_is_told(run, home):
    assert "Warning" not in run("check-army", "league")[1]
    for folder, shipped in ("armies", ASSETS / "armies"), ("factions", ASSETS / "factions"), ("maps", MAPS):
        (home / folder).mkdir(parents=True)
        shutil.copy(shipped / ("ford.tmx" if folder == "maps" else "league.toml"), home / folder)
    said = run("check-army", "league")[1]
    for kind, folder in ("army", "armies"), ("faction", "factions"):
        assert f"shipped {kind}; for your own, give its path: {(home / folder / 'league.toml').as_posix()}" in said
    assert f"shipped map; for your own, give its path: {home / 'maps' / 'ford.tmx'}" in run("check-map", "ford")[1]
