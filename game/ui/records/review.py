"""The review screen: was it me or the dice?"""

from typing import Literal

from game.analysis.review.judging import Mistake
from game.analysis.review.luck import KINDS
from game.analysis.review.report import Review, review
from game.analysis.review.wording import describe
from game.art.frame import FRAME
from game.formats.records import stage_of
from game.match import Match
from game.model.commands import Command, parse
from game.model.ruleset import Ruleset
from game.model.sides import SIDES, Side
from game.model.world import World
from game.rules.questions.timeline import Timeline
from game.table.measure import Point
from game.ui import theme
from game.ui.battle.seats import HUMAN
from game.ui.battle.wording import called
from game.ui.board.chart import draw_chart, turn_name
from game.ui.board.pen import Pen
from game.ui.board.view import BoardView
from game.ui.kit.box import Box
from game.ui.kit.rich import Span
from game.ui.kit.widgets import Ui
from game.ui.records import findings
from game.ui.records.findings import Finding
from game.ui.records.resuming import PLAYING_ON, fork
from game.ui.scene import Scene

Tab = Literal["decisions", "luck", "moments", "faces"]
_TABS: dict[Tab, str] = {"decisions": "Decisions", "luck": "Luck", "moments": "Moments", "faces": "Faces"}
_CAPTION = 176
_STACKED = 330
"""The height of one side's findings, when there is no room for the two side by side."""
_MARGIN = 8
"""Inches of table that are shown round a decision."""


class ReviewScene(Scene):
    def __init__(self, match: Match) -> None:
        self.match, self.timeline = match, Timeline(match.battle)
        self.board = BoardView(match.world)
        self.board.arrow_keys = False
        self.review: Review | None = None
        self.tab: Tab = "decisions"
        self.moment = self.timeline.last
        self.selected: Finding | None = None
        self._side: Side = "red"

    @property
    def ruleset(self) -> Ruleset:
        return self.match.world.ruleset

    def opened(self) -> None:
        self._job = self.app.background(review, self.match)

    def closed(self) -> None:
        self._job.cancel()

    def show(self, moment: int) -> None:
        self.moment, self.selected = max(0, min(self.timeline.last, moment)), None
        self.board.show(self.timeline.world_at(self.moment))
        self.board.camera.show_all()
        self.app.ui.animate()

    def select(self, side: Side, finding: Finding) -> None:
        self.show(finding.moment)
        self.selected, self._side = finding, side
        if isinstance(finding, Mistake):
            self._frame(list(map(parse, (*finding.played, *finding.better))))
        else:
            steps = self.timeline.steps[finding.moment + 1 : finding.until + 1]
            self._frame([step.command for step in steps if step.command])
            self.board.play(event for step in steps for event in step.events)

    def _frame(self, commands: list[Command]) -> None:
        """Close in on all that the commands touch."""
        points, view = _points_touched(self.board.world, commands), self.board.camera
        if points and view.view:
            (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
            scale = min(view.view.w / (right - left + 2 * _MARGIN), view.view.h / (bottom - top + 2 * _MARGIN))
            view.look_at(((left + right) / 2, (top + bottom) / 2), scale)

    def _take(self, found: Review) -> None:
        """Opens on the costliest decision, and on a person's before a computer's."""
        self.review = found
        firsts = [(side, found.judgement[side].costliest[0]) for side in SIDES if found.judgement[side].costliest]
        if firsts:
            self.select(*max(firsts, key=lambda each: (self.match.players[each[0]] == HUMAN, each[1].cost)))

    def draw(self, ui: Ui) -> None:
        world = self.match.world
        area, back = ui.page("Review", f"{world.battlefield.title}, {stage_of(world)}")
        area = area if ui.cramped else area.inset(-8)
        width, height = (side + 2 * FRAME for side in world.battlefield.size)
        wanted = (area.h - _CAPTION - theme.GUTTER) * width / height
        share = area.w * 0.5 if ui.cramped else max(area.w * 0.4, min(area.w - 660, wanted))
        right = area.take_right(share, theme.GUTTER)
        caption = right.take_bottom(_CAPTION, theme.GUTTER)
        self._draw_table(ui, right)
        if self.review is None and self._job.done:
            self._take(self._job.result())
        if not (found := self.review):
            self._draw_progress(ui, ui.panel(area))
        elif not ui.cramped:
            self._draw_verdict(ui, area, found)
            self._draw_chart(ui, area.take_top(max(150, area.h * 0.3), theme.GUTTER), found)
            self._draw_findings(ui, ui.panel(area), found)
        elif ui.fold("review", area, ("Verdict", "Findings")) == "Verdict":
            self._draw_verdict(ui, area, found)
            self._draw_chart(ui, area, found)
        else:
            self._draw_findings(ui, ui.panel(area), found)
        self._draw_caption(ui, caption)
        if step := ui.pressed("right", repeats=True) - ui.pressed("left", repeats=True):
            self.show(self.moment + step)
        if back:
            self.app.close(self)

    def _draw_progress(self, ui: Ui, box: Box) -> None:
        box = box.centred(min(420, box.w), 150)
        ui.icon("dice", box.take_top(44, 12), theme.CHOICE)
        ui.text("Was it you or the dice?", box.take_top(34, 14), theme.TITLE, align="centre")
        ui.progress(box.take_top(8, 10), self._job.progress)
        ui.text(f"Going over every roll and decision… {self._job.progress:.0%}", box, theme.BODY, theme.MUTED, "centre")

    def _draw_verdict(self, ui: Ui, area: Box, found: Review) -> None:
        height = ui.measure(found.summary, area.w - 2 * theme.PADDING)[1]
        headline = ui.measure(found.headline, area.w - 2 * theme.PADDING - 33 * (found.winner in SIDES), theme.FIGURE)[
            1
        ]
        inside = ui.panel(area.take_top(height + headline + 28, theme.GUTTER), border=theme.CHOICE)
        row = inside.take_top(headline + 2, 4).inset(0, 1)
        if found.winner in SIDES:
            ui.emblem(found.winner, row.take_left(24, 9), 24)
        ui.paragraph(found.headline, row, theme.FIGURE)
        ui.paragraph(found.summary, inside, colour=theme.MUTED)

    def _draw_chart(self, ui: Ui, box: Box, found: Review) -> None:
        pins = []
        for side in SIDES:
            if self.tab == "decisions":
                pins += [(each.moment, side, str(n)) for n, each in enumerate(found.judgement[side].costliest, 1)]
            elif self.tab == "moments":
                strokes = (*found.luck[side].luckiest[:2], *found.luck[side].unluckiest[:2])
                pins += [(each.moment, side, "+" if each.points > 0 else "−") for each in strokes]
        if (
            moment := draw_chart(ui, box, found.chances, found.turns, self.moment, pins)
        ) is not None and moment != self.moment:
            self.show(moment)

    def _draw_findings(self, ui: Ui, box: Box, found: Review) -> None:
        self.tab = ui.choice(box.take_top(34, 4), _TABS, self.tab)
        if step := ui.pressed("down") - ui.pressed("up"):
            order = list(_TABS)
            self.tab = order[(order.index(self.tab) + step) % len(order)]
        if not ui.cramped:
            for side, column in zip(SIDES, box.columns(2, 16), strict=True):
                self._draw_side(ui, column, side, found)
            return
        with ui.scroll(self.tab, box) as rows:
            for side in SIDES:
                self._draw_side(ui, column := Box(rows.x, rows.y, rows.w, _STACKED), side, found)
                used = column.y - rows.y  # Lists take rows from the top. A chart or a note fills the box instead.
                rows.take_top(used if used > 80 else _STACKED, theme.GUTTER)

    def _draw_side(self, ui: Ui, column: Box, side: Side, found: Review) -> None:
        luck, judged, chosen = found.luck[side], found.judgement[side], None
        note = findings.decisions_note(judged) if self.tab == "decisions" else findings.luck_note(luck)
        findings.draw_heading(ui, column.take_top(30, 2), side, called(self.match.names, side), note)
        if self.tab == "decisions":
            chosen = findings.draw_decisions(ui, column, side, judged, self.selected)
        elif self.tab == "moments":
            chosen = findings.draw_moments(ui, column, side, luck, self.selected)
        elif self.tab == "luck":
            kinds = [kind for kind in KINDS if kind in found.luck.red.rolls | found.luck.blue.rolls]
            findings.draw_luck(ui, column, luck, kinds)
        else:
            findings.draw_faces(ui, column, side, luck)
        if chosen:
            self.select(side, chosen)

    def _draw_table(self, ui: Ui, box: Box) -> None:
        board, mistake = self.board, self.selected
        hovered = board.squad_at(board.camera.point(ui.mouse)) if ui.hovered(box) else None

        def over(pen: Pen) -> None:
            if isinstance(mistake, Mistake):
                board.draw_commands(pen, map(parse, mistake.played), theme.PENALTY)
                board.draw_commands(pen, map(parse, mistake.better), theme.CHOICE)
            if hovered:
                pen.label(hovered.name, hovered.at, above=hovered.radius)

        if not ui.live:
            board.hold_still(ui, box)
        board.draw(ui, box, over=over)

    def _draw_caption(self, ui: Ui, box: Box) -> None:
        finding, at, score = self.selected, self.timeline.moments[self.moment], self.board.world.tally.score
        what = "" if finding is None else "decision" if isinstance(finding, Mistake) else "dice"
        title = f"{turn_name(at.turn)}: {self._side}’s {what}" if what else turn_name(at.turn)
        cost = f"It cost about {finding.cost:.0%} in winning chances. " if isinstance(finding, Mistake) else ""
        if isinstance(finding, Mistake) and ui.cramped:
            cost = f"Cost {finding.cost:.0%}. "
        inside = ui.panel(box, title, f"{cost}Red had {score.red}, Blue {score.blue}")
        first, second = inside.take_bottom(theme.BUTTON_HEIGHT, 6).columns(2)
        with ui.scroll(f"caption {self.moment}", inside) as rows:
            self._describe(ui, rows)
        tried = tuple(map(parse, finding.better)) if isinstance(finding, Mistake) else ()
        over = None if at.side else "The match is over here: choose an earlier moment"
        label = "Try the better move" if tried else "Play on from here"
        if ui.button(label, first, "t", "play", lit=bool(tried), unavailable=over, tip=PLAYING_ON):
            self.app.go.play_on(fork(self.match, self.timeline, self.moment), tried)
        if ui.button("See it in the replay", second, "p", "again"):
            self.app.go.replay(self.match, self.moment)

    def _describe(self, ui: Ui, inside: Box) -> None:
        finding = self.selected
        if isinstance(finding, Mistake):
            rows = ("Played", theme.PENALTY, finding.played_text), ("Better", theme.CHOICE, finding.better_text)
            for label, colour, text in rows:
                row = inside.take_top(ui.measure(f"{text}.", inside.w - 80, theme.PROSE)[1], 4)
                key = row.take_left(80).take_top(theme.PROSE.line)
                ui.rect(key.take_left(16, 6).centred(16, 3), colour, radius=1.5)
                ui.text(label, key, theme.STRONG, colour)
                ui.paragraph(f"{text}.", row, theme.PROSE)
        elif finding:
            worth = Span(f"{findings.plus_minus(finding.points)} points. ", findings.tone(finding.points), "SemiBold")
            ui.paragraph((worth, Span(f"{finding.text}.")), inside, theme.PROSE)
        else:
            ui.paragraph(self._next_command(), inside, theme.PROSE, gap=4)
            if self.review:
                ui.paragraph("Click anywhere on the chart to see the table then.", inside, colour=theme.MUTED)

    def _next_command(self) -> str:
        if self.moment == self.timeline.last:
            return "The match ended here." if self.match.world.result.winner else "The match stands here."
        command = self.timeline.steps[self.moment + 1].command
        return f"Next: {describe(self.board.world, [command] if command else [])}."


def _points_touched(world: World, commands: list[Command]) -> list[Point]:
    """The commands' routes, and where the acting unit and every squad that they name stand."""
    units = [world.activation.unit, *(getattr(command, "unit", None) for command in commands)]
    squads = [squad for unit in units if unit for squad in world.squads_of(unit)]
    # A push names nobody: its shooter and its target are in the volley that is waiting.
    for naming in *commands, world.decision.volley:
        ids = (getattr(naming, role, None) for role in ("squad", "target", "transport"))
        squads += [world.squad(id) for id in ids if id]
    bases = (world.squad(squad.inside or squad.id) for squad in squads)
    routes = (getattr(command, "route", ()) for command in commands)
    return [base.at for base in bases if base.on_table] + [point for route in routes for point in route]
