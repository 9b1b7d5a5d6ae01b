"""Trying commands and taking them back, as a search does."""

import random

import esper
import pytest
from msgspec.structs import replace

from game import Match, player
from game.formats.armies import load_army
from game.model import components as c
from game.model.ruleset import RULESETS
from tests.positions import play, scene, unit


def spotting(name):
    """An army whose shots make entities come and go."""
    army = load_army(name)
    units = (replace(each, card=replace(each.card, abilities=(*each.card.abilities, "spotter"))) for each in army.units)
    return replace(army, units=tuple(units))


def everything(match):
    world, battle = match.world, match.battle
    queries = [world.having(kind) for kind in (c.OnTable, c.Carried, c.Absent, c.Pinned, c.HasActed, c.Effect)]
    views = world.squads(), world.units(), world.effects(), world.clock, world.go, world.activation, world.tally
    return world.snapshot(), queries, views, match.state(), battle.dice.copy(), list(battle.history)


def wander(match, rng, depth):
    """Some random commands, with more tried and taken back between them."""
    before = everything(match)
    with match.battle.trying(rng.choice([None, rng.randrange(1000)])):
        for _ in range(rng.randrange(1, 12)):
            if match.world.decision.side:
                match.apply(player("random", rng.randrange(1000)).choose(match))
            if depth and rng.random() < 0.15:
                wander(match, rng, depth - 1)
    assert everything(match) == before


@pytest.mark.parametrize(("seed", "ruleset"), list(enumerate(RULESETS)))
def test_whatever_is_tried_is_taken_back_exactly(seed, ruleset):
    armies = {"red_army": spotting("halcyon-small"), "blue_army": spotting("foundry-small")}
    match, rng = Match.new("outpost", seed, ruleset=ruleset, turns=3, **armies), random.Random(seed)
    untouched, bot = match.copy(), player("greedy", seed)
    while match.world.decision.side:
        if rng.random() < 0.2:
            wander(match, rng, depth=2)
        command = bot.choose(match)
        assert match.apply(command) == untouched.apply(command)
    assert everything(match) == everything(untouched)


def test_a_refusal_inside_the_block_still_takes_back_what_came_before():
    match = scene(unit("a", "rifles", (10, 10)), unit("b", "rifles", (20, 10)))
    before = everything(match)
    with pytest.raises(Exception, match="M1"), match.battle.trying():
        play(match, "activate a", "shoot a.1 b.1", "move a.1 40,10")
    assert everything(match) == before


def test_the_systems_find_their_entities_in_esper(monkeypatch):
    match = scene(unit("a", "rifles", (10, 10), suppressed=[True], markers=[1]), unit("b", "rifles", (20, 10)))
    assert match.world.having(c.Pinned) == ("a.1",)
    blind = match.copy()
    monkeypatch.setattr(esper, "get_component", lambda kind: [])
    assert blind.world.on_table() == [] and blind.state()["squads"] == {}
