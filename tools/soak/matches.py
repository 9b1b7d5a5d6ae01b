"""Plays many matches over every ruleset, mission, theme and upgrade, with the invariants checked after each command.

python -m tools.soak.matches [--games 1000] [--first SEED] [--players random ...] [--jobs N]
"""

import argparse
import random
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game import Match
from game.ai.hint import hint
from game.analysis.batch import seated, terms_in_words
from game.analysis.cores import on_every_core
from game.analysis.review.report import review
from game.art.table import TableArt
from game.model.commands import VERBS, Command
from game.model.events import EVENTS, Event
from game.model.scenario import Scenario
from game.model.sides import BySide, Side
from game.rules.questions.timeline import Timeline
from game.rules.words.goals import arrivals_due, goals
from game.rules.words.narration import tell
from tests.invariants import check_invariants
from tools.soak.scenarios import all_ingredients, any_scenario, ingredients

MOST_COMMANDS = 5000
_THOROUGH, _PAINTED, _REVIEWED = 7, 23, 199
"""One match in so many. They are primes, so that each meets every mission."""
_HINTED = 0.01
"""The share of a thorough match's decisions at which the hint is asked for."""


class Game(NamedTuple):
    players: tuple[str, str]
    seed: int
    thorough: bool = True
    """Whether each command is first taken back, and the hint asked for now and then."""
    painted: bool = False
    reviewed: bool = False


class Outcome(NamedTuple):
    players: tuple[str, str]
    winner: str | None
    seen: set[str]
    """The kinds of command and event, and the scenario's ingredients."""
    fault: str = ""


def soak(game: Game, scenario: Scenario | None = None) -> Outcome:
    try:
        match = Match.begin(scenario := scenario or any_scenario(game.seed), game.seed)
        _play(match, game)
        _look_back(match, game)
    except Exception:
        return Outcome(
            game.players, None, set(), f"{game} {scenario and terms_in_words(scenario)}\n{traceback.format_exc()}"
        )
    seen = {type(each).__name__ for step in match.battle.history for each in (step.command, *step.events) if each}
    return Outcome(game.players, match.world.result.winner, seen | ingredients(scenario))


def _play(match: Match, game: Game) -> None:
    players, rng = seated(BySide(*game.players), game.seed), random.Random(game.seed)
    while side := match.world.decision.side:
        command = players[side].choose(match)
        if game.thorough and rng.random() < _HINTED:
            _ask_for_help(match, side)
        events = _applied_twice(match, command) if game.thorough else match.apply(command)
        check_invariants(match.world, events)
        assert not any("{" in str(tell(match.world, event)) for event in events)
        assert len(match.battle.history) < MOST_COMMANDS, "the match does not end"


def _ask_for_help(match: Match, side: Side) -> None:
    assert match.refusal(hint(match).commands[0]) is None, "the hint is illegal"
    assert not any(map(match.refusal, match.candidates())), "a candidate is illegal"
    assert all(str(each) for each in (*goals(match.world, side), *arrivals_due(match.world, side)))


def _applied_twice(match: Match, command: Command) -> list[Event]:
    before = match.world.snapshot()
    with match.battle.trying():
        tried = match.apply(command)
    assert match.world.snapshot() == before, "a command was not taken back"
    assert match.apply(command) == tried, "a command went otherwise the second time"
    return tried


def _look_back(match: Match, game: Game) -> None:
    """The save, the replay, the table's picture and the review."""
    with tempfile.TemporaryDirectory() as folder:
        match.save(path := Path(folder, "match.json"))
        loaded = Match.load(path)
    assert loaded.battle.scenario == match.battle.scenario
    assert loaded.world.snapshot() == match.world.snapshot()
    if game.thorough:
        timeline = Timeline(loaded.battle)
        assert timeline.world_at(timeline.last).snapshot() == match.world.snapshot()
    if game.painted:
        TableArt(loaded.world.battlefield).picture((240, 180))
    if game.reviewed:
        review(loaded)


def _game(seed: int, players: list[str]) -> Game:
    red, blue = random.Random(f"players {seed}").choices(players, k=2)
    return Game((red, blue), seed, *((seed + 1) % every == 0 for every in (_THOROUGH, _PAINTED, _REVIEWED)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--players", nargs="+", default=["random"], help="each side is one of these, by lot")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    games = [_game(options.first + number, options.players) for number in range(options.games)]
    seen, results = set[str](), Counter[str]()
    for outcome in tqdm(on_every_core(soak, games, options.jobs), total=len(games), disable=None):
        seen |= outcome.seen
        results[outcome.winner or "failed"] += 1
        if outcome.fault:
            print(outcome.fault, flush=True)
    unseen = (all_ingredients() | {kind.__name__ for kind in (*VERBS.values(), *EVENTS)}) - seen
    print(f"{len(games)} matches: {dict(results)}. Never met: {', '.join(sorted(unseen)) or 'nothing'}")
    return bool(results["failed"])


if __name__ == "__main__":
    sys.exit(main())
