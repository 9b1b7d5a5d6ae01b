"""What the library promises."""

import numpy as np
import pytest

import game
from game import BadInput, Match, player

PROMISED = {"new", "load", "state", "apply", "refusal", "odds", "copy", "save"}
OUR_OWN = {"between", "battle", "world", "about", "armies", "players", "names"}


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
