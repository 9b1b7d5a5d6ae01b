"""The battle screen: lays out the table and its panels, and passes the player's input to the controls."""

from collections.abc import Sequence

from game.analysis.highlights import Highlights, highlights
from game.match import Match
from game.model.commands import Command
from game.model.events import TurnBegan
from game.model.ruleset import Ruleset
from game.model.sides import SIDES, BySide, Side
from game.model.squad import Squad
from game.table.measure import Point
from game.ui import keys, theme
from game.ui.battle import banner, prompt, thinking
from game.ui.battle.companion import Companion, Host
from game.ui.battle.conductor import Conductor
from game.ui.battle.controls import Controls
from game.ui.battle.cursor import Cursor
from game.ui.battle.end_screen import EndScreen
from game.ui.battle.hint import Hint
from game.ui.battle.layout import FoldedLayout, Layout
from game.ui.battle.marked_table import MarkedTable
from game.ui.battle.panels import Panels, Requests
from game.ui.battle.pause_menu import PauseMenu
from game.ui.battle.recap import Recapper
from game.ui.battle.seats import Seat
from game.ui.battle.wording import called
from game.ui.board.objectives import token_width
from game.ui.board.view import BoardView
from game.ui.dialogs import Option
from game.ui.kit.box import Box, around
from game.ui.kit.inputs import LEFT, RIGHT
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui
from game.ui.missions.briefing import Briefing
from game.ui.missions.ending import Epilogue
from game.ui.missions.goal_list import panel_height
from game.ui.worker import Job

NO_NAMES = BySide("", "")


class BattleScene(Host):
    tab_focus = False
    heavy = True

    def __init__(
        self, match: Match, seats: BySide[Seat], names: BySide[str] = NO_NAMES, companions: Sequence[Companion] = ()
    ) -> None:
        self.match, self.names, self.companions = match, names, list(companions)
        self.players = BySide(seats.red.player, seats.blue.player)
        self.board = BoardView(match.battle.world)
        self.board.backdrop = theme.BACKDROP
        self.board.journal.read(match.battle)
        self.conductor = Conductor(
            match, seats, self.board, self._changed, lambda text: self.app.toast(text, 6), self._veto
        )
        self.controls = Controls(self.conductor, self._veto, lambda reason: self.app.refuse(reason))
        self.table = Box(0, 0, 0, 0)
        self.hint = Hint(lambda: self.app.worker.submit(thinking.hint, match))
        self._prompt = Box(0, 0, 0, 0)
        self._cursor = Cursor(self.board, self.controls)
        self._banner = banner.Banner(self.conductor.people)
        self.recap = Recapper(self.conductor, self.board)
        self._guided = any(companion.guides for companion in self.companions)
        self._marked = MarkedTable(self.board, self.controls, self.hint, self.recap, self._guided)
        requests = Requests(
            self.cancel, self.pause, self.brief, self.show_ending, lambda *said: self.app.toast(*said), self._meanwhile
        )
        self._panels = Panels(self.board, self.controls, self.hint, self.recap, names, requests, self._guided)
        self._goals_height = panel_height(match.world) if match.world.plot.is_mission else 0
        self.ended = False
        self._highlights: Job[Highlights] | None = None

    @property
    def ruleset(self) -> Ruleset:
        return self.match.world.ruleset

    def opened(self) -> None:
        for side in SIDES:
            self.conductor.seats[side].sit(self.app.worker)
        for companion in self.companions:
            companion.opened(self)
        opening, *played = self.match.battle.history
        if self.match.world.plot.is_mission and not played:
            for event in opening.events:
                self.board.speech.hear(self.match.world, event)
            self.brief("To battle")

    def brief(self, way_on: str = "Back to the battle") -> None:
        people = sorted(self.conductor.people, key=lambda side: side != self.conductor.viewer)
        self.app.push(Briefing(self.board.world, people, way_on))

    def closed(self) -> None:
        if self._highlights:
            self._highlights.cancel()
        for side in SIDES:
            self.conductor.seats[side].leave()
        for companion in self.companions:
            companion.closed(self)

    def guide(
        self, ui: Ui, text: Rich, options: Sequence[Option] = (), at: str | Point | None = None, title: str = ""
    ) -> None:
        world, view, box = self.board.world, self.board.camera, None
        aside = isinstance(at, str) and world.has_squad(at) and not world.squad(at).on_table
        self._panels.column.point_out(ui, "Roster" if aside else at)
        if isinstance(at, tuple):
            box = around(view.place(at), token_width(view) * 1.1 if at in world.battlefield.objectives else 26)
        elif at and world.has_squad(at):
            squad = world.squad(at)
            listed = ui.named.get(f"Unit {squad.unit}")
            box = (
                around(view.place(squad.at), round(view.length(2 * squad.radius)))
                if squad.on_table
                else listed and listed.box
            )
        elif at in ui.named:
            box = ui.named[at].box
        prompt.draw_prompt(ui, self._prompt, text, options, box or None, title)

    def _changed(self) -> None:
        self.controls.stale = True
        self.hint.forget()
        self.recap.forget()
        for companion in self.companions:
            companion.changed(self)

    def _meanwhile(self) -> Option | None:
        return next(filter(None, (companion.meanwhile(self) for companion in self.companions)), None)

    def _veto(self, command: Command) -> str | None:
        return next(filter(None, (companion.refusal(self, command) for companion in self.companions)), None)

    def draw(self, ui: Ui) -> None:
        world = self.board.world
        layout = (
            FoldedLayout(ui.screen) if ui.cramped else Layout(ui.screen, world.battlefield.size, self._goals_height)
        )
        if self._guided:
            self._prompt = prompt.take_prompt(ui, layout.table)
            ui.intact = False  # A guide points at the panels too.
        self.table, inputs = layout.table, ui.inputs
        self._advance(ui)
        self._cursor.steer(ui, self.table)
        point = self.board.camera.point(ui.mouse) if ui.hovered(self.table) and not self.recap.reading else None
        hovered = self.board.squad_at(point) if point else None
        self.controls.grip(ui, hovered)
        self.board.camera.locked = gripping = self.controls.gripped is not None
        steering = (inputs.buttons and inputs.dragged and not gripping) or (
            self.board.camera.gliding and not inputs.released
        )
        if self.deciding:
            self.controls.hover(ui, None if steering else point, hovered)
        if not ui.intact:
            layout.fill_gutters(ui)
        self._marked.draw(ui, self.table, None if steering else point, hovered, self._panels.listed)
        self._cursor.draw(ui, self.table)
        self._draw_banner(ui)
        self._panels.draw(ui, layout, hovered)
        for companion in self.companions:
            companion.draw(self, ui)
        self._take_input(ui, point, hovered)

    def _advance(self, ui: Ui) -> None:
        conductor, controls = self.conductor, self.controls
        if not ui.live:
            self.board.hold_still(ui, self.table)
            return
        self.board.update(ui, self.table)
        if conductor.update(self.app.worker):
            ui.animate()
        if conductor.hurrying or (self.busy and conductor.person and self._moving_on(ui)):
            conductor.skip()
        if controls.stale and (not self.busy or conductor.person is None):
            controls.refresh()
            if stance := controls.stance:
                self.board.reveal([stance.squad])
        self.recap.update(ui)
        self.hint.update(controls.plan.target if controls.plan else None)
        if conductor.over and not self.ended:
            self.ended = True
            self._finish()

    def _moving_on(self, ui: Ui) -> bool:
        """Whether input need not wait for the animation: it only selects, or no dice are left to be seen."""
        inputs = ui.inputs
        if self.conductor.why_no_undo is None:
            return inputs.pressed == LEFT or bool(inputs.key)
        clicked = self.board.squad_at(self.board.camera.point(ui.mouse)) if inputs.pressed == LEFT else None
        return inputs.key == keys.bound(ui.settings, "next_unit") or (
            clicked is not None and clicked.side == self.conductor.viewer
        )

    def _draw_banner(self, ui: Ui) -> None:
        world, announces_turn = self.board.world, isinstance(self.board.animation.event, TurnBegan)
        settled = not self.busy or world.activation.unit is not None
        if self.recap.replaying:
            banner.draw_replaying(ui, self.table)
        else:
            self._banner.draw(ui, self.table, world, self.names, announces_turn, settled, self.recap)

    def cancel(self, offer_too: bool = False) -> bool:
        """Put away the hint or the log's open entry, or step back from the latest choice. Returns whether it did."""
        if not self.hint.words:
            return self.board.log.close() or self.controls.cancel(offer_too)
        self.hint.forget()
        return True

    def _take_input(self, ui: Ui, point: Point | None, hovered: Squad | None) -> None:
        controls, still = self.controls, not ui.inputs.dragged
        clicked = point is not None and (still or controls.gripped) and ui.clicked(self.table)
        if ui.pressed("skip"):
            self.conductor.hurry()
        elif ui.pressed("replay_go") and not (self.recap.replaying or self.recap.replay()):
            self.app.refuse("The enemy has done nothing since you last acted. The menu replays the whole match.")
        elif (entry := self.board.log.step(ui)) and entry.clash:
            self._panels.column.show_log(ui)
            self.board.camera.reveal([entry.clash.squad.at, entry.clash.target.at])
        elif self.board.world.plot.is_mission and ui.pressed("briefing"):
            self.brief()
        elif self.busy and (ui.pressed("end_unit") or ui.pressed("confirm") or (clicked and not controls.tool)):
            self.board.skip()
        elif still and ui.clicked(self.table, RIGHT):
            self.cancel(offer_too=True)
        elif point and clicked and (self.deciding or controls.tool):
            before = controls.selected
            controls.click(point, hovered, ui.inputs.shift)
            if controls.selected != before:
                ui.play("select")
        elif self.deciding and ui.pressed("next_unit"):
            controls.next_unit(-1 if ui.inputs.shift else 1)
            self.board.reveal([controls.stance.squad] if controls.stance else [])
        elif self.deciding and ui.pressed("next_squad"):
            controls.next_squad()
        elif self.hint.commands and ui.pressed("follow_hint"):
            controls.give(self.hint.playable)
        ui.pointing |= bool(hovered and self.deciding and not (controls.plan and controls.plan.refusal))

    def pause(self) -> None:
        options = [option for companion in self.companions for option in companion.menu(self)]
        options.append(Option("Settings", self.app.go.settings, "o", "settings"))
        if self.match.world.plot.is_mission:
            options.append(Option("Briefing", self.brief, "briefing", "book"))
        if side := self.conductor.person:
            offered = next(filter(None, (companion.concession(self) for companion in self.companions)), None)
            options.append(offered or Option("Concede", lambda: self._concede(side), "c", "flag"))
        # Beside a withdrawal, "Leave the battle" would seem to mean the same.
        label = "Save and leave" if any(each.leads_on for each in self.companions) else "Leave the battle"
        leave = Option(label, self._leave, "l", "quit")
        self.app.push(PauseMenu([*options, leave], self.match.world.ruleset.name))

    def _concede(self, side: Side) -> None:
        question = f"{called(self.names, side)} will lose the match (G5)."
        self.app.confirm("Concede?", question, "Concede", self.conductor.concede)

    def _leave(self) -> None:
        if self.conductor.world.result.winner or any(each.keeps_match for each in self.companions):
            self.app.close(self)
        else:
            self.app.confirm(
                "Leave the battle?", "This match is not saved, and will be lost.", "Leave", lambda: self.app.close(self)
            )

    def _finish(self) -> None:
        winner = self.conductor.world.result.winner
        self.app.play("victory" if winner in self.conductor.people else "defeat")
        if all(companion.shows_ending for companion in self.companions):
            self.app.toast("", 0)  # A message about the last go would lie over the end screen's buttons.
            self.show_ending()

    def show_ending(self) -> None:
        options = [option for companion in self.companions for option in companion.ending(self)]
        if not any(companion.leads_on for companion in self.companions):
            options.append(Option("Leave the battle", self._leave, "l", "quit"))
        world = self.conductor.world
        extras = [row for companion in self.companions for row in companion.result_rows(self)]
        job = self._highlights = self._highlights or self.app.background(highlights, self.match)
        self.app.push(EndScreen(self.match, self.names, options, extras, Epilogue(world, self.conductor.people), job))
