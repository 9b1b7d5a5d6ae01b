"""Plays many matches across all maps, armies, turn orders, rulesets and missions, checking every step.

python -m tools.soak.matches [--scale 0.1] [--jobs N] [--only PLAYER]
"""

import argparse
import random
import sys
import tempfile
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game import Match
from game.ai.hint import hint
from game.analysis.batch import seated, terms_in_words
from game.analysis.cores import on_every_core
from game.analysis.review.report import review
from game.formats.maps import load_map, shipped_maps
from game.formats.scenarios import Terms, scenario_on
from game.formats.shelves import ARMIES
from game.formats.standard.recipes import recipes
from game.model.commands import VERBS
from game.model.events import EVENTS
from game.model.ruleset import RULESETS
from game.model.scenario import Scenario
from game.model.sides import SIDES, BySide
from game.rules.questions.timeline import Timeline
from game.rules.words.goals import arrivals_due, goals
from game.rules.words.narration import tell
from tests.invariants import check_invariants
from tools.soak.missions import any_mission, any_ruleset

PAIRINGS = {
    ("random", "random"): 500,
    ("greedy", "random"): 100,
    ("random", "greedy"): 100,
    ("greedy", "greedy"): 250,
    ("recruit", "random"): 30,
    ("veteran", "veteran"): 45,
    ("elite", "elite"): 5,
}
MOST_COMMANDS = 5000
_REVIEW_EVERY = 23
_HINTED = 0.01
"""The share of decisions at which the hint is asked for."""

_map = cache(load_map)


class Game(NamedTuple):
    players: tuple[str, str]
    seed: int
    reviewed: bool = False


class Outcome(NamedTuple):
    players: tuple[str, str]
    winner: str | None
    seen: set[str]
    fault: str = ""


def any_scenario(seed: int) -> Scenario:
    """Of every ten seeds, seven play the standard missions and three a random one."""
    rng, missions = random.Random(seed), list(recipes())
    small = rng.random() < 0.5
    armies = [name for name in ARMIES.shipped() if name.endswith("small") == small]
    terms = Terms(
        *rng.choices(armies, k=2),
        ruleset=rng.choice([*RULESETS.values(), any_ruleset(rng)]),
        order=rng.choice(["alternating", "strategy"]),
        mission=missions[seed % 10] if seed % 10 < len(missions) else None,
        attacker=rng.choice(SIDES),
    )
    scenario = scenario_on(_map(rng.choice(shipped_maps())), terms)
    return scenario if terms.mission else any_mission(rng, scenario)


def soak(game: Game, scenario: Scenario | None = None) -> Outcome:
    match, fault = Match.begin(scenario or any_scenario(game.seed), game.seed), ""
    try:
        _play(match, game)
        _look_back(match, game)
    except Exception:
        fault = f"{game} {terms_in_words(match.battle.scenario)}\n{traceback.format_exc()}"
    seen = {type(each).__name__ for step in match.battle.history for each in (step.command, *step.events) if each}
    return Outcome(game.players, match.world.result.winner, seen, fault)


def _play(match: Match, game: Game) -> None:
    players, rng = seated(BySide(*game.players), game.seed), random.Random(game.seed)
    while side := match.world.decision.side:
        command = players[side].choose(match)
        if rng.random() < _HINTED:
            assert match.refusal(hint(match).commands[0]) is None, "the hint is illegal"
            assert not any(map(match.refusal, match.candidates())), "a candidate is illegal"
            assert all(str(each) for each in (*goals(match.world, side), *arrivals_due(match.world, side)))
        before = match.world.snapshot()
        with match.battle.trying():
            tried = match.apply(command)
        assert match.world.snapshot() == before, "a command was not taken back"
        events = match.apply(command)
        assert events == tried, "a command went otherwise the second time"
        check_invariants(match.world, events)
        assert not any("{" in str(tell(match.world, event)) for event in events)
        assert len(match.battle.history) < MOST_COMMANDS, "the match does not end"


def _look_back(match: Match, game: Game) -> None:
    """The save, the replay and the review."""
    with tempfile.TemporaryDirectory() as folder:
        match.save(path := Path(folder, "match.json"))
        loaded = Match.load(path)
    timeline = Timeline(loaded.battle)
    assert loaded.world.snapshot() == timeline.world_at(timeline.last).snapshot() == match.world.snapshot()
    if game.reviewed:
        review(loaded)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--only", nargs="+", metavar="PLAYER", help="just the pairings of these players")
    options = parser.parse_args()
    pairings = [names for names in PAIRINGS if not options.only or set(names) <= set(options.only)]
    seats = [names for names in pairings for _ in range(round(PAIRINGS[names] * options.scale))]
    games = [Game(names, seed, seed % _REVIEW_EVERY == 0) for seed, names in enumerate(seats)]
    outcomes = list(tqdm(on_every_core(soak, games, options.jobs), total=len(games), disable=None))
    for names in pairings:
        print(*names, dict(Counter(outcome.winner for outcome in outcomes if outcome.players == names)))
    if randoms := [outcome.seen for outcome in outcomes if outcome.players == ("random", "random")][:300]:
        unseen = {kind.__name__ for kind in (*VERBS.values(), *EVENTS)}.difference(*randoms)
        print(f"kinds of command and event not seen in {len(randoms)} random matches: {sorted(unseen) or 'none'}")
    faults = [outcome.fault for outcome in outcomes if outcome.fault]
    print(*faults[:10], f"{len(outcomes) - len(faults)} passed, {len(faults)} failed", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
