"""How other features join a battle: autosaves, lessons, challenges and the end screen's buttons."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.model.commands import Command
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene


class Companion:
    """Override what you need."""

    keeps_match = False
    """Whether leaving the battle loses nothing, so that the player is not asked first."""
    keeps_records = True
    """False leaves the battle without an autosave, and without Save, Replay and Review in its menus."""
    guides = False
    """Whether to keep room above the table for `battle.guide`."""
    shows_ending = True
    """False leaves the end of the match to the companion, with no end screen."""

    def opened(self, battle: "BattleScene") -> None:
        """The battle is on the screen."""

    def changed(self, battle: "BattleScene") -> None:
        """A command was applied to `battle.match`, or undone. The table may still be showing earlier events."""

    def closed(self, battle: "BattleScene") -> None:
        """The battle is leaving the screen, or the window is closing."""

    def refusal(self, battle: "BattleScene", command: Command) -> str | None:
        """A reason to keep a person from giving a legal command."""
        return None

    def command(self, battle: "BattleScene") -> Command | None:
        """The next command of a side that no person plays, in place of its computer player's."""
        return None

    def draw(self, battle: "BattleScene", ui: Ui) -> None:
        """Draw over the battle, usually with `battle.guide`."""

    def menu(self, battle: "BattleScene") -> list[Option]:
        """Entries for the pause menu."""
        return []

    def result_rows(self, battle: "BattleScene") -> list[Callable[[Ui, Box], None]]:
        """Each draws a row of the end screen, above its buttons."""
        return []

    def ending(self, battle: "BattleScene") -> list[Option]:
        """Buttons for the end screen."""
        return []
