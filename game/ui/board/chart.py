"""The chart of winning chances. The line rises as Red's do, and falls as Blue's rise."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.model.sides import SIDES, Side
from game.ui import theme
from game.ui.kit.box import Box, around
from game.ui.kit.widgets import Ui

_FINER = 2


def turn_name(turn: int) -> str:
    return f"Turn {turn}" if turn else "Deployment"


def draw_turns(ui: Ui, labels: Box, starts: dict[int, int], last: int, now: int | None = None) -> int | None:
    """Names each turn's stretch, as fully as there is room for. Returns the first moment of one that is clicked."""
    chosen = None
    for turn, (first, end) in zip(starts, pairwise((*starts.values(), last)), strict=True):
        cell = Box(
            labels.x + labels.w * first / max(1, last), labels.y, labels.w * (end - first) / max(1, last), labels.h
        )
        names = turn_name(turn), str(turn or "")
        name = next((each for each in names if ui.width(each, theme.SMALL) + 4 <= cell.w), "")
        colour = theme.CHOICE if turn == now else theme.TEXT if ui.hovered(cell) else theme.MUTED
        ui.text(name, cell, theme.SMALL, colour, "centre")
        if ui.chosen(turn_name(turn), cell):
            chosen = first
    return chosen


def pointed_at(ui: Ui, box: Box, last: int) -> int:
    """The moment under the pointer, where the box spans the whole match."""
    return max(0, min(last, round((ui.mouse[0] - box.x) / box.w * last)))


def draw_chart(
    ui: Ui, box: Box, chances: list[float], turns: dict[int, int], moment: int, pins: Sequence[tuple[int, Side, str]]
) -> int | None:
    """`pins` mark moments with a side's numbered disc. Returns the moment that the player points to, if any."""
    inside = ui.panel(box, "Winning chances")
    last, legend = len(chances) - 1, Box(inside.x, inside.y - 22, inside.w, 16)
    axis, labels = inside.take_left(34, 6), inside.take_bottom(16, 2)
    plot, axis.h = inside.inset(0, 2), inside.h
    ui.image(_picture(tuple(chances), ui.pixels(plot).size, ui.scale), plot)
    ui.text("Red", axis.take_top(14), theme.SMALL, theme.SIDE_TEXT.red, "right")
    ui.text("Blue", axis.take_bottom(14), theme.SMALL, theme.SIDE_TEXT.blue, "right")
    ui.text("Even", axis, theme.SMALL, theme.MUTED, "right")

    def place(number: int) -> tuple[float, float]:
        return plot.x + plot.w * number / max(1, last), plot.bottom - plot.h * chances[number]

    for first in list(turns.values())[1:]:
        ui.fill(Box(place(first)[0], plot.y, 1, plot.h), theme.faded(theme.EDGE, 0.45))
    wanted = draw_turns(ui, labels, turns, last)
    shown = pointed_at(ui, plot, last) if ui.hovered(plot) else moment
    for number, colour in (shown, theme.EDGE), (moment, theme.CHOICE):
        ui.fill(Box(place(number)[0] - 0.75, plot.y, 1.5, plot.h), colour)
        ui.icon("dot", around(place(number), 9), colour)
    discs: list[Box] = []
    for number, _, _ in pins:
        x, y = place(number)
        choices = [around((x, y + 18 * step), 17).clamp(plot) for step in (0, 1, -1, 2, -2, 3, -3)]
        discs.append(disc := next((each for each in choices if each.collidelist(discs) < 0), choices[0]))
        ui.fill(Box(x - 0.5, min(y, disc.centery), 1, abs(y - disc.centery)), theme.MUTED)
    for disc, (_, side, name) in zip(discs, pins, strict=True):
        ui.icon("dot", disc.inset(-2), theme.INK)
        ui.icon("dot", disc, theme.SIDE[side])
        ui.text(name, disc, theme.SMALL, theme.INK, "centre")
    for side in reversed(SIDES):
        text = f"{side.title()} {estimated_percent(chances[shown] if side == 'red' else 1 - chances[shown])}"
        legend.take_right(ui.text(text, legend, theme.STRONG, theme.SIDE_TEXT[side], "right"), 5)
        ui.emblem(side, legend.take_right(13, 12), 13)
    ui.name("Chart", plot)
    ui.pointing |= ui.hovered(plot)
    return pointed_at(ui, plot, last) if ui.dragging(plot) or ui.clicked(plot) else wanted


def estimated_percent(chance: float) -> str:
    """Only a finished match is certain."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


@lru_cache(2)
def _picture(chances: tuple[float, ...], size: tuple[int, int], scale: float) -> pygame.Surface:
    width, height = max(2, size[0] * _FINER), max(2, size[1] * _FINER)
    line = (1 - np.interp(np.linspace(0, len(chances) - 1, width), range(len(chances)), chances)) * (height - 1)
    rows, middle = np.arange(height)[None, :], (height - 1) / 2
    pixels = np.empty((width, height, 3))
    pixels[:] = theme.WELL
    depth = (0.3 + 0.5 * np.abs(rows - middle) / middle)[..., None]
    red, blue = (rows >= line[:, None]) & (rows < middle), (rows <= line[:, None]) & (rows > middle)
    for colour, ahead in (theme.SIDE.red, red), (theme.SIDE.blue, blue):
        pixels = np.where(ahead[..., None], pixels + (np.array(colour) - pixels) * depth, pixels)
    picture = pygame.surfarray.make_surface(pixels.astype(np.uint8))
    pygame.draw.line(picture, theme.EDGE, (0, middle), (width, middle), round(_FINER * scale))
    for x, y in enumerate(line.tolist()):
        before = float(line[max(0, x - 1)])
        pygame.draw.line(picture, theme.TEXT, (x, before), (x, y), round(1.5 * _FINER * scale))
        pygame.draw.circle(picture, theme.TEXT, (x, y), 0.8 * _FINER * scale)
    return pygame.transform.smoothscale(picture, size)
