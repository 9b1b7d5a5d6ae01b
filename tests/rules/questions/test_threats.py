"""Rifles have bases 2″ wide, move 6″ and shoot 18″."""

import numpy as np
import pytest

from game import Match, player
from game.rules.questions.danger import harm_at
from game.rules.questions.outlook import outlook, threatened_by
from game.rules.questions.steps import at_once
from game.rules.questions.threats import Enemies, threat
from game.rules.spots import room_for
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
    (found,) = at_once(outlook(world, Enemies(world), squad)).threats
    assert found.moves_to_shoot and at_once(threatened_by(world, enemy)) == [(squad, found)]


def test_a_squad_that_leaves_is_no_longer_in_the_way(tmp_path):
    world, enemy, squad = facing(tmp_path, (8, 18))
    assert threat(world, enemy, squad.standing_at((12, 18))).charge == 1


def test_a_threat_counts_both_shots_and_the_enemys_stamina_test(tmp_path):
    units = ("a", "red", "rifles", "at = [[16, 18]]"), ("b", "blue", "rifles", "at = [[4, 18]]\nmarkers = [7]")
    world = position(tmp_path, units).world
    found = threat(world, world.squad("b.1"), world.squad("a.1"))
    assert found.expected == pytest.approx(2 * 5 * 0.75 * (6 / 64 * 5 / 8 + 58 / 64 * 3 / 8))


def test_a_charges_threat_is_the_charges_own_odds(tmp_path):
    units = ("a", "red", "rifles", "at = [[10, 18]]"), ("b", "blue", "rifles", "at = [[4, 18]]\nactivated = true")
    match = position(tmp_path, (*units, ("c", "blue", "rifles", "at = [[15, 18]]")))
    for line in "activate a", "done":
        match.apply(line)
    world = match.world
    now, later = (threat(world, world.squad(id), world.squad("a.1")) for id in ("c.1", "b.1"))
    match.apply("activate c")
    chances = match.odds("charge c.1 a.1")
    assert now.deadly == pytest.approx(chances.won + chances.both_destroyed) and not now.acted
    # By the next turn the squad can fire at a charger again.
    assert later.acted and later.deadly < now.deadly / 2


def test_an_enemy_that_has_acted_in_the_last_turn_is_no_threat(tmp_path):
    units = ("a", "red", "rifles", "at = [[10, 18]]"), ("b", "blue", "rifles", "at = [[4, 18]]\nactivated = true")
    world = position(tmp_path, units, turn=3, turns=3).world
    assert threat(world, world.squad("b.1"), world.squad("a.1")) is None


@pytest.mark.parametrize("blue", ["halcyon-small", "foundry-small"])
def test_the_overlays_harm_is_the_sum_of_the_threats_at_nearly_every_spot(blue):
    match, bot = Match.new("outpost", 3, red_army="league-small", blue_army=blue), player("greedy")
    while match.world.clock.turn < 2 or match.world.decision.waiting_for != "activate":
        match.apply(bot.choose(match))
    world, squad = match.world, match.world.on_table("red")[0]
    enemies, spots = Enemies(world), np.random.default_rng(1).uniform((0, 0), world.table.size, (80, 2)).round(2)
    spots = spots[[room_for(world, squad).allows(tuple(spot)) for spot in spots.tolist()]]
    outlooks = (at_once(outlook(world, enemies, squad.standing_at(tuple(spot)))) for spot in spots.tolist())
    listed = [sum(each.harm for each in found.threats) for found in outlooks]
    shaded = at_once(harm_at(world, Enemies(world), squad, spots))
    assert np.isclose(shaded, listed).mean() > 0.9 and np.ptp(listed) > 3


def test_an_enemy_that_is_sure_to_fail_its_test_can_regroup_and_charge_only_from_near(tmp_path):
    def deadly(x):
        squad = "a", "red", "rifles", f"at = [[{x}, 18]]\nactivated = true"
        world = position(tmp_path, (squad, ("b", "blue", "rifles", "at = [[4, 18]]\nmarkers = [10]"))).world
        return threat(world, world.squad("b.1"), world.squad("a.1")).deadly

    assert deadly(11) > 0.7 and deadly(14) == 0
