import numpy as np
import pytest

from game.table.journeys import Journeys
from game.table.shapes import rectangle
from game.table.table import Table
from game.table.terrain import piece


def cost(*pieces, size=(48, 36)):
    """From 10,10 to within 3 of 30,10."""
    ground = Table(size, tuple(piece(kind, rectangle(*box)) for kind, *box in pieces)).ground("infantry")
    return Journeys(ground, 0.5, ((30, 10),), 3).of(np.array([(10.0, 10.0)]))[0, 0]


def test_open_ground_costs_its_length_and_difficult_going_double():
    assert cost() == pytest.approx(17, abs=0.5)
    assert cost(("rough", 15, 0, 21, 36)) == pytest.approx(23, abs=1)


@pytest.mark.parametrize("size", [(48, 36), (256, 256)])
def test_a_thin_wall_is_walked_round(size):
    assert cost(("rock", 20, 0, 20.1, 30), size=size) == pytest.approx(44, rel=0.15)


def test_a_goal_that_is_cut_off_is_far_but_not_infinitely():
    assert cost(("water", 20, 0, 22, 36)) == pytest.approx(117)
