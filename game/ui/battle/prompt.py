"""A guide's card above the table, such as a lesson's."""

import math
from collections.abc import Sequence

import pygame

from game.ui import theme
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.rich import Rich, frozen
from game.ui.kit.widgets import Ui

_PROMPT_HEIGHT, _TALL_PROMPT, _FOLDED_PROMPT = 110, 104, 42


def take_prompt(ui: Ui, table: Box) -> Box:
    """The place of a guide's prompt. On a cramped screen the player may fold it to its first row."""
    if not ui.cramped:
        return table.take_top(_PROMPT_HEIGHT, theme.GUTTER)
    return table.take_top(_FOLDED_PROMPT if ui.memory.values.get("folded prompt") else _TALL_PROMPT, 6)


def draw_prompt(ui: Ui, box: Box, text: Rich, options: Sequence[Option], at: Box | None, title: str) -> None:
    """A card above the table, with a line and a ring to what it points at."""
    if at:
        pulse = 0 if ui.settings.reduced_motion else 2 * math.sin(ui.now * 5)
        ring = at.inset(-6 - round(pulse))
        corner = ring.w / 2 if abs(at.w - at.h) < 0.5 else theme.CORNER
        start = max(box.x + 20, min(box.right - 20, at.centerx)), max(box.y, min(box.bottom, at.centery))
        # To a side panel the line runs to its near edge, and not across the panels above it.
        end = max(ring.x + 1, min(ring.right - 1, start[0])), ring.centery
        cut = None if ring.collidepoint(ui.mouse) else ring.clipline(start, end)
        if cut and (banner := ui.named.get("Banner")) and banner.box.clipline(start, cut[0]):
            cut = None
        for colour, extra in (theme.INK, 2), (theme.CHOICE, 0):
            ui.rect(ring.inset(-extra), None, colour, corner + extra, 4 + 2 * extra)
            if cut:
                ends = [(x * ui.scale, y * ui.scale) for x, y in (start, cut[0])]
                pygame.draw.aaline(ui.surface, colour, ends[0], ends[1], round((2 + extra) * ui.scale))
        if not ui.settings.reduced_motion:
            ui.animate(0.08)
    ui.name("Prompt", box)
    ui.rect(box, theme.WELL, theme.CHOICE, theme.CORNER, 1.5)
    area = box.inset(12, 6) if ui.cramped else box.inset(16, 8)
    row, folded = area.take_top(30, 2 if ui.cramped else 4), box.h <= _FOLDED_PROMPT
    if ui.cramped:
        _fold_prompt(ui, row.take_right(58, 6), folded, text)
    for option in reversed(options):
        extra = 24 + 22 * bool(option.key) if ui.cramped else 30 + 34 * bool(option.key) + 28 * bool(option.icon)
        width = ui.width(option.label, theme.BUTTON) + extra
        if ui.button(option.label, row.take_right(width, 6), option.key, option.icon, lit=option.key == "n"):
            option.act()
    ui.text(title, row, theme.LABEL, theme.CHOICE)
    if not folded:
        with ui.scroll(f"prompt {title}", area) as rows:
            ui.paragraph(text, rows, theme.PROSE)


def _fold_prompt(ui: Ui, box: Box, folded: bool, text: Rich) -> None:
    """It stays folded only until it has something new to say."""
    words, values = "".join(span.text for span in frozen(text)), ui.memory.values
    if ui.button("Unfold" if folded else "Fold away", box, "fold_prompt", "down" if folded else "up", quiet=True):
        values["folded prompt"] = "" if folded else words
    elif folded and values["folded prompt"] != words:
        values["folded prompt"] = ""
        ui.animate()
