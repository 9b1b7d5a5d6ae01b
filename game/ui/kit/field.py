"""The text field: one line with a caret, pasting and select-all."""

from dataclasses import dataclass

import pygame

from game.ui import theme
from game.ui.kit import fonts
from game.ui.kit.box import Box
from game.ui.kit.surface import EDITING_KEYS, Surface


@dataclass
class Caret:
    place: int
    all_selected: bool = False


def edit(ui: Surface, name: str, box: Box, value: str, hint: str, longest: int, focus: bool) -> str:
    memory, inside = ui.memory, box.inset(10, 0)
    if f"field {name}" not in memory.values and focus:
        memory.typing = name
    caret: Caret = memory.values.setdefault(f"field {name}", Caret(len(value), focus))
    caret.place = min(caret.place, len(value))
    ui.name(name, box)
    if ui.focused(box) and memory.typing != name:
        memory.typing, caret.place, caret.all_selected = name, len(value), True
    face = fonts.face_of(theme.PROSE, ui.scale)
    start = 0
    while (
        memory.typing == name
        and start < caret.place
        and ui.width(value[start : caret.place], theme.PROSE) > inside.w - 14
    ):
        start = max(start + 1, caret.place - 150)
    if ui.inputs.pressed and ui.hovered(box):
        memory.typing, caret.all_selected = name, False
        caret.place = fonts.fitting(value, face, round((ui.mouse[0] - inside.x + 4) * ui.scale))
    active = memory.typing == name and ui.live
    ui.rect(box, theme.WELL, theme.CHOICE if active else theme.EDGE if ui.hovered(box) else theme.LINE, theme.CORNER)
    if active and caret.all_selected and value:
        width = min(inside.w, ui.width(value[start:], theme.PROSE))
        ui.fill(Box(inside.x, inside.centery - 10, width, 20), theme.EDGE)
    ui.text(value[start:] or hint, inside, theme.PROSE, theme.TEXT if value else theme.SPENT)
    if not active:
        return value
    ui.fill(
        Box(inside.x + ui.width(value[start : caret.place], theme.PROSE) - 1, inside.centery - 9, 1.5, 18), theme.CHOICE
    )
    return _changed(value, caret, ui.focus_key(*EDITING_KEYS), ui.inputs.typed, longest)


def _changed(value: str, caret: Caret, key: str, typed: str, longest: int) -> str:
    if key == "ctrl+c":
        pygame.scrap.put_text(value)
        return value
    if key == "ctrl+v":
        typed = pygame.scrap.get_text()[:longest]
    if not key and not typed:
        return value
    if key == "ctrl+backspace" or (caret.all_selected and (typed or key in ("backspace", "delete"))):
        value, caret.place = "", 0
    caret.all_selected = key == "ctrl+a"
    before, after = value[: caret.place], value[caret.place :]
    before = before[:-1] if key == "backspace" else before + fonts.drawable(typed)[: max(0, longest - len(value))]
    value = before + (after[1:] if key == "delete" else after)
    moved = {"left": len(before) - 1, "right": len(before) + 1, "home": 0, "end": len(value)}
    caret.place = max(0, min(len(value), moved.get(key, len(before))))
    return value
