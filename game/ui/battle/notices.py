"""What is written over the table: the banner at a hand-over, the terrain's caption and a guide's prompt."""

import math
from collections.abc import Collection, Sequence

import pygame

from game.model.sides import BySide, Side
from game.model.world import World
from game.rules.words.recap import News
from game.ui import theme
from game.ui.battle import recap
from game.ui.battle.wording import called, to_act
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.rich import Rich, frozen
from game.ui.kit.widgets import Ui

_BANNER_LASTS, _HAND_OVER_LASTS, _BANNER_SLIDES = 1.5, 6, 0.18
_PROMPT_HEIGHT, _TALL_PROMPT, _FOLDED_PROMPT = 110, 104, 42
_DOING = {"initiative": " won the roll", "drop": " drops in", "react": " is charged", "follow": " may move"}


class Banner:
    """Announces each new turn and each person's go. It needs no click, and takes none.

    In hot-seat it carries the recap too, and stays until that can have been read, or the player begins.
    """

    def __init__(self, people: Collection[Side]) -> None:
        self._people = people
        self._seen: tuple[int, Side | None] | None = None
        self._words: tuple[str, str, Side | None] = "", "", None
        self._began = -math.inf

    def draw(
        self,
        ui: Ui,
        table: Box,
        world: World,
        names: BySide[str],
        announces_turn: bool,
        settled: bool,
        told: recap.Recapper,
    ) -> None:
        """`settled` is whether the shown world is at a decision, so that its side is the one to act."""
        clock, side = world.clock, to_act(world)
        deploying = world.decision.waiting_for == "deploy" and not announces_turn
        now = clock.turn, None if announces_turn else side
        if now != self._seen and (announces_turn or (settled and side)) and not (deploying and self._seen):
            self._seen, self._began = now, ui.now
            if announces_turn or side is None:
                self._words = (
                    f"Turn {clock.turn}",
                    "the last turn" if clock.turn == clock.turns else f"of {clock.turns}",
                    None,
                )
            elif deploying:
                self._words = "Set-up", f"{called(names, side)} deploys first", None
            elif side not in self._people:
                # The computer acts at once, and a banner would hide what it does.
                self._began = -math.inf
            else:
                note = f"{side.title()}, turn {clock.turn}" if names[side] else f"Turn {clock.turn} of {clock.turns}"
                doing = _DOING.get(world.decision.waiting_for, "’s go")
                self._words = f"{(names[side] or side.title())[:24]}{doing}", note, side
        news = told.news if len(self._people) > 1 and self._words[2] else ()
        if news and ui.live and ui.now > self._began and (ui.inputs.pressed or ui.inputs.key):
            self._began = -math.inf
        age, lasts = ui.now - self._began, _HAND_OVER_LASTS if news else _BANNER_LASTS
        if age <= lasts:
            shown = 1 if ui.settings.reduced_motion else min(1, age / _BANNER_SLIDES, (lasts - age) / _BANNER_SLIDES)
            ui.animate(max(0, lasts - age - _BANNER_SLIDES) if shown == 1 else 0)
            self._paint(ui, table, shown, news, told.places if news else ())

    def _paint(self, ui: Ui, table: Box, shown: float, news: Sequence[News], avoided: Sequence[Box]) -> None:
        title, note, side = self._words
        style = theme.FIGURE if news else theme.Style(30, "ExtraBold")
        width = min(table.w - 40, max(270 if news else 300, ui.width(title, style) + (165 if news else 140)))
        height = 50 + recap.height_of(ui, news, width - 36) if news else 76
        box = Box(table.centerx - width / 2, table.y + 30, width, height)
        corners = [
            Box(x, y, width, height)
            for y in (box.y, table.bottom - height - 14)
            for x in (table.x + 14, table.right - width - 14)
        ]
        box = min([box, *corners], key=lambda each: len(each.inflate(20, 20).collidelistall(avoided)))
        box.y += (height + 34) * (1 - shown) ** 2 * (1 if box.y > table.y + 30.5 else -1)
        with ui.clipped(table):
            colour = theme.SIDE[side] if side else theme.CHOICE
            ui.name("Banner", box)
            ui.rect(box, theme.mix(theme.BACKDROP, colour, 0.16), colour, 14, 2)
            box = box.inset(18, 8)
            if side and news:
                head = box.take_top(28, 4)
                ui.emblem(side, head.take_left(22, 8), 22)
                ui.words(title, head, style, gap=10)
                ui.text(note, head, theme.BODY, theme.MUTED, "right")
                recap.draw_news(ui, box, news)
                return
            if side:
                ui.emblem(side, box.take_left(40), 40)
                ui.emblem(side, box.take_right(40), 40)
            ui.text(title, box.take_top(40), style, align="centre")
            ui.text(note, box, theme.BODY, theme.MUTED, "centre")


def draw_replaying(ui: Ui, table: Box) -> None:
    pill = Box(table.centerx - 52, table.y + 14, 104, 28)
    ui.rect(pill, theme.INK, theme.CHOICE, 14)
    row = pill.inset(14, 0)
    ui.icon("again", row.take_left(16, 8), theme.CHOICE)
    ui.text("Replay", row, theme.BUTTON, theme.CHOICE)


def place_caption(ui: Ui, table: Box, text: Rich, bases: Sequence[Box]) -> Box:
    """In a corner of the table, away from the pointer and any message, and over as few `bases` as it can."""
    width, height = ui.measure(text, table.w - 60, theme.NOTE, 5)
    corners = [
        Box(x, y, width + 20, height + 10)
        for y in (table.bottom - height - 24, table.y + 14)
        for x in (table.x + 14, table.right - width - 34)
    ]
    free = [box for box in corners if not (box.inflate(80, 120).collidepoint(ui.mouse) or box.colliderect(ui.toast))]
    return min(free or corners, key=lambda box: len(box.collidelistall(bases)))


def draw_caption(ui: Ui, box: Box, text: Rich) -> None:
    ui.name("Caption", box)
    ui.rect(box, theme.INK, theme.EDGE, 12)
    ui.paragraph(text, box.inset(10, 5), theme.NOTE, lines=5)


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
