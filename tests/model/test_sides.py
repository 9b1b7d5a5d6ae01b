from itertools import islice

from game.model.sides import BySide


def test_a_pair_gives_reds_value_then_blues_and_ends():
    assert list(islice(BySide(3, 5), 3)) == [3, 5]
