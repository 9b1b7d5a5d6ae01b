import math
from collections import Counter

import pytest

from game.model.commands import Charge, Deploy, Move, NotationError, Shoot, parse
from game.model.dice import Dice


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("move a.1 1,2 3.25,100", Move("a.1", ((1, 2), (3.25, 100)))),
        ("deploy a 0,0.0001", Deploy("a", ((-0.00001, 0.00012),))),
        ("shoot a.1 b.1 boost", Shoot("a.1", "b.1", boost=True)),
        ("shoot a.1 b.1", Shoot("a.1", "b.1")),
        ("charge a.1 b.1", Charge("a.1", "b.1")),
    ],
)
def test_a_command_and_its_line_are_the_same(line, command):
    assert str(command) == line
    assert parse(f"  {line}\n") == command


@pytest.mark.parametrize(
    "line",
    ["", "fly a", "move a.1", "move a.1 nan,1", "move a.1 1e999,1", "move a.1 1,2,3", "done now", "shoot a.1 b.1 hard"],
)
def test_a_misshapen_line_is_refused(line):
    with pytest.raises(NotationError):
        parse(line)


def test_a_point_that_is_not_a_number_makes_no_command():
    with pytest.raises(NotationError):
        Move("a.1", ((math.nan, 1),))


def test_the_dice_of_a_seed_never_change():
    assert Dice(7).roll(12) == (6, 7, 4, 6, 7, 7, 7, 1, 3, 6, 1, 3)


def test_the_dice_are_fair_across_seeds_and_along_one():
    pairs = [Dice(seed).roll(2) for seed in range(6400)] + [Dice(1, 2 * count).roll(2) for count in range(6400)]
    chi_squared = sum((count - 200) ** 2 / 200 for count in Counter(pairs).values())
    assert len(set(pairs)) == 64 and chi_squared < 103  # the 99.9th percentile
