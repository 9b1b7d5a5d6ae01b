import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from game.ai.players import PLAYERS
from game.cli.arguments import COMPUTERS, ORDERS
from game.cli.main import main
from game.model.components import TurnOrder
from tests.positions import position_text, unit

SMALL = ["--red-army", "league-small", "--blue-army", "halcyon-small", "--red", "greedy", "--blue", "random"]


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=120)


def test_the_library_is_silent_and_needs_no_display():
    done = python("-c", "import game, sys; game.Match, game.player; assert 'pygame' not in sys.modules")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_options_offer_every_player_and_turn_order():
    assert (tuple(PLAYERS), get_args(TurnOrder)) == (COMPUTERS, ORDERS)


def test_with_no_display_the_game_says_so(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    done = python("-m", "game")
    assert done.returncode == 2 and done.stderr.startswith("base-contact: no window can be opened")


def test_simulate_gives_the_same_games_whatever_the_jobs():
    def games(*options):
        report = json.loads(python("-m", "game", "simulate", *SMALL, "--json", *options).stdout)
        assert sum(report["wins"].values()) == len(report["games"])
        return [game | {"think": {side: len(goes) for side, goes in game["think"].items()}} for game in report["games"]]

    shared = games("--seed", "7", "--games", "3", "--jobs", "2")
    assert [game["seed"] for game in shared] == [7, 8, 9]
    assert shared[1:] == games("--seed", "8", "--games", "2", "--jobs", "1")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["resolve", "nowhere.toml"], "nowhere.toml: there is no such file"),
        (["resolve", "."], "this is a folder"),
        (["check-army", "leage"], "did you mean 'league'"),
        (["check-army", "x" * 5000], "there is no such file"),
        (["simulate", "--red-army", "nowhere.toml"], "nowhere.toml: there is no such file"),
        (["simulate", "nowhere.tmx"], "nowhere.tmx"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_status_2_and_a_message(arguments, message, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert out == "" and message in err


@pytest.mark.parametrize("arguments", [["--fast"], ["simulate", "--games", "0"], ["simulate", "--red", "human"]])
def test_a_bad_option_gets_status_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


@pytest.mark.parametrize(("last", "message"), [("done", "has no odds"), ("shoot a.1 b.1", "is refused: The range")])
def test_odds_need_a_legal_attack(last, message, tmp_path, capsys):
    units = unit("a", "rifles", (10, 10)), unit("b", "rifles", (40, 10))
    (path := tmp_path / "far.toml").write_text(position_text(*units, commands=["activate a", last]), encoding="utf-8")
    assert main(["odds", str(path)]) == 2
    assert f"far.toml: commands 2: '{last}' {message}" in capsys.readouterr().err


def test_a_pipe_gets_utf_8_whatever_the_consoles_code_page(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    (path := tmp_path / "army.toml").write_text('name="Été 红"\ncards="league"\n[[units]]\ncard="rifles"', "utf-8")
    for given, stream in (path, "stdout"), ("Été 红.toml", "stderr"):
        done = subprocess.run([sys.executable, "-m", "game", "check-army", given], capture_output=True)
        assert "Été 红".encode() in getattr(done, stream)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
def test_output_to_a_full_disk_gets_a_message():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "game", "check-army", "league"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "base-contact: the output cannot be written: the disk is full\n")
