import numpy as np
import pytest

from game.ai.greedy_distances import Distances
from game.table.shapes import rectangle
from game.table.table import Table
from game.table.terrain import piece


def test_distances_go_the_long_way_round():
    ground = Table((24, 24), (piece("rock", rectangle(11, 0, 13, 20)),)).ground("infantry")
    distances = Distances(ground, 0.5, (20, 2), 1)
    assert distances.of(np.array([(4.0, 2.0), (20.0, 2.5)])) == pytest.approx([41, 0], rel=0.1)
