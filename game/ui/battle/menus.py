"""The pause menu and the end screen."""

from collections.abc import Callable, Sequence

from game.art.miniatures import portrait
from game.model.sides import SIDES, BySide
from game.model.world import World
from game.rules import referee
from game.rules.refusal import WHEREABOUTS, counted
from game.ui import theme
from game.ui.battle.wording import called, verdict
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.missions.ending import Epilogue
from game.ui.scene import Scene


class PauseMenu(Scene):
    overlay = True

    def __init__(self, options: Sequence[Option], rules: str) -> None:
        self.rules = rules
        self.options = [Option("Resume", key="back", icon="play"), *options]

    def draw(self, ui: Ui) -> None:
        across = 1 if 74 + 48 * len(self.options) < ui.screen.h - 16 else 2
        down = -(-len(self.options) // across)
        area = ui.dialog(48 + 312 * across, 74 + 48 * down)
        head = area.take_top(32, 10)
        ui.words("Paused", head, theme.TITLE, gap=16)
        ui.text(f"Ruleset: {self.rules}", head, theme.BODY, theme.MUTED, "right")
        boxes = [
            column.take_top(theme.BUTTON_HEIGHT, theme.GUTTER) for column in area.columns(across) for _ in range(down)
        ]
        for index, (option, box) in enumerate(zip(self.options, boxes, strict=False)):
            if ui.button(option.label, box, option.key, option.icon, not index):
                self.app.close(self)
                option.act()


class EndScreen(Scene):
    overlay = True

    def __init__(
        self,
        world: World,
        names: BySide[str],
        options: Sequence[Option],
        extras: Sequence[Callable[[Ui, Box], None]],
        epilogue: Epilogue,
    ) -> None:
        self.world, self.names, self.extras, self.epilogue = world, names, extras, epilogue
        self.options = [*options, Option("See the table", key="back", icon="eye")]

    def draw(self, ui: Ui) -> None:
        rows = [self.options[first : first + 3] for first in range(0, len(self.options), 3)]
        told = ui.measure(verdict(self.world, self.names)[1], 712, theme.PROSE)[1] + self.epilogue.height(ui, 712)
        area = ui.dialog(760, 366 + told + 48 * len(rows) + 56 * len(self.extras))
        buttons = area.take_bottom(48 * len(rows) - theme.GUTTER, theme.GUTTER)
        for draw in reversed(self.extras):
            draw(ui, area.take_bottom(48, theme.GUTTER).take_top(40))
        with ui.scroll("result", area) as inside:
            self._result(ui, inside)
        for row in rows:
            boxes = buttons.take_top(theme.BUTTON_HEIGHT, theme.GUTTER).columns(len(row))
            for option, box in zip(row, boxes, strict=True):
                if ui.button(option.label, box, option.key, option.icon, option is self.options[0]):
                    self.app.close(self)
                    option.act()

    def _result(self, ui: Ui, area: Box) -> None:
        world, winner, low = self.world, self.world.result.winner, ui.screen.h < 600
        title, why = verdict(world, self.names)
        if winner in SIDES and not low:
            ui.emblem(winner, area.take_top(56))
        elif not low:
            ui.icon("flag", area.take_top(56), theme.MUTED, 44)
        ui.text(
            title, area.take_top(52), theme.HUGE, theme.SIDE_TEXT[winner] if winner in SIDES else theme.TEXT, "centre"
        )
        ui.paragraph(why, area, theme.PROSE, align="centre", gap=10)
        self.epilogue.draw(ui, area)
        area.take_top(0 if low else 8)
        for side, cell in zip(SIDES, area.take_top(176 if low else 192).columns(2, 12), strict=True):
            ui.rect(cell, theme.WELL, theme.SIDE[side] if side == winner else theme.LINE, theme.CORNER)
            cell = cell.inset(16, 12)
            head, squads = cell.take_top(40, 4), world.squads(side)
            head.take_right(ui.text(str(world.tally.score[side]), head, theme.HUGE, theme.SIDE_TEXT[side], "right"), 8)
            head.take_right(ui.text("Score", head, theme.LABEL, theme.MUTED, "right"), 8)
            ui.emblem(side, head.take_left(20, 8), 20)
            ui.text(called(self.names, side), head, theme.HEADING)
            fallen = sum(not each.alive for each in squads)
            losses = (
                f"Lost {fallen} of {counted(len(squads), 'squad')}, worth {referee.points_lost(world, side)} points"
            )
            ui.text(losses, cell.take_top(20, 10), theme.BODY, theme.MUTED)
            for index, squad in enumerate(squads[:16]):
                box = Box(cell.x + index % 8 * 40, cell.y + index // 8 * 44, 38, 38)
                ui.image(portrait(squad.card, side, round(36 * ui.scale)), box)
                ui.tooltip(box, f"{squad.name}, {WHEREABOUTS[squad.place]}" if squad.gone else squad.name)
                if squad.place == "exited":
                    ui.icon("exit", Box(box.right - 14, box.bottom - 14, 14, 14), theme.ENERGY)
                if not squad.alive:
                    ui.fill(box, theme.faded(theme.WELL, 0.72))
                    ui.icon("skull", box, theme.MUTED, 16)
