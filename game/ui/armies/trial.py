"""Tries an army against another, with the computer playing both."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.analysis.batch import Share, share_of
from game.analysis.simulate import Fixture, play_game
from game.formats.maps import DEFAULT_MAP, SMALL_MAP, load_map
from game.model.cards import Army
from game.model.muster import pitched_battle
from game.model.ruleset import STANDARD
from game.model.sides import SIDES, BySide

GAMES = 20
PLAYER = "veteran"
_MOST_POINTS_ON_THE_SMALL_MAP = 150


class TrialResult(NamedTuple):
    won: int
    drawn: int
    lost: int
    map: str

    @property
    def share(self) -> Share:
        return share_of(self.won + self.drawn / 2, self.won + self.drawn + self.lost)

    @property
    def verdict(self) -> str:
        if self.share.low > 0.5:
            return "Yours is stronger"
        return "Yours is weaker" if self.share.high < 0.5 else "Too close to call"


def try_army(army: Army, rival: Army, games: int, progress: Callable[[float], object]) -> TrialResult:
    """Each seed is played from both sides."""
    small = max(army.points, rival.points) <= _MOST_POINTS_ON_THE_SMALL_MAP
    battlefield = load_map(SMALL_MAP if small else DEFAULT_MAP).battlefield
    results = Counter[str]()
    for number in range(games):
        side = SIDES[number % 2]
        scenario = pitched_battle(battlefield, BySide(rival, rival).but(side, army), STANDARD)
        fixture = Fixture(scenario, BySide(PLAYER, PLAYER))
        winner = play_game(fixture, number // 2).winner
        results["drawn" if winner == "draw" else "won" if winner == side else "lost"] += 1
        progress((number + 1) / games)
    return TrialResult(results["won"], results["drawn"], results["lost"], battlefield.title)
