import pytest

from game.formats.map_report import all_flaws
from game.formats.maps import load_map
from tests.formats.tiled.sketch import MISSION, box, objects, properties, tag, write


@pytest.fixture
def warnings(tmp_path):
    return lambda *inside: [flaw.text for flaw in all_flaws(load_map(write(tmp_path, *inside)))]


def zones(red, objective=(24, 18)):
    return objects(
        box("deployment", *red, properties(side="red"), id=1),
        box("deployment", 40, 0, 8, 36, properties(side="blue"), id=2),
        box("objective", *objective, 0, 0, tag("point"), id=3),
    )


@pytest.mark.parametrize("red", [(0, 0, 5, 5), (0, 0, 1, 36)])
def test_a_zone_too_small_or_too_thin(warnings, red):
    [warning] = warnings(zones(red))
    assert warning.startswith("layer 'Things', object 1: red's zone is too small")


def test_a_zone_that_is_mostly_rock(warnings):
    assert "red's zone is too small" in warnings(MISSION, objects(box("rock", 0, 0, 8, 32)))[0]


def test_zones_that_overlap(warnings):
    assert "red's zone and blue's overlap" in warnings(zones((30, 0, 12, 36)))[0]


def test_an_island_objective_can_be_held_only_from_within_three_inches(warnings):
    assert warnings(MISSION, objects(box("water", 21.5, 15.5, 5, 5))) == []
    assert warnings(MISSION, objects(box("water", 20, 14, 8, 8))) == [
        "layer 'Mission', object 93: ground troops cannot reach the objective at 24,18 from red's or blue's zone (G4)"
    ]


def test_a_river_cuts_one_side_off_until_it_is_bridged(warnings):
    river = box("water", 12, 0, 3, 36)
    assert "from red's zone" in warnings(MISSION, objects(river))[0]
    assert warnings(MISSION, objects(river, box("bridge", 11, 10, 5, 4))) == []


def test_a_gap_that_only_infantry_fit_through(warnings):
    cliffs = objects(box("rock", 12, 0, 3, 17, id=4), box("rock", 12, 19.1, 3, 17, id=5))
    blocked, gap = warnings(MISSION, cliffs)
    assert "vehicles cannot reach the objective at 24,18 from red's zone" in blocked
    assert gap.startswith("layer 'Things', object 4; layer 'Things', object 5: no vehicle fits through the gap of 2.1")


def test_pieces_that_touch_or_stand_well_apart_leave_no_gap(warnings):
    touching = box("rock", 12, 2, 3, 3), box("building", 15, 2, 1, 3), box("water", 16, 2, 3, 3)
    assert warnings(MISSION, objects(*touching, box("rock", 12, 9, 3, 3))) == []


def test_an_objective_inside_a_building_is_for_infantry(warnings):
    assert warnings(MISSION, objects(box("building", 18, 12, 12, 12))) == []
