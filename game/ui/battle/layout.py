"""Where the table and each panel go, in a window of any size."""

from game.art.frame import FRAME
from game.ui import theme
from game.ui.battle import bar, card, slots
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_COLUMN = 252, 320
_GOALS, LOWEST_LOG = (180, 280), 104
_NARROWEST_BAR = 760
_THIN_GUTTER = 6
CARD_HEIGHT = card.HEIGHT + slots.HEIGHT
PREVIEW_HEIGHT, DICE_HEIGHT, TABS_HEIGHT = 336, 134, 28


class Layout:
    """The side columns take whatever width the table does not need."""

    def __init__(self, screen: Box, table_size: tuple[float, float], goals: float) -> None:
        """`goals` is the height that a mission's would like, or 0."""
        self.top = screen.take_top(theme.TOP_BAR)
        area, gutter = screen.inset(theme.GUTTER), theme.GUTTER
        width, height = (side + 2 * FRAME for side in table_size)
        wanted = max(_NARROWEST_BAR, (area.h - bar.HEIGHT - gutter) * width / height)
        column = round(max(_COLUMN[0], min(_COLUMN[1], (area.w - wanted) / 2 - gutter)))
        self.roster, self.log = area.take_left(column, gutter), area.take_right(column, gutter)
        self.card = self.roster.take_top(CARD_HEIGHT, gutter)
        self.goals = None
        """A mission's, if there is room. Otherwise they are shown while there is nothing to preview."""
        if goals and (spare := self.log.h - PREVIEW_HEIGHT - DICE_HEIGHT - LOWEST_LOG - 3 * gutter) >= _GOALS[0]:
            self.goals = self.log.take_top(round(min(spare, goals, _GOALS[1])), gutter)
        self.preview = self.log.take_top(round(max(PREVIEW_HEIGHT, min(400, self.log.h * 0.45))), gutter)
        self.dice = self.log.take_top(round(max(DICE_HEIGHT, min(160, self.log.h * 0.36))), gutter)
        self.buttons, self.table = area.take_bottom(bar.HEIGHT, gutter), area

    def fill_gutters(self, ui: Ui) -> None:
        """Filling the whole window first would take as long as painting the table."""
        panels = self.top, self.card, self.roster, self.preview, self.dice, self.log, self.buttons, self.table
        ui.fill_around(ui.screen, filter(None, (*panels, self.goals)), theme.BACKDROP)


class FoldedLayout:
    """For a cramped screen: the panels share one column, and the main buttons have the whole width."""

    def __init__(self, screen: Box) -> None:
        self.top = screen.take_top(40)
        area = screen.inset(_THIN_GUTTER)
        self.actions = area.take_bottom(34, _THIN_GUTTER)
        self.column = area.take_right(round(max(264, min(_COLUMN[1], area.w * 0.28))), _THIN_GUTTER)
        self.tools, self.table = area.take_bottom(30, _THIN_GUTTER), area

    def fill_gutters(self, ui: Ui) -> None:
        ui.fill_around(ui.screen, (self.top, self.actions, self.column, self.tools, self.table), theme.BACKDROP)
