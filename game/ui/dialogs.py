"""A message or a question over the current screen, and the tips and toasts that float above everything."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene

_TIP_DELAY = 0.35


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
        width = min(1200, max(500, sum(widths) + theme.GUTTER * len(widths) + 48))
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


class Floating:
    """The tip under the pointer and the latest toast."""

    def __init__(self) -> None:
        self.toast: Rich = ""
        self.toast_ends = 0.0
        self._tip_box: Box | None = None
        self._tip_since = 0.0

    def showing(self, ui: Ui) -> bool:
        return ui.now < self.toast_ends or ui.tip is not None

    def draw(self, ui: Ui) -> None:
        if ui.now < self.toast_ends:
            width, height = ui.measure(self.toast, 560, theme.BUTTON, 6)
            box = Box(ui.screen.centerx - width / 2 - 16, ui.screen.bottom - 120 - height, width + 32, height + 20)
            ui.cover(box)
            ui.rect(box, theme.RAISED, theme.CHOICE, theme.CORNER)
            ui.paragraph(self.toast, box.inset(16, 10), theme.BUTTON, lines=6)
            ui.animate(self.toast_ends - ui.now)
        if ui.tip is None:
            self._tip_box = None
            return
        text, anchor, at_once = ui.tip
        if self._tip_box is None or anchor != self._tip_box:
            self._tip_box, self._tip_since = anchor, ui.now
        if not at_once and ui.now < self._tip_since + _TIP_DELAY:
            ui.animate(self._tip_since + _TIP_DELAY - ui.now)
            return
        width, height = ui.measure(text, 300, lines=20)
        box = Box(0, 0, width + 20, height + 14)
        box.midbottom = anchor.centerx, anchor.y - 6
        if box.y < 4:
            box.y = anchor.bottom + 6
        box.clamp_ip(ui.screen.inset(4))
        ui.rect(box, theme.BACKDROP, theme.EDGE)
        ui.paragraph(text, box.inset(10, 7), lines=20)
