"""A drawn mission on a picture of its table, and its goals in words."""

import pygame

from game.formats.settings import Settings
from game.model.sides import SIDES
from game.rules.words.landmarks import middle_of
from game.rules.words.synopsis import Stand, Synopsis
from game.table.measure import Point
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen, circle
from game.ui.kit.box import Box, around
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

_MOST_NAMED = 80
_MOST_LINES = 40


def draw_mission(
    picture: pygame.Surface, size: Point, synopsis: Synopsis, text_scale: float = 1, named: bool = True
) -> None:
    """The picture is of the whole table, whose `size` is in inches."""
    ui, camera = Ui(Settings()), Camera(size)
    ui.surface, ui.scale = picture, text_scale
    camera.fill(picture.get_rect(), text_scale)
    pen = Pen(ui, camera)
    for area in synopsis.areas:
        pen.wash(area.shapes, theme.OBJECTIVE, 0.13)
        pen.outline(area.shapes, theme.CHOICE, 1.5, dashed=True)
    for exit, _ in synopsis.exits:
        pen.wash(exit.shapes, theme.SIDE[exit.side], 0.3)
        pen.outline(exit.shapes, theme.SIDE[exit.side], 2, dashed=bool(exit.after))
    for stand in synopsis.stands:
        _draw_stand(pen, stand)
    if named:
        _name_things(pen, synopsis)
        pen.finish()


def _draw_stand(pen: Pen, stand: Stand) -> None:
    for at in stand.spots:
        base = around(pen.camera.place(at), pen.camera.length(2 * stand.radius))
        pen.wash([circle(at, stand.radius)], theme.INK, 0.3 if stand.arrives else 0.8)
        pen.ring(at, stand.radius, theme.SIDE[stand.side], 1.5, dashed=bool(stand.arrives))
        pen.ui.emblem(stand.side, base, round(min(20, base.w * 0.55)) or 1)
        pen.bases.append(base)


def _name_things(pen: Pen, synopsis: Synopsis) -> None:
    for stand in [each for each in synopsis.stands if each.spots][:_MOST_NAMED]:
        (x, _), top, colour = stand.spots[0], min(y for _, y in stand.spots), theme.SIDE_TEXT[stand.side]
        icon = "clock" if stand.arrives else ""
        pen.label(stand.name, (x, top), colour, above=stand.radius, style=theme.SMALL, icon=icon)
    for exit, label in synopsis.exits[:_MOST_NAMED]:
        pen.label(label, middle_of(exit.shapes), theme.SIDE_TEXT[exit.side], style=theme.SMALL)
    for area in synopsis.areas[:_MOST_NAMED]:
        pen.label(area.name or "Area", middle_of(area.shapes), theme.CHOICE, style=theme.SMALL, icon="flag")
    for name, at in synopsis.objectives[:_MOST_NAMED]:
        pen.label(name, at, theme.CHOICE, above=-1, style=theme.SMALL)


def draw_synopsis(ui: Ui, rows: Box, synopsis: Synopsis) -> None:
    """Takes what it needs from the top of `rows`."""
    for side in SIDES:
        late = [each.about for each in synopsis.stands if each.side == side and each.arrives]
        _draw_lines(ui, rows, f"{side}’s goals", synopsis.goals[side] or ["None but a wipe-out"], theme.SIDE_TEXT[side])
        _draw_lines(ui, rows, f"{side}’s arrivals", late, theme.SIDE_TEXT[side])
    ui.paragraph(synopsis.otherwise, rows, theme.NOTE, theme.MUTED, gap=10)
    _draw_lines(ui, rows, "Triggers, in order", [text for _, text in synopsis.triggers], theme.MUTED)


def _draw_lines(ui: Ui, rows: Box, heading: str, lines: list[str], colour: theme.Colour) -> None:
    if not lines:
        return
    ui.text(heading, rows.take_top(18, 2), theme.LABEL, colour)
    for line in lines[:_MOST_LINES]:
        head, colon, rest = line.partition(":")
        ui.paragraph([Span(head + colon, None, "SemiBold", verbatim=True), Span(rest, verbatim=True)], rows, gap=4)
    if (more := len(lines) - _MOST_LINES) > 0:
        ui.text(f"and {more} more, which check-map lists", rows.take_top(20), theme.NOTE, theme.MUTED)
    rows.take_top(6)
