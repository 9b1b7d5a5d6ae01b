"""A run as its screens share it, and the bar that heads each of them."""

from game.campaign import terms, words
from game.campaign.choices import Choice, Refused
from game.campaign.keeping import KeptRun
from game.campaign.run import Offer, Run
from game.ui import theme
from game.ui.campaign.passages import Reading
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.scene import Shell

_STANDING, _PIP = 470, 19


class Camp:
    def __init__(self, app: Shell, kept: KeptRun) -> None:
        self.app, self.kept = app, kept
        self.picked = 0
        """Which offer is being looked at. Nothing binds until the company marches."""

    @property
    def run(self) -> Run:
        return self.kept.run

    @property
    def offer(self) -> Offer:
        return self.run.offers[self.picked]

    def choose(self, choice: Choice) -> bool:
        """Whether it was made. If not, the player is told why."""
        try:
            self.kept.choose(choice)
        except Refused as refused:
            self.app.refuse(str(refused))
            return False
        if self.kept.fault:
            self.app.toast(unsaved(self.kept), 10)
        return True

    def page(self, ui: Ui) -> tuple[Box, bool]:
        """Like `ui.page`, with how the run stands."""
        area, back = ui.page(self.run.name, "" if ui.cramped else self._note, _STANDING)
        row = ui.page_bar.take_right(_STANDING - 8)
        if ui.button("Help", row.take_right(92, 14), "h", tip="How a campaign works"):
            self.app.push(Reading(words.rules()))
        if self.kept.fault:
            ui.tooltip(row, unsaved(self.kept), at_once=True)
            ui.icon("warning", row.take_left(20, 8), theme.PENALTY)
            ui.text("The run is not being saved", row, theme.STRONG, theme.PENALTY)
        else:
            _draw_standing(ui, row, self.run)
        return area, back

    @property
    def _note(self) -> str:
        return f"{self.run.campaign.name}, {self.run.difficulty}"


def unsaved(kept: KeptRun) -> str:
    return f"The run could not be saved: {kept.fault}. Play goes on, and the last save is whole."


def _draw_standing(ui: Ui, row: Box, run: Run) -> None:
    battles, defeats = row.take_left(terms.BATTLES * _PIP, 26), row.take_left(86, 14)
    battle = f"{len(run.reports)} battles" if run.ended else f"Battle {run.number} of {terms.BATTLES}"
    for label, cell, tip in (
        (battle, battles, "Win the last battle to win the campaign"),
        ("Defeats", defeats, f"{terms.DEFEATS} defeats end the campaign"),
        ("Supplies", row, "They buy recruits, gear and care"),
    ):
        ui.tooltip(Box(cell), tip)
        ui.text(label, cell.take_top(14, 2), theme.LABEL, theme.MUTED)
    draw_progress(ui, battles, run)
    ui.icon("flag", defeats.take_left(15, 6), theme.PENALTY if run.defeats else theme.SPENT)
    ui.text(f"{run.defeats} of {terms.DEFEATS}", defeats, theme.HEADING, theme.PENALTY if run.defeats else theme.TEXT)
    ui.icon("crate", row.take_left(17, 6), theme.CHOICE)
    ui.text(str(run.supplies), row, theme.HEADING, theme.CHOICE)


def draw_progress(ui: Ui, row: Box, run: Run) -> None:
    """A pip for each battle: won, lost, or to come, with a crown where the rival waits."""
    for number in range(1, terms.BATTLES + 1):
        pip = row.take_left(_PIP).centred(16, 16)
        if number <= len(run.reports):
            won = run.reports[number - 1].won
            ui.icon("dot", pip, theme.ENERGY if won else theme.PENALTY)
            ui.icon("check" if won else "close", pip, theme.INK, 10)
            continue
        now = number == run.number and not run.ended
        ui.icon("ring", pip, theme.WHITE if now else theme.EDGE)
        if number in run.campaign.rival.battles:
            ui.icon("crown", pip, theme.SIDE_TEXT.blue, 9)
        elif now:
            ui.icon("dot", pip, theme.WHITE, 6)
