"""Odds that span several commands, against the dice themselves."""

import pytest

from game.model import commands as cmd
from game.rules.questions import forecasts, options
from game.rules.questions.salvos import salvo
from tests.ui.battle.table_driver import position

TRIALS = 400


def share_destroyed(battle, commands):
    fell = 0
    for seed in range(TRIALS):
        with battle.trying(seed=seed):
            for command in commands:
                if not battle.refusal(command):
                    battle.apply(command)
            fell += not battle.world.squad("b.1").alive
    return pytest.approx(fell / TRIALS, abs=0.06)


def test_a_whole_units_odds_count_each_squads_test(tmp_path):
    unit = "a", "red", "rifles", "at = [[10, 10], [10, 14]]\nmarkers = [7, 2]"
    battle = position(tmp_path, [unit, ("b", "blue", "rifles", "at = [[20, 12]]\nmarkers = [4]")]).battle
    first, ahead = options.prospect(battle, "a")
    squad, target = map(ahead.world.squad, ("a.1", "b.1"))
    tested, steady = (salvo(ahead, squad, target, lambda _: (), tests, boost=False) for tests in (True, False))
    assert tested.odds.destroyed == share_destroyed(battle, [*first, *tested.commands])
    assert steady.odds.destroyed > tested.odds.destroyed + 0.2


def test_a_pushs_chance_is_that_of_one_push_and_a_hold(tmp_path):
    units = ("a", "red", "gunners", "at = [[10, 10]]"), ("b", "blue", "rifles", "at = [[20, 12]]\nmarkers = [7]")
    battle = position(tmp_path, units, dice=[8, 8, 8, 2, 2]).battle
    for line in "activate a", "shoot a.1 b.1":
        battle.apply(line)
    chance = forecasts.pushing(battle.world, battle.world.decision.volley).destroyed
    assert chance == share_destroyed(battle, [cmd.Push(), cmd.Hold(), cmd.Hold()]) and chance > 0.2
