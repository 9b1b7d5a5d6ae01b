"""Asks before the company leaves a battle, and shows each fallen squad's die if it goes and if it stays."""

from collections.abc import Sequence

from game.campaign.words import Passage, Risk
from game.ui import theme
from game.ui.campaign.passages import Reading
from game.ui.campaign.squads import draw_badge, draw_die
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_SQUAD = 220


class Withdrawal(Reading):
    def __init__(self, terms: Passage, risks: Sequence[Risk], leave: Option) -> None:
        super().__init__([terms])
        self._risks, self._leave = risks, leave

    def draw_text(self, ui: Ui, rows: Box) -> None:
        super().draw_text(ui, rows)
        if not self._risks:
            return
        head, headings = rows.take_top(28, 2), self._risks[0].dice
        ui.text("On a skull, it is lost for good", head.take_left(_SQUAD), theme.NOTE, theme.MUTED)
        for heading, cell in zip(headings, head.columns(len(headings), 20), strict=True):
            ui.text(heading, cell, theme.LABEL, theme.RULE)
        for member, dice in self._risks:
            row = rows.take_top(34, 4)
            squad = row.take_left(_SQUAD)
            draw_badge(ui, member, squad.take_left(row.h, 10))
            ui.text(member.name, squad, theme.BUTTON)
            for faces, cell in zip(dice.values(), row.inset(0, 6).columns(len(dice), 20), strict=True):
                draw_die(ui, faces, cell)

    def draw_buttons(self, ui: Ui, row: Box) -> None:
        if ui.button(self._leave.label, row.take_right(190, 8), self._leave.key, self._leave.icon):
            self.app.close(self)
            self._leave.act()
        if ui.button("Fight on", row.take_right(150), "back", lit=True):
            self.app.close(self)
