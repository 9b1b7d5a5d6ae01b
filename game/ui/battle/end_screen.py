"""The end of a match: who won, how it turned, and each side's best squad."""

from collections.abc import Callable, Sequence

from game.analysis.highlights import Best, Highlights
from game.art.miniatures import portrait
from game.match import Match
from game.model.sides import SIDES, BySide, Side
from game.rules import referee
from game.rules.phrases import counted
from game.rules.refusal import WHEREABOUTS
from game.ui import theme
from game.ui.battle.wording import called, verdict
from game.ui.board.chart import draw_chart, estimated_percent, turn_name
from game.ui.dialogs import Option
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.missions.ending import Epilogue
from game.ui.scene import Scene
from game.ui.worker import Job

_WIDTH, _ACROSS = 900, 4
_TITLE, _TURNING, _ARMY, _MUSTER = 46, 164, 122, 38
_LOW_TITLE, _LOW_TURNING, _LOW_ARMY = 32, 132, 112


class EndScreen(Scene):
    overlay = True

    def __init__(
        self,
        match: Match,
        names: BySide[str],
        options: Sequence[Option],
        extras: Sequence[Callable[[Ui, Box], None]],
        epilogue: Epilogue,
        job: Job[Highlights],
    ) -> None:
        self.match, self.world, self.names, self.extras, self.epilogue = match, match.world, names, extras, epilogue
        self.options = [*options, Option("See the table", key="back", icon="eye")]
        self._job = job
        self._found: Highlights | None = None

    def draw(self, ui: Ui) -> None:
        if self._found is None and self._job.done:
            self._found = self._job.result()
        across = -(-len(self.options) // -(-len(self.options) // _ACROSS))
        rows = [self.options[first : first + across] for first in range(0, len(self.options), across)]
        step, room = (38 if ui.cramped else 48), _WIDTH - 48
        told = ui.measure(verdict(self.world, self.names)[1], room, theme.PROSE)[1] + self.epilogue.height(ui, room)
        fixed = 68 + _TITLE + _TURNING + _ARMY + _MUSTER
        area = ui.dialog(_WIDTH, fixed + told + step * len(rows) + 48 * len(self.extras))
        area = area.inset(-10, -10) if ui.cramped else area
        buttons = area.take_bottom(step * len(rows) - 6, theme.GUTTER)
        extras = [area.take_bottom(40, theme.GUTTER) for _ in self.extras]
        with ui.scroll("result", area) as inside:
            self._result(ui, inside)
        for draw, box in zip(self.extras, reversed(extras), strict=True):
            draw(ui, box)
        for row in rows:
            self._buttons(ui, buttons.take_top(step - 6, 6), row)

    def _buttons(self, ui: Ui, row: Box, options: Sequence[Option]) -> None:
        widths = [ui.width(option.label, theme.BUTTON) for option in options]
        spare = (row.w - sum(widths) + 6) / len(options) - 6
        for option, width in zip(options, widths, strict=True):
            if ui.button(
                option.label, row.take_left(width + spare, 6), option.key, option.icon, option is self.options[0]
            ):
                self.app.close(self)
                option.act()

    def _result(self, ui: Ui, area: Box) -> None:
        winner, low = self.world.result.winner, ui.screen.h < 600
        (title, why), style = verdict(self.world, self.names), theme.TITLE if low else theme.HUGE
        head = area.take_top(_LOW_TITLE if low else _TITLE, 2)
        head = head.centred(min(head.w, ui.width(title, style) + head.h + 2), head.h)
        if winner in SIDES:
            ui.emblem(winner, head.take_left(head.h), style.size)
        else:
            ui.icon("flag", head.take_left(head.h), theme.MUTED, style.size)
        ui.text(title, head, style, theme.SIDE_TEXT[winner] if winner in SIDES else theme.TEXT, "right")
        ui.paragraph(why, area, theme.PROSE, align="centre", gap=10)
        self.epilogue.draw(ui, area)
        self._turning(ui, area.take_top(_LOW_TURNING if low else _TURNING, theme.GUTTER))
        for side, cell in zip(SIDES, area.take_top(_LOW_ARMY if low else _ARMY + _MUSTER).columns(2), strict=True):
            self._army(ui, cell, side)

    def _turning(self, ui: Ui, area: Box) -> None:
        if not (found := self._found):
            box = ui.panel(area).centred(300, 36)
            ui.text("Working out how the match turned…", box.take_top(20, 10), theme.BODY, theme.MUTED, "centre")
            ui.progress(box, self._job.progress)
            return
        chart, box = area.columns(2)
        deciding = found.deciding
        pins = [(deciding.until, deciding.gainer, "!")] if deciding else []
        shown = deciding.until if deciding else len(found.chances) - 1
        if (moment := draw_chart(ui, chart, found.chances, found.turns, shown, pins)) is not None:
            self.app.go.replay(self.match, moment)
        if not deciding:
            text = "No action on the table decided this match."
            ui.paragraph(text, ui.panel(box, "The deciding moment"), colour=theme.MUTED)
            return
        inside = ui.panel(box, f"The deciding moment: {turn_name(deciding.turn)}", border=theme.CHOICE)
        if ui.button("Watch", Box(box.right - 98, box.y + 5, 94, 26), "d", quiet=True):
            self.app.go.replay(self.match, deciding.moment, playing=True)
        red = (found.chances[moment] for moment in (deciding.moment, deciding.until))
        before, after = (estimated_percent(each if deciding.gainer == "red" else 1 - each) for each in red)
        swing = f"{deciding.gainer.title()}’s chances went from {before} to {after}."
        ui.text(swing, inside.take_bottom(theme.BODY.line, 2), theme.STRONG, theme.SIDE_TEXT[deciding.gainer])
        with ui.scroll("deciding", inside) as rows:
            ui.paragraph([Span(deciding.text, verbatim=True)], rows, theme.BODY if ui.cramped else theme.Style(14))

    def _army(self, ui: Ui, cell: Box, side: Side) -> None:
        world, squads = self.world, self.world.squads(side)
        ui.rect(cell, theme.WELL, theme.SIDE[side] if side == world.result.winner else theme.LINE, theme.CORNER)
        cell = cell.inset(theme.PADDING, 6)
        head = cell.take_top(28)
        head.take_right(ui.text(str(world.tally.score[side]), head, theme.TITLE, theme.SIDE_TEXT[side], "right"), 8)
        head.take_right(ui.text("Score", head, theme.LABEL, theme.MUTED, "right"), 8)
        ui.emblem(side, head.take_left(18, 8), 18)
        ui.text(called(self.names, side), head, theme.HEADING)
        fallen = sum(not each.alive for each in squads)
        losses = f"Lost {fallen} of {counted(len(squads), 'squad')}, worth {referee.points_lost(world, side)} points"
        ui.text(losses, cell.take_top(18, 2), theme.BODY, theme.MUTED)
        if cell.h > _ARMY - 40:
            self._muster(ui, cell.take_top(_MUSTER, 6), side)
        if self._found:
            self._best(ui, cell, side, self._found.best[side])

    def _muster(self, ui: Ui, row: Box, side: Side) -> None:
        squads = self.world.squads(side)
        size = min(34, row.w / max(1, len(squads)))
        for squad in squads if size >= 14 else ():
            box = row.take_left(size).centred(size, size)
            ui.image(portrait(squad.card, side, round((size - 2) * ui.scale)), box)
            ui.tooltip(box, squad.name if squad.on_table else f"{squad.name}, {WHEREABOUTS[squad.place]}")
            if squad.place == "exited":
                ui.icon("exit", Box(box.right - 14, box.bottom - 14, 14, 14), theme.ENERGY)
            elif squad.place in ("destroyed", "waiting", "reserve"):
                ui.fill(box, theme.faded(theme.WELL, 0.72))
                ui.icon("clock" if squad.alive else "skull", box, theme.MUTED, 14)

    def _best(self, ui: Ui, row: Box, side: Side, best: Best | None) -> None:
        if best is None:
            ui.text("No squad did harm or scored.", row, theme.BODY, theme.SPENT)
            return
        squad = self.world.squad(best.squad)
        ui.image(portrait(squad.card, side, round(46 * ui.scale)), row.take_left(48, 8))
        head = row.take_top(18)
        ui.icon("star", head.take_left(13, 5), theme.CHOICE)
        ui.text(f"Best squad: {squad.name}", head, theme.STRONG, theme.CHOICE)
        ui.tooltip(row, best.feats)
        ui.paragraph(best.feats, row, theme.NOTE, lines=2)
