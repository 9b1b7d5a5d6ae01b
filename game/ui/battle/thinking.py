"""What the worker process is asked during a battle. Nothing here needs pygame."""

from functools import lru_cache

from game.ai.hint import hint as ask_veteran
from game.ai.players import Player, player
from game.match import Match
from game.model.commands import Command
from game.model.dice import mix


@lru_cache(4)
def _player(level: str, seed: int, seat: str) -> Player:
    # Kept between questions, because a player remembers its plan.
    return player(level, seed=seed)


def seed_of(match: Match) -> int:
    """A player's seed comes from the match's own, so a seeded match repeats; it says nothing of the dice to come."""
    return mix(match.battle.dice.seed) % 1009


def warm_up(level: str) -> None:
    player(level)


def choose(match: Match, level: str, seed: int, seat: str) -> Command:
    """`seat` tells one side of one battle from every other."""
    return match.battle.read(_player(level, seed, seat).choose(match))


def hint(match: Match) -> tuple[tuple[Command, ...], str]:
    found = ask_veteran(match)
    return tuple(found.commands), found.reason
