"""The panels round the table. Each is painted again only when what it shows has changed."""

import re
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.model.squad import Squad
from game.model.world import World
from game.ui import theme
from game.ui.art import frame
from game.ui.battle import advice, bar, card, previews, roster, topbar
from game.ui.battle.conductor import HUMAN
from game.ui.battle.menus import verdict
from game.ui.board import camera, dice
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

_COLUMN = 252, 320
_NARROWEST_BAR = 760


class Layout:
    """The side columns take whatever width the table does not need."""

    def __init__(self, screen: Box, table_size: tuple[float, float]) -> None:
        self.top = screen.take_top(theme.TOP_BAR)
        area, gutter = screen.inset(theme.GUTTER), theme.GUTTER
        width, height = (side + 2 * camera.FRAME for side in table_size)
        wanted = max(_NARROWEST_BAR, (area.h - bar.HEIGHT - gutter) * width / height)
        column = round(max(_COLUMN[0], min(_COLUMN[1], (area.w - wanted) / 2 - gutter)))
        self.roster, self.log = area.take_left(column, gutter), area.take_right(column, gutter)
        self.card = self.roster.take_top(card.CARD_HEIGHT + card.SLOTS_HEIGHT, gutter)
        self.preview = self.log.take_top(round(max(336, min(400, self.log.h * 0.45))), gutter)
        self.dice = self.log.take_top(round(max(134, min(160, self.log.h * 0.36))), gutter)
        self.buttons, self.table = area.take_bottom(bar.HEIGHT, gutter), area

    def fill_gaps(self, ui: Ui, view: camera.Camera) -> None:
        """The backdrop, except where the table or a panel will be painted, which is nearly everywhere."""
        ground = Box(view.place((0, 0)), [view.length(side) for side in view.size])
        ground = ground.inset(2 - view.length(frame.FRAME)).clip(self.table)
        covered = self.top, self.card, self.roster, self.preview, self.dice, self.log, self.buttons, Box(ground)
        gaps = [ui.pixels(self.table) if ui.intact else ui.surface.get_rect()]
        for hole in map(ui.pixels, covered):
            gaps = [part for gap in gaps for part in _without(gap, hole) if part]
        for gap in gaps:
            ui.surface.fill(theme.BACKDROP, gap)


def _without(area: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    if not (hole := hole.clip(area)):
        return [area]
    return [
        pygame.Rect(area.x, area.y, area.w, hole.y - area.y),
        pygame.Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        pygame.Rect(area.x, hole.y, hole.x - area.x, hole.h),
        pygame.Rect(hole.right, hole.y, area.right - hole.right, hole.h),
    ]


class Panels:
    def __init__(self, scene: "BattleScene") -> None:
        self.scene, self.controls = scene, scene.controls
        self.listed: Squad | None = None
        """The first squad of the roster's row under the pointer."""
        self._last_actor: str | None = None
        self._buttons: tuple[list[bar.Button], list[bar.Button]] = [], []

    @property
    def world(self) -> World:
        return self.scene.board.world

    def draw(self, ui: Ui, layout: Layout, hovered: Squad | None) -> None:
        scene, controls, board = self.scene, self.controls, self.scene.board
        journal, animation, plan = board.journal, board.animation, controls.plan
        subject = self._subject()
        rival = hovered if hovered and subject and hovered.side != subject.side else None
        shown = subject or hovered or self.listed
        choices = scene.deciding, controls.stance, controls.mode, controls.tool
        click = plan and (plan.intent, plan.moves, plan.refusal if plan.target else bool(plan.refusal))
        tumbling = animation.progress if dice.tumbling(journal.throws, animation.event, animation.progress) else None
        world, holders = self.world, board.holders()
        pieces = world.squads(), world.units(), world.decision.waiting_for == "deploy"
        standing = world.clock, world.tally, world.go, world.decision, world.result, world.activation.unit, holders
        ui.keep("top", layout.top, (standing, [each.models for each in pieces[0]]), self._top)
        ui.keep(
            "card",
            layout.card,
            (choices, pieces, world.activation, scene.viewer, shown, click),
            partial(self._card, shown=shown),
        )
        ui.keep(
            "roster",
            layout.roster,
            (pieces, world.activation.unit, scene.viewer, rival, subject),
            partial(self._roster, subject=subject, rival=rival),
        )
        ui.keep(
            "preview",
            layout.preview,
            (
                choices,
                standing,
                plan,
                controls.outlook,
                self.listed,
                scene.hint.words,
                scene.busy and animation.announced,
            ),
            self._preview,
        )
        ui.keep("dice", layout.dice, (journal.title, journal.throws[-1:], tumbling), self._dice)
        ui.keep("log", layout.log, (self.world, len(journal.entries)), journal.draw_log)
        ui.keep(
            "buttons",
            layout.buttons,
            (choices, world.decision, click and click[0], scene.conductor.person, scene.ended),
            self._bar,
        )

    def _subject(self) -> Squad | None:
        """The selected squad, or the one that the other side is acting with."""
        world, activation = self.world, self.world.activation
        if self.controls.selected:
            self._last_actor = None
            return world.squad(self.controls.selected)
        if activation.unit:
            self._last_actor = activation.taken[-1][0] if activation.taken else world.unit(activation.unit).squads[0]
        elif self.scene.deciding or world.result.winner:
            self._last_actor = None
        return world.squad(self._last_actor) if self._last_actor else None

    def _top(self, ui: Ui, box: Box) -> None:
        scene, plan = self.scene, self.controls.plan
        menu = topbar.draw_top_bar(ui, box, self.world, scene.names, scene.board.holders())
        if ui.button("Rules", menu.take_left(92, 4), "rules", quiet=True):
            cited = re.search(r"\((\w\d)\)$", plan.refusal) if plan else None
            scene.app.open_rule(cited[1] if cited else "")
        if ui.button("Menu", menu, "back", quiet=True) and (ui.hovered(menu) or not scene.cancel()):
            scene.pause()

    def _card(self, ui: Ui, box: Box, shown: Squad | None) -> None:
        scene, controls = self.scene, self.controls
        if shown is None:
            side = scene.viewer
            text = f"Click one of your squads, or press {ui.key_of('next_unit')}." if scene.deciding else ""
            card.draw_blank(ui, box, side, scene.match.armies[side] or side.title(), text if controls.ready else "")
            return
        stance = controls.stance if scene.deciding else None
        heading = "Selected" if controls.selected else "Acting" if self._last_actor else f"{shown.side} squad"
        tab = card.draw_card(ui, box, self.world, shown, heading)
        card.draw_slots(ui, box.take_bottom(card.SLOTS_HEIGHT).inset(12, 0), self.world, shown, stance, controls.plan)
        if tab and stance and controls.may_select:
            controls.select(tab)

    def _roster(self, ui: Ui, box: Box, subject: Squad | None, rival: Squad | None) -> None:
        self.listed = None
        if rival:
            room = card.CARD_HEIGHT + 4 if box.h > card.CARD_HEIGHT + 120 else box.h
            card.draw_full_card(ui, box.take_top(room, theme.GUTTER), self.world, rival)
            if not box.h:
                return
        unit, clicked = roster.draw_roster(ui, box, self.world, self.scene.viewer, subject.unit if subject else None)
        if unit and (squads := self.world.squads_of(unit.id)):
            self.listed = squads[0]
            if clicked:
                self.scene.reveal(squads)
                if self.scene.deciding:
                    self.controls.pick(squads[0])

    def _preview(self, ui: Ui, box: Box) -> None:
        scene, controls, world = self.scene, self.controls, self.world
        stance, plan, subject = controls.stance, controls.plan, self._subject()
        if self.listed and subject and self.listed.unit != subject.unit:
            card.draw_full_card(ui, box, world, self.listed)
        elif scene.hint.words and not (plan and plan.target):
            advice.draw_advice(ui, box, "Hint", scene.hint.words, world, ())
            row = box.inset(theme.PADDING).take_bottom(theme.BUTTON_HEIGHT)
            if scene.hint.commands and ui.button("Play it", row, "follow_hint", "play"):
                controls.give(scene.hint.commands)
        elif scene.deciding and world.decision.volley:
            previews.draw_push(ui, box, world, world.decision.volley)
        elif scene.deciding and stance and plan and (plan.target or not plan.refusal):
            previews.draw_plan(ui, box, stance, plan, controls.outlook)
        elif scene.busy and (attack := scene.board.animation.announced):
            previews.draw_attack(ui, box, attack)
        else:
            advice.draw_advice(ui, box, *self._advice(ui), world, scene.board.holders())

    def _advice(self, ui: Ui) -> tuple[str, str]:
        scene = self.scene
        if (side := topbar.to_act(self.world)) is None:
            return verdict(self.world, scene.names)
        if scene.deciding:
            return "What now", advice.next_step(ui, self.controls)
        computer = scene.players[side] != HUMAN
        who = f"The computer is playing {side.title()}" if computer else f"{topbar.called(scene.names, side)} is acting"
        return "In play", f"{who}. Press {ui.key_of('skip')} to skip ahead."

    def _dice(self, ui: Ui, box: Box) -> None:
        journal, animation = self.scene.board.journal, self.scene.board.animation
        dice.draw_dice(ui, box, journal.title, journal.throws, animation.event, animation.progress)

    def _bar(self, ui: Ui, area: Box) -> None:
        """While a person's own command is being shown, their buttons stay as they were, but take no input."""
        scene, main, live = self.scene, area.take_top(theme.BUTTON_HEIGHT, 6), True
        ui.name("Actions", main)
        if scene.deciding:
            self._buttons = bar.decision_buttons(ui, self.controls)
        elif scene.ended:
            self._buttons = [bar.Button("Result", "confirm", "trophy", scene.show_ending, True)], []
        elif scene.conductor.person is None or self.world.decision.side != scene.conductor.person:
            self._buttons = [bar.Button("Skip ahead", "skip", "fast", scene.hurry)], []
        else:
            live = False
        bar.draw_row(ui, main, self._buttons[0], main.w, live)
        bar.draw_tools(ui, area, bar.tool_buttons(ui, scene))
        bar.draw_row(ui, area, self._buttons[1], 40, live and scene.deciding)
