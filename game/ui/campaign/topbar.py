"""The bar that heads each of a run's screens, with how the run stands."""

from game.campaign import terms, words
from game.campaign.run import Run
from game.ui import theme
from game.ui.campaign.camp import Camp, unsaved
from game.ui.campaign.passages import Reading
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_STANDING, _PIP = 470, 19


def draw_page(ui: Ui, camp: Camp) -> tuple[Box, bool]:
    """Like `ui.page`."""
    run = camp.run
    area, back = ui.page(run.name, "" if ui.cramped else f"{run.campaign.name}, {run.difficulty}", _STANDING)
    row = ui.page_bar.take_right(_STANDING - 8)
    if ui.button("Help", row.take_right(92, 14), "h", tip="How a campaign works"):
        camp.app.push(Reading(words.rules()))
    if camp.kept.fault:
        ui.tooltip(row, unsaved(camp.kept), at_once=True)
        ui.icon("warning", row.take_left(20, 8), theme.PENALTY)
        ui.text("The run is not being saved", row, theme.STRONG, theme.PENALTY)
    else:
        _draw_standing(ui, row, run)
    return area, back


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
