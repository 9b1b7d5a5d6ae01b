"""The end screen's offer of another match between the same players and armies."""

from typing import TypeVar

from game.match import Match
from game.model.muster import with_sides_swapped
from game.model.sides import BySide
from game.ui.battle.companion import Companion, Host
from game.ui.dialogs import Option

T = TypeVar("T")


class Rematch(Companion):
    """The armies are read from the match itself, so one loaded from a save has a rematch too. A position has none."""

    def ending(self, battle: Host) -> list[Option]:
        if any(each.place != "undeployed" for unit in battle.match.battle.scenario.forces for each in unit.squads):
            return []
        return [
            Option("Rematch", lambda: _start(battle, swapped=False), "m", "again"),
            Option("Rematch, sides swapped", lambda: _start(battle, swapped=True), "w", "swap"),
        ]


def _start(battle: Host, swapped: bool) -> None:
    """Players who swap sides take their names and armies with them."""

    def seated(pair: BySide[T]) -> BySide[T]:
        return BySide(pair.blue, pair.red) if swapped else pair

    scenario = battle.match.battle.scenario
    match = Match.begin(with_sides_swapped(scenario) if swapped else scenario)
    battle.app.go.battle(match, seated(battle.players), seated(battle.names), instead_of=battle)
