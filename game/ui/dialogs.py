"""A message or a question over the current screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui import theme
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene


class Option(NamedTuple):
    """A button in a dialog or a menu."""

    label: str
    act: Callable[[], object] = lambda: None
    key: str = ""
    icon: str = ""


class Dialog(Scene):
    """Closes, and then acts on the option chosen. The one whose key is "confirm" is lit. Back always closes it."""

    overlay = True

    def __init__(self, title: str, text: Rich, options: Sequence[Option] = (Option("OK", key="confirm"),)) -> None:
        self.title, self.text, self.options = title, text, options

    def draw(self, ui: Ui) -> None:
        widths = [max(120, ui.width(option.label, theme.BUTTON) + 84) for option in self.options]
        width = min(1200, ui.screen.w - 2 * theme.GUTTER, max(500, sum(widths) + theme.GUTTER * len(widths) + 48))
        height = min(440, ui.measure(self.text, width - 48, theme.PROSE)[1] + 1)
        area = ui.dialog(width, height + 142, self.title)
        row = area.take_bottom(theme.BUTTON_HEIGHT, 20)
        with ui.scroll("text", area) as inside:
            ui.paragraph(self.text, inside, theme.PROSE)
        row.take_left(row.w - sum(widths) - theme.GUTTER * (len(widths) - 1))
        for option, width in zip(self.options, widths, strict=True):
            if ui.button(option.label, row.take_left(width, theme.GUTTER), option.key, lit=option.key == "confirm"):
                self.app.close(self)
                option.act()
        if ui.pressed("back"):
            self.app.close(self)
