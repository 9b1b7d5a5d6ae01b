"""What a mission adds to the end screen: its last words, and the stars."""

from collections.abc import Collection

from game.model.events import TriggerFired
from game.model.sides import SIDES, Side
from game.model.world import World
from game.rules.words.goals import goals
from game.rules.words.story import StoryLine, line_of
from game.ui import theme
from game.ui.board.journal import spans_of
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui

_ROW = 22


class Epilogue:
    def __init__(self, world: World, people: Collection[Side]) -> None:
        """Only the stars of the sides that `people` played are shown, unless there were none."""
        result = world.result
        said = None if result.goal is None else line_of(world, TriggerFired(result.goal))
        self._lines = [spans_of(said)] if said else []
        if (winner := result.winner) in SIDES and (ending := world.plot.mission.endings[winner].strip()):
            # A mission for one player tells them both its endings. In any other, the winner speaks.
            speaker = "" if world.plot.mission.player else winner.title()
            self._lines.append(spans_of(StoryLine(speaker, ending, winner, None)))
        self._unearned = "Not earned before the concession: " if result.ending == "conceded" else "Missed: "
        self._stars = [
            (goal, goal.trigger is not None and world.fired(goal.trigger) is not None)
            for side in people or SIDES
            for goal in goals(world, side)
            if goal.kind == "star"
        ]

    def height(self, ui: Ui, width: float) -> float:
        return sum(ui.measure(line, width, theme.PROSE)[1] + 10 for line in self._lines) + sum(
            ui.measure(goal.text, width - 2 * _ROW)[1] + 6 for goal, _ in self._stars
        )

    def draw(self, ui: Ui, area: Box) -> None:
        for line in self._lines:
            ui.paragraph(line, area, theme.PROSE, align="centre", gap=10)
        texts = [
            [Span("Earned: " if earned else self._unearned, None, "SemiBold"), Span(goal.text, verbatim=True)]
            for goal, earned in self._stars
        ]
        width = max((ui.measure(text, area.w - 2 * _ROW)[0] for text in texts), default=0)
        for text, (goal, earned) in zip(texts, self._stars, strict=True):
            height = ui.measure(text, width)[1]
            row = area.take_top(height, 6).centred(width + 2 * _ROW, height)
            ui.emblem(goal.side, row.take_left(_ROW).take_top(theme.BODY.line), 13)
            star = row.take_left(_ROW - 4, 4).take_top(theme.BODY.line)
            ui.icon("star", star, theme.MARKER if earned else theme.LINE, 17)
            ui.paragraph(text, row, colour=theme.TEXT if earned else theme.SPENT)
