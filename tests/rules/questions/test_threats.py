"""Rifles have bases 2″ wide, move 6″ and shoot 18″."""

import pytest

from game.rules.questions.outlook import outlook, threatened_by
from game.rules.questions.steps import at_once
from game.rules.questions.threats import threat
from tests.ui.battle.table_driver import position


def piece(kind, left, top, right, bottom):
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return f'[{{ class = "{kind}", points = {corners} }}]'


def facing(tmp_path, at, **keys):
    """The world, a blue squad at (4, 18) and a red one."""
    units = ("a", "red", "rifles", f"at = [{list(at)}]"), ("b", "blue", "rifles", "at = [[4, 18]]")
    world = position(tmp_path, units, **keys).world
    return world, world.squad("b.1"), world.squad("a.1")


@pytest.mark.parametrize(
    ("gap", "moves_to_shoot", "charge"),
    [
        (6, False, 1),
        (6.2, False, 2),
        (12, False, 2),
        (12.2, False, 0),
        (18, False, 0),
        (18.1, True, 0),
        (23.9, True, 0),
    ],
)
def test_on_open_ground(tmp_path, gap, moves_to_shoot, charge):
    found = threat(*facing(tmp_path, (6 + gap, 18)))
    assert found.shot and (found.moves_to_shoot, found.charge) == (moves_to_shoot, charge)


def test_past_a_move_and_its_range_there_is_none(tmp_path):
    assert threat(*facing(tmp_path, (30.1, 18))) is None


def test_a_move_can_look_round_a_small_rock_and_not_a_long_one(tmp_path):
    found = threat(*facing(tmp_path, (22, 18), terrain=piece("rock", 12, 16.5, 13, 19.5)))
    assert found.moves_to_shoot and abs(found.shot.squad.at[1] - 18) > 1.5
    assert threat(*facing(tmp_path, (22, 18), terrain=piece("rock", 12, 6, 13, 30))) is None


def test_difficult_going_halves_the_move_and_the_charge(tmp_path):
    rough = piece("rough", 0, 0, 40, 36)
    assert threat(*facing(tmp_path, (26.9, 18), terrain=rough)).moves_to_shoot
    assert threat(*facing(tmp_path, (27.1, 18), terrain=rough)) is None
    assert [threat(*facing(tmp_path, (6 + gap, 18), terrain=rough)).charge for gap in (3, 3.2, 6.2)] == [1, 2, 0]


def test_a_spot_and_the_enemy_tell_of_the_same_threat(tmp_path):
    world, enemy, squad = facing(tmp_path, (27, 18))
    (found,) = at_once(outlook(world, squad)).threats
    assert found.moves_to_shoot and at_once(threatened_by(world, enemy)) == [(squad, found)]


def test_a_squad_that_leaves_is_no_longer_in_the_way(tmp_path):
    world, enemy, squad = facing(tmp_path, (8, 18))
    assert threat(world, enemy, squad.standing_at((12, 18))).charge == 1
