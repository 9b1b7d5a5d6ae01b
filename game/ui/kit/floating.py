"""What floats above every scene: the tip under the pointer and the latest passing message."""

from game.ui import theme
from game.ui.kit.box import Box
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui

_TIP_DELAY = 0.35


class Floating:
    def __init__(self) -> None:
        self.toast: Rich = ""
        self.toast_ends = 0.0
        self._anchor: Box | None = None
        self._anchored_since = 0.0

    def draw(self, ui: Ui) -> bool:
        """Returns whether there was anything to draw."""
        toasting = ui.now < self.toast_ends
        # A refused button's tip and its toast say the same thing, and once is enough.
        tip = None if toasting and ui.tip and ui.tip[0] == self.toast else self._draw_tip(ui)
        ui.toast = self._draw_toast(ui, tip) if toasting else Box()
        return toasting or tip is not None

    def _draw_tip(self, ui: Ui) -> Box | None:
        if ui.tip is None:
            self._anchor = None
            return None
        text, anchor, at_once = ui.tip
        if self._anchor is None or anchor != self._anchor:
            self._anchor, self._anchored_since = anchor, ui.now
        if not at_once and (wait := self._anchored_since + _TIP_DELAY - ui.now) > 0:
            ui.animate(wait)
            return None
        width, height = ui.measure(text, 300, lines=20)
        box = Box(0, 0, width + 20, height + 14)
        box.midbottom = anchor.centerx, anchor.y - 6
        if box.y < 4:
            box.y = anchor.bottom + 6
        box.clamp_ip(ui.screen.inset(4))
        ui.name("Tip", box)
        ui.rect(box, theme.BACKDROP, theme.EDGE)
        ui.paragraph(text, box.inset(10, 7), lines=20)
        return box

    def _draw_toast(self, ui: Ui, tip: Box | None) -> Box:
        # A cramped battle's table is not in the middle of the window, and its panels must stay clear.
        over = ui.named["Table"].box if ui.cramped and "Table" in ui.named else ui.screen
        width, height = ui.measure(self.toast, min(560, over.w - 48), theme.BUTTON, 6)
        box = Box(over.centerx - width / 2 - 16, ui.screen.bottom - 120 - height, width + 32, height + 20)
        if tip and box.colliderect(tip):
            box.bottom = tip.y - theme.GUTTER
        ui.name("Toast", box)
        ui.cover(box)
        ui.rect(box, theme.RAISED, theme.CHOICE, theme.CORNER)
        ui.paragraph(self.toast, box.inset(16, 10), theme.BUTTON, lines=6)
        ui.animate(self.toast_ends - ui.now)
        return box
