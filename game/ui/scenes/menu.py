"""The main menu."""

from functools import lru_cache
from importlib import import_module

import game
from game.model.sides import BySide
from game.ui import theme
from game.ui.art.backdrop import menu_backdrop
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_backdrop = lru_cache(1)(menu_backdrop)


class MainMenu(Scene):
    def draw(self, ui: Ui) -> None:
        ui.surface.blit(_backdrop(ui.surface.size))
        area = Box(80, ui.screen.centery - 170, 400, 340)
        ui.text("Base Contact", area.take_top(70), theme.Style(52, "ExtraBold"))
        ui.text("A tabletop wargame with no grid and honest odds", area.take_top(24, 32), theme.PROSE, theme.MUTED)
        if ui.button("Play the computer", area.take_top(48, theme.GUTTER), "c", "computer", lit=True):
            self._start("veteran")
        if ui.button("Hot-seat", area.take_top(48, theme.GUTTER), "h", "people"):
            self._start("human")
        if ui.button("Quit", area.take_top(48), "q", "quit"):
            self.app.quit()

    def _start(self, blue: str) -> None:
        # The rules and their geometry libraries load only now, so that the menu appears quickly.
        self.app.push(import_module("game.ui.battle.start").new_battle(game.Match.new(), BySide("human", blue)))
