"""Small positions in which a club player would not hesitate."""

import math

import pytest

from game import Match, player
from game.ai.foresight.foresight import Foresight, Turnout
from game.ai.planning import ways
from game.ai.planning.levels import LEVEL_HEADED
from game.ai.planning.plans import SquadPlanner
from game.ai.planning.units import UnitPlanner
from game.model import commands as cmd
from tests.positions import box, play, scene, unit


def activation(match, id, name="veteran"):
    """The commands that the unit is given."""
    match.apply(f"activate {id}")
    commands = []
    while match.state()["to_act"] and (command := player(name).choose(match)) != cmd.Done():
        commands.append(command)
        match.apply(command)
    return commands


@pytest.mark.parametrize("name", ["recruit", "veteran", "elite"])
@pytest.mark.parametrize("objectives", [[[30, 6]], []], ids=["to an objective", "to the enemy"])
def test_it_goes_the_long_way_out_of_a_dead_end(name, objectives):
    walls = [box("rock", 22, 0, 24, 20), box("rock", 12, 18, 24, 20)]
    match = scene(
        unit("a", "rifles", [20, 6]), unit("b", "rifles", [34, 3]), terrain=walls, objectives=objectives, turns=9
    )
    while match.state()["turn"] < 6 and match.world.squad("a.1").at[1] < 20:
        blue = "activate b" if match.state()["waiting_for"] == "activate" else "done"
        match.apply(player(name).choose(match) if match.state()["to_act"] == "red" else blue)
    assert match.world.squad("a.1").at[1] > 20


@pytest.mark.parametrize(("name", "charges"), [("recruit", False), ("veteran", True)])
def test_it_moves_and_charges_a_worn_squad_that_has_acted_unless_it_is_a_recruit(name, charges):
    units = unit("a", "rifles", [10, 18]), unit("b", "rifles", [20, 18], markers=[5], activated=True)
    match = scene(*units, turn=6, score={"red": 0, "blue": 1})
    assert any(isinstance(command, cmd.Charge) for command in activation(match, "a", name)) == charges


def test_it_does_not_charge_into_fire():
    match = scene(unit("a", "rifles", [10, 18]), unit("b", "tank", [40, 30]), unit("d", "lancers", [15, 18]), turn=2)
    match.apply("activate a")
    assert not isinstance(player("veteran").choose(match), cmd.Charge)


def test_it_suppresses_a_holder_that_has_acted():
    units = unit("a", "gunners", [6, 18]), unit("b", "rifles", [24, 18], markers=[3], activated=True)
    assert isinstance(activation(scene(*units, turn=6, objectives=[[24, 18]]), "a")[0], cmd.Suppress)


def test_it_picks_the_target_that_its_weapon_is_for():
    enemies = unit("b", "rifles", [25, 12], activated=True), unit("d", "tank", [25, 24], activated=True)
    shots = [
        each for each in activation(scene(unit("a", "lancers", [8, 18]), *enemies), "a") if hasattr(each, "target")
    ]
    assert shots and {shot.target for shot in shots} == {"d.1"}


def test_it_holds_an_objective_from_cover():
    units = unit("a", "rifles", [19, 18]), unit("b", "tank", [46, 18])
    activation(match := scene(*units, turn=2, objectives=[[24, 18]], terrain=[box("ruins", 21, 19.5, 24, 23)]), "a")
    at = match.world.squad("a.1").at
    assert math.dist(at, (24, 18)) <= 3.5 and match.world.table.pieces_at(at)


def test_a_commander_orders_a_better_gun_to_fire():
    units = unit("c", "captain", [4, 18]), unit("a", "lancers", [8, 16], [8, 18], [8, 20], activated=True)
    match = scene(*units, unit("b", "tank", [24, 18], activated=True), turn=6)
    assert activation(match, "c")[0] == cmd.Order("c.1", "a")


def test_a_transport_moves_before_its_passengers():
    units = unit("a", "rifles", inside="t.1"), unit("t", "dropship", [4, 18]), unit("b", "rifles", [46, 2])
    assert player("veteran").choose(scene(*units, turn=2, objectives=[[26, 18]])) == cmd.Activate("t")


def test_it_spends_spare_cubes_on_a_boost():
    units = unit("a", "walker", [10, 18]), unit("b", "tank", [24, 18], activated=True)
    assert activation(scene(*units, turn=6, energy={"red": 4}), "a")[0] == cmd.Shoot("a.1", "b.1", boost=True)


@pytest.mark.parametrize(("markers", "choice"), [(10, cmd.Push()), (11, cmd.Hold())])
def test_it_pushes_only_while_more_hits_are_worth_the_risk(markers, choice):
    others = unit("c", "rifles", [2, 2], [2, 4], [2, 6]), unit("d", "rifles", [46, 2], [46, 4], [46, 6])
    target = unit("b", "rifles", [20, 18], markers=[markers])
    match = scene(
        unit("a", "gunners", [10, 18]), target, *others, dice=[8, 8, 8] if markers == 11 else [8, 2, 2], turn=2
    )
    play(match, "activate a", "regroup a.1", "shoot a.1 b.1")
    assert player("veteran").choose(match) == choice


def test_elite_keeps_back_a_unit_whose_plan_walks_into_fire():
    """Either could take an objective, but only one of the two is under the waiting guns."""
    walls = [box("rock", 0, 17, 48, 19)]
    for exposed, hidden in ("ac", "ca"):
        places = {exposed: [4, 8], hidden: [4, 28]}
        units = *(unit(id, "rifles", places[id]) for id in "ac"), unit("b", "gunners", [38, 8])
        match = scene(*units, terrain=walls, objectives=[[18, 8], [18, 28]], turn=3)
        assert player("elite").choose(match) == cmd.Activate(hidden)


@pytest.mark.parametrize("seed", range(4))
def test_a_squad_that_is_well_placed_does_not_shuffle_about(seed):
    match = scene(unit("a", "rifles", [8, 8]), unit("b", "rifles", [46, 34]), turn=6, objectives=[[8, 8], [46, 34]])
    match.apply("activate a")
    assert player("veteran", seed).choose(match) == cmd.Done()


def test_boarding_a_transport_is_as_risky_as_being_in_it():
    others = unit("t", "dropship", [10, 18], markers=[9], activated=True), unit("b", "tank", [26, 18])
    afoot = Foresight(scene(unit("a", "rifles", [7, 18]), *others, turn=3).world, "red")
    aboard = Foresight(scene(unit("a", "rifles", inside="t.1"), *others, turn=3).world, "red")
    boarding = Turnout(vantage=afoot.at(afoot.world.squad("a.1"), (10, 18), afoot.world.squad("t.1")))
    survives, expected = (each.fates.survives[0, 0, 1, 0] for each in (afoot.verdict([boarding]), aboard.verdict()))
    assert expected < 0.7 and survives == pytest.approx(expected, abs=0.02)


def test_a_units_plan_is_worth_the_table_that_it_leaves():
    """Any of the three could take the objective, and it can be won only once."""
    units = unit("a", "rifles", [16, 16], [16, 18], [16, 20]), unit("b", "rifles", [46, 2], activated=True)
    match = scene(*units, turn=6, score={"red": 2, "blue": 2}, objectives=[[24, 18]])
    match.apply("activate a")
    plan = UnitPlanner(Foresight(match.world, "red"), LEVEL_HEADED, 0).best()
    play(match, *plan.commands)
    left = UnitPlanner(Foresight(match.world, "red"), LEVEL_HEADED, 0).resting_value()
    assert left > 0.95 and plan.value == pytest.approx(left, abs=0.01)


def test_a_units_shots_count_in_full_when_it_is_well_ahead():
    """Near certainty each adds little to the chance, and three such gains are not worth their sum."""
    units = (
        unit("a", "lancers", [16, 14], [16, 18], [16, 22]),
        unit("b", "tank", [30, 18], activated=True),
        unit("d", "rifles", [46, 2], activated=True),
    )
    match = scene(*units, turn=2, objectives=[[16, 18]])
    match.apply("activate a")
    foresight = Foresight(match.world, "red")
    planner = UnitPlanner(foresight, LEVEL_HEADED, 0)
    gains = []
    for squad in planner.squads:
        plans = SquadPlanner(foresight, squad, lambda kinds: set(kinds) <= {"shoot"}, LEVEL_HEADED, 0).plans()
        best, idle = foresight.odds_of([plans[0].value, next(each.value for each in plans if not each.kinds)])
        gains.append(best - idle)
    best, idle = foresight.odds_of([planner.value(), planner.resting_value()])
    assert sum(gains) > 0.5 and best - idle > 0.99 * sum(gains)


def test_elite_finds_the_end_of_a_double_move_again_after_the_first():
    match = scene(unit("a", "rifles", [10, 10]), unit("b", "rifles", [46, 34]), turn=2)
    match.apply("activate a")
    world, end = match.world, (17.123, 14.567)
    squad = world.squad("a.1")
    first = ways.stepping_stone(Foresight(world, "red"), squad, ways.reach_from(world, squad, squad.at, 12), end)
    match.apply(cmd.Move("a.1", first))
    spots = ways.spots_about(Foresight(world, "red"), world.squad("a.1"), first[-1], 1)
    assert min(math.dist(spot, end) for spot in spots) < 0.001


def test_seats_go_to_the_slow_squads_with_short_guns():
    match, loaded = Match.new("ford", 12, blue_army="league-column-small", ruleset="standard", mission="hill"), []
    while match.state()["waiting_for"] == "deploy":
        match.apply(command := player("elite").choose(match))
        if isinstance(command, cmd.Load) and command.unit.startswith("b"):
            loaded.append(match.world.unit(command.unit).card.name)
    assert loaded == ["Grenadiers"]


@pytest.mark.parametrize("name", ["veteran", "elite"])
def test_the_first_of_a_wave_does_not_drop_as_if_it_were_alone(name):
    wave = (unit(id, "jumpers", reserve=True) for id in "acef")
    garrison = unit("b", "gunners", [10, 17], [10, 19])
    match = scene(*wave, garrison, turn=2, start="turn", dice=[8, 1, 1, 1], objectives=[[14, 18]], ruleset="standard")
    match.apply("first")
    assert math.dist(player(name).choose(match).at, (14, 18)) < 12
