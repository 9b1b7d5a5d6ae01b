from collections import Counter
from pathlib import Path

import pytest

from game import IllegalCommand, Match, player
from game.ai.appraisal import appraise
from tests.positions import scene, unit


def facing(red=(14, 18), blue=(34, 18), **blue_keys):
    return scene(unit("a", "rifles", red), unit("b", "rifles", blue, **blue_keys), turn=3, objectives=[[24, 18]])


def test_walking_off_an_objective_costs_much_of_the_chance():
    match = facing(red=(24, 18), blue=(47, 35), activated=True)
    match.apply("activate a")
    match.apply("move a.1 23,18")
    appraisal = appraise(match, "move a.1 17,18")
    assert 0.03 < appraisal.cost < 0.6
    assert match.refusal(appraisal.best[0]) is None
    assert appraise(match, appraisal.best[0]).cost == 0


def test_an_illegal_command_is_refused():
    with pytest.raises(IllegalCommand):
        appraise(facing(), "done")


@pytest.mark.parametrize("order", ["alternating", "strategy"])
def test_every_kind_of_action_can_be_weighed(order):
    match, seen = Match.load(Path(__file__).parent / "yardstick" / f"{order}.toml"), Counter()
    while match.state()["to_act"]:
        command, waiting = player("random", 4).choose(match), match.state()["waiting_for"]
        seen[verb := str(command).split()[0]] += 1
        if waiting in ("action", "push", "follow") and verb != "concede" and seen[verb] <= 3:
            assert 0 <= appraise(match, command).cost < 1
        match.apply(command)
