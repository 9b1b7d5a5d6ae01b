"""A mission's briefing: the table as it stands, what each side is told, and each side's goals."""

from collections.abc import Sequence

from game.model.sides import SIDES, Side
from game.model.world import World
from game.rules.phrases import counted
from game.rules.words.goals import without_a_goal
from game.rules.words.names import mission_title
from game.ui import theme
from game.ui.board.view import BoardView
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.missions.goal_list import GoalList
from game.ui.scene import Scene


class Briefing(Scene):
    def __init__(self, world: World, readers: Sequence[Side], way_on: str, preface: str = "") -> None:
        """`readers` are the sides whose briefings are shown, and `way_on` is the label of the button that closes it."""
        self._world, self._readers, self._way_on = world, readers or SIDES, way_on
        self._preface = preface
        self.board = BoardView(world)
        self.board.follows = False
        self._goals = GoalList(self.board)

    def draw(self, ui: Ui) -> None:
        world, title = self.board.world, mission_title(self._world)
        place = [world.battlefield.title] * (world.battlefield.title not in ("", title))
        area, back = ui.page(title, ", ".join([*place, counted(world.clock.turns, "turn")]))
        column = area.take_right(round(max(370, min(460, area.w * 0.32))), theme.GUTTER)
        self.board.draw(ui, area)
        go_on = column.take_bottom(theme.BUTTON_HEIGHT, theme.GUTTER)
        with ui.scroll("briefing", ui.panel(column, name="Briefing")) as rows:
            self._draw_words(ui, rows)
        self._goals.light(ui)
        if ui.button(self._way_on, go_on, "confirm", "play", lit=True) or back or ui.pressed("briefing"):
            self.app.close(self)

    def _draw_words(self, ui: Ui, rows: Box) -> None:
        world, style = self._world, theme.BODY if ui.cramped else theme.PROSE
        if self._preface:
            ui.paragraph(self._preface, rows, style, theme.CHOICE, gap=10)
        told = {side: text for side in self._readers if (text := world.plot.mission.briefings[side].strip())}
        for side, text in told.items():
            ui.text(f"Orders for {side}", rows.take_top(18, 2), theme.LABEL, theme.SIDE_TEXT[side])
            ui.paragraph([Span(text, verbatim=True)], rows, style, gap=10)
        if not told and world.battlefield.briefing:
            ui.paragraph([Span(world.battlefield.briefing, verbatim=True)], rows, style, gap=10)
        ui.text("Goals", head := rows.take_top(20), theme.LABEL, theme.MUTED)
        ui.text("Point at one, or Tab to it, to see where", head, theme.NOTE, theme.SPENT, "right")
        self._goals.draw(ui, rows, self._readers[0], theme.BODY if ui.cramped else theme.Style(14))
        ui.divider(rows)
        ui.paragraph(without_a_goal(world), rows, theme.NOTE, theme.MUTED)
