"""What the worker process is asked during a battle. Nothing here needs pygame."""

from game.ai.hint import hint as ask_veteran
from game.ai.players import player
from game.match import Match
from game.model.commands import Command
from game.model.dice import mix

Suggestion = tuple[tuple[Command, ...], str]
"""A hint's commands, and its reason."""


def warm_up(level: str) -> None:
    player(level)


def choose(match: Match, level: str) -> Command:
    """A player's seed comes from the match's own, so a seeded match repeats; it says nothing of the dice to come."""
    seed = mix(match.battle.dice.seed) % 1009
    return match.battle.read(player(level, seed).choose(match))


def hint(match: Match) -> Suggestion:
    found = ask_veteran(match)
    return tuple(found.commands), found.reason
