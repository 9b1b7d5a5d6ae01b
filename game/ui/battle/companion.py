"""How other features join a battle: autosaves, lessons, challenges, campaigns and the end screen's buttons."""

from collections.abc import Callable, Sequence

from game.match import Match
from game.model.commands import Command
from game.model.sides import BySide
from game.table.measure import Point
from game.ui.battle.conductor import Conductor
from game.ui.battle.controls import Controls
from game.ui.board.view import BoardView
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene


class Host(Scene):
    """The battle screen, as much of it as a companion may use."""

    match: Match
    players: BySide[str]
    """Each is "human", "post" or a computer player's name."""
    names: BySide[str]
    board: BoardView
    conductor: Conductor
    controls: Controls
    table: Box
    """Where the table is on the screen."""

    @property
    def busy(self) -> bool:
        """Whether the table has yet to catch up with the match."""
        return self.board.busy

    @property
    def deciding(self) -> bool:
        return self.controls.deciding

    def guide(
        self, ui: Ui, text: Rich, options: Sequence[Option] = (), at: str | Point | None = None, title: str = ""
    ) -> None:
        """Show a prompt for this frame. `at` is a squad's id, a point of the table, or a name in `ui.named`."""
        raise NotImplementedError


class Companion:
    """Override what you need."""

    keeps_match = False
    """Whether leaving the battle loses nothing, so that the player is not asked first."""
    guides = False
    """Whether to keep room above the table for `battle.guide`."""
    shows_ending = True
    """False leaves the end of the match to the companion, with no end screen."""
    leads_on = False
    """Whether one of its buttons is the way out of the end screen."""

    def opened(self, battle: Host) -> None:
        """The battle is on the screen."""

    def changed(self, battle: Host) -> None:
        """A command was applied to `battle.match`, or undone. The table may still be showing earlier events."""

    def closed(self, battle: Host) -> None:
        """The battle is leaving the screen, or the window is closing."""

    def refusal(self, battle: Host, command: Command) -> str | None:
        """A reason to keep a person from giving a legal command."""
        return None

    def draw(self, battle: Host, ui: Ui) -> None:
        """Draw over the battle, usually with `battle.guide`."""

    def meanwhile(self, battle: Host) -> Option | None:
        """The bar's one button, while the side to act is played somewhere else."""
        return None

    def concession(self, battle: Host) -> Option | None:
        """The pause menu's entry in place of Concede."""
        return None

    def menu(self, battle: Host) -> list[Option]:
        """Entries for the pause menu."""
        return []

    def result_rows(self, battle: Host) -> list[Callable[[Ui, Box], None]]:
        """Each draws a row of the end screen, above its buttons."""
        return []

    def ending(self, battle: Host) -> list[Option]:
        """Buttons for the end screen."""
        return []
