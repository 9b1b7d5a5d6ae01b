"""A short run of the soak scripts in `tools/`."""

import pytest

from game import Match
from tools.soak import files as soak_files
from tools.soak import packs as soak_packs
from tools.soak import window as soak_window
from tools.soak.matches import Game, soak


def test_mutated_files_give_a_result_or_a_refusal():
    dear = [soak_files.campaigns, soak_files.themes]
    tally, faults = soak_files.soak(25, [kind for kind in soak_files.KINDS if kind not in dear])
    faults += soak_files.soak(2, dear)[1]
    assert faults == []
    assert tally["positions result"] and tally["saves refusal"]


def test_mutated_packs_are_installed_or_refused(tmp_path):
    assert set(soak_packs.soak(tmp_path, range(15))) == {"installed", "refused"}


def test_a_few_random_inputs_leave_the_window_whole():
    seen, faults = soak_window.soak(5, seed=1)
    assert (seen.total(), faults) == (5, [])


def test_greedy_beats_random_from_either_side():
    usual = Match.new("outpost").battle.scenario
    assert soak(Game(("greedy", "random"), 1), usual)[1::2] == ("red", "")
    assert soak(Game(("random", "greedy"), 8), usual)[1::2] == ("blue", "")


@pytest.mark.parametrize("seed", [4, 7, 18])
def test_a_mission_survives_undo_a_save_and_a_replay(seed):
    outcome = soak(Game(("random", "random"), seed))
    assert outcome.fault == ""
    assert {"Placed", "TriggerFired"} <= outcome.seen
