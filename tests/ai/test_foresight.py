import numpy as np
import pytest

from game import Match
from game.ai.foresight.foresight import Foresight
from game.analysis.review.chances import forecast_of
from game.model.mission import Trigger
from game.rules import control, sight
from game.rules.missions.prospects import Count
from game.rules.questions.timeline import Timeline
from tests.ai.planning.puzzles import PUZZLES, TIME_UP, escapes, far_off, scenario, solved, troops, way_out
from tests.positions import box, scene, unit


def facing(red=(14, 18), blue=(34, 18), side="red", **blue_keys):
    units = unit("a", "rifles", red), unit("b", "rifles", blue, **blue_keys)
    return scene(*units, turn=3, objectives=[[24, 18]], side=side)


def chance(match):
    return forecast_of(match.world).red


def test_a_mirrored_position_favours_neither_colour():
    assert chance(facing()) == pytest.approx(1 - chance(facing(side="blue")), abs=0.04)


def test_harm_and_objectives_tilt_it():
    assert chance(facing(blue=(25, 18), red=(4, 18))) + 0.05 < chance(facing()) < chance(facing(markers=[5])) - 0.05


def test_a_lead_that_cannot_be_caught_is_all_but_sure():
    units = [troops("red", "rifles", (4, 4)), far_off()]
    assert chance(Match.begin(scenario(units, points=[(40, 30)], turn=5, score=(3, 0)))) > 0.95


def test_a_nearer_exit_is_a_better_chance():
    def running_from(x):
        units, exits = [troops("red", "rifles", (x, 4)), far_off()], [way_out(0, 0, 2, 10)]
        return chance(Match.begin(scenario(units, turns=3, exits=exits, triggers=[escapes(), TIME_UP])))

    assert (
        1 > running_from(10) > 0.6 and running_from(10) > running_from(30) > running_from(46) and running_from(46) < 0.3
    )


def test_the_first_trigger_to_win_at_the_same_moment_wins():
    units, held = (
        [troops("red", "rifles", (4, 4)), far_off()],
        Trigger(when="alive", who="red", check="match end", side="red", wins=True),
    )
    assert chance(Match.begin(scenario(units, turn=5, triggers=[held, TIME_UP]))) > 0.8
    assert chance(Match.begin(scenario(units, turn=5, triggers=[TIME_UP, held]))) < 0.2


def test_a_mission_makes_its_target_the_one_to_shoot():
    units = [
        troops("red", "gunners", (10, 18)),
        troops("blue", "captain", (30, 12)),
        troops("blue", "captain", (30, 24)),
    ]
    goal = Trigger(when="destroyed", who="blue leader", side="red", wins=True)
    leader, other = Foresight(Match.begin(scenario(units, triggers=[goal])).world, "red").stage.appeal[1, :, 0]
    assert leader > 1.2 * other


def test_a_count_is_exact():
    count = Count(1, np.array([0.5, 0.2]).reshape(2, 1, 1))
    assert [count.at_least(wanted).item() for wanted in range(5)] == pytest.approx([1, 1, 0.6, 0.1, 0])
    assert count.others(4).at_least(3).item() == pytest.approx(0.4)


def test_a_holder_that_has_acted_counts_once():
    match = scene(
        unit("a", "tank", (24, 18), activated=True),
        unit("b", "tank", (26, 18), activated=True),
        unit("c", "rifles", (1, 1)),
        turn=6,
        objectives=[[24, 18]],
    )
    assert Foresight(match.world, "red").verdict().presence.there[:, 0, 0, 1, 0] == pytest.approx([1, 1], abs=0.01)


@pytest.mark.parametrize("title", PUZZLES)
def test_every_estimate_is_a_chance_at_every_step(title):
    timeline = Timeline(solved(PUZZLES[title], 1, "recruit").battle)
    for moment in range(0, timeline.last, 2):
        _, _, fates, presence, goals, _ = Foresight(timeline.world_at(moment), "red", by_routes=True).verdict()
        for chances in (*fates, *presence, goals.fallen, goals.gone, presence.held.sum(axis=0)):
            assert ((chances > -1e-4) & (chances < 1.01)).all()


def test_it_finds_a_sliver_of_cover_from_which_to_hold_an_objective():
    corner = [box("ruins", 26.3, 20.3, 32, 26)]
    match = scene(unit("a", "rifles", (30, 24)), unit("b", "rifles", (4, 18)), objectives=[[24, 18]], terrain=corner)
    squad = match.world.squad("a.1")
    spots = Foresight(match.world, "red").stage.sites.shelters(0, squad)
    assert len(spots)
    for there in (squad.standing_at(tuple(spot)) for spot in spots.tolist()):
        assert control.contests(match.world, there, (24, 18))
        assert sight.cover_where_it_stands(match.world.table, there) == "heavy"


def risk_to(id, *units):
    foresight = Foresight(scene(*units, turn=3, side="blue").world, "red")
    return 1 - foresight.verdict().fates.survives[foresight.cast.seats[id]][1].item()


def test_one_doomed_squad_does_not_shield_its_friends():
    chargers = [unit(f"b{row}", "rifles", [26, 12 + 2 * row]) for row in range(6)]
    friend = unit("a", "rifles", [16, 17], activated=True)
    bait = unit("c", "captain", [22, 17], markers=[10], activated=True)
    assert risk_to("a.1", friend, bait, *chargers) > 0.8 * risk_to("a.1", friend, *chargers) > 0.4


def test_a_passenger_is_no_safer_than_its_transport_allows():
    def aboard_at(x):
        carrier = unit("t", "dropship", [x, 18], markers=[8], activated=True)
        guns = [unit(f"b{row}", "lancers", [44, 14 + 2 * row]) for row in range(4)]
        return risk_to("a.1", carrier, unit("a", "rifles", inside="t.1"), *guns)

    assert aboard_at(34) > 0.4 and aboard_at(3) < 0.05


@pytest.mark.parametrize(("squads", "turn", "share"), [(2, 2, 0.5), (2, 6, 1), (11, 2, 1)])
def test_a_lead_means_less_between_small_armies_while_there_are_turns_to_come(squads, turn, share):
    units = [unit(f"{id}{n}", "rifles", [x, 2 + 3 * n]) for id, x in (("a", 4), ("b", 44)) for n in range(squads)]
    verdict = Foresight(
        scene(*units, turn=turn, score={"red": 1, "blue": 0}, objectives=[[24, 18]]).world, "red"
    ).verdict()
    assert verdict.odds[0] > 0.1 and np.log(verdict.chance / (1 - verdict.chance)) == pytest.approx(
        share * verdict.odds, rel=0.01
    )
