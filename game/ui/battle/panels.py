"""The panels round the table. Each is painted again only when what it shows has changed."""

import re
from functools import partial
from typing import TYPE_CHECKING

from game.model.squad import Squad
from game.model.world import World
from game.ui import theme
from game.ui.battle import advice, bar, card, previews, roster, slots, topbar
from game.ui.battle.conductor import HUMAN
from game.ui.battle.layout import Layout
from game.ui.battle.wording import called, to_act, verdict
from game.ui.board import dice
from game.ui.kit.box import Box
from game.ui.kit.kept import KeptPanels
from game.ui.kit.widgets import Ui

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene


class Panels:
    def __init__(self, scene: "BattleScene") -> None:
        self.scene, self.controls = scene, scene.controls
        self.listed: Squad | None = None
        """The first squad of the roster's row under the pointer."""
        self._kept = KeptPanels()
        self._last_actor: str | None = None
        self._buttons: tuple[list[bar.Button], list[bar.Button]] = [], []

    @property
    def world(self) -> World:
        return self.scene.board.world

    def draw(self, ui: Ui, layout: Layout, hovered: Squad | None) -> None:
        """Each panel's key holds all that it shows."""
        scene, controls, world = self.scene, self.controls, self.world
        journal, animation, plan = scene.board.journal, scene.board.animation, controls.plan
        subject = self._subject()
        rival = hovered if hovered and subject and hovered.side != subject.side else None
        shown = subject or hovered or self.listed
        choices = scene.deciding, controls.stance, controls.mode, controls.tool
        armies = world.squads(), world.units(), world.decision.waiting_for == "deploy"
        state = world.clock, world.tally, world.go, world.decision, world.result, world.activation.unit
        holders, keep = scene.board.holders(), partial(self._kept.draw, ui)

        keep("top", layout.top, (state, holders, [each.models for each in world.squads()]), self._top)

        top = Box(layout.card)
        bottom, mates = top.take_bottom(slots.HEIGHT), shown and world.squads_of(shown.unit)
        key: object = scene.deciding, controls.selected, controls.ready, scene.viewer, shown, mates, world.activation
        keep("card", top, key, lambda ui, _: self._card(ui, Box(layout.card), shown))
        key = choices, armies, world.activation, shown, plan and (plan.intent, plan.kind, plan.slots)
        keep("slots", bottom, key, lambda ui, box: self._slots(ui, layout.card, box, shown))

        key = armies, world.activation.unit, scene.viewer, rival, subject
        keep("roster", layout.roster, key, partial(self._roster, subject=subject, rival=rival))

        attack, hint = scene.busy and animation.announced, scene.hint.in_front and scene.hint.words
        key = choices, state, holders, plan, controls.outlook, self.listed, hint, attack
        keep("preview", layout.preview, key, self._preview)

        tumbling = animation.progress if dice.tumbling(journal.throws, animation.event, animation.progress) else None
        keep("dice", layout.dice, (journal.title, journal.throws[-1:], tumbling), self._dice)
        keep("log", layout.log, (world, len(journal.entries)), journal.draw_log)

        key = choices, world.decision, plan and plan.intent, scene.conductor.person, scene.ended
        keep("buttons", layout.buttons, key, self._bar)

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
        heading = "Selected" if controls.selected else "Acting" if self._last_actor else f"{shown.side} squad"
        tab = card.draw_card(ui, box, self.world, shown, heading)
        if tab and scene.deciding and controls.stance and controls.may_select:
            controls.select(tab)

    def _slots(self, ui: Ui, panel: Box, box: Box, shown: Squad | None) -> None:
        """The foot of the card's panel, kept apart because it changes as the pointer moves."""
        ui.panel(panel)
        if shown:
            stance = self.controls.stance if self.scene.deciding else None
            slots.draw_slots(ui, box.inset(12, 0), self.world, shown, stance, self.controls.plan)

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
        elif scene.hint.words and scene.hint.in_front:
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
        if (side := to_act(self.world)) is None:
            return verdict(self.world, scene.names)
        if scene.deciding:
            return "What now", advice.next_step(ui, self.controls)
        computer = scene.players[side] != HUMAN
        who = f"The computer is playing {side.title()}" if computer else f"{called(scene.names, side)} is acting"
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
