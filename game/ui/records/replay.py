"""The replay viewer. It shows recorded events, so it runs no command and changes nothing."""

from bisect import bisect_right
from itertools import accumulate

from game.analysis.review.wording import describe
from game.formats.settings import SPEEDS
from game.match import Match
from game.model.commands import Fire, Hold, Push, Wait
from game.model.ruleset import Ruleset
from game.model.squad import Squad
from game.model.world import World
from game.rules.questions.timeline import Timeline
from game.ui import theme
from game.ui.battle import card, roster, topbar
from game.ui.battle.layout import TABS_HEIGHT
from game.ui.battle.wording import verdict
from game.ui.board import dice
from game.ui.board.pen import Pen
from game.ui.board.view import BoardView
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.missions.goal_list import GoalList
from game.ui.records import track
from game.ui.records.resuming import PLAYING_ON, fork
from game.ui.scene import Scene

_COLUMN = 261
_STEP_BUTTON = 74


class ReplayScene(Scene):
    def __init__(self, match: Match, moment: int = 0, playing: bool = False) -> None:
        self.match, self.playing = match, playing
        self.timeline = Timeline(match.battle)
        self.board = BoardView(match.world)
        self.board.arrow_keys = False
        self.board.journal.read(match.battle)
        self.moment = 0
        """How many commands have been shown, or begun."""
        self._track = track.Track(self.timeline)
        self._sentences = self.board.journal.entries
        self._events_before = [0, *accumulate(len(step.events) for step in self.timeline.steps)]
        # The steps at which the dice tray starts afresh, but not in the middle of an attack.
        self._trays = [0] + [
            number
            for number, step in enumerate(self.timeline.steps)
            if any(dice.title_of(match.world, event) for event in step.events)
            and not isinstance(step.command, Push | Hold | Fire | Wait)
        ]
        self._said, self._goals = "", GoalList(self.board)
        self.jump(moment)

    @property
    def ruleset(self) -> Ruleset:
        return self.match.world.ruleset

    def jump(self, moment: int) -> None:
        timeline, journal = self.timeline, self.board.journal
        self.moment = moment = max(0, min(timeline.last, moment))
        self.board.skip()
        # The log was written once. Only the steps since the dice tray was last cleared are told again.
        first = self._trays[bisect_right(self._trays, moment) - 1]
        world = timeline.world_at(first - 1) if first else World(timeline.scenario)
        journal.entries, journal.title, journal.throws = self._sentences, "", []
        journal.rewind(self._events_before[first])
        journal.catch_up(world, (event for step in timeline.steps[first : moment + 1] for event in step.events))
        self.board.show(world)
        self._tell(timeline.world_at(max(moment - 1, 0)))

    def step(self) -> None:
        """Begin to show the next command."""
        if self.board.busy:
            self.board.skip()
        if self.moment < self.timeline.last:
            self.moment += 1
            self._tell(self.board.world)
            self.board.play(self.timeline.steps[self.moment].events)

    def _tell(self, before: World) -> None:
        command = self.timeline.steps[self.moment].command
        self._said = f"{describe(before, [command])}." if command else "The match is about to begin."

    def draw(self, ui: Ui) -> None:
        if self.playing and ui.live and not self.board.busy:
            self.step()
            self.playing = self.moment < self.timeline.last
            ui.animate()
        area = ui.screen
        ui.fill(area, theme.BACKDROP)
        top = area.take_top(theme.TOP_BAR)
        area = area.inset(theme.GUTTER)
        if ui.cramped:
            buttons = area.take_bottom(36, 6)
            left = right = area.take_right(_COLUMN, theme.GUTTER)
        else:
            left, right = area.take_left(_COLUMN, theme.GUTTER), area.take_right(_COLUMN, theme.GUTTER)
            buttons = area.take_bottom(theme.BUTTON_HEIGHT, 6)
        line = area.take_bottom(track.HEIGHT, theme.GUTTER)
        hovered = self.board.squad_at(self.board.camera.point(ui.mouse)) if ui.hovered(area) else None
        if not ui.live:
            self.board.hold_still(ui, area)

        def over(pen: Pen) -> None:
            if hovered:
                pen.label(hovered.name, hovered.at, above=hovered.radius)

        self.board.draw(ui, area, over=over)
        self._draw_panels(ui, left, right, hovered)
        if (wanted := self._track.draw(ui, line, self.moment)) is not None and wanted != self.moment:
            self._go_to(wanted)
        self._draw_buttons(ui, buttons)
        menu = topbar.draw_top_bar(ui, top, self.board.world, self.match.names)
        if topbar.button(ui, "Review", menu.take_left(menu.w / 2 + 2, 4), "r", "chart"):
            self.playing = False
            self.app.go.review(self.match)
        if topbar.button(ui, "Back", menu, "back", "back"):
            self.app.close(self)

    def _go_to(self, moment: int) -> None:
        self.playing = False
        self.jump(moment)
        self.app.ui.animate()

    def _draw_panels(self, ui: Ui, left: Box, right: Box, hovered: Squad | None) -> None:
        tabs = "Replay", "Units", "Log", *["Goals"] * self.board.world.plot.is_mission
        shown = [ui.fold("panels", left, tabs, TABS_HEIGHT)] if ui.cramped else tabs
        log, animation = self.board.log, self.board.animation
        if log.step(ui) and ui.cramped:
            ui.unfold("panels", "Log")
        if "Replay" in shown:
            self._draw_step(ui, left)
            tray = right.take_top(150, theme.GUTTER)
            dice.draw_dice(ui, tray, *log.tray, animation.event, animation.progress)
        if "Units" in shown:
            self._draw_units(ui, left, hovered)
        if "Goals" in shown:
            self._goals.draw_panel(ui, right if ui.cramped else right.take_top(right.h / 2, theme.GUTTER), "red")
        self._goals.light(ui)
        if "Log" in shown:
            log.draw(ui, right, self.board.world)

    def _draw_step(self, ui: Ui, column: Box) -> None:
        world, note = self.board.world, f"{self.moment} of {self.timeline.last}"
        inside = ui.panel(column.take_top(112, theme.GUTTER), "Replay", note, theme.CHOICE)
        side = self.timeline.moments[self.moment - 1].side if self.moment else None
        if world.result.winner:
            ui.paragraph(verdict(world, self.match.names)[1], inside, theme.PROSE, lines=3)
        else:
            if side:
                ui.emblem(side, inside.take_left(16, 8).take_top(theme.PROSE.line), 16)
            ui.paragraph(self._said, inside, theme.PROSE, lines=3)

    def _draw_units(self, ui: Ui, column: Box, hovered: Squad | None) -> None:
        world = self.board.world
        if hovered:
            card.draw_card(ui, column.take_top(card.HEIGHT + 8, theme.GUTTER), world, hovered, f"{hovered.side} squad")
        roster.draw_roster(ui, column, world, "red", world.activation.unit)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        last, starts = self.timeline.last, list(self._track.starts.values())
        self._draw_way_on(ui, row.take_right(200, 6))
        if row.w > 620:
            speeds = {speed: speed.title() for speed in SPEEDS}
            ui.settings.speed = ui.choice(row.take_right(190, 6), speeds, ui.settings.speed)
        at_start = None if self.moment else "This is the start of the match"
        at_end = None if self.moment < last else "This is as far as the match goes"
        # Too narrow for their labels, so that all four show their icons in any window.
        earlier, back = row.take_left(_STEP_BUTTON, 6), row.take_left(_STEP_BUTTON, 6)
        later, on = row.take_right(_STEP_BUTTON, 6), row.take_right(_STEP_BUTTON, 6)
        if ui.button("Previous turn", earlier, "up", "first", unavailable=at_start):
            self._go_to(max(each for each in starts if each < self.moment))
        if ui.button("Step back", back, "left", "left", unavailable=at_start) or ui.pressed("left", repeats=True):
            self._go_to(self.moment - 1)
        label = "Pause" if self.playing else "Play"
        if ui.button(label, row, "space", label.lower(), lit=True):
            if self.moment == last and not self.playing:
                self.jump(0)
            self.playing = not self.playing
        if ui.button("Step on", on, "right", "right", unavailable=at_end) or ui.pressed("right", repeats=True):
            self.playing = False
            self.step()
        if ui.button("Next turn", later, "down", "last", unavailable=at_end):
            self._go_to(min((each for each in starts if each > self.moment), default=last))
        for key, moment in ("home", 0), ("end", last):
            if ui.pressed(key):
                self._go_to(moment)
        if ui.pressed("speed"):
            order = list(SPEEDS)
            ui.settings.speed = order[(order.index(ui.settings.speed) + 1) % len(order)]
            self.app.toast(f"Animation speed: {ui.settings.speed}", 2)

    def _draw_way_on(self, ui: Ui, box: Box) -> None:
        over = None if self.timeline.moments[self.moment].side else "The match is over here: step back first"
        if ui.button("Play on from here", box, "confirm", unavailable=over, tip=PLAYING_ON):
            self.playing = False
            self.app.go.play_on(fork(self.match, self.timeline, self.moment))
