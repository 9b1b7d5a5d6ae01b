"""An army's points against the limit, and its squads, best SR and energy."""

from game.model.cards import Army
from game.ui import theme
from game.ui.armies.draft import energy, energy_wanted, strategy_rating
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui


def draw_totals(ui: Ui, area: Box, army: Army, limit: int) -> None:
    row = area.take_top(46, 4)
    spare, cubes, wanted = limit - army.points, energy(army.units), energy_wanted(army.units)
    best = max(map(strategy_rating, army.units), default=0)
    for figure, label, meaning in (
        (cubes, "Energy", f"Cubes a turn. Two actions for every powered squad would take {wanted} (E1, E2)"),
        (best, "Best SR", "The highest Strategy Rating is added to your roll to go first (G3)"),
        (army.squads, "Squads", "The side with more squads near an objective holds it (G4)"),
    ):
        cell = row.take_right(70, 4)
        ui.rect(cell, theme.RAISED)
        ui.tooltip(cell, meaning)
        short = label == "Energy" and cubes < wanted
        ui.text(str(figure), cell.take_top(28), theme.FIGURE, theme.PENALTY if short else theme.TEXT, "centre")
        ui.text(label, cell.take_top(12), theme.SMALL, theme.MUTED, "centre")
    colour = theme.PENALTY if spare < 0 else theme.CHOICE
    ui.words(str(army.points), row, theme.HUGE, colour, 10)
    ui.text(f"of {limit} points", row.take_top(26).move(0, 3), theme.BUTTON)
    ui.text(f"{-spare} over the limit" if spare < 0 else f"{spare} left", row, theme.NOTE, colour)
    ui.progress(area.take_top(6, 10), army.points / max(1, limit), colour)
