"""The battle screen: lays out the table and its panels, and passes the player's input to the controls."""

from collections.abc import Sequence

from game.match import Match
from game.model.commands import Command
from game.model.events import TurnBegan
from game.model.sides import SIDES, BySide, Side
from game.model.squad import Squad
from game.table.measure import Point
from game.ui import keys, theme
from game.ui.battle import notices, thinking
from game.ui.battle.companion import Companion
from game.ui.battle.conductor import HUMAN, Conductor
from game.ui.battle.controls import Controls
from game.ui.battle.hint import Hint
from game.ui.battle.layout import FoldedLayout, Layout
from game.ui.battle.menus import EndScreen, PauseMenu
from game.ui.battle.panels import Panels
from game.ui.battle.table import MarkedTable
from game.ui.battle.wording import called, to_act
from game.ui.board.view import BoardView
from game.ui.dialogs import Option
from game.ui.kit.box import Box, around
from game.ui.kit.inputs import LEFT, RIGHT
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene
from game.ui.scenes.settings import SettingsScreen

NO_NAMES = BySide("", "")


class BattleScene(Scene):
    tab_focus = False
    heavy = True

    def __init__(
        self, match: Match, players: BySide[str], names: BySide[str] = NO_NAMES, companions: Sequence[Companion] = ()
    ) -> None:
        """Each of `players` is "human" or a computer player's name."""
        self.match, self.players, self.names, self.companions = match, players, names, list(companions)
        self.board = BoardView(match.battle.world)
        self.board.backdrop = theme.BACKDROP
        self.board.journal.read(match.battle)
        self.conductor = Conductor(match, players, self.board, self._changed, lambda text: self.app.toast(text, 6))
        self.controls = Controls(self.conductor, self._veto, lambda reason: self.app.refuse(reason))
        self.table = Box(0, 0, 0, 0)
        """Where the table is on the screen."""
        self._prompt = Box(0, 0, 0, 0)
        self._banner = notices.Banner([side for side in SIDES if players[side] == HUMAN])
        self._marked = MarkedTable(self)
        self.hint, self._panels = Hint(), Panels(self)
        self.ended = self._hurrying = False

    @property
    def busy(self) -> bool:
        """Whether the table has yet to catch up with the match."""
        return self.board.busy

    def opened(self) -> None:
        for level in {self.players[side] for side in SIDES} - {HUMAN}:
            self.app.worker.submit(thinking.warm_up, level)
        for companion in self.companions:
            companion.opened(self)

    def closed(self) -> None:
        self.conductor.stop()
        for companion in self.companions:
            companion.closed(self)

    def guide(
        self, ui: Ui, text: Rich, options: Sequence[Option] = (), at: str | Point | None = None, title: str = ""
    ) -> None:
        """Show a prompt for this frame. `at` is a squad's id, a point of the table, or a name in `ui.named`."""
        world, view, box = self.board.world, self.board.camera, None
        aside = isinstance(at, str) and world.has_squad(at) and not world.squad(at).on_table
        self._panels.column.point_out(ui, "Roster" if aside else at)
        if isinstance(at, tuple):
            box = around(view.place(at), 26)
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
        notices.draw_prompt(ui, self._prompt, text, options, box or None, title)

    def _changed(self) -> None:
        self.controls.stale = True
        self.hint.forget()
        for companion in self.companions:
            companion.changed(self)

    def _scripted(self) -> Command | None:
        return next(filter(None, (companion.command(self) for companion in self.companions)), None)

    def _veto(self, command: Command) -> str | None:
        return next(filter(None, (companion.refusal(self, command) for companion in self.companions)), None)

    @property
    def deciding(self) -> bool:
        """Whether a person is looking at the match as it stands, and may act."""
        return self.conductor.person is not None and not self.busy and not self.controls.stale

    @property
    def viewer(self) -> Side:
        """The side from which the screen is seen: the only person's, or else the one to act."""
        people = [side for side in SIDES if self.players[side] == HUMAN]
        return people[0] if len(people) == 1 else to_act(self.board.world) or "red"

    def draw(self, ui: Ui) -> None:
        layout = FoldedLayout(ui.screen) if ui.cramped else Layout(ui.screen, self.board.world.battlefield.size)
        if any(companion.guides for companion in self.companions):
            self._prompt = notices.take_prompt(ui, layout.table)
            ui.intact = False  # A guide points at the panels too.
        self.table, inputs = layout.table, ui.inputs
        self._advance(ui)
        point = self.board.camera.point(ui.mouse) if ui.hovered(self.table) else None
        hovered = self.board.squad_at(point) if point else None
        steering = (inputs.buttons and inputs.dragged) or (self.board.camera.gliding and not inputs.released)
        if self.deciding:
            self.controls.hover(ui, None if steering else point, hovered)
        if not ui.intact:
            layout.fill_gutters(ui)
        self._marked.draw(ui, self.table, None if steering else point, hovered, self._panels.listed)
        self._draw_banner(ui)
        self._panels.draw(ui, layout, hovered)
        for companion in self.companions:
            companion.draw(self, ui)
        self._take_input(ui, point, hovered)

    def _advance(self, ui: Ui) -> None:
        conductor, controls = self.conductor, self.controls
        if not ui.live:
            self.board.rest(ui, self.table)
            return
        self.board.update(ui, self.table)
        if conductor.update(self.app.worker, self._scripted):
            ui.animate()
        if self._hurrying or (self.busy and conductor.person and self._moving_on(ui)):
            self.board.skip()
            self._hurrying &= conductor.person is None and conductor.world.decision.side is not None
        if controls.stale and (not self.busy or conductor.person is None):
            controls.refresh()
            if stance := controls.stance:
                self.reveal([stance.squad])
        self.hint.update(controls.plan.target if controls.plan else None)
        if conductor.world.result.winner and not self.busy and not self.ended:
            self.ended = True
            self._finish()

    def _moving_on(self, ui: Ui) -> bool:
        """Whether input need not wait for the animation: it only selects, or no dice are left to be seen."""
        inputs = ui.inputs
        if self.conductor.why_no_undo is None:
            return inputs.pressed == LEFT or bool(inputs.key)
        clicked = self.board.squad_at(self.board.camera.point(ui.mouse)) if inputs.pressed == LEFT else None
        return inputs.key == keys.bound(ui.settings, "next_unit") or (
            clicked is not None and clicked.side == self.viewer
        )

    def _draw_banner(self, ui: Ui) -> None:
        world, announces_turn = self.board.world, isinstance(self.board.animation.event, TurnBegan)
        settled = not self.busy or world.activation.unit is not None
        self._banner.draw(ui, self.table, world, self.names, announces_turn, settled)

    def reveal(self, squads: list[Squad]) -> None:
        bases = [self.board.world.squad(each.inside or each.id) for each in squads]
        self.board.camera.reveal([each.at for each in bases if each.on_table], margin=3)

    def cancel(self) -> bool:
        """Put away the hint, or step back from the latest choice. Returns whether there was either."""
        if not self.hint.words:
            return self.controls.cancel()
        self.hint.forget()
        return True

    def _take_input(self, ui: Ui, point: Point | None, hovered: Squad | None) -> None:
        controls, still = self.controls, not ui.inputs.dragged
        clicked = point is not None and still and ui.clicked(self.table)
        if ui.pressed("skip"):
            self.hurry()
        elif self.busy and (ui.pressed("end_unit") or ui.pressed("confirm") or (clicked and not controls.tool)):
            self.board.skip()
        elif still and ui.clicked(self.table, RIGHT):
            self.cancel()
        elif point and clicked and (self.deciding or controls.tool):
            before = controls.selected
            controls.click(point, hovered, ui.inputs.shift)
            if controls.selected != before:
                ui.play("select")
        elif self.deciding and ui.pressed("next_unit"):
            controls.next_unit(-1 if ui.inputs.shift else 1)
            self.reveal([controls.stance.squad] if controls.stance else [])
        elif self.deciding and ui.pressed("next_squad"):
            controls.next_squad()
        elif self.hint.commands and ui.pressed("follow_hint"):
            controls.give(self.hint.commands)
        ui.pointing |= bool(hovered and self.deciding and not (controls.plan and controls.plan.refusal))

    def hurry(self) -> None:
        """Skip all that is left to show before a person's next decision."""
        self._hurrying = True

    def pause(self) -> None:
        options = [option for companion in self.companions for option in companion.menu(self)]
        options.append(Option("Settings", lambda: self.app.push(SettingsScreen()), "o", "settings"))
        if side := self.conductor.person:
            question = f"{called(self.names, side)} will lose the match (G5)."
            options.append(
                Option(
                    "Concede",
                    lambda: self.app.confirm("Concede?", question, "Concede", self.conductor.concede),
                    "c",
                    "flag",
                )
            )
        self.app.push(PauseMenu([*options, Option("Leave the battle", self._leave, "l", "quit")]))

    def _leave(self) -> None:
        if self.conductor.world.result.winner or any(each.keeps_match for each in self.companions):
            self.app.close(self)
        else:
            self.app.confirm(
                "Leave the battle?", "This match is not saved, and will be lost.", "Leave", lambda: self.app.close(self)
            )

    def _finish(self) -> None:
        winner = self.conductor.world.result.winner
        self.app.play("victory" if winner in SIDES and self.players[winner] == HUMAN else "defeat")
        if all(companion.shows_ending for companion in self.companions):
            self.show_ending()

    def show_ending(self) -> None:
        options = [option for companion in self.companions for option in companion.ending(self)]
        options.append(Option("Leave the battle", self._leave, "l", "quit"))
        extras = [row for companion in self.companions for row in companion.result_rows(self)]
        self.app.push(EndScreen(self.conductor.world, self.names, options, extras))
