"""Whole matches of random play, with every promise of the engine checked at every step."""

import pickle
import random
import re
from concurrent.futures import ThreadPoolExecutor

import esper
import msgspec
import pytest

from game import IllegalCommand, Match, player
from game.model.commands import VERBS, parse
from game.model.events import EVENTS
from game.model.reducer import reduce
from game.model.world import World
from game.rules.words.narration import tell
from tests.invariants import check_invariants

FIXTURES = [
    ("league", "halcyon", "alternating", "first"),
    ("halcyon", "foundry", "strategy", "source"),
    ("foundry-small", "league-small", "alternating", "standard"),
]


def any_line(rng, world):
    """A command that is well formed or nearly so, and probably illegal."""
    verb, kind = rng.choice([each for each in VERBS.items() if each[0] != "concede"])
    words = {
        "unit": lambda: rng.choice(world.units()).id,
        "boost": lambda: rng.choice(["", "boost"]),
        **dict.fromkeys(("squad", "target", "transport"), lambda: rng.choice(world.squads()).id),
    }

    def point():
        return f"{rng.uniform(-2, 50):.2f},{rng.uniform(-2, 38):.2f}"

    return " ".join([verb, *(words.get(name, point)() for name in kind.__struct_fields__)])


@pytest.mark.parametrize(("seed", "fixture"), list(enumerate(FIXTURES)))
def test_every_step_of_a_random_match(seed, fixture):
    red, blue, order, ruleset = fixture
    match, bot, rng = (
        Match.new(seed=seed, red_army=red, blue_army=blue, order=order, ruleset=ruleset),
        player("random", seed),
        random.Random(seed),
    )
    folded = World(match.battle.scenario)
    for event in match.battle.history[0].events:
        reduce(folded, event)
    while match.state()["winner"] is None:
        before = match.world.snapshot(), match.battle.dice.copy(), len(match.battle.history)
        for line in (any_line(rng, match.world) for _ in range(4)):
            if reason := match.refusal(line):
                assert re.fullmatch(r"[A-Z].* \([A-Z]\d\)", reason)
                with pytest.raises(IllegalCommand):
                    match.apply(line)
        command = bot.choose(match)
        assert (match.world.snapshot(), match.battle.dice, len(match.battle.history)) == before
        assert parse(str(command)) == command

        twins = match.copy(), pickle.loads(pickle.dumps(match))
        events = match.apply(command)
        for twin in twins:
            assert twin.world.snapshot() == before[0]
            assert twin.apply(str(command)) == events
            assert twin.state() == match.state()

        for event in events:
            assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event
            assert type(event) in EVENTS
            reduce(folded, event)
            if sentence := tell(folded, event):
                assert re.fullmatch(r"[A-Z].*\. \([A-Z]\d\)", str(sentence))
        assert folded.snapshot() == match.world.snapshot()
        check_invariants(match.world, events)


def played(seed):
    match, bot = Match.new(seed=seed, red_army="league-small", blue_army="foundry-small", turns=2), player("random")
    while match.state()["winner"] is None:
        match.apply(bot.choose(match))
    return match.battle.history


def test_matches_in_threads_do_not_touch_each_other():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(played, range(4))) == [played(seed) for seed in range(4)]


def test_copies_free_their_worlds():
    match = Match.new(seed=1)
    before = len(esper.list_worlds())
    for _ in range(100):
        match.copy()
    assert len(esper.list_worlds()) <= before + 1


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_a_player_never_sees_the_dice_to_come(name):
    match = Match.new(seed=5, red_army="halcyon-small", blue_army="league-small", turns=3)
    while match.state()["winner"] is None:
        command = player(name, 3).choose(match)
        assert player(name, 3).choose(match.copy(seed=99)) == command
        match.apply(command)
