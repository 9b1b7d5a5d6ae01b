"""The standard missions fit themselves to a map, or say why they cannot."""

import math

import pytest
import shapely
from msgspec.structs import replace

from game import BadInput, Match
from game.cli.arguments import MISSIONS
from game.formats.armies import load_army
from game.formats.maps import load_map, shipped_maps
from game.formats.scenarios import Terms, missions_on
from game.formats.standard.fitting import held_back
from game.formats.standard.offers import offers
from game.formats.standard.recipes import recipes
from game.model.battlefield import Battlefield
from game.model.cards import ArmyUnit
from game.model.muster import pitched_battle
from game.model.sides import BySide
from game.table.shapes import Shape, rectangle, union
from game.table.terrain import piece

ARMY = load_army("league-small")
WEST, EAST = rectangle(0, 0, 8, 36), rectangle(40, 0, 48, 36)


def offered(red=WEST, blue=EAST, size=(48, 36), rocks=(), turns=6, army=ARMY, attacker="red"):
    pieces = tuple(piece("rock", rectangle(*box)) for box in rocks)
    field = Battlefield(size=size, zones=BySide((red,), (blue,)), pieces=pieces, objectives=((24, 4),), turns=turns)
    armies = BySide(army, army)
    return {each.name: each for each in offers(pitched_battle(field, armies), armies, attacker)}


def exit_of(offer):
    return union(offer.scenario.mission.exits[0].shapes)


def test_the_command_line_lists_the_shipped_missions():
    assert tuple(recipes()) == MISSIONS


def test_hold_is_the_usual_match():
    assert (
        Match.new("outpost", 1, mission="Hold", attacker="blue").battle.scenario == Match.new("outpost").battle.scenario
    )


@pytest.mark.parametrize("name", shipped_maps())
def test_every_mission_fits_every_shipped_map(name):
    for attacker in ("red", "blue"):
        assert [each.misfit for each in missions_on(load_map(name), Terms(attacker=attacker))] == [None] * 7


@pytest.mark.parametrize(("attacker", "bounds"), [("red", (45, 0, 48, 36)), ("blue", (0, 0, 3, 36))])
def test_the_exit_is_the_edge_behind_the_enemy(attacker, bounds):
    found = offered(attacker=attacker)
    assert exit_of(found["breakthrough"]).bounds == bounds
    assert not exit_of(found["convoy"]).intersects(shapely.box(*bounds))


def test_between_corners_the_exit_goes_round_the_far_corner():
    found = offered(Shape(((0, 0), (16, 0), (0, 16))), Shape(((48, 36), (32, 36), (48, 20))))
    assert exit_of(found["breakthrough"]).contains(shapely.Point(47, 35))
    assert exit_of(found["breakthrough"]).distance(shapely.Point(0, 0)) > 35


def test_a_zone_inside_the_other_has_a_hill_between_them():
    ring = Shape(rectangle(0, 0, 60, 60).outline, (rectangle(5, 5, 55, 55).outline,))
    found = offered(ring, rectangle(24, 24, 36, 36), size=(60, 60))
    assert 13 <= math.dist(found["hill"].scenario.battlefield.objectives[0], (30, 30)) <= 18
    assert "no edge of the table lies behind Blue's zone" in found["breakthrough"].misfit
    assert found["convoy"].misfit is None


def test_the_hill_is_an_equal_walk_and_never_walled_in():
    (x, y), *_ = offered(rocks=[(20, 12, 28, 13), (20, 23, 28, 24), (20, 12, 21, 24), (27, 12, 28, 24)])[
        "hill"
    ].scenario.battlefield.objectives
    assert abs(x - 24) <= 1
    assert not 12 <= y <= 24


@pytest.mark.parametrize(
    ("mission", "given", "why"),
    [
        ("hill", {"rocks": [(22, 0, 26, 36)]}, "no way from one zone to the other"),
        ("convoy", {"rocks": [(22, 0, 26, 17), (22, 19.2, 26, 36)]}, "wide enough for Blue's Supply hauler"),
        ("raid", {"blue": rectangle(10, 0, 18, 36)}, "needs 10″ between the zones"),
        ("last-stand", {"turns": 2}, "needs at least 3 turns"),
        (
            "breakthrough",
            {"size": (120, 36), "blue": rectangle(112, 0, 120, 36)},
            "too far for Red's Rifles in 6 turns",
        ),
        ("hill", {"size": (200, 36), "blue": rectangle(192, 0, 200, 36)}, "infantry go 72″ in 6 turns"),
        ("last-stand", {"army": replace(ARMY, units=ARMY.units[:1])}, "Blue's army, which has only one unit"),
    ],
)
def test_a_mission_with_no_room_says_why(mission, given, why):
    found = offered(**given)
    assert why in found[mission].misfit
    assert found["hold"].misfit is None


def test_players_keep_their_armies_and_are_told_what_changes():
    found = offered()
    assert found["raid"].changes == ("Blue gains 3 depots.",)
    assert found["last-stand"].changes == ("Blue holds back Rifles until turn 4.",)
    for offer in found.values():
        own = [unit.card for unit in offer.scenario.forces if unit.called not in ("Convoy", "Depot")]
        assert sorted(card.name for card in own) == sorted(unit.card.name for unit in ARMY.units * 2)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"mission": "convy"}, "did you mean 'convoy'"),
        ({"mission": 3}, "is not a standard mission"),
        ({"attacker": "rde"}, "did you mean 'red'"),
        ({"mission": "raid", "turns": 1}, "outpost: the mission 'raid' does not fit: it needs at least 3 turns"),
    ],
)
def test_a_wrong_choice_is_bad_input(given, message):
    with pytest.raises(BadInput, match=message):
        Match.new("outpost", **given)


def test_what_is_held_back_comes_near_its_share_though_the_last_unit_would_spoil_that():
    card = replace(ARMY.units[0].card, unit_points=0)
    army = replace(ARMY, units=tuple(ArmyUnit("", replace(card, points=points)) for points in (40, 40, 20)))
    assert [held_back(army, share) for share in (0.2, 0.4, 0.6)] == [[2], [1], [1, 2]]
