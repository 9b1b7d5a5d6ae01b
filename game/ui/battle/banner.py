"""What is announced over the table: a new turn, a person's go, or a replay."""

import math
from collections.abc import Collection, Sequence

from game.model.sides import BySide, Side
from game.model.world import World
from game.rules.words.recap import News
from game.ui import theme
from game.ui.battle import recap
from game.ui.battle.wording import called, doing, to_act
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_BANNER_LASTS, _HAND_OVER_LASTS, _BANNER_SLIDES = 1.5, 6, 0.18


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
                self._words = "Deployment", f"{called(names, side)} deploys first", None
            elif side not in self._people:
                # The computer acts at once, and a banner would hide what it does.
                self._began = -math.inf
            else:
                note = f"{side.title()}, turn {clock.turn}" if names[side] else f"Turn {clock.turn} of {clock.turns}"
                self._words = f"{(names[side] or side.title())[:24]}{doing(world)}", note, side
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
