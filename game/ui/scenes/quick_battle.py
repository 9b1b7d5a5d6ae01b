"""Quick Battle: a small match against the recruit, with both sides already deployed."""

from game.ai.players import player
from game.formats.maps import SMALL_MAP
from game.match import Match, new_seed
from game.model.sides import BySide
from game.ui.battle.scene import BattleScene
from game.ui.battle.start import new_battle


def quick_battle() -> BattleScene:
    match = Match.new(SMALL_MAP, seed := new_seed())
    quartermaster = player("recruit", seed)
    while match.world.decision.waiting_for == "deploy":
        match.apply(quartermaster.choose(match))
    return new_battle(match, BySide("human", "recruit"))
