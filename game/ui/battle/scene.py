"""The battle screen: lays out the table and its panels, and passes the player's input to the controls."""

import re
from collections.abc import Sequence

from game.match import Match
from game.model.commands import Command
from game.model.events import TurnBegan
from game.model.sides import SIDES, BySide, Side
from game.model.squad import Squad
from game.table.measure import Point
from game.ui import theme
from game.ui.battle import advice, bar, card, marks, notices, previews, roster, thinking, topbar
from game.ui.battle.companion import Companion
from game.ui.battle.conductor import HUMAN, Conductor
from game.ui.battle.controls import Controls
from game.ui.battle.menus import EndScreen, PauseMenu, verdict
from game.ui.board import camera, dice, terrain
from game.ui.board.pen import Pen
from game.ui.board.view import BoardView
from game.ui.dialogs import Option
from game.ui.kit.box import Box, around
from game.ui.kit.inputs import RIGHT
from game.ui.kit.rich import Rich
from game.ui.kit.widgets import Ui
from game.ui.scene import Scene
from game.ui.worker import Job

NO_NAMES = BySide("", "")
_COLUMN = 252, 320


class BattleScene(Scene):
    tab_focus = False

    def __init__(
        self, match: Match, players: BySide[str], names: BySide[str] = NO_NAMES, companions: Sequence[Companion] = ()
    ) -> None:
        """Each of `players` is "human" or a computer player's name."""
        self.match, self.players, self.names, self.companions = match, players, names, list(companions)
        self.board = BoardView(match.battle.world)
        self.board.journal.read(match.battle)
        self.conductor = Conductor(match, players, self.board, self._changed, lambda text: self.app.toast(text, 6))
        self.controls = Controls(self.conductor, self._veto, lambda reason: self.app.refuse(reason))
        self.table = Box(0, 0, 0, 0)
        """Where the table is on the screen."""
        self._banner, self._threats = notices.Banner(), marks.Threats()
        self._buttons: tuple[list[bar.Button], list[bar.Button]] = [], []
        self._hint: Job[tuple[tuple[Command, ...], str]] | None = None
        self._hint_reason = ""
        self._ready: list[str] = []
        self._listed: Squad | None = None
        self._hurrying = self._ended = False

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
        if isinstance(at, tuple):
            box = around(view.place(at), 26)
        elif at and world.has_squad(at):
            squad = world.squad(world.squad(at).inside or at)
            listed = ui.named.get(f"Unit {squad.unit}")
            box = (
                around(view.place(squad.at), round(view.length(2 * squad.radius)))
                if squad.on_table
                else listed and listed.box
            )
        elif at in ui.named:
            box = ui.named[at].box
        notices.draw_prompt(ui, self.table, text, options, box or None, title)

    def ask_for_hint(self) -> None:
        if self._hint_reason:
            self._forget_hint()
        elif self._hint is None:
            self._hint = self.app.worker.submit(thinking.hint, self.match)

    def _forget_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint, self._hint_reason, self.board.sketched = None, "", ()

    def _changed(self) -> None:
        self.controls.stale = True
        self._forget_hint()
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

    def draw(self, ui: Ui) -> None:
        area = ui.screen
        ui.fill(area, theme.BACKDROP)
        top = area.take_top(theme.TOP_BAR)
        area = area.inset(theme.GUTTER)
        width, height = (side + 2 * camera.FRAME for side in self.board.world.battlefield.size)
        wanted = (area.h - bar.HEIGHT - theme.GUTTER) * width / height
        column = round(max(_COLUMN[0], min(_COLUMN[1], (area.w - max(760, wanted)) / 2 - theme.GUTTER)))
        left, right = area.take_left(column, theme.GUTTER), area.take_right(column, theme.GUTTER)
        buttons, self.table = area.take_bottom(bar.HEIGHT, theme.GUTTER), area
        self._advance(ui)
        point = self.board.camera.point(ui.mouse) if ui.hovered(area) else None
        hovered = self.board.squad_at(point) if point else None
        if self.deciding and not (ui.inputs.buttons and ui.inputs.dragged) and not self.board.camera.zooming:
            self.controls.hover(ui, point, hovered)
        self._draw_table(ui, point, hovered)
        self._draw_right(ui, right)
        self._draw_left(ui, left, hovered)
        menu = topbar.draw_top_bar(ui, top, self.board.world, self.names, self.board.holders())
        self._draw_buttons(ui, buttons, menu)
        for companion in self.companions:
            companion.draw(self, ui)
        self._take_input(ui, point, hovered)

    def _advance(self, ui: Ui) -> None:
        conductor, controls = self.conductor, self.controls
        if ui.live:
            self.board.update(ui, self.table)
        else:
            self.board.rest(ui, self.table)
        if ui.live and conductor.update(self.app.worker, self._scripted):
            ui.animate()
        if self._hurrying:
            self.board.skip()
            self._hurrying = conductor.person is None and conductor.world.decision.side is not None
        if controls.stale and (not self.busy or conductor.person is None):
            controls.refresh()
            self._ready = controls.ready_units()
        if self._hint and self._hint.done:
            (commands, self._hint_reason), self._hint = self._hint.result(), None
            self.board.sketch(commands)
        if conductor.world.result.winner and not self.busy and not self._ended and ui.live:
            self._ended = True
            self._finish()

    def _draw_table(self, ui: Ui, point: Point | None, hovered: Squad | None) -> None:
        controls, world = self.controls, self.board.world
        stance = controls.stance if self.deciding else None
        pieces = terrain.pieces_under(world.table, point) if point else []
        watched = hovered or self._listed

        def under(pen: Pen) -> None:
            if controls.outlines:
                terrain.outline_all(pen, world.table)
            pen.outline([piece.shape for piece in pieces], theme.WHITE, 1, dashed=True)
            if stance:
                marks.draw_reach(pen, stance, controls)
            if watched and watched.on_table and watched.side != self._viewer and not (self.busy or controls.tool):
                self._threats.draw(pen, world, watched, brief=bool(stance and not stance.barred and hovered))

        def over(pen: Pen) -> None:
            if self.deciding:
                marks.draw_choices(pen, self.board, controls, self._ready)
            for squad in world.squads_of(self._listed.unit) if self._listed else ():
                if squad.on_table:
                    pen.brackets(squad.at, squad.radius)
            if controls.tool:
                marks.draw_tool(pen, world, controls, point, hovered)
            elif hovered and not (controls.plan and controls.plan.target):
                pen.label(hovered.name, hovered.at, above=hovered.radius)
            for squad in world.on_table():
                if squad.suppressed and self.board.camera.length(1) > 16:
                    pen.label("Suppressed", squad.at, theme.INK, theme.SUPPRESSED, -squad.radius, theme.SMALL)

        ui.name("Table", self.table)
        self.board.draw(ui, self.table, under, over)
        if pieces:
            notices.draw_caption(ui, self.table, "\n".join(map(terrain.describe, pieces[:3])))
        animation = self.board.animation
        settled = not self.busy or world.activation.unit is not None
        self._banner.draw(ui, self.table, world, self.names, isinstance(animation.event, TurnBegan), settled)

    @property
    def _viewer(self) -> Side:
        """The side from which the screen is seen: the only person's, or else the one to act."""
        people = [side for side in SIDES if self.players[side] == HUMAN]
        return people[0] if len(people) == 1 else topbar.to_act(self.board.world) or "red"

    def _draw_left(self, ui: Ui, column: Box, hovered: Squad | None) -> None:
        world, controls = self.board.world, self.controls
        stance = controls.stance if self.deciding else None
        acting = world.squads_of(unit) if (unit := world.activation.unit) else []
        last = [each for each in acting if world.activation.taken and each.id == world.activation.taken[-1][0]]
        shown = (
            world.squad(controls.selected) if controls.selected else next(iter(last or acting), hovered or self._listed)
        )
        box = (
            column.take_top(card.CARD_HEIGHT + card.SLOTS_HEIGHT, theme.GUTTER)
            if shown and shown is not self._listed
            else None
        )
        if shown and box:
            heading = "Selected" if controls.selected else "Acting" if acting else f"{shown.side} squad"
            tab = card.draw_card(ui, box, world, shown, heading)
            card.draw_slots(ui, box.take_bottom(card.SLOTS_HEIGHT).inset(12, 0), world, shown, stance, controls.plan)
            if tab and stance and controls.may_select:
                controls.select(tab)
        if hovered and shown and hovered.side != shown.side:
            card.draw_card(
                ui, column.take_top(card.CARD_HEIGHT + 8, theme.GUTTER), world, hovered, f"{hovered.side} squad"
            )
        self._listed = None
        if column.h < 60:
            return
        listed, clicked = roster.draw_roster(ui, column, world, self._viewer, shown.unit if shown and box else None)
        if listed and (squads := world.squads_of(listed.id)):
            self._listed = squads[0]
            if clicked:
                self._choose_from_roster(squads)

    def _choose_from_roster(self, squads: list[Squad]) -> None:
        controls, first = self.controls, squads[0]
        self._reveal(squads)
        if not self.deciding:
            return
        if (stance := controls.stance) and controls.mode and (intent := stance.intent(controls.mode, first)):
            plan = stance.plan(intent, first.at, first, controls.boost)
            self.app.refuse(plan.refusal) if plan.refusal else controls.act(plan.commands)
        elif first.side == self.conductor.person and controls.may_select:
            controls.select_unit(first.unit)

    def _reveal(self, squads: list[Squad]) -> None:
        bases = [self.board.world.squad(each.inside or each.id) for each in squads]
        self.board.camera.reveal([each.at for each in bases if each.on_table], margin=5)

    def _draw_right(self, ui: Ui, column: Box) -> None:
        world, controls, journal = self.board.world, self.controls, self.board.journal
        box = column.take_top(max(336, min(400, column.h * 0.45)), theme.GUTTER)
        with ui.clipped(box):
            if self._listed and self._listed.unit != (controls.stance and controls.stance.squad.unit):
                card.draw_card(ui, box, world, self._listed, f"{self._listed.side} unit")
                text = box.take_bottom(box.h - card.CARD_HEIGHT - 6).inset(12, 0)
                ui.paragraph(self._listed.card.text, text, theme.NOTE, theme.MUTED, lines=int(text.h // 17))
            elif self.deciding and world.decision.volley:
                previews.draw_push(ui, box, world, world.decision.volley)
            elif (
                self.deciding and controls.stance and controls.plan and (controls.plan.target or not self._hint_reason)
            ):
                previews.draw_plan(ui, box, controls.stance, controls.plan, controls.outlook)
            else:
                advice.draw_advice(ui, box, *self._advice(ui), world, self.board.holders())
        animation, tray = self.board.animation, column.take_top(max(134, min(160, column.h * 0.36)), theme.GUTTER)
        dice.draw_dice(ui, tray, journal.title, journal.throws, animation.event, animation.progress)
        journal.draw_log(ui, column)

    def _advice(self, ui: Ui) -> tuple[str, str]:
        world = self.board.world
        if (side := topbar.to_act(world)) is None:
            return verdict(world, self.names)
        if self._hint or self._hint_reason:
            return "Hint", self._hint_reason or "The veteran is looking at the table…"
        if self.deciding:
            return "What now", advice.next_step(ui, self.controls)
        who = f"The computer ({self.players[side]})" if self.players[side] != HUMAN else topbar.called(self.names, side)
        return "In play", f"{who} is acting. {ui.key_of('skip')} skips ahead."

    def _draw_buttons(self, ui: Ui, area: Box, menu: Box) -> None:
        main, controls = area.take_top(theme.BUTTON_HEIGHT, 6), self.controls
        ui.name("Actions", main)
        if self.controls.stance and ui.pressed("next_unit") and self.deciding:
            controls.next_unit(-1 if ui.inputs.shift else 1)
            self._reveal([controls.stance.squad] if controls.stance else [])
        if self.deciding:
            self._buttons = bar.decision_buttons(ui, controls)
        elif self._ended:
            self._buttons = [bar.Button("Result", "confirm", "trophy", self._show_ending, True)], []
        elif self.conductor.person is None or self.board.world.decision.side != self.conductor.person:
            self._buttons = [bar.Button("Skip ahead", "skip", "fast", self._hurry)], []
        live = self.deciding or self._ended or len(self._buttons[0]) == 1 == (self._buttons[0][0].key == "skip")
        bar.draw_row(ui, main, self._buttons[0], 400 if len(self._buttons[0]) > 1 else main.w, live)
        bar.draw_tools(ui, area, bar.tool_buttons(ui, self))
        bar.draw_row(ui, area, self._buttons[1], 40, live and self.deciding)
        cited = re.search(r"\((\w\d)\)$", controls.plan.refusal) if controls.plan else None
        if ui.button("Rules", menu.take_left(92, 4), "rules", quiet=True):
            self.app.open_rule(cited[1] if cited else "")
        if ui.button("Menu", menu, "back", quiet=True) and (ui.hovered(menu) or not controls.cancel()):
            self._pause()

    def _take_input(self, ui: Ui, point: Point | None, hovered: Squad | None) -> None:
        controls, still = self.controls, not ui.inputs.dragged
        clicked = point is not None and still and ui.clicked(self.table)
        if ui.pressed("skip"):
            self._hurry()
        elif self.busy and (ui.pressed("end_unit") or (clicked and not controls.tool)):
            self.board.skip()
        elif still and ui.clicked(self.table, RIGHT):
            controls.cancel()
        elif point and clicked and (self.deciding or controls.tool):
            before = controls.selected
            controls.click(point, hovered, ui.inputs.shift)
            if controls.selected != before:
                ui.play("select")
        elif self.deciding and ui.pressed("next_squad"):
            controls.next_squad()
        ui.pointing |= bool(hovered and self.deciding and not (controls.plan and controls.plan.refusal))

    def _hurry(self) -> None:
        self._hurrying = True

    def _pause(self) -> None:
        options = [option for companion in self.companions for option in companion.menu(self)]
        if side := self.conductor.person:
            question = f"{topbar.called(self.names, side)} will lose the match (G5)."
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
            self._show_ending()

    def _show_ending(self) -> None:
        options = [option for companion in self.companions for option in companion.ending(self)]
        self.app.push(
            EndScreen(
                self.conductor.world, self.names, [*options, Option("Leave the battle", self._leave, "l", "quit")]
            )
        )
