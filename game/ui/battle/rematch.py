"""The end screen's offer of another match between the same players and armies."""

from typing import TypeVar

from game.formats.standard.fitting import Misfit, with_armies_swapped
from game.formats.standard.recipes import recipes
from game.match import Match
from game.model.muster import with_sides_swapped
from game.model.plot import Plot
from game.model.scenario import Scenario
from game.model.sides import BySide
from game.ui.battle.companion import Companion, Host
from game.ui.dialogs import Option

T = TypeVar("T")


class Rematch(Companion):
    """The armies are read from the match itself, so one loaded from a save has a rematch too. A position has none."""

    def ending(self, battle: Host) -> list[Option]:
        mustered = (unit for unit in battle.match.battle.scenario.forces if not unit.post)
        if any(each.place != "undeployed" for unit in mustered for each in unit.squads):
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
    try:
        match = Match.begin(_swapped(scenario) if swapped else scenario)
    except Misfit as misfit:
        battle.app.tell("The sides cannot be swapped", f"{scenario.mission.title} would not fit: {misfit}.")
    else:
        battle.app.go.battle(match, seated(battle.players), seated(battle.names), instead_of=battle)


def _swapped(scenario: Scenario) -> Scenario:
    """A drawn mission is made for its forces, so there only the players change places."""
    if scenario.mission.name in recipes():
        return with_armies_swapped(scenario)
    return scenario if Plot(scenario).is_mission else with_sides_swapped(scenario)
