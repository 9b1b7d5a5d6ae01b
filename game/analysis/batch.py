"""What batches of matches have in common: the players, playing one out, and a share of the wins."""

import math
import time
from typing import NamedTuple

from game.ai.players import Player, player
from game.formats.standard.recipes import USUAL_MISSION, recipes
from game.match import Match
from game.model.events import GoBegan, TurnBegan
from game.model.scenario import Scenario
from game.model.sides import BySide, Side


def seated(names: BySide[str], seed: int) -> BySide[Player]:
    """The players of the game with this seed."""
    return BySide(player(names.red, 2 * seed), player(names.blue, 2 * seed + 1))


def terms_of(scenario: Scenario) -> dict[str, str | None]:
    """What a batch was played under, for its JSON."""
    mission = scenario.mission
    return {"ruleset": scenario.ruleset.name, "mission": mission.name or USUAL_MISSION, "attacker": mission.attacker}


def terms_in_words(scenario: Scenario) -> str:
    mission = scenario.mission
    attacking = f" with {mission.attacker} attacking" if mission.attacker else ""
    # A drawn mission is named for its map, and the usual one goes without saying.
    named = f", mission {mission.name}{attacking}" if mission.name in recipes() else ""
    return f"on {scenario.battlefield.title}{named}, under {scenario.ruleset.name}"


def play_out(match: Match, players: BySide[Player]) -> BySide[list[float]]:
    """Play to the end. Returns the CPU seconds that each side spent choosing in each of its goes."""
    think = BySide[list[float]]([], [])
    going: Side | None = None
    while side := match.world.decision.side:
        for event in match.battle.history[-1].events:
            if isinstance(event, TurnBegan):
                going = None
            elif isinstance(event, GoBegan):
                going = event.side
                think[going].append(0.0)
        began = time.process_time()
        command = players[side].choose(match)
        if side == going:
            think[side][-1] += time.process_time() - began
        match.apply(command)
    return think


class Share(NamedTuple):
    """A share of the wins, with its 95% interval."""

    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.0%} (95% interval {self.low:.0%} to {self.high:.0%})"


def share_of(wins: float, games: int) -> Share:
    """Wilson's interval. Count a draw as half a win."""
    share, spread = wins / games, 1.96**2 / games
    middle = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Share(share, max(middle - half, 0), min(middle + half, 1))
