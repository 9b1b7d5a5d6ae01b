"""The end screen's offer of another match between the same players and armies."""

from typing import TypeVar

from game.match import Match
from game.model.cards import Army, ArmyUnit
from game.model.sides import SIDES, BySide, Side
from game.ui.battle.companion import Companion
from game.ui.battle.scene import BattleScene
from game.ui.dialogs import Option

T = TypeVar("T")


class Rematch(Companion):
    """The armies are read from the match itself, so one loaded from a save has a rematch too. A position has none."""

    def ending(self, battle: BattleScene) -> list[Option]:
        if any(base.place != "undeployed" for _, base, _ in battle.match.battle.opening.squads):
            return []
        return [
            Option("Rematch", lambda: _start(battle, swapped=False), "m", "again"),
            Option("Rematch, sides swapped", lambda: _start(battle, swapped=True), "w", "swap"),
        ]


def _start(battle: BattleScene, swapped: bool) -> None:
    """Players who swap sides take their names and armies with them."""
    from game.ui.battle.start import new_battle  # It adds this companion, and so imports this module.

    def seated(pair: BySide[T]) -> BySide[T]:
        return BySide(pair.blue, pair.red) if swapped else pair

    def army(side: Side) -> Army:
        units = (ArmyUnit(unit.id, unit.card, len(unit.squads), unit.tray) for unit in world.units(side))
        return Army(battle.match.armies[side], "", tuple(units))

    world = battle.match.world
    armies = seated(BySide(*map(army, SIDES)))
    match = Match.between(armies, world.battlefield, order=world.clock.order, turns=world.clock.turns)
    battle.app.replace(battle, new_battle(match, seated(battle.players), seated(battle.names)))
