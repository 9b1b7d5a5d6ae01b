"""Where the switches meet each other and the other rules. Each has a plain case in `cases/` too."""

import random

import pytest

from game import Match, player
from game.ai.idle import idle_command
from game.model.events import DropTested
from game.model.ruleset import SWITCHES, ChoiceSwitch, Ruleset
from game.rules.control import holders
from tests.invariants import check_invariants
from tests.positions import box, play, refused, scene, unit

FAR = unit("z", "rifles", (46, 34))


def test_an_army_is_split_and_numbered_on_under_free_units():
    fixed, free = (Match.new(seed=1, ruleset=name).world for name in ("first", "source"))
    assert [squad.name for squad in free.squads()] == [squad.name for squad in fixed.squads()]
    assert [unit.squads for unit in free.units("red")] == [(f"r{n + 1}.1",) for n in range(len(fixed.squads("red")))]


def test_squads_bought_together_test_drop_and_fire_together(tmp_path):
    (army := tmp_path / "army.toml").write_text('cards = "halcyon"\n[[units]]\ncard = "breachers"\nsquads = 3', "utf-8")
    match, events = Match.new("outpost", 3, red_army=army, ruleset="source"), []
    while match.state()["waiting_for"] != "drop":
        reserving = next((line for n in "123" if not match.refusal(line := f"reserve r{n}")), None)
        events += match.apply(reserving or idle_command(match.world))
    assert [event.unit for event in events if isinstance(event, DropTested)] == ["r1"]
    refused(match, "drop r2.1 10,10", "D3")
    refused(match, "drop r1.1 -1,10", "D3")
    match.apply("drop r1.1 18,12")
    red = [squad for squad in match.state()["squads"].values() if squad["side"] == "red"]
    assert [(squad["place"], squad["activated"]) for squad in red] == [("table", True)] * 3
    assert len({squad["actions"] for squad in red}) == 1 and match.state()["waiting_for"] == "landed"


@pytest.mark.parametrize(
    ("landing", "lines", "ready"), [("ready", [], True), ("ready", ["shoot a.1 b.1"], False), ("spent", [], False)]
)
def test_a_unit_that_lands_without_firing_is_activated_that_turn(landing, lines, ready):
    units = unit("a", "jumpers", reserve=True), unit("c", "rifles", [2, 2]), unit("b", "rifles", [31, 15])
    match = scene(*units, turn=2, start="turn", ruleset={"landing": landing}, dice=[6, 2, 5, 6, 1, 1, 90, 1, 1])
    play(match, "drop a.1 20,10", *lines, "done")
    assert (match.refusal("activate a") is None) == ready


def test_an_order_has_its_own_slot_and_a_new_go_has_fresh_ones():
    squads = [
        unit(id, card, (10, y)) for id, card, y in (("a", "rifles", 10), ("c", "captain", 14), ("e", "rifles", 20))
    ]
    match = scene(*squads, unit("f", "rifles", (10, 30)), FAR, ruleset={"units": "free"})
    play(match, "activate a", "move a.1 11,10", "move a.1 12,10", "done")
    play(match, "activate c", "order c.1 a", "regroup a.1", "done", "activate e")
    assert "Squads of a go act alike" in refused(match, "regroup e.1", "A5")
    play(match, "done", "activate z", "regroup z.1", "done", "activate f", "regroup f.1")


def test_reserves_are_not_yet_to_act_when_a_go_would_end_early():
    blue = [unit(f"b{n}", "rifles", (44, 4 * n)) for n in (1, 2, 3)] + [unit("z", "jumpers", reserve=True)]
    match = scene(unit("a", "rifles", (4, 4)), unit("c", "rifles", (4, 8)), *blue, ruleset="standard")
    play(match, "activate a", "done")
    assert "Red has 1 unit, and the enemy 3" in refused(match, "pass", "A1")


def test_nobody_holds_a_tie_until_the_initiative_is_settled():
    squads = unit("a", "rifles", (22, 18)), unit("b", "rifles", (26, 18))
    match = scene(*squads, objectives=[[24, 18]], ruleset="standard", start="turn", dice=[2, 6])
    assert holders(match.world) == (None,)
    match.apply("second")
    assert holders(match.world) == ("red",)


def test_a_target_that_waits_meets_the_charge_unharmed_and_the_odds_assume_its_fire():
    squads = unit("a", "rifles", (10, 10)), unit("b", "rifles", (15, 10)), FAR
    match, usual = scene(*squads, ruleset="source", dice=[2, 2, 2, 8, 8]), scene(*squads)
    play(match, "activate a"), play(usual, "activate a")
    assert (chances := match.odds("charge a.1 b.1")) == usual.odds("charge a.1 b.1")
    match.apply("charge a.1 b.1")
    assert 1 - match.odds("fire").markers[0] == pytest.approx(chances.stopped)
    refused(match, "done", "F3")
    match.apply("wait")
    assert (match.state()["waiting_for"], match.state()["squads"]["b.1"]["place"]) == ("follow", "destroyed")


def test_the_odds_of_a_charge_take_the_cover_where_its_route_ends():
    squads, ruins = (unit("a", "rifles", (12.5, 8)), unit("b", "rifles", (15, 10))), [box("ruins", 14.6, 8.6, 16, 9.3)]
    match = scene(*squads, terrain=ruins, ruleset={"firefight_cover": "both"})
    match.apply("activate a")
    assert match.odds("charge a.1 b.1 15,7.5").won > match.odds("charge a.1 b.1").won + 0.02


def any_ruleset(rng):
    def value(switch):
        return (
            rng.choice(list(switch.sentences))
            if isinstance(switch, ChoiceSwitch)
            else rng.randint(switch.least, switch.most)
        )

    return Ruleset(**{key: value(switch) for key, switch in SWITCHES.items()})


@pytest.mark.parametrize(
    ("seed", "names"), list(enumerate([("random", "veteran"), ("elite", "greedy"), ("greedy", "recruit")]))
)
def test_every_player_plays_legally_under_any_switches(seed, names):
    ruleset = any_ruleset(random.Random(seed))
    match = Match.new("outpost", seed, red_army="halcyon-small", blue_army="halcyon-small", ruleset=ruleset, turns=3)
    bots = dict(zip(("red", "blue"), map(player, names), strict=True))
    while side := match.state()["to_act"]:
        check_invariants(match.world, match.apply(bots[side].choose(match)))


@pytest.mark.parametrize("ruleset", ["standard", "source", Ruleset(drop="unit"), Ruleset(units="free")])
@pytest.mark.parametrize("name", ["random", "greedy", "recruit", "veteran", "elite"])
def test_every_player_lands_reserves_that_it_would_not_have_kept(tmp_path, name, ruleset):
    (army := tmp_path / "army.toml").write_text('cards = "halcyon"\n[[units]]\ncard = "jumpers"\nsquads = 3', "utf-8")
    match, bot = Match.new("outpost", 3, red_army=army, blue_army=army, ruleset=ruleset), player(name)
    while match.state()["waiting_for"] != "drop":
        reserving = next((line for n in "123" if not match.refusal(line := f"reserve r{n}")), None)
        match.apply(reserving or idle_command(match.world))
    while match.state()["waiting_for"] in ("drop", "landed", "push"):
        check_invariants(match.world, match.apply(bot.choose(match)))
    assert len(match.world.on_table("red")) == 3


@pytest.mark.parametrize(("seed", "ruleset"), list(enumerate(["standard", "source"])))
def test_candidates_are_legal_and_enough_for_a_whole_match(seed, ruleset):
    match, rng = Match.new("outpost", seed, blue_army="halcyon-small", ruleset=ruleset, turns=3), random.Random(seed)
    while offered := match.candidates():
        assert all(match.refusal(str(command)) is None for command in offered)
        match.apply(rng.choice(offered))
    assert match.state()["winner"]
