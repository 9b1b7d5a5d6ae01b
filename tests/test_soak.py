"""A short run of the soak scripts in `tools/`."""

from tools.soak import files as soak_files
from tools.soak import matches as soak_matches


def test_mutated_files_give_a_result_or_a_refusal():
    tally, faults = soak_files.soak(25)
    assert faults == []
    assert tally["positions result"] and tally["saves refusal"]


def test_greedy_beats_random_from_either_side():
    assert soak_matches.soak((("greedy", "random"), 1))[1::2] == ("red", "")
    assert soak_matches.soak((("random", "greedy"), 8))[1::2] == ("blue", "")
