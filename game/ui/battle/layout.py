"""Where the table and each panel go, in a window of any size."""

from game.ui import theme
from game.ui.art.frame import FRAME
from game.ui.battle import bar, card, slots
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_COLUMN = 252, 320
_NARROWEST_BAR = 760


class Layout:
    """The side columns take whatever width the table does not need."""

    def __init__(self, screen: Box, table_size: tuple[float, float]) -> None:
        self.top = screen.take_top(theme.TOP_BAR)
        area, gutter = screen.inset(theme.GUTTER), theme.GUTTER
        width, height = (side + 2 * FRAME for side in table_size)
        wanted = max(_NARROWEST_BAR, (area.h - bar.HEIGHT - gutter) * width / height)
        column = round(max(_COLUMN[0], min(_COLUMN[1], (area.w - wanted) / 2 - gutter)))
        self.roster, self.log = area.take_left(column, gutter), area.take_right(column, gutter)
        self.card = self.roster.take_top(card.CARD_HEIGHT + slots.HEIGHT, gutter)
        self.preview = self.log.take_top(round(max(336, min(400, self.log.h * 0.45))), gutter)
        self.dice = self.log.take_top(round(max(134, min(160, self.log.h * 0.36))), gutter)
        self.buttons, self.table = area.take_bottom(bar.HEIGHT, gutter), area

    def fill_gutters(self, ui: Ui) -> None:
        """Filling the whole window first would take as long as painting the table."""
        panels = self.top, self.card, self.roster, self.preview, self.dice, self.log, self.buttons, self.table
        ui.fill_around(ui.screen, panels, theme.BACKDROP)
