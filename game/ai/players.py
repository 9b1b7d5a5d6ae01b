"""The computer players, by name."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.ai.greedy import Greedy
from game.ai.planning.levels import ELITE, RECRUIT, VETERAN
from game.ai.planning.player import Planner
from game.ai.random_player import RandomPlayer
from game.formats.errors import BadInput, quoted, suggestion
from game.match import Match
from game.model.commands import Command


class Player(Protocol):
    def choose(self, match: Match) -> Command:
        """A legal command for the side to act. It depends on the player's seed and the table, never on the dice."""


PLAYERS: dict[str, Callable[[int], Player]] = {
    "random": RandomPlayer,
    "greedy": Greedy,
    "recruit": partial(Planner, RECRUIT),
    "veteran": partial(Planner, VETERAN),
    "elite": partial(Planner, ELITE),
}
DEFAULT_PLAYER = "veteran"


def player(name: str = DEFAULT_PLAYER, seed: int = 0) -> Player:
    if not isinstance(name, str) or name not in PLAYERS:
        raise BadInput("player", "", f"there is no {quoted(name)}; {suggestion(str(name), PLAYERS)}")
    try:
        return PLAYERS[name](int(seed))
    except (TypeError, ValueError, OverflowError):
        raise BadInput("seed", "", f"{quoted(seed)} is not a number") from None
