"""What every level promises: legal commands, no sight of the dice, and nothing remembered."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import Match, player
from game.model.commands import Concede
from tests.positions import box, scene, unit

YARDSTICK = Path(__file__).parent.parent / "yardstick"
ARMY = ("rifles", "captain", "jumpers", "dropship", "walker", "drone")
BOTH = [unit(f"{side}{number}", card) for side in "rb" for number, card in enumerate(ARMY)]


def play_out(match, red, blue):
    players = {"red": player(red, 1), "blue": player(blue, 2)}
    while side := match.state()["to_act"]:
        match.apply(players[side].choose(match))
    return [step.command for step in match.battle.history[1:]]


@pytest.mark.parametrize(("name", "order"), [("veteran", "alternating"), ("elite", "strategy")])
def test_a_choice_depends_on_the_seed_and_the_table_alone(name, order, tmp_path):
    match, bot = Match.load(YARDSTICK / f"{order}.toml"), player(name, 5)
    while match.state()["to_act"]:
        before = match.world.snapshot(), match.battle.dice.copy()
        command = bot.choose(match)
        assert (match.world.snapshot(), match.battle.dice) == before
        if len(match.battle.history) % 9 == 0:
            match.save(tmp_path / "save.json")
            assert player(name, 5).choose(Match.load(tmp_path / "save.json").copy(seed=99)) == command
        match.apply(command)


def test_a_fresh_process_with_other_hashes_plays_the_same_match():
    path = YARDSTICK / "strategy.toml"
    script = f"from {__name__} import *; print(*play_out(Match.load({str(path)!r}), 'veteran', 'recruit'), sep='\\n')"
    root, env = Path(__file__).parents[3], os.environ | {"PYTHONHASHSEED": "7"}
    done = subprocess.run([sys.executable, "-c", script], cwd=root, env=env, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == list(map(str, play_out(Match.load(path), "veteran", "recruit")))


@pytest.mark.parametrize(
    "keys",
    [
        {"size": [7, 5], "objectives": [[3, 2]], "turns": 4},
        {"size": [2.5, 2.5], "turns": 3},
        {"turns": 1, "objectives": [[24, 18]]},
        {"turns": 2, "objectives": [[24, 18]], "terrain": [box("rock", 0, 0, 30, 36)]},
    ],
    ids=["cramped", "no room", "one turn", "zone and objective in rock"],
)
def test_it_plays_odd_tables_to_the_end(keys):
    assert Concede() not in play_out(scene(*BOTH, start="setup", **keys), "elite", "recruit")
