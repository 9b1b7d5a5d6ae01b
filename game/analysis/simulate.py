"""Computer against computer, for `simulate`."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.analysis.batch import play_out, seated
from game.match import Match
from game.model.components import Winner
from game.model.scenario import Scenario
from game.model.sides import BySide


class Fixture(NamedTuple):
    """Everything about a game but its seed."""

    scenario: Scenario
    players: BySide[str]
    save_in: Path | None = None


class Game(Struct):
    seed: int
    winner: Winner
    turns: int
    score: BySide[int]
    commands: int
    think: BySide[list[float]]


def play_game(fixture: Fixture, seed: int) -> Game:
    match = Match.begin(fixture.scenario, seed)
    think = play_out(match, seated(fixture.players, seed))
    if fixture.save_in:
        match.players = fixture.players
        match.save(fixture.save_in / f"game-{seed}.json")
    world = match.world
    assert world.result.winner
    return Game(seed, world.result.winner, world.clock.turn, world.tally.score, len(match.battle.history) - 1, think)
