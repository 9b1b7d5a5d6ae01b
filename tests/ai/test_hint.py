import pickle
from pathlib import Path

import pytest

from game import Match, player
from game.ai.hint import hint
from game.ai.planning.levels import LEVEL_HEADED
from game.ai.planning.player import Planner
from tests.ai.planning.puzzles import PUZZLES
from tests.positions import scene, unit


@pytest.mark.parametrize("order", ["alternating", "strategy"])
def test_every_decision_has_veterans_command_and_a_reason(order):
    match, luck, seen = Match.load(Path(__file__).parent / "yardstick" / f"{order}.toml"), player("greedy"), set()
    while waiting := match.state()["to_act"] and match.state()["waiting_for"]:
        if waiting not in seen or len(match.battle.history) % 9 == 0:
            commands, reason = pickle.loads(pickle.dumps(hint(match)))
            assert commands[0] == Planner(LEVEL_HEADED).choose(match)
            assert reason[0].isupper() and reason.endswith(".")
        seen.add(waiting)
        match.apply(luck.choose(match))
    assert hint(match).commands == ()


def test_it_names_the_objective_and_shows_both_moves():
    match = scene(unit("a", "rifles", [10, 18]), unit("b", "rifles", [47, 1]), turn=2, objectives=[[4, 1], [24, 18]])
    commands, reason = hint(match)
    assert [str(command).split()[0] for command in commands] == ["activate", "move", "move"]
    assert reason.startswith("Activate Rifles, then move twice, up to objective B. That makes your chance of winning")


def test_it_tells_of_a_sure_win():
    units = unit("a", "rifles", [16, 18]), unit("b", "rifles", [47, 1], activated=True)
    assert "wins the match" in hint(scene(*units, turn=6, objectives=[[24, 18]])).reason


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("a goal that opens only after another", "to get nearer Lever"),
        ("the long way round to an exit", "to get nearer the way out"),
        ("shoot the leader, and not the easier target", "(if destroyed, Red wins the match)"),
    ],
)
def test_it_speaks_in_the_missions_terms(title, words):
    assert words in hint(Match.begin(PUZZLES[title], 1)).reason


def test_it_plans_for_every_squad_of_the_unit():
    match = Match.begin(PUZZLES["protect a lead"], 1)
    commands = hint(match).commands
    assert {each.squad for each in commands[1:]} == {"r1.1", "r1.2"}
    for command in commands:
        match.apply(command)
