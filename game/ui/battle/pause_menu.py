"""The pause menu."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.dialogs import Option
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene


class PauseMenu(Scene):
    overlay = True

    def __init__(self, options: Sequence[Option], rules: str) -> None:
        self.rules = rules
        self.options = [Option("Resume", key="back", icon="play"), *options]

    def draw(self, ui: Ui) -> None:
        across = 1 if 74 + 48 * len(self.options) < ui.screen.h - 16 else 2
        down = -(-len(self.options) // across)
        area = ui.dialog(48 + 312 * across, 74 + 48 * down)
        head = area.take_top(32, 10)
        ui.words("Paused", head, theme.TITLE, gap=16)
        ui.text(f"Ruleset: {self.rules}", head, theme.BODY, theme.MUTED, "right")
        boxes = [
            column.take_top(theme.BUTTON_HEIGHT, theme.GUTTER) for column in area.columns(across) for _ in range(down)
        ]
        for index, (option, box) in enumerate(zip(self.options, boxes, strict=False)):
            if ui.button(option.label, box, option.key, option.icon, not index):
                self.app.close(self)
                option.act()
