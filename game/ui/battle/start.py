"""Makes a battle screen with the companions that every battle has."""

from collections.abc import Sequence

from game.formats.challenges import challenge_of
from game.match import Match
from game.model.sides import BySide
from game.ui.battle.companion import Companion
from game.ui.battle.rematch import Rematch
from game.ui.battle.scene import NO_NAMES, BattleScene
from game.ui.battle.seats import seats_for
from game.ui.learning.umpire import Umpire
from game.ui.records.companion import Records


def new_battle(
    match: Match, players: BySide[str], names: BySide[str] = NO_NAMES, companions: Sequence[Companion] = ()
) -> BattleScene:
    """Each of `players` is "human" or a computer player's name."""
    challenge = challenge_of(match.battle, players)
    usual = Umpire(challenge) if challenge else Rematch(), Records()
    return BattleScene(match, seats_for(players), names, [*usual, *companions])
