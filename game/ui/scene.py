"""What every screen is."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.model.ruleset import Ruleset
from game.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    """One screen on the window's stack. `draw` paints it and acts on input, every frame that it is shown."""

    app: "App"
    """Set when the scene is put on the stack, so use it from `opened` on and not in `__init__`."""
    overlay = False
    """Whether the scene below is still drawn, without input."""
    tab_focus = True
    """Whether Tab steps through its controls."""
    heavy = False
    """Whether it draws so much that the window should give the memory back once it has closed."""

    @property
    def ruleset(self) -> Ruleset | None:
        """The one that it shows or plays by, for the rulebook to speak of."""
        return None

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def opened(self) -> None:
        """It has been put on the stack."""

    def resumed(self) -> None:
        """It is on top again."""

    def closed(self) -> None:
        """It has left the stack, or the window is closing: cancel its jobs here."""

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. Returns whether the scene took it; otherwise `App.open_file` does."""
        return False
