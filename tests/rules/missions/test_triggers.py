import random

import pytest

from game import Match, player
from game.ai.idle import idle_command
from game.model.mission import Exit, Objective, Trigger
from game.model.ruleset import RULESETS
from game.rules.missions import alarms
from game.rules.missions.conditions import CONDITIONS
from game.rules.words.goals import arrivals_due, goals
from game.rules.words.narration import tell
from game.table.shapes import rectangle
from tests.invariants import check_invariants
from tests.positions import refused
from tests.rules.missions.plots import area, begun, placed

UNITS = [
    placed(1, "red", "dropship", (10, 10), "Bus"),
    placed(2, "red", "rifles", (10, 10), "Riders", squads=2, carrier=1),
    placed(3, "red", "captain", (12, 20)),
    placed(4, "blue", "gunners", (26, 14), "Guards", squads=2),
    placed(5, "blue", "grenadiers", (30, 24), "Late", arrives=2),
    placed(6, "blue", "rifles", (20, 30), "Ambush", arrives="t0"),
]
POINTS = (18, 14), (22, 20)


def any_mission(rng, count=30):
    def trigger(number):
        when, earlier = rng.choice(list(CONDITIONS.values())), f"t{rng.randrange(count // 2)}"
        who = rng.choice(["red", "blue"] if when.who == "side" else ["red", "blue", "Riders", "Guards", "red leader"])
        return Trigger(
            name=f"t{number // 2}",
            when=when.key,
            who=who,
            where=rng.choice("AB") if when.where == "objective" else f"a{rng.randrange(6)}",
            count=rng.choice([None, 1, 2, 3]),
            each=rng.random() < 0.3,
            after=earlier if rng.random() < 0.3 else "",
            unless=earlier if rng.random() < 0.1 else "",
            wait=rng.choice([0, 0, 1]),
            check=rng.choice(["always"] * 4 + ["turn end", "match end"]),
            repeat=rng.random() < 0.3,
            side=rng.choice(["red", "blue"]),
            points=rng.choice([0, 0, 0, 1]),
            star=rng.random() < 0.2,
        )

    corners = [(rng.uniform(4, 26), rng.uniform(4, 22)) for _ in range(6)]
    return {
        "triggers": map(trigger, range(count)),
        "areas": [area(f"a{number}", x, y, x + 8, y + 8) for number, (x, y) in enumerate(corners)],
        "objectives": [Objective(name="A", after="t1"), Objective(name="B", points=2, side="red", from_turn=1)],
        "exits": [Exit(shapes=(rectangle(0, 0, 6, 36),), side="red", who="Riders", after="t2")],
    }


@pytest.mark.parametrize("seed", range(9))
def test_trying_only_the_triggers_that_ring_is_trying_them_all(seed, monkeypatch, tmp_path):
    def start():
        ruleset = list(RULESETS.values())[seed % 3]
        return begun(UNITS, POINTS, seed, ruleset, **any_mission(random.Random(seed)))

    match, bot = start(), player("greedy" if seed % 4 == 0 else "random", seed)
    while match.world.decision.side:
        check_invariants(match.world, events := match.apply(bot.choose(match)))
        told = [*filter(None, (tell(match.world, event) for event in events)), *goals(match.world, "red")]
        assert all("{" not in str(each) for each in told)
    match.save(tmp_path / "mission.json")
    assert Match.load(tmp_path / "mission.json").world.snapshot() == match.world.snapshot()

    monkeypatch.setattr(alarms.Alarms, "ringing", lambda self, world, *_: range(len(world.plot.triggers)))
    thorough = start()
    for step in match.battle.history[1:]:
        thorough.apply(step.command)
    assert len(match.state()["fired"]) > 3 and thorough.battle.history == match.battle.history


def test_goals_are_written_from_the_rules():
    triggers = [
        Trigger(name="t0", when="inside", who="red", where="Bridge", say="They have seen us."),
        Trigger(when="exited", who="Riders", count=1, side="red", wins=True),
        Trigger(when="destroyed", who="Guards", each=True, side="red", points=2, after="t0"),
        Trigger(when="alive", who="red leader", check="match end", side="red", star=True),
    ]
    terms = [Objective(name="Gate"), Objective(name="Keep")]
    world = begun(UNITS, POINTS, triggers=triggers, areas=[area("Bridge", 20, 0, 24, 9)], objectives=terms).world
    assert [(str(goal), goal.progress, goal.standing) for goal in goals(world, "red")] == [
        ("Win: any Riders squad off by an exit", "0 of 1", "open"),
        ("+1 a turn: each of Gate and Keep held, from turn 2", "0 of 2", "open"),
        ("+2: each Guards squad destroyed, after any Red squad inside Bridge", "0 of 2", "locked"),
        ("Star: Red's leader (Dropship) still alive when the match ends", "", "open"),
    ]
    assert [each.when for each in arrivals_due(world, "blue")] == [
        "turn 2",
        "the turn after any Red squad inside Bridge",
    ]


def test_a_unit_that_is_waiting_or_has_left_is_told_why_it_cannot_act():
    units = [placed(1, "red", "rifles", (8, 10)), placed(2, "red", "rifles", (8, 20), arrives=3), UNITS[3]]
    match = begun(
        [*units, placed(9, "red", "rifles", (20, 30))], exits=[Exit(shapes=(rectangle(0, 0, 6, 14),), side="red")]
    )
    while match.refusal("activate r1"):
        match.apply(idle_command(match.world))
    assert "yet to arrive" in refused(match, "activate r2", "A2")
    match.apply("activate r1"), match.apply("move r1.1 5,10")
    assert "gone from the table" in refused(match, "move r1.1 9,10", "A4")
    assert match.state()["squads"]["r1.1"]["actions"] == 0
