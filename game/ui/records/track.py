"""The replay's timeline: a stretch for each turn, coloured by whose go it was, with a mark for each squad lost."""

from itertools import groupby

from game.model.events import Destroyed
from game.rules.questions.timeline import Timeline
from game.ui import theme
from game.ui.board.chart import draw_turns, pointed_at
from game.ui.kit.box import Box, around
from game.ui.kit.widgets import Ui

HEIGHT = 66


class Track:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.starts = timeline, timeline.turn_starts()
        runs = groupby(enumerate(timeline.moments[:-1]), lambda each: each[1].side)
        self._goes = [(side, (span := list(run))[0][0], span[-1][0] + 1) for side, run in runs if side]
        world = timeline.world_at(0)
        self._losses = [
            (number, world.squad(event.squad))
            for number, step in enumerate(timeline.steps)
            for event in step.events
            if isinstance(event, Destroyed)
        ]

    def draw(self, ui: Ui, box: Box, moment: int) -> int | None:
        """Returns the moment that the player asks for, if any."""
        inside, last = ui.panel(box).inset(6, -5), self.timeline.last
        marks, band = inside.take_top(18), inside.take_top(20)
        bar = band.centred(band.w, 10)

        def x(number: int) -> float:
            return bar.x + bar.w * number / max(1, last)

        ui.fill(bar, theme.LINE)
        for side, first, end in self._goes:
            ui.fill(Box(x(first), bar.y, x(end) - x(first), bar.h), theme.SIDE[side])
        ui.fill(Box(x(moment), bar.y, bar.right - x(moment), bar.h), theme.faded(theme.PANEL, 0.6))
        for first in list(self.starts.values())[1:]:
            ui.fill(Box(x(first) - 2, bar.y, 4, bar.h), theme.PANEL)
            ui.fill(Box(x(first) - 0.5, band.y, 1, band.h + 14), theme.EDGE)
        wanted = draw_turns(ui, inside, self.starts, last, self.timeline.moments[moment].turn)
        for number, squad in self._losses:
            ui.icon("skull", mark := around((x(number), marks.centery), 14), theme.SIDE_TEXT[squad.side], 13)
            ui.tooltip(mark, f"{squad.side.title()} lost {squad.name}", at_once=True)
            ui.pointing |= ui.hovered(mark)
            if ui.clicked(mark):
                wanted = max(0, number - 1)
        ui.icon("dot", around((x(moment), bar.centery), 20), theme.INK)
        ui.icon("dot", around((x(moment), bar.centery), 16), theme.TEXT)
        ui.name("Timeline", band)
        ui.pointing |= ui.hovered(grip := band.inset(-10, 0))
        return pointed_at(ui, bar, last) if ui.dragging(grip) or ui.clicked(grip) else wanted
