"""The advantages that change the last battle: those won, those still to be won, and those missed."""

from game.campaign import words
from game.campaign.run import Run
from game.ui import theme
from game.ui.campaign.passages import draw_story, write
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_STATES = {"won": ("check", theme.ENERGY), "open": ("star", theme.OBJECTIVE), "missed": ("close", theme.SPENT)}


def draw_finale(ui: Ui, run: Run, rows: Box) -> None:
    advantages = words.advantages(run)
    lead = "The last battle is fought here." + " These advantages change it." * bool(advantages)
    draw_story(ui, words.Passage(run.campaign.set_piece.name, (lead,)), rows)
    for advantage in sorted(advantages, key=lambda each: list(_STATES).index(each.state)):
        (icon, colour), indented = _STATES[advantage.state], Box(rows)
        ui.icon(icon, indented.take_left(16, 8).take_top(theme.BUTTON.line), colour, 15)
        write(ui, advantage.name, indented, theme.BUTTON, theme.SPENT if advantage.state == "missed" else theme.TEXT)
        write(ui, advantage.where, indented, theme.NOTE, colour, gap=2)
        if advantage.effect:
            write(ui, advantage.effect, indented, colour=theme.MUTED)
        rows.take_top(indented.y - rows.y, 10)
