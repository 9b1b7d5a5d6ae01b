"""How a computer player settles on a command: it proposes, and the rules check."""

from collections.abc import Iterable

from game.match import Match
from game.model.commands import Command
from game.rules.refusal import IllegalCommand


def first_legal(match: Match, commands: Iterable[Command]) -> Command:
    """The commands must end with one that is sure to be legal, unless the match is over."""
    for command in commands:
        if match.refusal(command) is None:
            return command
    raise IllegalCommand("The match is over", "G5")
