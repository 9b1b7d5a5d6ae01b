"""The text field: one line with a caret, pasting, select-all, and what an input method is composing."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui import theme
from game.ui.kit import direction, fonts
from game.ui.kit.box import Box
from game.ui.kit.interaction import EDITING_KEYS, Interactive


@dataclass
class Caret:
    place: int
    all_selected: bool = False


class _Line(NamedTuple):
    """The part of a field's text that is in view, from the letter at `start`. Places are measured from its left."""

    text: str
    start: int
    carets: list[float]
    caret: float
    composed: list[float]


def edit(ui: Interactive, name: str, box: Box, value: str, hint: str, longest: int, focus: bool) -> str:
    memory, inside = ui.memory, box.inset(10, 0)
    if f"field {name}" not in memory.values and focus:
        memory.typing = name
    caret: Caret = memory.values.setdefault(f"field {name}", Caret(len(value), focus))
    caret.place = min(caret.place, len(value))
    ui.name(name, box)
    if ui.focused(box) and memory.typing != name:
        memory.typing, caret.place, caret.all_selected = name, len(value), True
    line = _line(ui, value, caret, inside.w, memory.typing == name and ui.live)
    if ui.inputs.pressed and ui.hovered(box) and not line.composed:
        memory.typing, caret.all_selected = name, False
        nearest = min(line.carets, key=lambda x: abs(inside.x + x - ui.mouse[0]))
        caret.place = line.start + line.carets.index(nearest)
    active = memory.typing == name and ui.live
    ui.rect(box, theme.WELL, theme.CHOICE if active else theme.EDGE if ui.hovered(box) else theme.LINE, theme.CORNER)
    if active and caret.all_selected and value and not line.composed:
        ui.fill(Box(inside.x, inside.centery - 10, min(inside.w, max(line.carets)), 20), theme.EDGE)
    ui.text(line.text or hint, inside, theme.PROSE, theme.TEXT if line.text else theme.SPENT)
    if not active:
        return value
    _mark_typing(ui, line, inside)
    return _changed(value, caret, ui.focus_key(*EDITING_KEYS), ui.inputs.typed, longest)


def _line(ui: Interactive, value: str, caret: Caret, room: float, active: bool) -> _Line:
    composing = fonts.drawable(ui.inputs.composing) if active else ""
    before, after = ("", "") if composing and caret.all_selected else (value[: caret.place], value[caret.place :])
    text, start = before + composing + after, 0
    place = len(before) + max(0, min(len(composing), ui.inputs.composing_caret))
    while active and start < place and ui.width(text[start:place], theme.PROSE) > room - 14:
        start = max(start + 1, place - 150)
    face = fonts.face_of(theme.PROSE, ui.scale)
    shown = fonts.shortened(text[start:], face, round(room * ui.scale))
    carets = [x / ui.scale for x in fonts.carets(shown, face)[: len(text) - start + 1]]
    first = len(before) - start
    composed = carets[max(0, first) : first + len(composing) + 1] if composing else []
    return _Line(shown, start, carets, carets[min(place - start, len(carets) - 1)], composed)


def _mark_typing(ui: Interactive, line: _Line, inside: Box) -> None:
    """The caret, and a line under what is being composed."""
    span = line.composed or [line.caret]
    place = ui.inputs.typing_at = Box(inside.x + min(span), inside.y, max(1, max(span) - min(span)), inside.h)
    if line.composed:
        ui.fill(Box(place.x, inside.centery + 10, place.w, 1.5), theme.CHOICE)
    ui.fill(Box(inside.x + line.caret, inside.centery - 9, 1.5, 18), theme.CHOICE)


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
    step = -1 if direction.right_to_left(value) else 1
    moved = {"left": len(before) - step, "right": len(before) + step, "home": 0, "end": len(value)}
    caret.place = max(0, min(len(value), moved.get(key, len(before))))
    return value
