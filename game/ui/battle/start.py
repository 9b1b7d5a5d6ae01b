"""Makes a battle screen with the companions that every battle has."""

from collections.abc import Sequence

from game.match import Match
from game.model.sides import BySide
from game.ui.battle.companion import Companion
from game.ui.battle.scene import NO_NAMES, BattleScene
from game.ui.records.companion import Records


def new_battle(
    match: Match, players: BySide[str], names: BySide[str] = NO_NAMES, companions: Sequence[Companion] = ()
) -> BattleScene:
    """Each of `players` is "human" or a computer player's name."""
    if all(companion.keeps_records for companion in companions):
        companions = [Records(), *companions]
    return BattleScene(match, players, names, companions)
