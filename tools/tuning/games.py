"""Games that are kept as they finish, a line each, so that a batch resumes and a fit can replay them."""

import json
from typing import NamedTuple

from game.analysis.batch import play_out
from game.analysis.cores import on_every_core
from game.model.sides import BySide
from tools.tuning.fixtures import Fixture
from tools.tuning.rivals import rival

RED_SCORES = {"red": 1.0, "draw": 0.5, "blue": 0.0}


class Game(NamedTuple):
    fixture: Fixture
    players: tuple[str, str]
    red_scored: float
    commands: list[str]


def play(task):
    fixture, players = task
    match = fixture.match()
    play_out(match, BySide(*(rival(name, 2 * fixture.seed + seat, fixture) for seat, name in enumerate(players))))
    commands = [str(step.command) for step in match.battle.history[1:]]
    return Game(fixture, players, RED_SCORES[match.world.result.winner], commands)


def kept_in(path):
    for line in path.read_text().splitlines() if path and path.exists() else ():
        (seed, map, armies, *terms), players, *rest = json.loads(line)
        yield Game(Fixture(seed, map, tuple(armies), *terms), tuple(players), *rest)


def played(tasks, path=None, jobs=None):
    """A game for each fixture and pair of players. Those that the file lacks are played into it."""
    games = {game[:2]: game for game in kept_in(path)}
    for game in on_every_core(play, [task for task in tasks if task not in games], jobs):
        games[game[:2]] = game
        if path:
            with path.open("a") as file:
                print(json.dumps(game), file=file)
    return [games[task] for task in tasks]
