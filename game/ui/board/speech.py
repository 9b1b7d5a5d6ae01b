"""Lines of story, one after another, beside whoever says them. They take no click and hold nothing up."""

from collections import deque

import pygame

from game.model.events import Event
from game.model.world import World
from game.rules.words.story import StoryLine, line_of
from game.ui import theme
from game.ui.board.pen import Pen
from game.ui.kit.box import Box
from game.ui.kit.rich import Span

_WIDTH, _MOST_LINES, _TAIL = 270, 7, 9
_MOST_WAITING = 6
"""The log has any others."""


def _seconds(line: StoryLine) -> float:
    return min(12, 3 + len(line.text) / 16)


class Speech:
    def __init__(self) -> None:
        self.lines: deque[StoryLine] = deque(maxlen=_MOST_WAITING)
        self._ends: float | None = None

    def hear(self, world: World, event: Event) -> None:
        if line := line_of(world, event):
            self.lines.append(line)

    def hush(self) -> None:
        self.lines.clear()
        self._ends = None

    def draw(self, pen: Pen, world: World, table: Box) -> None:
        ui = pen.ui
        if not ui.live:
            self._ends = None  # A line that a menu hid is said again.
            return
        if self._ends is not None and ui.now >= self._ends:
            self.lines.popleft()
            self._ends = None
        if self.lines:
            self._ends = self._ends or ui.now + _seconds(self.lines[0])
            ui.animate(self._ends - ui.now)
            _draw_line(pen, world, self.lines[0], table.inset(14))


def _draw_line(pen: Pen, world: World, line: StoryLine, room: Box) -> None:
    ui, text = pen.ui, [Span(line.text, verbatim=True)]
    width, height = ui.measure(text, _WIDTH, theme.Style(14), _MOST_LINES)
    width = max(width, min(_WIDTH, ui.width(line.speaker, theme.TAG)))
    box = Box(0, 0, width + 24, height + 16 + 17 * bool(line.speaker))
    colour, speaker = theme.SIDE[line.side] if line.side else theme.RULE, _speaker_on_screen(pen, world, line)
    if speaker and room.colliderect(speaker):
        places = [
            box.move_to(midbottom=(speaker.centerx, speaker.y - _TAIL)),
            box.move_to(midtop=(speaker.centerx, speaker.bottom + _TAIL)),
        ]
    else:
        speaker, places = None, [box.move_to(midbottom=room.midbottom), box.move_to(midtop=room.midtop)]
    box = min(
        (Box(each.clamp(room)) for each in places),
        key=lambda each: (
            bool(speaker and each.colliderect(speaker)),
            each.colliderect(ui.toast),
            each.inflate(30, 30).collidepoint(ui.mouse),
            len(each.collidelistall(pen.bases)),
        ),
    )
    ui.name("Story", box)
    ui.rect(box, theme.INK, colour, 10, 1.5)
    if speaker:
        x, up = max(box.x + 18, min(box.right - 18, speaker.centerx)), box.centery > speaker.centery
        edge = box.y if up else box.bottom - 1
        tail = [(x - 7, edge), (x + 7, edge), (x, edge + (-_TAIL if up else _TAIL))]
        pygame.draw.polygon(ui.surface, colour, [(x * ui.scale, y * ui.scale) for x, y in tail])
    inside = box.inset(11, 8)
    if line.speaker:
        ui.text(line.speaker, inside.take_top(17), theme.TAG, theme.SIDE_TEXT[line.side] if line.side else theme.CHOICE)
    ui.paragraph(text, inside, theme.Style(14), lines=_MOST_LINES)


def _speaker_on_screen(pen: Pen, world: World, line: StoryLine) -> Box | None:
    if not line.squad or not (at := world.standing(squad := world.squad(line.squad))):
        return None
    width = pen.camera.length(2 * world.squad(squad.inside or squad.id).radius)
    return Box(0, 0, width, width).move_to(center=pen.camera.place(at))
