"""Where rules meet, and the clauses that the cases in `cases/` leave out."""

import math

import pytest

from game import BadInput
from game.formats.factions import load_faction
from game.model import events as ev
from game.rules import energy
from tests.positions import CARDS, box, play, refused, scene, unit

FAR_BLUE = unit("z", "rifles", (46, 34))
FAR_RED = unit("y", "rifles", (2, 34))
ZONES = {"red": [0, 0, 8, 36], "blue": [40, 0, 48, 36]}


def all_dice_used(match):
    return match.battle.dice.left == 0


def test_c2_limits_are_inclusive_with_a_tolerance():
    match = scene(unit("a", "rifles", (10, 10)), FAR_BLUE, commands=["activate a"])
    assert "6.002″" in refused(match, "move a.1 16.002,10", "M1")
    play(match, "move a.1 16.00094,10")
    assert match.world.squad("a.1").at == (16.0009, 10)


def test_c2_a_charge_that_comes_within_contact_has_arrived():
    match = scene(unit("a", "rifles", (10, 10)), unit("b", "rifles", (17.04, 10)), commands=["activate a"])
    assert match.refusal("charge a.1 b.1") is None


def test_g1_a_squad_with_no_spot_on_the_whole_table_is_destroyed():
    zones = {"red": [0, 0, 1, 1], "blue": [2, 0, 3, 1]}
    units = unit("a", "rifles", squads=2), unit("b", "rifles")
    match = scene(*units, size=[3, 1], zones=zones, start="setup", dice=[6, 3, 4, 4])
    play(match, "deploy b 2.5,0.5", "deploy a 0.5,0.5 0.5,0.5")
    assert [squad.place for squad in match.world.squads()] == ["table", "destroyed", "table"]


def test_g1_a_transport_is_placed_before_it_is_loaded():
    units = unit("t", "dropship"), unit("a", "rifles", squads=2), unit("c", "rifles", squads=2), unit("b", "rifles")
    match = scene(*units, zones=ZONES, start="setup", dice=[2, 7])
    refused(match, "load a t.1", "G1")
    play(match, "deploy t 4,4", "deploy b 44,4", "load a t.1")
    assert "room for only 1 more squad" in refused(match, "load c t.1", "M5")


def test_g4_suppressed_squads_and_flyers_hold_nothing():
    blue = (
        unit("b", "rifles", (22, 10), suppressed=[True], activated=True),
        unit("d", "drone", (20, 12), activated=True),
    )
    match = scene(unit("a", "rifles", (18, 10)), *blue, turn=6, objectives=[[20, 10]])
    assert play(match, "activate a", "done")[-1] == ev.MatchEnded("red", "score")


def test_g5_both_armies_falling_together_is_a_draw():
    units = unit("a", "jumpers", (10, 10), markers=[2]), unit("b", "rifles", (14, 10), markers=[1], activated=True)
    eleven_markers, nanobots = [8, 8] * 5 + [8, 1, 1] + [1] * 11, [2]
    reply = [8, 8, 8] * 3 + [8, 8, 1, 1, 1] + [1] * 11
    match = scene(*units, terrain=[box("building", 13, 8, 18, 12)], dice=nanobots + eleven_markers + reply)
    assert play(match, "activate a", "charge a.1 b.1")[-1] == ev.MatchEnded("draw", "wiped_out")
    assert all_dice_used(match)


def test_a2_passengers_in_reserve_are_not_activated():
    units = unit("t", "dropship", reserve=True), unit("a", "rifles", inside="t.1"), FAR_RED, FAR_BLUE
    refused(scene(*units), "activate a", "A2")


def test_a5_a_charge_fills_a_move_slot():
    units = unit("a", "rifles", (10, 10), (10, 14)), unit("b", "rifles", (14, 14))
    match = scene(*units, commands=["activate a", "move a.1 9,10", "regroup a.1"])
    assert match.refusal("charge a.2 b.1") is None
    refused(match, "shoot a.2 b.1", "A5")


def test_a6_a_tray_that_loses_models_goes_sooner():
    units = unit("a", "lancers", (10, 10)), unit("c", "captain", (10, 20)), unit("b", "tankette", (21, 10), tray=3)
    match = scene(*units, order="strategy", start="turn", dice=[8, 8, 1, 1])
    play(match, "activate a", "shoot a.1 b.1", "done")
    assert (match.world.squad("b.1").sr, match.state()["to_act"]) == (2, "blue")


def test_m2_a_route_that_doubles_back_pays_both_ways():
    match = scene(
        unit("a", "rifles", (10, 10)), FAR_BLUE, terrain=[box("rough", 5, 5, 15, 15)], commands=["activate a"]
    )
    refused(match, "move a.1 12,10 10,10", "M2")


def test_m3_the_inside_of_a_concave_rock_is_open():
    bay = {"class": "rock", "points": [[12, 6], [18, 6], [18, 14], [12, 14], [12, 11], [16, 11], [16, 9], [12, 9]]}
    match = scene(unit("a", "rifles", (10, 10)), FAR_BLUE, terrain=[bay], commands=["activate a"])
    refused(match, "move a.1 15.6,10", "M3")
    assert match.refusal("move a.1 15.5,10") is None


def test_m3_troops_pass_under_an_enemy_flyer():
    match = scene(unit("a", "rifles", (10, 10)), unit("b", "drone", (13, 10)), commands=["activate a"])
    assert match.refusal("move a.1 16,10") is None
    refused(match, "move a.1 14.5,10", "M4")


def test_m5_passengers_spill_round_the_wreck_by_lowest_bearing():
    units = unit("a", "lancers", (10, 10)), unit("d", "dropship", (20, 10), markers=[9])
    match = scene(*units, unit("b", "rifles", squads=3, inside="d.1"), dice=[8, 1, 1, 1, 1, 2, 3])
    play(match, "activate a", "shoot a.1 d.1")
    squads = match.world.squads_of("b")
    assert [(squad.at, squad.markers) for squad in squads] == [((20, 10), 1), ((20, 9), 2), ((20.866, 9.5), 3)]


def test_l3_a_flyer_shoots_over_a_wall_but_not_into_ruins():
    terrain = [box("wall", 15, 5, 15.5, 25), box("ruins", 19, 13, 23, 17)]
    units = unit("a", "dropship", (10, 12)), unit("b", "rifles", (21, 10), (21, 15))
    events = play(scene(*units, terrain=terrain), "activate a", "shoot a.1 b.1", "shoot a.1 b.2")
    assert [event.needed for event in events if isinstance(event, ev.Attacked)] == [5, 7]


def test_r6_spray_and_pray_comes_once_and_does_not_inherit_crack_shot():
    first = [8, 8, 8] + [8, 8, 1, 1] + [8, 1, 2] + [6] * 6
    second = [8, 8, 1] + [8, 1, 2] + [6] * 3
    match = scene(unit("a", "gunners", (10, 10)), unit("b", "rifles", (21, 10)), dice=first + second)
    events = play(match, "activate a", "shoot a.1 b.1", "push", "push", "hold", "push", "hold")
    assert [event.failures for event in events if isinstance(event, ev.ArmorRolled)] == [6, 0]
    assert match.state()["waiting_for"] == "action" and all_dice_used(match)


def test_r6_a_jam_cancels_a_pending_spray_and_pray():
    match = scene(unit("a", "gunners", (10, 10)), unit("b", "rifles", (21, 10)), dice=[8, 8, 1, 8, 1, 2, 1, 5])
    play(match, "activate a", "shoot a.1 b.1", "push", "push")
    assert match.world.squad("a.1").suppressed and match.state()["waiting_for"] == "action"


def test_f3_a_stopped_charger_backs_past_a_friend_and_round_its_bend():
    units = unit("a", "rifles", (10, 8)), unit("c", "rifles", (12, 10)), unit("b", "rifles", (14.5, 10))
    match = scene(*units, dice=[8, 1, 1, 1])
    play(match, "activate a", "charge a.1 b.1 11.5,10")
    at = match.world.squad("a.1").at
    assert math.dist(at, (12, 10)) == pytest.approx(1, abs=0.001)
    assert (at[0] - 10) / (at[1] - 8) == pytest.approx(0.75, abs=0.001)


def test_f7_a_losing_group_is_destroyed_whole():
    units = unit("a", "tankette", (10, 10), tray=5), FAR_RED, unit("b", "rifles", (14, 10), activated=True)
    match = scene(*units, energy={"red": 1}, dice=[1, 1, 1, 8, 1, 1, 1, 1])
    play(match, "activate a", "charge a.1 b.1")
    assert (match.world.squad("a.1").place, match.state()["to_act"]) == ("destroyed", "blue")
    play(match, "stay")
    assert (match.state()["to_act"], match.state()["waiting_for"]) == ("red", "action")


def test_x1_ordered_squads_take_one_kind_of_action_and_pay_for_it():
    units = unit("a", "captain", (10, 10)), unit("c", "rifles", (12, 10), (12, 12)), unit("e", "tankette", (8, 10))
    match = scene(*units, FAR_BLUE, commands=["activate a"])
    machine = match.copy()
    play(machine, "order a.1 e")
    refused(machine, "move e.1 7,10", "E2")
    play(match, "order a.1 c", "regroup c.1")
    refused(match, "move c.2 13,13", "A5")
    play(match, "done")
    assert match.world.go.units == ("a",)


def test_x1_an_order_takes_both_actions():
    units = unit("a", "captain", (10, 10)), unit("c", "rifles", (12, 10)), FAR_BLUE
    refused(scene(*units, commands=["activate a", "regroup a.1"]), "order a.1 c", "X1")


def test_d3_with_no_legal_spot_a_transport_and_its_load_are_destroyed_without_dice():
    units = unit("t", "dropship", reserve=True), unit("a", "rifles", inside="t.1"), unit("y", "rifles", (1, 1))
    match = scene(*units, unit("z", "rifles", (5, 1)), size=[6, 2], turn=3, start="turn", dice=[6, 2])
    assert [squad.place for squad in match.world.squads()] == ["destroyed", "destroyed", "table", "table"]
    assert match.state()["waiting_for"] == "activate"


def test_d3_a_squad_that_scatters_off_the_table_comes_back():
    match = scene(unit("a", "jumpers", reserve=True), FAR_BLUE, turn=3, start="turn", dice=[6, 2, 8, 8, 360])
    play(match, "drop a.1 20,5")
    assert match.world.squad("a.1").at == (20, 0.5)


def test_d5_the_landing_shot_is_free_and_unboosted():
    match = scene(unit("p", "pod", reserve=True), unit("b", "rifles", (30, 10)), turn=3, start="turn", seed=1)
    play(match, "drop p.1 20,10")
    refused(match, "shoot p.1 b.1 boost", "D5")
    assert play(match, "shoot p.1 b.1")[0] == ev.ActionTaken("p.1", "shoot", "shoot", ("shoot",), cubes=0)


def test_e4_a_free_action_still_pays_for_its_boost():
    units = unit("a", "tankette", (10, 10)), unit("b", "rifles", (20, 10))
    match = scene(*units, energy={"red": 1}, commands=["activate a"])
    assert match.state()["squads"]["a.1"]["actions"] == 2
    play(match, "regroup a.1")
    refused(match, "shoot a.1 b.1 boost", "E3")


def test_dice_that_run_out_change_nothing():
    match = scene(unit("a", "rifles", (10, 10)), unit("b", "rifles", (20, 10)), dice=[8, 8, 8], commands=["activate a"])
    before = match.state()
    with pytest.raises(BadInput, match="ran out"):
        match.apply("shoot a.1 b.1")
    assert match.state() == before and match.battle.dice.left == 3


def test_e4_both_actions_of_an_efficient_squad_cost_one_cube():
    cards = load_faction(CARDS).cards
    assert [energy.cubes_a_turn(cards[key]) for key in ("rifles", "tankette", "walker")] == [0, 1, 2]
