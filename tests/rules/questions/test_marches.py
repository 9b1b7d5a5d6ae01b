import math
import random

import pytest
import shapely

from game import Match, player
from game.model.commands import Move
from game.rules import turns
from game.rules.movement import speed
from game.rules.questions import marches, options
from game.rules.questions.reach import reach_of
from game.rules.questions.steps import at_once
from game.rules.refusal import IllegalCommand
from game.rules.spots import room_for
from game.table.shapes import union
from tests.ui.battle.table_driver import position


@pytest.fixture(scope="module")
def movers():
    """A squad of each kind of movement in mid-match, with the battle as it would be once its unit is activated."""
    match, bot = Match.new(seed=2, red_army="league", blue_army="league"), player("greedy")
    while match.world.clock.turn < 2 or match.world.decision.waiting_for != "activate":
        match.apply(bot.choose(match))
    units = {unit.card.movement: unit for unit in turns.ready_units(match.world, match.world.go.side)}
    battles = {unit.id: options.prospect(match.battle, unit.id).battle for unit in units.values()}
    found = [(battle, battle.world.squads_of(id)[0]) for id, battle in battles.items()]
    return [(battle, squad) for battle, squad in found if squad.on_table]


def near(squad, chance):
    reach = 2 * speed(squad)
    return tuple(round(part + chance.uniform(-reach, reach), 3) for part in squad.at)


def arrives(marcher, point):
    try:
        routes = marcher.march(point)
    except IllegalCommand:
        return False
    # Just past one Move, a click means its edge.
    return math.dist(routes[-1][-1], point) <= (0.4 if len(routes) == 1 else 0)


def test_the_traced_reach_agrees_with_the_pathfinder(movers):
    chance, inside = random.Random(1), 0
    for battle, squad in movers:
        reach, room = reach_of(battle.world, squad, 3), room_for(battle.world, squad)
        marcher = marches.Marcher(battle.world, squad, 2)
        for moves, shapes in enumerate(at_once(marcher.trace()), 1):
            area = union(shapes)
            for point in (near(squad, chance) for _ in range(150)):
                if room.allows(point) and area.boundary.distance(shapely.Point(point)) > 0.25:
                    inside += (traced := area.contains(shapely.Point(point)))
                    near_enough = reach.cost(point) <= moves * speed(squad)
                    assert traced == (near_enough and (moves == 1 or arrives(marcher, point))), (squad.id, moves, point)
    assert inside > 50


def test_every_march_is_accepted_by_the_rules_and_ends_near_its_goal(movers):
    chance, counts = random.Random(2), []
    for battle, squad in movers:
        marcher = marches.Marcher(battle.world, squad, 2)
        for goal in (near(squad, chance) for _ in range(60)):
            try:
                routes = marcher.march(goal)
            except IllegalCommand as refusal:
                assert marcher.reach.cost(goal) > 2 * speed(squad) or refusal.rule == "M4"
                continue
            trial = battle.copy()
            for route in routes:
                trial.apply(Move(squad.id, route))
            assert trial.world.squad(squad.id).at == pytest.approx(goal, abs=1.01)
            counts.append(len(routes))
    assert set(counts) == {1, 2}


def test_the_second_move_starts_from_a_legal_spot(tmp_path):
    """A friend stands where the first Move would end, so the best stops are 2″ to either side of its centre."""
    units = ("a", "red", "rifles", "at = [[10, 18], [16, 18]]"), ("z", "blue", "rifles", "at = [[46, 34]]")
    world = position(tmp_path, units).world
    marcher = marches.Marcher(world, world.squad("a.1"), 2)
    outline = union(at_once(marcher.trace())[1])
    furthest = 10 + 2 * (6 - 2**2 / 12)
    assert outline.intersection(shapely.LineString([(10, 18), (30, 18)])).bounds[2] == pytest.approx(furthest, abs=0.1)
    assert outline.contains(shapely.Point(10, 6.1))
    first, second = marcher.march((21.2, 18))
    assert math.dist(first[-1], (16, 18)) >= 2 and second[-1] == (21.2, 18)
    assert marcher.march((21.9, 18))[-1][-1][0] == pytest.approx(furthest, abs=0.1)


def test_a_click_just_past_one_move_stops_at_its_edge(tmp_path):
    world = position(
        tmp_path, [("a", "red", "rifles", "at = [[10, 18]]"), ("z", "blue", "rifles", "at = [[46, 34]]")]
    ).world
    marcher = marches.Marcher(world, world.squad("a.1"), 2)
    assert marcher.march((16.3, 18)) == [((16, 18),)]
    assert marcher.march((16.5, 18)) == [((16, 18),), ((16.5, 18),)]
    assert marcher.march((22.9, 18)) == [((16, 18),), ((22, 18),)]


def test_a_prospect_rolls_no_dice_and_leaves_the_match_alone():
    match, bot = Match.new(seed=2), player("greedy")
    while match.world.decision.waiting_for == "deploy":
        match.apply(bot.choose(match))
    before, unit = match.state(), turns.ready_units(match.world, match.world.go.side)[0]
    first, ahead = options.prospect(match.battle, unit.id)
    assert [str(command) for command in first] == [f"activate {unit.id}"]
    assert (ahead.world.activation.unit, ahead.dice.count, match.state()) == (unit.id, 0, before)
